"""Every bot plays every other, one against one, on the same deals."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations, groupby, permutations
from os import PathLike
from typing import TYPE_CHECKING, Any, NamedTuple

from squabble_widgets.bots.bot import Bot
from squabble_widgets.bots.roster import BOT_NAMES
from squabble_widgets.core.errors import SetupError
from squabble_widgets.core.game import AnyGame, Json, is_list
from squabble_widgets.core.language import _, listed, ngettext
from squabble_widgets.deck.deck import Deck
from squabble_widgets.lab.experiment import Entrants, Experiment, GameName, Outcome
from squabble_widgets.lab.report import Report
from squabble_widgets.lab.simulation import Results

if TYPE_CHECKING:
    from squabble_widgets.lab.charts import Chart

LARGEST_GRID = 12
"""With more bots than this, a chart of every match can't be read."""


class Placing(NamedTuple):
    """One line of a leaderboard. A bot that crashed has no `place`, and `fault` says why."""

    place: int | None
    bot: str
    wins: int
    games: int
    fault: str = ""


class Tournament(Report):
    """The results of a tournament. `standings` and `table()` put the best bot first.

    A bot forfeits each game in which it fails to give a move, and then comes last, with no place.
    """

    def __init__(
        self, experiment: Experiment, bots: Mapping[str, Bot], outcomes: Sequence[Outcome]
    ) -> None:
        super().__init__(experiment, bots, outcomes)
        # The outcomes come a match at a time.
        self._matches = {
            pair: Results(experiment, {n: bots[n] for n in bots if n in pair}, list(games))
            for pair, games in groupby(outcomes, key=lambda outcome: frozenset(outcome.seating))
        }
        failed = {name for outcome in outcomes for name in outcome.stood_in_for}
        self.deck = experiment.deck
        self.crashed = tuple(name for name in bots if name in failed)
        self.standings.sort(key=lambda s: (s.bot in failed, -s.wins))
        self._ranked = [s for s in self.standings if s.bot not in failed]
        self.winners = tuple(s.bot for s in self._ranked if s.wins == self._ranked[0].wins)

    def match(self, one: str, other: str) -> Results:
        """Give the games between two of the bots."""
        pair = frozenset(str(getattr(bot, "__name__", bot)) for bot in (one, other))
        if pair not in self._matches:
            raise SetupError(_("Name two of these bots: {bots}.", bots=listed(self.bots)))
        return self._matches[pair]

    def leaderboard(self) -> list[Placing]:
        """List the bots from first to last. Those with equal wins share a place."""
        wins = [standing.wins for standing in self._ranked]
        return [
            Placing(None, s.bot, s.wins, s.games, self._why_crashed(s.bot))
            if s.bot in self.crashed
            else Placing(wins.index(s.wins) + 1, s.bot, s.wins, s.games)
            for s in self.standings
        ]

    def final(self) -> AnyGame | None:
        """Give a game between the top two to replay, or None if fewer than two have a place.

        It is the one of middle length among those that the first bot won, or else among them all.
        """
        if len(self._ranked) < 2:
            return None
        first, second = (standing.bot for standing in self._ranked[:2])
        match = self.match(first, second)
        won = [outcome for outcome in match.outcomes if outcome.winners == (first,)]
        by_length = sorted(won or match.outcomes, key=lambda outcome: len(outcome.moves))
        return match.game(by_length[len(by_length) // 2].number)

    def rows(self) -> list[Json]:
        """Give a row for each bot, in the leaderboard's order."""
        return [
            {"place": placing.place, **standing.row(), "crashed": placing.place is None}
            for placing, standing in zip(self.leaderboard(), self.standings, strict=True)
        ]

    def to_json(self) -> Json:
        return super().to_json() | {"crashed": list(self.crashed)}

    def chart(self) -> "Chart":
        from squabble_widgets.lab import charts

        names = [standing.bot for standing in self._ranked]
        plots = [charts.wins(self.standings, self.crashed)]
        if 2 < len(names) <= LARGEST_GRID:
            rates = {pair: self.match(*pair).win_rates[pair[0]] for pair in permutations(names, 2)}
            plots.append(charts.matches(names, rates))
        return charts.Chart(plots)

    def _summary(self) -> Iterator[str]:
        yield ngettext(
            "Each pair of bots played {n} game, with seed {seed}.",
            "Each pair of bots played {n} games, with seed {seed}.",
            self._experiment.games,
            seed=str(self.seed),
        )
        if self.winners:
            yield _("Most wins: {bots}.", bots=listed(self.winners))
        if len(top := self._ranked[:2]) == 2 and top[0].interval[0] <= top[1].interval[1]:
            yield _("The top two are close, so it may be luck. Play more games to be sure.")
        if self.crashed:
            yield ngettext(
                "{bots} crashed, so it has no place, and lost the games it crashed in.",
                "{bots} crashed, so they have no place, and lost the games they crashed in.",
                len(self.crashed),
                bots=listed(self.crashed),
            )
        yield from super()._summary()

    def _why_crashed(self, bot: str) -> str:
        faults = (fault for fault in self.faults[bot] if fault.kind != "changed")
        return max(faults, key=lambda fault: fault.count).message


def tournament(
    bots: Entrants = BOT_NAMES,
    game: GameName = "squabble",
    games: int = 100,
    *,
    deck: Deck | str | PathLike[str] | None = None,
    seed: int | None = None,
    max_moves: int | None = None,
    progress: bool = True,
    **house_rules: Any,
) -> Tournament:
    """Have each pair of bots play `games` games. The other options are those of `simulate`."""
    if is_list(game) and not is_list(bots):  # In the order that `simulate` takes them.
        bots, game = game, bots  # type: ignore[assignment]
    experiment = Experiment(game, games, deck, seed, max_moves, house_rules)
    entered = experiment.enter(bots)
    if len(entered) < 2:
        raise SetupError(_('A tournament needs two bots or more, such as [my_bot, "student"].'))
    outcomes = experiment.run([dict(pair) for pair in combinations(entered.items(), 2)], progress)
    return Tournament(experiment, entered, [_with_forfeits(outcome) for outcome in outcomes])


def _with_forfeits(outcome: Outcome) -> Outcome:
    """Give the game to whoever made all their own moves, so that no random move decides it."""
    if not outcome.stood_in_for:
        return outcome
    sound = tuple(name for name in outcome.seating if name not in outcome.stood_in_for)
    return replace(outcome, winners=sound, ending="forfeit")
