"""Turn a deck into the texts that the editor holds, and unfinished texts into cards to save."""

import json
from contextlib import suppress

from squabble_widgets.core.game import Json
from squabble_widgets.core.language import translate
from squabble_widgets.deck.card import CARD_KEYS, Card
from squabble_widgets.deck.deck import DECK_KEYS, Deck
from squabble_widgets.deck.field import FIELD_KEYS
from squabble_widgets.deck.schema import Schema
from squabble_widgets.screens.editor.draft_storage import EditedDeck, Texts
from squabble_widgets.screens.editor.review import Review


def editable(deck: Deck, *, translated: bool = False) -> EditedDeck:
    """Give a deck as texts. A built-in one is `translated`, to be changed in that language."""
    said = translate if translated else str
    ids = {field.name: str(n) for n, field in enumerate(deck.fields, 1)}

    def texts(values: Json, schema: Schema) -> Texts:
        written = {key: schema[key].type.write(value) for key, value in values.items()}
        prose = (key for key in written if schema[key].translated or key in ("name", "about"))
        return Texts(written).changed(**{key: said(written[key]) for key in prose})

    def card_texts(card: Card) -> Texts:
        values = card.values() | {"fields": " ".join(ids[name] for name in card.fields)}
        details = {said(heading): said(text) for heading, text in card.details.items()}
        return texts(values | {"details": details} if details else values, CARD_KEYS)

    return EditedDeck(
        texts({"name": deck.name, "about": deck.about, **deck.words.values()}, DECK_KEYS),
        {ids[field.name]: texts(field.values(), FIELD_KEYS) for field in deck.fields},
        {str(n): card_texts(card) for n, card in enumerate(deck, 1)},
    )


def details_of(card: Texts) -> dict[str, str]:
    """Return a card's details as they were typed, empty ones included."""
    with suppress(ValueError, AttributeError, RecursionError):
        return {heading: str(text) for heading, text in json.loads(card["details"]).items()}
    return {}


def unfinished_cards(review: Review) -> list[Json]:
    """Give each unfinished card as it was typed. Its `unfinished` key holds any doubt about it."""
    return [
        {key: text for key, text in typed.items() if key in CARD_KEYS}
        | {"fields": tuple(look.name for look in review.cards[card_id].card.looks)}
        | {"details": details_of(typed), "unfinished": typed["doubt"] or "yes"}
        for card_id, typed in review.edited.cards.items()
        if typed and review.cards[card_id].problems
    ]
