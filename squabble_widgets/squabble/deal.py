"""A game begins with hands that are dealt, or set out on purpose."""

from collections.abc import Sequence
from random import Random
from typing import TypedDict

from squabble_widgets.core.chance import draw, pick
from squabble_widgets.core.errors import SetupError
from squabble_widgets.core.game import is_list, list_of
from squabble_widgets.core.language import _
from squabble_widgets.deck.card import Card, CardFacts
from squabble_widgets.deck.deck import Deck, UnknownCard

HAND_SIZE = 8


class OwnWords(TypedDict, total=False):
    """A record holds only those of a deck's words that are not the usual ones."""

    number_name: str
    unit: str
    years: bool
    card_name: str
    group_name: str
    medal_name: str


class DeckFacts(OwnWords):
    name: str
    cards: list[CardFacts]


class SetupFacts(TypedDict):
    """This is the `setup` of a record. With the seed, it gives the same deal again."""

    deck: DeckFacts
    hands: list[list[str]] | None
    rounds: int | None
    always_shift: bool


def deal(deck: Deck, players: int, seed: int, *, always_shift: bool) -> list[list[Card]]:
    """Deal eight cards each. The rest of the deck takes no part in the game."""
    needed = players * HAND_SIZE
    if len(deck) < needed:
        raise SetupError(
            _(
                "{players} players need {needed} cards, and the deck “{deck}” has {cards}. "
                "Add cards, or play with fewer players.",
                players=players,
                needed=needed,
                deck=deck.name,
                cards=len(deck),
            )
        )
    chance = Random(seed)
    dealt = draw(deck.cards, needed, chance)
    if always_shift and deck.shift_cards and not any(card.paradigm_shift for card in dealt):
        dealt[pick(range(needed), chance)] = pick(deck.shift_cards, chance)
    return [dealt[start : start + HAND_SIZE] for start in range(0, needed, HAND_SIZE)]


def set_position(
    deck: Deck, players: int, hands: Sequence[Sequence[str | Card]]
) -> list[list[Card]]:
    """Return the hands that someone has asked for by name."""
    hands = list_of("hands", hands)
    if not (len(hands) == players and all(map(is_list, hands)) and any(hands)):
        raise SetupError(
            _("hands must hold a list of card names for each of the {n} players.", n=players)
        )
    try:
        cards = [[deck[c.name if isinstance(c, Card) else c] for c in hand] for hand in hands]
    except UnknownCard as error:
        raise SetupError(str(error)) from None
    seen: set[str] = set()
    for name in (card.name for hand in cards for card in hand):
        if name in seen:
            raise SetupError(_("{name} is dealt twice. A deck has one of each card.", name=name))
        seen.add(name)
    return cards
