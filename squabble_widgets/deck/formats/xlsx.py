"""Read an xlsx workbook with openpyxl, a row at a time, so that a vast sheet costs nothing."""

import io
import re
import warnings
from collections.abc import Iterator
from typing import Any

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.cell import range_boundaries
from openpyxl.utils.escape import unescape

from squabble_widgets.core.language import _
from squabble_widgets.deck import limits
from squabble_widgets.deck.draft import Value
from squabble_widgets.deck.formats.sheet import (
    CellBudget,
    Grid,
    Sheet,
    cell_value,
    error_cell,
    percent_cell,
)
from squabble_widgets.deck.problems import quoted

# When it reads by rows, openpyxl does not report these three things.
_MERGE = re.compile(rb"""mergeCell ref=["']([A-Z]+\d+:[A-Z]+\d+)""")
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >]")
_NOT_WORKED_OUT = re.compile(rb"""fullCalcOnLoad=["'](?:1|true)""")
_GAPS_IN_A_CELL = 64
"""Passing over this many empty cells counts as reading one."""

# Its warnings are about styles and extensions, which a deck has no use for.
warnings.filterwarnings("ignore", module="openpyxl")


def read_xlsx(data: bytes) -> Iterator[Sheet]:
    book, formulas = _opened(data, results=True), None
    budget = CellBudget()
    # Programs that can't work a formula out save 0, and leave it to the spreadsheet.
    doubtful = _NOT_WORKED_OUT.search(book.archive.read(book.parser.workbook_part_name))
    unsaved = (None, 0) if doubtful else (None,)
    parts = {sheet.name: link.target for sheet, link in book.parser.find_sheets()}
    for sheet in book.wb.worksheets:
        xml, grid, typed = book.archive.read(parts[sheet.title]), Grid(budget), {}
        if _FORMULA.search(xml):
            formulas = formulas or _opened(data, results=False)
            cells = _cells(formulas.wb[sheet.title])
            typed = {(c.row, c.column): c.value for c in cells if c.data_type == "f"}
        for cell in _cells(sheet):
            formula = typed.get((cell.row, cell.column))
            lost = formula and cell.value in unsaved and cell.data_type != "str"
            grid.put(cell.row, cell.column - 1, _unsaved(formula) if lost else _value(cell))
        for area in _MERGE.findall(xml):
            left, top, _right, bottom = (edge or 1 for edge in range_boundaries(area.decode()))
            grid.merges.append((top, bottom, left - 1))
        yield Sheet(grid.rows(), sheet.title, hidden=sheet.sheet_state != "visible")


def _opened(data: bytes, *, results: bool) -> Any:
    reader = ExcelReader(io.BytesIO(data), read_only=True, data_only=results, keep_links=False)
    reader.read()
    return reader


def _cells(sheet: Any) -> Iterator[Any]:
    """Yield the cells that the file holds. openpyxl fills the gaps, so those are limited too."""
    sheet.reset_dimensions()
    seen = 0
    for count, row in enumerate(sheet.iter_rows()):
        seen += len(row)
        limits.LINES.check(count)
        limits.CELLS.check(seen // _GAPS_IN_A_CELL)
        yield from (cell for cell in row if hasattr(cell, "row"))


def _value(cell: Any) -> Value:
    if cell.data_type == "e":
        return error_cell(str(cell.value))
    if isinstance(cell.value, str):
        return Value(unescape(cell.value))
    if cell.data_type == "n" and cell.value is not None and cell.number_format.endswith("%"):
        return percent_cell(cell.value)
    return cell_value(cell.value)


def _unsaved(formula: object) -> Value:
    text = str(getattr(formula, "text", formula))
    fault = _(
        "The formula {value} has no saved result. "
        "Open the workbook in a spreadsheet and save it, or type the value in.",
        value=quoted(text),
    )
    return Value(text, fault=fault)
