"""Dot plots of the cards' numbers, and of samples taken from them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from statistics import median, quantiles

from squabble_widgets.core.chance import draw
from squabble_widgets.core.errors import SetupError
from squabble_widgets.core.game import whole_number
from squabble_widgets.core.language import _, listed
from squabble_widgets.deck.card import Card
from squabble_widgets.deck.scale import in_thousands
from squabble_widgets.deck.words import labelled
from squabble_widgets.screens.lessons.activities.activity import Activity, Saved
from squabble_widgets.screens.lessons.activities.arguments import (
    CardsOrNames,
    cards_of,
    not_empty,
)
from squabble_widgets.screens.lessons.activities.axis import Axis
from squabble_widgets.screens.lessons.activities.wording import worded
from squabble_widgets.screens.lessons.posed import OnPaper, Posed
from squabble_widgets.screens.visit import Visit
from squabble_widgets.ui.controls import button, row
from squabble_widgets.ui.inputs import switch
from squabble_widgets.ui.markup import Child, Element, act, h

COLUMNS_A_MARK = 5
MOST_SAMPLES = 60


class DotPlot(Activity):
    """Draws a dot for each card's number, with each named group on the same number line.

    It refuses game values and mixed indexes, which can't be compared.
    """

    medians = Saved("medians", False)

    def __init__(self, visit: Visit, groups: Mapping[str, CardsOrNames]) -> None:
        super().__init__(visit)
        self.groups = {name: cards_of(visit, cards) for name, cards in not_empty(groups.items())}
        self.cards = _comparable([card for cards in self.groups.values() for card in cards])

    def on_paper(self) -> OnPaper:
        facts = [
            labelled(worded(name), " · ".join(card.printed for card in _ranked(cards)))
            for name, cards in self.groups.items()
        ]
        return OnPaper(facts=facts)

    def show_medians(self, shown: bool) -> None:
        self.medians = shown

    def contents(self) -> Iterator[Child]:
        line = NumberLine(self.cards, [card.number for card in self.cards])
        for name, cards in self.groups.items():
            counts = [card.number for card in cards]
            middle = median(counts)
            lines = {_("Median: {n}", n=line.written(middle)): middle} if self.medians else {}
            yield line.plot(worded(name), counts, lines)
        yield _credit(self.cards)
        yield switch(_("Show the median"), self.medians, act(self.show_medians, not self.medians))
        names = [h("li", f"{worded(card)}: {card.printed}") for card in _ranked(self.cards)]
        yield h("details.sq-dot-names", h("summary", _("Who is each dot?")), h("ol", names))


class Samples(Activity):
    """The pupil takes random samples of `size` cards, and each one's median becomes a dot.

    `chosen` names a sample that was not random, to set beside them.
    It stays hidden until `after`, a guess, has been made.
    """

    medians = Saved[list[float]]("medians", [])
    latest = Saved[list[int]]("latest", [])

    def __init__(
        self,
        visit: Visit,
        cards: CardsOrNames,
        *,
        size: int,
        chosen: Mapping[str, CardsOrNames] | None = None,
        after: Activity | None = None,
    ) -> None:
        super().__init__(visit)
        self.after = after
        self.cards = cards_of(visit, cards)
        self.size = min(whole_number("size", size, least=1), len(self.cards))
        self.chosen = {name: cards_of(visit, group) for name, group in (chosen or {}).items()}
        _comparable([*self.cards, *(card for group in self.chosen.values() for card in group)])
        self.chance = Random()

    def posed(self) -> list[Posed]:
        how = _(
            "Pick {n} of the numbers at random, and find their median. Do this three times.",
            n=self.size,
        )
        return [Posed("score", _("The median of your samples' medians"), facts=[how])]

    @property
    def result(self) -> float | None:
        return median(self.medians) if self.medians else None

    @property
    def finished(self) -> bool:
        return bool(self.medians)

    def take(self, samples: int) -> None:
        drawn = [draw(range(len(self.cards)), self.size, self.chance) for _n in range(samples)]
        middles = [median(self.cards[n].number for n in sample) for sample in drawn]
        medians = [*self.medians, *middles][-MOST_SAMPLES:]
        self.respond(f"{median(medians):.12g}")
        self.medians, self.latest = medians, drawn[-1]

    def contents(self) -> Iterator[Child]:
        groups = {_("All {n} cards", n=len(self.cards)): self.cards}
        groups |= {worded(name): cards for name, cards in self.chosen.items()}
        middles = {name: median(c.number for c in cards) for name, cards in groups.items()}
        # The usual medians are allowed for, so that the line seldom moves under the dots.
        usual = quantiles([card.number for card in self.cards * 2], method="inclusive")
        line = NumberLine(self.cards, [*self.medians, *middles.values(), *usual])
        lines = {f"{name}: {line.written(middle)}": middle for name, middle in middles.items()}
        yield row(
            button(_("Take a sample"), act(self.take, 1), icon="shuffle", look="main", repeat=True),
            button(_("Take {n} samples", n=10), act(self.take, 10), icon="cards", repeat=True),
            centred=True,
        )
        yield line.plot(_("The median of each random sample"), self.medians, lines)
        yield _credit(self.cards)
        if self.latest:
            names = listed(worded(self.cards[n]) for n in self.latest)
            middle = line.written(self.medians[-1])
            yield self.reply(
                _("You drew {names}. Their median is {n}.", names=names, n=middle), good=False
            )


def _ranked(cards: list[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: card.number)


def _comparable(cards: list[Card]) -> list[Card]:
    if made_up := [worded(card) for card in cards if card.game_value]:
        raise SetupError(
            _("A game value is not data. Leave out {names}.", names=listed(made_up[:3]))
        )
    if len(indexes := sorted({card.citations_index for card in cards})) > 1:
        raise SetupError(
            _("{indexes} count in different ways. Keep to one index.", indexes=listed(indexes))
        )
    return cards


def _credit(cards: list[Card]) -> Child:
    index = cards[0].citations_index
    if not (words := cards[0].words).counts_citations:
        return h(
            "small", f"{words.number_label} ({words.unit})" if words.unit else words.number_label
        )
    return index and h("small", _("Citations, as counted by {index}.", index=index))


class NumberLine:
    """Draws dots along an axis that holds the `values`, written as the `cards` write theirs."""

    def __init__(self, cards: Sequence[Card], values: Sequence[float]) -> None:
        self._words, self._short = cards[0].words, cards[0].figures.endswith("k")
        self._whole = all(card.number == int(card.number) for card in cards)
        least = min(values) if self._words.years else min(0, *values)
        self._axis = Axis.up_to(max(values), least=least)

    def written(self, value: float) -> str:
        large = self._whole and (abs(value) >= 1000 or self._words.years)
        return self._words.amount(round(value) if large else round(value, 9))

    def plot(self, name: str, values: Sequence[float], lines: Mapping[str, float]) -> Element:
        axis = self._axis
        last = axis.marks * COLUMNS_A_MARK
        heights = Counter(int(axis.along(value) * last + 0.5) for value in values)
        stacks = [h("span", [h("i") for _dot in range(heights[n])]) for n in range(last + 1)]
        spread = values and _(
            "Dots from {least} to {most}",
            least=self.written(min(values)),
            most=self.written(max(values)),
        )
        keys = [h(f"span.sq-key-{n % 2}", text) for n, text in enumerate(lines)]
        rules = [
            h(f"b.sq-key-{n % 2}", style=f"left:{axis.share(value)}")
            for n, value in enumerate(lines.values())
        ]
        said, style = spread or _("No dots yet"), f"--columns:{last}"
        return h(
            "figure.sq-dot-plot",
            h("figcaption", h("b", name), keys),
            h(".sq-dots", h("div", stacks), rules, role="img", aria_label=said, style=style),
            axis.draw(in_thousands if self._short else self._words.figures),
        )
