"""A child's page in a class."""

from contextlib import closing

from squabble_widgets.stores.sqlite import SqliteStore
from squabble_widgets.stores.store import StoreError
from tests.classroom.school import wait
from tests.screens.classroom.conftest import Pages
from tests.screens.visitor import Visitor


def hand(child):
    return [card.name for card in child.buttons("^Play ")]


def test_a_child_types_the_code_and_is_told_their_name(school):
    child = school.visit().submit(code="1")
    assert "That isn't the code" in child.text
    child.submit(code=school.classroom().code).tap("Two of us")
    assert f"You are {school.name(1)}!" in child.text
    assert school.name(1).startswith("Team ")


def test_each_step_of_joining_waits_out_a_second_tap(school):
    [entrance] = school.visit().submit(code=school.classroom().code).page.all("sq-entrance")
    assert "data-scene" in entrance.attributes


def test_the_qr_codes_link_skips_the_code_and_a_refresh_adds_nobody(school):
    link = {"page": "join", "code": school.classroom().log.credentials.invitation}
    child = school.visit(link).tap("Just me").refresh()
    assert "You are" in child.text
    assert len(school.register.members) == 1


def test_a_name_box_appears_only_with_the_teachers_leave(school):
    child = school.visit().submit(code=school.classroom().code)
    assert "Your first name" not in child.text
    school.actions.choose(typed_names=True)
    child.poll().fill("Your first name", "<b>Ida</b>").tap("Just me")
    assert "You are <b>Ida</b>!" in child.text


def test_a_full_class_says_so_kindly(school):
    school.actions.choose(capacity=1)
    slow = school.visit().submit(code=school.classroom().code)
    school.child()
    assert "Sorry, the class is full" in slow.tap("Just me").text


def test_refreshing_does_not_buy_more_guesses(school):
    child = school.visit()
    for _guess in range(5):
        child.submit(code="1").refresh()
    assert "a lot of tries" in child.submit(code=school.classroom().code).text


def test_two_tabs_are_two_players_and_a_closed_one_gets_its_seat_back(school):
    first = school.child()
    second = school.visit(device=first.device).tap("Somebody new")
    second.submit(code=school.classroom().code).tap("Just me")
    school.actions.seat_everyone()
    assert set(hand(first.poll())).isdisjoint(hand(second.poll()))
    reopened = school.visit(device=first.device).tap(school.name(1))
    assert hand(reopened) == hand(first.refresh()) != []


def test_a_return_code_brings_the_hand_to_a_new_device_and_takes_it_from_the_old(school):
    old, _other = school.pair_at_play()
    cards = hand(old)
    new = school.visit().submit(code=school.actions.return_code(1))
    assert hand(new) == cards
    assert "not your seat" in old.tap("^Play ").text
    assert "no longer in the class" in old.text
    assert hand(old) == []


def test_play_again_needs_no_teacher_and_lets_the_slower_reader_finish(school):
    quick, slow = school.pair_at_play()
    school.play_out(quick, slow)
    assert "Round 1 of 12" in quick.tap("Play again").text
    assert slow.poll().page.all("sq-ending")
    assert "Round 1 of 12" in slow.tap("Play again").text
    assert len(school.register.matches) == 2


def test_after_the_bell_a_child_waits_for_the_next_round_and_saw_no_countdown(school):
    child, _other = school.pair_at_play()
    before = child.text
    school.actions.ring_bell(minutes=5)
    assert child.poll().text == before
    school.actions.ring_bell()
    assert child.poll().page.all("sq-ending")
    assert not child.buttons("Play again")
    school.actions.next_round()
    assert hand(child.poll())


def test_a_pause_hides_the_table_and_gives_it_back(school):
    child, _other = school.pair_at_play()
    cards = hand(child)
    school.actions.pause()
    assert "Eyes on your teacher" in child.poll().text
    assert hand(child) == []
    school.actions.pause(False)
    assert hand(child.poll()) == cards


def test_an_absent_childs_bot_plays_and_the_child_takes_over_again(school):
    here, absent = school.pair_at_play()
    here.tap("^Play ")
    school.actions.hand_to_bot(2)
    assert here.poll().buttons("Next")
    absent.refresh().tap("I'm back!")
    assert hand(absent), "They meet the game as it stands, not the results that they missed."
    assert not any(sitter.bot for sitter in school.register.tables[1].sitters)


def test_university_asks_public_or_private_and_is_played_across_devices(school):
    school.actions.choose(game="university")
    children = [school.child().tap("^Private"), school.child().tap("^Private")]
    school.actions.seat_everyone()
    room, seat = school.room_of(1)
    assert room.options == {"rounds": 9, "melds_add_up": False, "private": [True, True]}
    first, second = children if seat == 0 else reversed(children)
    waiting = second.poll().text
    first.poll().tap("^Draw")
    assert room.sync()
    assert second.poll().text != waiting


def test_the_teachers_settings_arrive_and_a_child_may_still_mute(school):
    child = school.child()
    assert not child.visit.settings.sound
    school.actions.choose(sound=True, little=True, level="older")
    settings = child.poll().visit.settings
    assert (settings.sound, settings.little, settings.level) == (True, True, "older")
    child.tap("Turn sounds off")
    school.actions.lock()
    assert not child.poll().refresh().visit.settings.sound


def test_deleting_the_class_sends_children_back_to_the_code_with_nothing_kept(school):
    child, _other = school.pair_at_play()
    school.actions.delete_class()
    assert "Type the class code" in child.poll().text
    assert not [name for name in child.refresh().device if name.startswith("seat")]


def test_an_open_page_counts_as_here_and_a_closed_one_as_away(school, monkeypatch):
    child, _closed = school.pair_at_play()
    wait(monkeypatch, 60)
    child.poll()
    assert school.classroom().attendance.here() == {1}


def test_a_full_disk_is_explained_and_the_card_stays_in_the_hand(school, monkeypatch):
    def no_room(*_entry):
        raise StoreError("The disk is full.")

    child, _other = school.pair_at_play()
    cards = hand(child)
    with monkeypatch.context() as disk:
        disk.setattr(school.store, "append", no_room)
        assert "The disk is full." in child.tap("^Play ").text
        assert hand(child.refresh().poll()) == cards
    assert "Waiting for" in child.tap("^Play ").text


def test_a_damaged_file_is_explained_and_its_copy_brings_the_hand_back(tmp_path):
    path = tmp_path / "games.sqlite"
    with closing(SqliteStore(path)) as store:
        child, _other = Pages(store).pair_at_play()
    cards, copy = hand(child), path.read_bytes()

    with closing(SqliteStore(path)) as child.store:
        path.write_bytes(damaged := copy[:4096].ljust(len(copy), b"\xff"))
        child.store._db.execute("PRAGMA shrink_memory")  # Or it would read its cached pages.
        assert "games.sqlite, is damaged" in child.refresh().text
    assert path.read_bytes() == damaged

    path.write_bytes(copy)
    with closing(SqliteStore(path)) as child.store:
        assert hand(child.refresh()) == cards


def test_a_server_without_a_class_says_how_to_start_one():
    assert "--classroom" in Visitor(link={"page": "join"}).text
