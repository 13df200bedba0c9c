"""University in a real browser: a whole game, a trade, every Event, and Ivory Tower."""

import re

import pytest
from playwright.sync_api import expect

from squabble_widgets.screens.university import pacing
from tests.browser.carrier import ADDRESS
from tests.browser.tables import with_app
from tests.university.moments import BASICS, DRAWN, FACILITIES, campus, hand

DECK = "Draw 2 cards from the deck"
WAIT = "Wait! Block or trade"
WILD = "Update Curriculum"


def starting(words):
    return re.compile(f"^{words}")


def set_pauses(person, milliseconds):
    """Make each of the table's pauses this long."""
    person.page.evaluate(
        """([pauses, instead]) => {
          const later = setTimeout;
          window.setTimeout = (action, ms) => later(action, pauses.includes(ms) ? instead : ms);
        }""",
        [[pacing.STEP_MS, pacing.CARD_MS, pacing.EVENT_MS], milliseconds],
    )


@pytest.fixture
def sit_down(arrive):
    """Deal a game and open its table. `people` share the device; the rest are bots."""
    person = with_app(arrive())
    return lambda *seats, **options: (person, person.sit("university", *seats, seed=1, **options))


def test_a_whole_game_against_bots_by_keyboard_alone(arrive):
    ada = with_app(arrive())
    ada.page.goto(f"{ADDRESS}#page=setup&game=university")
    ada.sees("Deal the cards")
    ada.check_access()
    set_pauses(ada, 0)
    ada.tab_to("Fewer rounds")
    while not ada.root.get_by_text("4 rounds", exact=True).count():
        ada.press("Enter")
    ada.tab_to("Deal the cards")
    ada.press("Enter")
    for _key in range(200):
        if ada.has(".sq-u-ending"):
            break
        if ada.has(".sq-u-cards:focus"):  # A discard takes a Tab first.
            ada.press("Tab")
        if ada.has(".sq-u-asked") and not ada.has("dialog"):
            assert ada.focused, "The keyboard has nowhere to be"
        elif not ada.has("dialog"):
            ada.page.locator(".sq-u-asked, .sq-u-ending").first.wait_for()
            continue
        if ada.has(".sq-u-terms"):
            ada.tab_to("No, thanks")
        ada.press("Enter")
    ada.press("Enter")  # One too many.
    ada.sees("Score sheet")
    ada.sees(starting("Meet "))
    expect(ada.root.locator(".sq-announcements")).to_contain_text(re.compile("win"))
    ada.check_access()


def test_a_trade_is_offered_accepted_and_confirmed(sit_down):
    ada, room = sit_down(hands=[["Library"], ["Dorms"]], private=[True, True], deck_top=DRAWN)
    for step in DECK, "Trade", "Give Library", starting("Dorms"):
        ada.tap(step)
    ada.check_access()
    ada.tap("Send the offer")
    ada.sees("Ben says yes!")
    ada.check_access()
    ada.tap("It's a deal")
    ada.sees("Ada traded Library to Ben for Dorms.")
    assert hand(room.game) == ["Dorms"]


# The taps in the picker, the taps once the Event has resolved, and what the table then says.
EVENTS = {
    "Scandal": (["Ben"], [], "Ben discarded"),
    "Benefactor": (["Play Benefactor"], ["Library"], "Ada took Library from the discard pile."),
    "Grants": (["Play Grants"], [], "Ada drew Law ×3."),
    "Protests": (["Ben"], [], "Misses a turn"),
    "Awards": (["Play Awards"], [], "Ada plays Awards."),
    "Tuition Hike": (["Play Tuition"], ["Bookshop"], "Ada took Bookshop from the deck."),
    "Cutbacks": (["Dorms"], [], "Ben's campus lost Dorms."),
    "Excellence": (["Play Excellence"], ["Discard Law"] * 2, "Ada discarded Law."),
    "Alumni": (["Ben"], ["Business"], "Ada took Business from Ben's hand."),
    "Rivalry": (["Dorms"], [], "Ben's Dorms moved to Ada's campus."),
    WILD: (["Humanities"], [], f"Ada plays {WILD} as Humanities."),
    "Attract Faculty": (["Dorms"], ["Athletics"], "Ada's Athletics moved to Ben's campus."),
    "Autonomy": (["Play Autonomy"], ["Medicine$", "Draw 2 cards$"], "Ada drew Law ×2."),
}
EACH_KIND_OF_SCREEN = ("Scandal", "Tuition Hike", "Rivalry", "Autonomy")


def test_each_event_is_played_through_its_picker(arrive):
    ada = with_app(arrive())
    set_pauses(ada, 0)
    for event, (aiming, choosing, news) in EVENTS.items():
        room = ada.sit(
            "university",
            seed=1,
            private=[True, True],
            hands=[[event], ["Business", "Engineering", "The Arts"]],
            in_play=[["Athletics"], ["Dorms"]],
            discard=["Library"],
            deck_top=[*DRAWN, *["Law"] * 4],
        )
        ada.tap(DECK)
        ada.tap(starting(f"Play {event}\\."))
        if event in EACH_KIND_OF_SCREEN:
            ada.check_access()
        expect(ada.root.locator("dialog [data-focus]").first).to_be_focused()
        for name in aiming:
            ada.tap(ada.root.locator("dialog").get_by_role("button", name=starting(name)))
        ada.root.locator(".sq-u-asked").wait_for()
        if choosing and event in EACH_KIND_OF_SCREEN:
            ada.check_access()
        for name in choosing:
            ada.tap(
                ada.root.locator(".sq-u-player-area").get_by_role("button", name=starting(name))
            )
        ada.sees(news)
        assert event in room.game.view(0)["discard"] + campus(room.game)["cards"]


def test_ivory_tower_on_a_shared_device(sit_down):
    hands = [["Rivalry"], ["Ivory Tower"], ["Law"]]
    device, room = sit_down(3, 3, hands=hands, in_play=[[], ["Dorms"], []], deck_top=DRAWN)
    device.check_access()
    set_pauses(device, 600_000)  # So that a slow machine can't miss the moment.
    for step in "I'm Ada", DECK, starting("Play Rivalry"), starting("Dorms"):
        device.tap(step)
    device.sees("Ada plays Rivalry on Ben's Dorms.")
    assert not device.has(".sq-u-cards")
    device.tap(WAIT)
    device.sees("Who says wait?")
    device.check_access()
    for step in "Cy", "I'm Cy":
        device.tap(step)
    device.sees("You don't have Ivory Tower")
    assert device.focused == "Carry on"
    for step in WAIT, "Ben", "I'm Ben", "Block Rivalry!":
        device.tap(step)
    device.sees("Pass the game to Ada")
    assert campus(room.game, 1)["cards"] == ["Dorms"]


def test_a_second_enter_neither_discards_nor_lifts_the_next_curtain(sit_down):
    device, room = sit_down(2, 2, hands=[["Law"] * 7, []], private=[True] * 2, deck_top=DRAWN)
    for step in "I'm Ada", DECK:
        device.tap(step)
    for name in "Finish", "Discard Law", "Discard Law":
        device.tab_to(name)
        device.press("Enter")
        moves = room.game.move_count
        device.press("Enter")
        assert room.game.move_count == moves
    device.sees("Pass the game to Ben")
    device.press("Tab")
    assert device.focused == "I'm Ben"


def test_a_dialogue_is_heard_without_the_curtain_that_falls_behind_it(sit_down):
    device, _room = sit_down(2, 2)
    device.tap("Settings")
    device.tap(device.root.get_by_role("switch", name="Read aloud"))
    device.press("Escape")
    for step in "I'm Ada", WAIT:
        device.tap(step)
    expect(device.root.locator(".sq-dialog-announcements")).to_have_text("Who says wait?")


def test_six_campuses_are_accessible_in_the_light_and_the_dark(sit_down):
    mine = [*BASICS * 2, *FACILITIES, "Conservatory", "Black", "Awards"]
    ada, _room = sit_down(6, in_play=[mine, *[BASICS] * 5], private=[True] * 6)
    ada.tap(DECK)
    ada.check_access()
    ada.page.emulate_media(color_scheme="dark")
    ada.check_access()
    ada.tap(starting("Ben's campus"))
    ada.sees("Winning Team")
    ada.check_access()
