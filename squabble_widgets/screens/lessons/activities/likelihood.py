"""How likely a squabble is: counted in play, found by dealing, and listed pair by pair."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from random import Random

from squabble_widgets.art.fields import looks_of
from squabble_widgets.art.symbol import symbol
from squabble_widgets.core.chance import draw
from squabble_widgets.core.errors import SetupError
from squabble_widgets.core.language import _, listed, translate
from squabble_widgets.deck.card import Card
from squabble_widgets.deck.loading import cards_named
from squabble_widgets.screens.bio import card_picture
from squabble_widgets.screens.lessons.activities.activity import Activity, Saved
from squabble_widgets.screens.lessons.activities.arguments import (
    CardsOrNames,
)
from squabble_widgets.screens.lessons.activities.bars import bar_chart
from squabble_widgets.screens.lessons.activities.wording import percent, worded
from squabble_widgets.screens.lessons.posed import Posed
from squabble_widgets.screens.lessons.results import GameResults, Playing
from squabble_widgets.screens.visit import Visit
from squabble_widgets.squabble.verdict import AcademicSquabble, judge
from squabble_widgets.ui.controls import button, note, picture, row
from squabble_widgets.ui.icons import icon
from squabble_widgets.ui.inputs import toggle
from squabble_widgets.ui.markup import Child, Element, act, h

BATCHES = (1, 10, 100, 1000)
BARS_SHOWN = 6
MOST_LISTED = 12


class Tally(Activity):
    """Counts the reveals and squabbles of every game at a table. Its result is a percentage.

    A class's tallies are pooled on the teacher's projector.
    """

    def __init__(self, visit: Visit, table: Playing) -> None:
        super().__init__(visit)
        self._played = GameResults(table)

    def posed(self) -> list[Posed]:
        how = _("Count the reveals and the squabbles while you play.")
        return [Posed("tally", _("Squabbles out of reveals, in your games"), facts=[how])]

    @property
    def result(self) -> float | None:
        squabbles, reveals = self._counts()
        return 100 * squabbles / reveals if reveals else None

    def watched(self) -> object:
        return self._counts()

    def update(self) -> None:
        if (games := self._games()) != self._recorded():
            self.respond("{}/{}".format(*self._counts()), counts=games)
        super().update()

    def contents(self) -> Child:
        squabbles, reveals = self._counts()
        if not reveals:
            return note(_("Play a game first. Its squabbles will be counted here."))
        return _fraction(_("Squabbles"), squabbles, _("Reveals"), reveals)

    def _recorded(self) -> dict[str, tuple[int, int]]:
        return {game: n for answer in self.answers.values() for game, n in answer.counts.items()}

    def _games(self) -> dict[str, tuple[int, int]]:
        """Give each game's counts, with those of games played on another day or device."""
        played = self._played.results().items()
        today = {name: (game.squabbles, game.reveals) for name, game in played if game.reveals}
        return self._recorded() | today

    def _counts(self) -> tuple[int, int]:
        games = self._games().values()
        return sum(part for part, _whole in games), sum(whole for _part, whole in games)


class Deals(Activity):
    """Deals random pairs, by ones or by thousands. Its result is the percentage that squabble."""

    totals = Saved[list[list[int]]]("totals", [])
    """Squabbles and pairs, after each of the latest taps."""
    latest = Saved[list[int]]("latest", [])

    def __init__(self, visit: Visit, cards: CardsOrNames) -> None:
        super().__init__(visit)
        self.cards = _two_or_more(visit, cards)
        self.chance = Random()

    def posed(self) -> list[Posed]:
        how = _("Shuffle the printed cards, and turn over two. Do this twenty times.")
        return [Posed("tally", _("Squabbles out of pairs, in your deals"), facts=[how])]

    @property
    def result(self) -> float | None:
        return 100 * self.totals[-1][0] / self.totals[-1][1] if self.totals else None

    @property
    def finished(self) -> bool:
        return bool(self.totals) and self.totals[-1][1] >= BATCHES[-1]

    def deal(self, pairs: int) -> None:
        dealt = [draw(range(len(self.cards)), 2, self.chance) for _pair in range(pairs)]
        found = sum(squabble([self.cards[n] for n in pair]) for pair in dealt)
        squabbles, before = self.totals[-1] if self.totals else (0, 0)
        count = squabbles + found, before + pairs
        self.respond("{}/{}".format(*count), counts={f"dealt by {self.sheet.pupil}": count})
        self.totals = [*self.totals, list(count)][-BARS_SHOWN:]
        self.latest = dealt[-1]

    def clear(self) -> None:
        self.totals, self.latest = [], []

    def contents(self) -> Iterator[Child]:
        yield row(
            [
                button(_("Deal {n}", n=n), act(self.deal, n), icon="cards", repeat=True, focus=True)
                for n in BATCHES
            ],
            button(_("Start again"), act(self.clear) if self.totals else None, icon="again"),
            centred=True,
        )
        if self.totals:
            pair, (squabbles, pairs) = [self.cards[n] for n in self.latest], self.totals[-1]
            duel = h(
                "figure.sq-duel",
                [card_picture(self.visit, card) for card in pair],
                h("figcaption", _("A squabble!") if squabble(pair) else _("No squabble")),
            )
            yield h(".sq-sides", duel, _fraction(_("Squabbles"), squabbles, _("Pairs"), pairs))
            yield bar_chart(
                [(_("After {n}", n=n), 100 * hits / n) for hits, n in self.totals], in_percent=True
            )


class Pairs(Activity):
    """Shows every pair of a few cards, and the pupil marks those that squabble."""

    marked = Saved[list[int]]("marked", [])
    checked = Saved("checked", False)

    def __init__(self, visit: Visit, cards: CardsOrNames) -> None:
        super().__init__(visit)
        self.cards = _two_or_more(visit, cards)
        if len(self.cards) > MOST_LISTED:
            raise SetupError(_("Give this activity {n} cards or fewer.", n=MOST_LISTED))
        self.pairs = list(combinations(self.cards, 2))

    def posed(self) -> list[Posed]:
        right = [n for n, pair in enumerate(self.pairs) if squabble(pair)]
        shown = h(".sq-exhibit", [card_picture(self.visit, card) for card in self.cards])
        text = _("Which pairs of these cards would squabble?")
        return [Posed("task", text, key=[self._written(right)], cards=self.cards, exhibit=shown)]

    @property
    def finished(self) -> bool:
        return self.checked and self._mistake() is None

    @property
    def result(self) -> float | None:
        return 100 * len(self.marked) / len(self.pairs) if self.finished else None

    def mark(self, pair: int, on: bool) -> None:
        others = set(self.marked) - {pair}
        self.marked, self.checked = sorted(others | {pair} if on else others), False

    def check(self) -> None:
        if not self.checked:
            self.respond(self._written(self.marked), self._mistake() is None)
        self.checked = True

    def contents(self) -> Iterator[Child]:
        yield self.prompt(_("Here is every pair. Tap each one that would squabble."))
        yield h(".sq-pairs", [self._pair(n) for n in range(len(self.pairs))])
        if self.checked:
            yield self.reply(self._verdict(), good=self.finished)
        if not self.finished:
            # The first check is the one that is marked, so it waits until there is an answer.
            begun = act(self.check) if self.marked or self._mistake() is None else None
            check = button(_("Check my pairs"), begun, icon="check", look="main")
            yield row(check, centred=True)

    def _pair(self, n: int) -> Element:
        on, pair = n in self.marked, self.pairs[n]
        named = [f"{worded(card)} ({listed(map(translate, card.fields))})" for card in pair]
        shown = [h("span", _symbols(card), worded(card)) for card in pair]
        return toggle(on, act(self.mark, n, not on), shown, aria_label=" ".join(named))

    def _written(self, pairs: Iterable[int]) -> str:
        return "; ".join(" + ".join(card.name for card in self.pairs[n]) for n in pairs) or "0"

    def _mistake(self) -> int | None:
        marked = self.marked
        return next((n for n, p in enumerate(self.pairs) if squabble(p) != (n in marked)), None)

    def _verdict(self) -> str:
        if (wrong := self._mistake()) is None:
            return _(
                "Yes! {n} of the {total} pairs squabble. The probability is {n}/{total}: {share}.",
                n=len(self.marked),
                total=len(self.pairs),
                share=percent(self.result or 0),
            )
        a, b = map(worded, self.pairs[wrong])
        if wrong in self.marked:
            return _("Look again at {a} and {b}. They don't squabble.", a=a, b=b)
        return _("You have missed a pair. Look again at {a} and {b}.", a=a, b=b)


def squabble(pair: Sequence[Card]) -> bool:
    return isinstance(judge(dict(enumerate(pair)), shifting=False), AcademicSquabble)


def _two_or_more(visit: Visit, cards: CardsOrNames) -> list[Card]:
    if len(found := cards_named(cards, visit.deck)) < 2:
        raise SetupError(_("This activity needs two cards or more."))
    return found


def _symbols(card: Card) -> Element:
    drawings = [picture(symbol(field.symbol, field.colour)) for field in looks_of(card)]
    return h("span.sq-symbols", drawings)


def _fraction(above: str, part: int, below: str, whole: int) -> Element:
    return h(
        ".sq-fraction",
        h("div", h("p", above, h("b", worded(part))), h("p", below, h("b", worded(whole)))),
        icon("next"),
        h("span.sq-figure", percent(100 * part / whole)),
        role="status",
    )
