"""These types say what one seat may know of a game of Academic Squabble."""

from typing import Literal, TypeAlias, TypedDict

from squabble_widgets.core.game import SharedView
from squabble_widgets.deck.card import CardFacts
from squabble_widgets.squabble.history import HistoryEntry

Ending: TypeAlias = Literal["last player", "draw", "bell"]


class PlaceView(TypedDict):
    """Anyone who has watched the game knows this much of a player's cards."""

    hand_size: int
    has_played: bool
    pile: list[CardFacts]
    remembered: list[CardFacts]  # The hand, if it is a capture pile that was picked up.
    out: bool
    stake: list[CardFacts]


class SquabbleKeys(TypedDict):
    hand: list[CardFacts]
    face_down: CardFacts | None
    places: list[PlaceView]
    left_behind: list[CardFacts]  # The stakes of players who are out.
    shifting: bool
    under_way: bool  # A squabble or a shift has yet to be settled.
    reveals: int
    rounds_played: int
    rounds_left: int | None
    always_shift: bool


class SquabbleView(SharedView[HistoryEntry, Ending], SquabbleKeys):
    """`Squabble.view` returns this."""
