"""A class on every store: restarts, rival kernels, the bell, and deleting it."""

from contextlib import closing

import pytest

from squabble_widgets.classroom.classroom import Classroom
from squabble_widgets.classroom.register import ClassError
from squabble_widgets.classroom.results import results
from squabble_widgets.classroom.teacher_actions import TeacherActions
from squabble_widgets.core.errors import IllegalMove
from squabble_widgets.rooms.room import StaleMove
from squabble_widgets.stores import sqlite
from squabble_widgets.stores.announcing import AnnouncingStore
from squabble_widgets.stores.opening import open_store
from squabble_widgets.stores.store import LogDeleted, MemoryStore
from tests.classroom.school import School, play_any, wait
from tests.stores import work
from tests.stores.rivals import race


def test_a_restart_keeps_the_code_the_secrets_the_seats_and_the_hands(store):
    school = School(store, 4)
    school.actions.seat_everyone()
    before, (room, seat) = school.actions.classroom, school.room_of(1)
    play_any(room, seat)
    after = Classroom.resume_or_create(store, "http://127.0.0.1:9999/")
    assert (after.code, after.secret) == (before.code, before.secret)
    assert after.projector_link == before.projector_link.replace("8866", "9999")
    assert after.register == before.register
    assert school.room_of(1)[0].game.view(seat) == room.game.view(seat)


def test_teachers_who_share_a_store_have_a_class_each(store):
    school = School(store, 2)
    other = Classroom.resume_or_create(store, id="year-4")
    TeacherActions(other).delete_class()
    assert other.secret != school.classroom().secret
    assert len(school.register.members) == 2


def test_kernels_that_found_join_and_seat_at_once_agree(address):
    outcomes = race(work.found_and_join, *[(address, f"token-{n}") for n in range(6)])
    assert len({(code, secret) for code, secret, _name in outcomes}) == 1
    assert len({name for *_keys, name in outcomes}) == 6
    with closing(open_store(address)) as store:
        seated = [child for table in School(store).seated() for child in table if child]
    assert sorted(seated) == [1, 2, 3, 4, 5, 6]


def test_rival_kernels_make_each_childs_and_each_bots_move_exactly_once(address):
    with closing(open_store(address)) as store:
        school = School(store, 2, table_size=3, fill_with_bots=True)
        school.actions.seat_everyone()
        outcomes = race(work.play_to_the_end, *[(address, child) for child in (1, 2, None)])
        record = school.room_of(1)[0].game.record()
    assert [seen for seen, _bot_moves in outcomes] == [record] * 3
    by_bot = [move for seat, move in record["moves"] if seat == 2]
    assert sum(bot_moves for _seen, bot_moves in outcomes) == len(by_bot) > 0


def test_simultaneous_moves_both_land_a_repeat_counts_once_and_a_stale_one_is_refused(store):
    school = School(store, 2)
    school.actions.seat_everyone()
    (first, a), (second, b) = school.room_of(1), school.room_of(2)
    card, other = first.game.legal_moves(a)[:2]
    first.play(a, 0, card)
    play_any(second, b)
    first.play(a, 0, card)
    with pytest.raises(StaleMove):
        first.play(a, 0, other)
    assert [seat for seat, _card in first.game.record()["moves"]] == [a, b]


def test_the_timed_bell_is_rung_once_by_whichever_kernel_is_alive(store, monkeypatch):
    school = School(store, 4)
    school.actions.seat_everyone()
    school.actions.ring_bell(minutes=5)
    one, another = school.classroom(), school.classroom()
    wait(monkeypatch, 299)
    assert not one.sync()
    wait(monkeypatch, 2)
    assert one.sync()
    assert another.sync()
    assert {result.ending for result in results(another)} == {"bell"}
    events = store.read(one.log.key("register"))
    assert [event["action"] for event in events].count("timed bell") == 1


def test_a_deleted_class_stays_deleted_and_the_teachers_link_opens_the_next(store):
    school = School(store, 2)
    school.actions.seat_everyone()
    stale, (room, seat) = school.classroom(), school.room_of(1)
    secret, invitation, old_log = stale.secret, stale.join_link, stale.log.key("register")
    school.actions.delete_class()
    with pytest.raises(LogDeleted):
        play_any(room, seat)
    with pytest.raises(ClassError, match="new class"):
        TeacherActions(stale).pause()
    assert store.read(old_log) == store.read(room.key) == []
    assert school.admission().recognise("token-1") is None
    assert (stale.secret, stale.register.children) == (secret, {})
    assert stale.join_link != invitation


def test_a_deletion_that_was_cut_short_is_finished_at_the_next_start(monkeypatch):
    school = School(MemoryStore(), 1)
    old_log = school.classroom().log.key("register")
    with monkeypatch.context() as dying:
        dying.setattr(MemoryStore, "delete", lambda store, prefix: None)
        school.actions.delete_class()
    assert school.store.read(old_log)
    Classroom.resume_or_create(school.store)
    assert not school.store.read(old_log)


def test_a_fresh_start_changes_the_secrets_too():
    school = School(MemoryStore(), 1)
    old = school.classroom()
    new = Classroom.resume_or_create(school.store, fresh=True)
    assert not new.register.children
    assert {new.secret, new.projector_secret}.isdisjoint({old.secret, old.projector_secret})


def test_a_missing_misnamed_or_newer_class_is_refused():
    store = MemoryStore()
    store.append("class/future", 0, {"format": 2})
    for name, words in [("absent", "--classroom"), ("a/b", "letters"), ("future", "newer")]:
        with pytest.raises(ClassError, match=words):
            Classroom(store, name)


def test_a_child_can_move_for_no_other_seat_and_cannot_act_as_teacher():
    school = School(MemoryStore(), 2)
    school.actions.seat_everyone()
    room, seat = school.room_of(1)
    watched = school.classroom().watched(room.match)
    for attempt in (
        lambda: play_any(room, 1 - seat),
        lambda: play_any(watched, seat),
        lambda: room.reseat(seat, room.players[1 - seat]),
        room.ring_bell,
    ):
        with pytest.raises(IllegalMove):
            attempt()
    assert len(school.store.read(room.key)) == 1


def test_a_new_page_has_the_new_code_before_its_server_has_heard_of_it(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite, "LISTEN_SECONDS", 3600)
    with (
        closing(open_store(tmp_path)) as notebook,
        closing(AnnouncingStore(lambda: open_store(tmp_path))) as server,
    ):
        teachers = Classroom.resume_or_create(notebook)
        open_page = Classroom(server)
        TeacherActions(teachers).delete_class()
        assert Classroom(server).join_link == teachers.join_link != open_page.join_link
