"""Reads a notebook as a lesson, cut into steps at its headings."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from hashlib import blake2s
from itertools import pairwise
from pathlib import Path
from typing import Any, Literal, NamedTuple

from squabble_widgets.core.errors import SquabbleError
from squabble_widgets.core.language import _, ngettext, translate
from squabble_widgets.screens.lessons.pictures import LessonPictures
from squabble_widgets.screens.prose import headings, plain

NOTEBOOK_ONLY = "notebook-only"
"""The tag of a cell that makes sense only where its reader can see and change code."""
MINUTES_A_PERIOD = 40
_IMG = re.compile(r"""<img\b[^>]*?\bsrc=["']([^"']+)["'][^>]*>""")
# On a Mac, the Option key that types # also makes the next space a no-break space.
_UNBROKEN_HEADING = re.compile("^(#+)\N{NO-BREAK SPACE}", re.MULTILINE)
_ALT = re.compile(r"""\balt=(["'])(.*?)\1""")


class LessonError(SquabbleError):
    """A file can't be read as a lesson."""


class Cell(NamedTuple):
    type: Literal["markdown", "code"]
    source: str
    number: int
    """Its place in the notebook, from 1."""
    id: str = ""


@dataclass(frozen=True)
class Lesson:
    """A notebook's cells, cut into steps, and what the list of lessons says about it."""

    id: str
    title: str
    ages: tuple[int, int] | None
    cover: str
    """The card that stands for the lesson in a list."""
    steps: tuple[tuple[Cell, ...], ...]
    edition: str
    """Changes with the notebook, so that nobody is brought back to a step that has moved."""
    periods: int | None = None
    pictures: LessonPictures = field(default=LessonPictures(), compare=False)
    folder: Path | None = None
    """Where a teacher's lesson finds its decks and other files."""
    names: Mapping[str, object] = field(default_factory=dict, compare=False)
    """Data that its cells are given."""

    @property
    def cells(self) -> list[Cell]:
        return [cell for step in self.steps for cell in step]

    @property
    def for_whom(self) -> str:
        if not self.ages:
            return _("Your own lesson")
        return _("Ages {youngest} to {oldest}", youngest=self.ages[0], oldest=self.ages[1])

    @property
    def length(self) -> str:
        if not self.periods:
            return ""
        return ngettext(
            "{minutes} minutes",
            "{n} periods of {minutes} minutes",
            self.periods,
            minutes=MINUTES_A_PERIOD,
        )

    @property
    def question(self) -> str:
        return self.heading(0)

    @property
    def headings(self) -> tuple[str, ...]:
        """Each step's heading in the reader's language, or the title for a step that has none."""
        return tuple(self.heading(n) or translate(self.title) for n in range(len(self.steps)))

    def heading(self, step: int) -> str:
        """Give a step's heading in the reader's language, or nothing if it has none."""
        texts = (translate(cell.source) for cell in self.steps[step] if cell.type == "markdown")
        return next((plain(words) for text in texts for _n, words, _at in headings(text)), "")

    def step_of(self, cell: int) -> int:
        """Say which step a cell of the notebook falls in, counting both from 1."""
        return max(1, sum(step[0].number <= cell for step in self.steps))


def read_lesson(path: Path, *, own: bool = False) -> Lesson | None:
    """Read a notebook. One whose every cell is for notebooks only is no lesson."""
    try:
        content = path.read_bytes()
        notebook = json.loads(content)
        cells, attached = list(_cells(notebook)), dict(_attachments(notebook))
        about = dict(notebook.get("metadata", {}).get("squabble", {}))
    except OSError as error:
        raise LessonError(_("It can't be opened: {why}.", why=error.strerror)) from None
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise LessonError(_("This isn't a notebook. Open it in Jupyter and save it.")) from None
    if not cells:
        return None
    title, cells = _without_title(cells)
    ages = None
    match about.get("ages"):
        case [int(youngest), int(oldest)]:
            ages = youngest, oldest
    periods = about.get("periods", None if own else 1)
    folder = path.parent.resolve()
    return Lesson(
        path.stem,
        title,
        ages,
        str(about.get("cover", "")),
        _steps(cells),
        blake2s(content, digest_size=4).hexdigest(),
        periods if isinstance(periods, int) else None,
        LessonPictures(folder, attached),
        folder if own else None,
    )


def _cells(notebook: Any) -> Iterator[Cell]:
    for number, cell in enumerate(notebook["cells"], 1):
        kind, source = cell["cell_type"], "".join(cell["source"]).replace("\r\n", "\n")
        hidden = NOTEBOOK_ONLY in cell.get("metadata", {}).get("tags", ())
        if kind not in ("markdown", "code", "raw"):
            raise ValueError("not a kind of cell")
        if kind == "markdown":
            source = _UNBROKEN_HEADING.sub(r"\1 ", source)
            # Every pasted picture is called image.png, and so is told apart by its cell.
            source = _IMG.sub(_as_markdown, source).replace("attachment:", f"attachment:{number}/")
        if kind != "raw" and source.strip() and not hidden:
            yield Cell(kind, source, number, str(cell.get("id", "")))


def _as_markdown(img: re.Match[str]) -> str:
    alt = _ALT.search(img[0])
    return f"![{alt[2] if alt else ''}](<{img[1]}>)"


def _attachments(notebook: Any) -> Iterator[tuple[str, str]]:
    for number, cell in enumerate(notebook["cells"], 1):
        for name, forms in (cell.get("attachments") or {}).items():
            for media_type, data in forms.items():
                yield f"attachment:{number}/{name}", f"data:{media_type};base64,{''.join(data)}"


def _without_title(cells: list[Cell]) -> tuple[str, list[Cell]]:
    """Take the notebook's first heading as its title."""
    for place, cell in enumerate(cells):
        for _level, words, (start, end) in headings(cell.source) if cell.type == "markdown" else ():
            lines = cell.source.split("\n")
            rest = "\n".join(lines[:start] + lines[end:]).strip("\n")
            others = [*cells[:place], cell._replace(source=rest), *cells[place + 1 :]]
            if not (others := [other for other in others if other.source.strip()]):
                raise LessonError(_("It has only a title. Add some cells below it."))
            return plain(words), others
    raise LessonError(_("It has no title. Begin it with a Markdown cell such as: # Volcanoes"))


def _steps(cells: list[Cell]) -> tuple[tuple[Cell, ...], ...]:
    steps: list[list[Cell]] = [[]]
    for cell in cells:
        if cell.type == "code":
            steps[-1].append(cell)
            continue
        lines = cell.source.split("\n")
        starts = {start for level, _words, (start, _end) in headings(cell.source) if level <= 2}
        for start, end in pairwise(sorted({0, *starts, len(lines)})):
            # Code before the first words only sets the lesson up, and is no step of its own.
            if start in starts and any(earlier.type == "markdown" for earlier in steps[-1]):
                steps.append([])
            if text := "\n".join(lines[start:end]).strip("\n"):
                steps[-1].append(cell._replace(source=text))
    return tuple(map(tuple, steps))
