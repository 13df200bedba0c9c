"""The teacher's page and the projector."""

import csv

import pytest

from squabble_widgets.classroom.choices import Choices
from squabble_widgets.screens.lessons.course import course
from tests.classroom.school import play_any, wait


def tap_child(teacher, school, child):
    return teacher.poll().tap(f"^{school.name(child)}\\b")


def test_thirty_children_are_at_tables_after_one_tap(school):
    teacher = school.teacher()
    assert not teacher.buttons("Seat everyone")
    for _child in range(30):
        school.arrive()
    teacher.poll().tap("Seat everyone")
    assert len(teacher.page.all("sq-class-table")) == len(school.register.matches) == 15
    school.arrive()
    assert len(teacher.poll().tap("Seat 1 latecomer").page.all("sq-class-table")) == 16


def test_on_another_day_only_those_who_have_come_back_are_counted(school, monkeypatch):
    back, _absent = school.child(), school.child()
    wait(monkeypatch, 24 * 60 * 60)
    teacher, projector = school.teacher(), school.projector()
    assert "Not here now" in teacher.text
    assert "Nobody has joined" in projector.text
    back.poll()
    assert "1 waiting for a table" in teacher.poll().text
    assert f"1 player is here {school.name(1)}" in projector.poll().text
    assert school.name(2) not in projector.text


def test_the_teacher_sees_who_a_table_waits_for_and_who_is_away(school, monkeypatch):
    present, _absent = school.pair_at_play()
    teacher = school.teacher()
    wait(monkeypatch, 60)
    present.poll().tap("^Play ")
    [awaited] = teacher.poll().page.all("sq-awaited")
    assert awaited.text.startswith(f"{school.name(2)}   away to move")


@pytest.mark.parametrize("page", ["teacher", "projector"])
def test_neither_page_opens_with_the_code_or_the_other_pages_secret(school, page):
    classroom = school.classroom()
    other = classroom.projector_secret if page == "teacher" else classroom.secret
    for secret in ("", classroom.code, other):
        visitor = school.visit({"page": page, "secret": secret})
        assert "doesn't open the class" in visitor.text
        assert classroom.code not in visitor.text


def test_a_child_who_sends_the_teachers_own_taps_changes_nothing(school):
    child, other = school.pair_at_play()
    before, room = school.register, school.room_of(2)[0]
    for control in school.teacher().buttons("Pause|Lock|Next round") + other.buttons("^Play "):
        child.tap(control)
    assert school.register == before
    assert not room.sync()


def test_choices_reach_the_next_game(school):
    school.arrive()
    teacher = school.teacher().tap("Set-up").tap("^Dinosaurs").tap("^By the book").tap("3")
    teacher.tap("^Fill empty seats").tap("Hard").tap("Seat everyone")
    room = school.room_of(1)[0]
    assert [player.bot for player in room.players] == [None, "professor", "professor"]
    assert room.deck.name.startswith("Dinosaurs")
    assert room.game.view(None)["rounds_left"] is None


def test_a_lesson_is_shown_to_everyone_and_the_game_waits_behind_it(school):
    child, _other = school.pair_at_play()
    title = next(iter(course().values())).title
    teacher = school.teacher().tap("Lessons").tap(f"^{title}").tap("Show it to the class")
    assert title in teacher.text
    assert "Step 2 of" in child.poll().tap("Step forward").refresh().text
    teacher.tap("Put it away")
    assert "Round 1 of 12" in child.poll().text


def test_the_teachers_own_deck_goes_from_the_editor_to_the_class_once(school):
    school.arrive()
    rows = "".join(f"Pet {n},Kind {n % 5},{n}\n" for n in range(20))
    teacher = school.teacher().tap("Set-up").tap("Make cards")
    teacher.upload("Open", "pets.csv", f"name,fields,citations\n{rows}".encode())
    teacher.tap("Use these cards").tap("Give it to the class").poll().tap("Seat everyone")
    assert "Pet 19" in school.room_of(1)[0].deck
    school.actions.choose(deck="scientists")
    teacher.refresh().poll()
    assert school.register.choices.deck == "scientists"


def test_a_teacher_who_wanders_home_finds_the_panel_again(school):
    assert school.teacher().tap("Home").tap("Back to my class").buttons("Pause")


@pytest.mark.parametrize("game", ["squabble", "university"])
def test_a_finished_game_can_be_stepped_through_and_its_scientists_met(school, game):
    school.pair_at_play(game=game)
    for child in (1, 2):
        school.actions.hand_to_bot(child)
    room = school.room_of(1)[0]
    while room.advance():
        pass
    assert "Everyone we met" in school.projector().text
    teacher = school.teacher().tap("Results").tap("^Step through")
    start = teacher.text
    assert school.name(1) in start
    assert teacher.tap("Step forward").text != start
    assert teacher.tap("Back to the results").buttons("^Download")


def test_tables_are_arranged_by_tapping_a_child_and_then_a_seat(school):
    for _child in range(3):
        school.arrive()
    teacher = school.teacher().tap("Arrange by hand")
    tap_child(teacher, school, 1).tap("New table")
    tap_child(teacher, school, 2).tap("Sit here")
    tap_child(tap_child(teacher, school, 3), school, 1)
    teacher.tap("Add a robot").tap("Add a robot").tap("Remove$").tap("Start the games")
    assert school.seated() == [[3, 2, None]]
    assert len(school.register.matches) == 1


def test_a_child_is_renamed_stood_in_for_given_a_code_and_removed(school):
    school.pair_at_play()
    teacher = school.teacher()
    tap_child(teacher, school, 1).submit(name="Ida")
    tap_child(teacher, school, 1).tap("Let a robot play for them")
    assert "Ida   robot is playing" in teacher.text
    tap_child(teacher, school, 1).tap("Carry on with another device")
    school.visit().submit(code=teacher.page.all("sq-code")[-1].text)
    assert "Ida is back." in teacher.poll().text
    tap_child(teacher.tap("Close"), school, 1).tap("Remove from the class").tap("Remove")
    assert [child.id for child in school.register.members] == [2]


def test_a_table_left_to_robots_plays_on(school):
    school.pair_at_play()
    for child in (1, 2):
        school.actions.hand_to_bot(child)
    teacher = school.teacher()
    for _look in range(400):
        teacher.poll()
    assert "Finished" in teacher.text


def test_pause_lock_and_the_timed_bell(school, monkeypatch):
    school.pair_at_play()
    teacher = school.teacher().tap("Pause").tap("Lock").tap("Bell").tap("5 minutes")
    assert (school.register.status.paused, school.register.status.locked) == (True, True)
    wait(monkeypatch, 61)
    assert teacher.poll().buttons("Bell in 4 min")
    wait(monkeypatch, 240)
    assert "Finished" in teacher.poll().text


def test_the_next_round_asks_first_while_a_table_is_playing(school):
    school.pair_at_play()
    teacher = school.teacher().tap("Next round")
    assert "1 table is still playing" in teacher.text
    teacher.tap("Cancel").tap("Next round").tap("Start them")
    assert school.register.status.round == 2


def test_results_download_and_the_class_is_deleted_only_after_asking(school):
    school.pair_at_play()
    school.finish(1)
    teacher = school.teacher().tap("Results").tap("^Download results")
    [file] = teacher.downloads.values()
    rows = list(csv.DictReader(file.decode("utf-8-sig").splitlines()))
    assert {row["player"] for row in rows} == {school.name(1), school.name(2)}
    teacher.tap("^Delete and begin")
    assert school.register.members
    assert "No games yet" in teacher.tap("Delete it all").text
    assert not school.register.children


def test_a_changed_link_shuts_out_whoever_had_the_old_one(school):
    teacher, snoop, projector = school.teacher(), school.teacher(), school.projector()
    teacher.tap("Results").tap("Change my link").tap("Change it")
    assert school.classroom().teacher_link in teacher.text
    assert "has been replaced" in snoop.tap("Pause").text
    assert school.classroom().secret not in "".join(snoop.heard)
    assert "has been replaced" in projector.poll().text
    assert not school.register.status.paused
    assert teacher.refresh().buttons("Pause")


def test_the_projector_shows_the_way_in_then_tables_then_the_scientists(school):
    projector = school.projector()
    assert f"127.0.0.1:8866 Class code {school.classroom().code}" in projector.text
    assert projector.page.all("sq-qr")
    school.pair_at_play()
    assert f"{school.name(1)} 8" in projector.poll().text
    school.finish(1)
    played = {card for _seat, card in school.room_of(1)[0].game.record()["moves"]}
    assert f"Everyone we met: {len(played)}" in projector.poll().text
    first, second = sorted(played)[:2]
    school.teacher().tap("Results").fill("Show this one now", first)
    assert f"Meet {first}" in projector.poll().text
    assert f"Meet {second}" in projector.tap(f"^{second}").text


def test_no_hidden_card_reaches_the_teacher_or_the_projector(school):
    school.pair_at_play()
    room, seat = school.room_of(1)
    hidden = [*room.game.legal_moves(0), *room.game.legal_moves(1)]
    play_any(room, seat)
    school.actions.feature(hidden[0])
    teacher = school.teacher().tap("Results")
    heard = "".join(school.projector().poll().heard + teacher.heard)
    assert [card for card in hidden if card in heard] == []
    assert not teacher.buttons("^Step through")


def test_the_projector_names_the_lesson_that_has_stopped_its_tables(school):
    school.pair_at_play()
    lesson = next(iter(course().values()))
    school.actions.choose(lesson=lesson.id)
    assert lesson.title in school.projector().text


def test_a_latecomer_who_left_long_ago_is_no_longer_offered_a_seat(school, monkeypatch):
    school.arrive()
    wait(monkeypatch, 120)
    teacher = school.teacher()
    assert teacher.buttons("Seat everyone")
    wait(monkeypatch, 3600)
    assert not teacher.poll().buttons("Seat everyone")


def test_in_university_a_hand_and_a_draw_reach_only_their_own_child(school, monkeypatch):
    held, drawn = ["Grants", "Update Curriculum"], "Tuition Hike"
    layout = {"hands": [[card] for card in held], "deck_top": [drawn]}
    monkeypatch.setattr(Choices, "options", lambda *_arguments: layout)
    children = school.pair_at_play(game="university")
    room, seat = school.room_of(1)
    first, second = children if seat == 0 else reversed(children)
    teacher, projector = school.teacher(), school.projector()
    first.tap("^Draw")
    teacher.poll().tap("Results")

    seeds = [room.game.record()["seed"], school.store.read(room.key)[0]["bot_seed"]]
    tokens = [child.tab["seat-1:default"].strip('"') for child in (first, second)]
    secrets = [*held, drawn, *seeds, *tokens, *(child.key for child in school.register.members)]
    own = {first: [held[0], drawn, tokens[0]], second: [held[1], tokens[1]]}
    for page in (first, second, teacher, projector):
        heard = "".join(page.poll().heard)
        assert [secret for secret in secrets if secret in heard] == own.get(page, [])


def test_the_projector_does_not_show_up_a_child_who_is_slow_or_away(school, monkeypatch):
    school.pair_at_play()
    wait(monkeypatch, 60)
    on_the_wall, for_the_teacher = school.projector().text, school.teacher().text
    for remark in ("away", "to move"):
        assert remark in for_the_teacher
        assert remark not in on_the_wall
