"""Keep logs as rows of an SQL table. This is all that SQLite and PostgreSQL do alike."""

import json
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar, TypeAlias

from squabble_widgets.core.game import Json
from squabble_widgets.core.language import _
from squabble_widgets.stores.store import (
    LogDeleted,
    StoreError,
    checked_name,
    checked_prefix,
    encoded,
)

SCHEMA_VERSION = 1

Values: TypeAlias = Mapping[str, object]
Rows: TypeAlias = list[tuple[Any, ...]]

# One statement, so that no other process can come between the checks and the write.
APPEND = """
    INSERT INTO squabble_entries (log, place, written, entry)
    SELECT :log, :place, :now, :entry
    WHERE EXISTS (SELECT 1 FROM squabble_entries WHERE log = :log AND place = :place - 1)
       OR (:place = 0 AND NOT EXISTS (
            SELECT 1 FROM squabble_deleted
            WHERE substr(:log || '/', 1, length(prefix) + 1) = prefix || '/'))
    ON CONFLICT DO NOTHING
    RETURNING place
"""
_TAKEN = "SELECT entry FROM squabble_entries WHERE log = :log AND place = :place"
# The row before `since` comes without its text, only to show that the log is still there.
_READ = """
    SELECT place, CASE WHEN place >= :since THEN entry END FROM squabble_entries
    WHERE log = :log AND place >= :since - 1 ORDER BY place
"""
# "0" is the character after "/".
_BELOW = "(log = :prefix OR (log > :prefix || '/' AND log < :prefix || '0'))"
_DELETE = (
    "INSERT INTO squabble_deleted (prefix) VALUES (:prefix) ON CONFLICT DO NOTHING",
    f"DELETE FROM squabble_entries WHERE {_BELOW}",
)
_EXPIRE = f"""
    DELETE FROM squabble_entries WHERE log IN (
        SELECT log FROM squabble_entries WHERE {_BELOW} GROUP BY log HAVING max(written) <= :limit)
    RETURNING place
"""


class SqlStore(ABC):
    """Implements `Store` for any subclass that can run statements."""

    _append: ClassVar[str] = APPEND

    def append(self, log: str, position: int, entry: Json) -> bool:
        values = {
            "log": checked_name(log),
            "place": position,
            "now": time.time(),
            "entry": encoded(entry),
        }
        if self._run(self._append, values):
            return True
        if not (existing := self._run(_TAKEN, values)):
            raise LogDeleted
        return self._is_own(existing[0][0], values)

    def read(self, log: str, since: int = 0) -> list[Json]:
        rows = self._run(_READ, {"log": checked_name(log), "since": since})
        if since and not rows:
            raise LogDeleted
        first = max(since - 1, 0)
        if [place for place, _text in rows] != list(range(first, first + len(rows))):
            raise self._damaged()
        try:
            return [json.loads(text) for place, text in rows if place >= since]
        except (TypeError, ValueError) as error:
            raise self._damaged() from error

    def delete(self, prefix: str) -> None:
        self._run_exclusively(_DELETE, {"prefix": checked_prefix(prefix)})
        self._vacuum()

    def expire(self, prefix: str, seconds: float) -> int:
        values = {"prefix": checked_prefix(prefix), "limit": time.time() - seconds}
        return self._run_exclusively([_EXPIRE], values).count((0,))

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def changes(self, stopped: threading.Event) -> Iterator[str | None]:
        """Name each log that another process adds to, until `stopped`. None means any log."""

    def _is_own(self, taken_by: str, values: Values) -> bool:
        """Tell whether the entry that holds a position is the one that we tried to put there."""
        return False

    @abstractmethod
    def _run(self, statement: str, values: Values) -> Rows:
        """Run and commit one statement."""

    @abstractmethod
    def _run_exclusively(self, statements: Sequence[str], values: Values) -> Rows:
        """Commit statements together while nobody else writes, and return the last one's rows."""

    @abstractmethod
    def _vacuum(self) -> None:
        """Rewrite the database's files without what was deleted."""

    @abstractmethod
    def _damaged(self) -> StoreError: ...


def check_version(version: int) -> None:
    if version > SCHEMA_VERSION:
        raise StoreError(
            _("These games were saved by a newer squabble-widgets. Upgrade it to open them.")
        )
