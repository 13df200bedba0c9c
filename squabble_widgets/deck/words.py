"""Hold a deck's own words, and write its numbers in them.

A teacher's noun has no known gender or plural, so it is only ever used as a label: "Height: 8 m".
"""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated, Any

from squabble_widgets.core.language import _, marked, ngettext, number, translate
from squabble_widgets.deck.schema import Key, schema_of
from squabble_widgets.deck.values import FLAG, NAME

CITATIONS = "citations"


@dataclass(frozen=True, slots=True)
class Words:
    """Says what a deck calls things. A deck that says nothing is one of scientists."""

    # fmt: off
    number_name: Annotated[str,
        Key(NAME, marked("What the number is"), translated=True)] = CITATIONS
    unit: Annotated[str, Key(NAME, marked("Its unit")), "units, unidad"] = ""
    years: Annotated[bool, Key(FLAG, marked("The numbers are years")), "años"] = False
    card_name: Annotated[str, Key(NAME, marked("What one card is"), translated=True)] = ""
    group_name: Annotated[str, Key(NAME, marked("What a group is called"), translated=True)] = ""
    medal_name: Annotated[str,
        Key(NAME, marked("What the medals are called"), translated=True)] = ""
    # fmt: on

    @property
    def counts_citations(self) -> bool:
        return self.number_name.casefold() == CITATIONS and not (self.unit or self.years)

    @property
    def academic(self) -> bool:
        """Tell whether the rule sheet's words fit: citations, scientists and sabbaticals."""
        return self.counts_citations and not (self.card_name or self.group_name or self.medal_name)

    @property
    def of_scientists(self) -> bool:
        return self.card_name == "scientist" or (self.counts_citations and not self.card_name)

    @property
    def says_field(self) -> bool:
        """Tell whether the deck's groups are called fields."""
        return self.of_scientists and not self.group_name

    @property
    def number_label(self) -> str:
        if self.number_name.casefold() == CITATIONS:
            return _("Year") if self.years else _("Number") if self.unit else _("Citations")
        return _label(self.number_name) or _("Number")

    @property
    def number_heading(self) -> str:
        """Head a column of the deck's numbers: `Height (m)`."""
        return f"{self.number_label} ({self.unit})" if self.unit else self.number_label

    @property
    def card_label(self) -> str:
        return _("Scientist") if self.of_scientists else _label(self.card_name) or _("Card")

    @property
    def group_label(self) -> str:
        return _label(self.group_name) or (_("Field") if self.of_scientists else _("Group"))

    @property
    def medal_label(self) -> str:
        return _label(self.medal_name) or _("Medals")

    def figures(self, value: float) -> str:
        """Write a number in full, without its unit. Nothing is rounded."""
        if self.years and value == int(value):
            return year(int(value))
        places = max(0, -int(Decimal(repr(value)).normalize().as_tuple().exponent))
        return number(value, places).replace("-", "−")

    def amount(self, value: float) -> str:
        """Write a number in full, with its unit: `2,800 m`, `$12` or `250 BCE`."""
        figures = self.figures(value)
        if len(self.unit) == 1 and unicodedata.category(self.unit) == "Sc":
            return self.unit + figures
        gap = "" if self.unit in ("", "%", "°") else " "
        return figures + gap + self.unit

    def spoken(self, value: float) -> str:
        """Say what a number is: `12,000 citations`, or `Height: 2,800 m`."""
        if self.counts_citations and isinstance(value, int):
            return ngettext("{n} citation", "{n} citations", value)
        return labelled(self.number_label, self.amount(value))

    def medals(self, count: int) -> str:
        """Say how many medals there are: `2 medals`, or `Stars: 2`."""
        if self.medal_name:
            return labelled(self.medal_label, str(count))
        return ngettext("{n} medal", "{n} medals", count)

    def what_wins(self, *, shifting: bool = False) -> str:
        """Say, in a whole sentence, which number wins."""
        if self.counts_citations:
            return _("The fewest citations win.") if shifting else _("The most citations win.")
        if self.years:
            return _("The oldest year wins.") if shifting else _("The newest year wins.")
        if shifting:
            return _("{label}: the smallest number wins.", label=self.number_label)
        return _("{label}: the biggest number wins.", label=self.number_label)

    def values(self) -> dict[str, Any]:
        """Return the words that are the deck's own, by their keys' names."""
        every = {name: getattr(self, name) for name in WORD_KEYS}
        return {name: word for name, word in every.items() if word != getattr(USUAL_WORDS, name)}

    @classmethod
    def from_values(cls, values: Mapping[str, Any]) -> "Words":
        kinds = {name: type(getattr(USUAL_WORDS, name)) for name in WORD_KEYS}
        return cls(**{name: kind(values[name]) for name, kind in kinds.items() if name in values})


WORD_KEYS = schema_of(Words)
USUAL_WORDS = Words()


def year(value: int) -> str:
    """Write a year, which has no separator, and is below zero before the common era."""
    return _("{year} BCE", year=str(-value)) if value < 0 else str(value)


def labelled(label: str, value: str) -> str:
    return _("{label}: {value}", label=label, value=value)


def _label(word: str) -> str:
    """Translate a word and give it a capital, unless it has its own, as "pH" has."""
    word = translate(word)
    return word.capitalize() if word.islower() else word
