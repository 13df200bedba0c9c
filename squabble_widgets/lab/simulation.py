"""Play many games among the same bots, and report what happened."""

from collections.abc import Iterator, Mapping, Sequence
from os import PathLike
from typing import TYPE_CHECKING, Any

from squabble_widgets.bots.bot import Bot
from squabble_widgets.bots.roster import Entrant
from squabble_widgets.core.errors import SetupError
from squabble_widgets.core.game import AnyGame, Json, Record, is_list, whole_number
from squabble_widgets.core.language import _, ngettext
from squabble_widgets.deck.deck import Deck
from squabble_widgets.lab.experiment import Entrants, Experiment, GameName, Outcome
from squabble_widgets.lab.figures import percent, percentile
from squabble_widgets.lab.report import Report

if TYPE_CHECKING:
    from squabble_widgets.lab.charts import Chart


class Results(Report):
    """The games of a simulation, numbered from 0 as the rows of `table()` are."""

    def __init__(
        self, experiment: Experiment, bots: Mapping[str, Bot], outcomes: Sequence[Outcome]
    ) -> None:
        super().__init__(experiment, bots, outcomes)
        self._tally = tally = experiment.tally
        self.lengths = [o.counts[tally.length] for o in outcomes if not o.cut_off]
        """The length of each game that ended, in reveals or in turns."""
        self.draws = sum(len(outcome.winners) > 1 for outcome in outcomes)
        self.totals = {
            name: sum(outcome.counts[name] for outcome in outcomes)
            for name in (tally.length, *tally.labels)
        }
        """What happened in all the games together, such as the number of squabbles."""

    def __len__(self) -> int:
        return len(self.outcomes)

    def game(self, number: int) -> AnyGame:
        """Rebuild one of the games as it stood at the end."""
        if not -len(self) <= whole_number("number", number) < len(self):
            raise SetupError(
                _("There is no game {n}. Choose from 0 to {last}.", n=number, last=len(self) - 1)
            )
        outcome = self.outcomes[number]
        game = self._experiment.deal(outcome.seating, outcome.seed)
        for seat, move in zip(outcome.movers, outcome.moves, strict=True):
            game.play(seat, move)
        return game

    def record(self, number: int) -> Record:
        return self.game(number).record()

    def rows(self) -> list[Json]:
        """Give a row for each game. `winner` is None after a shared win or a cut-off."""
        return [
            {
                "game": outcome.number,
                "seed": outcome.seed,
                "first": outcome.seating[0],
                "winner": outcome.winners[0] if len(outcome.winners) == 1 else None,
                "ending": outcome.ending,
                "cut_off": outcome.cut_off,
                **outcome.counts,
                **{f"score {name}": outcome.scores[name] for name in self.bots},
            }
            for outcome in self.outcomes
        ]

    def to_json(self) -> Json:
        return super().to_json() | {
            "games": len(self),
            "draws": self.draws,
            "cut_off": self.cut_off,
            "median_length": percentile(self.lengths, 0.5),
            "totals": self.totals,
            "rows": self.rows(),
        }

    def chart(self, *names: str) -> "Chart":
        """Draw any of "wins", "lengths" and "happenings", or all three if none is named."""
        from squabble_widgets.lab import charts

        each = {label: self.totals[n] / len(self) for n, label in self._tally.labels.items()}
        plots = {
            "wins": charts.wins(self.standings),
            "lengths": charts.lengths(self.lengths, self._tally.length_label),
            "happenings": charts.happenings(each),
        }
        if unknown := [repr(name) for name in names if name not in plots]:
            known = ", ".join(plots)
            raise SetupError(
                _("There is no chart {name}. We have {names}.", name=unknown[0], names=known)
            )
        return charts.Chart([plots[name] for name in names or plots])

    def _summary(self) -> Iterator[str]:
        tally, seed = self._tally, str(self.seed)
        yield ngettext(
            "{n} game, with seed {seed}.", "{n} games, with seed {seed}.", len(self), seed=seed
        )
        if self.lengths:
            median, long = percentile(self.lengths, 0.5), percentile(self.lengths, 0.9)
            yield _(tally.length_sentence, n=median, long=long)
        if tally.share_sentence and (whole := self.totals[tally.length]):
            shares = {name: percent(self.totals[name] / whole) for name in tally.labels}
            yield _(tally.share_sentence, **shares)
        if self.draws:
            yield ngettext("{n} game was a draw.", "{n} games were draws.", self.draws)
        yield from super()._summary()


def simulate(
    game: GameName = "squabble",
    bots: Entrant | Entrants = "random",
    games: int = 200,
    *,
    players: int | None = None,
    deck: Deck | str | PathLike[str] | None = None,
    seed: int | None = None,
    max_moves: int | None = None,
    progress: bool = True,
    **house_rules: Any,
) -> Results:
    """Play many games of one kind, such as "squabble", with the bots taking turns to sit first.

    A bot is "random", "student", "professor", or your own `def my_bot(view, moves)`. Give a list
    with one for each player, or a dict to name them. If there are more `players` than bots,
    random bots fill the seats; one built-in bot, given by its name alone, fills them all.

    The same `seed` gives the same games. A game is cut off after `max_moves`. Anything else,
    such as `rounds=12`, is a house rule for the game.
    """
    experiment = Experiment(game, games, deck, seed, max_moves, house_rules)
    entered = experiment.enter(_seats_filled(bots, players, experiment.rules.player_counts))
    return Results(experiment, entered, experiment.run([entered], progress))


def _seats_filled(bots: Any, players: int | None, allowed: range) -> Entrants:
    """Add bots to those that were given, until every player is one."""
    given = dict(bots) if isinstance(bots, Mapping) else list(bots) if is_list(bots) else [bots]
    seats = max(len(given), allowed[0]) if players is None else whole_number("players", players)
    if seats not in allowed or len(given) > seats:
        raise SetupError(
            _(
                "This game takes {fewest} to {most} players, and each bot needs a seat. "
                "For more bots than that, hold a tournament.",
                fewest=allowed[0],
                most=allowed[-1],
            )
        )
    spare = seats - len(given)
    if isinstance(given, dict):
        names = (f"random {n}" for n in range(1, seats + 1) if f"random {n}" not in given)
        return given | {next(names): "random" for _seat in range(spare)}
    return given + [bots if isinstance(bots, str) else "random"] * spare
