"""Keep the deck that is being edited in the visitor's browser, just as it was typed.

Each card and each picture is kept under a name of its own, so a keystroke saves only one card.
Nothing is held anywhere else, so two tabs always show the same deck.
"""

from collections.abc import Container
from dataclasses import dataclass, field
from typing import Any

from squabble_widgets.deck.card import CARD_KEYS
from squabble_widgets.deck.deck import DECK_KEYS
from squabble_widgets.deck.field import FIELD_KEYS
from squabble_widgets.screens.visit import Visit
from squabble_widgets.ui.storage import BrowserStorage

USUAL_NAME = "deck-1"
"""The number is the version of the stored form."""
OPEN_NAME = "drawer-1"
"""Under this key a tab names another stored deck, which a notebook handed over."""
_STORED_KEYS = {*CARD_KEYS, "doubt", "slip", "slip_key"}
"""A doubt is a problem of the file that a card came from, which its text no longer shows.

A slip is only a warning from that file, so the card can be played meanwhile.
"""


class Texts(dict[str, str]):
    """Holds what was typed under each key of a card, a field or a deck. A missing text is empty."""

    def __missing__(self, key: str) -> str:
        return ""

    def changed(self, **texts: str) -> "Texts":
        return Texts(sorted(pair for pair in (self | texts).items() if pair[1]))

    def retyped(self, key: str, text: str) -> "Texts":
        """Change one text, and forget any slip that the file had in it."""
        mended = {"slip": "", "slip_key": ""} if key == self["slip_key"] else {}
        return self.changed(**mended | {key: text})


@dataclass
class EditedDeck:
    heading: Texts = field(default_factory=Texts)
    """This holds the deck's name, what it is about, its own words and its decimal mark."""
    fields: dict[str, Texts] = field(default_factory=dict)
    cards: dict[str, Texts] = field(default_factory=dict)
    """Fields and cards are held by id. A card's `fields` are ids too, so they can be renamed."""


class DraftStorage:
    def __init__(self, visit: Visit, device: BrowserStorage | None = None) -> None:
        self._device = device or visit.browser.device
        self._name: str = visit.tab.get(OPEN_NAME, USUAL_NAME)

    @classmethod
    def open_copy(cls, visit: Visit, digest: str, edited: EditedDeck) -> None:
        """Edit this deck under a name of its own. Changes that the browser kept will overlay it."""
        visit.tab.put(OPEN_NAME, f"{USUAL_NAME}-{digest}")
        cls(visit, unsent := BrowserStorage()).write(edited)
        visit.browser.device.learn(unsent.news())

    def read(self, *, pictures: bool = True) -> EditedDeck | None:
        """Read the deck, less anything lost or garbled. Pictures may be slow to fetch."""
        index = self._device.get(self._name, {})
        if not index:
            return None
        listed = index["fields"] if isinstance(index.get("fields"), list) else []
        fields = (_texts(each, ("id", *FIELD_KEYS)) for each in listed)
        ids = _texts(index, ["cards"])["cards"].split()
        cards = {card_id: self.read_card(card_id, pictures=pictures) for card_id in ids}
        return EditedDeck(
            _texts(index.get("words"), DECK_KEYS).changed(**_texts(index, ("name", "about"))),
            {each["id"]: each.changed(id="") for each in fields if each["id"]},
            {card_id: card for card_id, card in cards.items() if card is not None},
        )

    def write(self, edited: EditedDeck) -> None:
        """Keep this in place of what was there. Only what has changed goes to the browser."""
        before = (self.read() or EditedDeck()).cards
        for card_id in before | edited.cards:
            if (card := edited.cards.get(card_id)) != before.get(card_id):
                self.write_card(card_id, card)
        index = {
            "name": edited.heading["name"],
            "about": edited.heading["about"],
            "words": edited.heading.changed(name="", about=""),
            "fields": [{"id": field_id} | texts for field_id, texts in edited.fields.items()],
            "cards": " ".join(edited.cards),
        }
        self._device.put(self._name, index)

    def read_card(self, card_id: str, *, pictures: bool = True) -> Texts | None:
        kept = self._device.get(f"{self._name}/card/{card_id}")
        if kept is None:
            return None
        picture = self._device.get(f"{self._name}/picture/{card_id}", "") if pictures else ""
        return _texts(kept, _STORED_KEYS).changed(picture=picture)

    def write_card(self, card_id: str, card: Texts | None) -> None:
        """Keep one card, or with None forget it."""
        self._device.put(f"{self._name}/picture/{card_id}", card.get("picture") if card else None)
        self._device.put(f"{self._name}/card/{card_id}", card and card.changed(picture=""))


def _texts(kept: Any, keys: Container[str]) -> Texts:
    pairs = kept.items() if isinstance(kept, dict) else ()
    return Texts({key: text for key, text in pairs if key in keys and isinstance(text, str)})
