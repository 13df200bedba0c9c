"""Show the deck's cards a page at a time, to be searched and opened."""

from squabble_widgets.art.card import face
from squabble_widgets.core.language import _
from squabble_widgets.deck.text import plain
from squabble_widgets.screens.editor.edits import Edits
from squabble_widgets.screens.editor.review import Review
from squabble_widgets.ui.controls import note, picture
from squabble_widgets.ui.icons import icon
from squabble_widgets.ui.inputs import text_box
from squabble_widgets.ui.markup import Element, act, h
from squabble_widgets.ui.pagination import Pagination

PAGE = 23
"""With the tile for a new card, rows of 2, 3, 4, 6 or 8 come out even."""


class Gallery:
    def __init__(self, edits: Edits) -> None:
        self._edits = edits
        self._search = ""
        self._page = 0

    def draw(self, review: Review) -> Element:
        searchable = len(review.cards) > PAGE
        found = self._found(review) if searchable else list(review.cards)
        page = Pagination(found, PAGE, self._page)
        new = h(
            "button.sq-editor-new",
            icon("plus"),
            _("New card"),
            type="button",
            on_tap=act(self._edits.open_new_card),
            focus=self._edits.last_card not in page.things,
        )
        tiles = [self._tile(review, each) for each in page.things]
        return h(
            "section.sq-sheet",
            h("h2.sq-unseen", _("Cards")),
            searchable
            and h(
                ".sq-editor-finder",
                text_box(_("Find a card"), self._search, act(self._find), type="search"),
                page.turner(self._turn),
            ),
            searchable and not found and note(_("No card matches those words.")),
            h("ul.sq-editor-cards", h("li", new), tiles),
            key="cards",
        )

    def _found(self, review: Review) -> list[str]:
        words = plain(self._search).split()
        return [
            card_id
            for card_id, (card, *_findings) in review.cards.items()
            if all(word in plain(" ".join([card.name, *card.fields])) for word in words)
        ]

    def _tile(self, review: Review, card_id: str) -> Element:
        checked = review.cards[card_id]
        name = checked.card.name or _("A card with no name")
        label = _("Finish {name}", name=name) if checked.problems else _("Edit {name}", name=name)
        if checked.warnings and not checked.problems:
            label = _("Check {name}", name=name)
        return h(
            "li",
            h(
                "button.sq-card",
                picture(face(review.shown(card_id)), selector="span.sq-face"),
                bool(checked.problems or checked.warnings)
                and h("span.sq-editor-flag", icon("warning" if checked.problems else "help")),
                type="button",
                aria_label=label,
                on_tap=act(self._edits.go, card_id),
                focus=card_id == self._edits.last_card,
            ),
            key=card_id,
        )

    def _find(self, text: str) -> None:
        self._search, self._page = text[:200], 0

    def _turn(self, page: int) -> None:
        self._page = page
