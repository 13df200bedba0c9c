"""A child's page in a class: the way in, the wait, the table, and whatever the teacher shows."""

from functools import partial
from typing import TYPE_CHECKING

from squabble_widgets.classroom.classroom import Classroom
from squabble_widgets.classroom.match_room import MatchRoom, room_key
from squabble_widgets.classroom.register import LessonRun, Match, Member, seat_of
from squabble_widgets.core.game import Seat
from squabble_widgets.core.language import _
from squabble_widgets.games.registry import GAMES
from squabble_widgets.rooms.room import Player
from squabble_widgets.screens.classroom.arrival import admission_for, classroom_of
from squabble_widgets.screens.classroom.entrance import Entrance, mascot
from squabble_widgets.screens.classroom.return_to_class import is_needed
from squabble_widgets.screens.screen import Screen
from squabble_widgets.screens.table import Table, table_for
from squabble_widgets.screens.visit import Visit
from squabble_widgets.ui.controls import button, cue
from squabble_widgets.ui.icons import icon
from squabble_widgets.ui.inputs import choice
from squabble_widgets.ui.markup import Child, Element, act, h

if TYPE_CHECKING:
    from squabble_widgets.screens.classroom.pupil_lesson import PupilLesson

TEACHERS_SETTINGS = ("level", "little", "sound")
APPLIED = "class-settings-1"
LEFT = "left-game-1"
"""The game that the child has left for the lesson that it is a step of."""


class JoinPage(Screen):
    """Follows the register, and shows the entrance, the lobby, a table or the lesson."""

    def __init__(self, visit: Visit, code: str = "") -> None:
        super().__init__(visit)
        self.classroom = classroom_of(visit)
        self._admission = admission_for(visit, self.classroom)
        self._entrance = Entrance(visit, self.classroom, self._admission, code)
        self._child: Member | None = None
        self._room: MatchRoom | None = None
        self.table: Table | None = None
        self._away = self._in_lesson = False
        self._lesson: PupilLesson | None = None
        self._bells_heard = self.classroom.register.status.bells
        self._run_key = ""
        self._followed: object = None
        self._follow_class()

    def title(self) -> str:
        return self._child.name if self._child else _("Join your class")

    def tools(self) -> list[Element]:
        return self._shown.tools() if self._shown and not self._paused else []

    def may_leave(self) -> bool:
        if self._room and not self._room.game.over:
            return False
        return not (self._child and is_needed(self.classroom, self._child))

    def poll(self) -> bool:
        self.classroom.sync()
        changed = self._follow_class()
        if self._shown:
            changed |= self._shown.poll()
        if self._child:
            self.classroom.attendance.mark(self._child.id)
        return changed

    def update(self) -> None:
        self._follow_class()
        if self._shown:
            self._shown.update()
        if self._lesson:
            self._lesson.set_time_to_block(self.classroom.register.choices.block_seconds or None)

    def draw(self) -> Element:
        child = self._child
        if child is None:
            return self._entrance.draw()
        if self._paused:
            return _notice("paused", icon("pause"), _("Paused. Eyes on your teacher!"))
        if self._in_lesson and self._lesson:
            return h(".sq-seated", self._lesson.screen.draw(), key=self._run_key)
        if self._in_lesson:
            missing = _("This lesson can't be opened here. Tell your teacher.")
            return _notice("no lesson", icon("lesson"), missing)
        if self._away:
            back = button(_("I'm back!"), act(self.take_back_seat), icon="person", look="main")
            return _notice("stand-in", icon("robot"), _("A robot is keeping your seat warm."), back)
        if self.table and self._room:
            return h(".sq-seated", self.table.draw(), key=self._room.key)
        return self._lobby(child)

    def take_back_seat(self) -> None:
        self._admission.take_back_seat(self._entrance.token)

    def answer(self, answer: bool) -> None:
        self._admission.answer(self._entrance.token, answer)

    def play_again(self, after: int) -> None:
        self._admission.play_again(self._entrance.token, after)
        self._leave_table()

    def back_to_lesson(self, match: Match) -> None:
        self.visit.tab.put(LEFT, room_key(self.classroom.log, match))
        self._leave_table()

    @property
    def _paused(self) -> bool:
        return self.classroom.register.status.paused

    @property
    def _shown(self) -> Screen | None:
        if self._in_lesson:
            return self._lesson.screen if self._lesson else None
        return self.table

    def _outlook(self) -> object:
        """Gather all that this child can see of the class. Nothing else redraws their page."""
        register, child = self.classroom.register, self._entrance.child
        run, status = register.run, register.status
        place = register.place_of(child.id) if child else None
        return (
            (self.classroom.log.term, self._entrance.token, child),
            (register.choices, status.paused, status.bells),
            run and (run.id, run.held_at, run.calls, run.pairs),
            child and place and (place, register.match_of(child.id)),
        )

    def _follow_class(self) -> bool:
        """Bring the page into line with the register. False if nothing has changed."""
        outlook, register = self._outlook(), self.classroom.register
        if outlook == self._followed:
            return False
        was, self._child = self._child, self._entrance.child
        if self._child:
            self._entrance.keep_token()
            self.visit.player = Player(self._child.name, picture=self._child.picture)
            self._apply_settings()
            self._follow_lesson(self._child, register.run)
            self._find_table(self._child)
        elif was:
            self._entrance.begin_again()
            self.visit.player = None
            self._follow_lesson(was, None)
            self._leave_table()
        if self._paused and self._child:
            self.browser.close()
        self._followed = outlook
        return True

    def _apply_settings(self) -> None:
        """Apply each of the teacher's choices once, so a child can still turn the sound off."""
        choices, applied = self.classroom.register.choices, self.visit.tab.get(APPLIED, {})
        wanted = {name: getattr(choices, name) for name in TEACHERS_SETTINGS}
        for name, value in wanted.items():
            if applied.get(name) != value:
                self.browser.choose(name, value)
        if choices.little != applied.get("little", False):  # Little ones can't read.
            self.browser.choose("read_aloud", choices.little)
        self.visit.tab.put(APPLIED, wanted)

    def _follow_lesson(self, child: Member, run: LessonRun | None) -> None:
        register, log = self.classroom.register, self.classroom.log
        match = register.match_of(child.id)
        in_pairs = run and run.pairs and match and match.run == run.id
        at_table = match and in_pairs and self.visit.tab.get(LEFT) != room_key(log, match)
        in_lesson, key = bool(run and not at_table), log.key(f"{run.id}/{child.id}") if run else ""
        if (in_lesson, key) != (self._in_lesson, self._run_key):
            self.browser.close()
        if key != self._run_key:
            self._lesson = _open_lesson(self.visit, self.classroom, child, run) if run else None
        self._in_lesson, self._run_key = in_lesson, key
        heard, self._bells_heard = self._bells_heard, register.status.bells
        if run and self._lesson:
            self._lesson.follow(run)
            if heard < self._bells_heard:  # The register knows nothing of a lesson's own games.
                self._lesson.screen.ring_bell()

    def _find_table(self, child: Member) -> None:
        register = self.classroom.register
        match = register.match_of(child.id)
        seat = seat_of(child.id, match.sitters) if match else None
        was_away, self._away = self._away, register.sitter_of(child.id).stood_in_for
        if match is None or seat is None or self._away or self._in_lesson:
            self._leave_table()
            return
        if not (self.table and self._room and self._stays_at(self._room, match, seat)):
            self._leave_table()
            self._room = self.classroom.room(match, child.id)
            self.table = table_for(self.visit, self._room, [seat])
        self._room.sync()
        if was_away:
            self.table.catch_up()
        self.table.block_seconds = register.choices.block_seconds or None
        self._offer_way_on(self.table, self._room.match, match)

    def _offer_way_on(self, table: Table, shown: Match, latest: Match) -> None:
        """Set what the ending's button does. A game that has been dealt can always be joined."""
        table.again_label = table.again_note = ""
        if self.classroom.register.run:
            table.again = partial(self.back_to_lesson, latest)
            table.again_label = _("Back to the lesson")
        elif shown.id != latest.id:
            table.again = self._leave_table
            table.again_note = _("The next game has begun, and your table is waiting for you.")
        else:
            table.again = None if latest.rung else partial(self.play_again, latest.id)

    def _stays_at(self, room: MatchRoom, latest: Match, seat: Seat) -> bool:
        """Say whether to keep this room, even after a neighbour has tapped "Play again"."""
        shown = room.match.id
        same_seat = self.table is not None and self.table.seats == (seat,)
        return latest.follows == shown or (latest.id == shown and same_seat)

    def _leave_table(self) -> None:
        if self.table:
            self.browser.close()
        self._room = self.table = self._followed = None

    def _lobby(self, child: Member) -> Element:
        """Draw what a child sees while there is nothing to play."""
        register = self.classroom.register
        place, last = register.place_of(child.id), register.match_of(child.id)
        question = GAMES[register.choices.game].seat_question()
        return _notice(
            "lobby",
            mascot(child),
            _("You are {name}!", name=child.name),
            place and h("p", _("You are at table {number}.", number=place[0].number)),
            question and choice(question.text, question.options, child.answer, self.answer),
            button(_("Play"), act(self.play_again, last.id), icon="play", look="main")
            if last and not last.rung
            else h("p.sq-patience", icon("clock"), _("Wait for your teacher.")),
        )


def _notice(name: str, symbol: Element, headline: str, *more: Child) -> Element:
    return h(".sq-page.sq-lobby", symbol, h("h2", headline), more, cue(name, headline), key=name)


def _open_lesson(
    visit: Visit, classroom: Classroom, child: Member, run: LessonRun
) -> "PupilLesson | None":
    # Imported here, so that a class that only plays never loads the lessons.
    from squabble_widgets.screens.classroom.class_lessons import ClassLessons
    from squabble_widgets.screens.classroom.pupil_lesson import PupilLesson

    lesson = ClassLessons(visit, classroom).named(run.lesson)
    return PupilLesson(visit, classroom, child, run, lesson) if lesson else None
