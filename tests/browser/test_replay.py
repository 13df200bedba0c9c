"""A replay in a real browser, joined straight to Python with no kernel between."""

import pytest
from playwright.sync_api import expect

import squabble_widgets as sw
from squabble_widgets.screens.bar import WithBar
from squabble_widgets.screens.replay import ReplayScreen
from tests.browser.carrier import Carrier


def show(person, record):
    carrier = Carrier(person, lambda visit: WithBar(ReplayScreen(visit, record)))
    return carrier.open(), carrier.screen.page


@pytest.mark.parametrize(("kind", "players"), [("squabble", 4), ("university", 3)])
def test_a_game_is_stepped_through_by_button_key_and_slider(arrive, kind, players):
    results = sw.simulate(kind, "student", 1, players=players, seed=4, rounds=4, progress=False)
    game = results.game(0)
    pupil, replay = show(arrive(), game.record())
    pupil.sees("The cards are dealt.")
    pupil.check_access()

    pupil.tab_to("Step forward")
    pupil.press("Enter")
    pupil.press("Enter")
    pupil.sees(f"Step 2 of {replay.last}")
    pupil.tap("Step back")
    assert replay.step == 1
    pupil.tap(pupil.root.get_by_role("switch", name="Show hands"))
    expect(pupil.root.locator(".sq-replay-hand")).to_have_count(players)
    pupil.check_access()

    pupil.root.get_by_role("slider").focus()
    pupil.press("End")
    expect(pupil.root.locator(".sq-outcome")).to_contain_text(game.players[game.winners[0]])
    pupil.check_access()
    pupil.press("ArrowLeft")
    pupil.sees(f"Step {replay.last - 1} of")
    pupil.tap("Play by itself")
    expect(pupil.root.locator(".sq-outcome")).to_be_visible()


def test_a_broken_record_shows_its_good_part_in_the_dark_too(arrive):
    record = sw.simulate(games=1, seed=4, progress=False).record(0)
    record["moves"][6][1] = "<b>Nobody</b>"
    pupil, _replay = show(arrive(color_scheme="dark"), record)
    pupil.sees("Move 7 of the record can't be played. '<b>Nobody</b>' is not in")
    pupil.tap("Last step")
    pupil.sees("Step 3 of 3")
    pupil.check_access()
