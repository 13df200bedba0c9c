"""The lessons that a class has been taught, each with its marks, and the gradebook."""

import time
from collections.abc import Callable
from functools import partial

from squabble_widgets.classroom.marks import numbered
from squabble_widgets.classroom.register import LessonRun
from squabble_widgets.classroom.teacher_actions import TeacherActions
from squabble_widgets.core.language import _, ngettext, percentage
from squabble_widgets.screens.classroom.class_lessons import ClassLessons
from squabble_widgets.screens.classroom.marks_view import ClassMarksView
from squabble_widgets.screens.marks.downloads import GradebookButtons
from squabble_widgets.screens.screen import Screen
from squabble_widgets.screens.visit import Visit
from squabble_widgets.ui.controls import icon_button
from squabble_widgets.ui.markup import Element, act, h
from squabble_widgets.ui.pagination import Pagination

PAGE = 4


class PastLessons(Screen):
    """Lists a few at a time, the latest first, so that it never reads a whole term's answers."""

    def __init__(
        self,
        visit: Visit,
        actions: TeacherActions,
        lessons: ClassLessons,
        show: Callable[[str, Screen], None],
    ) -> None:
        super().__init__(visit)
        self._actions, self._class = actions, actions.classroom
        self._lessons, self._show = lessons, show
        self._gradebook = GradebookButtons(visit, lessons.sheets)
        self._page = 0

    def turn_to(self, page: int) -> None:
        self._page = page

    def open_marks(self, run_id: int) -> None:
        run = self._class.register.runs[run_id]
        marks = ClassMarksView(self.visit, self._actions, partial(self._lessons.sheet, run))
        self._show(self._title(run), marks)

    def draw(self) -> Element:
        runs = list(self._class.register.runs.values())[::-1]
        page = Pagination(runs, PAGE, self._page)
        return h(
            "section.sq-sheet",
            h("h2", _("Marks")),
            self._gradebook.draw(),
            h("ul.sq-games-played", map(self._line, page.things)),
            page.turner(self.turn_to),
        )

    def _title(self, run: LessonRun) -> str:
        return numbered(self._lessons.title(run), self._class.register.teaching(run))

    def _line(self, run: LessonRun) -> Element:
        title, answers = self._title(run), self._lessons.coursework(run).read().answers
        pupils = len({child for child, _question in answers})
        rights = [answer.right for answer in answers.values() if answer.right is not None]
        share = bool(rights) and percentage(100 * sum(rights) / len(rights))
        day = min((answer.time for answer in answers.values()), default=run.began)
        return h(
            "li",
            h(
                "div",
                h("b", title),
                h("small", time.strftime("%Y-%m-%d", time.localtime(day))),
            ),
            h(
                "div",
                h("b", ngettext("{n} pupil answered", "{n} pupils answered", pupils)),
                share and h("small", _("{share} right first time", share=share)),
            ),
            icon_button(
                _("See the marks: {title}", title=title), act(self.open_marks, run.id), "chart"
            ),
            key=run.id,
        )
