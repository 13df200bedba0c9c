"""Whose device is switched on: each says so now and then, in logs that soon expire."""

import random
import time

from squabble_widgets.classroom.class_log import ClassLog
from squabble_widgets.classroom.shared_log import SharedLog
from squabble_widgets.core.game import Json

# The seconds that one log covers. A sign counts for between two and three of these.
MOMENT = 15
WHILE = 15 * 60
LOGS_COUNTED = 3


class Attendance:
    """Notes who is here in a new log every MOMENT, and who was here lately in one every WHILE."""

    def __init__(self, log: ClassLog) -> None:
        self._log = log
        self._due: dict[tuple[int, int], float] = {}
        self._followed: dict[int, list[SharedLog[frozenset[int]]]] = {}

    def mark(self, child: int) -> None:
        """Note that a child is here. It may be called often, and writes about once a MOMENT."""
        whose = self._log.term, child
        if time.time() >= self._due.get(whose, 0):
            self._sign(child, WHILE)
            self._sign(child, MOMENT)
            # Unevenly, or a whole class would queue for the disk at once and hold up its moves.
            self._due[whose] = time.time() + MOMENT * random.uniform(0.7, 1.3)

    def here(self) -> frozenset[int]:
        """List the children whose pages are open now."""
        return self._signed(MOMENT)

    def here_lately(self) -> frozenset[int]:
        """List the children seen in the last half hour or so, whose tablets may be asleep."""
        return self._signed(WHILE)

    def _sign(self, child: int, span: int) -> None:
        newest = self._logs(span)[0]
        if child not in newest.state:
            newest.append(lambda signed: None if child in signed else {"child": child})
            if newest.length == 1:
                self._log.store.expire(self._log.key(f"here/{span}"), (LOGS_COUNTED + 1) * span)

    def _signed(self, span: int) -> frozenset[int]:
        return frozenset().union(*(log.read() for log in self._logs(span)))

    def _logs(self, span: int) -> list[SharedLog[frozenset[int]]]:
        """Give the logs that count now, the newest first."""
        if span not in self._followed or self._followed[span][0].name != self._name(span):
            self._followed[span] = [
                SharedLog(self._log.store, self._name(span, back), frozenset[int](), _with_signs)
                for back in range(LOGS_COUNTED)
            ]
        return self._followed[span]

    def _name(self, span: int, back: int = 0) -> str:
        return self._log.key(f"here/{span}/{int(time.time() // span) - back}")


def _with_signs(signed: frozenset[int], signs: list[Json]) -> frozenset[int]:
    return signed.union(sign["child"] for sign in signs)
