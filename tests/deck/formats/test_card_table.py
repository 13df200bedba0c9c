"""Which rows say what a column holds."""

import pytest

from squabble_widgets.deck.choices import TableChoices
from squabble_widgets.deck.reading import read_deck

PEAKS = "Name,Group,Height (m),Medals\nCrag,Slate,5,1\nTor,Chalk,7,2\nFell,Chalk,8,0\n"
CHOSEN = TableChoices({"name": "Name", "fields": "Group", "number": "Height (m)"})


@pytest.mark.parametrize("choices", [CHOSEN, TableChoices(guessing=True)])
@pytest.mark.parametrize("total", ["Total,,20,3", ",Suma:,20,3", "Average,,6.7,0.5"])
def test_a_row_of_totals_does_not_cost_the_cards_their_medals(total, choices):
    deck = read_deck(PEAKS + total, "", choices).deck
    assert [(card.name, card.prizes) for card in deck] == [("Crag", 1), ("Tor", 2), ("Fell", 0)]
