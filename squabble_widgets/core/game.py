"""Every game is a set-up plus moves, and is seen only through views."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, Protocol, Self, TypeAlias, TypedDict, TypeVar, cast

from squabble_widgets.core.chance import new_seed
from squabble_widgets.core.errors import IllegalMove, SetupError
from squabble_widgets.core.language import _

Seat: TypeAlias = int
Json: TypeAlias = dict[str, Any]
Move = TypeVar("Move")
EntryT = TypeVar("EntryT")
EndingT = TypeVar("EndingT")
SetupT = TypeVar("SetupT")

RECORD_FORMAT = 1
BELL = "bell"
"""This is the one move that has no seat."""
NO_HISTORY = sys.maxsize
"""Pass this as `since` to get a view of the present alone."""


class SharedView(TypedDict, Generic[EntryT, EndingT]):
    """Every game's view has these keys. A spectator's `seat` is None."""

    game: str
    seat: Seat | None
    players: list[str]
    to_move: list[Seat]
    scores: list[int]
    over: bool
    winners: list[Seat]
    ending: EndingT | None
    bell_rung: bool
    history_length: int
    history: list[EntryT]


View: TypeAlias = SharedView[Any, Any]
ViewT = TypeVar("ViewT", bound=View, covariant=True)


class GameRecord(TypedDict, Generic[SetupT]):
    """A record holds a whole game as plain data. Each move is a list of its seat and itself."""

    format: int
    game: str
    rules: int
    players: list[str]
    seed: str  # As a number, JavaScript and spreadsheets would round it.
    setup: SetupT
    moves: list[list[Any]]


Record: TypeAlias = GameRecord[Any]
"""This is the record of any game."""


class Happening(Protocol):
    """A game keeps one of these for each thing that happens, secrets included."""

    def seen_by(self, seat: Seat | None) -> Mapping[str, object]:
        """Return the history entry that says what happened, as far as this seat may know."""


class Game(ABC, Generic[Move, ViewT, SetupT]):
    """A game is pure rules. It has no widget, clock, file or global random state."""

    kind: ClassVar[str]
    rules_version: ClassVar[int]
    player_counts: ClassVar[range]

    def __init__(self, players: Sequence[str], seed: int | None) -> None:
        self.players = self._checked_players(players)
        self.to_move: tuple[Seat, ...] = ()
        """The game waits for these seats."""
        self.over = False
        self.winners: tuple[Seat, ...] = ()
        self.ending: str | None = None
        """This says why the game ended, once it has."""
        self.seeded = seed is not None
        """This says whether a seed was asked for, and not left to chance."""
        self._seed = new_seed() if seed is None else whole_number("seed", seed)
        self._bell_rung = False
        self._moves: list[tuple[Seat, Move] | None] = []
        self._history: list[Happening] = []

    @property
    @abstractmethod
    def scores(self) -> tuple[int, ...]:
        """Return how each seat stands now."""

    def legal_moves(self, seat: Seat) -> Sequence[Move]:
        """List what this seat may do now. A seat in `to_move` always has a move."""
        if type(seat) is not int or seat not in self.to_move:
            self._check_seat(seat)
        return () if self.over else self._legal_moves(seat)

    def check(self, seat: Seat | None, move: object) -> Move | None:
        """Return the move in its plain form (None for the bell), or raise IllegalMove."""
        if self.over:
            raise IllegalMove(_("The game is over. Start a new one to play again."))
        if seat is None and move == BELL:
            return None
        return self._checked_move(self._check_seat(seat), move)

    def play(self, seat: Seat | None, move: Move | str) -> None:
        """Make a move, or raise IllegalMove and change nothing."""
        if type(seat) is int and seat in self.to_move:  # The usual case needs no general checks.
            checked: Move | None = self._checked_move(seat, move)
        else:
            checked = self.check(seat, move)
        if seat is not None and checked is not None:
            self._moves.append((seat, checked))
            self._apply(seat, checked)
        elif not self._bell_rung:
            self._moves.append(None)
            self._bell_rung = True
            self._hear_bell()

    def ring_bell(self) -> None:
        """End the game as soon as the rules allow."""
        self.play(None, BELL)

    def view(self, seat: Seat | None, since: int = 0) -> ViewT:
        """Return all that a seat may know, with the history from `since`. None is a spectator."""
        if seat is not None:
            self._check_seat(seat)
        view = {
            "game": self.kind,
            "seat": seat,
            "players": list(self.players),
            "to_move": list(self.to_move),
            "scores": list(self.scores),
            "over": self.over,
            "winners": list(self.winners),
            "ending": self.ending,
            "bell_rung": self._bell_rung,
            **self._seen_by(seat),
            "history_length": len(self._history),
            "history": self.history_seen_by(seat, since),
        }
        return cast(ViewT, view)

    def history_seen_by(self, seat: Seat | None, since: int = 0) -> list[Any]:
        """Return a view's history alone, which is much quicker than the whole view."""
        try:
            happenings = self._history[since:]
        except TypeError:  # Checking only now costs a good call nothing.
            happenings = self._history[whole_number("since", since) :]
        return [happening.seen_by(seat) for happening in happenings]

    def record(self) -> GameRecord[SetupT]:
        """Return the whole game, secrets included, as plain data that `replay` can read."""
        return {
            "format": RECORD_FORMAT,
            "game": self.kind,
            "rules": self.rules_version,
            "players": list(self.players),
            "seed": str(self._seed),
            "setup": self._setup(),
            "moves": [
                [made[0], self.write_move(made[1])] if made else [None, BELL]
                for made in self._moves
            ],
        }

    @property
    def move_count(self) -> int:
        return len(self._moves)

    def moves_made(self, since: int = 0) -> list[tuple[Seat, Move] | None]:
        """List each move with its seat, secrets included. None is the bell."""
        return self._moves[since:]

    def __repr__(self) -> str:
        standing = ", ".join(f"{p}: {s}" for p, s in zip(self.players, self.scores, strict=True))
        return f"<{type(self).__name__} {standing}{' (over)' if self.over else ''}>"

    @classmethod
    @abstractmethod
    def from_setup(cls, players: Sequence[str], seed: int, setup: SetupT) -> Self:
        """Build the game as it was before its first move, from a record's `setup`."""

    def write_move(self, move: Move) -> Any:
        """Return a move as plain data."""
        return move

    def read_move(self, written: Any) -> Move:
        """Return the move that `write_move` wrote, or raise IllegalMove."""
        return cast(Move, written)

    @abstractmethod
    def _setup(self) -> SetupT:
        """Return what a replay needs besides the seed: the options and the cards' facts."""

    @abstractmethod
    def _legal_moves(self, seat: Seat) -> Sequence[Move]: ...

    @abstractmethod
    def _checked_move(self, seat: Seat, move: object) -> Move:
        """Return the move in its plain form, or raise IllegalMove with the reason."""

    @abstractmethod
    def _apply(self, seat: Seat, move: Move) -> None:
        """Carry out a move that has been checked."""

    @abstractmethod
    def _hear_bell(self) -> None:
        """Respond to the bell, which has just been rung."""

    @abstractmethod
    def _seen_by(self, seat: Seat | None) -> Mapping[str, object]:
        """Return the keys of a view that are this game's own."""

    def _finish(self, ending: str, winners: Sequence[Seat] | None = None) -> None:
        """End the game. Unless winners are given, the highest scores share the win."""
        if winners is None:
            scores = self.scores
            winners = [seat for seat, score in enumerate(scores) if score == max(scores)]
        self.over, self.to_move, self.winners, self.ending = True, (), tuple(winners), ending

    def _check_seat(self, seat: object) -> Seat:
        if type(seat) is not int or not 0 <= seat < len(self.players):
            raise IllegalMove(
                _(
                    "There is no seat {seat}. Seats count from 0 to {last}.",
                    seat=repr(seat),
                    last=len(self.players) - 1,
                )
            )
        return seat

    @classmethod
    def _checked_players(cls, players: Sequence[str]) -> tuple[str, ...]:
        names = tuple(players) if is_list(players) else ()
        if len(names) not in cls.player_counts or not all(isinstance(n, str) for n in names):
            raise SetupError(
                _(
                    'This game needs a list of {fewest} to {most} names, such as ["Ada", "Ben"].',
                    fewest=cls.player_counts[0],
                    most=cls.player_counts[-1],
                )
            )
        return names


AnyGame: TypeAlias = Game[Any, View, Any]


def whole_number(name: str, value: Any, least: int | None = None) -> int:
    """Return an option that must be a whole number, or raise SetupError."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise SetupError(
            _("{name} must be a whole number, not {value}.", name=name, value=repr(value))
        )
    if least is not None and value < least:
        raise SetupError(_("{name} must be {least} or more.", name=name, least=least))
    return int(value)


def list_of(option: str, given: Any) -> list[Any]:
    """Return an option that must hold several things as a list, or raise SetupError."""
    if not is_list(given):
        raise SetupError(
            _("{option} needs a list here, not {value}.", option=option, value=repr(given)[:60])
        )
    return list(given)


def is_list(value: object) -> bool:
    """Say whether this holds several things. A lone name must not be taken letter by letter."""
    return isinstance(value, Iterable) and not isinstance(value, (str, bytes))
