"""The list of games. A new game is added here, and nowhere else outside its own files."""

from squabble_widgets.core.errors import SetupError
from squabble_widgets.core.language import _, listed
from squabble_widgets.games.description import GameDescription, HouseRule
from squabble_widgets.games.squabble import SquabbleDescription
from squabble_widgets.games.university import UniversityDescription

DECK_GAME: GameDescription = SquabbleDescription()
"""The game that deck files are written for."""
GAMES = {game.kind: game for game in (DECK_GAME, UniversityDescription())}


def game_named(kind: str) -> GameDescription:
    if not isinstance(kind, str) or kind not in GAMES:
        raise SetupError(
            _("There is no game {name}. We have {games}.", name=repr(kind), games=listed(GAMES))
        )
    return GAMES[kind]


def house_rules() -> dict[str, HouseRule]:
    """Gather the house rules of all the games, by the names of their options."""
    return {option: rule for game in GAMES.values() for option, rule in game.house_rules.items()}
