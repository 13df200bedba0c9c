"""Workbooks, with what spreadsheets do to them."""

import io
import zipfile
from datetime import date

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from squabble_widgets.deck import limits
from squabble_widgets.deck.reading import read_deck
from tests.deck.samples import CARDS, HEADINGS, ROWS, cards, problem, warnings, workbook

SHEET = "xl/worksheets/sheet1.xml"


def with_cell(cell, value):
    return workbook(change=lambda sheet: sheet.__setitem__(cell, value))


def rewritten(data, old, new, part=SHEET):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(file, "w", 8) as copy:
        assert old in source.read(part)
        for name in source.namelist():
            copy.writestr(name, source.read(name).replace(old, new if name == part else old))
    return file.getvalue()


def other_sheet(title, rows, state="visible"):
    def add(sheet):
        other = sheet.parent.create_sheet(title, 0)
        for row in rows:
            other.append(row)
        sheet.parent.active = sheet
        other.sheet_state = state

    return add


def test_cards_on_a_later_sheet_whatever_the_extension():
    data = workbook(change=other_sheet("Read me", [["Name", "Bio"], ["Who it is", "A few words"]]))
    assert cards(data, "deck.csv") == CARDS
    assert warnings(data) == []


def test_a_hidden_sheet_is_not_read():
    old = other_sheet("Old", [HEADINGS, ["Ada", "Logic", 0, 1]], "hidden")
    assert cards(workbook(change=old)) == CARDS
    assert 'hidden sheet "Old"' in problem(workbook([["Hello"]], old))


def test_cards_on_two_sheets():
    data = workbook(change=other_sheet("Class 5", [HEADINGS, ROWS[0]]))
    assert cards(data) == CARDS[:1]
    assert 'from the sheet "Class 5", and not from "Sheet"' in warnings(data)[0]


@pytest.mark.parametrize(
    ("value", "name"),
    [
        (1729, "1729"),
        (True, "TRUE"),
        (CellRichText("A", TextBlock(InlineFont(b=True), "da")), "Ada"),
    ],
)
def test_any_cell_can_be_a_name(value, name):
    assert cards(with_cell("A2", value))[0][0] == name


def test_numeric_cells():
    assert cards(with_cell("D2", 11999.999999999998)) == CARDS
    assert cards(with_cell("D2", 1.234))[0][3] == 1.234


def test_a_percentage_is_read_as_it_is_shown():
    def as_percentage(sheet):
        sheet["C2"].number_format = "0%"

    deck = read_deck(workbook([["Name", "Group", "Score"], ["A", "B", 0.29]], as_percentage)).deck
    assert (deck["A"].number, deck["A"].printed) == (29, "29%")


def test_the_main_part_may_have_any_name():
    data = rewritten(workbook(), b"xl/workbook.xml", b"xl/mainbook.xml", "[Content_Types].xml")
    data = data.replace(b"xl/workbook.xml", b"xl/mainbook.xml")
    assert cards(data.replace(b"_rels/workbook.xml", b"_rels/mainbook.xml")) == CARDS


def test_a_formula_counts_only_with_its_saved_result():
    unsaved = with_cell("D2", "=6000*2")
    assert 'Marie Curie, cell D2: The formula "=6000*2" has no' in problem(unsaved)
    assert cards(rewritten(workbook(), b"<v>12000</v>", b"<f>6000*2</f><v>12000</v>")) == CARDS
    assert "no saved" in problem(rewritten(workbook(), b"<v>12000</v>", b"<f>6000*2</f><v>0</v>"))


@pytest.mark.parametrize(
    ("rows", "state", "place"),
    [
        ([["Hello"]], "visible", "sheet Sheet, cell D4"),
        ([["Hello"]], "hidden", "cell D4"),
        ([], "visible", "cell D4"),
    ],
)
def test_a_place_names_its_sheet_only_where_there_is_a_choice(rows, state, place):
    data = workbook([HEADINGS, *ROWS, ["Ada", "Art", 0, "x"]], other_sheet("Notes", rows, state))
    assert problem(data).startswith(f"Ada, {place}: ")


def test_an_error_cell():
    assert 'shows the error "#N/A"' in problem(with_cell("E2", "#N/A"))


def test_a_date_is_refused_except_as_a_year():
    assert "turned this into the date 2024-03-01" in problem(with_cell("A2", date(2024, 3, 1)))
    data = workbook([[*HEADINGS, "Born"], [*ROWS[1], date(1806, 4, 28)]])
    assert read_deck(data).deck["Kurt Gödel"].born == 1806


def test_a_merged_field_belongs_to_each_card():
    data = workbook(change=lambda sheet: sheet.merge_cells("B2:B3"))
    assert [card[1] for card in cards(data)] == [("Physics", "Chemistry")] * 2


def test_a_huge_sparse_sheet_costs_nothing():
    vast = b'</sheetData><mergeCells><mergeCell ref="H1:XFD1048576"/></mergeCells>'
    assert cards(rewritten(with_cell("XFD1048576", "stray"), b"</sheetData>", vast)) == CARDS


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda data: data[:-50], "damaged"),
        (lambda data: rewritten(data, b"</sheetData>", b""), "damaged"),
        (
            lambda data: rewritten(
                data, b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet'
            ),
            "damaged",
        ),
        (lambda data: rewritten(data, b"<sheetData>", b" " * 20_000_000), "unpacks to over 20 MB"),
        (
            lambda data: rewritten(
                data, b"spreadsheetml", b"wordprocessingml", "[Content_Types].xml"
            ),
            "Save it as .xlsx",
        ),
    ],
)
def test_workbooks_that_cannot_be_read(spoil, words):
    assert words in problem(spoil(workbook()))


def test_a_workbook_of_too_many_sheets():
    data = workbook(change=lambda sheet: [sheet.parent.create_sheet() for _sheet in range(100)])
    assert "more than 100 sheets" in problem(data)


def test_a_workbook_of_too_many_cells(monkeypatch):
    monkeypatch.setattr(limits, "CELLS", limits.CELLS._replace(most=14))
    assert "filled cells" in problem(workbook())
