"""Panels whose traits follow a game, so that a notebook can `observe` them."""

from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import traitlets

from squabble_widgets.core.errors import SquabbleError
from squabble_widgets.core.game import AnyGame
from squabble_widgets.core.language import _, listed, translate
from squabble_widgets.games.registry import GAMES
from squabble_widgets.panels.kept_work import ListedStore
from squabble_widgets.panels.panel import KeptPanel
from squabble_widgets.rooms.room import Room
from squabble_widgets.screens.bio import card_picture
from squabble_widgets.screens.lessons.embedded_app import EmbeddedApp
from squabble_widgets.screens.visit import Visit
from squabble_widgets.ui.markup import Child, h

_games_by_place: defaultdict[str, list[dict[str, AnyGame]]] = defaultdict(list)
"""For each place in a notebook, the games of each panel that has been there, by their rooms."""


class GamePanel(KeptPanel):
    game = traitlets.Any(None, read_only=True, help="The game, or None before there is one.")
    scores = traitlets.Tuple(read_only=True)
    over = traitlets.Bool(read_only=True)
    winners = traitlets.Tuple(read_only=True)

    def __init__(self, visit: Visit, made_from: object, settings: Mapping[str, Any]) -> None:
        self._games: dict[str, AnyGame] = {}
        super().__init__(visit, made_from, settings)
        place = not self._on_a_page and self._channel.place
        self._games_here = _games_by_place[place] if place else []
        self._earlier_panels = len(self._games_here)
        self._games_here.append(self._games)

    @property
    def games(self) -> list[AnyGame]:
        """Every game played here, and at the panels made by running this one's cell again."""
        if isinstance(self.screen, EmbeddedApp):
            return self.screen.games
        panels = self._games_here[self._earlier_panels :]
        return list({key: game for games in panels for key, game in games.items()}.values())

    def _update_traits(self) -> None:
        table = self.visit.table
        game = table.room.game if table else None
        if table:
            self._games[table.room.key] = table.room.game
        with self.hold_trait_notifications():
            self.set_trait("game", game)
            self.set_trait("scores", game.scores if game else ())
            self.set_trait("over", game.over if game else False)
            self.set_trait("winners", game.winners if game else ())

    def _remake(self) -> None:
        if isinstance(store := self.visit.store, ListedStore):
            for key in store.games():
                with suppress(SquabbleError):
                    self._games.setdefault(key, Room(store, key).game)
        super()._remake()

    def _forget(self) -> None:
        for games in self._games_here:
            games.clear()

    def _picture(self) -> Child:
        if not (table := self.visit.table):
            return h("p", _("No game has been played here yet."))
        cards = h("div", [card_picture(self.visit, card) for card in table.met()])
        return standing(table.room.game), cards


def standing(game: AnyGame) -> Child:
    """Draw a game's name and scores, as a spectator would see them on the table."""
    view, description = game.view(None), GAMES[game.kind]
    scores = zip(view["players"], description.progress(view).scores, strict=True)
    winners = listed(view["players"][seat] for seat in view["winners"]) if view["over"] else ""
    return (
        h("h3", translate(description.title)),
        h("p", _("Won by {names}.", names=winners) if winners else _("The game is not over yet.")),
        h("table", [h("tr", h("th", name), h("td", str(score))) for name, score in scores]),
    )
