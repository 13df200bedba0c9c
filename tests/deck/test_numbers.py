"""Numbers as people write them, and as a deck prints them."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import squabble_widgets as sw
from squabble_widgets.core.language import languages, number, speaking
from squabble_widgets.deck.choices import TableChoices
from squabble_widgets.deck.reading import read_deck
from squabble_widgets.deck.words import Words

TWELVE_THOUSAND = "12000|12k|12 K|12,000|12.000|12 000|12\xa0000|12\u202f000|12'000|12_000|12000.0"
TWELVE_THOUSAND += "|12,000.00|12.000,00|1.2E+04|+12000|１２０００|١٢٠٠٠|12 thousand|0.012M|012000"


def column(heading, cells, **choices):
    """Read a deck whose numbers are these cells, which `|` parts."""
    rows = (f"C{n}\tF{n}\t{cell}" for n, cell in enumerate(cells.split("|")))
    text = "\n".join([f"Name\tField\t{heading}", *rows])
    return read_deck(text, "", TableChoices({"number": heading}, **choices))


def numbers(heading, cells, **choices):
    return [card.number for card in column(heading, cells, **choices).deck]


def deck_of(values, **words):
    return sw.Deck("D", [sw.Card(str(n), "F", number=v) for n, v in enumerate(values)], **words)


def test_twelve_thousand_citations_however_they_are_written():
    assert set(numbers("Citations", TWELVE_THOUSAND)) == {12_000}


@pytest.mark.parametrize(
    ("heading", "cells", "read"),
    [
        ("Citations", "1.5k|1,5k|.5k|1.234|012|0", [1500, 1500, 500, 1234, 12, 0]),
        ("Citations", "1,20,000|1.234.567|1,234.5k", [120_000, 1_234_567, 1_234_500]),
        ("Citations", "1.008|4.0026", [1.008, 4.0026]),
        ("Citations (thousands)", "12|1.5", [12_000, 1500]),
        ("Score", "12,345|9", [12_345, 9]),
        ("Mass", "1.008|4.0026", [1.008, 4.0026]),
        ("Mass", "10,81|12,011", [10.81, 12.011]),
        ("Mass", "0.125|1.125", [0.125, 1.125]),
        ("People", "1,234,567|12,011", [1_234_567, 12_011]),
        ("People (millions)", "1.4|1400", [1_400_000, 1_400_000_000]),
        ("Height (m)", "2,800|1,281|813 m", [2800, 1281, 813]),
        ("Melts (K)", "273 K|14", [273, 14]),
        ("Melts", "-38.8 °C|−7 °C|1e3", [-38.8, -7, 1000]),
        ("Found", "250 BCE|79 AD|1867", [-250, 79, 1867]),
    ],
)
def test_the_whole_column_decides(heading, cells, read):
    assert [(n, type(n)) for n in numbers(heading, cells)] == [(n, type(n)) for n in read]


@pytest.mark.parametrize("text", ["lots", "12,00,0", "k", "10-20", "nan", "1e999", "12k+", "3 kg"])
def test_what_is_not_a_number(text):
    with pytest.raises(sw.DeckError, match="is not a number"):
        numbers("Citations", text)


@pytest.mark.parametrize(("heading", "cell"), [("Year", "1e99"), ("Citations", "1.5e99")])
def test_a_vast_number_is_refused(heading, cell):
    with pytest.raises(sw.DeckError, match="is too large"):
        numbers(heading, cell)


def test_a_truly_ambiguous_column_is_asked_about():
    with pytest.raises(sw.DeckError, match=r'"1\.008" could mean 1\.008 or 1008'):
        numbers("Mass", "1.008|12.011")
    assert numbers("Mass", "1.008|12.011", decimal_mark="point") == [1.008, 12.011]
    assert numbers("Mass", "1.008|12.011", decimal_mark=",") == [1008, 12011]


@pytest.mark.parametrize(
    ("cell", "read", "other"), [("813 m", 813, "813,000,000"), ("1.2m", 1_200_000, "1.2")]
)
def test_metres_are_never_taken_for_millions_in_silence(cell, read, other):
    deck, (doubt, _too_few) = column("Citations", f"2800|{cell}")
    assert deck["C1"].number == read
    assert f'column C: "{cell}" is read as {read:,}, but could mean {other}.' in str(doubt)


def test_two_units_are_not_compared():
    with pytest.raises(sw.DeckError, match='"3 km" is not in m'):
        numbers("Height (m)", "813|3 km")


@pytest.mark.parametrize(
    ("heading", "cells", "printed"),
    [
        ("Citations", "2800|12000", ["2.8k", "12k"]),
        ("Citations", "2800|2805", ["2,800", "2,805"]),
        ("Height (m)", "2800|-3.25", ["2,800 m", "−3.25 m"]),
        ("Weight", "12 kg|3 kg", ["12 kg", "3 kg"]),
        ("Price", "$1,200.50|$3", ["$1,200.5", "$3"]),
        ("Year built", "1889|-2560", ["1889", "2560 BCE"]),
        ("Visitors per year", "1889|2000", ["1,889", "2,000"]),
        ("Width", "0.00001|1e15", ["0.00001", "1,000,000,000,000,000"]),
    ],
)
def test_a_deck_prints_in_one_style(heading, cells, printed):
    assert [card.printed for card in column(heading, cells).deck] == printed


@given(
    st.lists(st.integers(-(10**9), 10**9), min_size=1, max_size=6),
    st.sampled_from([1, 0.01, 1000]),
    st.sampled_from([Words(), Words("Height", "m")]),
    st.sampled_from(languages()),
)
def test_the_printed_number_is_the_one_that_decides(counts, divisor, words, language):
    values = [count / divisor if divisor >= 1 else count * 100 for count in counts]
    deck, heading = deck_of(values, words=words), "Height (m)" if words.unit else "Citations"
    with speaking(language):
        printed = "|".join(card.printed for card in deck)
        mark = number(0.5, 1)[1]
    assert numbers(heading, printed, decimal_mark=mark) == values
    shares = [card.share for card in sorted(deck, key=lambda card: card.number)]
    assert shares == sorted(shares)
    assert 0 < shares[0] <= shares[-1] <= 1


def test_number_and_citations_are_one_value():
    card = sw.Card("Ada", "Art", number=-2.5)
    assert card == sw.Card("Ada", "Art", citations=-2.5)
    assert (replace(card, number=3).citations, replace(card, citations=4).number) == (3, 4)


def test_a_record_keeps_decimals_and_words():
    deck = deck_of([1 + n / 100 for n in range(16)], number_name="Mass", unit="u")
    again = sw.replay(sw.Squabble(["Ada", "Ben"], deck, seed=1).record())
    assert [card.spoken for card in again.deck] == [card.spoken for card in deck]
    assert again.deck["5"].spoken == "Mass: 1.05 u"
