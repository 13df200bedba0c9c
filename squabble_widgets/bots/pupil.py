"""A pupil's function plays as a bot. Whatever it does wrong is explained, and the game goes on."""

import inspect
import linecache
import random
import reprlib
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from traceback import format_exception_only, walk_tb
from typing import Any, Literal, TypeAlias

from squabble_widgets.bots.bot import Bot
from squabble_widgets.bots.print_limit import PrintLimit
from squabble_widgets.bots.suggestions import did_you_mean
from squabble_widgets.bots.watchers import OutOfTime, SourceLine, Watch, is_pupils
from squabble_widgets.core.chance import pick
from squabble_widgets.core.game import View
from squabble_widgets.core.language import _
from squabble_widgets.deck.card import Card

FaultKind: TypeAlias = Literal["error", "illegal", "nothing", "slow", "changed"]

SECONDS_TO_THINK = 2.0
MOST_TIMEOUTS = 3
"""After these the function is no longer asked, or a tournament would wait on it for hours."""
LONGEST_QUOTE = 200

_one_at_a_time = threading.RLock()
"""A move borrows the `random` module and `print`, which all of a server's threads share."""


@dataclass(frozen=True)
class Fault:
    """A fault is one mistake, however often it is made."""

    kind: FaultKind
    message: str
    line: int | None
    count: int


class PupilBot(Bot):
    """This bot plays what `function(view, moves)` returns, or a random move if that is illegal.

    The function's use of the `random` module is seeded, so the same seed gives the same games.
    It runs with all the rights of the notebook: this is a safety net, not a sandbox.
    """

    def __init__(self, function: Callable[..., Any], seed: int | None = None) -> None:
        super().__init__(seed)
        self.function = function
        self.name = getattr(function, "__name__", type(function).__name__).strip("<>")
        self.last_fault: str | None = None
        """What went wrong with the latest move, if anything did."""
        self._faults: dict[tuple[FaultKind, SourceLine | None], Fault] = {}
        self._timeouts = 0
        self._print_limit = PrintLimit()

    @property
    def faults(self) -> list[Fault]:
        return list(self._faults.values())

    def _choose(self, view: View, moves: Sequence[Any]) -> Any:
        chance = self._chance(view)
        if self._timeouts < MOST_TIMEOUTS and (move := self._ask(view, moves, chance)) is not None:
            return move
        self.stand_ins += 1
        return pick(moves, chance)

    def _ask(self, view: View, moves: Sequence[Any], chance: random.Random) -> Any | None:
        """Give the function's move, or note why it gave none that can be played."""
        self.last_fault = None
        name, watch = self.name, Watch(SECONDS_TO_THINK)
        arguments = watch.copy(view), watch.copy(moves)
        try:
            with _one_at_a_time, _seeded(chance), self._print_limit.applied(name), watch:
                answer = self.function(*arguments)
        except OutOfTime:
            self._timeouts += 1
            what = _("{name} thought for too long. Is there a loop that never ends?", name=name)
            self._note("slow", watch.line, what)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            lines = [
                (frame.f_code.co_filename, line)
                for frame, line in walk_tb(error.__traceback__)
                if is_pupils(frame)
            ]
            self._note("error", lines[-1] if lines else None, self._crashed(error, watch))
        else:
            return self._accepted(answer, moves, watch)
        return None

    def _accepted(self, answer: object, moves: Sequence[Any], watch: Watch) -> Any | None:
        if watch.changed_at:
            what = _(
                "{name} changed its view or moves. They are only copies, so the game is the same.",
                name=self.name,
            )
            self._note("changed", watch.changed_at, what)
        if answer is None:
            what = _("{name} gave no move. Is a return missing?", name=self.name)
            self._note("nothing", watch.line, what)
            return None
        # A card from view["hand"] can only mean one thing.
        named = answer.get("name") if isinstance(answer, dict) else answer
        named = named.name if isinstance(named, Card) else named
        for move in moves:
            if isinstance(named, type(move)) and move == named:
                return move
        what = _(
            "{name} chose {answer}, which it can't play. Return one of moves, such as {move}.",
            name=self.name,
            answer=reprlib.repr(answer),
            move=repr(moves[0]),
        )
        self._note("illegal", watch.line, what)
        return None

    def _crashed(self, error: BaseException, watch: Watch) -> str:
        if not _takes_two(self.function):
            return _("{name} must begin like this: def my_bot(view, moves):", name=self.name)
        said = format_exception_only(error)[-1].strip()[:LONGEST_QUOTE]
        what = _("{name} stopped with an error ({error}).", name=self.name, error=said)
        if isinstance(error, KeyError) and watch.missed and error.args == watch.missed[:1]:
            return f"{what} {did_you_mean(*watch.missed)}"
        if isinstance(error, AttributeError) and isinstance(error.obj, dict):
            return f"{what} {did_you_mean(error.name, error.obj)}"
        return what

    def _note(self, kind: FaultKind, line: SourceLine | None, what: str) -> None:
        sentences = [what]
        if self._timeouts >= MOST_TIMEOUTS:
            sentences.append(_("After that, all its moves were random."))
        elif kind != "changed":
            sentences.append(_("A random move was played instead."))
        if line and (code := linecache.getline(*line).strip()[:LONGEST_QUOTE]):
            sentences.append(_("Look at line {line}: {code}", line=str(line[1]), code=code))
        elif line:
            sentences.append(_("Look at line {line}.", line=str(line[1])))
        self.last_fault = " ".join(sentences)
        # One endless loop is stopped on any of its lines.
        mistake = kind, None if kind == "slow" else line
        count = self._faults[mistake].count if mistake in self._faults else 0
        self._faults[mistake] = Fault(kind, self.last_fault, line[1] if line else None, count + 1)


@contextmanager
def _seeded(chance: random.Random) -> Iterator[None]:
    before = random.getstate()
    random.seed(chance.random())
    try:
        yield
    finally:
        random.setstate(before)


def _takes_two(function: Callable[..., Any]) -> bool:
    try:
        inspect.signature(function).bind("view", "moves")
    except (TypeError, ValueError):
        return False
    return True
