"""Join decks in the editor, and join two fields that have come to share a name."""

import os
from collections import Counter
from dataclasses import replace

from squabble_widgets.deck import limits
from squabble_widgets.deck.deck import with_looks
from squabble_widgets.deck.field import Field
from squabble_widgets.deck.text import folded
from squabble_widgets.screens.editor.draft_storage import EditedDeck, Texts
from squabble_widgets.screens.editor.review import Reviewer


def new_id() -> str:
    """Make an id that nothing has had, not even a deleted card that Undo may bring back."""
    return os.urandom(6).hex()


def find_or_add_field(edited: EditedDeck, field: Texts) -> str:
    """Return the id of the field of this name. A new one gives up any look that is taken."""
    name, others = folded(field["name"]), edited.fields
    if same := next((each for each in others if folded(others[each]["name"]) == name), None):
        return same
    limits.FIELDS.check(len(others) + 1)
    colour, symbol = (
        "" if any(other[key] == field[key] for other in others.values()) else field[key]
        for key in ("colour", "symbol")
    )
    taken = [Field(each, other["colour"], other["symbol"]) for each, other in others.items()]
    free = with_looks([*taken, Field(field_id := new_id(), colour, symbol)])[field_id]
    others[field_id] = field.changed(colour=free.colour, symbol=free.symbol)
    return field_id


def combined(edited: EditedDeck, more: EditedDeck) -> EditedDeck:
    """Add the cards of `more` that the deck lacks. Fields of one name become one."""
    both = replace(edited, fields=dict(edited.fields))
    moved = {field_id: find_or_add_field(both, field) for field_id, field in more.fields.items()}
    cards = {new_id(): card.changed(fields=_moved(card, moved)) for card in more.cards.values()}
    both.cards = edited.cards | _not_yet_there(both, cards)
    limits.CARDS.check(len(both.cards))
    return both


def _not_yet_there(edited: EditedDeck, cards: dict[str, Texts]) -> dict[str, Texts]:
    """Leave out each card that reads just like an earlier one, however it was typed."""
    names = {folded(card["name"]) for card in cards.values()} - {""}
    rivals = {each: card for each, card in edited.cards.items() if folded(card["name"]) in names}
    if not rivals:
        return cards
    checked = Reviewer().review(replace(edited, cards=rivals | cards)).cards
    readings = {id_: (each.card, each.problems[each.is_twin :]) for id_, each in checked.items()}
    there = {readings[card_id] for card_id in rivals}
    return {card_id: card for card_id, card in cards.items() if readings[card_id] not in there}


def merged_fields(edited: EditedDeck, renamed: str = "") -> EditedDeck:
    """Keep one field of each name: the most used, but never the one that was just renamed."""
    names = {field_id: folded(field["name"]) for field_id, field in edited.fields.items()}
    uses = field_uses(edited)
    ranked = sorted(names, key=lambda field_id: (field_id == renamed, -uses[field_id]))
    kept = {names[field_id]: field_id for field_id in reversed(ranked)}
    moved = {each: kept[name] for each, name in names.items() if name and kept[name] != each}
    cards = {
        card_id: card.retyped("fields", _moved(card, moved))
        for card_id, card in edited.cards.items()
        if moved.keys() & card["fields"].split()
    }
    fields = {each: field for each, field in edited.fields.items() if each not in moved}
    return EditedDeck(edited.heading, fields, edited.cards | cards)


def field_uses(edited: EditedDeck) -> Counter[str]:
    """Count the cards that each field is on, by the field's id."""
    return Counter(each for card in edited.cards.values() for each in card["fields"].split())


def _moved(card: Texts, new_ids: dict[str, str]) -> str:
    return " ".join(dict.fromkeys(new_ids.get(each, each) for each in card["fields"].split()))
