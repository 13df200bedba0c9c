"""Let the visitor give the deck its own words, or play it by another of its numbers."""

from collections import Counter
from collections.abc import Callable

from squabble_widgets.art.card import described, face
from squabble_widgets.core.language import _, translate
from squabble_widgets.deck.draft import Value
from squabble_widgets.deck.headings import number_heading, words_of
from squabble_widgets.deck.numbers import written
from squabble_widgets.deck.values import DETAILS
from squabble_widgets.deck.words import WORD_KEYS
from squabble_widgets.screens.editor.draft_storage import EditedDeck, Texts
from squabble_widgets.screens.editor.editable import details_of
from squabble_widgets.screens.editor.edits import Edits
from squabble_widgets.screens.editor.review import Review
from squabble_widgets.ui.controls import button, picture, row
from squabble_widgets.ui.inputs import Option, choice, switch, text_box
from squabble_widgets.ui.markup import Child, Element, act, h

_SAMPLE = 50
_ABOUT_THE_NUMBER = ("number_name", "unit", "years", "decimal_mark")


class Wording:
    def __init__(self, edits: Edits) -> None:
        self._edits = edits

    def draw(self, review: Review) -> Element:
        typed, words, change = review.edited.heading, review.words, self._edits.change_heading
        usual = {
            "number_name": words.number_label,
            "unit": words.unit,
            "card_name": words.card_label,
            "group_name": words.group_label,
            "medal_name": words.medal_label,
        }
        boxes = [
            text_box(
                translate(WORD_KEYS[key].label), typed[key], act(change, key), placeholder=word
            )
            for key, word in usual.items()
        ]
        years = act(change, "years", "" if words.years else "yes")
        mark = typed["decimal_mark"]
        card = next(map(review.shown, review.cards), None)
        return h(
            "section.sq-sheet",
            h("h2", _("Your deck's own words")),
            h(
                ".sq-editor-columns",
                h(
                    ".sq-editor-questions",
                    h("p", _("The cards, the rules and the riddles all use these words.")),
                    h(".sq-editor-pair", boxes),
                    switch(translate(WORD_KEYS["years"].label), words.years, years),
                    bool(mark or _in_doubt(review.edited)) and decimal_mark_choice(mark, change),
                    self._other_numbers(review),
                ),
                picture(face(card), described(card), "span.sq-face") if card else None,
            ),
            key="words",
        )

    def _other_numbers(self, review: Review) -> Child:
        cards = [details_of(card) for card in [*review.edited.cards.values()][:_SAMPLE]]
        numeric = Counter(key for details in cards for key in details if written(details[key]))
        buttons = [
            button(heading, act(self._play_by, heading, review.words.number_heading), icon="swap")
            for heading, count in numeric.items()
            if 2 * count > len(cards)
        ]
        legend = h("legend", _("Play by another number"))
        return bool(buttons) and h("fieldset.sq-choice", legend, row(buttons))

    def _play_by(self, heading: str, old_heading: str) -> None:
        message = _("The deck now plays by {name}.", name=heading)
        self._edits.replace(_played_by(self._edits.edited, heading, old_heading), message)


def decimal_mark_choice(chosen: str, choose: Callable[[str, str], None]) -> Element:
    options = [Option(".", _("A point: 1,000.5")), Option(",", _("A comma: 1.000,5"))]
    return choice(_("Decimal mark"), options, chosen, choose, "decimal_mark")


def _in_doubt(edited: EditedDeck) -> bool:
    """Say whether any card's number depends on the decimal mark."""
    numbers = (written(card["citations"]) for card in edited.cards.values())
    return any(number and number.is_ambiguous for number in numbers)


def _played_by(edited: EditedDeck, heading: str, old_heading: str) -> EditedDeck:
    """Make one detail the cards' number, and keep their old number as a detail."""
    cards = {each: _swapped(heading, old_heading, card) for each, card in edited.cards.items()}
    new = words_of({"citations": heading}, [Value(card["citations"]) for card in cards.values()])
    words = dict.fromkeys(_ABOUT_THE_NUMBER, "") | {key: word.text for key, word in new.items()}
    return EditedDeck(edited.heading.changed(**words), edited.fields, cards)


def _swapped(heading: str, old_heading: str, card: Texts) -> Texts:
    details = details_of(card)
    number = details.pop(heading, "").strip()
    number += number_heading(heading).multiple if number[-1:].isdigit() else ""
    details[old_heading] = card["citations"]
    return card.changed(citations=number, details=DETAILS.write(details))
