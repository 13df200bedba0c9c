"""What the results of a simulation and of a tournament have in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from squabble_widgets.art.svg import RED, escape
from squabble_widgets.bots.bot import Bot
from squabble_widgets.bots.pupil import Fault, PupilBot
from squabble_widgets.core.game import Json
from squabble_widgets.core.language import ngettext
from squabble_widgets.lab.experiment import Experiment, Outcome
from squabble_widgets.lab.figures import Standing

if TYPE_CHECKING:
    import pandas

    from squabble_widgets.lab.charts import Chart


class Report(ABC):
    """A report draws itself in a cell, prints as sentences, and turns into a table."""

    def __init__(
        self, experiment: Experiment, bots: Mapping[str, Bot], outcomes: Sequence[Outcome]
    ) -> None:
        self._experiment = experiment
        self.seed, self.bots, self.outcomes = experiment.seed, tuple(bots), tuple(outcomes)
        self.standings = [_standing(name, outcomes) for name in bots]
        self.cut_off = sum(outcome.cut_off for outcome in outcomes)
        self.faults: dict[str, list[Fault]] = {
            name: bot.faults
            for name, bot in bots.items()
            if isinstance(bot, PupilBot) and bot.faults
        }
        """The mistakes of each pupil's bot that made any."""

    @property
    def win_rates(self) -> dict[str, float]:
        return {standing.bot: standing.rate for standing in self.standings}

    @abstractmethod
    def rows(self) -> list[Json]:
        """Give the table as plain data."""

    @abstractmethod
    def chart(self) -> "Chart": ...

    def table(self) -> "pandas.DataFrame":
        import pandas

        return pandas.DataFrame(self.rows())

    def to_json(self) -> Json:
        """Give the figures as plain data."""
        return {
            "format": 1,
            "game": self._experiment.rules.kind,
            "seed": self.seed,
            "standings": [standing.row() for standing in self.standings],
            "faults": {name: [*map(vars, faults)] for name, faults in self.faults.items()},
        }

    def __repr__(self) -> str:
        return "\n".join([*self._summary(), *map(str, self.standings), *self._mistakes()])

    def _repr_html_(self) -> str:
        mistakes = "".join(
            f'<p style="border-left:4px solid {RED};padding-left:.6em">{escape(text)}</p>'
            for text in self._mistakes()
        )
        return f"{mistakes}<p>{escape(' '.join(self._summary()))}</p>{self.chart().html()}"

    def _summary(self) -> Iterator[str]:
        """Sum up the games in sentences. Each kind of report puts its own before this one."""
        if self.cut_off:
            yield ngettext(
                "{n} game went on and on, so it was cut off with no winner.",
                "{n} games went on and on, so they were cut off with no winner.",
                self.cut_off,
            )

    def _mistakes(self) -> list[str]:
        return [
            ngettext("{n} time: {what}", "{n} times: {what}", fault.count, what=fault.message)
            for faults in self.faults.values()
            for fault in faults
        ]


def _standing(bot: str, outcomes: Sequence[Outcome]) -> Standing:
    played = [outcome for outcome in outcomes if bot in outcome.seating]
    wins = sum(outcome.winners == (bot,) for outcome in played)
    draws = sum(bot in outcome.winners for outcome in played) - wins
    return Standing(bot, len(played), wins, draws, sum(outcome.cut_off for outcome in played))
