"""Riddles and the album in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from squabble_widgets.deck.card import Card
from squabble_widgets.deck.deck import Deck
from squabble_widgets.rooms.room import Player, Room
from squabble_widgets.screens.app import App
from tests.browser.carrier import ADDRESS, Carrier
from tests.browser.driver import PHONE, TABLET

BY_CLUE = {"imagined one machine": "Alan Turing", "": "Marie Curie"}


def at_an_ending(visit):
    hands, players = [[name] for name in BY_CLUE.values()], [Player("Ada"), Player("Ben")]
    room = Room.create(visit.store, "solo/game", "squabble", players, hands=hands)
    for seat, (card,) in enumerate(hands):
        room.play(seat, 0, card)
    return App(visit)


def opened(person, app, link):
    person.carrier = Carrier(person, app)
    person.page.goto(f"{ADDRESS}#{link}")
    person.ready()
    return person


def test_riddles_by_keyboard_fill_an_album_that_can_be_carried_away(arrive, tmp_path):
    ada = opened(arrive(), at_an_ending, "page=play&token=game")
    if not ada.has(".sq-meet"):
        ada.tap("Next")
    ada.tab_to("Who am I")
    ada.press("Enter")
    ada.check_access()
    for _riddle in BY_CLUE:
        clue = ada.root.locator(".sq-clue").inner_text()
        ada.tab_to(next(name for words, name in BY_CLUE.items() if words in clue))
        ada.press("Enter")
        ada.sees("I'm in your album now.")
        assert ada.focused == "Next"
        ada.check_access()
        ada.press("Enter")
    ada.carrier.restart()
    ada.refresh()
    ada.sees("2 new cards for your album!")
    ada.check_access()
    ada.tap("My album")
    ada.sees("2 of 72 cards collected")
    ada.check_access()
    ada.root.get_by_label("Search").fill("godel")
    expect(ada.root.locator(".sq-sticker")).to_have_count(1)
    ada.tap(re.compile("^Kurt Gödel"))
    ada.sees("Did you know?")
    ada.press("Escape")
    with ada.page.expect_download() as download:
        ada.tap("Download my album")
    download.value.save_as(tmp_path / "album.json")

    at_home = opened(arrive(color_scheme="dark"), App, "page=album")
    at_home.root.get_by_label("Bring my album back").set_input_files(tmp_path / "album.json")
    at_home.sees("2 of 72 cards collected")
    at_home.check_access()


@pytest.mark.parametrize("size", [PHONE, TABLET])
def test_no_deck_stands_alone_on_its_row(arrive, size):
    def with_a_fourth_deck(visit):
        visit.deck = Deck("Pets", [Card("Rex", ("Dogs",), 1)])
        return App(visit)

    ada = opened(arrive(size=size), with_a_fourth_deck, "page=album")
    decks = ada.root.locator(".sq-album-cover > .sq-choice .sq-option")
    first, second, third, fourth = (deck.bounding_box()["y"] for deck in decks.all())
    assert first == second < third == fourth
