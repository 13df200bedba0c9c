"""University's table, through the messages that a page would send."""

import pytest

from squabble_widgets.screens.university.names import campus_name
from squabble_widgets.screens.university.news import sentence
from squabble_widgets.university.cards import full_name, kinds
from squabble_widgets.university.moves import (
    Discard,
    Draw,
    EndExchange,
    EndPlay,
    Play,
    Resolve,
    Take,
)
from tests.screens.university.devices import DECK, SPARE, cues, deal, game_of, pauses, prompt, sit
from tests.screens.visitor import Visitor
from tests.university.moments import NAMES, campus, hand
from tests.university.random_play import random_game


def test_an_ordinary_turn_takes_four_taps():
    room = deal(["Athletics", "Dorms", "Law"], [])
    ada = sit(room, 0).tap(DECK).tap("^Play Athletics")
    assert "Now tap Finish" in prompt(ada)
    assert "Now discard 1 card" in prompt(ada.tap("Finish"))
    ada.tap("^Discard Law")
    assert (game_of(room).to_move, campus(room.game)["cards"]) == ((1,), ["Athletics"])
    assert "It is Ben's turn." in cues(ada)


def test_finish_stands_out_only_when_no_card_is_worth_playing():
    ada = sit(deal(["Athletics", "Dorms", "Law", "Law"], []), 0).tap(DECK)
    assert ada.tap("^Play Athletics").page.all("sq-main") == []
    assert ada.tap("^Play Dorms").page.all("sq-main") == ada.buttons("Finish") != []


@pytest.mark.parametrize(
    ("held", "advice"),
    [(3, "with 3 cards"), (4, "ends your turn"), (8, "ends your turn"), (9, "only 7 cards")],
)
def test_a_discard_is_said_to_end_the_turn_only_if_it_will(held, advice):
    ada = sit(deal(["Law"] * (held - 2), []), 0).tap(DECK).tap("Finish")
    assert advice in prompt(ada)


def test_a_move_is_drawn_once_on_each_device():
    room = deal(["Athletics", "Dorms", "Law"], [])
    ada, ben = sit(room, 0), sit(room, 1)
    ada.tap(DECK)
    redrawn = [device.session.poll() is not None for device in (ada, ben, ben)]
    assert redrawn == [False, True, False]


def test_a_second_tap_on_a_stack_plays_its_second_card():
    room = deal(["Athletics", "Athletics", "Law"], [])
    ada = sit(room, 0).tap(DECK).tap("^Play Athletics")
    ada.tap("^(Play|Discard) Athletics")
    assert (game_of(room).to_move, campus(room.game)["cards"]) == ((0,), ["Athletics"] * 2)


@pytest.mark.parametrize("shared", [False, True])
def test_a_player_is_told_which_card_alumni_took_until_they_have_drawn(shared):
    room = deal(["Alumni", *SPARE], ["Library", "Dorms"])
    turn = Draw(), EndExchange(), Play("Alumni", 1), Resolve(), Take("Library"), EndPlay()
    for decision, move in enumerate([*turn, Discard("Law")]):
        room.play(0, decision, move)
    ben = sit(room, 0, 1).tap("I'm Ben") if shared else sit(room, 1)
    assert "Ada took Library from your hand." in prompt(ben)
    assert ("Library" in cues(ben)) != shared
    assert "Library" not in prompt(ben.tap(DECK))


def test_finishing_can_be_taken_back_until_the_discard():
    room = deal(["Athletics", "Dorms", *SPARE], [])
    ada = sit(room, 0).tap(DECK).tap("^Play Athletics").tap("Finish").tap("Play more")
    ada.tap("^Play Dorms")
    assert game_of(room).scores[0] == 12


def test_an_event_can_be_put_back_without_anyone_knowing():
    room = deal(["Scandal"], [])
    ada = sit(room, 0).tap(DECK)
    before = game_of(room).record()
    ada.tap("^Play Scandal").tap("Put it back")
    assert game_of(room).record() == before


def test_cards_show_what_they_would_add_or_why_they_cannot_be_played():
    ada = sit(deal(["Athletics", "Dorms"], [], in_play=[["Athletics", "Dorms"], ["Athletics"]]), 0)
    ada.tap(DECK)
    assert ada.buttons(r"^\+9 points. Read about Athletics")
    ada.tap("^Dorms can't be played")
    assert "already has Dorms" in ada.text
    assert kinds()["Dorms"].about in ada.text


def test_rivalry_counts_the_bonus_that_a_stolen_card_brings():
    ada = sit(deal(["Rivalry"], [], in_play=[[], ["Athletics"]]), 0).tap(DECK).tap("^Play Rivalry")
    assert ada.buttons(r"Athletics\s+\+8")


def test_the_top_discard_says_why_it_cannot_be_taken():
    assert "those can't be taken" in sit(deal([], [], discard=["Grants"]), 0).tap("^Top disc").text


def test_the_hint_looks_past_the_exchange_phase():
    ada = sit(deal(["Dorms", *SPARE], []), 0).tap(DECK).tap("Hint")
    assert "Play Dorms" in prompt(ada)
    assert [card.attributes["data-key"] for card in ada.page.all("sq-u-hinted")] == ["Dorms"]
    assert ada.tap("^Play Dorms").tap("Hint").page.all("sq-u-hinted") == ada.buttons("Finish")
    assert "Discard " in prompt(ada.tap("Finish").tap("Hint"))


def test_a_refresh_in_the_middle_of_an_event_loses_nothing():
    room = deal(["Tuition Hike"], [])
    ada = sit(room, 0).tap(DECK).tap("^Play Tuition Hike").tap("Play Tuition Hike").refresh()
    ada.wait()
    ada.refresh().tap("^Awards")
    assert hand(game_of(room)) == ["Awards"]


def test_a_projector_shows_no_hand_and_moves_nobody():
    projector = sit(deal(["Grants"], [], bots=[0]))
    assert "Grants" not in "".join(projector.heard)
    assert not pauses(projector)


def test_a_hand_panel_alone_can_see_an_event_through():
    room = deal(["Awards"], [])
    panel = sit(room, 0, draw=lambda table: table.hand())
    panel.tap(DECK).tap("^Play Awards").tap("Play Awards").wait()
    assert game_of(room).scores == (5, 0)


def test_the_score_sheet_adds_up_and_a_scientist_of_the_winners_school_is_met():
    built = [["Athletics"] * 3 + ["Law", "Dorms", "Academy"], ["Law", "Awards"]]
    room = deal([], [], bots=[0, 1], in_play=built, rounds=1)
    while room.advance():
        pass
    screen = sit(room)
    (sheet,) = screen.page.all("sq-u-sheet")
    rows = [
        [cell.text.split()[-1] for cell in row if cell.tag == "td"]
        for row in sheet
        if row.tag == "tr"
    ]
    *lines, totals = [[0 if text == "–" else int(text) for text in row] for row in rows if row]
    assert [sum(column) for column in zip(*lines, strict=True)] == totals == list(room.game.scores)
    assert all(kind.bonus in sheet.text for kind in kinds().values())
    assert "Meet Alan Turing" in screen.text
    screen.visit.browser.choose("read_aloud", True)
    spoken = cues(screen.send(type="resume"))
    assert spoken.index("Ben has") < spoken.index("Alan Turing")
    assert kinds()["Athletics"].link in screen.text


@pytest.mark.parametrize(
    ("title", "specialty", "name"),
    [
        (None, None, "Ada's campus"),
        ("Academy", "Experimental", "Ada's Experimental Academy"),
        (None, "Black", "Ada's Historically Black College"),
        ("Institute", "Consortia", "Ada's Institute Consortium"),
    ],
)
def test_title_and_specialty_name_a_campus(title, specialty, name):
    assert campus_name("Ada", {"title": title, "specialty": specialty}) == name


@pytest.mark.parametrize("seat", [0, None])
def test_all_that_happens_has_a_sentence_with_the_cards_full_name(seat):
    for entry in random_game(4, 35, private=[True, False] * 2).view(seat)["history"]:
        text = sentence(entry, NAMES)
        if entry["type"] not in ("resolved", "ended"):
            assert NAMES[entry["seat"]] in text
            assert full_name(entry.get("card") or "") in text


def test_the_set_up_asks_who_goes_first_and_who_is_private():
    ada = Visitor(link={"page": "setup", "game": "university"}).fill("Player 1", "Ada")
    ada.tap("^Private").tap("Robo Student").tap("Deal the cards")
    view = ada.visit.table.view()
    assert view["players"] == ["Robo Student", "Ada"]
    assert [seen["private"] for seen in view["campuses"]] == [False, True]


def test_a_score_that_falls_to_a_rivals_building_is_explained():
    room = deal(["Athletics"], [], in_play=[[], ["Athletics"]])
    ben = sit(room, 1)
    sit(room, 0).tap(DECK).tap("^Play Athletics")
    assert "Ben no longer leads in Athletics, and loses its bonus of 7." in ben.poll().text


def test_a_forced_pick_up_shows_what_each_card_costs_cheapest_first():
    room = deal([], [], in_play=[["Athletics", "Library"], []])
    ada = sit(room, 0).tap(DECK).tap("Finish").tap("^Discard ")
    assert [tile.text.split() for tile in ada.page.all("sq-u-tile")] == [
        ["Library", "−4"],
        ["Athletics", "−8"],
    ]
