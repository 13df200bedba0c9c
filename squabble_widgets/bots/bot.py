"""The base class of bots, whose choices depend on nothing but a seed and a view."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from squabble_widgets.bots.strategy import strategy_for
from squabble_widgets.core.chance import new_seed
from squabble_widgets.core.errors import IllegalMove
from squabble_widgets.core.game import View, whole_number
from squabble_widgets.core.language import _


class Hint(NamedTuple):
    move: Any
    reason: str


class Bot(ABC):
    """A bot remembers nothing, so it can play any seat of any game, in any process."""

    name: str
    stand_ins = 0
    """How often a random move was played for it. Only a pupil's bot ever needs that."""

    def __init__(self, seed: int | None = None) -> None:
        self.seed = new_seed() if seed is None else whole_number("seed", seed)

    def choose(self, view: View, moves: Sequence[Any]) -> Any:
        """Pick one of `moves`, which are the legal moves of the seat whose view this is."""
        if not isinstance(view, dict) or view.get("seat") is None:
            raise IllegalMove(_("A bot needs a player's view. Give it game.view(seat)."))
        if not (moves := tuple(moves)):
            raise IllegalMove(_("There is no move to choose. Ask a seat in game.to_move."))
        return self._choose(view, moves)

    def volunteer(self, view: View, moves: Sequence[Any]) -> Any | None:
        """Pick a move that the game isn't waiting for, such as a trade offer, or None."""
        return None

    def hint(self, view: View, moves: Sequence[Any]) -> Hint:
        """Give the move that it would choose, and why, in the reader's language."""
        return Hint(self.choose(view, moves), _("This is what I would play."))

    def __repr__(self) -> str:
        return f"<Bot {self.name}>"

    @abstractmethod
    def _choose(self, view: View, moves: Sequence[Any]) -> Any: ...

    def _chance(self, view: View) -> Random:
        return strategy_for(view["game"]).chance(view, self.seed)
