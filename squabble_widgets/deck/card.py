"""Define a card of Academic Squabble, and declare each of its keys once.

Reading, checking, writing, storing, editing and translating all follow from these declarations.
"""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from functools import wraps
from typing import Annotated, Any, TypedDict, TypeVar

from squabble_widgets.core.game import is_list
from squabble_widgets.core.language import _, marked
from squabble_widgets.deck.field import Field
from squabble_widgets.deck.numbers import exact
from squabble_widgets.deck.pictures import PICTURE
from squabble_widgets.deck.scale import Scale, in_thousands
from squabble_widgets.deck.schema import Key, schema_of
from squabble_widgets.deck.values import (
    DETAILS,
    DRAWING,
    FLAG,
    LINES,
    NAME,
    NUMBER,
    PHRASE,
    PRIZES,
    PROSE,
    YEAR,
)
from squabble_widgets.deck.words import USUAL_WORDS, Words, year

_Class = TypeVar("_Class", bound=type[Any])


class CardFacts(TypedDict):
    """Holds what decides the game, which is all that views and records say of a card."""

    name: str
    fields: list[str]
    prizes: int
    citations: int | float  # This is the card's number, whatever the deck calls it.
    paradigm_shift: bool


def _taking_number(cls: _Class) -> _Class:
    """Let `number=` stand for `citations=`, which is its name in files, views and old programs."""
    init = cls.__init__

    @wraps(init)
    def either(self: object, *args: object, **named: object) -> None:
        if "number" in named:
            named["citations"] = named.pop("number")
        init(self, *args, **named)

    cls.__init__ = either
    return cls


@_taking_number
@dataclass(frozen=True, slots=True, repr=False)
class Card:
    """A card's first five attributes decide the game. The others are there to be read.

    Each is annotated with its key, and then with the other headings that its column may have.
    """

    # fmt: off
    name: Annotated[str, Key(NAME, marked("Name")),
        "names, scientist, scientists, scientist name, name of scientist, full name, card name,"
        "nombre, nombre completo, científico, científica, científico/a"
        "| card, person, who, title, character, researcher, carta, persona, personaje"]
    fields: Annotated[tuple[str, ...], Key(PHRASE, marked("Fields")),
        "field, field of study, fields of study, field of science, research field, campo, campos"
        "| subject, subjects, discipline, disciplines, area, areas, category, categories, group,"
        "disciplina, disciplinas, materia, categoría, grupo"]
    citations: Annotated[float, Key(NUMBER, marked("Citations")),
        "citation, cites, cited, times cited, cited by, citas, citaciones | score, points"
        "| number, número"]
    prizes: Annotated[int, Key(PRIZES, marked("Medals")),
        "prize, nobel, nobels, nobel prize, nobel prizes, nomoose, nomooses, nomoose prize,"
        "nomoose prizes, premio, premios, premio nobel, premios nobel, premios nomoose"
        "| awards, medals, medallas"] = 0
    paradigm_shift: Annotated[bool, Key(FLAG, marked("Paradigm-shift card")),
        "paradigm, paradigm shift card, paradigm shifter, cambio de paradigma, paradigma"
        "| shift, kuhn"] = False

    bio: Annotated[str, Key(PROSE, marked("Life story"), translated=True),
        "biography, short bio, biografía | description, about, summary, blurb, descripción"] = ""
    """The bio has two to four sentences for a seven-year-old."""
    story: Annotated[str, Key(PROSE, marked("A longer story, for age 11 and up"),
        translated=True), "long bio, longer bio, historia"] = ""
    fact: Annotated[str, Key(PROSE, marked("A surprising fact"), translated=True),
        "fun fact, surprising fact, dato, dato curioso, curiosidad"] = ""
    question: Annotated[str, Key(PROSE, marked("A question to talk about"), translated=True),
        "pregunta"] = ""
    say: Annotated[str, Key(PHRASE, marked("How to say the name"), translated=True),
        "pronunciation, pronounced, how to say it, pronunciación, se dice"] = ""
    known_for: Annotated[str, Key(PHRASE, marked("Known for"), translated=True),
        "famous for, conocido por, conocida por"] = ""
    born: Annotated[int | None, Key(YEAR, marked("Year of birth")),
        "year born, birth year, year of birth, nacimiento, nació | birth, date of birth"] = None
    died: Annotated[int | None, Key(YEAR, marked("Year of death")),
        "year died, death year, year of death, muerte, murió | death, date of death"] = None
    circa: Annotated[bool, Key(FLAG, marked("The years are not exact"))] = False
    country: Annotated[str, Key(NAME, marked("Country"), translated=True),
        "país, birthplace, lugar de nacimiento"] = ""
    prize_note: Annotated[str, Key(PROSE, marked("About the medals"), translated=True)] = ""
    citations_index: Annotated[str, Key(NAME, marked("Where the number comes from")),
        "| citations source"] = ""
    citations_year: Annotated[int | None, Key(YEAR, marked("Year of that number"))] = None
    game_value: Annotated[bool, Key(FLAG, marked("The number is made up for the game")),
        "valor de juego"] = False
    emblem: Annotated[str, Key(DRAWING), "emblema | icon, icono"] = ""
    picture: Annotated[str, Key(PICTURE, marked("Picture")),
        "imagen | image, photo, portrait, foto"] = ""
    """A PNG or JPEG, as a `data:` address, is shown in place of the emblem."""

    looks: tuple[Field, ...] = field(default=(), compare=False)
    """The deck that holds the card gives it a colour and a symbol for each of its `fields`."""

    __: KW_ONLY
    early: Annotated[str, Key(PROSE, marked("A line for an early reader"),
        translated=True, since=2), "early reader, primeros lectores"] = ""
    try_this: Annotated[str, Key(PROSE, marked("A thing to try in class"),
        translated=True, since=2), "prueba esto"] = ""
    sources: Annotated[tuple[str, ...], Key(LINES, marked("Sources, one on each line"), since=2),
        "fuentes"] = ()
    details: Annotated[Mapping[str, str], Key(DETAILS, since=2)] = field(
        default_factory=dict, hash=False)
    """The columns that matched no key are kept here, under their own headings."""
    # fmt: on

    words: Words = field(default=USUAL_WORDS, compare=False)
    scale: Scale | None = field(default=None, compare=False)
    """The deck gives the card its words and its scale too, so that a card alone can be drawn."""

    def __post_init__(self) -> None:
        # One name must not be taken letter by letter.
        if not isinstance(fields := self.fields, tuple):
            object.__setattr__(self, "fields", tuple(fields) if is_list(fields) else (fields,))
        if not isinstance(sources := self.sources, tuple):
            several = (sources,) if isinstance(sources, str) else tuple(sources)
            object.__setattr__(self, "sources", several)

    @property
    def number(self) -> float:
        """Return the number that decides the game. It may be whole or decimal, and below zero."""
        return self.citations

    @property
    def figures(self) -> str:
        """Write the number in its deck's one style, without a unit: `12k` or `2,805`."""
        if self.words.counts_citations and self._scale.round_thousands:
            return in_thousands(self.number)
        return self.words.figures(self.number)

    @property
    def printed(self) -> str:
        """Write the number as the card shows it: `12k`, `2,805 m` or `250 BCE`."""
        return self.words.amount(self.number) if self.words.unit else self.figures

    @property
    def spoken(self) -> str:
        """Say the number in full, and what it is: `12,000 citations` or `Height: 2,805 m`."""
        return self.words.spoken(self.number)

    @property
    def share(self) -> float:
        """Give the length of the number's bar, up to 1, among the others of its deck."""
        return self._scale.share(self.number)

    @property
    def _scale(self) -> Scale:
        return self.scale or Scale.of([self.number])

    @property
    def lifetime(self) -> str:
        """Return both years, or `born 1933` where no death is known."""
        if self.born is None:
            return "" if self.died is None else _("died {year}", year=year(self.died))
        if self.died is None:
            return _("born {year}", year=year(self.born))
        years = f"{-self.born if self.born <= self.died < 0 else year(self.born)}–{year(self.died)}"
        return _("about {years}", years=years) if self.circa else years

    def facts(self) -> CardFacts:
        """Return the values that decide the game, as plain data."""
        return {
            "name": self.name,
            "fields": list(self.fields),
            "prizes": self.prizes,
            "citations": self.citations,
            "paradigm_shift": self.paradigm_shift,
        }

    @classmethod
    def from_facts(cls, facts: CardFacts) -> "Card":
        name, fields = str(facts["name"]), tuple(map(str, facts["fields"]))
        numbers = exact(facts["citations"]), int(facts["prizes"])
        return cls(name, fields, *numbers, bool(facts["paradigm_shift"]))

    def values(self) -> dict[str, Any]:
        """Return the card's values by their keys' names, leaving out the empty ones."""
        every = ((name, getattr(self, name)) for name in CARD_KEYS)
        return {name: value for name, value in every if value or value == 0}

    @classmethod
    def from_values(cls, values: Mapping[str, Any]) -> "Card":
        """Make a card from values by their keys' names. Unknown names are passed over."""
        return cls(**{name: value for name, value in values.items() if name in CARD_KEYS})

    def in_deck(self, looks: tuple[Field, ...], words: Words, scale: Scale | None) -> "Card":
        """Copy the card with what its deck gives it. `dataclasses.replace` is far slower."""
        card, put = object.__new__(Card), object.__setattr__
        for name in CARD_KEYS:
            put(card, name, getattr(self, name))
        put(card, "looks", looks)
        put(card, "words", words)
        put(card, "scale", scale)
        return card

    def __repr__(self) -> str:
        return f"<Card {self.name}>"

    def _repr_html_(self) -> str:
        from squabble_widgets.art.card import gallery

        return gallery([self])


CARD_KEYS = schema_of(Card)
