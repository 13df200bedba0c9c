"""Academic Squabble's tile on the home page."""

from squabble_widgets.art.card import face
from squabble_widgets.core.language import _
from squabble_widgets.screens.covers import showpieces
from squabble_widgets.screens.decks import usual_deck
from squabble_widgets.screens.home import Tile
from squabble_widgets.screens.play import start_quickly
from squabble_widgets.screens.visit import Visit
from squabble_widgets.ui.controls import button
from squabble_widgets.ui.markup import act


def tile(visit: Visit) -> Tile:
    best, *others = showpieces(usual_deck(visit))
    as_a_class = act(start_quickly, visit, "squabble", True)
    buttons = [
        button(_("Play"), act(start_quickly, visit, "squabble"), icon="play", look="main"),
        button(_("Choose players"), visit.link("setup", game="squabble"), icon="people"),
    ]
    if not visit.player:  # A child in a class is not at the projector.
        buttons.append(button(_("Class against the computer"), as_a_class, icon="projector"))
    return Tile([face(card) for card in (*others[:1], best, *others[1:])], buttons)
