"""Numbers as people write them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from squabble_widgets.core.language import languages, speaking
from squabble_widgets.deck.card import printed
from squabble_widgets.deck.counts import TwoReadings, read_count

TWELVE_THOUSAND = "12000|12k|12 K|12,000|12.000|12 000|12\xa0000|12\u202f000|12'000|12_000|12000.0"
TWELVE_THOUSAND += "|12,000.00|12.000,00|1.2E+04|+12000|１２０００|١٢٠٠٠|12 thousand|0.012M|012000"


@pytest.mark.parametrize("text", TWELVE_THOUSAND.split("|"))
def test_twelve_thousand(text):
    assert read_count(text) == 12_000


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("1.5k", 1500),
        ("1,5k", 1500),
        (".5k", 500),
        ("1.234", 1234),
        ("012", 12),
        ("0", 0),
        ("1,20,000", 120_000),
        ("1.234.567", 1_234_567),
        ("1,234.5k", 1_234_500),
        ("4.1k", 4100),
    ],
)
def test_other_counts(text, count):
    assert read_count(text) == count


@pytest.mark.parametrize(
    "text",
    ["lots", "", "-5", "12.5", "1,23", "12,00,0", "0.500", "k", "10-20", "nan", "1e999", "12k+"],
)
def test_what_is_not_a_count(text):
    assert read_count(text) is None


def test_a_numeric_cell_has_no_thousands_point():
    assert read_count("1.234", numeric=True) is None


def test_two_readings_are_not_guessed_between():
    with pytest.raises(TwoReadings) as doubt:
        read_count("1,500k")
    assert (doubt.value.small, doubt.value.large) == (1500, 1_500_000)


@given(st.integers(0, 9999), st.sampled_from([1, 100]), st.sampled_from(languages()))
def test_a_count_copied_from_a_card_is_read_back(count, scale, language):
    with speaking(language):
        assert read_count(printed(count * scale)) == count * scale
