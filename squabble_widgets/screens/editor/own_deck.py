"""Give other screens the deck that this visitor has made.

A screen that only lists the deck leaves out its `pictures`, which the browser then need not send.
"""

from typing import TYPE_CHECKING

from squabble_widgets.deck.deck import Deck
from squabble_widgets.screens.editor.draft_storage import DraftStorage
from squabble_widgets.screens.visit import Visit

if TYPE_CHECKING:
    from squabble_widgets.screens.editor.review import Review


def own_review(visit: Visit, *, pictures: bool = True) -> "Review | None":
    """Check the visitor's deck, or return None if none has been begun."""
    if not (edited := DraftStorage(visit).read(pictures=pictures)):
        return None
    # Most visitors have no deck, and their first page should not wait for the checker.
    from squabble_widgets.screens.editor.review import Reviewer

    return Reviewer.of(visit).review(edited)


def own_deck(visit: Visit, *, pictures: bool = True) -> Deck | None:
    """Return the visitor's finished cards, if there are enough to deal."""
    return review.playable if (review := own_review(visit, pictures=pictures)) else None


def own_cards(visit: Visit, *, pictures: bool = True) -> Deck | None:
    """Return the visitor's finished cards, however few there are."""
    return review.deck if (review := own_review(visit, pictures=pictures)) else None


def left_out(visit: Visit) -> list[str]:
    """Name the visitor's unfinished cards. One that has no name yet gives empty text."""
    cards = review.cards.values() if (review := own_review(visit, pictures=False)) else ()
    return [checked.card.name for checked in cards if checked.problems]
