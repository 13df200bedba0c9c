"""Define a store, which holds named logs that only ever grow, and provide one in memory."""

import json
import re
import threading
import time
from collections.abc import Hashable
from itertools import accumulate
from pathlib import PurePath
from typing import Protocol

from squabble_widgets.core.errors import SquabbleError
from squabble_widgets.core.game import Json
from squabble_widgets.core.language import _

LONGEST_NAME = 200
LARGEST_ENTRY_MB = 32
DAY = 24 * 60 * 60

_NAME = re.compile(r"[\w.-]+(/[\w.-]+)*", re.ASCII)


class StoreError(SquabbleError):
    """The store can't be read or written just now. What it already holds is unchanged."""


class FileTrouble(StoreError):
    """A store's file can't be used. The message has its whole path, for whoever runs the server."""

    def __init__(self, words: str, path: PurePath) -> None:
        super().__init__(_(words, file=path))
        self.for_visitors = _(words, file=path.name)


class StoreBusy(FileTrouble):
    """Another program is writing to the store. Nothing was done, so it is safe to try again."""


class LogDeleted(StoreError):
    """Entries that the caller has seen are no longer there."""

    def __init__(self) -> None:
        super().__init__(_("This game has been deleted. Start a new one."))


class Store(Hashable, Protocol):
    """Holds logs of plain data, named like paths. Many threads and processes may share one."""

    def append(self, log: str, position: int, entry: Json) -> bool:
        """Commit `entry` as the log's next, or return False if somebody took `position` first.

        Raises LogDeleted rather than leave a gap or bring a deleted log back.
        """

    def read(self, log: str, since: int = 0) -> list[Json]:
        """Return the entries from position `since`, or raise LogDeleted if the earlier are gone."""

    def delete(self, prefix: str) -> None:
        """Erase the log of this name and all logs below it. The names can't be used again."""

    def expire(self, prefix: str, seconds: float) -> int:
        """Erase the logs below `prefix` that nobody has written to for so long, and count them."""

    def close(self) -> None:
        """Let go of any file or connection."""


class MemoryStore:
    """Holds logs for one process, until it ends. A subclass may save them somewhere too."""

    def __init__(self) -> None:
        self._logs: dict[str, list[str]] = {}
        self._written: dict[str, float] = {}
        self._deleted: set[str] = set()
        self._lock = threading.Lock()

    def append(self, log: str, position: int, entry: Json) -> bool:
        line = encoded(entry)
        with self._lock:
            lines = self._lines(checked_name(log), position)
            if position > len(lines) or self._deleted.intersection(lineage(log)):
                raise LogDeleted
            if position < len(lines):
                return False
            self._logs.setdefault(log, lines).append(line)
            self._save(log)
            return True

    def read(self, log: str, since: int = 0) -> list[Json]:
        with self._lock:
            lines = self._lines(checked_name(log), since)
            if since > len(lines):
                raise LogDeleted
            return [json.loads(line) for line in lines[since:]]

    def delete(self, prefix: str) -> None:
        prefix = checked_prefix(prefix)
        with self._lock:
            self._deleted.add(prefix)
            self._erase([log for log in self._last_written() if prefix in lineage(log)])

    def expire(self, prefix: str, seconds: float) -> int:
        prefix, limit = checked_prefix(prefix), time.time() - seconds
        with self._lock:
            old = [log for log, at in self._last_written().items() if at <= limit]
            return self._erase([log for log in old if prefix in lineage(log)])

    def close(self) -> None:
        """There is nothing to let go of."""

    def _lines(self, log: str, _seen: int) -> list[str]:
        """Give a log's entries as JSON, for a caller who has seen so many of them."""
        return self._logs.get(log, [])

    def _save(self, log: str) -> None:
        self._written[log] = time.time()

    def _last_written(self) -> dict[str, float]:
        return self._written

    def _erase(self, logs: list[str]) -> int:
        for log in logs:
            self._logs.pop(log, None)
            self._written.pop(log, None)
        return len(logs)


def checked_name(log: str) -> str:
    """Refuse an odd name, alike in every store, since part of a name may come from a browser."""
    if len(log) > LONGEST_NAME or not _NAME.fullmatch(log):
        raise StoreError(_("No saved game can have this name. Start a new game."))
    return log


def checked_prefix(prefix: str) -> str:
    return checked_name(prefix.removesuffix("/"))


def lineage(log: str) -> list[str]:
    """List a name and those above it: `a`, `a/b` and `a/b/c` for `a/b/c`."""
    return list(accumulate(log.split("/"), "{}/{}".format))


def encoded(entry: Json) -> str:
    # Escaped to ASCII, because databases differ over NUL and half characters.
    text = json.dumps(entry, separators=(",", ":"))
    if len(text) > LARGEST_ENTRY_MB * 2**20:
        raise StoreError(
            _(
                "This is too large to save: the limit is {size} MB. Use fewer or smaller pictures.",
                size=LARGEST_ENTRY_MB,
            )
        )
    return text
