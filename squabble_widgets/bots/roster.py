"""The bots that come with the games, by name."""

import reprlib
from collections.abc import Callable, Sequence
from os import PathLike
from typing import Any, TypeAlias

from squabble_widgets.bots.bot import Bot, Hint
from squabble_widgets.bots.pupil import PupilBot
from squabble_widgets.bots.strategy import strategy_for
from squabble_widgets.core.chance import pick
from squabble_widgets.core.errors import SetupError
from squabble_widgets.core.game import View
from squabble_widgets.core.language import _, listed
from squabble_widgets.deck.deck import Deck
from squabble_widgets.deck.loading import load_deck

Entrant: TypeAlias = str | Bot | Callable[..., Any]
"""A built-in bot's name, a bot, or a function of `view` and `moves`."""

BOT_NAMES = ("random", "student", "professor")


class RandomBot(Bot):
    """Picks any legal move with equal chance. The other bots are measured against it."""

    name = "random"

    def _choose(self, view: View, moves: Sequence[Any]) -> Any:
        return pick(moves, self._chance(view))

    def volunteer(self, view: View, moves: Sequence[Any]) -> Any | None:
        return strategy_for(view["game"]).random_unasked_move(view, moves, self.seed)


class Student(Bot):
    """Knows the idea of a game, but never plans ahead, and sometimes slips."""

    name = "student"

    def _choose(self, view: View, moves: Sequence[Any]) -> Any:
        if len(moves) == 1:
            return moves[0]
        return strategy_for(view["game"]).student_move(view, moves, self.seed)

    def volunteer(self, view: View, moves: Sequence[Any]) -> Any | None:
        return strategy_for(view["game"]).unasked_move(view, moves, self.seed, foresight=False)


class Professor(Bot):
    """Counts the cards that everyone has seen, and works out the odds of the rest."""

    name = "professor"

    def __init__(self, seed: int | None = None, deck: Deck | None = None) -> None:
        super().__init__(seed)
        self.deck = deck

    def _choose(self, view: View, moves: Sequence[Any]) -> Any:
        if len(moves) == 1:
            return moves[0]
        return strategy_for(view["game"]).professor_move(view, moves, self.seed, self.deck)

    def volunteer(self, view: View, moves: Sequence[Any]) -> Any | None:
        return strategy_for(view["game"]).unasked_move(view, moves, self.seed, foresight=True)

    def hint(self, view: View, moves: Sequence[Any]) -> Hint:
        move = self.choose(view, moves)
        return Hint(move, strategy_for(view["game"]).explain(view, move, self.seed, self.deck))


def bot(
    name: Entrant, seed: int | None = None, deck: Deck | str | PathLike[str] | None = None
) -> Bot:
    """Make the bot called random, student or professor. Each plays every game.

    Given your own `def my_bot(view, moves)`, it makes a bot whose mistakes are explained in its
    `last_fault` instead of stopping the program.

    `deck` tells the professor which cards may be hidden in a game with a deck of your own.
    """
    if isinstance(name, Bot):
        return name
    if callable(name):
        return PupilBot(name, seed)
    if not isinstance(name, str):
        raise SetupError(
            _(
                '{thing} is not a bot. Give a name such as "student", or a function such as '
                "my_bot, with no brackets after it.",
                thing=reprlib.repr(name),
            )
        )
    if name not in BOT_NAMES:
        raise SetupError(
            _("There is no bot {name}. We have {bots}.", name=repr(name), bots=listed(BOT_NAMES))
        )
    if name == "professor":
        return Professor(seed, None if deck is None else load_deck(deck))
    return Student(seed) if name == "student" else RandomBot(seed)
