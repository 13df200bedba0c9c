"""Hold a deck as somebody wrote it, with every value still text and each with its place."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from squabble_widgets.deck.formats.card_table import CardTable, Layout


class Value(NamedTuple):
    text: str
    place: str = ""
    numeric: bool = False
    """A spreadsheet held it as a number, so its point is surely a decimal point."""
    date: bool = False
    """A spreadsheet held it as a date."""
    fault: str = ""
    """This says why the file's value can't be used, and gives the cure."""
    comment: str = ""
    """YAML took this for a comment after the value. The spaces before it are included."""


class DraftItem(NamedTuple):
    """Holds the unchecked values of one card, one field or the deck itself, by our key names."""

    values: dict[str, Value]
    place: str = ""

    def text(self, key: str) -> str:
        return self.values[key].text if key in self.values else ""

    @property
    def lacks_number(self) -> bool:
        """Tell whether a card's number is empty, or has no figure, as in "unknown" or "n/a"."""
        return not any(map(str.isdigit, self.text("citations")))


@dataclass(slots=True)
class Draft:
    details: DraftItem = field(default_factory=lambda: DraftItem({}))
    fields: list[DraftItem] = field(default_factory=list)
    cards: list[DraftItem] = field(default_factory=list)
    unfinished: list[DraftItem] = field(default_factory=list)
    """The editor saved these as they were. They are no part of the deck until they are finished."""
    table: "CardTable | None" = None
    layout: "Layout" = field(default_factory=dict)
    """The cards came from these columns of the table, if there was one."""
    title: str = ""
    """This names a deck that gives no name. It is its file's, or else stood above its table."""
    whole_fields: set[str] = field(default_factory=set)
    """These names of fields were quoted, so a comma or slash in one does not split it."""
