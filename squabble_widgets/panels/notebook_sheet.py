"""The one answer sheet that all of a notebook's activities share, with no wiring in its cells."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

from squabble_widgets.classroom.outline import Outline
from squabble_widgets.panels.cell import Cell, notebook_path, running_cell
from squabble_widgets.panels.channel import Channel, Kernel
from squabble_widgets.screens.lessons.activities.activity import Activity
from squabble_widgets.screens.lessons.answer_sheet import AnswerSheet
from squabble_widgets.screens.lessons.course import course, own_lesson
from squabble_widgets.screens.lessons.notebook import Lesson, LessonError
from squabble_widgets.screens.lessons.pictures import LessonPictures

UNNAMED = "notebook"
"""Stands for the lesson where the kernel can't find its notebook."""


class NotebookSheet(AnswerSheet):
    """Gives a notebook's answers the lesson and the steps that its page would give them."""

    def __init__(self) -> None:
        super().__init__(UNNAMED)
        self.pictures = LessonPictures(Path.cwd().resolve())
        self._cells: dict[Activity, Cell] = {}
        """The run of a cell that made each activity."""
        self._lesson: Lesson | None = None

    def enter(self, cell: Cell, activity: Activity) -> None:
        """Take in a new activity, and forget those that its cell made when it was last run."""
        for earlier in [each for each, made in self._cells.items() if _replaces(cell, made)]:
            del self._cells[earlier]
            self.remove(earlier)
        self._cells[activity] = cell
        self.add(activity, self.furthest)
        self._find_lesson()
        if lesson := self._lesson:
            steps = {each: _step_of(made, lesson) for each, made in self._cells.items()}
            self.move({activity: step for activity, step in steps.items() if step})

    def outline(self) -> Outline:
        outline = super().outline()
        if self._lesson and len(outline.steps) <= len(self._lesson.steps):
            return replace(outline, steps=self._lesson.headings)
        return outline

    def _restored(self, activities: Sequence[object]) -> None:
        """Show and keep the work that a file has brought to panels which nobody has tapped."""
        for work in list(Channel.kernel.work.values()):
            if getattr(work.panel, "activity", None) in activities:
                work.begun = True
                work.panel._remake()

    def _find_lesson(self) -> None:
        path, self._lesson = Path(notebook_path()), None
        if path.suffix == ".ipynb":
            self.lesson = path.stem
        if path.is_file():
            with suppress(LessonError):  # It has no title yet, so all of it is one step.
                self._lesson = own_lesson(path)
        else:
            # Voilà, JupyterLite and Colab name no file, so it is recognised by its cells.
            self._lesson = _most_like([cell for each, cell in self._cells.items() if each.posed()])
        if self._lesson:
            self.lesson, self.title = self._lesson.id, self._lesson.title


def join_notebook(activity: Activity) -> None:
    """Put an activity on its notebook's sheet. One that no cell made has a sheet to itself."""
    if cell := running_cell():
        activity.sheet = sheet = _sheet_of(Channel.kernel)
        sheet.enter(cell, activity)


@cache
def _sheet_of(_kernel: Kernel) -> NotebookSheet:
    return NotebookSheet()


def _replaces(cell: Cell, earlier: Cell) -> bool:
    """Say whether this is a later run of the same cell."""
    return cell.run != earlier.run and (cell.id or cell.source) == (earlier.id or earlier.source)


def _step_of(cell: Cell, lesson: Lesson) -> int | None:
    """Find a cell's step. It may have been edited since the notebook was saved."""
    likeness = {
        (2 * (saved.source.strip() == cell.source.strip()) + (saved.id == cell.id != ""), -number)
        for number, step in enumerate(lesson.steps, 1)
        for saved in step
    }
    alike, step = max(likeness)
    return -step if alike else None


def _most_like(cells: list[Cell]) -> Lesson | None:
    """Find the lesson, among ours and this folder's, that holds most of these cells."""
    sources = {cell.source.strip() for cell in cells}

    def likeness(lesson: Lesson) -> tuple[int, bool]:
        held = {saved.source.strip() for saved in lesson.cells}
        return len(sources & held), lesson.folder is not None

    best = max(course(Path.cwd()).values(), key=likeness)
    return best if 2 * likeness(best)[0] > len(sources) else None
