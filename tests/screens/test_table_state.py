"""A refresh loses nothing at a table, and the table never turns to discarding by itself."""

import json
from random import Random

import pytest

from squabble_widgets.screens.table_state import MOST_TABLES_KEPT, TABLES
from tests.screens.university.devices import DECK, SPARE, deal, sit
from tests.screens.visitor import Visitor
from tests.screens.wandering import OPTIONS, room_for, wander


def open_table(room, mode="", **options):
    return Visitor(room.store, link={"page": "play", "token": "t", "mode": mode}, **options)


def on_show(device):
    """The words, the ticks, and whether the clock is running."""
    pressed = [node.name for node in device.page if node.attributes.get("aria-pressed") == "true"]
    return device.text, pressed, any("data-timer" in node.attributes for node in device.page)


@pytest.mark.parametrize(
    ("kind", "people", "mode"),
    [
        ("squabble", (0,), "class"),
        ("squabble", (0, 2), ""),
        ("university", (1,), ""),
        ("university", (0, 2), ""),
    ],
)
def test_a_refresh_at_any_moment_comes_back_to_that_moment(kind, people, mode):
    device, chance = open_table(room_for(kind, people, seed=4), mode), Random(4)
    for _tapped in wander(device, seed=4):
        if chance.random() < 0.3:
            before, holder = on_show(device), device.visit.table.viewer
            device.refresh()
            if len(people) > 1 and holder is not None:
                device.tap("^I'm ")
            assert on_show(device) == before


@pytest.mark.parametrize("seed", [1, 2])
def test_only_finish_brings_the_discard_that_ends_a_turn(seed):
    device = open_table(room_for("university", (0,), seed))
    was_discarding, turns = False, 0
    for tapped in wander(device, seed):
        discarding = "Now discard 1 card" in device.text
        if discarding and not was_discarding:
            assert tapped.name == "Finish"
            turns += 1
        was_discarding = discarding
    assert turns


@pytest.mark.parametrize("kind", OPTIONS)
def test_an_ending_comes_back_after_home_the_album_and_a_refresh(kind):
    device = open_table(room_for(kind, (0,), seed=1))
    list(wander(device, seed=1))
    ending = device.text
    assert "Meet" in ending
    assert device.tap("Home").tap("My album").back(2).text == ending
    assert device.tap("Home").refresh().tap("See how it ended").text == ending


def test_autonomys_ticks_wait_behind_the_curtain_after_a_refresh():
    device = sit(deal(["Autonomy", "Dorms", *SPARE], []), 0, 1).tap("I'm Ada").tap(DECK)
    device.tap("^Play Autonomy").tap("Play Autonomy").wait()
    device.tap("I'm Ada").tap("Dorms").tap("Law").refresh()
    assert "Dorms" not in device.page.all("sq-u-player-area")[0].text
    assert device.tap("I'm Ada").buttons("Draw 3 cards")


def test_a_half_written_offer_survives_a_refresh():
    ada = sit(deal(["Library"], []), 0).tap(DECK).tap("Trade").tap("Give Library").tap("^Dorms")
    assert on_show(ada.refresh())[1] == ["Ben", "Give Library", "Dorms +4 points"]


@pytest.mark.parametrize("kind", OPTIONS)
@pytest.mark.parametrize(
    "kept",
    [
        7,
        [1],
        {"unheard of": 1},
        {"dialog": "bell"},
        {"seen": 0, "card_counts": [[1]]},
        {"holder": 0},
    ],
)
def test_whatever_a_browser_has_kept_the_table_opens_behind_its_curtain(kind, kept):
    room = room_for(kind, (0, 1), seed=1)
    assert open_table(room, tab={TABLES: json.dumps({room.key: kept})}).buttons("I'm Ada")


SQUABBLE_KEPT = {
    "dialog": {"name": "rules", "about": [], "owner": 0},
    "seen": 0,
    "card_counts": [[8, 0], [8, 0], [8, 0]],
    "guess": None,
    "hint_for": 0,
    "last_to_play": 0,
}
UNIVERSITY_KEPT = {
    "dialog": {"name": "rules", "about": [], "owner": 0},
    "caller": None,
    "choice": {"moment": "past", "finishing": True, "ticked": [1], "wants_hint": True},
    "offer": {"hand": ["Dorms"], "partner": 1, "given": [0], "wish": "Law"},
    "waited_at": 1,
}


@pytest.mark.parametrize(
    ("kind", "kept"), [("squabble", SQUABBLE_KEPT), ("university", UNIVERSITY_KEPT)]
)
def test_version_1_of_a_tables_state_is_read_and_written_under_the_same_keys(kind, kept):
    room = room_for(kind, (0,), seed=1)
    device = open_table(room, tab={"table-1": json.dumps({room.key: kept})}).tap("Close")
    assert json.loads(device.tab["table-1"]) == {room.key: kept | {"dialog": None}}


def test_a_tab_keeps_only_its_latest_tables():
    child = Visitor()
    for _game in range(MOST_TABLES_KEPT + 1):
        child.tap("Choose players").tap("Deal the cards").tap("Home")
    kept = list(json.loads(child.tab[TABLES]))
    assert (len(kept), kept[-1]) == (MOST_TABLES_KEPT, child.visit.table.room.key)
