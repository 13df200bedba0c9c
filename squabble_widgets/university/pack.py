"""A pack holds the facts of the cards that the rules need and a record keeps."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import TypeAlias

from squabble_widgets.core.errors import SquabbleError
from squabble_widgets.core.language import _
from squabble_widgets.university.cards import kinds, short_name

PackFacts: TypeAlias = tuple[tuple[str, str, int], ...]
"""These are each kind's name, type and number of copies."""

AWARDS = "Awards"
IVORY_TOWER = "Ivory Tower"
WILD = "Update Curriculum"


class Pack:
    """A pack sorts by type the cards that a game is played with."""

    def __init__(self, facts: PackFacts) -> None:
        self.facts = facts
        self.types = {name: type_ for name, type_, _copies in facts}
        self.cards = tuple(name for name, _type, copies in facts for _copy in range(copies))
        self.basic_schools = self._named("basic")
        self.schools = self._named("advanced", "basic")
        self.facilities = self._named("facility")
        self._places = {name: place for place, name in enumerate(self.types)}

    def in_order(self, cards: Iterable[str]) -> list[str]:
        """Sort cards in the order of the rule sheet, which says nothing of how they lay."""
        return sorted(cards, key=self._places.__getitem__)

    def card(self, written: object, refusal: type[SquabbleError]) -> str:
        """Return a card's short name, however it is written, or raise `refusal`."""
        name = str(written)[:60]
        if name in self.types or (name := short_name(name)) in self.types:
            return name
        from difflib import get_close_matches

        problem = _("University has no card called {name}.", name=repr(written)[:60])
        for guess in get_close_matches(name.title(), self.types, n=1):
            problem = _("{problem} Did you mean {guess}?", problem=problem, guess=repr(guess))
        raise refusal(problem)

    def _named(self, *types: str) -> tuple[str, ...]:
        return tuple(name for name, type_ in self.types.items() if type_ in types)


@lru_cache(maxsize=8)
def pack_of(facts: PackFacts) -> Pack:
    return Pack(facts)


@cache
def standard_pack() -> Pack:
    return pack_of(tuple((kind.name, kind.type, kind.copies) for kind in kinds().values()))
