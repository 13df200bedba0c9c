"""University's kinds of card are read from decks/university.yaml."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from types import MappingProxyType
from typing import Literal, TypeAlias

from squabble_widgets.core.language import translate
from squabble_widgets.deck.builtin import parsed

CardType: TypeAlias = Literal["basic", "advanced", "facility", "title", "specialty", "event"]


@dataclass(frozen=True)
class Kind:
    """A kind stands for all the copies of one card. In a game, a card is just its kind's `name`."""

    name: str
    full_name: str
    type: CardType
    copies: int
    rule: str
    about: str
    """This says what it is in a real university."""
    bonus: str = ""
    """A school has this prize for the highest rank."""
    scientist: str = ""
    """A school is linked to this card of the scientists deck."""
    link: str = ""
    """This says what that scientist has to do with the school."""


@cache
def kinds() -> Mapping[str, Kind]:
    """Return every kind by its short name, in the order of the rule sheet."""
    cards = parsed("university")["cards"]
    return MappingProxyType({c["name"]: Kind(**{"full_name": c["name"], **c}) for c in cards})


def full_name(card: str) -> str:
    """Return what players read on a card, in their language."""
    kind = kinds().get(card)
    return translate(kind.full_name) if kind else card


def short_name(written: str) -> str:
    """Spell a card as the game does, given its full name or the rule sheet's apostrophe."""
    name = written.replace("’", "'")
    return next((kind.name for kind in kinds().values() if kind.full_name == name), name)
