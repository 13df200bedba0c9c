"""A slow link is not a dead one. Real servers, behind 1 Mbit/s and 150 ms."""

import base64
import io
import json
import random
import secrets
import statistics
from contextlib import ExitStack
from dataclasses import replace

import pytest
from PIL import Image
from playwright.sync_api import expect

from squabble_widgets.deck.deck import Deck
from squabble_widgets.deck.loading import load_deck
from squabble_widgets.rooms.room import Player, Room
from squabble_widgets.screens.editor.draft_storage import DraftStorage
from squabble_widgets.screens.editor.importing import editable
from squabble_widgets.screens.visit import Visit
from squabble_widgets.stores.opening import open_store
from tests.browser.wifi import POOR, Wifi
from tests.classroom import served

PLAYERS = [Player("Ada"), Player("Robo", "random")]


class_server = served.server


@pytest.fixture
def behind_wifi(arrive):
    """Give a person on a link of their own, which is quick until `slow_down`."""
    with ExitStack() as stack:

        def connect(server):
            person = arrive()
            person.wifi = stack.enter_context(Wifi(server.port))
            return person

        yield connect


def go(person, link):
    person.page.goto(person.wifi.url + link)
    person.ready()


def slow_down(person):
    """From here on, a new socket means that the page took its link for dead."""
    vars(person.wifi).update(POOR)
    person.sockets.clear()


def deck_with_photographs(cards, pixels):
    """Noise, which no link can compress."""
    deck, noise = load_deck(), random.Random(1)

    def photograph():
        file = io.BytesIO()
        Image.frombytes("L", (pixels, pixels), noise.randbytes(pixels**2)).save(file, "png")
        return "data:image/png;base64," + base64.b64encode(file.getvalue()).decode()

    return Deck("Ours", [replace(card, picture=photograph()) for card in deck.cards[:cards]])


def keep_in_browser(person, deck):
    visit = Visit.new()
    DraftStorage(visit).write(editable(deck))
    texts = {f"squabble:{name}": text for name, text in visit.browser.device.news().items()}
    assert len(json.dumps(texts)) > 1_600_000
    person.page.goto(person.wifi.url + "health")
    # As one text, which Playwright passes far more quickly.
    store = "(texts) => void Object.assign(localStorage, JSON.parse(texts))"
    person.page.evaluate(store, json.dumps(texts))


def deal(server, game, **options):
    token = secrets.token_hex(8)
    Room.create(open_store(server.store), f"solo/{token}", game, PLAYERS, seed=1, **options)
    return f"#page=play&token={token}"


def test_large_decks_cross_in_pieces_and_only_when_they_are_needed(
    server, class_server, behind_wifi
):
    """The children go side by side, since each one's deck takes a quarter of a minute."""
    own, shared = deck_with_photographs(32, 195), deck_with_photographs(16, 400)
    makers = [behind_wifi(carrier) for carrier in (class_server, server)]
    players = [behind_wifi(carrier) for carrier in (class_server, server)]
    for maker in makers:
        keep_in_browser(maker, own)
        go(maker, "#page=home")
        maker.tap(maker.root.get_by_role("button", name="Choose players"))
        assert maker.wifi.bytes["up"] < 200_000
    for player, carrier in zip(players, (class_server, server), strict=True):
        go(player, "#page=home")
        slow_down(player)
        player.page.goto(player.wifi.url + deal(carrier, "squabble", deck=shared))
    for maker in makers:
        slow_down(maker)
        maker.page.goto(maker.wifi.url + "#page=editor")

    for maker in makers:
        expect(maker.page.get_by_text("Sending…")).to_be_visible()
    for player in players:
        player.tap(player.root.locator(".sq-held .sq-card"))
        expect(player.button("Next")).to_be_visible()
    for person in players + makers:
        expect(person.root.locator("image[href^='data:']").first).to_be_attached()
        assert person.sockets == []


def test_a_page_comes_back_from_a_killed_server_without_a_reload_or_a_lost_word(
    class_server, behind_wifi
):
    maker = behind_wifi(class_server)
    slow_down(maker)
    go(maker, "#page=editor")
    assert maker.wifi.bytes["down"] < 150_000
    maker.page.evaluate("window.neverReloaded = true")
    maker.tap("A blank deck")
    name = maker.root.get_by_label("Name", exact=True)
    name.press_sequentially("Ada")
    class_server.kill()
    name.press_sequentially(" Love")
    class_server.start()
    expect(maker.root.locator(".sq-editor-preview svg").first).to_contain_text("Ada Love")
    maker.page.keyboard.type("lace")
    maker.page.wait_for_function("Object.values(localStorage).join().includes('Ada Lovelace')")
    assert maker.page.evaluate("window.neverReloaded")


@pytest.mark.parametrize("game", ["squabble", "university"])
def test_a_tap_costs_under_3_kb_with_whatever_follows_from_it(class_server, behind_wifi, game):
    child, costs = behind_wifi(class_server), []
    go(child, deal(class_server, game))
    for _tap in range(9):
        before = sum(child.wifi.bytes.values())
        child.root.locator("button[data-focus]:enabled").last.focus()
        child.press("Enter")
        costs.append(sum(child.wifi.bytes.values()) - before)
    assert 200 < statistics.median(costs) < 3000
