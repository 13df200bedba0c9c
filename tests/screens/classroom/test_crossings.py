"""A teacher's action does what it says, and a child's never undoes it."""

from contextlib import suppress

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from squabble_widgets.classroom.pacing import Pacing
from squabble_widgets.classroom.register import ClassError
from squabble_widgets.classroom.results import results
from squabble_widgets.stores.store import MemoryStore
from tests.classroom.school import play_any
from tests.screens.classroom.conftest import Pages
from tests.screens.classroom.own_lesson import write_lesson

LESSON, GAME_STEP = "06-how-likely-is-a-squabble", 2
CHILD, TABLE, STEP = st.integers(1, 4), st.integers(1, 3), st.integers(1, 3)
SEATING = st.one_of(
    st.tuples(st.sampled_from(["seat_everyone", "make_tables", "start"])),
    st.tuples(st.sampled_from(["add_bot", "start"]), TABLE),
    st.tuples(st.just("remove_bot"), TABLE, st.integers(-1, 3)),
    st.tuples(st.just("move"), CHILD, st.none() | TABLE, st.none() | st.integers(-1, 3)),
)
WAYS_ON = "^(Play again|Back to the lesson|I'm back!|Play)$"


class AClassAtWork(RuleBasedStateMachine):
    """`wanted` is what the teacher last set. Only the teacher's own rules here may change it."""

    @initialize(game=st.sampled_from(["squabble", "university"]), taught=st.booleans())
    def begin(self, game, taught):
        self.school = Pages(MemoryStore(), game=game)
        self.actions, self.pacing = self.school.actions, Pacing(self.school.actions)
        self.pages = {child: self.school.child() for child in (1, 2, 3)}
        self.actions.seat_everyone()
        self.wanted = {"paused": False, "bell": False, "featured": "", "lesson": ""}
        self.held_at, self.stood_in = None, set()
        self.the_teacher_sets_a_lesson(LESSON if taught else "")

    @rule(action=SEATING)
    def the_teacher_arranges_seats(self, action):
        with suppress(ClassError):
            getattr(self.actions, action[0])(*action[1:])
        self.stood_in -= {child.id for child in self.school.register.unseated}

    @rule(child=CHILD)
    def the_teacher_removes(self, child):
        self.actions.remove(child)
        self.stood_in.discard(child)

    @rule(child=CHILD)
    def the_teacher_hands_a_seat_to_a_robot(self, child):
        self.actions.hand_to_bot(child)
        self.stood_in |= {child} if self.school.register.place_of(child) else set()

    @rule()
    def the_teacher_starts_the_next_round(self):
        self.actions.next_round()
        self.wanted["featured"] = ""

    @rule(on=st.booleans())
    def the_teacher_pauses(self, on):
        self.actions.pause(on)
        self.wanted["paused"] = on

    @rule(minutes=st.sampled_from([0, 20]))
    def the_teacher_rings(self, minutes):
        self.actions.ring_bell(minutes)
        self.wanted["bell"] = bool(minutes)

    @rule()
    def the_teacher_features_a_card(self):
        self.actions.feature("Marie Curie")
        self.wanted["featured"] = "Marie Curie"

    @rule(lesson=st.sampled_from(["", LESSON]))
    def the_teacher_sets_a_lesson(self, lesson):
        self.actions.choose(lesson=lesson)
        if lesson and not self.wanted["lesson"]:
            self.wanted["featured"] = ""
        self.wanted["lesson"] = lesson

    @rule(step=STEP, how=st.sampled_from(["hold", "bring", "pairs", "end pairs"]))
    def the_teacher_paces(self, step, how):
        if not self.wanted["lesson"]:
            return
        if how == "hold":
            self.pacing.hold(step)
            self.held_at = step
        elif how == "bring":
            self.pacing.bring_everyone(step)
            self.held_at = self.held_at and step
        elif how == "pairs":
            self.pacing.play_in_pairs(GAME_STEP, "squabble", None)
            self.held_at = self.held_at and max(self.held_at, GAME_STEP)
            self.wanted["featured"] = ""
        else:
            self.pacing.end_pairs()

    @rule(seated=st.booleans())
    def a_latecomer_arrives(self, seated):
        if len(self.pages) < 4:
            self.pages[4] = self.school.child()
        if seated:
            self.actions.seat_everyone()

    @rule(table=TABLE)
    def a_table_plays_to_the_end(self, table):
        register = self.school.register
        match = register.matches.get(table in register.tables and register.tables[table].match)
        if (
            match
            and not register.status.paused
            and (match.rung or match.choices.game == "squabble")
        ):
            self.play_out(match)

    @rule(bell=st.booleans())
    def a_quick_child_plays_again_while_the_others_read(self, bell):
        self.the_teacher_sets_a_lesson("")
        self.actions.choose(game="squabble")
        self.the_teacher_starts_the_next_round()
        self.actions.choose(game="university")
        if place := self.school.register.place_of(1):
            self.a_table_plays_to_the_end(place[0].number)
        for page in self.pages.values():
            page.poll()
        self.a_child_goes_on(1, refresh=False)
        if bell:
            self.the_teacher_rings(0)

    @rule(child=CHILD, refresh=st.booleans())
    def a_child_goes_on(self, child, refresh):
        page = self.pages.get(child, self.pages[1])
        page = page.refresh() if refresh else page.poll()
        self.read_to_the_end(page)
        for button in (page.buttons(WAYS_ON) or page.buttons("^Step forward$"))[:1]:
            if button.name == "I'm back!":
                self.stood_in.discard(child if child in self.pages else 1)
            page.tap(button)

    @invariant()
    def what_the_teacher_set_stays_set(self):
        register = self.school.register
        status = register.status
        assert self.wanted == {
            "paused": status.paused,
            "bell": status.bell_at is not None,
            "featured": status.featured,
            "lesson": register.choices.lesson,
        }
        sitters = [sitter for table in register.tables.values() for sitter in table.sitters]
        assert {sitter.child for sitter in sitters if sitter.child and sitter.bot} == self.stood_in
        for page in self.pages.values():
            for progress in page.poll().page.all("sq-lesson-progress"):
                assert int(progress.text.split()[1]) <= (self.held_at or 99)

    @invariant()
    def each_child_has_one_place_and_each_hand_a_player(self):
        classroom = self.school.classroom()
        register = classroom.register
        placed = [child for table in self.school.seated() for child in table if child]
        placed += [child.id for child in register.unseated]
        assert sorted(placed) == [child.id for child in register.members]
        for match in register.latest_matches():
            if not classroom.is_over(match):
                assert match.sitters == register.tables[match.table].sitters

    @invariant()
    def every_seated_child_has_a_way_to_act(self):
        classroom = self.school.classroom()
        register = classroom.register
        for match in register.latest_matches():
            if register.status.paused or register.choices.lesson or classroom.is_over(match):
                continue
            for child in filter(None, (sitter.child for sitter in match.sitters)):
                page = self.read_to_the_end(self.pages[child].poll())
                table = page.screen.page.table
                assert (table and table.room.match.id == match.id) or page.buttons(WAYS_ON)

    def teardown(self):
        """Every game can end, and one that nobody played is nobody's win."""
        if not hasattr(self, "school"):
            return
        self.actions.pause(False)
        self.actions.ring_bell()
        for match in self.school.register.latest_matches():
            self.play_out(match)
        classroom = self.school.classroom()
        for row in results(classroom):
            game = classroom.watched(classroom.register.matches[row.match]).game
            assert any(game.moves_made()) or not row.won

    def play_out(self, match):
        classroom = self.school.classroom()
        rooms = [classroom.room(match, sitter.child) for sitter in match.sitters]
        for _move in range(2000):
            rooms[0].sync()
            if rooms[0].game.over:
                return
            if not rooms[0].advance():
                seat = rooms[0].game.to_move[0]
                rooms[seat].sync()
                play_any(rooms[seat], seat)
        raise AssertionError("The game never ends")

    @staticmethod
    def read_to_the_end(page):
        if (table := page.screen.page.table) and table.room.game.over:
            table.catch_up()
            page.send(type="resume")
        return page


AClassAtWork.TestCase.settings = settings(
    max_examples=25, stateful_step_count=25, derandomize=True, deadline=None
)
TestAClassAtWork = AClassAtWork.TestCase


def test_a_slow_reader_is_told_of_the_next_game_and_can_join_it_after_the_bell(school):
    quick, slow = school.pair_at_play()
    school.play_out(quick, slow)
    school.actions.choose(game="university")
    quick.tap("Play again")
    school.actions.ring_bell()
    assert "your table is waiting for you" in slow.poll().text
    assert slow.tap("Play again").screen.page.table.room.game.kind == "university"


def test_play_again_leaves_the_teachers_card_up_with_the_pause_and_the_code(school):
    quick, slow = school.pair_at_play()
    school.play_out(quick, slow)
    card = school.room_of(1)[0].game.record()["moves"][0][1]
    school.actions.feature(card)
    quick.tap("Play again")
    school.actions.pause()
    text = school.projector().text
    assert all(words in text for words in (card, "Eyes on your teacher", school.classroom().code))


def test_a_latecomer_is_seated_between_games_and_during_a_lesson(school):
    school.pair_at_play()
    school.finish(1)
    school.arrive()
    teacher = school.teacher()
    assert teacher.buttons("Seat 1 latecomer")
    school.actions.choose(lesson=LESSON)
    teacher.poll().tap("Seat 1 latecomer")
    assert (school.register.choices.lesson, school.seated()[1]) == (LESSON, [3, None])


def test_a_latecomer_to_a_lessons_pairs_plays_the_child_who_had_only_a_robot(school):
    first, teacher = school.child(), school.teacher()
    school.actions.choose(lesson=LESSON)
    Pacing(school.actions).play_in_pairs(GAME_STEP, "squabble", None)
    first.poll().tap("^Play ")
    late = school.child()
    teacher.poll().tap("Seat 1 latecomer")
    school.play_out(first, late)
    assert [row.player for row in results(school.classroom())] == [school.name(1), school.name(2)]


def test_robots_finish_the_game_of_a_tables_last_child_and_the_table_goes(school):
    school.pair_at_play()
    school.actions.remove(1, 2)
    teacher = school.teacher()
    for _look in range(40):
        teacher.poll()
    assert [row.finished for row in results(school.classroom())] == [True, True]
    assert not school.register.tables


def test_a_score_stays_on_tables_when_the_seat_before_it_goes(school):
    school.pair_at_play()
    school.finish(1)
    (first, second), scores = school.seated()[0], school.room_of(1)[0].game.scores
    school.actions.remove(first)
    [chair] = school.teacher().page.all("sq-pupil")
    assert chair.text.startswith(school.name(second))
    assert chair.text.endswith(f" {scores[1]}")


def test_a_face_down_card_counts_alike_everywhere_and_an_unplayed_game_is_nobodys_win(school):
    school.pair_at_play()
    play_any(*school.room_of(1))
    assert [row.score for row in results(school.classroom())] == [8, 8]
    school.actions.ring_bell()
    rows = [(row.won, row.finished, row.ending) for row in results(school.classroom())]
    assert rows == [(False, True, "bell")] * 2
    teacher = school.teacher()
    assert not teacher.page.all("sq-victor")
    assert "Not played" in teacher.tap("Results").text
    assert "Everyone we met" not in school.projector().text


def test_the_teachers_little_ones_brings_the_voice_and_takes_it_away(school):
    child = school.child()
    for little in (True, False):
        school.actions.choose(little=little)
        assert child.poll().visit.settings.read_aloud is little


def test_an_old_link_says_that_it_was_replaced(school):
    old = school.classroom().secret
    school.actions.change_secrets()
    assert "has been replaced" in school.visit({"page": "teacher", "secret": old}).text


def test_the_teacher_sets_the_time_to_block_for_games_in_play(school):
    child, _other = school.pair_at_play(game="university")
    school.teacher().tap("Set-up").tap("5 seconds")
    assert child.poll().screen.page.table.block_seconds == 5


def test_the_teachers_time_to_block_holds_in_a_lessons_own_game_too(school, tmp_path):
    game = 'import squabble_widgets as sw\nsw.play("university")'
    school.lessons = write_lesson(tmp_path, "campus", ["# Campus", game])
    school.actions.choose(lesson="campus", block_seconds=5)
    child = school.child().tap("^Build").tap("Deal the cards")
    for page in (child, child.refresh()):
        assert page.screen.page._shown.screens[0].visit.table.block_seconds == 5


def test_a_join_or_a_game_at_another_table_redraws_no_other_childs_page(school):
    child, _other = school.pair_at_play()
    school.arrive()
    school.actions.seat_everyone()
    play_any(*school.room_of(3))
    assert not child.screen.poll()
