import json
from random import Random

import pytest

from squabble_widgets.deck.card import Card
from squabble_widgets.deck.deck import Deck
from squabble_widgets.deck.loading import load_deck
from squabble_widgets.screens.album.collection import read_album
from squabble_widgets.screens.album.riddles import riddles
from squabble_widgets.screens.meet import Meet
from tests.screens.visitor import Visitor

DECK = load_deck()
CURIE, TURING = DECK["Marie Curie"], DECK["Alan Turing"]


def meeting(cards, deck=None, **options):
    def screen(visit):
        visit.deck = deck
        return Meet(visit, cards)

    return Visitor(screen=screen, **options)


def collected(child):
    return read_album(child.visit).to_json()["decks"]


def choices(child):
    return child.page.all("sq-quiz")[0].all("sq-card")


def test_a_right_answer_goes_into_the_album_on_the_device():
    child = meeting([CURIE]).tap("Who am I?")
    assert "Curie" not in child.page.all("sq-clue")[0].text
    assert len(choices(child)) == 3
    child.tap("^Marie Curie")
    assert "Yes, it's Marie Curie!" in child.text
    assert json.loads(child.device["album-1"]) == {"Scientists": ["Marie Curie"]}
    assert "1 new card for your album! 1 of 72 cards collected" in child.tap("Next").text
    assert not child.buttons("More riddles")


def test_a_wrong_answer_is_met_kindly_and_can_be_tried_again():
    child = meeting([CURIE]).tap("Who am I?").tap("^(?!Marie Curie).*citations")
    assert "Good try! It was Marie Curie." in child.text
    assert collected(child) == {}
    child.tap("Next").tap("More riddles").tap("^Marie Curie")
    assert collected(child) == {"Scientists": ["Marie Curie"]}


def test_a_second_tap_is_not_a_second_guess():
    child = meeting([CURIE]).tap("Who am I?")
    wrong, right = child.buttons("^(?!Marie Curie).*citations")[0], child.buttons("^Marie")[0]
    child.tap(wrong).tap(right)
    assert collected(child) == {}


def test_a_refresh_comes_back_to_the_same_riddle_and_gives_no_second_guess():
    def riddle(child):
        return child.page.all("sq-quiz")[0].text, [card.name for card in choices(child)]

    child = meeting(DECK.cards[:9]).tap("Who am I?")
    for _step in range(6):
        before = riddle(child)
        assert child.refresh().wait()
        assert riddle(child) == before
        child.tap(choices(child)[0] if choices(child) else "Next")
    assert not child.tap("Done").refresh().wait()


def test_a_refresh_still_knows_which_cards_are_new():
    child = meeting([CURIE]).tap("Who am I?").tap("^Marie Curie")
    child.refresh().wait()
    assert [node.name for node in child.page if "autofocus" in node.attributes] == ["Next"]
    assert "1 new card for your album!" in child.tap("Next").text


@pytest.mark.parametrize("kept", ["{", "7", '["another game", 1, [], 0, ""]'])
def test_riddles_that_are_garbled_or_from_another_game_stay_closed(kept):
    child = meeting([CURIE], tab={"riddles-1": kept})
    assert not child.wait()
    assert "Riddle 1 of 1" in child.tap("Who am I?").text


def test_what_is_read_aloud_does_not_give_the_answer():
    child = meeting([TURING]).tap("Who am I?")
    said = [n.attributes["data-cue"] for n in child.page if "data-cue" in n.attributes]
    assert said[-1].startswith("Before computers existed, someone imagined")


def test_little_ones_choose_between_two():
    child = meeting([CURIE], device={"settings-1": '{"little":true}'}).tap("Who am I?")
    assert len(choices(child)) == 2


def test_a_deck_without_bios_has_riddles_and_a_page_of_its_own():
    pets = Deck("Pets", [Card(f"Pet {n}", ("Cats",), 10 * n) for n in range(5)])
    child = meeting([pets["Pet 3"]], pets).tap("Who am I?")
    assert "I have 30 citations." in child.text
    assert collected(child.tap("^Pet 3")) == {"Pets": ["Pet 3"]}


def test_a_card_from_no_deck_has_no_riddle():
    assert not meeting([Card("Nobody", ("Cats",), 1)]).buttons("Who am I")


@pytest.mark.parametrize("seed", range(5))
def test_riddles_ask_about_the_game_and_first_about_those_still_to_find(seed):
    met = DECK.cards[:6]
    asked = riddles(met, DECK, {card.name for card in met[:4]}, 3, Random(seed))
    assert {riddle.answer for riddle in asked} == set(met[4:])
    for riddle in asked:
        assert riddle.answer in riddle.choices
        assert len(set(riddle.choices) & set(met)) == 3
    assert len(riddles(met, DECK, {card.name for card in met}, 3, Random(seed))) == 3


def test_no_decoy_fits_the_clue_as_well_as_the_answer():
    twins = [Card(f"Twin {n}", ("Cats",), 1, bio="Purrs." if n % 2 else "") for n in range(9)]
    deck = Deck("Pets", [*twins, Card("Rex", ("Dogs",), 2)])
    (riddle,) = riddles([deck["Twin 0"]], deck, (), 3, Random(1))
    assert {card.name for card in riddle.choices} == {"Twin 0", "Rex"}


def test_cards_that_share_one_story_are_asked_by_their_printed_facts():
    pets = Deck("Pets", [Card(f"Pet {n}", ("Cats",), n, bio=f"Pet {n} purrs.") for n in range(5)])
    child = meeting([pets["Pet 3"]], pets).tap("Who am I?")
    assert "I have 3 citations." in child.page.all("sq-clue")[0].text
    assert len(choices(child)) == 3


def test_little_ones_are_asked_in_the_words_for_early_readers():
    child = meeting([CURIE], device={"settings-1": '{"little":true}'}).tap("Who am I?")
    assert CURIE.early in child.page.all("sq-clue")[0].text
