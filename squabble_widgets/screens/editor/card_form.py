"""Draw the form for one card, beside the card as it will look."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any

from squabble_widgets.art.card import described, face, medal
from squabble_widgets.core.language import _, number, translate
from squabble_widgets.deck.card import CARD_KEYS
from squabble_widgets.deck.keys import REQUIRED
from squabble_widgets.deck.limits import LONGEST_TEXT, MOST_PRIZES
from squabble_widgets.deck.text import folded
from squabble_widgets.deck.words import Words
from squabble_widgets.screens.editor.card_picture import CardPicture
from squabble_widgets.screens.editor.editable import details_of
from squabble_widgets.screens.editor.edits import Edits
from squabble_widgets.screens.editor.fields import field_adder, swatch
from squabble_widgets.screens.editor.review import CheckedCard, Review
from squabble_widgets.ui.controls import button, icon_button, note, picture, row
from squabble_widgets.ui.icons import icon
from squabble_widgets.ui.inputs import Option, choice, switch, text_box, toggle
from squabble_widgets.ui.markup import Child, Element, act, h

MAIN_KEYS = {*REQUIRED, "known_for", "prizes", "emblem", "picture", "bio", "paradigm_shift"}
"""These have a place of their own on the form. Every other key is under "More about this card"."""
FIRST_EXTRAS = ("born", "died", "country", "game_value", "fact", "question")


class CardForm:
    def __init__(self, edits: Edits) -> None:
        self._edits = edits
        self._picture = CardPicture(edits)
        self._last_given_field = ""
        """On this card the keyboard returns to the box for fields, and not to the name."""

    def draw(self, review: Review, card_id: str) -> Element:
        controls = _Controls(self._edits, review, card_id)
        card, words = review.shown(card_id), review.words
        shown = replace(card, name=card.name or "?", fields=card.fields or ("?",))
        return h(
            ".sq-editor-card",
            self._navigation(list(review.cards), card_id),
            h(
                ".sq-editor-preview",
                picture(face(shown), described(card), "span.sq-face"),
                h(".sq-editor-verdict", _status(review.cards[card_id]), role="status"),
            ),
            h(
                "section.sq-sheet",
                controls.flags(),
                h(
                    ".sq-editor-pair",
                    controls.text("name", focus=card_id != self._last_given_field),
                    controls.text("known_for"),
                ),
                self._fields(review, card_id, controls),
                h(
                    ".sq-editor-pair",
                    controls.text("citations", placeholder=_example(words)),
                    controls.medals(),
                ),
                self._picture.draw(card_id, card),
                controls.text("bio", lines=3),
                controls.details(),
                controls.switch("paradigm_shift", words.what_wins(shifting=True)),
                controls.extras(),
                self._buttons(card_id),
                key=f"card {card_id}",
                scene=True,
            ),
        )

    def _navigation(self, ids: list[str], card_id: str) -> Element:
        at, go = ids.index(card_id), self._edits.go
        back = act(go, ids[at - 1]) if at else None
        on = act(go, ids[at + 1]) if at + 1 < len(ids) else None
        return h(
            ".sq-editor-steps",
            button(_("All cards"), act(self._edits.close_card, card_id), icon="cards"),
            row(
                icon_button(_("Previous card"), back, "back", repeat=True),
                h("h2", _("Card {at} of {count}", at=at + 1, count=len(ids))),
                icon_button(_("Next card"), on, "next", repeat=True),
            ),
        )

    def _buttons(self, card_id: str) -> Element:
        edits, close = self._edits, act(self._edits.close_card, card_id)
        return row(
            button(_("Done"), close, icon="check", look="main", focus=False),
            button(_("New card"), act(edits.open_new_card), icon="plus"),
            button(_("Delete"), act(edits.delete, "cards", card_id), icon="trash", look="danger"),
        )

    def _fields(self, review: Review, card_id: str, controls: "_Controls") -> Element:
        toggles = [
            toggle(
                chosen := field_id in controls.typed["fields"].split(),
                act(self._edits.choose_field, card_id, field_id, not chosen),
                swatch(field.symbol, field.colour),
                h("span.sq-label", field.name),
            )
            for field_id, field in review.fields.items()
        ]
        return h(
            "fieldset.sq-choice.sq-editor-fields",
            h("legend", controls.label("fields")),
            row(toggles),
            controls.remark("fields"),
            field_adder(review, act(self._add_field, card_id)),
        )

    def _add_field(self, card_id: str, typed: dict[str, str]) -> None:
        if folded(name := typed.get("field", "")):
            self._edits.choose_field(card_id, self._edits.new_field(name), True)
            self._last_given_field = card_id


def _example(words: Words) -> str:
    if words.counts_citations:
        return _("Such as 1500 or 12k")
    return _("Such as 1867 or 250 BCE") if words.years else _("Such as 1500 or 3.5")


def _status(checked: CheckedCard) -> Element:
    if not checked.problems:
        return note(_("Ready to play"), look="good")
    return note(
        h("strong", _("Still to do")),
        h("ul", [h("li", problem.message) for problem in checked.problems]),
    )


class _Controls:
    """Draws the controls of one card, each with whatever is wrong with its value."""

    def __init__(self, edits: Edits, review: Review, card_id: str) -> None:
        self._edits, self._review, self._id = edits, review, card_id
        self.typed, self._checked = review.edited.cards[card_id], review.cards[card_id]

    def label(self, key: str) -> str:
        words = self._review.words
        if key == "citations":
            return words.number_heading
        if key == "prizes":
            return words.medal_label
        if key == "fields" and not words.says_field:
            return words.group_label
        if key == "bio" and not words.of_scientists:
            return _("Its story")
        return translate(CARD_KEYS[key].label)

    def _wrong(self, key: str) -> list[str]:
        """List what is wrong with a value. An empty box is left to the card's to-do list."""
        found = (*self._checked.problems, *self._checked.warnings)
        return [each.message for each in found if each.place == key and self.typed[key]]

    def remark(self, key: str) -> Child:
        return [h("small.sq-editor-remark", icon("warning"), text) for text in self._wrong(key)]

    def text(self, key: str, *, lines: int = 1, **more: Any) -> Element:
        change = act(self._edits.change, self._id, key)
        more |= {"aria_invalid": bool(self._wrong(key)), "dir": "auto"}
        more |= {"maxlength": CARD_KEYS[key].type.longest} if lines > 1 else {}
        box = text_box(self.label(key), self.typed[key], change, lines=lines, **more)
        return h("div", box, self.remark(key), key=key)

    def switch(self, key: str, about: str = "") -> Child:
        on = getattr(self._checked.card, key)
        flip = act(self._edits.change, self._id, key, "" if on else "yes")
        return [switch(self.label(key), on, flip, about=about), self.remark(key)]

    def medals(self) -> Element:
        options = [
            Option(str(n), number(n), picture(medal(self._review.words)) if n else icon("minus"))
            for n in range(MOST_PRIZES + 1)
        ]
        chosen = None if self._wrong("prizes") else str(self._checked.card.prizes)
        medals = choice(
            self.label("prizes"), options, chosen, self._edits.change, self._id, "prizes"
        )
        return h("div", medals, self.remark("prizes"))

    def details(self) -> Child:
        """Draw a box for each of the card's details, and for those that the first cards have."""
        first = islice(self._review.edited.cards.values(), 20)
        others = (heading for card in first for heading in details_of(card))
        texts = dict.fromkeys(others, "") | details_of(self.typed)
        change = partial(act, self._edits.change_detail, self._id)
        boxes = [
            text_box(
                heading,
                text,
                change(heading),
                lines=2 if "\n" in text else 1,
                maxlength=LONGEST_TEXT,
                dir="auto",
            )
            for heading, text in texts.items()
        ]
        return bool(boxes) and [h(".sq-editor-pair", boxes), self.remark("details")]

    def flags(self) -> Iterator[Element]:
        """Show what was found in the file that the card came from, until it has been checked."""
        for key in ("doubt", "slip"):
            if text := self.typed[key]:
                yield note(
                    h("p", _("The file had a problem here, so check this card."), " ", text),
                    button(_("I have checked it"), act(self._edits.change, self._id, key, "")),
                    look="warning",
                )

    def extras(self) -> Element:
        return h(
            "details.sq-editor-more",
            h("summary", _("More about this card")),
            h(".sq-editor-pair", [self.text(key) for key in _extras("line")]),
            [self.switch(key) for key in _extras("switch")],
            [self.text(key, lines=2) for key in _extras("paragraph")],
        )


def _extras(control: str) -> list[str]:
    keys = dict.fromkeys([*FIRST_EXTRAS, *CARD_KEYS])
    return [key for key in keys if key not in MAIN_KEYS and CARD_KEYS[key].type.control == control]
