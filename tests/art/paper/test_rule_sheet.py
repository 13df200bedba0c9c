"""The rules keep to one page, however long a language makes them."""

from xml.etree import ElementTree

import pytest

from squabble_widgets.art.paper.layout import PAPERS
from squabble_widgets.art.paper.printout import printable
from squabble_widgets.art.paper.proofs import lettering_of
from squabble_widgets.core.language import languages, speaking
from squabble_widgets.deck.card import Card
from squabble_widgets.deck.deck import Deck
from squabble_widgets.deck.loading import builtin_decks


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("paper", PAPERS.values())
def test_every_rule_is_on_the_page_in_readable_type(language, paper):
    with speaking(language):
        rules = [printable(name).rule_sheet() for name in (*builtin_decks(), "university")]
        sheets = {each.draw(paper): each.sections for each in rules}
    for sheet, sections in sheets.items():
        words = lettering_of(sheet)
        assert all(paragraph in words for section in sections for paragraph in section.paragraphs)
        lines = ElementTree.fromstring(sheet).findall("{*}text")
        assert max(float(line.get("y")) for line in lines) < paper.height - 28
        assert (
            min(float(line.get("font-size")) for line in lines if not line.get("text-anchor")) > 8
        )


def test_a_deck_with_no_shift_card_or_medal_has_no_rule_for_either():
    deck = Deck("Mine", [Card(f"Card {n}", ("Maths",), n) for n in range(5)])
    sheet = lettering_of(printable(deck).rule_sheet().draw(PAPERS["a4"]))
    assert "1. One field is on every card." in sheet
    assert "2. The most citations win." in sheet
    assert "shift" not in sheet
    assert "medal" not in sheet


@pytest.mark.parametrize(("shifts", "words"), [(2, "for Card 0 and Card 1"), (4, "ribbon")])
def test_the_sheet_tells_of_this_decks_own_shift_cards(shifts, words):
    cards = [Card(f"Card {n}", ("Maths",), n, paradigm_shift=n < shifts) for n in range(5)]
    assert words in lettering_of(printable(Deck("Mine", cards)).rule_sheet().draw(PAPERS["a4"]))


@pytest.mark.parametrize(("size", "told"), [(31, True), (32, False)])
def test_the_sheet_says_how_to_deal_a_deck_too_small_for_four(size, told):
    deck = Deck("Mine", [Card(f"Card {n}", ("Maths",), n) for n in range(size)])
    assert (
        "too few cards" in lettering_of(printable(deck).rule_sheet().draw(PAPERS["a4"]))
    ) == told
