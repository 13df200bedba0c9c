"""Read CSV, tab-separated text, pasted cells and Markdown tables into a sheet."""

import csv
import re
from collections.abc import Iterator
from itertools import islice

from squabble_widgets.core.language import _
from squabble_widgets.deck.draft import Value
from squabble_widgets.deck.formats.sheet import CellBudget, Row, Sheet
from squabble_widgets.deck.keys import CARD, REQUIRED
from squabble_widgets.deck.limits import BYTES
from squabble_widgets.deck.problems import quoted
from squabble_widgets.deck.spreadsheet_text import from_text

_DELIMITERS = "\t;,|"
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t ]*(?=\n)', re.IGNORECASE)
_MARKDOWN_RULE = re.compile(r"^(?=.*\|) *+\|?(?: *+:?-++:? *+\|?)++ *$", re.MULTILINE)
_SAMPLE = 30_000
_SAMPLE_ROWS = 100

# A cell may hold a whole picture.
csv.field_size_limit(max(csv.field_size_limit(), BYTES.most))


def read_delimited(text: str) -> Sheet:
    if declared := _DECLARED.match(text):
        text = text[declared.end() :]
    # A `sep=` line outlives a change of delimiter, so the rows have the last word.
    choices = (declared[1].strip('" ') if declared else "") + _DELIMITERS
    delimiter = max(choices, key=lambda choice: _fit(text, choice))
    if delimiter == "|" and _MARKDOWN_RULE.search(text, endpos=_SAMPLE):
        return Sheet(list(_rows(_markdown_lines(text))), delimiter="|")
    return Sheet(list(_rows(_csv_lines(text, delimiter))), delimiter=delimiter)


def has_headings(text: str) -> bool:
    text = re.sub(r"(?m)^ *#.*", "", text[:_SAMPLE])
    return any(_fit(text, delimiter)[0] for delimiter in _DELIMITERS)


def _fit(text: str, delimiter: str) -> tuple[bool, int]:
    """Say whether this delimiter shows a card's headings, and how well it splits the first rows."""
    rows = list(islice(_rows(_csv_lines(text.lstrip()[:_SAMPLE], delimiter)), _SAMPLE_ROWS))
    keys = ({CARD.key(cell.text) for cell in row.cells.values()} for row in rows)
    splits = sum(row.width > 1 for row in rows)
    return any(each.issuperset(REQUIRED) for each in keys), splits


_Lines = Iterator[tuple[int, list[str], str]]
"""Each row has the number of its first line, its cells, and any cell that is left in quotes."""


def _rows(lines: _Lines) -> Iterator[Row]:
    budget, gap = CellBudget(), False
    for number, texts, unclosed in lines:
        if "".join(texts).strip():
            filled = ((column, text) for column, text in enumerate(texts) if text.strip())
            cells = {column: budget.spend(_value(text, unclosed)) for column, text in filled}
            yield Row(number, cells, len(texts), gap)
            gap = False
        else:
            gap = True


def _csv_lines(text: str, delimiter: str) -> _Lines:
    """Read strictly, so that one stray quotation mark can't swallow the rows below it."""
    lines, start = [line + "\n" for line in text.split("\n")], 0
    while start < len(lines):
        rest, skipped = map(lines.__getitem__, range(start, len(lines))), start
        reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            for cells in reader:
                yield start + 1, cells, ""
                start = skipped + reader.line_num
        except csv.Error:
            yield start + 1, *_split_loosely(lines[start].rstrip("\n"), delimiter)
            start += 1


def _split_loosely(line: str, delimiter: str) -> tuple[list[str], str]:
    """Split a line that is not strict CSV, such as a pasted `"Eureka!" he said`."""
    unpadded = re.sub(rf'" +(?={re.escape(delimiter)}|$)', '"', line)
    try:
        (cells,) = csv.reader([unpadded], delimiter=delimiter, skipinitialspace=True, strict=True)
        return cells, ""
    except csv.Error:
        cells = line.split(delimiter)
    opened = (cell for cell in cells if cell.lstrip().startswith('"') and cell.count('"') % 2)
    return cells, "" if delimiter == "\t" else next(opened, "")


def _markdown_lines(text: str) -> _Lines:
    for number, line in enumerate(text.split("\n"), 1):
        if not _MARKDOWN_RULE.fullmatch(line):
            cells = re.split(r"(?<!\\)\|", line.strip().removeprefix("|").removesuffix("|"))
            bare = (re.sub(r"^(\*\*?|__|`)(.+)\1$", r"\2", cell.strip()) for cell in cells)
            yield number, [re.sub("<br ?/?>", "\n", cell).replace("\\|", "|") for cell in bare], ""


def _value(text: str, unclosed: str) -> Value:
    """Take off the wrappings that keep a spreadsheet from changing text: `'=x` and `="012"`."""
    if text == unclosed:
        fault = _(
            "A quotation mark opens at {value} and does not close at the end of the cell. "
            "Close it, and double any quotation mark inside.",
            value=quoted(text.lstrip('" ')),
        )
        return Value(text, fault=fault)
    wrapped = re.fullmatch(r'="([^"]*)"', text)
    return Value(wrapped[1] if wrapped else from_text(text))
