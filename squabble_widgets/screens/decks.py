"""The decks that a visitor can choose among."""

from collections.abc import Iterator, Sequence

from squabble_widgets.deck.card import Card
from squabble_widgets.deck.deck import Deck
from squabble_widgets.deck.loading import builtin_decks, load_deck
from squabble_widgets.screens.editor.own_deck import own_cards
from squabble_widgets.screens.kit.visit import Visit


def decks_on_offer(visit: Visit, own: Deck | None) -> dict[str, Deck]:
    """A notebook's deck, the built-in ones and the visitor's `own`, by the keys that links use."""
    decks = {"given": visit.deck, **{name: load_deck(name) for name in builtin_decks()}, "own": own}
    return {key: deck for key, deck in decks.items() if deck}


def decks_at_hand(visit: Visit) -> Iterator[Deck]:
    """The same with the latest game's, for the album. Each is read only if it is reached."""
    yield from filter(None, [visit.deck, visit.table.room.deck if visit.table else None])
    yield from map(load_deck, builtin_decks())
    yield from filter(None, [own_cards(visit)])


def deck_holding(visit: Visit, cards: Sequence[Card]) -> Deck | None:
    return next((d for d in decks_at_hand(visit) if all(card in d for card in cards)), None)
