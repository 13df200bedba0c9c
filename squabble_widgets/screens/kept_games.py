"""The list of a device's games, which lets a player return to any of them."""

from typing import NamedTuple

from squabble_widgets.screens.visit import Visit

GAMES_KEPT = "games-1"
LATEST_UNFINISHED = "unfinished-1"
"""Where earlier versions kept their one game. It moves into the list at the next change."""
MOST_UNFINISHED = 40
MOST_FINISHED = 10


class KeptGame(NamedTuple):
    """The way back to a game. Its players and moves are in the store, under `key`."""

    token: str
    mode: str = ""
    over: bool = False

    @property
    def key(self) -> str:
        return f"solo/{self.token}"

    @property
    def place(self) -> dict[str, str]:
        return {"token": self.token, "mode": self.mode}


class KeptGames:
    """The whole app lists its games for all of a browser's tabs. A panel lists only its own."""

    def __init__(self, visit: Visit) -> None:
        self._storage = visit.browser.device if visit.served else visit.tab

    def latest_first(self) -> list[KeptGame]:
        stored = [self._storage.get(LATEST_UNFINISHED), *self._storage.get(GAMES_KEPT, [])]
        games = [
            KeptGame(str(game["token"]), str(game.get("mode", "")), bool(game.get("over")))
            for game in stored
            if isinstance(game, dict) and "token" in game
        ]
        return list({game.token: game for game in games}.values())

    def keep(self, game: KeptGame) -> None:
        """Put a game first. Finished games never push an unfinished one off the list."""
        games = [game, *self._without(game)]
        too_old = [g for g in games if g.over][MOST_FINISHED:]
        too_old += [g for g in games if not g.over][MOST_UNFINISHED:]
        self._write([g for g in games if g not in too_old])

    def forget(self, game: KeptGame) -> None:
        self._write(self._without(game))

    def _without(self, game: KeptGame) -> list[KeptGame]:
        return [other for other in self.latest_first() if other.token != game.token]

    def _write(self, games: list[KeptGame]) -> None:
        stored = [{"token": game.token, "mode": game.mode, "over": game.over} for game in games]
        self._storage.put(GAMES_KEPT, stored or None)
        self._storage.put(LATEST_UNFINISHED, None)
