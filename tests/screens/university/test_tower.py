"""Everyone's chance to answer with Ivory Tower, and the clock that it runs against."""

import pytest

from squabble_widgets.screens.university.pacing import CARD_APART_MS, CARD_MS, EVENT_MS
from squabble_widgets.university.moves import Draw, EndExchange, Play
from tests.screens.university.devices import DECK, SPARE, cues, deal, game_of, pauses, prompt, sit
from tests.university.moments import DRAWN


@pytest.mark.parametrize("seats", [(0,), (0, 1, 2), ()], ids=["own", "shared", "projector"])
@pytest.mark.parametrize("card", ["Grants", "Dorms"])
def test_no_screen_but_the_holders_depends_on_who_has_the_tower(seats, card):
    shown = []
    for held in "Ivory Tower", "Awards":
        room = deal([card], [held], [], deck_top=[*DRAWN, *SPARE])
        device = sit(room, *seats)
        for decision, move in enumerate([Draw(), EndExchange(), Play(card)]):
            room.play(0, decision, move)
            device.poll()
        if len(seats) > 1:
            device.tap("^Wait!").tap("Ben")
        shown.append(device.heard)
    assert shown[0] == shown[1]


@pytest.mark.parametrize(("held", "main"), [("Ivory Tower", []), ("Awards", ["Carry on"])])
def test_whoever_says_wait_is_spoken_to_and_shown_the_way_on(held, main):
    device = sit(deal(["Dorms"], [held]), 0, 1)
    device.visit.browser.choose("read_aloud", True)
    assert "Who says wait?" in cues(device.tap("I'm Ada").tap(DECK).tap("^Play D").tap("^Wait!"))
    assert "The game is waiting for you" in cues(device.tap("Ben").tap("I'm Ben"))
    assert "Ivory" not in cues(device)
    assert [button.name for button in device.page.all("sq-main")] == main


def test_at_a_device_of_ones_own_the_tower_takes_one_tap():
    room = deal(["Dorms"], ["Ivory Tower"])
    ben = sit(room, 1)
    sit(room, 0).tap(DECK).tap("^Play Dorms")
    assert "Ivory Tower! Ben blocked Ada's Dorms." in cues(ben.poll().tap("Block Dorms!"))


def test_against_bots_the_tower_stops_the_clock_and_skipping_stops_for_it():
    room = deal(["Awards", *SPARE], ["Ivory Tower"], bots=[0])
    ben = sit(room, 1).tap("Skip ahead")
    assert pauses(ben)
    assert not pauses(ben.tap("Block Awards!"))
    ben.tap("Block Awards!")
    assert game_of(room).view(1)["discard"] == ["Awards", "Ivory Tower"]


def test_two_devices_do_not_hurry_a_bot():
    room = deal(["Dorms", "Library", *SPARE], [], [], bots=[0])
    ben, cy = sit(room, 1), sit(room, 2)
    ben.wait()
    cy.wait()
    assert game_of(room).view(None)["history"][-1]["type"] == "drew"


def ask_for_time(device):
    return device.tap("Ivory Tower").tap("10 times as long").tap("Carry on")


def test_anyone_may_stretch_the_pause_that_is_already_running():
    room = deal(["Awards"], [])
    ada = sit(room, 0).tap(DECK).tap("^Play Awards").tap("Play Awards")
    ask_for_time(sit(room, 1))
    ada.wait()
    assert (game_of(room).scores, pauses(ada)) == ((0, 0), [str(10 * EVENT_MS)])
    ada.wait()
    assert game_of(room).scores == (5, 0)


def test_with_more_time_a_quick_player_cannot_hurry_past_a_permanent():
    room = deal(["Dorms", "Library", *SPARE], ["Ivory Tower"])
    ben = ask_for_time(sit(room, 1))
    ada = sit(room, 0).tap(DECK).tap("^Play Dorms")
    assert (ada.buttons("^Play Library"), pauses(ada)) == ([], [str(10 * CARD_APART_MS)])
    ada.wait()
    ada.tap("^Play Library")
    ben.poll().tap("Block Library!")
    assert "Ben blocked Ada's Library" in prompt(ada.poll())


@pytest.mark.parametrize(("seconds", "pause"), [(1, CARD_MS), (5, 5000)])
def test_a_teacher_sets_the_time_to_block_a_robots_permanent_and_locks_it(seconds, pause):
    room = deal(["Dorms", *SPARE], ["Awards"], bots=[0])
    ben = ask_for_time(sit(room, 1))
    ben.screen.block_seconds = seconds
    while not game_of(room).view(None)["just_played"]:
        ben.wait()
    assert pauses(ben) == [str(pause)]
    assert "Your teacher has set the time" in ben.tap("Ivory Tower").text
    assert not ben.buttons("times as long")


def test_a_stopped_clock_stays_stopped_after_a_refresh():
    room = deal(["Awards", *SPARE], ["Ivory Tower"], bots=[0])
    ben = sit(room, 1).tap("Skip ahead").tap("Block Awards!").refresh()
    assert not pauses(ben)
    assert pauses(ben.tap("Carry on").refresh())


def test_nothing_shows_who_asked_for_time():
    shown = []
    for asker in 1, 2:
        room = deal(["Dorms"], ["Ivory Tower"], [])
        ask_for_time(sit(room, asker))
        shown.append(sit(room, 0).tap(DECK).tap("^Play Dorms").tap("Ivory Tower").heard)
    assert shown[0] == shown[1]


def test_on_a_shared_device_skipping_stops_at_an_event_whoever_holds_what():
    shown = []
    for held in "Ivory Tower", "Grants":
        room = deal(["Awards", *SPARE], [held], [], bots=[0])
        shown.append(sit(room, 1, 2).tap("Skip ahead").heard)
        assert game_of(room).view(None)["ask"]["task"] == "resolve"
    assert shown[0] == shown[1]
