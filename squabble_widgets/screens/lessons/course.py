"""The lessons on offer: those that are shipped, and those in a teacher's folder."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

from squabble_widgets.core.errors import SetupError, SquabbleError
from squabble_widgets.core.language import _
from squabble_widgets.core.shipped import shipped
from squabble_widgets.screens.lessons.notebook import Lesson, LessonError, read_lesson


def course(folder: Path | None = None) -> Mapping[str, Lesson]:
    """Give the lessons by name. A teacher's notebook replaces a shipped one of the same name.

    `folder` may also be one notebook. A notebook that can't be read is left out.
    """
    lessons = dict(_shipped())
    for path in notebooks_in(folder) if folder else ():
        with suppress(LessonError):
            if lesson := own_lesson(path):
                lessons[lesson.id] = lesson
    return lessons


def lesson_named(name: str, folder: Path | None = None) -> Lesson:
    if lesson := course(folder).get(name):
        return lesson
    raise SquabbleError(_("There is no such lesson. Choose one from the list of lessons."))


def notebooks_in(folder: Path) -> list[Path]:
    if folder.is_file():
        return [folder]
    if not folder.is_dir():
        raise SetupError(_("There is no folder {name}. Check its name.", name=str(folder)))
    return sorted(path for path in folder.glob("[!.]*.ipynb") if path.is_file())


def own_lesson(path: Path) -> Lesson | None:
    """Read a teacher's notebook, again whenever it has been saved."""
    about = path.stat()
    return _own_lesson(path.absolute(), about.st_mtime_ns, about.st_size)


@lru_cache(maxsize=256)
def _own_lesson(path: Path, _changed: int, _size: int) -> Lesson | None:
    return read_lesson(path, own=True)


@cache
def _shipped() -> Mapping[str, Lesson]:
    lessons = map(read_lesson, sorted(shipped("lessons").glob("[0-9]*.ipynb")))
    return {lesson.id: lesson for lesson in lessons if lesson}
