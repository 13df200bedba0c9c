"""What a player may do next, leaving out the moves that only end a phase."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from squabble_widgets.university.cards import kinds
from squabble_widgets.university.moves import Discard, EndExchange, EndPlay, Move, Play
from squabble_widgets.university.question import Task
from squabble_widgets.university.turn import FEWEST_IN_HAND
from squabble_widgets.university.view import Ask, UniversityView


@dataclass(frozen=True)
class PendingChoice:
    """What a player has chosen but not yet sent. Nobody has seen it, so it can be changed."""

    moment: str = ""
    """Stands for the seat, decision, hand and trade that these choices belong to."""
    finishing: bool = False
    """Whether the player has said that they have played enough."""
    ticked: list[int] | None = None
    """The ticked places in the hand, in order."""
    wants_hint: bool = False


@dataclass(frozen=True)
class Step:
    """A task for the viewer, and the moves that would carry it out."""

    task: Task | Literal["wait"]
    moves: Sequence[Move] = ()
    lead_in: tuple[Move, ...] = ()
    """The moves that must be sent before any of those."""

    @property
    def discarding(self) -> bool:
        """Whether a tap on a card throws it away at once."""
        return self.task != "autonomy" and any(isinstance(move, Discard) for move in self.moves)

    def naming(self, card: str) -> list[Move]:
        return [move for move in self.moves if getattr(move, "card", None) == card]

    def as_asked(self, view: UniversityView) -> UniversityView:
        """Give the view as it will be after the lead-in."""
        if not self.lead_in or self.task == "wait":
            return view
        playing = self.task == "play"
        cards = [] if playing else view["hand"]
        ask: Ask = {"seat": view["current"], "task": self.task, "left": 1, "cards": cards}
        return {**view, "phase": "play" if playing else "end", "ask": ask, "trade": None}


def next_step(view: UniversityView, legal: Sequence[Move], choice: PendingChoice) -> Step:
    seat, ask, trade = view["seat"], view["ask"], view["trade"]
    if ask and ask["seat"] == seat:
        playing = ask["task"] in ("exchange", "play")
        return _playing(view, choice) if playing else Step(ask["task"], legal)
    # The current player need not wait for two others to finish trading.
    if trade and seat == view["current"] and seat not in (trade["proposer"], trade["partner"]):
        return _playing(view, choice)
    return Step("wait", legal)


def _playing(view: UniversityView, choice: PendingChoice) -> Step:
    lead_in = (EndExchange(),) if view["phase"] == "exchange" else ()
    plays = [Play(**play) for play in view["plays"]]
    if plays and not view["cards_played"]:
        return Step("play", plays, lead_in)
    # Only the player turns to discarding. Otherwise a tap that was meant to play could discard.
    if choice.finishing and view["hand"]:
        discards = [Discard(card) for card in dict.fromkeys(view["hand"])]
        return Step("discard", discards, (*lead_in, EndPlay()))
    return Step("play", [*plays, EndPlay()], lead_in)


def time_to_finish(view: UniversityView) -> bool:
    """Say whether another permanent would have to be picked up again, with no Event to play."""
    spare = len(view["hand"] or ()) > FEWEST_IN_HAND + 1
    return not any(spare or kinds()[play["card"]].type == "event" for play in view["plays"])
