"""Hold rows of cells, whichever kind of file they came from. Empty ones are left out."""

from bisect import bisect_right
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from squabble_widgets.core.language import _
from squabble_widgets.deck import limits
from squabble_widgets.deck.draft import Value
from squabble_widgets.deck.problems import at_line, quoted, shortened


class Row(NamedTuple):
    number: int
    cells: dict[int, Value]
    """The cells are held by column, counting from 0."""
    width: int = 0
    """A line of text has this many cells, empty ones included."""
    after_gap: bool = False

    def text(self, column: int) -> str:
        return self.cells[column].text if column in self.cells else ""

    @property
    def in_one_line(self) -> str:
        return ", ".join(cell.text for cell in self.cells.values())


class Sheet(NamedTuple):
    rows: list[Row]
    name: str = ""
    """A sheet has a name only where it must be told from the others of its workbook."""
    hidden: bool = False
    delimiter: str = ""
    """Only a sheet that was read from text has a delimiter."""
    headed: bool = False
    """The first row is known to hold the headings."""

    def place(self, row: Row, column: int | None = None) -> str:
        """Say where a row or a cell is, in the words of the program that its author uses."""
        line = str(row.number)
        if self.delimiter and column is not None:
            return _("line {line}, column {column}", line=line, column=letters(column))
        if self.delimiter:
            return at_line(row.number)
        if column is None or self.headed:
            place = _("row {row}", row=line)
        else:
            place = _("cell {cell}", cell=letters(column) + line)
        if self.name:
            return _("sheet {sheet}, {place}", sheet=shortened(self.name), place=place)
        return place

    def value(self, row: Row, column: int) -> Value:
        return row.cells.get(column, Value(""))._replace(place=self.place(row, column))


class CellBudget:
    """Counts a file's filled cells, and refuses the file as soon as there are too many."""

    def __init__(self) -> None:
        self._spent = 0

    def spend(self, value: Value) -> Value:
        # In a workbook, one long text can stand in any number of cells.
        self._spent += 1 + len(value.text) // 100
        limits.CELLS.check(self._spent)
        return value


class Grid:
    """Gathers the filled cells of one sheet."""

    def __init__(self, budget: CellBudget) -> None:
        self._budget = budget
        self._cells: dict[int, dict[int, Value]] = {}
        self.merges: list[tuple[int, int, int]] = []
        """Each is the top row, bottom row and column of a cell that belongs to several cards."""

    def put(self, row: int, column: int, value: Value) -> None:
        if value.text.strip():
            self._cells.setdefault(row, {})[column] = self._budget.spend(value)

    def rows(self) -> list[Row]:
        cells, numbers = self._cells, sorted(self._cells)
        for top, bottom, column in self.merges:
            if value := cells.get(top, {}).get(column):
                for row in numbers[bisect_right(numbers, top) : bisect_right(numbers, bottom)]:
                    self.put(row, column, value)
        return [Row(n, cells[n], after_gap=n - 1 not in cells) for n in numbers]


def cell_value(content: object) -> Value:
    """Turn what a library or a program holds in a cell into text, noting what kind it was."""
    match content:
        case None:
            return Value("")
        case bool():
            return Value(str(content).upper())
        case int() | float():
            return Value(f"{content:.15g}" if content == content else "", numeric=True)
        case datetime():
            return Value(str(content.date()), date=True)
        case date() | time() | timedelta():
            return Value(str(content), date=True)
        case list() | tuple():
            return Value("\n".join(map(str, content)))
    return Value(str(content))


def error_cell(shown: str) -> Value:
    fault = _("The cell shows the error {value}. Type its value in.", value=quoted(shown))
    return Value(shown, fault=fault)


def percent_cell(share: float) -> Value:
    return Value(f"{share * 100:.15g}%", numeric=True)


def letters(column: int) -> str:
    """Name a column as a spreadsheet does: 0 is A, and 26 is AA."""
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
