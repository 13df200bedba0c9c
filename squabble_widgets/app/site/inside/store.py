"""Games kept in the browser's localStorage, which is small, shared by tabs, and may refuse."""

import json
from collections.abc import Callable
from typing import Protocol

from squabble_widgets.core.game import Json
from squabble_widgets.core.language import _
from squabble_widgets.stores.store import LogDeleted, MemoryStore, StoreError

PREFIX = "squabble-log-1:"
"""The number is the version. A log is kept as lines: when it was written, then each entry."""
MOST_LOGS = 60
"""This leaves room for every game that Home offers, and for their decks."""
MOST_CHARACTERS = 1_000_000
"""A fifth of what most browsers allow. The album and a child's own deck need the rest."""


class Storage(Protocol):
    """The browser's storage, as page/storage.js offers it. It never throws."""

    def names(self, prefix: str) -> str:
        """Give the stored names as a JSON list."""

    def read(self, name: str) -> str:
        """Give the stored text, which is empty if there is none."""

    def write(self, name: str, text: str) -> bool: ...

    def remove(self, name: str) -> None: ...


class BrowserStore(MemoryStore):
    """Keeps logs in a browser. Each is written whole, so that racing tabs can never mix two.

    This tab also remembers each log that it has seen. That carries a game on when the browser
    won't save it, and shows when another tab has written a different move over ours.
    """

    def __init__(self, storage: Storage, warn_unsaved: Callable[[], None]) -> None:
        super().__init__()
        self._storage = storage
        self._warn_unsaved = warn_unsaved
        self._unsaved: set[str] = set()

    def read(self, log: str, since: int = 0) -> list[Json]:
        try:
            return super().read(log, since)
        except json.JSONDecodeError as error:
            raise LogDeleted from error

    def _lines(self, log: str, seen: int) -> list[str]:
        kept, ours = self._storage.read(PREFIX + log).split("\n")[1:], self._logs.get(log, [])
        if kept == ours[: len(kept)]:
            return ours
        if seen and kept[: len(ours)] != ours:
            raise StoreError(_("This game has gone on in another tab. Reload to catch up."))
        self._logs[log] = kept
        return kept

    def _save(self, log: str) -> None:
        super()._save(log)
        text = "\n".join([str(self._written[log]), *self._logs[log]])
        if len(self._logs[log]) == 1:
            while self._crowded(text) and self._drop_oldest(log, text):
                pass
        # What could never fit must not push the other games out in the attempt.
        may_make_room = len(text) <= MOST_CHARACTERS and log not in self._unsaved
        while not self._storage.write(PREFIX + log, text):
            if not (may_make_room and self._drop_oldest(log, text)):
                if log not in self._unsaved:
                    self._unsaved.add(log)
                    self._warn_unsaved()
                return
        self._unsaved.discard(log)

    def _crowded(self, coming: str) -> bool:
        kept = self._kept()
        too_long = len(coming) <= MOST_CHARACTERS < len(coming) + sum(map(len, kept.values()))
        return too_long or len(kept) >= MOST_LOGS

    def _drop_oldest(self, saving: str, text: str) -> bool:
        """Make room. A log that another names, as a game names its deck, stays while that does."""
        kept = self._kept() | {saving: text}
        spare = [log for log in kept if not any(f'"{log}"' in other for other in kept.values())]
        oldest = min(set(spare) - {saving}, key=lambda log: _time_of(kept[log]), default=None)
        if oldest:
            self._erase([oldest])
        return bool(oldest)

    def _kept(self) -> dict[str, str]:
        names: list[str] = json.loads(self._storage.names(PREFIX))
        return {name.removeprefix(PREFIX): self._storage.read(name) for name in names}

    def _last_written(self) -> dict[str, float]:
        return self._written | {log: _time_of(text) for log, text in self._kept().items()}

    def _erase(self, logs: list[str]) -> int:
        for log in logs:
            self._storage.remove(PREFIX + log)
        return super()._erase(logs)


def _time_of(text: str) -> float:
    try:
        return float(text.partition("\n")[0])
    except ValueError:
        return 0
