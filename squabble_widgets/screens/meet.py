"""Introduce the cards of a game: one in full, the others a tap away, and riddles on them."""

from collections.abc import Sequence

from squabble_widgets.core.language import _, translate
from squabble_widgets.deck.card import Card
from squabble_widgets.screens.album.quiz import quiz_button
from squabble_widgets.screens.bio import bio, card_button
from squabble_widgets.screens.screen import Screen
from squabble_widgets.screens.visit import Visit
from squabble_widgets.ui.markup import Child, Element, h


class Meet(Screen):
    """Introduces some cards, featuring the first of them."""

    def __init__(self, visit: Visit, cards: Sequence[Card]) -> None:
        super().__init__(visit)
        self.cards = list(cards)

    def draw(self, why: str = "", *buttons: Child) -> Element:
        """Draw the cards. `why` says how the featured one mattered, and buttons follow its bio."""
        featured, *others = self.cards
        return h(
            ".sq-meet",
            h(
                "section.sq-sheet",
                h(
                    ".sq-meet-head",
                    h("h2", _("Meet {name}", name=translate(featured.name))),
                    why and h("p", why),
                ),
                bio(self.visit, featured, titled=False),
                h(".sq-row.sq-centred", buttons, quiz_button(self.visit, self.cards)),
            ),
            bool(others)
            and h(
                "section.sq-others",
                h("h2", _("Tap a card to meet the others")),
                h(".sq-cards", [card_button(self.visit, card, key=card.name) for card in others]),
            ),
        )
