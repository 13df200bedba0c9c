"""A game that a notebook's cell has made, which panels show and a browser keeps."""

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any
from weakref import WeakValueDictionary

from squabble_widgets.bots.roster import Entrant, bot
from squabble_widgets.core.chance import new_seed
from squabble_widgets.core.errors import RecordError
from squabble_widgets.core.game import AnyGame, Json, Seat
from squabble_widgets.games.records import replay
from squabble_widgets.rooms.room import Player, Room
from squabble_widgets.screens.screen import Screen
from squabble_widgets.screens.table import Table, table_for
from squabble_widgets.screens.visit import Visit
from squabble_widgets.ui.markup import Element, h, short_hash

GAME = "cell-game-1"
"""Where a panel keeps its game: the seed, the moves and a hash of the `terms`."""

_by_game: "WeakValueDictionary[int, CellGame]" = WeakValueDictionary()
"""Each holds its game, which keeps that game's `id` from being used again."""


def terms_of(game: AnyGame) -> str:
    """Sum up what a cell asked for in making a game. A seed counts only if the cell gave it."""
    asked = {**game.record(), "moves": None} | ({} if game.seeded else {"seed": None})
    return short_hash(json.dumps(asked))


class CellGame:
    """Holds the room, and so the bots, that all the panels of one game share."""

    def __init__(self, game: AnyGame) -> None:
        self.game = game
        self.room = Room.around(game)
        self._as_given, self._terms = game.record(), terms_of(game)
        self._resumed = False

    @classmethod
    def of(cls, game: AnyGame) -> "CellGame":
        return _by_game.get(id(game)) or _by_game.setdefault(id(game), cls(game))

    def seat_bots(self, bots: Mapping[Seat, Entrant]) -> None:
        for seat, opponent in bots.items():
            guest = bot(opponent, deck=self.room.deck)
            self.room.guests = {**self.room.guests, guest.name: guest}
            self.room.reseat(seat, Player(self.game.players[seat], guest.name))

    def saved(self) -> Json:
        record = self.game.record()
        return {"terms": self._terms, "seed": record["seed"], "moves": record["moves"]}

    def resume(self, saved: Json) -> bool:
        """Carry the game on as it was saved, unless that would undo a cell's or a person's move."""
        seed, moves = saved.get("seed"), saved.get("moves")
        if saved.get("terms") != self._terms or not isinstance(moves, list):
            return False
        now, given = self.saved(), self._as_given["moves"]
        if seed == now["seed"] and _begins(now["moves"], moves):
            return True
        goes_further = seed == now["seed"] and _begins(moves, now["moves"])
        same_start = _begins(moves, given) if seed == now["seed"] else self._any_deal_will_do
        if goes_further or (same_start and self._untouched):
            with suppress(RecordError):
                self._become(str(seed), moves)
                self._resumed = True
                return True
        return False

    def restart(self) -> None:
        """Put the game back as the cell gave it, with a new deal if the cell asked for none."""
        seed = str(new_seed()) if self._any_deal_will_do else self._as_given["seed"]
        self._become(seed, self._as_given["moves"])

    @property
    def _any_deal_will_do(self) -> bool:
        return not (self.game.seeded or self._as_given["moves"])

    @property
    def _untouched(self) -> bool:
        """Whether only bots have moved, as they do as soon as they are seated."""
        since = self.game.moves_made(len(self._as_given["moves"]))
        return not self._resumed and all(made and self.room.players[made[0]].bot for made in since)

    def _become(self, seed: str, moves: list[Any]) -> None:
        """Change the game in place, because the notebook's variables refer to this very object."""
        replayed = vars(replay({**self._as_given, "seed": seed, "moves": moves}))
        # A record's cards have no bios, and a record always has a seed.
        vars(self.game).update({k: v for k, v in replayed.items() if k not in ("deck", "seeded")})
        before, self.room = self.room, Room.around(self.game)
        self.room.guests = before.guests
        for seat, player in enumerate(before.players):
            self.room.reseat(seat, player)


class CellTable(Screen):
    """Shows a cell's game, or one `part` of its table, and keeps the game in the visit's tab."""

    def __init__(
        self,
        visit: Visit,
        shared: CellGame,
        seats: Sequence[Seat],
        part: Callable[[Table], Element] | None = None,
        **how: bool,
    ) -> None:
        super().__init__(visit)
        self._shared, self._seats, self._part, self._how = shared, seats, part, how
        if (saved := visit.tab.get(GAME, {})) and not shared.resume(saved):
            for name in visit.tab:  # What the table had shown belongs to that other game.
                visit.tab.put(name, None)
        self._table = self._sit_down()

    @property
    def table(self) -> Table:
        if self._table.room is not self._shared.room:
            self._table = self._sit_down()
        return self._table

    @property
    def finished(self) -> bool:
        return self._shared.game.over

    def title(self) -> str:
        return self.table.title()

    def tools(self) -> list[Element]:
        return [] if self._part else self.table.tools()

    def poll(self) -> bool:
        return self._table is not self.table or self.table.poll()

    def update(self) -> None:
        self.table.update()
        self.visit.tab.put(GAME, self._shared.saved())

    def draw(self) -> Element:
        return h(".sq-page.sq-part", self._part(self.table)) if self._part else self.table.draw()

    def _sit_down(self) -> Table:
        table = table_for(self.visit, self._shared.room, self._seats, **self._how)
        self.visit.table = table
        return table


def _begins(moves: list[Any], first: list[Any]) -> bool:
    return json.dumps(moves[: len(first)]) == json.dumps(first)
