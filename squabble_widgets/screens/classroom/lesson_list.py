"""Choosing a lesson: ours, the teacher's own, or one made from a spreadsheet of questions."""

from collections.abc import Iterator
from functools import partial

from squabble_widgets.classroom.pacing import Pacing
from squabble_widgets.classroom.register import LessonRun
from squabble_widgets.classroom.teacher_actions import TeacherActions
from squabble_widgets.core.game import Json
from squabble_widgets.core.language import _, ngettext, translate
from squabble_widgets.deck.deck import Deck
from squabble_widgets.screens.classroom.class_lessons import ClassLessons
from squabble_widgets.screens.classroom.quiz_upload import QuizUpload
from squabble_widgets.screens.lessons.guide import has_guide, show_guide
from squabble_widgets.screens.lessons.notebook import Lesson
from squabble_widgets.screens.lessons.outlines import folder_problems
from squabble_widgets.screens.paper_size import chosen_paper, paper_choice
from squabble_widgets.screens.prose import inline
from squabble_widgets.screens.screen import Screen
from squabble_widgets.screens.visit import Visit
from squabble_widgets.ui.controls import button, closing, confirm, dialog, icon_button, note, row
from squabble_widgets.ui.icons import icon
from squabble_widgets.ui.markup import Child, Element, act, h

Problem = tuple[str, int | None, str]
"""A notebook's file name, the cell if it is one, and what is wrong."""


class LessonList(Screen):
    def __init__(self, visit: Visit, actions: TeacherActions, lessons: ClassLessons) -> None:
        super().__init__(visit)
        self._actions, self._class, self._lessons = actions, actions.classroom, lessons
        self._pacing = Pacing(actions)
        self._problems: list[Problem] = []
        self._upload = QuizUpload(visit, self._keep)

    def check_folder(self) -> None:
        """Run the teacher's notebooks, so that they hear of a fault before a child meets it."""
        if folder := self._lessons.folder:
            self.browser.work(
                _("Checking your lessons…"),
                lambda _progress: list[Problem](folder_problems(folder)),
                self._note_problems,
            )

    def open_lesson(self, name: str) -> None:
        if lesson := self._lessons.named(name):
            self.browser.show(partial(self._lesson_box, lesson))

    def download_handout(self, name: str, answers: bool) -> None:
        # Imported here, because printing takes a while to load.
        from squabble_widgets.screens.lessons.handout import handout_pdf

        paper, file = chosen_paper(self.browser), f"{name}-{'key' if answers else 'handout'}.pdf"
        if lesson := self._lessons.named(name):
            self.browser.work(
                _("Making the PDF…"),
                lambda _progress: handout_pdf(lesson, answers, paper),
                lambda pdf: self.browser.download(file, pdf, "application/pdf"),
            )

    def teach(self, name: str) -> None:
        self._actions.choose(lesson=name)

    def put_away(self) -> None:
        self.teach("")
        self.check_folder()

    def offer_to_remove(self, name: str, title: str) -> None:
        question = _("Remove {name}?", name=title)
        why = _("Its marks are kept. To teach it again, upload its file again.")
        confirm(self.browser, question, why, _("Remove"), act(self.remove_quiz, name))

    def remove_quiz(self, name: str) -> None:
        self._actions.check()
        self._lessons.quizzes.put(name, None)

    def draw(self) -> Element:
        own_first = sorted(self._lessons.offered().values(), key=lambda lesson: bool(lesson.ages))
        return h(
            ".sq-records",
            h(
                "section.sq-sheet",
                h("h2", _("Choose a lesson")),
                _problem_notes(self._problems),
                h("ul.sq-lesson-list", map(self._entry, own_first)),
            ),
            self._upload.draw(),
        )

    def summary(self, run: LessonRun, hint: Child) -> Iterator[Child]:
        """Name the lesson on show, with its papers and the way to end it."""
        lesson, papers = self._lessons.named(run.lesson), act(self.open_lesson, run.lesson)
        yield h("p", _("Everyone sees the lesson: {title}", title=self._lessons.title(run)), hint)
        yield row(
            self._guide_button(lesson) if lesson else None,
            icon_button(_("Handout and answer key"), papers, "print"),
            button(_("Put it away"), act(self.put_away), icon="close"),
        )

    def _note_problems(self, problems: list[Problem]) -> None:
        self._problems = problems

    def _keep(self, quiz: Json) -> None:
        self._actions.check()
        self.open_lesson(self._lessons.keep_quiz(quiz))

    def _entry(self, lesson: Lesson) -> Element:
        runs = self._class.register.runs.values()
        taught = any(run.lesson == lesson.id and self._is_begun(run) for run in runs)
        remarks = [lesson.for_whom, _("Taught") if taught else ""]
        return h(
            "li",
            h(
                "button.sq-button.sq-plain",
                icon("warning" if self._problems_of(lesson) else "lesson"),
                h("span", translate(lesson.title), h("small", " · ".join(filter(None, remarks)))),
                type="button",
                on_tap=act(self.open_lesson, lesson.id),
            ),
        )

    def _lesson_box(self, lesson: Lesson) -> Element:
        name, title = lesson.id, translate(lesson.title)
        quiz, guide = self._lessons.quizzes.read().get(name), self._guide_button(lesson)
        remove = act(self.offer_to_remove, name, title)
        return dialog(
            title,
            _about_quiz(quiz, self._lessons.deck) if quiz else h("p", lesson.question),
            _problem_notes(self._problems_of(lesson)),
            self._server_reminder(lesson),
            self._ways_to_begin(name),
            guide and row(guide),
            h(".sq-child-box", h("h3", _("On paper")), row(self._handout_buttons(name))),
            quiz and _questions_of(quiz),
            bool(quiz)
            and self._class.register.choices.lesson != name
            and row(button(_("Remove"), remove, icon="trash", look="quiet")),
            close=act(self.browser.close),
        )

    def _guide_button(self, lesson: Lesson) -> Element | None:
        guide = act(show_guide, self.visit, lesson.id)
        return button(_("Teacher's guide"), guide, icon="book") if has_guide(lesson) else None

    def _handout_buttons(self, name: str) -> Iterator[Child]:
        yield button(_("Handout"), act(self.download_handout, name, False), icon="print")
        yield button(_("Answer key"), act(self.download_handout, name, True), icon="check")
        yield paper_choice(self.browser, labelled=False)

    def _server_reminder(self, lesson: Lesson) -> Child:
        """Warn a teacher in a notebook that a server beside it must be given their folder too."""
        if self.visit.served or not (lesson.folder and self._class.address):
            return None
        option = f"--lessons {lesson.folder}"
        return note(_("For tablets to open this, start the server with {option}.", option=option))

    def _ways_to_begin(self, name: str) -> Iterator[Child]:
        register = self._class.register
        run, teach = register.latest_run(name), closing(self.browser, act(self.teach, name))
        if register.choices.lesson != name:
            begun = run and self._is_begun(run)
            label = _("Carry on where they were") if begun else _("Show it to the class")
            yield row(button(label, teach, icon="play", look="main"))
        if run and self._lessons.coursework(run).read().answers:
            again = closing(self.browser, act(self._pacing.teach_again, name, run.id))
            yield row(button(_("Teach it again from the start"), again, icon="again"))
            yield h("small", _("The earlier marks are kept, and the new ones go beside them."))

    def _is_begun(self, run: LessonRun) -> bool:
        """Say whether any child did anything. The teacher may only have had a look."""
        work = self._lessons.coursework(run).read()
        return bool(work.answers) or any(step > 1 for step in work.steps.values())

    def _problems_of(self, lesson: Lesson) -> list[Problem]:
        return [problem for problem in self._problems if problem[0] == f"{lesson.id}.ipynb"]


def _about_quiz(quiz: Json, deck: Deck | None) -> Iterator[Child]:
    count = len(quiz["questions"])
    yield h(
        "p",
        ngettext("{n} question, and then a game.", "{n} questions, and then a game.", count),
        " ",
        deck is not None
        and _("Its deck is {deck}, as chosen in Set-up.", deck=translate(deck.name)),
    )
    for warning in quiz["warnings"]:
        yield note(warning, look="warning")


def _questions_of(quiz: Json) -> Element:
    def answer(place: int, words: str, reason: str) -> Element:
        text = h("span", inline(words), reason and h("small", " ", inline(reason)))
        right = not place and h("span.sq-unseen", _("Right answer"), " ")
        return h("li", icon("close" if place else "check"), right, text)

    lines = [
        h("li", h("b", inline(text)), h("ul", [answer(n, *pair) for n, pair in enumerate(answers)]))
        for text, answers in quiz["questions"]
    ]
    return h("details.sq-quiz-key", h("summary", _("Check the questions")), h("ol", lines))


def _problem_notes(problems: list[Problem]) -> Iterator[Child]:
    for file, cell, message in problems:
        where = file if cell is None else _("{file}, cell {n}", file=file, n=cell)
        yield note(h("b", where), h("p", message), look="warning")
