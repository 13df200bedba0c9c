"""The whole app as one widget."""

from pathlib import Path
from typing import Any

import traitlets

from squabble_widgets.bots.roster import Entrant, bot
from squabble_widgets.classroom.classroom import DEFAULT_ID
from squabble_widgets.core.game import whole_number
from squabble_widgets.deck.deck import Deck
from squabble_widgets.games.registry import game_named
from squabble_widgets.panels.game_panel import GamePanel
from squabble_widgets.panels.placing import app_screen, new_visit, refuse_on_a_page
from squabble_widgets.panels.traits import ChosenDeck, DeckSource
from squabble_widgets.screens.lessons.course import notebooks_in
from squabble_widgets.screens.screen import Screen
from squabble_widgets.screens.visit import PLACE, Visit


class AppPanel(GamePanel):
    """Shows the whole app. Its traits follow the latest game played in it."""

    deck = ChosenDeck(help="Setting it goes back to the home page, where new games use it.")
    _whole_game = traitlets.Bool(True).tag(sync=True)

    def __init__(
        self,
        visit: Visit,
        game: str | None = None,
        opponent: Entrant | None = None,
        **settings: Any,
    ) -> None:
        self._only_game, self._opponent = game, opponent
        super().__init__(visit, [game, opponent, visit.seed, visit.rounds], settings)

    def _make_screen(self) -> Screen:
        if self._opponent is not None:
            guest = bot(self._opponent, deck=self.visit.deck)
            self.visit.guests = {guest.name: guest}
        return app_screen(self.visit, self._only_game)

    def _change_deck(self, deck: Deck | None) -> None:
        self.visit.tab.put(PLACE, None)
        super()._change_deck(deck)

    def _update_traits(self) -> None:
        super()._update_traits()
        self.set_trait("deck", self.visit.deck)


def play(
    game: str | None = None,
    *,
    deck: DeckSource = None,
    opponent: Entrant | None = None,
    seed: int | None = None,
    rounds: int | None = None,
    **settings: Any,
) -> AppPanel:
    """Show the app in a notebook cell.

    `game`, such as "squabble", offers only that one. `opponent` is a bot's name, or your own bot
    as a function. With a `seed`, every game is the same deal, and `rounds` is a quick game's
    length. The settings are `language`, `level`, `little`, `sound` and `read_aloud`.
    """
    visit = new_visit(settings, deck)
    visit.seed = None if seed is None else whole_number("seed", seed)
    visit.rounds = None if rounds is None else whole_number("rounds", rounds, least=1)
    return AppPanel(visit, game and game_named(game).kind, opponent, **settings)


def join_class(
    store: str | Path | None = None,
    classroom: str = DEFAULT_ID,
    *,
    lessons: str | Path | None = None,
    **settings: Any,
) -> AppPanel:
    """Let a child join a class from a notebook.

    `store` is the one that the teacher uses, and `lessons` is the folder of their own notebooks.
    """
    refuse_on_a_page("join_class")
    # The static site has no database to import.
    from squabble_widgets.stores.opening import open_store

    visit = new_visit(settings)
    visit.store, visit.classroom = open_store(store), classroom
    if lessons is not None:
        visit.lessons = Path(lessons).expanduser().resolve()
        notebooks_in(visit.lessons)  # A missing folder is refused here, in the cell that names it.
    return AppPanel(visit, **settings)
