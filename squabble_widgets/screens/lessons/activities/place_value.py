"""Comparing, reading and rounding the numbers on the cards."""

from collections.abc import Iterable
from decimal import Decimal
from math import floor, inf
from random import Random

from squabble_widgets.core.chance import shuffled
from squabble_widgets.core.errors import SetupError
from squabble_widgets.core.language import _, marked, number, translate
from squabble_widgets.deck.card import Card
from squabble_widgets.screens.lessons.activities.arguments import (
    CardsOrNames,
    cards_of,
    pairs_of,
)
from squabble_widgets.screens.lessons.activities.rounds import Choice, Round, Rounds
from squabble_widgets.screens.lessons.activities.wording import amount
from squabble_widgets.screens.visit import Visit
from squabble_widgets.ui.markup import Element, h

K = 1000
PLACES = (
    marked("ones"),
    marked("tens"),
    marked("hundreds"),
    marked("thousands"),
    marked("ten thousands"),
    marked("hundred thousands"),
)
SIGNS = {"<": marked("is less than"), "=": marked("is equal to"), ">": marked("is greater than")}


class Bigger(Rounds[list[Card]]):
    """Asks which sign goes between the numbers of each pair of cards.

    Where cards say 12k, it compares the numbers before the k, or with `in_full` the whole numbers.
    """

    def __init__(
        self, visit: Visit, pairs: Iterable[CardsOrNames], *, in_full: bool = False
    ) -> None:
        super().__init__(visit, pairs_of(visit, pairs))
        self.in_full = in_full

    def question(self, topic: list[Card]) -> Round:
        short = not self.in_full and all(map(_is_in_thousands, topic))
        left, right = (card.number // K if short else card.number for card in topic)
        truth = "<" if left < right else ">" if left > right else "="
        figures = topic[0].words.figures
        digits = [int(n) for n in (left, right) if n == int(n) and 0 <= n < K * K]
        if len(digits) == 2:
            place = _deciding_place(*digits)
            why, chart = _why(digits[0], digits[1], place), _chart(digits, place)
        else:
            why, chart = _("On a number line, the greater number is further to the right."), None
        blocks = not self.in_full and chart is not None and max(digits) < K
        proof = f"{figures(left)} {truth} {figures(right)}. {why}"
        answers = [
            Choice.explained(
                translate(words), sign == truth, proof if sign == truth else why, _sign(sign)
            )
            for sign, words in SIGNS.items()
        ]
        solved = topic is self.topics[self.place] and any(answers[n].right for n in self.tried)
        first, second = (
            h(".sq-side", self.card(card), h("b", figures(n)), blocks and _blocks(int(n)))
            for card, n in zip(topic, (left, right), strict=True)
        )
        pair = {"left": figures(left), "right": figures(right)}
        return Round(
            _("Before the k are {left} and {right}. Which sign goes between?", **pair)
            if short
            else _("{left} and {right}: which sign goes between?", **pair),
            answers,
            h(".sq-sides", first, _sign(truth if solved else "?"), second),
            chart,
            layout="signs",
            signs=list(SIGNS),
        )


class SpellOut(Rounds[Card]):
    """Asks which number each card's k stands for."""

    def __init__(self, visit: Visit, cards: CardsOrNames) -> None:
        super().__init__(visit, cards_of(visit, cards))
        for card in self.topics:
            if not _is_in_thousands(card):
                name = translate(card.name)
                raise SetupError(_("{name} needs a whole number from 1k to 999k here.", name=name))

    def question(self, topic: Card) -> Round:
        whole, short = int(topic.number), topic.printed
        parts = [int(d) * 10**place for place, d in enumerate(reversed(str(whole))) if d != "0"]
        expanded = " + ".join(map(number, reversed(parts)))
        yes = _("Yes! {short} is {n} thousand: {sum}.", short=short, n=whole // K, sum=expanded)
        no = _("k means thousand. Put {n} so that it ends in the thousands place.", n=whole // K)
        answers = [
            Choice(number(n), n == whole, yes if n == whole else no)
            for n in shuffled([whole // 100, whole // 10, whole, whole * 10], Random(topic.name))
        ]
        text = _("Which number is {short}?", short=short)
        return Round(text, answers, self.exhibit([topic]), _chart([whole], 3), "numbers")


class Rounding(Rounds[Card]):
    """Asks for each card's number rounded `to` a place, such as 10_000 or 0.1, on a number line."""

    def __init__(self, visit: Visit, cards: CardsOrNames, *, to: float) -> None:
        super().__init__(visit, cards_of(visit, cards))
        if not (isinstance(to, int | float) and 0 < to < inf):
            raise SetupError(_("Round to a number above 0, such as 10, 1000 or 0.1."))
        self.unit = to

    def question(self, topic: Card) -> Round:
        def written(exact: Decimal) -> str:
            return topic.words.figures(float(exact))

        value, unit = Decimal(str(topic.number)), Decimal(str(self.unit))
        low = floor(value / unit) * unit
        middle, high = low + unit / 2, low + unit
        facts = {"n": written(value), "middle": written(middle)}
        if value == middle:
            why = _("{n} is right on the halfway mark, and then we round up.", **facts)
        elif value > middle:
            why = _("{n} is beyond the halfway mark, {middle}.", **facts)
        else:
            why = _("{n} is short of the halfway mark, {middle}.", **facts)
        nearest = high if value >= middle else low
        pointer = h("b", written(value), style=f"left:{100 * (value - low) / unit:.0f}%")
        places = {0: low, 50: middle, 100: high}
        marks = [h("span", written(n), style=f"left:{left}%") for left, n in places.items()]
        line = h(".sq-number-line", pointer, marks, aria_hidden=True)
        return Round(
            _("Round {n} to the nearest {unit}.", n=written(value), unit=amount(self.unit)),
            [Choice.explained(written(n), n == nearest, why) for n in (low, high)],
            h(".sq-sides", self.exhibit([topic]), line),
            layout="numbers",
        )


def _is_in_thousands(card: Card) -> bool:
    return card.number % K == 0 and K <= card.number < K * K and card.figures.endswith("k")


def _digit(value: int, place: int) -> int:
    return int(value // 10**place % 10)


def _deciding_place(left: int, right: int) -> int | None:
    differing = [p for p in range(len(PLACES)) if _digit(left, p) != _digit(right, p)]
    return max(differing, default=None)


def _why(left: int, right: int, place: int | None) -> str:
    if place is None:
        return _("The digits are the same in every place.")
    return _(
        "The biggest place that differs is the {place}: {left} against {right}.",
        place=translate(PLACES[place]),
        left=_digit(left, place),
        right=_digit(right, place),
    )


def _sign(sign: str) -> Element:
    return h("span.sq-sign", sign, aria_hidden=True)


def _blocks(value: int) -> Element:
    """Draw a number as flats, rods and cubes. The figure beside them says the same."""
    heaps = [
        h(f"span.sq-blocks-{10**place}", [h("i") for _block in range(_digit(value, place))])
        for place in (2, 1, 0)
    ]
    return h(".sq-blocks", heaps, aria_hidden=True)


def _chart(values: list[int], deciding: int | None) -> Element:
    places = range(len(str(max(values))))[::-1]

    def cell(value: int, place: int) -> Element:
        digit = str(_digit(value, place)) if value >= 10**place else ""
        return h("td", digit, classes={"sq-deciding": place == deciding})

    return h(
        "table.sq-places",
        h("thead", h("tr", [h("th", translate(PLACES[p]), scope="col") for p in places])),
        h("tbody", [h("tr", [cell(value, place) for place in places]) for value in values]),
    )
