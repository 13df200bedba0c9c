"""Scoring a campus and judging a trade, by University's own rules."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement

from squabble_widgets.art.university.campus import school
from squabble_widgets.art.university.card import described, face
from squabble_widgets.core.errors import SetupError
from squabble_widgets.core.game import whole_number
from squabble_widgets.core.language import _, listed, marked, ngettext, number, translate
from squabble_widgets.deck.words import labelled
from squabble_widgets.screens.lessons.activities.activity import Activity, Saved
from squabble_widgets.screens.lessons.activities.arguments import (
    in_pairs,
)
from squabble_widgets.screens.lessons.activities.rounds import Choice, Round, Rounds
from squabble_widgets.screens.lessons.posed import Posed
from squabble_widgets.screens.visit import Visit
from squabble_widgets.ui.controls import icon_button, picture
from squabble_widgets.ui.markup import Child, Element, act, h
from squabble_widgets.university.campus import Campus
from squabble_widgets.university.cards import full_name, kinds
from squabble_widgets.university.pack import standard_pack
from squabble_widgets.university.scoring import (
    BONUS_POINTS,
    FURTHER_CARD_POINTS,
    MELD_POINTS,
    RANK_POINTS,
    ScoreLine,
    score_lines,
)

MOST_CARDS = 8
"""The best campus is found by trying them all."""
PARTS = {"school": marked("Schools"), "meld": marked("Meld"), "bonus": marked("Bonuses")}
GAINERS = {
    (True, True): marked("Both of us"),
    (True, False): marked("Only me"),
    (False, True): marked("Only my rival"),
    (False, False): marked("Neither of us"),
}


class BuildCampus(Activity):
    """The pupil shares some `cards` among the basic schools, to outscore a `rival` campus."""

    built = Saved[list[str]]("built", [])
    best_so_far = Saved("best_so_far", 0)

    def __init__(self, visit: Visit, *, cards: int, rival: Iterable[str] = ()) -> None:
        super().__init__(visit)
        self.cards, self.rival = whole_number("cards", cards, least=1), _schools(rival)
        if self.cards > MOST_CARDS:
            raise SetupError(_("Give this activity {n} cards or fewer.", n=MOST_CARDS))

    def posed(self) -> list[Posed]:
        text = _("Share {n} cards among the schools. How high can you score?", n=self.cards)
        rival = [_campus(_("My rival"), self.rival)] if self.rival else []
        best = _campus(_("A best campus"), _best_campus(self.cards, tuple(self.rival)))
        return [Posed("score", text, key=[str(self.best)], because=best, facts=[*_rules(), *rival])]

    @property
    def result(self) -> int | None:
        return self.best_so_far or None

    @property
    def finished(self) -> bool:
        return len(self.built) == self.cards

    @property
    def best(self) -> int:
        return scores(_best_campus(self.cards, tuple(self.rival)), self.rival)[0]

    def change(self, name: str, by: int) -> None:
        floors = Counter(self.built)
        floors[name] += by
        built = list(floors.elements())
        best = max(self.best_so_far, scores(built, self.rival)[0])
        if len(built) == self.cards:
            self.respond(str(best))
        self.built, self.best_so_far = built, best

    def contents(self) -> Iterator[Child]:
        left = self.cards - len(self.built)
        sheet = _sheets(self.built, self.rival)[0]
        total, rival = scores(self.built, self.rival)
        yield self.prompt(self.posed()[0].text)
        yield h(".sq-plots", [self._plot(name, left) for name in standard_pack().basic_schools])
        points = {
            name: sum(x["points"] for x in sheet if x["type"] == t) for t, name in PARTS.items()
        }
        yield h(
            "p.sq-sums",
            h("span", _("Cards left"), h("b", number(left))),
            [h("span", translate(name), h("b", number(n))) for name, n in points.items()],
            h("span.sq-sum", _("Total"), h("b", number(total))),
            bool(self.rival) and h("span", _("My rival"), h("b", number(rival))),
            role="status",
        )
        if not left:
            won = total > rival if self.rival else total == self.best
            yield self.reply(self._verdict(total, rival), good=won)

    def _verdict(self, total: int, rival: int) -> str:
        if not self.rival:
            outcome = _("You score {n}.", n=total)
        elif total > rival:
            outcome = _("You win, {n} to {rival}!", n=total, rival=rival)
        elif total == rival:
            outcome = _("It is a draw, at {n} each.", n=total)
        else:
            outcome = _("Your rival wins, {rival} to {n}.", n=total, rival=rival)
        if total == self.best:
            return outcome + " " + _("No campus of this size can score more than yours.")
        return outcome + " " + _("The best campus scores {best}. Can you find it?", best=self.best)

    def _plot(self, name: str, left: int) -> Element:
        floors, title = self.built.count(name), full_name(name)
        fewer = act(self.change, name, -1) if floors else None
        more = act(self.change, name, 1) if left else None
        return h(
            ".sq-plot-of",
            picture(school(name, floors)),
            h("b", title),
            h("span", ngettext("{n} card", "{n} cards", floors)),
            h("small", _("Rival: {n}", n=self.rival.count(name))),
            h(
                "div",
                icon_button(_("Take one from {name}", name=title), fewer, "minus", repeat=True),
                icon_button(_("Add one to {name}", name=title), more, "plus", repeat=True),
            ),
        )


class Trades(Rounds[list[str]]):
    """Asks who gains by each of the `swaps`, which are a school card given and one received.

    Each side plays the card that it ends up with, on the campuses `mine` and `rival`.
    """

    def __init__(
        self,
        visit: Visit,
        *,
        mine: Iterable[str],
        rival: Iterable[str],
        swaps: Iterable[Iterable[str]],
    ) -> None:
        super().__init__(visit, in_pairs(map(_schools, swaps)))
        self.mine, self.rival = _schools(mine), _schools(rival)

    def question(self, topic: list[str]) -> Round:
        given, got = topic
        keeping = scores([*self.mine, given], [*self.rival, got])
        trading = scores([*self.mine, got], [*self.rival, given])
        gainers = (trading[0] > keeping[0], trading[1] > keeping[1])
        why = _(
            "With the trade you score {mine} instead of {mine_before}, and your rival scores "
            "{theirs} instead of {theirs_before}.",
            mine=trading[0],
            mine_before=keeping[0],
            theirs=trading[1],
            theirs_before=keeping[1],
        )
        names = {"given": full_name(given), "got": full_name(got)}
        answers = [
            Choice.explained(translate(label), who == gainers, why)
            for who, label in GAINERS.items()
        ]
        sides = _side(_("Me"), self.mine, given), _side(_("My rival"), self.rival, got)
        facts = [_campus(_("Me"), self.mine), _campus(_("My rival"), self.rival)]
        text = _("You swap {given} for {got}. Who gains?", **names)
        return Round(text, answers, h(".sq-traders", sides), layout="numbers", facts=facts)


def scores(*campuses: Sequence[str]) -> list[int]:
    return [sum(line["points"] for line in sheet) for sheet in _sheets(*campuses)]


@lru_cache(maxsize=32)
def _best_campus(cards: int, rival: tuple[str, ...]) -> tuple[str, ...]:
    campuses = combinations_with_replacement(standard_pack().basic_schools, cards)
    return max(campuses, key=lambda campus: scores(campus, rival)[0])


def _rules() -> list[str]:
    """Give what a pupil needs to score a campus on paper."""
    points = _(
        "A school scores {ranks}, and then {further} more for each card. A bonus is {bonus} "
        "points, and the meld is {meld}.",
        ranks=", ".join(map(number, RANK_POINTS[1:])),
        further=FURTHER_CARD_POINTS,
        bonus=BONUS_POINTS,
        meld=MELD_POINTS[0],
    )
    return [labelled(_("Schools"), listed(map(full_name, standard_pack().basic_schools))), points]


def _campus(owner: str, cards: Iterable[str]) -> str:
    return labelled(owner, listed(f"{full_name(name)} ({n})" for name, n in Counter(cards).items()))


def _sheets(*campuses: Sequence[str]) -> list[list[ScoreLine]]:
    built = [Campus(standard_pack(), private=False) for _campus in campuses]
    for campus, cards in zip(built, campuses, strict=True):
        for card in cards:
            campus.add(card)
    return score_lines(built, melds_add_up=False)


def _schools(names: Iterable[str]) -> list[str]:
    known, given = standard_pack().basic_schools, list(names)
    for name in given:
        if name not in known:
            raise SetupError(
                _("{name} is not a basic school. We have {names}.", name=name, names=listed(known))
            )
    return given


def _side(owner: str, campus: list[str], held: str) -> Element:
    halls = [
        h(".sq-plot-of", picture(school(name, n)), h("small", full_name(name)), h("b", number(n)))
        for name, n in Counter(campus).items()
    ]
    card = picture(face(held), described(kinds()[held]), "span.sq-face")
    return h(".sq-trader", h("b", owner), h("div", halls, card))
