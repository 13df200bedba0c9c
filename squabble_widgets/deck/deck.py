"""Define a deck: a named set of cards, and the fields that they belong to."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from squabble_widgets.core.errors import SetupError, SquabbleError
from squabble_widgets.core.game import Json
from squabble_widgets.core.language import _
from squabble_widgets.deck.card import CARD_KEYS, Card
from squabble_widgets.deck.field import COLOURS, SYMBOLS, Field
from squabble_widgets.deck.problems import DeckError, Problem, quoted
from squabble_widgets.deck.scale import Scale
from squabble_widgets.deck.schema import Key
from squabble_widgets.deck.text import nearest
from squabble_widgets.deck.values import DECIMAL_MARK, NAME, PROSE
from squabble_widgets.deck.words import USUAL_WORDS, WORD_KEYS, Words

FORMAT = 2
"""This is the newest version of the deck format. A deck that fits version 1 is written in it."""
DECK_KEYS = {
    "name": Key(NAME, headings="deck, deck name, nombre, baraja, mazo | title, título"),
    "about": Key(PROSE, headings="description, descripción"),
    **WORD_KEYS,
    "decimal_mark": Key(DECIMAL_MARK, headings="decimal, separador decimal"),
}


class UnknownCard(SquabbleError, KeyError):
    """No card of the deck has this name."""

    def __str__(self) -> str:
        return str(self.args[0])


class Deck:
    """A deck holds cards. Iterate over it, or look one up with `deck["Marie Curie"]`.

    It speaks in the `words` of its first card, unless it is given others. Single words can be
    given by name, as in `number_name="Height", unit="m"`.
    """

    def __init__(
        self,
        name: str,
        cards: Iterable[Card],
        fields: Iterable[Field] = (),
        about: str = "",
        *,
        words: Words | None = None,
        **own_words: Any,
    ) -> None:
        cards = list(cards)
        self.name = name
        self.about = about
        self.words = replace(words or (cards[0].words if cards else USUAL_WORDS), **own_words)
        looks, scale = with_looks(fields, cards), Scale.of(card.number for card in cards)
        self.fields = tuple(looks.values())
        self.cards = tuple(
            card.in_deck(tuple(map(looks.__getitem__, card.fields)), self.words, scale)
            for card in cards
        )
        self._by_name = {card.name: card for card in self.cards}
        if len(self._by_name) < len(self.cards):
            raise SetupError(_("Two cards have the same name. Give each card its own."))

    def __getitem__(self, name: str) -> Card:
        if name in self:
            return self._by_name[name]
        message = _("The deck has no card named {name}.", name=repr(name))
        holding = [other for other in self._by_name if str(name).casefold() in other.casefold()]
        if near := next(iter(holding), None) or nearest(str(name), self._by_name, likeness=0.6):
            message += " " + _("Did you mean {name}?", name=repr(near))
        raise UnknownCard(message)

    def __contains__(self, card: object) -> bool:
        name = card.name if isinstance(card, Card) else card
        return isinstance(name, str) and name in self._by_name

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __len__(self) -> int:
        return len(self.cards)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Deck) and (self is other or self.to_json() == other.to_json())

    def __hash__(self) -> int:
        return hash((self.name, len(self.cards)))

    def __repr__(self) -> str:
        return f"<Deck {self.name}: {len(self)} cards>"

    def _repr_html_(self) -> str:
        from squabble_widgets.art.card import gallery

        return gallery(self.cards)

    @property
    def number_name(self) -> str:
        return self.words.number_name

    @property
    def unit(self) -> str:
        return self.words.unit

    @property
    def version(self) -> int:
        """Return the oldest version of the deck format that can hold all of this deck."""
        counts = all(card.number % 1 == 0 and 0 <= card.number <= 10**9 for card in self.cards)
        oldest = 1 if counts and self.words == USUAL_WORDS else 2
        newer = {name: key.since for name, key in CARD_KEYS.items() if key.since > oldest}
        needed = (since for name, since in newer.items() if any(getattr(c, name) for c in self))
        return max(needed, default=oldest)

    @cached_property
    def shift_cards(self) -> tuple[Card, ...]:
        return tuple(card for card in self.cards if card.paradigm_shift)

    def to_json(self) -> Json:
        """Return the deck in its stored form. Version 1 has no `format`."""
        return {
            **({"format": version} if (version := self.version) > 1 else {}),
            **self.words.values(),
            "name": self.name,
            "about": self.about,
            "fields": [field.values() for field in self.fields],
            "cards": [{**card.values(), **card.facts()} for card in self.cards],
        }

    @classmethod
    def from_json(cls, data: Json) -> "Deck":
        """Read what `to_json` wrote. It is trusted, so people's files go to `load_deck` instead."""
        if data.get("format", 1) > FORMAT:
            raise newer_format(str(data["format"]))
        cards, fields = map(Card.from_values, data["cards"]), map(Field.from_values, data["fields"])
        return cls(data["name"], cards, fields, data["about"], words=Words.from_values(data))


class Reading(NamedTuple):
    """Holds a deck that was read, and whatever in its file looks like a mistake."""

    deck: Deck
    warnings: tuple[Problem, ...] = ()


def newer_format(found: str, place: str = "") -> DeckError:
    message = _(
        "This deck is in format {found}, and this version reads format {known}. "
        "Update squabble-widgets to a newer version.",
        found=quoted(found),
        known=FORMAT,
    )
    return DeckError([Problem(message, place)])


def with_looks(declared: Iterable[Field], cards: Iterable[Card] = ()) -> dict[str, Field]:
    """Return every field by name, giving an unused colour and symbol to those that chose none."""
    fields = {field.name: field for field in declared}
    used = dict.fromkeys(name for card in cards for name in card.fields)
    fields |= {name: Field(name) for name in used if name not in fields}
    colours = _unused(COLOURS, {field.colour for field in fields.values()})
    symbols = _unused(SYMBOLS, {field.symbol for field in fields.values()})
    plain = [field for field in fields.values() if not (field.colour and field.symbol)]
    for place, field in enumerate(plain):
        # Each lap of the colours shifts the symbols, so that pairs stay different.
        lap = place // len(colours)
        fields[field.name] = replace(
            field,
            colour=field.colour or colours[place % len(colours)],
            symbol=field.symbol or symbols[(place + lap) % len(symbols)],
        )
    return fields


def _unused(choices: tuple[str, ...], taken: set[str]) -> tuple[str, ...]:
    return tuple(choice for choice in choices if choice not in taken) or choices
