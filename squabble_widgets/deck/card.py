"""A card of Academic Squabble."""

from dataclasses import dataclass, field

from squabble_widgets.core.game import Json, is_list
from squabble_widgets.core.language import _, number
from squabble_widgets.deck.field import Field

MOST_PRIZES = 2


@dataclass(frozen=True, slots=True, repr=False)
class Card:
    """The first five attributes decide the game. The others are there to be read."""

    name: str
    fields: tuple[str, ...]
    citations: int
    prizes: int = 0
    paradigm_shift: bool = False

    bio: str = ""
    """Two to four sentences for a seven-year-old."""
    story: str = ""
    """A longer bio, for age 11 up."""
    fact: str = ""
    question: str = ""
    say: str = ""
    """How to say the name."""
    known_for: str = ""
    born: int | None = None
    died: int | None = None
    circa: bool = False
    """The years are approximate."""
    country: str = ""
    prize_note: str = ""
    citations_index: str = ""
    citations_year: int | None = None
    game_value: bool = False
    """The citations were chosen for the game: they are not data."""
    emblem: str = ""
    picture: str = ""
    """A PNG or JPEG as a `data:` address, shown in place of the emblem."""

    looks: tuple[Field, ...] = field(default=(), compare=False)
    """The colour and symbol of each of `fields`, given by the deck that holds the card."""

    def __post_init__(self) -> None:
        if not isinstance(fields := self.fields, tuple):
            # One field's name must not be taken letter by letter.
            object.__setattr__(self, "fields", tuple(fields) if is_list(fields) else (fields,))

    @property
    def lifetime(self) -> str:
        """Both years, or `born 1933` where no death is known."""
        if self.born is None:
            return "" if self.died is None else _("died {year}", year=str(self.died))
        if self.died is None:
            return _("born {year}", year=str(self.born))
        years = f"{self.born}–{self.died}"
        return _("about {years}", years=years) if self.circa else years

    def facts(self) -> Json:
        """What decides the game, as plain data."""
        return {
            "name": self.name,
            "fields": list(self.fields),
            "prizes": self.prizes,
            "citations": self.citations,
            "paradigm_shift": self.paradigm_shift,
        }

    @classmethod
    def from_facts(cls, facts: Json) -> "Card":
        return cls(
            str(facts["name"]),
            tuple(map(str, facts["fields"])),
            int(facts["citations"]),
            int(facts["prizes"]),
            bool(facts["paradigm_shift"]),
        )

    def __repr__(self) -> str:
        return f"<Card {self.name}>"

    def _repr_html_(self) -> str:
        from squabble_widgets.art.card import gallery

        return gallery([self])


def printed(citations: int) -> str:
    """A count as its card shows it: `12k`, `1.5k` or `1,234`. Nothing is rounded out of sight."""
    if citations < 1000 or citations % 100:
        return number(citations)
    return number(citations / 1000, places=1 if citations % 1000 else 0) + "k"
