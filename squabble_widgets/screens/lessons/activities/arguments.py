"""Checks what a cell gives to an activity, and explains any mistake."""

from collections.abc import Iterable
from typing import TypeAlias, TypeVar

from squabble_widgets.core.errors import SetupError
from squabble_widgets.core.language import _
from squabble_widgets.deck.card import Card
from squabble_widgets.deck.loading import cards_named
from squabble_widgets.screens.visit import Visit

T = TypeVar("T")
CardsOrNames: TypeAlias = Iterable[Card | str]


def not_empty(items: Iterable[T]) -> list[T]:
    if not (given := list(items)):
        raise SetupError(_("This activity has nothing to show. Give it a list that isn't empty."))
    return given


def in_pairs(groups: Iterable[list[T]]) -> list[list[T]]:
    pairs = list(groups)
    if any(len(pair) != 2 for pair in pairs):
        raise SetupError(_("Give the cards in groups of {n}.", n=2))
    return pairs


def cards_of(visit: Visit, cards: CardsOrNames) -> list[Card]:
    """Find cards by name in the activity's deck, or else among the scientists."""
    return not_empty(cards_named(cards, visit.deck))


def pairs_of(visit: Visit, pairs: Iterable[CardsOrNames]) -> list[list[Card]]:
    return in_pairs(cards_named(pair, visit.deck) for pair in pairs)
