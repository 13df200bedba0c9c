"""A number line with round marks, for the charts of the activities."""

from collections.abc import Callable, Iterable
from itertools import count
from math import ceil, floor, log10
from typing import NamedTuple

from squabble_widgets.screens.lessons.activities.wording import amount
from squabble_widgets.screens.lessons.posed import Chart
from squabble_widgets.ui.markup import Element, h

MOST_MARKS = 7


class Axis(NamedTuple):
    step: float
    marks: int
    start: float = 0

    @classmethod
    def up_to(cls, most: float, step: float | None = None, *, least: float = 0) -> "Axis":
        """Make the shortest line with round marks that holds both numbers."""
        span = most - least
        smallest = min(floor(log10(span)) - 1, 0) if 0 < span < 2 else 0
        steps = (size * 10**power for power in count(smallest) for size in (1, 2, 5))
        step = step or next(size for size in steps if span <= size * MOST_MARKS)
        first = floor(least / step)
        return cls(step, max(1, ceil(most / step) - first), first * step)

    @property
    def end(self) -> float:
        return self.start + self.step * self.marks

    def along(self, value: float) -> float:
        """Say how far along the axis a value is, from 0 to 1."""
        return (value - self.start) / (self.end - self.start)

    def share(self, value: float) -> str:
        return f"{100 * self.along(value):.2f}%"

    def bar(self, value: float) -> Element:
        """Draw a bar from zero to a value, which may be below it."""
        low, high = sorted((0, value))
        return h(
            "i", style=f"margin-left:{self.share(low)};width:{self.share(self.start + high - low)}"
        )

    @property
    def values(self) -> list[float]:
        return [round(self.start + n * self.step, 12) for n in range(self.marks + 1)]

    def on_paper(self, bars: Iterable[tuple[str, float]]) -> Chart:
        ends = [
            (name, self.along(min(value, 0)), self.along(max(value, 0))) for name, value in bars
        ]
        return Chart(ends, [amount(value) for value in self.values])

    def draw(self, label: Callable[[float], str] = amount) -> Element:
        marks = [
            h("span", label(value), style=f"left:{self.share(value)}") for value in self.values
        ]
        return h(".sq-axis", marks, aria_hidden=True)
