"""Reads and writes a class's logs: its credentials, its register, and the rest of its term."""

import time
from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar

from squabble_widgets.classroom import log_format
from squabble_widgets.classroom.credentials import ClassCredentials
from squabble_widgets.classroom.register import ClassError, Draft, Register
from squabble_widgets.classroom.shared_log import SharedLog
from squabble_widgets.core.game import Json
from squabble_widgets.core.language import _
from squabble_widgets.stores.store import LogDeleted, Store

T = TypeVar("T")
P = ParamSpec("P")


class ClassLog:
    """Holds one page's view of a class, which is only as fresh as the last `sync`."""

    def __init__(self, store: Store, name: str) -> None:
        self.store = store
        self.root = f"class/{name}"
        # A server hears of another process's change a moment late, unless it reads the whole log.
        store.read(self.root)
        self._credentials = SharedLog[list[ClassCredentials]](store, self.root, [], _amended)
        self._followed: dict[str, SharedLog[Any]] = {}
        self._follow_term(0)
        self.sync()

    @property
    def register(self) -> Register:
        return self._events.state

    @property
    def credential_history(self) -> list[ClassCredentials]:
        """All the credentials that the class has had. There are none until it is founded."""
        return self._credentials.state

    @property
    def credentials(self) -> ClassCredentials:
        return self._credentials.state[-1]

    @property
    def version(self) -> tuple[int, int]:
        """Give a value that differs whenever the credentials or the register have changed."""
        return self._credentials.length, self._events.length

    def key(self, name: str) -> str:
        """Name one of this term's logs."""
        return f"{self.root}/{self.term}/{name}"

    def follow(self, name: str, empty: T, fold: Callable[[T, list[Json]], T]) -> SharedLog[T]:
        """Open one of this term's logs. It stays open, so that each entry is read only once."""
        if name not in self._followed:
            self._followed[name] = SharedLog(self.store, self.key(name), empty, fold)
        return self._followed[name]

    def sync(self) -> None:
        """Catch up with the other processes."""
        if self._credentials.read() and self.credentials.term != self.term:
            self._follow_term(self.credentials.term)
        try:
            self._events.read()
        except LogDeleted:
            if self._credentials.read()[-1].term == self.term:
                raise
            self.sync()  # A new class began between the two reads.

    def change(self, action: str, alter: Callable[[Draft], T]) -> T:
        """Commit what `alter` does to the register. If a rival gets in first, it decides again."""
        term = self.term
        with self._events.turn:
            while True:
                self.sync()
                if self.term != term:
                    raise ClassError(_("The teacher has begun a new class."))
                draft, position = Draft(self.register), self._events.length
                outcome = alter(draft)
                if not (changes := log_format.write_event(draft)):
                    return outcome
                event = {"action": action, "at": time.time(), **changes}
                if self.store.append(self._events.name, position, event):
                    self.sync()
                    return outcome

    def amend(self, alter: Callable[[ClassCredentials], ClassCredentials]) -> None:
        """Commit changed credentials, or the first ones."""

        def decide(history: list[ClassCredentials]) -> Json | None:
            amended = alter(history[-1] if history else ClassCredentials())
            return None if amended in history[-1:] else log_format.write_credentials(amended)

        self._credentials.append(decide)
        self.sync()

    def begin_term(self) -> None:
        """Erase the class, and begin an empty one under a new code."""
        ended = self.term
        self.amend(lambda old: old.for_next_term() if old.term == ended else old)
        self.store.delete(f"{self.root}/{ended}")

    def finish_erasing(self) -> None:
        """Erase the last term, in case a process died before it could."""
        last = f"{self.root}/{self.term - 1}"
        if self.store.read(f"{last}/register"):
            self.store.delete(last)

    def _follow_term(self, term: int) -> None:
        self.term, self._followed = term, {}
        self._events = self.follow("register", Register(), log_format.after_events)


class _Committer(Protocol):
    def change(self, action: str, alter: Callable[[Draft], T]) -> T: ...


Owner = TypeVar("Owner", bound=_Committer)


def one_event(
    method: Callable[Concatenate[Owner, Draft, P], T],
) -> Callable[Concatenate[Owner, P], T]:
    """Make a method run inside its object's `change`, which gives it the draft to alter.

    Callers leave that argument out. The method may be run again, if a rival commits first.
    """

    @wraps(method)
    def commit(owner: Owner, /, *args: P.args, **options: P.kwargs) -> T:
        return owner.change(method.__name__, lambda draft: method(owner, draft, *args, **options))

    return commit


def _amended(history: list[ClassCredentials], entries: list[Json]) -> list[ClassCredentials]:
    return [*history, *map(log_format.read_credentials, entries)]
