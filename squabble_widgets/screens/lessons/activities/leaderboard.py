"""A tournament for the class to watch: the leaderboard, and the final played again."""

from collections.abc import Iterator, Mapping

from squabble_widgets.core.errors import SetupError
from squabble_widgets.core.language import _, number
from squabble_widgets.lab.tournament import Placing, Tournament
from squabble_widgets.screens.lessons.activities.activity import Activity
from squabble_widgets.screens.lessons.activities.wording import percent
from squabble_widgets.screens.replay import ReplayScreen
from squabble_widgets.screens.visit import Visit
from squabble_widgets.ui.controls import button, row
from squabble_widgets.ui.icons import icon
from squabble_widgets.ui.markup import Child, Element, act, h


class Leaderboard(Activity):
    """Shows the results of `sw.tournament` in large type, and replays a game of the top two.

    `left_out` says why any other bot could not enter, as `ClassWork.problems` does.
    """

    def __init__(
        self, visit: Visit, tournament: Tournament, *, left_out: Mapping[str, str] | None = None
    ) -> None:
        super().__init__(visit)
        if not isinstance(tournament, Tournament):
            raise SetupError(_("This activity needs the results of sw.tournament."))
        absent = [Placing(None, name, 0, 0, why) for name, why in (left_out or {}).items()]
        self._placings = [*tournament.leaderboard(), *absent]
        self._final, self._deck = tournament.final(), tournament.deck
        self._replay: ReplayScreen | None = None

    def watch(self) -> None:
        if self._final:
            self._replay = ReplayScreen(self.visit, self._final.record(), self._deck)
            self._replay.play(True)

    def leave_final(self) -> None:
        self._replay = None

    def contents(self) -> Iterator[Child]:
        if self._replay:
            first, second = (placing.bot for placing in self._placings[:2])
            back = button(_("Leaderboard"), act(self.leave_final), icon="back", focus=True)
            title = h("h2", _("The final: {first} against {second}", first=first, second=second))
            yield [row(back, title, self.visit.host_tools()), self._replay.draw()]
            return
        watch = button(_("Watch the final"), act(self.watch), icon="play", look="main")
        tools = row(bool(self._final) and watch, self.visit.host_tools())
        yield h(".sq-leaderboard-head", h("h2", _("Leaderboard")), tools)
        yield h("small", _("The percentage is how many of its games each bot won."))
        yield h("ol.sq-leaderboard", [_ranked(each) for each in self._placings if each.place])
        if unranked := [_unranked(each) for each in self._placings if not each.place]:
            yield h("ul.sq-unranked", unranked)


def _ranked(placing: Placing) -> Element:
    share = 100 * placing.wins / placing.games
    return h(
        "li",
        h("span.sq-placing", number(placing.place or 0)),
        h("b", placing.bot, placing.place == 1 and icon("trophy")),
        h("span", percent(round(share)), title=f"{placing.wins}/{placing.games}"),
        classes={"sq-champion": placing.place == 1},
        style=f"--share:{share:.0f}%",
    )


def _unranked(placing: Placing) -> Element:
    what = _("crashed, so it has no place") if placing.games else _("could not enter")
    summary = h("summary", icon("warning"), h("b", placing.bot), " ", what)
    return h("li", h("details", summary, h("pre.sq-printed", placing.fault)))
