"""The lesson as the teacher runs it: the grid, with pacing and the projector at hand."""

from collections.abc import Iterator
from functools import partial

from squabble_widgets.classroom.answers import Answer
from squabble_widgets.classroom.marks import Sheet
from squabble_widgets.classroom.outline import Question
from squabble_widgets.classroom.pacing import Pacing
from squabble_widgets.classroom.register import LessonRun
from squabble_widgets.classroom.teacher_actions import TeacherActions
from squabble_widgets.core.language import _, ngettext
from squabble_widgets.screens.classroom.class_lessons import ClassLessons
from squabble_widgets.screens.classroom.marks_view import ClassMarksView
from squabble_widgets.screens.classroom.overview import Overview
from squabble_widgets.screens.marks.grid import step_strip
from squabble_widgets.screens.prose import plain
from squabble_widgets.screens.visit import Visit
from squabble_widgets.ui.controls import button, closing, dialog, note, row
from squabble_widgets.ui.icons import icon
from squabble_widgets.ui.inputs import toggle
from squabble_widgets.ui.markup import Child, Element, act, h


class LiveLesson(ClassMarksView):
    """Shows one run of a lesson, for as long as the class is being shown it."""

    def __init__(
        self,
        visit: Visit,
        actions: TeacherActions,
        lessons: ClassLessons,
        overview: Overview,
        run: LessonRun,
    ) -> None:
        super().__init__(visit, actions, lambda: self._shown)
        self._lessons, self._overview = lessons, overview
        self._pacing = Pacing(actions)
        self._run = run
        self._coursework = lessons.coursework(run)
        self._shown: Sheet

    def poll(self) -> bool:
        return self._coursework.read() is not self._work

    def update(self) -> None:
        self._run = self._actions.classroom.register.runs[self._run.id]
        self._work = self._coursework.read()
        self._shown = self._lessons.sheet(self._run, self._overview.here)

    def open_step(self, step: int) -> None:
        self.browser.show(partial(self._step_box, step))

    def play_in_pairs(self, step: int) -> None:
        self._pacing.play_in_pairs(step, *self._lessons.game_at(self._run.lesson, step))

    def reminders(self) -> Iterator[Child]:
        """Say what the teacher has set, each with the way to end it."""
        run, outline = self._run, self._shown.outline
        if not self._lessons.named(run.lesson):
            missing = _(
                "The notebook {name} can't be found. Start again with its folder, or put it away.",
                name=run.lesson,
            )
            yield note(missing, look="warning")
            return
        if run.pairs:
            playing = self._overview.playing
            words = ngettext("{n} table is playing.", "{n} tables are playing.", playing)
            back = button(_("Back to the lesson"), act(self._pacing.end_pairs), icon="lesson")
            yield note(row(words if playing else _("The games have finished."), back))
        elif held := run.held_at:
            on = act(self._pacing.bring_everyone, held + 1)
            yield note(
                row(
                    _("Held at step {n}.", n=held),
                    held < len(outline.steps)
                    and button(_("On to step {n}", n=held + 1), on, icon="next"),
                    button(_("Let them go on"), act(self._pacing.hold, None), icon="play"),
                )
            )
        for place, question in enumerate(outline.questions, 1):
            if question.id == run.projected:
                words = _("Question {n} is on the projector.", n=place)
                yield note(row(words, self._projector_buttons(question), self._way_on(place)))

    def _way_on(self, place: int) -> Child:
        """Offer to put the question after this one on the projector."""
        questions = self._shown.outline.questions
        if place == len(questions):
            return None
        show = act(self._pacing.project, questions[place].id)
        return button(_("On to question {n}", n=place + 1), show, icon="next")

    def _steps(self, sheet: Sheet) -> Element:
        open_question, open_step = partial(act, self.open_question), partial(act, self.open_step)
        return step_strip(sheet, open_question, open_step, self._run.held_at)

    def _hints(self) -> Child:
        return h("span", h("span.sq-at-step"), _("is here"), aria_hidden=True), super()._hints()

    def _question_tools(self, question: Question) -> Child:
        return row(self._projector_buttons(question))

    def _written_tools(self, answer: Answer) -> Child:
        shown = self._run.projected == answer.question and answer.answer in self._run.quotes
        quote = act(self._pacing.quote, answer.question, answer.answer, not shown)
        label = _("Show it: {answer}", answer=plain(answer.answer)[:60])
        return toggle(shown, quote, icon("projector"), _("Show it"), aria_label=label)

    def _projector_buttons(self, question: Question) -> Iterator[Child]:
        pacing = self._pacing
        if question.id != self._run.projected:
            show = act(pacing.project, question.id)
            yield button(_("Put it on the projector"), show, icon="projector", key="project")
            return
        if (question.key or question.marked) and not self._run.revealed:
            yield button(_("Show the answer"), act(pacing.reveal, question.id), icon="eye")
        yield button(_("Take it off"), act(pacing.project, ""), icon="close", key="project")

    def _step_box(self, step: int) -> Element:
        outline, pacing, held = self._shown.outline, self._pacing, self._run.held_at == step
        bring = closing(self.browser, act(pacing.bring_everyone, step))
        hold = closing(self.browser, act(pacing.hold, None if held else step))
        return dialog(
            f"{_('Step {n}', n=step)}: {outline.steps[step - 1]}",
            h(
                ".sq-child-box",
                button(_("Bring everyone here"), bring, icon="people"),
                button(_("Let them go on"), hold, icon="play")
                if held
                else button(_("Hold the class here"), hold, icon="pause"),
                h("small", _("While you hold the class, nobody can go past this step.")),
                step in outline.game_steps and self._pairs(step),
            ),
            close=act(self.browser.close),
        )

    def _pairs(self, step: int) -> Iterator[Child]:
        seat = closing(self.browser, act(self.play_in_pairs, step))
        yield button(_("Play in pairs"), seat, icon="cards")
        yield h("small", _("Everyone gets a partner, plays, and comes back to this step."))
        if self._overview.playing:
            yield note(self._overview.unfinished_warning(), look="warning")
