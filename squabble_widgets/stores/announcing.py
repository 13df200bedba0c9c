"""A store for the many pages of one process, which tells each when a log that it read changes."""

import threading
from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Protocol, TypeVar

from squabble_widgets.core.game import Json
from squabble_widgets.stores.sql import SqlStore
from squabble_widgets.stores.store import StoreBusy, StoreError, lineage

T = TypeVar("T")

RECONNECT_SECONDS = 1


class Reader(Protocol):
    def hear(self, audience: int) -> None:
        """Learn, on any thread, that a log has changed, and how many readers are being told."""


reader: ContextVar[Reader | None] = ContextVar("reader", default=None)
"""Whoever is reading now. They hear once of the next change to each log that they read."""


@dataclass
class _Watch:
    readers: set[Reader] = field(default_factory=set)
    end: int | None = None
    """The log's length, once it is known."""


class AnnouncingStore:
    """Wraps a database, so that looking for news costs no query until there is some.

    Reading has a connection of its own, so a writer that is waiting its turn holds up no reader.
    """

    def __init__(self, connect: Callable[[], SqlStore]) -> None:
        self._writing, self._reading = connect(), connect()
        self._watches: dict[str, _Watch] = {}
        self._lock = threading.Lock()
        self._closed = threading.Event()
        self._listening = threading.Thread(target=self._listen, name="store news", daemon=True)
        self._listening.start()

    def append(self, log: str, position: int, entry: Json) -> bool:
        try:
            return self._patiently(lambda: self._writing.append(log, position, entry))
        finally:
            # Even a refusal shows that the log is not as it was thought to be.
            self._announce(log)

    def read(self, log: str, since: int = 0) -> list[Json]:
        with self._lock:
            watch = self._watches.setdefault(log, _Watch())
            if asker := reader.get():
                watch.readers.add(asker)
        if watch.end == since:
            return []
        entries = self._patiently(lambda: self._reading.read(log, since))
        # If the log has grown meanwhile, this watch is already spent, and nobody will believe it.
        watch.end = since + len(entries)
        return entries

    def delete(self, prefix: str) -> None:
        try:
            self._patiently(lambda: self._writing.delete(prefix))
        finally:
            self.announce_all(prefix)

    def expire(self, prefix: str, seconds: float) -> int:
        erased = self._patiently(lambda: self._writing.expire(prefix, seconds))
        self.announce_all(prefix)
        return erased

    def close(self) -> None:
        self._closed.set()
        self._listening.join()
        self._writing.close()
        self._reading.close()

    def announce_all(self, prefix: str = "") -> None:
        """Announce every log below `prefix`, because any of them may have changed."""
        prefix = prefix.removesuffix("/")
        with self._lock:
            logs = [log for log in self._watches if not prefix or prefix in lineage(log)]
        self._announce(*logs)

    def _announce(self, *logs: str) -> None:
        with self._lock:
            spent = [self._watches.pop(log) for log in logs if log in self._watches]
        audience = {told for watch in spent for told in watch.readers}
        for told in audience:
            told.hear(len(audience))

    def _patiently(self, operation: Callable[[], T]) -> T:
        """Try for as long as the database is busy, so that no join or move is dropped."""
        while True:
            try:
                return operation()
            except StoreBusy:
                if self._closed.is_set():
                    raise

    def _listen(self) -> None:
        while not self._closed.is_set():
            with suppress(StoreError):
                for log in self._writing.changes(self._closed):
                    self.announce_all() if log is None else self._announce(log)
            # The readers find out for themselves what is wrong, and say so on their pages.
            self.announce_all()
            self._closed.wait(RECONNECT_SECONDS)
