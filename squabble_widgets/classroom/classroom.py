"""A class of children at their tables, shared by every process that opens the same store."""

import re
import time
from dataclasses import replace
from typing import Self
from urllib.parse import urlencode

from squabble_widgets.classroom.attendance import Attendance
from squabble_widgets.classroom.class_log import ClassLog
from squabble_widgets.classroom.credentials import ClassCredentials
from squabble_widgets.classroom.match_room import MatchRoom, room_key
from squabble_widgets.classroom.register import ClassError, Draft, Match, Register
from squabble_widgets.classroom.seating import Seating
from squabble_widgets.core.language import _
from squabble_widgets.stores.store import Store

DEFAULT_ID = "default"
PAST_ROOMS_KEPT = 30
"""Besides the tables' own. This is more than a page of results."""


class Classroom:
    """Gives everyone a class to read. `Admission` and `TeacherActions` change it."""

    def __init__(self, store: Store, id: str = DEFAULT_ID) -> None:  # noqa: A002
        self.store = store
        self.id = id
        self.log = ClassLog(store, _checked_id(id))
        self.attendance = Attendance(self.log)
        self._watched: dict[str, MatchRoom] = {}
        if not self.log.credential_history:
            raise ClassError(
                _("There is no class here. Start one with: squabble serve --classroom")
            )

    @classmethod
    def resume_or_create(
        cls,
        store: Store,
        address: str | None = None,
        *,
        id: str = DEFAULT_ID,  # noqa: A002
        fresh: bool = False,
    ) -> Self:
        """Open the class as it was left, with its code, secrets and seats, or begin one.

        `address` is where children open the app. Teachers who share a store each use their own
        `id`. `fresh` erases the class and begins another, with new secret links too.
        """
        log = ClassLog(store, _checked_id(id))
        if fresh and log.credential_history:
            log.begin_term()
            log.amend(ClassCredentials.with_new_secrets)
        log.amend(lambda credentials: replace(credentials, address=address or credentials.address))
        log.finish_erasing()
        return cls(store, id)

    @property
    def code(self) -> str:
        return self.log.credentials.code

    @property
    def secret(self) -> str:
        return self.log.credentials.secret

    @property
    def projector_secret(self) -> str:
        return self.log.credentials.projector_secret

    @property
    def address(self) -> str:
        return self.log.credentials.address

    @property
    def join_link(self) -> str:
        """Give the link in the QR code, which lets a child in without the class code."""
        return self._link(page="join", code=self.log.credentials.invitation)

    @property
    def teacher_link(self) -> str:
        return self._link(page="teacher", secret=self.secret)

    @property
    def projector_link(self) -> str:
        return self._link(page="projector", secret=self.projector_secret)

    @property
    def register(self) -> Register:
        return self.log.register

    def sync(self) -> bool:
        """Catch up with the other processes, and ring a bell that is due. True if news came."""
        before = self.log.version
        self.log.sync()
        if _bell_is_due(self.register):
            self.log.change("timed bell", _ring_if_due)
        if self.register.choices.lesson and not self.register.run:
            # An earlier release set this lesson, and kept no run of it.
            self.log.change("lesson", lambda r: r.set_lesson(r.choices.lesson, time.time()))
        return self.log.version != before

    def room(self, match: Match, child: int | None = None) -> MatchRoom:
        """Open a match's room, in which only this child's seat may be played."""
        return MatchRoom.of(self.log, match, child)

    def watched(self, match: Match) -> MatchRoom:
        """Open a match's room to look into. The latest are kept, to make the next look cheap."""
        key = room_key(self.log, match)
        room = self._watched.pop(key) if key in self._watched else self.room(match)
        self._watched[key] = room
        while len(self._watched) > len(self.register.tables) + PAST_ROOMS_KEPT:
            del self._watched[next(iter(self._watched))]
        room.sync()
        return room

    def is_over(self, match: Match) -> bool:
        return self.watched(match).game.over

    def seating(self, register: Draft) -> Seating:
        return Seating(register, self.is_over)

    def _link(self, **params: str) -> str:
        return f"{self.address.partition('#')[0]}#{urlencode(params)}"

    def __repr__(self) -> str:
        return f"<Classroom {self.id}: {len(self.register.members)} players>"


def _bell_is_due(register: Register) -> bool:
    return register.status.bell_at is not None and register.status.bell_at <= time.time()


def _ring_if_due(register: Draft) -> None:
    if _bell_is_due(register):
        register.ring_bell()


def _checked_id(name: str) -> str:
    if not re.fullmatch(r"[\w.-]{1,60}", name, re.ASCII):
        raise ClassError(_("Name a class with up to 60 plain letters, digits and dashes."))
    return name
