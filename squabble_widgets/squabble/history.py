"""The history says what has happened in a game of Academic Squabble. All of it is public."""

from dataclasses import dataclass
from typing import Literal, TypeAlias, TypedDict

from squabble_widgets.core.game import Seat
from squabble_widgets.deck.card import Card, CardFacts
from squabble_widgets.squabble.verdict import (
    AcademicSquabble,
    ParadigmShift,
    Reason,
    Tie,
    Verdict,
    Win,
    why,
)


class PlayedCard(TypedDict):
    seat: Seat
    card: CardFacts


class RevealKeys(TypedDict):
    type: Literal["reveal"]
    round: int
    played: list[PlayedCard]
    shifting: bool
    at_stake: int  # How many cards lay on the table, these included.


class ShiftEntry(RevealKeys):
    result: Literal["shift"]


class SquabbleEntry(RevealKeys):
    result: Literal["squabble"]
    field: str


class TieEntry(RevealKeys):
    result: Literal["tie"]
    tied: list[Seat]


class WinEntry(RevealKeys):
    result: Literal["win"]
    winner: Seat
    reason: Reason
    runner_up: Seat


class NoticeEntry(TypedDict):
    type: Literal["pick-up", "out", "bell"]
    seat: Seat | None


RevealEntry: TypeAlias = ShiftEntry | SquabbleEntry | TieEntry | WinEntry
HistoryEntry: TypeAlias = RevealEntry | NoticeEntry


@dataclass(slots=True)
class Reveal:
    """The cards were turned over."""

    round: int
    played: dict[Seat, Card]
    shifting: bool
    verdict: Verdict
    at_stake: int

    def seen_by(self, seat: Seat | None) -> RevealEntry:
        played = dict(sorted(self.played.items()))
        keys: RevealKeys = {
            "type": "reveal",
            "round": self.round,
            "played": [{"seat": owner, "card": card.facts()} for owner, card in played.items()],
            "shifting": self.shifting,
            "at_stake": self.at_stake,
        }
        match self.verdict:
            case ParadigmShift():
                return {**keys, "result": "shift"}
            case AcademicSquabble(field):
                return {**keys, "result": "squabble", "field": field}
            case Tie(seats):
                return {**keys, "result": "tie", "tied": sorted(seats)}
            case Win(winner):
                reason, runner_up = why(played, winner, shifting=self.shifting)
                return WinEntry(
                    **keys, result="win", winner=winner, reason=reason, runner_up=runner_up
                )


@dataclass(slots=True)
class Notice:
    """A seat picked up its capture pile or ran out of cards, or (with no seat) the bell rang."""

    type: Literal["pick-up", "out", "bell"]
    seat: Seat | None = None

    def seen_by(self, seat: Seat | None) -> NoticeEntry:
        return {"type": self.type, "seat": self.seat}
