"""Runs a lesson's code cells against the real package, and collects what each one shows."""

import ast
import io
import logging
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import chdir, contextmanager, suppress
from functools import partial
from pathlib import Path
from traceback import format_exception_only
from typing import Any, NamedTuple, TypeAlias

from squabble_widgets.core.errors import SetupError, SquabbleError
from squabble_widgets.core.language import _
from squabble_widgets.deck.card import Card
from squabble_widgets.screens.lessons.host import PageHost, Slot, page_host
from squabble_widgets.screens.lessons.notebook import Cell, Lesson
from squabble_widgets.screens.lessons.progress import LessonProgress
from squabble_widgets.screens.lessons.time_limit import finishes_within
from squabble_widgets.screens.visit import Visit
from squabble_widgets.stores.store import StoreError

SECONDS_A_CELL = 30
"""A cell of a teacher's own notebook is stopped after this long."""
IMPORT_DISPLAY = "from IPython.display import display"
NOTEBOOK_LIBRARIES = ("IPython", "matplotlib")
"""These send their output straight to a notebook, so a page never sees it."""
_ONE_FOLDER_AT_A_TIME = threading.RLock()
_settled_in: set[Path] = set()
_endless: set[tuple[Lesson, Cell]] = set()
"""The cells that a trial has had to stop. No pupil waits for them again."""


class Printed(NamedTuple):
    text: str


class CellProblem(NamedTuple):
    """A cell failed, or showed something that a page can't."""

    cell: int
    message: str


Output: TypeAlias = Slot | Card | Printed | CellProblem


class CellRunner:
    """Runs a lesson's cells for one pupil, or as a trial. They can do all that this process can."""

    def __init__(
        self, visit: Visit, lesson: Lesson, progress: LessonProgress, *, trial: bool = False
    ) -> None:
        self._boxes = _widget_boxes() if any("ipywidgets" in c.source for c in lesson.cells) else ()
        self.host = PageHost(visit, lesson, progress)
        builtins = {"display": self._display, "print": self._print, "input": _refuse_input}
        self._names = {"__name__": "__main__", **builtins, **lesson.names}
        self._lesson, self._trial, self._cell = lesson, trial, 0
        self._outputs: list[Output] = []

    def run(self, cell: Cell) -> list[Output]:
        """Run a cell, and give what it prints, displays and leaves on its last line."""
        self._cell, self._outputs = cell.number, []
        self.host.step = self._lesson.step_of(cell.number)
        token = page_host.set(self.host)
        try:
            if folder := self._lesson.folder:
                self._execute_teachers(cell, folder)
            else:
                self._execute(cell.source)
        except StoreError:
            raise  # The cell is not at fault, and the step can be tried again.
        except SquabbleError as error:
            self._report(str(error))
        except (Exception, SystemExit) as error:
            logging.getLogger("squabble_widgets").warning("A cell failed: %r", error)
            said = format_exception_only(error)[-1].strip()
            self._report(_("The code stopped with an error ({error}).", error=said))
        finally:
            page_host.reset(token)
        outputs, self._outputs = self._outputs, []
        return outputs

    def _execute_teachers(self, cell: Cell, folder: Path) -> None:
        if (self._lesson, cell) not in _endless:
            with _working_in(folder):
                if finishes_within(SECONDS_A_CELL, partial(self._execute, cell.source)):
                    return
        if self._trial:
            _endless.add((self._lesson, cell))
        self._outputs = []  # A loop may have printed without end.
        said = _(
            "This cell is left out, because it ran for more than {n} seconds. "
            "Look for a loop that never ends, and save the notebook again.",
            n=SECONDS_A_CELL,
        )
        self._report(said)

    def _execute(self, source: str) -> None:
        filename, statements = f"<cell {self._cell}>", ast.parse(source).body
        for statement in statements:
            if isinstance(statement, ast.ImportFrom) and ast.unparse(statement) == IMPORT_DISPLAY:
                continue  # The page has its own.
            for library in _notebook_libraries(statement):
                self._report(_cannot_show(library))
            last = statement is statements[-1] and not source.rstrip().endswith(";")
            if last and isinstance(statement, ast.Expr):
                expression = compile(ast.Expression(statement.value), filename, "eval")
                self._display(eval(expression, self._names))
            else:
                exec(compile(ast.Module([statement], []), filename, "exec"), self._names)

    def _display(self, *values: Any) -> None:
        for value in values:
            if slot := next((s for panel, s in self.host.slots.items() if panel is value), None):
                self._outputs.append(slot)
            elif isinstance(value, Card):
                self._outputs.append(value)
            elif isinstance(value, tuple | list):
                self._display(*value)
            elif type(value) in self._boxes:
                self._display(*value.children)
            elif isinstance(value, str | int | float):
                self._print(value)
            elif value is not None:
                self._report(_cannot_show(type(value).__name__))

    def _print(self, *values: object, **options: Any) -> None:
        # The process has one sys.stdout for all its pupils, so that is left alone.
        text = io.StringIO()
        print(*values, **{"file": text, **options})
        if self._outputs and isinstance(earlier := self._outputs[-1], Printed):
            self._outputs[-1] = Printed(earlier.text + text.getvalue())
        elif text.getvalue():
            self._outputs.append(Printed(text.getvalue()))

    def _report(self, message: str) -> None:
        if (problem := CellProblem(self._cell, message)) not in self._outputs:
            self._outputs.append(problem)


def _cannot_show(what: str) -> str:
    return _("A page can't show {what}. Open this lesson as a notebook.", what=what)


def _refuse_input(_prompt: object = "") -> str:
    """Stand in for `input`, which would wait for somebody to type at the server."""
    raise SetupError(_cannot_show("input()"))


def settle_in(folder: Path) -> None:
    """Keep a server in its teacher's folder for good, so that no cell waits for another."""
    os.chdir(folder)
    sys.path.append(str(folder))
    _settled_in.add(folder)


@contextmanager
def _working_in(folder: Path) -> Iterator[None]:
    """Let a teacher's cell find the files beside its notebook, as it does in Jupyter."""
    if folder in _settled_in:
        yield
        return
    with _ONE_FOLDER_AT_A_TIME, chdir(folder):
        sys.path.append(str(folder))
        try:
            yield
        finally:
            sys.path.remove(str(folder))


def _notebook_libraries(statement: ast.stmt) -> Iterator[str]:
    if isinstance(statement, ast.Import | ast.ImportFrom):
        first_names = {word.partition(".")[0] for word in ast.unparse(statement).split()}
        yield from first_names.intersection(NOTEBOOK_LIBRARIES)


def _widget_boxes() -> tuple[type, ...]:
    """Give the kinds of box that a page can unpack, where ipywidgets is installed."""
    with suppress(ImportError):
        import ipywidgets

        ipywidgets.Widget.on_widget_constructed(_open_no_comm)
        return ipywidgets.Box, ipywidgets.VBox, ipywidgets.HBox
    return ()


def _open_no_comm(widget: Any) -> None:
    # A widget with a comm stays in ipywidgets' registry, and would keep its pupil's page alive.
    if page_host.get():
        widget.open = lambda: None
