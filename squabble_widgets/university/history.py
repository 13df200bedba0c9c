"""The history says what happened and why. Each entry has a `type` and the `seat` it is about."""

from copy import copy
from dataclasses import dataclass
from typing import Literal, TypeAlias, TypedDict, cast

from squabble_widgets.core.game import Seat
from squabble_widgets.university.campus import Meld
from squabble_widgets.university.moves import Play

Ending: TypeAlias = Literal["graduate_meld", "deck_empty", "bell"]
Source: TypeAlias = Literal["discard", "deck", "hand"]
NoTradeReason: TypeAlias = Literal["declined", "refused", "withdrawn", "void"]
"""A trade is refused by the current player, and is void if the Exchange phase ends first."""

SECRET_KEYS = frozenset({"card", "cards", "wish", "cards_given", "cards_got"})
"""If a happening has witnesses, these keys of its entry are None for every other seat."""


class PlayView(TypedDict):
    card: str
    target: Seat | None
    permanent: str | None
    school: str | None


def play_view(play: Play) -> PlayView:
    return cast(PlayView, vars(play).copy())


class _AboutSeat(TypedDict):
    seat: Seat


class _AboutCard(_AboutSeat):
    card: str


class _AboutCards(_AboutSeat):
    count: int
    cards: list[str] | None


class TurnEntry(_AboutSeat):
    type: Literal["turn"]
    round: int


class SkippedEntry(_AboutSeat):
    type: Literal["skipped"]


class DrewEntry(_AboutCards):
    type: Literal["drew"]
    why: str  # "turn", "public" or an Event's name.


class TookEntry(_AboutSeat):
    type: Literal["took"]
    source: Source
    owner: Seat | None  # Whose hand it was.
    card: str | None
    why: str  # "turn" or an Event's name.


class OfferedEntry(_AboutCards):
    type: Literal["offered"]
    to: Seat
    wish: str | None


class AcceptedEntry(_AboutCards):
    type: Literal["accepted"]
    to: Seat


class TradedEntry(_AboutSeat):
    type: Literal["traded"]
    to: Seat
    gave: int
    got: int
    cards_given: list[str] | None
    cards_got: list[str] | None


class NoTradeEntry(_AboutSeat):
    type: Literal["no_trade"]
    why: NoTradeReason


class PlayedEntry(_AboutSeat, PlayView):
    type: Literal["played"]


class BlockedEntry(_AboutCard):
    type: Literal["blocked"]
    owner: Seat


class ResolvedEntry(_AboutCard):
    type: Literal["resolved"]
    target: Seat | None


class DiscardedEntry(_AboutCard):
    type: Literal["discarded"]
    source: Literal["hand", "campus"]
    why: str  # "turn", "excess" or an Event's name.


class MovedEntry(_AboutCard):
    type: Literal["moved"]
    owner: Seat  # Who lost the card.
    into: Literal["campus", "hand"]
    why: str  # An Event's name.


class PickedUpEntry(_AboutCard):
    type: Literal["picked_up"]


class MeldEntry(_AboutSeat):
    type: Literal["meld"]
    meld: Meld


class LostBonusEntry(_AboutSeat):
    type: Literal["lost_bonus"]
    school: str  # The seat no longer has the highest rank in it alone.


class BellEntry(TypedDict):
    type: Literal["bell"]
    seat: None


class EndedEntry(TypedDict):
    type: Literal["ended"]
    seat: Seat | None  # Who made the Graduate meld, if anyone did.
    why: Ending


HistoryEntry: TypeAlias = (
    (TurnEntry | SkippedEntry | BellEntry | EndedEntry)
    | (DrewEntry | TookEntry | DiscardedEntry | PickedUpEntry)
    | (OfferedEntry | AcceptedEntry | TradedEntry | NoTradeEntry)
    | (PlayedEntry | BlockedEntry | ResolvedEntry)
    | (MovedEntry | MeldEntry | LostBonusEntry)
)


@dataclass(slots=True)
class Note:
    """A note holds a history entry with its secrets. With no witnesses, all of it is public."""

    entry: HistoryEntry
    witnesses: tuple[Seat, ...]

    def seen_by(self, seat: Seat | None) -> HistoryEntry:
        seen: dict[str, object] = {**self.entry}
        if self.witnesses:
            for key in SECRET_KEYS.intersection(seen):
                seen[key] = copy(seen[key]) if seat in self.witnesses else None
        return cast(HistoryEntry, seen)
