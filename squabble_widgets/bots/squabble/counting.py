"""A bot counts cards to know where each one is, as far as anyone watching could tell."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import product
from math import inf, nextafter, prod
from random import Random

from squabble_widgets.core.chance import pick
from squabble_widgets.deck.card import Card, CardFacts
from squabble_widgets.deck.deck import Deck
from squabble_widgets.deck.loading import load_deck
from squabble_widgets.squabble.verdict import strength
from squabble_widgets.squabble.view import SquabbleView

MOST_GUESSES = 24
"""This many are enough to weigh a card, and keep a move quick in a game of any size."""


@dataclass(frozen=True)
class Holding:
    """These are one player's cards. If nobody has seen the hand, `hand` is what it may hold."""

    hand: Sequence[Card]
    hand_size: int
    pile: Sequence[Card]
    seen: bool = True


class CardCount:
    """A count sorts the cards of a view into mine and theirs."""

    def __init__(self, view: SquabbleView, deck: Deck | None = None) -> None:
        seat, places = view["seat"], view["places"]
        assert seat is not None
        hand = _cards(view["hand"])
        self.mine = Holding(hand, len(hand), _cards(places[seat]["pile"]))
        self.my_stake = _cards(places[seat]["stake"])
        self.their_stake = _cards(view["left_behind"])
        self.rivals: list[Holding] = []
        for other, place in enumerate(places):
            if other != seat and not place["out"]:
                self.their_stake += _cards(place["stake"])
                known, size = _cards(place["remembered"]), place["hand_size"] + place["has_played"]
                self.rivals.append(Holding(known, size, _cards(place["pile"]), seen=bool(known)))
        self.seen = [*self.my_stake, *self.their_stake]
        for holding in (self.mine, *self.rivals):
            self.seen += [*holding.hand, *holding.pile]
        self.hidden = sum(rival.hand_size for rival in self.rivals if not rival.seen)
        self.guesses = _guesses(self.seen, deck) if self.hidden else []
        self.rivals = [r if r.seen else replace(r, hand=self.guesses) for r in self.rivals]


def replies(hands: Sequence[Sequence[Card]], chance: Random) -> list[tuple[Card, ...]]:
    """List what the rivals may play, a card each: every way if there are few, else a sample."""
    if len(hands) == 1 or prod(map(len, hands)) <= MOST_GUESSES:
        return list(product(*hands))
    return [tuple(pick(hand, chance) for hand in hands) for _guess in range(MOST_GUESSES)]


def _cards(facts: Iterable[CardFacts]) -> list[Card]:
    return [Card.from_facts(card) for card in facts]


def _guesses(seen: Sequence[Card], deck: Deck | None) -> list[Card]:
    """Pick an even spread of the unseen cards. If the deck is unknown, imitate those seen."""
    deck = load_deck() if deck is None else deck
    names = {card.name for card in seen}
    unseen = [card for card in deck if card.name not in names]
    if not unseen or not all(card in deck and _same(card, deck[card.name]) for card in seen):
        return [
            Card(f"like {card.name} {step}", card.fields, _beside(card.number, step), card.prizes)
            for card in seen[: MOST_GUESSES // 2]
            for step in (-1, 1)
        ]
    unseen.sort(key=lambda card: strength(card, shifting=False))
    count = min(len(unseen), MOST_GUESSES)
    return [unseen[(2 * place + 1) * len(unseen) // (2 * count)] for place in range(count)]


def _beside(number: float, step: int) -> float:
    """Give the next number up or down. Among decimals, a whole step could pass many cards."""
    return number + step if isinstance(number, int) else nextafter(number, step * inf)


def _same(one: Card, other: Card) -> bool:
    return (one.number, one.prizes) == (other.number, other.prizes)
