"""Check the deck in the editor by the same rules as a deck file."""

from collections import deque
from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

from squabble_widgets.core.language import _, current_language
from squabble_widgets.deck.card import Card
from squabble_widgets.deck.checking import FEWEST_TO_DEAL, check_card, notation_of
from squabble_widgets.deck.deck import Deck
from squabble_widgets.deck.draft import Draft, DraftItem, Value
from squabble_widgets.deck.field import FIELD_KEYS, Field
from squabble_widgets.deck.items import read_item
from squabble_widgets.deck.limits import CARDS, LONGEST_NAME, LONGEST_TEXT
from squabble_widgets.deck.notation import Notation
from squabble_widgets.deck.problems import Findings, Problem
from squabble_widgets.deck.scale import Scale
from squabble_widgets.deck.text import folded, one_line, tidy
from squabble_widgets.screens.editor.draft_storage import EditedDeck, Texts
from squabble_widgets.screens.visit import Visit
from squabble_widgets.ui.browser import Browser


class CheckedCard(NamedTuple):
    """Holds a card and its problems. Each problem's place is the key that it is about."""

    card: Card
    """This is as much of the card as can be drawn."""
    problems: tuple[Problem, ...]
    warnings: tuple[Problem, ...]
    is_twin: bool = False
    """An earlier card has the same name, which is this one's first problem."""


class Review:
    """Holds a deck as it was typed, and what could be read of its fields and cards, by id."""

    def __init__(
        self,
        edited: EditedDeck,
        fields: dict[str, Field],
        cards: dict[str, CheckedCard],
        notation: Notation,
    ) -> None:
        self.edited, self.cards, self.words = edited, cards, notation.words
        self.fields = fields
        """Two fields of one name are one here, and a nameless one is left out."""
        self.language = current_language()
        self.finished = [checked.card for checked in cards.values() if not checked.problems]
        self._scale = Scale.of(card.number for card in self.finished)

    def shown(self, card_id: str) -> Card:
        """Return a card with its number in the style of the finished ones."""
        card = self.cards[card_id].card
        return card.in_deck(card.looks, self.words, self._scale if self.finished else None)

    @cached_property
    def whole_deck(self) -> Deck:
        """Make a deck of the finished cards, even if there are none."""
        name = one_line(self.edited.heading["name"])[:LONGEST_NAME] or _("My deck")
        about = tidy(self.edited.heading["about"])[:LONGEST_TEXT]
        return Deck(name, self.finished, self.fields.values(), about, words=self.words)

    @property
    def deck(self) -> Deck | None:
        return self.whole_deck if self.finished else None

    @property
    def playable(self) -> Deck | None:
        return self.deck if len(self.finished) >= FEWEST_TO_DEAL else None


class Reviewer:
    """Reviews one browser's deck, and remembers enough that a keystroke checks only one card."""

    def __init__(self) -> None:
        self._recent: deque[Review] = deque(maxlen=2)  # With its pictures, and without.
        self._notation = lru_cache(maxsize=2)(_notation)
        self._checked = lru_cache(maxsize=CARDS.most + 100)(_checked)

    @staticmethod
    def of(visit: Visit) -> "Reviewer":
        return _REVIEWERS.get(visit.browser) or _REVIEWERS.setdefault(visit.browser, Reviewer())

    def review(self, edited: EditedDeck) -> Review:
        for review in self._recent:
            if (review.edited, review.language) == (edited, current_language()):
                return review
        self._recent.append(self._reviewed(edited))
        return self._recent[-1]

    def _reviewed(self, edited: EditedDeck) -> Review:
        fields, language = _fields(edited.fields), current_language()
        numbers = tuple(typed["citations"] for typed in edited.cards.values())
        notation = self._notation(tuple(edited.heading.changed(name="", about="").items()), numbers)
        cards, names = {}, set()
        for card_id, typed in edited.cards.items():
            looks = dict.fromkeys(filter(None, map(fields.get, typed["fields"].split())))
            checked = self._checked(tuple(typed.items()), tuple(looks), notation, language)
            if (name := folded(checked.card.name)) and name in names:
                twin = Problem(_("Another card has this name. Change one of them."), "name")
                checked = checked._replace(problems=(twin, *checked.problems), is_twin=True)
            names.add(name)
            cards[card_id] = checked
        return Review(edited, fields, cards, notation)


_REVIEWERS: WeakKeyDictionary[Browser, Reviewer] = WeakKeyDictionary()


_Pairs = Iterable[tuple[str, str]]
"""A cache takes texts as pairs, since a dict can't be hashed."""


def _item(texts: _Pairs) -> DraftItem:
    return DraftItem({key: Value(text, key) for key, text in texts})


def _notation(words: _Pairs, numbers: tuple[str, ...]) -> Notation:
    return notation_of(Draft(_item(words), cards=[_item([("citations", n)]) for n in numbers]))


def _fields(typed_fields: dict[str, Texts]) -> dict[str, Field]:
    by_name: dict[str, Field] = {}
    by_id = {}
    for field_id, typed in typed_fields.items():
        read = read_item(_item(typed.items()), FIELD_KEYS, Findings())
        if "name" in read:
            by_id[field_id] = by_name.setdefault(folded(read["name"]), Field(**read))
    return by_id


def _checked(
    typed: _Pairs, looks: tuple[Field, ...], notation: Notation, language: str
) -> CheckedCard:
    """Check one card. `language` only keys the cache, since the problems are sentences."""
    fields = "\n".join(field.name for field in looks)
    item = _item([("name", ""), ("citations", ""), *typed, ("fields", fields)])
    findings = Findings()
    card = check_card(item, {folded(field.name) for field in looks}, notation, findings)
    if doubt := item.text("doubt"):
        findings.refuse(doubt, "doubt")
    if slip := item.text("slip"):
        findings.warn(slip, "slip")
    card = card.in_deck(looks, notation.words, None)
    return CheckedCard(card, tuple(findings.problems), tuple(findings.warnings))
