"""What a teacher does to a class."""

import csv

import pytest

from squabble_widgets.classroom.gradebook import as_csv
from squabble_widgets.classroom.register import ClassError
from squabble_widgets.classroom.results import Result, record_of, results
from squabble_widgets.classroom.teacher_actions import TeacherActions
from squabble_widgets.core.errors import IllegalMove, SetupError
from squabble_widgets.deck.deck import Deck
from squabble_widgets.deck.loading import load_deck
from squabble_widgets.games.records import replay
from squabble_widgets.stores.store import MemoryStore
from tests.classroom.school import School, play_any, wait


def playing(children, **choices):
    school = School(MemoryStore(), children, **choices)
    school.actions.seat_everyone()
    return school


@pytest.mark.parametrize(
    ("children", "choices", "children_at_tables", "bots"),
    [
        (30, {}, [2] * 15, 0),
        (5, {}, [3, 2], 0),
        (1, {}, [1], 1),
        (5, {"fill_with_bots": True}, [2, 2, 1], 1),
        (9, {"table_size": 4}, [3, 3, 3], 0),
        (2, {"table_size": 1}, [1, 1], 2),
        (6, {"table_size": 6}, [3, 3], 0),
        (6, {"table_size": 6, "game": "university"}, [6], 0),
    ],
)
def test_one_click_seats_everyone(children, choices, children_at_tables, bots):
    tables = playing(children, **choices).seated()
    assert [len(table) - table.count(None) for table in tables] == children_at_tables
    assert sum(table.count(None) for table in tables) == bots


def test_a_sleeping_tablet_is_seated_but_not_yesterdays(monkeypatch):
    school = School(MemoryStore(), 1)
    wait(monkeypatch, 24 * 3600)
    school.arrive()
    wait(monkeypatch, 600)
    school.arrive()
    school.actions.seat_everyone()
    assert sorted(school.seated()[0]) == [2, 3]
    assert school.classroom().attendance.here() == {3}


def test_a_latecomer_gets_a_table_or_a_bots_hand_and_no_game_is_disturbed():
    school = playing(1)
    hand = school.room_of(1)[0].game.view(1)["hand"]
    school.actions.move(school.arrive().id, table=1, seat=1)
    school.arrive()
    school.actions.seat_everyone()
    assert school.seated() == [[1, 2], [3, None]]
    assert school.room_of(2)[0].game.view(1)["hand"] == hand


def test_a_lone_latecomer_takes_over_from_the_robot_that_another_child_is_playing():
    school = playing(1)
    room, seat = school.room_of(1)
    play_any(room, seat)
    school.arrive()
    school.actions.seat_everyone()
    assert school.seated() == [[1, 2]]
    assert school.room_of(2)[0].game.record() == room.game.record()


def test_a_lone_latecomer_joins_a_child_who_has_finished_with_a_robot_and_leaves_their_result():
    school = playing(1)
    school.finish(1)
    school.arrive()
    school.actions.seat_everyone()
    assert [row.bot for row in results(school.classroom())] == ["", "student"]
    school.admission().play_again("token-2", after=1)
    assert [sitter.child for sitter in school.register.matches[2].sitters] == [1, 2]


@pytest.mark.parametrize(
    "reason",
    [
        lambda school, _monkeypatch: school.actions.choose(table_size=1),
        lambda school, _monkeypatch: school.actions.ring_bell(),
        lambda school, _monkeypatch: school.actions.hand_to_bot(1),
        lambda school, _monkeypatch: (school.finish(1), school.actions.choose(lesson="volcanoes")),
        lambda _school, monkeypatch: wait(monkeypatch, 120),
    ],
    ids=["tables of one", "the bell", "a stand-in", "back in a lesson", "away"],
)
def test_a_latecomer_gets_a_new_robot_if_the_other_child_could_not_play_them(reason, monkeypatch):
    school = playing(1)
    reason(school, monkeypatch)
    school.arrive()
    school.actions.seat_everyone()
    assert school.seated() == [[1, None], [2, None]]


def test_tables_can_be_arranged_by_hand_before_they_start():
    school = School(MemoryStore(), 4)
    actions = school.actions
    actions.move(1)
    actions.move(2, table=1)
    actions.move(3)
    actions.move(4)
    actions.move(4, table=1)
    actions.move(2, table=2, seat=0)
    actions.add_bot(1)
    with pytest.raises(ClassError, match="full"):
        actions.add_bot(1)
    actions.remove_bot(1, 3)
    actions.start()
    assert school.seated() == [[1, 3, 4], [2, None]]
    with pytest.raises(ClassError, match="middle of a game"):
        actions.move(2, table=1)


def test_the_next_round_has_new_partners_and_two_clicks_make_one_round():
    school = playing(4)
    before, (old_room, seat) = {frozenset(table) for table in school.seated()}, school.room_of(1)
    for actions in (school.actions, TeacherActions(school.classroom())):
        actions.next_round(after=1)
    assert school.register.status.round == 2
    assert before.isdisjoint(frozenset(table) for table in school.seated())
    with pytest.raises(IllegalMove, match="stopped"):
        play_any(old_room, seat)


def test_a_pause_stops_children_and_bots():
    school = playing(1)
    room, seat = school.room_of(1)
    school.actions.pause()
    assert not room.advance()
    with pytest.raises(IllegalMove, match="stopped"):
        play_any(room, seat)
    school.actions.pause(False)
    assert room.advance()


def test_a_bot_stands_in_until_the_child_takes_the_seat_back():
    school = playing(2)
    room, seat = school.room_of(1)
    school.actions.hand_to_bot(1)
    with pytest.raises(IllegalMove, match="not your seat"):
        play_any(room, seat)
    assert school.room_of(2)[0].advance()
    school.admission().take_back_seat("token-1")
    play_any(*school.room_of(2))
    room.sync()
    play_any(room, seat)
    assert room.decision(seat) == 2


def test_a_removed_childs_hand_goes_to_a_bot_and_their_token_is_void():
    school = playing(2)
    school.actions.remove(1)
    assert school.admission().recognise("token-1") is None
    assert school.room_of(2)[0].advance()


def test_a_new_name_reaches_a_game_in_progress():
    school = playing(2)
    classroom, seat = school.classroom(), school.room_of(1)[1]
    room = classroom.room(classroom.register.matches[1], 2)
    school.actions.rename(1, "Amara")
    classroom.sync()
    assert room.sync()
    assert room.players[seat].name == "Amara"


def test_a_game_keeps_its_deck_when_the_file_and_the_choice_change(tmp_path):
    file = tmp_path / "pets.csv"
    rows = "".join(f"Pet {n},Kind {n % 5},{n}\n" for n in range(20))
    file.write_text(f"name,fields,citations\n{rows}")
    school = playing(2, deck=file)
    file.write_text("spoilt")
    school.actions.choose(deck="scientists")
    school.finish(1)
    assert "Pet 19" in school.room_of(1)[0].deck
    school.admission().play_again("token-1", after=1)
    assert "Marie Curie" in school.room_of(1)[0].deck


def test_a_deck_too_small_for_the_tables_seats_nobody():
    school = School(MemoryStore(), 4, table_size=4, deck=Deck("Few", load_deck().cards[:3]))
    with pytest.raises(SetupError):
        school.actions.seat_everyone()
    assert school.seated() == []


@pytest.mark.parametrize(("cards", "children"), [(16, [1, 2, 2]), (23, [1, 2, 2]), (24, [2, 3])])
def test_an_odd_class_is_seated_even_if_its_deck_is_too_small_for_three(cards, children):
    school = School(MemoryStore(), 5, deck=Deck("Ours", load_deck().cards[:cards]))
    school.actions.seat_everyone()
    assert sorted(sum(map(bool, table)) for table in school.seated()) == children


def test_house_rules_reach_the_game():
    view = playing(2, always_shift=False, quick=False).room_of(1)[0].game.view(None)
    assert (view["always_shift"], view["rounds_left"]) == (False, None)
    view = playing(2, game="university", melds_add_up=True).room_of(1)[0].game.view(None)
    assert view["melds_add_up"]


@pytest.mark.parametrize(
    "choices", [{"game": "snap"}, {"table_size": 0}, {"table_size": True}, {"little": 1}, {"x": 1}]
)
def test_a_bad_choice_is_refused(choices):
    with pytest.raises(SetupError, match="setting"):
        School(MemoryStore(), **choices)


@pytest.mark.parametrize("minutes", [-1, 241, float("nan")])
def test_a_bell_at_no_sensible_time_is_refused(minutes):
    with pytest.raises(ClassError, match="0 to 240"):
        School(MemoryStore()).actions.ring_bell(minutes)


def test_results_stay_with_those_who_played_and_open_safely_in_a_spreadsheet():
    school = playing(4)
    school.finish(1)
    first, second = school.seated()[0]
    game = school.room_of(first)[0].game
    school.actions.rename(first, "=1+1")
    school.actions.rename(second, "Zoë")
    school.actions.remove(second)
    classroom = school.classroom()
    file = as_csv([Result._fields, *results(classroom)])
    rows = list(csv.DictReader(file.decode("utf-8-sig").splitlines()))
    assert [row["player"] for row in rows[:2]] == ["'=1+1", "Zoë"]
    assert [int(row["score"]) for row in rows[:2]] == list(game.scores)
    assert [row["finished"] for row in rows] == ["True", "True", "False", "False"]
    assert replay(record_of(classroom.watched(classroom.register.matches[1]))).players[1] == "Zoë"


def test_a_teachers_actions_stop_working_when_their_secret_is_replaced():
    school = playing(2)
    actions = TeacherActions(school.classroom(), school.classroom().secret)
    actions.lock()
    school.actions.change_secrets()
    for action in (actions.pause, actions.delete_class, actions.change_secrets):
        with pytest.raises(ClassError, match="replaced"):
            action()
    assert len(school.register.members) == 2
