"""No tap, Back or refresh loses a game, and every page can be returned to."""

import json
from random import Random

import pytest

from squabble_widgets.screens import kept_games, page_history
from squabble_widgets.screens.app import App
from squabble_widgets.screens.table import Table
from tests.screens.visitor import Visitor

WAYS_ABOUT = (
    "^(Home|Play|Play again|Build|Choose players|Deal the cards|My album|My games"
    "|Class against the computer|Carry on|Carry on my game|See how it ended)$"
)


def room_shown(visitor):
    page = visitor.screen.page
    return page.room if isinstance(page, Table) else None


def place(visitor):
    return type(visitor.screen.page), getattr(room_shown(visitor), "key", None)


def finish(visitor):
    """Ring the bell, and play on to the ending."""
    room = room_shown(visitor)
    room.ring_bell()
    while not room.game.over:
        seat = room.game.to_move[0]
        room.play(
            seat, room.decision(seat), room.bot_at(seat, "student").choose(*sight(room, seat))
        )
    visitor.screen.page.catch_up()
    return visitor.send(type="resume")


def sight(room, seat):
    return room.game.view(seat), room.game.legal_moves(seat)


def offered(visitor):
    """Open every game that a new tab is offered, and say which of them are over."""
    found = {}
    for number in range(len(in_new_tab(visitor).buttons("^(Carry on|See how it ended)$"))):
        room = room_shown(in_new_tab(visitor).tap("^(Carry on|See how it ended)$", number))
        found[room.key] = room.game.over
    return found


def in_new_tab(visitor):
    return Visitor(visitor.store, device=dict(visitor.device), link={"page": "games"})


@pytest.mark.parametrize("seed", range(4))
def test_wandering_loses_no_game_and_history_returns_to_each_page(seed):
    chance, child = Random(seed), Visitor()
    games, pages, at = {}, [place(child)], 0
    for _step in range(28):
        step = chance.choice(["tap"] * 5 + ["back", "back", "forward", "refresh", "finish"])
        if step == "tap":
            child.tap(chance.choice(child.buttons(WAYS_ABOUT)))
            pages[at + 1 :], at = [place(child)], at + 1
        elif step == "back" and at > 0:
            child.back()
            at -= 1
        elif step == "forward" and at + 1 < len(pages):
            child.forward()
            at += 1
        elif step == "refresh":
            child.refresh()
        elif step == "finish" and room_shown(child):
            finish(child)
        assert place(child) == pages[at]
        if room := room_shown(child):
            games[room.key] = room.game.over
    assert games
    assert offered(child) == games


def test_an_ending_is_one_tap_from_home():
    child = finish(Visitor().tap("Play"))
    assert child.tap("Home").refresh().tap("See how it ended").page.all("sq-ending")
    assert child.tap("Play again").back().page.all("sq-ending")


def test_finished_games_never_push_an_unfinished_one_off_the_list(monkeypatch):
    monkeypatch.setattr(kept_games, "MOST_FINISHED", 2)
    child = Visitor().tap("Play")
    unfinished = room_shown(child).key
    latest = [room_shown(finish(child.tap("Home").tap("Play"))).key for _game in range(3)][1:]
    assert offered(child) == {unfinished: False} | dict.fromkeys(latest, True)


def test_the_one_game_that_an_earlier_version_kept_outlives_a_new_one():
    earlier = Visitor().tap("Class against the computer")
    key = room_shown(earlier).key
    device = {"unfinished-1": json.dumps({"token": key.removeprefix("solo/"), "mode": "class"})}
    assert Visitor(earlier.store, device=dict(device)).tap("Carry on my game").visit.table.open_hand
    assert key in offered(Visitor(earlier.store, device=device).tap("Play"))


def test_forgetting_a_game_takes_two_taps_and_a_deleted_one_is_not_offered():
    child = Visitor().tap("Play").tap("Home").tap("Play")
    latest = room_shown(child).key
    child.tap("Home").tap("My games").tap("Forget this game", 1).tap("Keep it")
    assert len(offered(child)) == 2
    assert list(offered(child.tap("Forget this game", 1).tap("Forget it"))) == [latest]
    child.store.delete(latest)
    assert not child.tap("Home").tap("Carry on my game").buttons("Carry on")


def test_a_panel_offers_its_own_games_and_leaves_the_browsers_history_alone():
    panel = Visitor(screen=lambda visit: App(visit, "squabble"), served=False)
    key = room_shown(panel.tap("Play")).key
    assert room_shown(panel.tap("Home").tap("Carry on my game")).key == key
    assert (panel.history, panel.device) == ((), {})


def test_back_to_a_page_that_has_gone_stays_put_and_can_go_further():
    child = Visitor().tap("Play")
    child.store.delete(room_shown(child).key)
    child.tap("Home").tap("My album").back().back()
    assert "has been deleted" in child.text
    assert "Let's play!" in child.back().text
    assert "Search" in child.forward().forward().forward().text


def test_a_long_trail_forgets_its_oldest_pages(monkeypatch):
    monkeypatch.setattr(page_history, "MOST_STEPS", 3)
    child = Visitor().tap("Build").tap("Home").tap("Choose players").tap("Home")
    assert len(json.loads(child.tab[page_history.PAGE_HISTORY])["places"]) == 3
    assert "Let's play!" in child.back(3).text
