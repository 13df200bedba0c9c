"""The decks that a visitor can choose among."""

from collections.abc import Iterator, Sequence

from squabble_widgets.core.language import _, translate
from squabble_widgets.deck.card import Card
from squabble_widgets.deck.deck import Deck
from squabble_widgets.deck.loading import USUAL_DECK, builtin_decks, load_deck
from squabble_widgets.screens.editor.own_deck import own_cards
from squabble_widgets.screens.visit import Visit

FAVOURITE = "favourite-deck-1"
"""Where a device keeps the built-in deck that it last chose, for a child who can only tap Play."""


def decks_on_offer(visit: Visit, own: Deck | None) -> dict[str, Deck]:
    """Gather a notebook's deck, the built-in ones and `own`, by the keys that links use."""
    decks = {"given": visit.deck, **{name: load_deck(name) for name in builtin_decks()}, "own": own}
    return {key: deck for key, deck in decks.items() if deck}


def usual_deck(visit: Visit) -> Deck:
    return visit.deck or load_deck(favourite(visit))


def favourite(visit: Visit) -> str:
    """Name the deck that this device last chose. Notebooks and lessons ignore that choice."""
    name: str = visit.browser.device.get(FAVOURITE, "")
    return name if visit.served and name in builtin_decks() else USUAL_DECK


def decks_at_hand(visit: Visit, *, own_pictures: bool = True) -> Iterator[Deck]:
    """Yield every deck that the visitor may have met, reading each only when it is reached."""
    yield from filter(None, [visit.deck, visit.table.room.deck if visit.table else None])
    yield from map(load_deck, builtin_decks())
    yield from filter(None, [own_cards(visit, pictures=own_pictures)])


def deck_holding(visit: Visit, cards: Sequence[Card]) -> Deck | None:
    return next((d for d in decks_at_hand(visit) if all(card in d for card in cards)), None)


def listed_name(deck: Deck) -> str:
    """Name a deck in a list, where a copy of a built-in deck stands beside its original."""
    name = translate(deck.name)
    is_copy = any(translate(d.name) == name and d != deck for d in map(load_deck, builtin_decks()))
    return _("{deck} (copy)", deck=name) if is_copy else name
