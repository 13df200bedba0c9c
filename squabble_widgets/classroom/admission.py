"""The way into a class: codes, tokens and secrets, and the little that a child may do inside."""

import time
from collections.abc import Callable
from dataclasses import replace
from itertools import count
from random import Random

from squabble_widgets.classroom.class_log import one_event
from squabble_widgets.classroom.classroom import Classroom
from squabble_widgets.classroom.code_rate_limit import CodeRateLimit, Guesser
from squabble_widgets.classroom.credentials import (
    ClassCredentials,
    digest,
    digits_of,
    new_secret,
    same,
)
from squabble_widgets.classroom.match_room import check_playable
from squabble_widgets.classroom.names import MASCOTS, tidied_name
from squabble_widgets.classroom.register import ClassError, Draft, Member, Register
from squabble_widgets.core.chance import pick
from squabble_widgets.core.language import _


class Admission:
    """Lets one visitor into a class. Wrong codes count against `guesser`."""

    def __init__(self, classroom: Classroom, guesser: Guesser | None = None) -> None:
        self._class, self.change = classroom, classroom.log.change
        self._guesser = guesser or Guesser(new_secret(), new_secret())
        self._rate_limit = CodeRateLimit(classroom.store, f"{classroom.log.root}/guesses")

    def recognise(self, token: str) -> Member | None:
        """Find the child whose device holds this token."""
        return self._class.register.holders.get(digest(token))

    def check_code(self, token: str, code: str) -> Member | None:
        """Check a code. A return code gives its child's seat to `token`, and says whose it is."""
        self._class.sync()
        if not same(code, self._class.log.credentials.invitation):
            opened = self._rate_limit.judge(self._guesser, lambda: self._opened_by(digits_of(code)))
            if opened is None:
                raise ClassError(_("That isn't the code. Look at the board and try again."))
            if isinstance(opened, Member):
                return self._hand_over(opened, token)
        if not self.recognise(token):
            _check_room_for_one_more(self._class.register)
        return None

    def join(self, token: str, code: str, *, name: str = "", team: bool = False) -> Member:
        """Enter the class under a token of the device's own. Joining twice counts once."""
        child = self.check_code(token, code) or self._admit(token, name, team)
        self._class.attendance.mark(child.id)
        return child

    def check_secret(self, guess: str, secret_of: Callable[[ClassCredentials], str]) -> None:
        """Raise ClassError unless a link has the secret that `secret_of` picks out."""
        log = self._class.log
        if self._rate_limit.judge(
            self._guesser, lambda: same(guess, secret_of(log.credentials)) or None
        ):
            return
        if any(same(guess, secret_of(past)) for past in log.credential_history[:-1]):
            raise ClassError(_("This link has been replaced. Open the new one."))
        raise ClassError(
            _("This link doesn't open the class. Use the one that was printed at the start.")
        )

    @one_event
    def play_again(self, register: Draft, token: str, after: int) -> None:
        """Begin the next game at a child's table, unless a neighbour has already asked for it."""
        child = self.recognise(token)
        last = register.match_of(child.id) if child else None
        if last is None or last.id != after:
            return
        stopped = last.rung or register.status.paused or register.choices.lesson
        if stopped or not self._class.is_over(last):
            raise ClassError(_("Wait for your teacher to start the next game."))
        check_playable(self._class.log, [self._class.seating(register).begin(last.table, after)])

    @one_event
    def answer(self, register: Draft, token: str, answer: bool) -> None:
        """Keep a child's answer to the question that their game asks before the deal."""
        if child := self.recognise(token):
            register.children[child.id] = replace(child, answer=answer)

    @one_event
    def take_back_seat(self, register: Draft, token: str) -> None:
        """Return a seat from the bot that stood in to the child who has come back."""
        if child := self.recognise(token):
            self._class.seating(register).stand_in(child.id, None)

    def _opened_by(self, digits: str) -> Member | Classroom | None:
        for child in self._class.register.members:
            if same(digits, child.return_code) and time.time() < child.return_by:
                return child
        return self._class if same(digits, self._class.code) else None

    @one_event
    def _hand_over(self, register: Draft, returning: Member, token: str) -> Member:
        """Give a child's seat to a new token. The old token and the code stop working."""
        child = register.child(returning.id)
        if child.return_code != returning.return_code:
            raise ClassError(_("That code has been used. Ask your teacher for another."))
        register.children[child.id] = replace(child, key=digest(token), return_code="", return_by=0)
        return register.children[child.id]

    @one_event
    def _admit(self, register: Draft, token: str, name: str, team: bool) -> Member:
        if known := self.recognise(token):
            return known
        _check_room_for_one_more(register)
        typed = tidied_name(name) if register.choices.typed_names else ""
        number = len(register.children) + 1
        child = Member(number, _free_mascot(register), digest(token), typed, team)
        register.check_name_is_free(child)
        register.children[number] = child
        return child


def _check_room_for_one_more(register: Register) -> None:
    if register.status.locked:
        raise ClassError(
            _("The class is locked. Put your hand up, and your teacher can let you in.")
        )
    if len(register.members) >= register.choices.capacity:
        raise ClassError(_("Sorry, the class is full. Ask a friend if you can play as their team."))


def _free_mascot(register: Register) -> int:
    taken = {child.mascot for child in register.members}
    if free := [mascot for mascot in range(len(MASCOTS)) if mascot not in taken]:
        return pick(free, Random())
    return next(mascot for mascot in count() if mascot not in taken)
