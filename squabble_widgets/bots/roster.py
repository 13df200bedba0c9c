"""The bots that come with the games, by name."""

import reprlib
from collections.abc import Callable, Sequence
from os import PathLike
from typing import Any, TypeAlias

from squabble_widgets.bots.bot import Bot, Hint
from squabble_widgets.bots.pupil import PupilBot
from squabble_widgets.bots.squabble import professor, student
from squabble_widgets.bots.university.advice import explain
from squabble_widgets.bots.university.outlook import Outlook
from squabble_widgets.bots.university.plan import best_move, unasked_move
from squabble_widgets.core.chance import pick
from squabble_widgets.core.errors import SetupError
from squabble_widgets.core.game import Json
from squabble_widgets.core.language import _, listed
from squabble_widgets.deck.deck import Deck
from squabble_widgets.deck.loading import load_deck
from squabble_widgets.university.moves import Block

Entrant: TypeAlias = str | Bot | Callable[..., Any]
"""A built-in bot's name, a bot, or a function of `view` and `moves`."""

BOT_NAMES = ("random", "student", "professor")
STUDENT_SLIPS = 0.6
"""The share of its easier choices in University that the student makes without thinking."""


class RandomBot(Bot):
    """Every legal move is as likely as any other: the yardstick for the rest."""

    name = "random"

    def _choose(self, view: Json, moves: Sequence[Any]) -> Any:
        return pick(moves, self._chance(view))

    def volunteer(self, view: Json, moves: Sequence[Any]) -> Any | None:
        if moves and isinstance(moves[0], Block):
            return pick((moves[0], None), self._chance(view))
        return None


class Student(Bot):
    """It has the idea of both games, but looks no further than now, and its mind wanders."""

    name = "student"

    def _choose(self, view: Json, moves: Sequence[Any]) -> Any:
        if len(moves) == 1:
            return moves[0]
        chance = self._chance(view)
        if view["game"] == "squabble":
            return student.choose(view, moves, chance)
        outlook = Outlook(view, foresight=False)
        return best_move(outlook, moves, chance if chance.random() < STUDENT_SLIPS else None)

    def volunteer(self, view: Json, moves: Sequence[Any]) -> Any | None:
        return unasked_move(view, moves, self.seed, foresight=False)


class Professor(Bot):
    """It counts the cards that everyone has seen, and works out the odds of the rest."""

    name = "professor"

    def __init__(self, seed: int | None = None, deck: Deck | None = None) -> None:
        super().__init__(seed)
        self.deck = deck

    def _choose(self, view: Json, moves: Sequence[Any]) -> Any:
        if len(moves) == 1:
            return moves[0]
        if view["game"] == "squabble":
            return professor.choose(view, moves, self._chance(view), self.deck)
        return best_move(Outlook(view, foresight=True), moves)

    def volunteer(self, view: Json, moves: Sequence[Any]) -> Any | None:
        return unasked_move(view, moves, self.seed, foresight=True)

    def hint(self, view: Json, moves: Sequence[Any]) -> Hint:
        move = self.choose(view, moves)
        if view["game"] == "squabble":
            return Hint(move, professor.explain(view, move, self._chance(view), self.deck))
        return Hint(move, explain(Outlook(view, foresight=True), move))


def bot(
    name: Entrant, seed: int | None = None, deck: Deck | str | PathLike[str] | None = None
) -> Bot:
    """The bot called random, student or professor. Each plays both games.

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
    if name == "random":
        return RandomBot(seed)
    if name == "student":
        return Student(seed)
    if name == "professor":
        return Professor(seed, None if deck is None else load_deck(deck))
    raise SetupError(
        _("There is no bot {name}. We have {bots}.", name=repr(name), bots=listed(BOT_NAMES))
    )
