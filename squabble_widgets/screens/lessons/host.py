"""Where panels are put while a lesson's page runs a cell. Anywhere else, they become widgets."""

from collections.abc import Callable, Mapping
from contextvars import ContextVar
from dataclasses import dataclass

from squabble_widgets.screens.lessons.answer_sheet import AnswerSheet
from squabble_widgets.screens.lessons.notebook import Lesson
from squabble_widgets.screens.lessons.progress import LessonProgress
from squabble_widgets.screens.screen import Screen
from squabble_widgets.screens.visit import Visit
from squabble_widgets.ui.markup import Element, scoped


@dataclass(eq=False)
class Slot:
    """One panel's place on a page. Its actions are scoped, so taps reach this panel alone."""

    screen: Screen
    name: str
    update_traits: Callable[[], None]
    _stale: bool = False

    def redraw(self) -> None:
        self._stale = True
        self.update_traits()

    def poll(self) -> bool:
        changed, self._stale = self.screen.poll() or self._stale, False
        return changed

    def update(self) -> None:
        self.screen.update()
        self.update_traits()

    def draw(self) -> Element:
        return scoped(self.screen.draw(), self.name)

    def tools(self) -> list[Element]:
        return [scoped(tool, self.name) for tool in self.screen.tools()]


class PageHost:
    """Holds the panels of one pupil's run of one lesson."""

    def __init__(self, visit: Visit, lesson: Lesson, progress: LessonProgress) -> None:
        self.slots: dict[object, Slot] = {}
        """Each panel's slot, by panel."""
        self._visit, self._name, self._progress = visit, lesson.id, progress
        self.sheet = AnswerSheet(lesson.id, lesson.title)
        self.sheet.pictures = lesson.pictures
        self.step = 1
        """The step whose cell is running, from 1."""
        self._visits_made = 0

    def new_visit(self, settings: Mapping[str, object]) -> Visit:
        self._visits_made += 1
        return self._visit.for_cell(self._progress.storage_of(self._visits_made - 1), settings)

    def place(self, panel: object, screen: Screen, update_traits: Callable[[], None]) -> Slot:
        self.slots[panel] = Slot(screen, f"{self._name} {len(self.slots)}", update_traits)
        return self.slots[panel]


page_host: ContextVar[PageHost | None] = ContextVar("page_host", default=None)
"""The page whose cell is running, if one is."""
