"""Each key of a card is declared once, and everything else follows from that."""

import dataclasses
import json

import pytest

from squabble_widgets.deck.card import CARD_KEYS, Card
from squabble_widgets.deck.deck import DECK_KEYS, Deck
from squabble_widgets.deck.field import FIELD_KEYS
from squabble_widgets.deck.formats.writers import to_csv, to_xlsx, to_yaml
from squabble_widgets.deck.keys import CARD
from squabble_widgets.deck.problems import DeckError, OtherGame
from squabble_widgets.deck.reading import read_deck
from squabble_widgets.deck.values import DETAILS, FLAG, LINES, NUMBER, PRIZES, YEAR
from squabble_widgets.screens.editor.editable import editable
from squabble_widgets.screens.editor.review import Reviewer

SAMPLES = {
    NUMBER: 1200,
    LINES: ("A", "B"),
    DETAILS: {"Age": "3"},
    PRIZES: 2,
    FLAG: True,
    YEAR: 1867,
}
VALUES = {name: SAMPLES.get(key.type, f"some {name}") for name, key in CARD_KEYS.items()}
DECK = Deck("Full", [Card(**VALUES | {"picture": ""})])


def test_every_attribute_of_a_card_has_a_key():
    attributes = [field.name for field in dataclasses.fields(Card)]
    assert {*CARD_KEYS, "looks", "words", "scale"} == set(attributes)


@pytest.mark.parametrize(
    ("schema", "stored"),
    [
        (CARD_KEYS, "name fields citations prizes paradigm_shift bio story fact question say"),
        (CARD_KEYS, "known_for born died circa country prize_note citations_index citations_year"),
        (CARD_KEYS, "game_value emblem picture early try_this sources details"),
        (FIELD_KEYS, "name colour symbol about"),
        (DECK_KEYS, "name about number_name unit years card_name group_name medal_name"),
    ],
)
def test_no_key_that_files_and_stores_hold_is_renamed(schema, stored):
    assert set(stored.split()) <= set(schema)


def test_a_stored_deck_opens_though_it_holds_an_unknown_key():
    stored = DECK.to_json()
    stored["cards"][0]["shoe_size"] = stored["fields"][0]["shoe_size"] = 4
    assert Deck.from_json(stored).cards == DECK.cards


def test_no_heading_stands_for_two_keys():
    for name, key in CARD_KEYS.items():
        headings = filter(str.strip, [name, *key.headings.replace("|", ",").split(",")])
        assert {CARD.key(heading.strip()) for heading in headings} == {name}


@pytest.mark.parametrize("write", [to_yaml, to_csv, to_xlsx])
def test_every_key_survives_a_file(write):
    assert read_deck(write(DECK)).deck.cards == DECK.cards


def test_every_key_survives_a_store_and_the_editor():
    assert Deck.from_json(json.loads(json.dumps(DECK.to_json()))).cards == DECK.cards
    assert Reviewer().review(editable(DECK)).deck.cards == DECK.cards


def test_the_stored_form_keeps_its_order_since_a_store_names_a_deck_by_its_hash():
    assert json.dumps(Deck("D", [Card("A", ("F",), 3, bio="B", born=0)]).to_json()) == (
        '{"name": "D", "about": "", '
        '"fields": [{"name": "F", "colour": "#2456c4", "symbol": "circle", "about": ""}], '
        '"cards": [{"name": "A", "fields": ["F"], "citations": 3, "prizes": 0, '
        '"paradigm_shift": false, "bio": "B", "born": 0, "circa": false, "game_value": false}]}'
    )


def test_a_stored_deck_in_a_newer_format_is_refused():
    with pytest.raises(DeckError, match="newer version"):
        Deck.from_json(DECK.to_json() | {"format": 3})


def test_only_a_game_that_brings_its_own_cards_is_another_game():
    cards = "\ncards:\n- {name: A, fields: F, citations: 3}"
    assert len(read_deck("game: Science Trumps" + cards).deck) == 1
    with pytest.raises(OtherGame) as raised:
        read_deck("game: University" + cards)
    assert raised.value.game == "university"
