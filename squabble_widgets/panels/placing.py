"""What a panel does differently in a notebook and on a lesson's page."""

from collections.abc import Mapping
from contextlib import suppress

from squabble_widgets.core.errors import SetupError, SquabbleError
from squabble_widgets.core.language import _
from squabble_widgets.deck.loading import load_deck
from squabble_widgets.panels.kept_work import ListedStore
from squabble_widgets.panels.traits import DeckSource, check_setting
from squabble_widgets.screens.app import App
from squabble_widgets.screens.bar import WithBar
from squabble_widgets.screens.lessons.embedded_app import EmbeddedApp
from squabble_widgets.screens.lessons.host import page_host
from squabble_widgets.screens.screen import Screen
from squabble_widgets.screens.visit import PLACE, Visit


def new_visit(settings: Mapping[str, object], deck: DeckSource = None) -> Visit:
    """Make a panel's visit, with the settings and the deck that its cell asks for."""
    settings = {name: value for name, value in settings.items() if name != "layout"}
    for name, value in settings.items():
        check_setting(name, value)
    if host := page_host.get():
        visit = host.new_visit(settings)
    else:
        visit = Visit.new(ListedStore())
        visit.browser.impose(**settings)
    if deck is not None:
        visit.deck = load_deck(deck)
    return visit


def under_a_bar(screen: Screen) -> Screen:
    """Give a screen a bar for its title and tools, unless a lesson's page has one already."""
    return screen if page_host.get() else WithBar(screen)


def app_screen(visit: Visit, game: str | None, first: str = "home") -> Screen:
    """Make the app, open at its `first` page or wherever the visit left off."""
    app = App(visit, game)
    if page_host.get():
        return EmbeddedApp(app, first, game)
    if visit.tab.get(PLACE):
        with suppress(SquabbleError):  # It goes home from a game that is no longer kept.
            app.arrive({})
    elif first != "home":
        app.open(first)
    return app


def refuse_on_a_page(what: str) -> None:
    """Keep a panel that opens a class or its files off a pupil's page."""
    if page_host.get():
        raise SetupError(_("A page can't show {what}. Open this lesson as a notebook.", what=what))
