"""A verdict says who wins when the cards are turned over, and why."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal, TypeAlias

from squabble_widgets.core.game import Seat
from squabble_widgets.deck.card import Card


@dataclass(frozen=True, slots=True)
class ParadigmShift:
    """The cards stay, everyone plays again, and the fewest citations will win."""


@dataclass(frozen=True, slots=True)
class AcademicSquabble:
    """The cards stay and everyone plays again."""

    field: str


@dataclass(frozen=True, slots=True)
class Win:
    seat: Seat


@dataclass(frozen=True, slots=True)
class Tie:
    seats: list[Seat]


Verdict: TypeAlias = ParadigmShift | AcademicSquabble | Win | Tie
Reason: TypeAlias = Literal["prizes", "citations", "fewest citations"]

_win = cache(Win)  # Most reveals end in one of the same few wins.


def judge(played: Mapping[Seat, Card], *, shifting: bool) -> Verdict:
    """Decide a reveal, in the order the rules give."""
    cards = [*played.values()]
    for card in cards:
        if card.paradigm_shift:
            return ParadigmShift()
    if field := shared_field(cards):
        return AcademicSquabble(field)
    leaders = strongest(played, shifting)
    return _win(leaders[0]) if len(leaders) == 1 else Tie(leaders)


def shared_field(cards: Sequence[Card]) -> str | None:
    """Return a field that is on every one of the cards, if there is one."""
    for field in cards[0].fields:
        for card in cards:
            if field not in card.fields:
                break
        else:
            return field
    return None


def strength(card: Card, shifting: bool) -> tuple[int, float]:
    """Rank a card: the greater wins. In a shift, only a smaller number counts."""
    return (0, -card.citations) if shifting else (card.prizes, card.citations)


def strongest(played: Mapping[Seat, Card], shifting: bool) -> list[Seat]:
    leaders: list[Seat] = []
    best: tuple[float, ...] = ()
    for seat, card in played.items():
        power = strength(card, shifting)
        if power > best:
            leaders, best = [seat], power
        elif power == best:
            leaders.append(seat)
    return leaders


def why(played: Mapping[Seat, Card], winner: Seat, *, shifting: bool) -> tuple[Reason, Seat]:
    """Return what decided a win, and the seat that came closest."""
    beaten = {seat: card for seat, card in played.items() if seat != winner}
    runner_up = strongest(beaten, shifting)[0]
    if shifting:
        return "fewest citations", runner_up
    return "prizes" if played[winner].prizes > played[runner_up].prizes else "citations", runner_up
