"""A limit on wrong codes and secrets that all kernels share, and that one child can't abuse."""

import math
import time
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from squabble_widgets.classroom.credentials import digest
from squabble_widgets.classroom.register import ClassError
from squabble_widgets.core.game import Json
from squabble_widgets.core.language import ngettext
from squabble_widgets.stores.store import Store

T = TypeVar("T")

WINDOW = 60
ALLOWED = 5
"""Wrong guesses in WINDOW seconds by one guesser."""
FLOOD = 60
ALLOWED_IN_A_FLOOD = 1
"""After FLOOD by everybody. Never none, or one child could keep all the others out."""


class Guesser(NamedTuple):
    """Identifies whoever types a code. A browser can forge `device`, but not `visit`."""

    device: str
    visit: str


class TooManyGuesses(ClassError):
    """This guesser must wait. Their guess wasn't looked at."""


class CodeRateLimit:
    """Counts wrong guesses in a log for each minute, so old ones are never read again."""

    def __init__(self, store: Store, prefix: str) -> None:
        self._store = store
        self._prefix = prefix

    def judge(self, guesser: Guesser, look_up: Callable[[], T | None]) -> T | None:
        """Give what `look_up` finds for a guess. Finding nothing counts against the guesser."""
        marks = [digest(f"{part}:{value}")[:16] for part, value in guesser._asdict().items()]
        while True:
            now = time.time()
            earlier, log = (f"{self._prefix}/{int(now // WINDOW) - back}" for back in (1, 0))
            latest = self._store.read(log)
            _check(marks, self._store.read(earlier) + latest, now)
            if (found := look_up()) is not None:
                return found
            if self._store.append(log, len(latest), {"at": now, "by": marks}):
                if not latest:
                    self._store.expire(self._prefix, 3 * WINDOW)
                return None


def _check(marks: list[str], guesses: list[Json], now: float) -> None:
    recent = [guess for guess in guesses if guess["at"] > now - WINDOW]
    allowed = ALLOWED if len(recent) < FLOOD else ALLOWED_IN_A_FLOOD
    own = [guess["at"] for guess in recent if set(marks) & set(guess["by"])]
    if len(own) >= allowed:
        raise TooManyGuesses(
            ngettext(
                "That was a lot of tries. Wait {n} second, then try again.",
                "That was a lot of tries. Wait {n} seconds, then try again.",
                math.ceil(own[-allowed] + WINDOW - now),
            )
        )
