"""The files that a teacher downloads. Whatever a person typed stays text in them."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Any

from squabble_widgets.classroom.marks import Sheet, answer_rows, mark_rows
from squabble_widgets.core.language import _
from squabble_widgets.deck.spreadsheet_text import as_text
from squabble_widgets.deck.text import plain

if TYPE_CHECKING:
    from openpyxl import Workbook

Rows = Sequence[Sequence[object]]
WIDEST_COLUMN = 50


def as_csv(rows: Iterable[Sequence[object]]) -> bytes:
    """Write rows as a CSV file that Excel reads as UTF-8, with no text as a formula."""
    text = io.StringIO()
    csv.writer(text).writerows([as_text(c) if isinstance(c, str) else c for c in r] for r in rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")


def gradebook_csv(sheets: Sequence[Sheet]) -> bytes:
    return as_csv(_gradebook(sheets))


def gradebook_xlsx(sheets: Sequence[Sheet]) -> bytes:
    """Write a workbook of the gradebook, then the marks and the answers that it is made from."""
    from openpyxl import Workbook

    titles = _titles(sheets)
    marks = [row._replace(lesson=titles[row.lesson]) for row in mark_rows(sheets)]
    answers = [row._replace(lesson=titles[row.lesson]) for row in answer_rows(sheets)]
    book, file = Workbook(write_only=True), io.BytesIO()
    _add_page(book, _("Gradebook"), _gradebook(sheets))
    whose, right = (_("Pupil"), _("Lesson")), _("Right first time")
    _add_page(book, _("Marks"), [(*whose, right, _("Answered"), _("Out of")), *marks])
    headings = *whose, _("Step"), _("Question"), _("Answer"), right, _("Tries"), _("Time")
    _add_page(book, _("Answers"), [headings, *answers])
    book.save(file)
    return file.getvalue()


def _titles(sheets: Sequence[Sheet]) -> dict[str, str]:
    """Give each lesson's title by its name. A title that two lessons share gets the name too."""
    uses = Counter(sheet.title for sheet in sheets)
    return {s.name: s.title if uses[s.title] == 1 else f"{s.title} [{s.name}]" for s in sheets}


def _gradebook(sheets: Sequence[Sheet]) -> Rows:
    """Lay out a row for each pupil and a column for each lesson. A missed lesson is left blank."""
    taken = {(row.pupil, row.lesson): row for row in mark_rows(sheets) if row.answered}
    titles = _titles(sheets)
    lessons = [
        _("{lesson} (out of {n})", lesson=titles[s.name], n=s.outline.out_of) for s in sheets
    ]
    rows: list[Sequence[object]] = [[_("Pupil"), *lessons, _("Total"), _("Out of")]]
    names = dict.fromkeys(pupil.name for sheet in sheets for pupil in sheet.pupils)
    for name in sorted(names, key=plain):
        marks = [taken.get((name, sheet.name)) for sheet in sheets]
        totals = sum(m.right for m in marks if m), sum(m.out_of for m in marks if m)
        rows.append([name, *(m.right if m else None for m in marks), *totals])
    return rows


def _add_page(book: "Workbook", title: str, rows: Rows) -> None:
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, WriteOnlyCell
    from openpyxl.utils import get_column_letter

    page = book.create_sheet(title)
    page.freeze_panes = "B2"
    for number, column in enumerate(zip(*rows, strict=True), 1):
        width = min(max(len(str(value)) for value in column) + 2, WIDEST_COLUMN)
        page.column_dimensions[get_column_letter(number)].width = width

    def cell(value: Any) -> object:
        if isinstance(value, datetime):
            return value.astimezone().replace(tzinfo=None)  # A workbook knows no time zones.
        if not isinstance(value, str):
            return value
        whole = value.encode(errors="replace").decode()
        text = WriteOnlyCell(page, ILLEGAL_CHARACTERS_RE.sub(" ", whole))
        text.data_type = "s"  # Otherwise "=1+1" would be stored as a formula.
        return text

    for row in rows:
        page.append([cell(value) for value in row])
