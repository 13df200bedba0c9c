"""The table, a hand and the scoreboard of a game that a cell has made, each as a panel."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import traitlets

from squabble_widgets.bots.roster import Entrant
from squabble_widgets.core.errors import SetupError
from squabble_widgets.core.game import AnyGame, Game, Seat, list_of
from squabble_widgets.core.language import _
from squabble_widgets.panels.game_panel import GamePanel, standing
from squabble_widgets.panels.placing import new_visit, under_a_bar
from squabble_widgets.screens.cell_game import CellGame, CellTable
from squabble_widgets.screens.screen import Screen
from squabble_widgets.screens.table import Table
from squabble_widgets.ui.markup import Child, Element


class CellGamePanel(GamePanel):
    """Shows a game that a cell has made. Panels of one game share its bots, and stay in step."""

    deck = traitlets.Any(None, read_only=True, help="The deck that the game was dealt from.")

    def __init__(
        self,
        game: AnyGame,
        seats: Sequence[Seat] | None,
        bots: Mapping[Seat, Entrant] | None,
        settings: Mapping[str, Any],
        part: Callable[[Table], Element] | None = None,
        **how: bool,
    ) -> None:
        if not isinstance(game, Game):
            raise SetupError(_('This panel needs a game, such as sw.Squabble(["Ada", "Ben"]).'))
        if not isinstance(bots or {}, Mapping):
            raise SetupError(_("Give bots by seat, such as {example}.", example='{1: "student"}'))
        seats = None if seats is None else list_of("seats", seats)
        for seat in [*(seats or ()), *(bots or ())]:
            game.legal_moves(seat)  # Explains a seat that isn't there.
        visit = new_visit(settings)
        self._shared = CellGame.of(game)
        self._shared.seat_bots(bots or {})
        people = [seat for seat, player in enumerate(self._shared.room.players) if not player.bot]
        self._seats, self._part, self._how = people if seats is None else seats, part, how
        super().__init__(visit, [game, seats, bots], settings)
        self.set_trait("deck", getattr(game, "deck", None))

    def _make_screen(self) -> Screen:
        table = CellTable(self.visit, self._shared, self._seats, self._part, **self._how)
        return table if self._part else under_a_bar(table)

    def _forget(self) -> None:
        super()._forget()
        self._shared.restart()

    def _picture(self) -> Child:
        return standing(self._shared.game) if self._part else super()._picture()


class TablePanel(CellGamePanel):
    """Shows a game to play, such as `TablePanel(game, bots={1: "student"})`.

    It plays every seat that has no bot, or else `seats`. With `seats=[]` it shows what is public.
    """

    _whole_game = traitlets.Bool(True).tag(sync=True)

    def __init__(
        self,
        game: AnyGame,
        seats: Sequence[Seat] | None = None,
        *,
        bots: Mapping[Seat, Entrant] | None = None,
        open_hand: bool = False,
        **settings: object,
    ) -> None:
        super().__init__(game, seats, bots, settings, open_hand=open_hand, may_ring=True)


class HandPanel(CellGamePanel):
    """Shows one seat's cards. A tap plays one."""

    def __init__(
        self,
        game: AnyGame,
        seat: Seat = 0,
        *,
        bots: Mapping[Seat, Entrant] | None = None,
        **settings: object,
    ) -> None:
        super().__init__(game, [seat], bots, settings, lambda table: table.hand())


class ScorePanel(CellGamePanel):
    """Shows how everyone stands."""

    def __init__(self, game: AnyGame, **settings: object) -> None:
        super().__init__(game, [], None, settings, lambda table: table.scoreboard())
