"""Make what a new deck begins from: a few fields, or a spreadsheet with examples."""

from squabble_widgets.core.language import _, translate
from squabble_widgets.deck.card import Card
from squabble_widgets.deck.deck import Deck
from squabble_widgets.deck.loading import load_deck
from squabble_widgets.screens.editor.combining import find_or_add_field
from squabble_widgets.screens.editor.draft_storage import EditedDeck, Texts


def blank() -> EditedDeck:
    edited = EditedDeck()
    for name in (_("Science"), _("Art"), _("Sport"), _("Music")):
        find_or_add_field(edited, Texts(name=name))
    return edited


def template() -> Deck:
    """Make three cards that show each column in use: two medals, none, and the paradigm shift."""
    usual = load_deck()
    examples = (
        max(usual, key=lambda card: (card.prizes, len(card.fields))),
        min(usual, key=lambda card: (card.prizes, card.number)),
        *usual.shift_cards[:1],
    )
    cards = (
        Card(
            translate(card.name),
            tuple(map(translate, card.fields)),
            card.number,
            card.prizes,
            card.paradigm_shift,
            translate(card.bio),
            game_value=card.game_value,
        )
        for card in examples
    )
    return Deck(_("My deck"), cards)
