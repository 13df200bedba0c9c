"""What a pupil's games came to."""

from collections import Counter
from hashlib import blake2s
from typing import NamedTuple, Protocol, runtime_checkable

from squabble_widgets.core.errors import SetupError
from squabble_widgets.core.game import AnyGame
from squabble_widgets.core.language import _


@runtime_checkable
class Playing(Protocol):
    """Somewhere that games are played, such as the panel that `sw.play` gives."""

    @property
    def games(self) -> list[AnyGame]: ...


class GameResult(NamedTuple):
    game: str
    score: int
    """The first seat's."""
    reveals: int
    squabbles: int


class GameResults:
    """Follows a table. It is asked many times a second, so it reads only games that have moved."""

    def __init__(self, table: Playing) -> None:
        if not isinstance(table, Playing):
            raise SetupError(_('This activity needs a table, such as sw.play("squabble").'))
        self._table = table
        self._known: dict[AnyGame, tuple[object, str, GameResult]] = {}
        """Each game's moves when it was last read, its deal's id and its result."""

    def results(self) -> dict[str, GameResult]:
        """Give each game's result under an id of its own, so that none is counted twice."""
        # A game that the table has forgotten was an earlier pupil's.
        self._known = {game: self._read(game) for game in self._table.games if _begun(game)}
        deals: Counter[str] = Counter()
        results = {}
        for _moves, deal_id, result in self._known.values():
            deals[deal_id] += 1  # A table with a seed deals the same game again and again.
            results[f"{deal_id}-{deals[deal_id]}"] = result
        return results

    def _read(self, game: AnyGame) -> tuple[object, str, GameResult]:
        moves, known = game.moves_made(), self._known.get(game)
        if known and known[0] == moves:
            return known
        deal = str((game.record()["seed"], game.players)).encode()
        return moves, blake2s(deal, digest_size=6).hexdigest(), _result(game)


def _begun(game: AnyGame) -> bool:
    """Say whether the first seat has moved. A bot moves as soon as the cards are dealt."""
    return any(made and made[0] == 0 for made in game.moves_made())


def _result(game: AnyGame) -> GameResult:
    reveals = [entry for entry in game.view(None)["history"] if entry["type"] == "reveal"]
    squabbles = sum(reveal["result"] == "squabble" for reveal in reveals)
    return GameResult(game.kind, game.scores[0], len(reveals), squabbles)
