"""Check the settings of a run of games, and play them."""

import inspect
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from os import PathLike
from random import Random
from typing import Any, TypeAlias

from squabble_widgets.bots import roster
from squabble_widgets.bots.bot import Bot
from squabble_widgets.bots.pupil import PupilBot
from squabble_widgets.bots.roster import Entrant
from squabble_widgets.core.chance import new_seed
from squabble_widgets.core.errors import SetupError
from squabble_widgets.core.game import NO_HISTORY, AnyGame, Seat, is_list, whole_number
from squabble_widgets.core.language import _, listed
from squabble_widgets.deck.deck import Deck
from squabble_widgets.deck.loading import load_deck
from squabble_widgets.games.registry import game_named
from squabble_widgets.lab.progress import with_progress

Entrants: TypeAlias = Iterable[Entrant] | Mapping[str, Entrant]
GameName: TypeAlias = str | type[AnyGame]

MOST_GAMES = 100_000
MOVES_A_PLAYER = 2_000
"""Far more than any game needs that is going somewhere."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """How one game went. Bots take turns to sit first, so they go by name, not by seat."""

    number: int
    seed: int
    seating: tuple[str, ...]
    winners: tuple[str, ...]
    ending: str
    """The game's own, or `cut off`, or in a tournament `forfeit`."""
    scores: Mapping[str, int]
    counts: Mapping[str, int]
    movers: bytes
    """The seat that made each of the moves."""
    moves: tuple[Any, ...]
    stood_in_for: tuple[str, ...]
    """The pupils' bots that failed to give a move in this game, so that a random one was made."""

    @property
    def cut_off(self) -> bool:
        return self.ending == "cut off"


class Experiment:
    """The game, house rules and seed that all the games of a simulation or tournament share."""

    def __init__(
        self,
        game: GameName,
        games: int,
        deck: Deck | str | PathLike[str] | None,
        seed: int | None,
        max_moves: int | None,
        house_rules: Mapping[str, Any],
    ) -> None:
        description = game_named(str(getattr(game, "kind", game)).lower())
        self.rules, self.tally = description.rules, description.tally
        self.games = whole_number("games", games, least=1)
        # A short seed is one that a pupil can write down.
        self.seed = new_seed() % 10**6 if seed is None else whole_number("seed", seed)
        self.max_moves = None if max_moves is None else whole_number("max_moves", max_moves, 1)
        self.deck = None if deck is None else load_deck(deck)
        self.options = dict(house_rules) | ({} if deck is None else {"deck": self.deck})
        self._check_options()

    def enter(self, entrants: Entrants) -> dict[str, Bot]:
        """Make the bots, and give each a name of its own."""
        if not is_list(entrants):
            raise SetupError(_('bots must be a list, such as ["professor", "random"].'))
        given = list(entrants.values() if isinstance(entrants, Mapping) else entrants)
        bots = [
            roster.bot(entrant, self._seed_for("bot", place), self.deck)
            for place, entrant in enumerate(given)
        ]
        wanted = [*map(str, entrants)] if isinstance(entrants, Mapping) else [b.name for b in bots]
        named: dict[str, Bot] = {}
        for name, bot in zip(wanted, bots, strict=True):
            numbered = (f"{name} {n}" for n in range(1, 2 * len(bots)))
            free = (other for other in numbered if other not in named and other not in wanted)
            named[name if wanted.count(name) == 1 else next(free)] = bot
        for (name, bot), entrant in zip(named.items(), given, strict=True):
            if isinstance(bot, PupilBot) and bot is not entrant:
                bot.name = name  # A whole class's functions are all called my_bot.
        return named

    def run(self, matches: Sequence[Mapping[str, Bot]], progress: bool) -> list[Outcome]:
        """Play the games of each match, which is a set of bots by name."""
        self.deal(list(matches[0]), 0)  # A wrong house rule is refused before any bar appears.
        if (games := self.games * len(matches)) > MOST_GAMES:
            raise SetupError(
                _(
                    "That makes {games} games, and the lab plays up to {most}. Ask for fewer.",
                    games=games,
                    most=MOST_GAMES,
                )
            )
        schedule = list(product(matches, range(self.games)))
        return [self._play(bots, number) for bots, number in with_progress(schedule, progress)]

    def deal(self, seating: Sequence[str], seed: int) -> AnyGame:
        return self.rules(seating, seed=seed, **self.options)

    def _play(self, bots: Mapping[str, Bot], number: int) -> Outcome:
        """Play one game. Game `number` has the same deal whoever plays it."""
        names, first = list(bots), number % len(bots)
        seating = (*names[first:], *names[:first])
        seated = [bots[name] for name in seating]
        seed = self._seed_for("game", number)
        game = self.deal(seating, seed)
        limit = self.max_moves or MOVES_A_PLAYER * len(seating)
        stand_ins = {name: bot.stand_ins for name, bot in bots.items()}
        movers, moves = bytearray(), list[Any]()
        while not game.over and len(moves) < limit:
            seat, move = _next_move(game, seated)
            game.play(seat, move)
            movers.append(seat)
            moves.append(move)
        return Outcome(
            number=number,
            seed=seed,
            seating=seating,
            winners=tuple(seating[seat] for seat in game.winners),
            ending=game.ending or "cut off",
            scores=dict(zip(seating, game.scores, strict=True)),
            counts=self.tally.of(game),
            movers=bytes(movers),
            moves=tuple(moves),
            stood_in_for=tuple(name for name in bots if bots[name].stand_ins > stand_ins[name]),
        )

    def _seed_for(self, purpose: str, number: int) -> int:
        """Derive a seed that no other run shares. Twelve digits survive a spreadsheet."""
        return int(Random(f"{self.seed} {purpose} {number}").random() * 10**12)

    def _check_options(self) -> None:
        parameters = inspect.signature(self.rules).parameters
        known = [name for name in parameters if name not in ("players", "seed") and name[0] != "_"]
        for name in self.options:
            if name not in known:
                raise SetupError(
                    _(
                        "The game {game} has no option {name}. It has {names}.",
                        game=self.rules.kind,
                        name=name,
                        names=listed(known),
                    )
                )


def _next_move(game: AnyGame, bots: Sequence[Bot]) -> tuple[Seat, Any]:
    """Choose the next move. As at a table, a bot may first answer out of turn."""
    for seat, bot in enumerate(bots):
        if seat not in game.to_move and (moves := game.legal_moves(seat)):
            move = bot.volunteer(game.view(seat, NO_HISTORY), moves)
            if move is not None:
                return seat, move
    seat = game.to_move[0]
    sight = game.view(seat, NO_HISTORY), game.legal_moves(seat)
    move = bots[seat].volunteer(*sight)
    return seat, bots[seat].choose(*sight) if move is None else move
