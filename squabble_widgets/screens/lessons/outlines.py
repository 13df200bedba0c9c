"""Runs a lesson without a pupil, to find what it asks and what would go wrong on a page."""

import re
import warnings
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path

from squabble_widgets.classroom.outline import Outline
from squabble_widgets.core.language import _, current_language, translate
from squabble_widgets.deck.deck import Deck
from squabble_widgets.deck.problems import DeckWarning
from squabble_widgets.screens.formula import unknown_commands
from squabble_widgets.screens.lessons.cells import CellProblem, CellRunner, Output
from squabble_widgets.screens.lessons.course import notebooks_in, own_lesson
from squabble_widgets.screens.lessons.embedded_app import EmbeddedApp, is_game
from squabble_widgets.screens.lessons.host import Slot
from squabble_widgets.screens.lessons.notebook import Cell, Lesson, LessonError
from squabble_widgets.screens.lessons.progress import LessonProgress
from squabble_widgets.screens.prose import parsed, pictures_in
from squabble_widgets.screens.screen import Screen
from squabble_widgets.screens.visit import Visit
from squabble_widgets.ui.markup import Child

_HTML = re.compile(r"</?[a-z][a-z0-9]*(\s+[a-z-]+=[^<>]*)?\s*/?>")


class TrialRun:
    """Holds what each of a lesson's cells shows, and the questions that they ask."""

    def __init__(self, lesson: Lesson) -> None:
        visit = Visit.new()
        runner = CellRunner(visit, lesson, LessonProgress(visit.tab, lesson), trial=True)
        self.lesson, self.sheet = lesson, runner.host.sheet
        self.outputs: dict[Cell, list[Output]] = {}
        for cell in (cell for cell in lesson.cells if cell.type == "code"):
            with warnings.catch_warnings(
                record=True, action="always", category=DeckWarning
            ) as heard:
                shown = runner.run(cell)
            slips = (slip.message for slip in heard if slip.category is DeckWarning)
            self.outputs[cell] = [*shown, *(CellProblem(cell.number, str(slip)) for slip in slips)]

    @cached_property
    def outline(self) -> Outline:
        lesson = self.lesson
        games = tuple(n for n, step in enumerate(lesson.steps, 1) if self.games(*step))
        title = translate(lesson.title)
        return replace(self.sheet.outline(), title=title, steps=lesson.headings, game_steps=games)

    def screens(self, *cells: Cell) -> list[Screen]:
        shown = (output for cell in cells for output in self.outputs.get(cell, ()))
        return [output.screen for output in shown if isinstance(output, Slot)]

    def games(self, *cells: Cell) -> list[EmbeddedApp]:
        return list(filter(is_game, self.screens(*cells)))

    def problems(self, cell: Cell) -> Iterator[str]:
        if cell.type == "markdown":
            yield from self._problems_of_text(cell.source)
        yield from (x.message for x in self.outputs.get(cell, ()) if isinstance(x, CellProblem))
        for screen in self.screens(cell):
            for posed in getattr(screen, "posed", tuple)():
                for text in (posed.text, *posed.options, posed.because):
                    yield from self._problems_of_text(text)

    def _problems_of_text(self, markdown: str) -> Iterator[str]:
        for name in pictures_in(markdown):
            if not self.lesson.pictures(name):
                yield _(
                    "The picture {name} can't be shown. Put a PNG or a JPEG beside the notebook.",
                    name=name[:80],
                )
        for node in parsed(markdown).walk():
            if node.type == "formula" and (unknown := unknown_commands(node.content)):
                yield _("A page can't draw {what} in a formula. Write it simply.", what=unknown[0])
            elif node.type == "text" and (tag := _HTML.search(node.content)):
                yield _("A page shows {what} as it is written. Use Markdown.", what=tag[0][:80])


def trial_run(lesson: Lesson) -> TrialRun:
    return _trial_run(lesson, current_language(), _files_beside(lesson))


def outline_of(lesson: Lesson) -> Outline:
    """Give a lesson's steps and questions, in the reader's language."""
    return trial_run(lesson).outline


def game_at(lesson: Lesson, step: int) -> tuple[str | None, Deck | None]:
    """Give the game and the deck that a step, counted from 1, asks for, where it names them."""
    apps = trial_run(lesson).games(*lesson.steps[step - 1])
    return (apps[0].game, apps[0].visit.deck) if apps else (None, None)


def exhibit_of(lesson: Lesson, question: str) -> Child:
    """Draw what there is to look at with a question, without its key."""
    asked = trial_run(lesson).sheet.posed()
    return next((posed.exhibit for each, posed in asked if each.id == question), None)


def problems_in(lesson: Lesson) -> list[CellProblem]:
    """List what would go wrong on a pupil's page."""
    run = trial_run(lesson)
    found = (CellProblem(c.number, problem) for c in lesson.cells for problem in run.problems(c))
    return list(dict.fromkeys(found))


def folder_problems(folder: Path | None) -> list[tuple[str, int | None, str]]:
    """List the problems of a teacher's notebooks, each with its file's name and its cell."""
    problems: list[tuple[str, int | None, str]] = []
    for path in notebooks_in(folder) if folder else ():
        try:
            if lesson := own_lesson(path):
                problems += [(path.name, *problem) for problem in problems_in(lesson)]
        except LessonError as error:
            problems.append((path.name, None, str(error)))
    return problems


@lru_cache(maxsize=128)
def _trial_run(lesson: Lesson, _language: str, _files: int) -> TrialRun:
    return TrialRun(lesson)


def _files_beside(lesson: Lesson) -> int:
    """Hash the dates of the decks beside a teacher's notebook, to notice when one is mended."""
    files = lesson.folder.glob("*") if lesson.folder else ()
    decks = (file for file in files if file.suffix in (".csv", ".yaml", ".yml", ".xlsx", ".ods"))
    return hash(frozenset((file, file.lstat().st_mtime_ns) for file in decks))
