"""OpenDocument spreadsheets, which write a run of equal cells or rows only once."""

import pytest

from squabble_widgets.deck.reading import read_deck
from tests.deck.samples import CARDS, HEADINGS, ROWS, cards, opendocument, problem


def row(*cells, times=1):
    return f'<t:table-row t:number-rows-repeated="{times}">{"".join(cells)}</t:table-row>'


def cell(text="", more=""):
    return f"<t:table-cell {more}><x:p>{text}</x:p></t:table-cell>"


def test_the_million_empty_rows_under_the_cards_cost_nothing():
    empty = row(cell(more='t:number-columns-repeated="16384"'), times=1_048_573)
    assert cards(opendocument([HEADINGS, *ROWS], empty)) == CARDS


def test_repeated_merged_and_formatted_cells():
    name, field = cell("A<x:s/><x:span>da</x:span>!"), cell("Art", 't:number-rows-spanned="2"')
    first = row(name, field, cell("2", 't:number-columns-repeated="2"'))
    second = row(cell("Ben"), "<t:covered-table-cell/>", cell(), cell("7"))
    read = cards(opendocument([HEADINGS], first + second))
    assert read == [("A da!", ("Art",), 2, 2, ""), ("Ben", ("Art",), 0, 7, "")]


@pytest.mark.parametrize(
    ("kind", "value", "spoken"),
    [
        ("percentage", 'o:value="0.29"', "Score: 29%"),
        ("currency", 'o:value="1.008"', "Score: 1.008"),
        ("float", 'o:value="7" t:number-columns-repeated="0"', "Score: 7"),
    ],
)
def test_a_number_is_read_from_its_value_and_not_from_how_it_is_shown(kind, value, spoken):
    card = row(cell("A"), cell("B"), cell("###", f'o:value-type="{kind}" {value}'))
    assert read_deck(opendocument([["Name", "Group", "Score"]], card)).deck["A"].spoken == spoken


def test_a_problem_names_its_cell():
    data = opendocument([HEADINGS], row(times=3) + row(cell("Ada"), cell("Art"), cell(), cell("x")))
    assert problem(data).startswith('Ada, cell D5: "x" is not a number')


def test_a_vast_run_of_filled_cells_is_refused():
    vast = row(cell("x", 't:number-columns-repeated="16384"'), times=1_000_000)
    assert "filled cells" in problem(opendocument([HEADINGS], vast))
