"""Planning a bot in pseudocode, and testing the plan on many games."""

from collections.abc import Iterator, Mapping, Sequence
from typing import cast

from squabble_widgets.bots.bot import Bot
from squabble_widgets.bots.roster import Entrant
from squabble_widgets.core.chance import pick
from squabble_widgets.core.game import View
from squabble_widgets.core.language import _, marked, translate
from squabble_widgets.deck.loading import load_deck
from squabble_widgets.deck.words import labelled
from squabble_widgets.lab.simulation import simulate
from squabble_widgets.screens.lessons.activities.activity import Activity, Saved
from squabble_widgets.screens.lessons.activities.bars import bar_chart
from squabble_widgets.screens.lessons.activities.wording import percent
from squabble_widgets.screens.lessons.posed import Posed
from squabble_widgets.squabble.view import SquabbleView
from squabble_widgets.ui.controls import button, row
from squabble_widgets.ui.inputs import menu
from squabble_widgets.ui.markup import Child, act, h

GAMES = 200
BETTER_THAN_LUCK = 57
"""Per cent. Random play stays under it in so many games, 39 times in 40."""
PLANS_SHOWN = 6
BLANK = "_" * 24
MOMENTS = {
    "shift": marked("IF a paradigm shift is running, play"),
    "squabble": marked("ELSE IF a squabble is running, play"),
    "usual": marked("ELSE play"),
}
CHOICES = {
    "any": marked("any card"),
    "strongest": marked("my strongest card"),
    "weakest": marked("my weakest card"),
    "fewest": marked("my fewest citations"),
}


class PlannedBot(Bot):
    name = "plan"

    def __init__(self, plan: Mapping[str, str]) -> None:
        super().__init__(seed=0)
        self._plan = plan

    def _choose(self, seen: View, moves: Sequence[str]) -> str:
        view = cast("SquabbleView", seen)
        moment = "shift" if view["shifting"] else "squabble" if view["under_way"] else "usual"
        ranked = sorted(view["hand"] or [], key=lambda card: (card["prizes"], card["citations"]))
        cards = {
            "any": pick(ranked, self._chance(view)),
            "strongest": ranked[-1],
            "weakest": ranked[0],
            "fewest": min(ranked, key=lambda card: card["citations"]),
        }
        return str(cards[self._plan[moment]]["name"])


class BotPlan(Activity):
    """Tests three lines of pseudocode against random play. Its result is the best win rate."""

    plan = Saved("plan", dict.fromkeys(MOMENTS, "any"))
    tested = Saved[dict[str, float]]("tested", {})
    """Win rates, by the plan's choices."""

    def posed(self) -> list[Posed]:
        facts = [f"{translate(words)} {BLANK}" for words in MOMENTS.values()]
        facts.append(labelled(_("Choose from"), " / ".join(self._choices().values())))
        facts.append(_("Follow your plan for ten games, against a partner who plays any card."))
        return [Posed("score", _("Your best plan's win rate, in per cent"), facts=facts)]

    @property
    def result(self) -> float | None:
        return max(self.tested.values(), default=None)

    @property
    def finished(self) -> bool:
        return len(self.tested) > 1

    def choose(self, moment: str, choice: str) -> None:
        if choice in CHOICES:
            self.plan |= {moment: choice}

    def test(self) -> None:
        # Every plan meets the same deals, so that a difference comes from the plan.
        bots: list[Entrant] = [PlannedBot(self.plan), "random"]
        deck = self.visit.deck or load_deck()
        games = simulate(
            "squabble", bots, GAMES, deck=deck, seed=1, progress=False, always_shift=True
        )
        rate = 100 * games.win_rates[PlannedBot.name]
        self.respond(f"{max(rate, self.result or 0):g}")
        self.tested |= {self._name: rate}

    def contents(self) -> Iterator[Child]:
        choices = self._choices()
        lines = [
            menu(translate(words), choices, self.plan[moment], act(self.choose, moment))
            for moment, words in MOMENTS.items()
        ]
        yield h(".sq-plan", lines)
        label = _("Test it in {n} games", n=GAMES)
        yield row(button(label, act(self.test), icon="robot", look="main", slow=True), centred=True)
        if (rate := self.tested.get(self._name)) is not None:
            said = _("This plan won {rate} of its games against random play.", rate=percent(rate))
            yield self.reply(said, good=rate == self.result and rate > BETTER_THAN_LUCK)
        if best := sorted(self.tested.items(), key=lambda test: -test[1])[:PLANS_SHOWN]:
            named = [(" / ".join(map(choices.__getitem__, p.split())), rate) for p, rate in best]
            yield bar_chart(named, in_percent=True, up_to=100)

    def _choices(self) -> dict[str, str]:
        choices = {choice: translate(words) for choice, words in CHOICES.items()}
        if self.visit.deck and not self.visit.deck.words.counts_citations:
            choices["fewest"] = _("my smallest number")
        return choices

    @property
    def _name(self) -> str:
        return " ".join(self.plan[moment] for moment in MOMENTS)
