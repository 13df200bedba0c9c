"""Read the cells of an OpenDocument spreadsheet, which the standard library parses as XML.

The static site reads .ods too, so it can't use a compiled library such as python-calamine, or
odfdo with its lxml. pandas reads .ods only through calamine or odfpy, and odfpy would leave the
repeats and value types below to us anyway.
"""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, fromstring

from squabble_widgets.deck.draft import Value
from squabble_widgets.deck.formats.sheet import (
    CellBudget,
    Grid,
    Sheet,
    cell_value,
    error_cell,
    percent_cell,
)

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{part}:1.0}}"
    for part in ("office", "style", "table", "text")
)
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_SPACES = {f"{_TEXT}s": " ", f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}


def read_ods(data: bytes) -> Iterator[Sheet]:
    """Read the sheets from the `content.xml` of an .ods file."""
    root, budget = fromstring(data), CellBudget()
    hiding = root.iterfind(f".//{_STYLE}table-properties[@{_TABLE}display='false']/..")
    hidden = {style.get(f"{_STYLE}name") for style in hiding}
    for table in root.iterfind(f"./*/{_OFFICE}spreadsheet/{_TABLE}table"):
        grid = Grid(budget)
        for rows, row in _runs(table.iter(f"{_TABLE}table-row"), "rows", first=1):
            for columns, cell in _runs(iter(row), "columns", first=0):
                if (value := _value(cell)).text.strip():
                    for number, column in ((r, c) for r in rows for c in columns):
                        grid.put(number, column, value)
                    span = int(cell.get(f"{_TABLE}number-rows-spanned", 1))
                    grid.merges.append((rows[0], rows[0] + span - 1, columns[0]))
        name, style = table.get(f"{_TABLE}name", "?"), table.get(f"{_TABLE}style-name", "")
        yield Sheet(grid.rows(), name, hidden=style in hidden)


def _runs(elements: Iterator[Element], kind: str, first: int) -> Iterator[tuple[range, Element]]:
    """Pair each element with the rows or columns that it stands for, since equal ones repeat."""
    for element in elements:
        count = max(1, int(element.get(f"{_TABLE}number-{kind}-repeated", 1)))
        yield range(first, first := first + count), element


def _value(cell: Element) -> Value:
    shown = "\n".join(map(_text, cell.iterfind(f"{_TEXT}p")))
    match cell.get(f"{_CALC}value-type") or cell.get(f"{_OFFICE}value-type"):
        case "error":
            return error_cell(shown)
        case "float" | "currency":
            return cell_value(float(cell.attrib[f"{_OFFICE}value"]))
        case "percentage":
            return percent_cell(float(cell.attrib[f"{_OFFICE}value"]))
        case "boolean":
            return cell_value(cell.get(f"{_OFFICE}boolean-value") == "true")
        case "date" | "time":
            return Value(cell.get(f"{_OFFICE}date-value", shown)[:10], date=True)
    return Value(shown)


def _text(element: Element) -> str:
    inner = (_text(child) + (child.tail or "") for child in element)
    return _SPACES.get(element.tag, element.text or "") + "".join(inner)
