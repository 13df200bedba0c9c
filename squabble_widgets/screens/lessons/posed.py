"""What an activity tells the answer sheet and the worksheet about its questions."""

from collections.abc import Sequence
from typing import NamedTuple

from squabble_widgets.classroom.outline import Kind
from squabble_widgets.deck.card import Card
from squabble_widgets.ui.markup import Child


class Chart(NamedTuple):
    """A bar chart for paper."""

    bars: Sequence[tuple[str, float, float]]
    """Each bar's name, and how far along the axis it begins and ends, from 0 to 1."""
    marks: Sequence[str]


class OnPaper(NamedTuple):
    """What a worksheet prints in place of something that a screen shows."""

    cards: Sequence[Card] = ()
    facts: Sequence[str] = ()
    chart: Chart | None = None


class Posed(NamedTuple):
    """A question as its activity puts it, in the reader's language."""

    kind: Kind
    text: str
    options: Sequence[str] = ()
    key: Sequence[str] = ()
    because: str = ""
    about: str = ""
    """Tells it from other questions with the same words, as the names of two cards do."""
    cards: Sequence[Card] = ()
    exhibit: Child = None
    """What to look at while thinking. It gives nothing away."""
    facts: Sequence[str] = ()
    """What paper must say in place of the exhibit."""
    chart: Chart | None = None
    """The chart that the pupil must draw, as it should be."""
    signs: Sequence[str] = ()
    """A sign for each option, which paper prints before its words."""

    @property
    def wording(self) -> str:
        return f"{self.text} ({self.about})" if self.about else self.text
