"""All that a teacher can do to a class. Each action is one event: it lands whole or not at all."""

import time
from collections.abc import Callable, Container
from dataclasses import replace
from os import PathLike
from typing import Any, TypeVar

from squabble_widgets.classroom.class_log import one_event
from squabble_widgets.classroom.classroom import Classroom
from squabble_widgets.classroom.credentials import (
    RETURN_CODE_DIGITS,
    ClassCredentials,
    new_code,
    same,
)
from squabble_widgets.classroom.match_room import check_playable, chosen_deck
from squabble_widgets.classroom.names import tidied_name
from squabble_widgets.classroom.register import ClassError, Draft
from squabble_widgets.classroom.seating import Seating
from squabble_widgets.core.game import Seat
from squabble_widgets.core.language import _
from squabble_widgets.deck.deck import Deck
from squabble_widgets.deck.loading import builtin_decks, load_deck
from squabble_widgets.rooms.kept_decks import keep_deck
from squabble_widgets.squabble.deal import HAND_SIZE

T = TypeVar("T")

RETURN_MINUTES = 10
LATEST_BELL_MINUTES = 240


class TeacherActions:
    """Changes a class. Given a `secret`, it works only while that is the class's secret."""

    def __init__(self, classroom: Classroom, secret: str | None = None) -> None:
        self.classroom = classroom
        self._log = classroom.log
        self._secret = secret

    def check(self) -> None:
        if self._secret is not None and not same(self._secret, self.classroom.secret):
            raise ClassError(_("This link has been replaced. Open the new one."))

    def choose(self, deck: Deck | str | PathLike[str] | None = None, **choices: Any) -> None:
        """Change any of `Choices`. A deck is a built-in's name, a file, or a `Deck`."""
        if deck is not None:
            choices["deck"] = self.share(deck)
        self._choose(choices)

    def share(self, deck: Deck | str | PathLike[str]) -> str:
        """Keep a deck with the class, unless it is built in, and give its name in `Choices`."""
        if isinstance(deck, str) and deck in builtin_decks():
            return deck
        self._catch_up()
        whole = load_deck(deck)
        if built_in := [name for name in builtin_decks() if load_deck(name) == whole]:
            return built_in[0]
        return keep_deck(self._log.store, self._log.key("deck"), whole).rpartition("/")[2]

    @one_event
    def seat_everyone(self, register: Draft, *, end_lesson: bool = False) -> None:
        """Seat all who are waiting, and begin their games. No game in progress is ended."""
        if end_lesson:
            register.set_lesson("", time.time())
        self._begin(register, self._seat(register, hosts=self.classroom.attendance.here()))

    @one_event
    def make_tables(self, register: Draft) -> None:
        """Put all who are waiting at new tables, to be rearranged before they `start`."""
        self._seat(register)

    @one_event
    def next_round(self, register: Draft, after: int | None = None) -> None:
        """Clear the tables and seat everyone anew. Asked twice `after` one round, it acts once."""
        if after in (None, register.status.round):
            self.deal_round(register)

    def deal_round(self, register: Draft) -> None:
        """Begin a round as a part of another event. A pause and a timed bell stay as they are."""
        register.tables.clear()
        register.status = replace(register.status, round=register.status.round + 1, featured="")
        self._begin(register, self._seat(register))

    @one_event
    def start(self, register: Draft, table: int | None = None) -> None:
        """Begin a game at every table that hasn't begun one, or a new game at a finished table."""
        if table is None:
            self._begin(register, [t.number for t in register.tables.values() if t.match is None])
        elif not self.classroom.seating(register).running(register.table(table)):
            self._begin(register, [table])

    def move(self, child: int, table: int | None = None, seat: Seat | None = None) -> None:
        """Swap a child into a seat, add them to a table, or with neither give them a new table."""
        self._reseat(lambda seating: seating.move(child, table, seat))

    def unseat(self, child: int) -> None:
        self._reseat(lambda seating: seating.unseat(child))

    def clear_unused_tables(self) -> None:
        self._reseat(Seating.clear_unused)

    def add_bot(self, table: int) -> None:
        self._reseat(lambda seating: seating.add_bot(table))

    def remove_bot(self, table: int, seat: Seat) -> None:
        self._reseat(lambda seating: seating.remove_bot(table, seat))

    def hand_to_bot(self, child: int, on: bool = True) -> None:
        """Let a bot play an absent child's hand, or give it back."""
        bot = self.classroom.register.choices.bot if on else None
        self._reseat(lambda seating: seating.stand_in(child, bot))

    @one_event
    def rename(self, register: Draft, child: int, name: str) -> None:
        """Rename a child. With no name, the generated one comes back."""
        register.children[child] = replace(register.child(child), typed=tidied_name(name))
        register.check_name_is_free(register.children[child])

    @one_event
    def note_real_name(self, register: Draft, child: int, name: str) -> None:
        """Note who a child is, for the teacher's panel and exports alone."""
        member = register.child(child, even_removed=True)
        register.children[child] = replace(member, real_name=tidied_name(name))

    @one_event
    def remove(self, register: Draft, *children: int) -> None:
        """Remove children. Their tokens stop working, but their games stay in the results."""
        for child in register.members:
            if child.id in children:
                self.classroom.seating(register).unseat(child.id)
                register.children[child.id] = replace(child, removed=True, key="")

    @one_event
    def return_code(self, register: Draft, child: int) -> str:
        """Make a code that gives a child's seat to the first device to type it."""
        taken, code = {other.return_code for other in register.members} | {""}, ""
        while code in taken:
            code = new_code(RETURN_CODE_DIGITS)
        by = time.time() + RETURN_MINUTES * 60
        register.children[child] = replace(register.child(child), return_code=code, return_by=by)
        return code

    def lock(self, on: bool = True) -> None:
        self._set_status(locked=bool(on))

    def pause(self, on: bool = True) -> None:
        self._set_status(paused=bool(on))

    @one_event
    def feature(self, register: Draft, card: str) -> None:
        """Show one card large on the projector, or with no name put it away."""
        register.status = replace(register.status, featured=card)
        if card and (run := register.run):
            register.runs[run.id] = replace(run, projected="")

    def name_lesson_folder(self, folder: str) -> None:
        self._set_status(lesson_folder=folder)

    def ring_bell(self, minutes: float = 0) -> None:
        """End every game as soon as its rules allow: now, or after so many minutes."""
        if not 0 <= minutes <= LATEST_BELL_MINUTES:
            raise ClassError(_("Set the bell for 0 to {most} minutes.", most=LATEST_BELL_MINUTES))
        if minutes:
            self._set_status(bell_at=time.time() + minutes * 60)
        else:
            self.change("bell", Draft.ring_bell)

    def cancel_bell(self) -> None:
        self._set_status(bell_at=None)

    def delete_class(self) -> None:
        """Erase every name, answer, game and deck, and begin an empty class under a new code."""
        self._catch_up()
        folder = self.classroom.register.status.lesson_folder
        self._log.begin_term()
        self.name_lesson_folder(folder)

    def change_secrets(self) -> None:
        """Replace the teacher's and the projector's links. The class carries on."""
        self._catch_up()
        self._log.amend(ClassCredentials.with_new_secrets)

    def change(self, action: str, alter: Callable[[Draft], T]) -> T:
        """Commit what `alter` does to the register, if the teacher's link still holds."""

        def checked(register: Draft) -> T:
            self.check()
            return alter(register)

        return self._log.change(action, checked)

    def _catch_up(self) -> None:
        self._log.sync()
        self.check()

    @one_event
    def _choose(self, register: Draft, choices: dict[str, Any]) -> None:
        altered = register.choices.altered(**choices)
        register.set_lesson(altered.lesson, time.time())
        register.choices = altered

    def _seat(self, register: Draft, hosts: Container[int] = ()) -> list[int]:
        lately = self.classroom.attendance.here_lately()
        waiting = [child.id for child in register.unseated if child.id in lately]
        if not waiting:
            return []
        deck = chosen_deck(self._log, register.next_game)
        threes = deck is None or len(deck) >= 3 * HAND_SIZE
        return self.classroom.seating(register).seat(waiting, threes=threes, hosts=hosts)

    def _begin(self, register: Draft, tables: list[int]) -> None:
        seating = self.classroom.seating(register)
        check_playable(self._log, [seating.begin(number) for number in tables])

    @one_event
    def _reseat(self, register: Draft, alter: Callable[[Seating], None]) -> None:
        alter(self.classroom.seating(register))

    @one_event
    def _set_status(self, register: Draft, /, **status: Any) -> None:
        register.status = replace(register.status, **status)
