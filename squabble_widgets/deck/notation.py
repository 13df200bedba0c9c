"""Decide from a whole column how its numbers are written, and then read each of them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

from squabble_widgets.core.language import _
from squabble_widgets.deck.draft import Value
from squabble_widgets.deck.limits import LARGEST_NUMBER
from squabble_widgets.deck.numbers import Written, as_typed, is_whole, same_unit, written
from squabble_widgets.deck.problems import quoted
from squabble_widgets.deck.text import plain, tidy
from squabble_widgets.deck.words import Words

_COUNTED = {"score", "points"}
"""Like citations, these are whole, so 12.000 of them is twelve thousand."""


class Notation(NamedTuple):
    words: Words
    """These are the deck's words, with any unit or era that its numbers carry."""
    decimal_mark: str = ""
    """This is empty where the column does not show it."""
    unit_is_sure: bool = False
    """The deck names its unit, or every number carries it."""

    @classmethod
    def of(cls, column: Iterable[Value], words: Words, decimal_mark: str = "") -> "Notation":
        numbers = [n for value in column if (n := written(value.text, numeric=value.numeric))]
        notation = cls(words)
        units = Counter(filter(None, (notation._meaning(each)[1] for each in numbers)))
        if not words.counts_citations and not (words.unit or words.years):
            years = any(each.era for each in numbers)
            unit = "" if years else max(units, key=units.__getitem__, default="")
            words = replace(words, unit=unit, years=years)
        sure = bool(notation.words.unit) or {each.suffix for each in numbers} == {words.unit}
        return cls(words, decimal_mark or notation._shown_mark(numbers), sure)

    @property
    def _counts(self) -> bool:
        """Tell whether the numbers are expected to be whole, as citations and years are."""
        words = self.words
        return words.counts_citations or words.years or plain(words.number_name) in _COUNTED

    def _shown_mark(self, numbers: list[Written]) -> str:
        """Find the decimal mark from the numbers that can be read only one way, such as 4.0026."""
        marks = {
            mark
            for each in numbers
            for mark, value in each.readings.items()
            if len(each.readings) == 1
            and ("." in each.figures or "," in each.figures)
            and not (self._counts and is_whole(value * self._meaning(each)[0]))
        }
        if not marks and not self._counts and any(each.figures.isdigit() for each in numbers):
            # Beside 813, nobody pads 2.8 out to 2,800.
            padded = [e.figures for e in numbers if e.is_ambiguous and e.figures.endswith("0")]
            marks = {"." if "," in figures else "," for figures in padded}
        return marks.pop() if len(marks) == 1 else ""

    def _meaning(self, number: Written) -> tuple[int, str]:
        """Return the multiple and the unit that a number's suffix stands for."""
        if number.era:
            return number.era, ""
        if same_unit(number.suffix, self.words.unit):
            return 1, number.suffix
        if self._could_be_unit(number):
            if not self.words.counts_citations:
                return 1, number.suffix
            if number.spaced and number.figures.isdigit():
                return 1, ""
        return number.multiple_and_unit

    def _could_be_unit(self, number: Written) -> bool:
        """Tell whether a multiple could as well be metres or kelvins."""
        kelvins = number.suffix == "K" and number.spaced and not self._counts
        return number.suffix == "m" or kelvins

    def is_ambiguous(self, value: Value) -> bool:
        number = written(value.text, numeric=value.numeric)
        return number is not None and len(self._readings(number)) > 1

    def _readings(self, number: Written) -> list[Decimal]:
        multiple = self._meaning(number)[0]
        readings = sorted({value * multiple for value in number.readings.values()}, key=abs)
        if self.decimal_mark in number.readings:
            return [number.readings[self.decimal_mark] * multiple]
        return readings[-1:] if self._counts and abs(multiple) == 1 else readings

    def settled(self, value: Value) -> Value:
        """Rewrite a number plainly, or give it a fault that says why it can't be read."""
        if value.fault or value.date or not tidy(value.text):
            return value
        number, shown = written(value.text, numeric=value.numeric), quoted(value.text)
        unit = self._meaning(number)[1] if number else ""
        if number is None or (unit and not self.words.unit):
            fault = _("{value} is not a number. Write one such as 12000, 12k or 3.5.", value=shown)
        elif unit and not same_unit(unit, self.words.unit):
            fault = _(
                "{value} is not in {unit}, as the other numbers are. Give them all in one unit.",
                value=shown,
                unit=self.words.unit,
            )
        elif len(readings := self._readings(number)) > 1:
            fault = _(
                "{value} could mean {small} or {large}. "
                "Write it without a thousands separator, or choose the decimal mark.",
                value=shown,
                small=as_typed(readings[0]),
                large=as_typed(readings[1]),
            )
        elif abs(readings[0]) > LARGEST_NUMBER:
            fault = _(
                "{value} is too large. Write a number up to {most}, in a larger unit if need be.",
                value=shown,
                most=LARGEST_NUMBER,
            )
        else:
            return value._replace(text=as_typed(readings[0]), numeric=True)
        return value._replace(fault=fault)

    def doubt(self, value: Value) -> str:
        """Warn of a letter that could be a unit or a multiple."""
        number = written(value.text, numeric=value.numeric)
        if not number or self.unit_is_sure:
            return ""
        # In a sheet that is typed in capitals, 813 M may be metres too.
        in_capitals = number.suffix == "M" and number.spaced and number.figures.isdigit()
        if not self._could_be_unit(number) and (self._counts or not in_capitals):
            return ""
        read, multiple = self._readings(number)[0], number.multiple_and_unit[0]
        return _(
            "{value} is read as {read}, but could mean {other}. Write the number in full, "
            "and put any unit in the heading, as in Height (m).",
            value=quoted(value.text),
            read=self.words.figures(float(read)),
            other=self.words.figures(
                float(read * multiple if self._meaning(number)[0] == 1 else read / multiple)
            ),
        )
