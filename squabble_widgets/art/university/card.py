"""Draw the face, the back and the picture of each kind of University card."""

import math
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from squabble_widgets.art import svg
from squabble_widgets.art.back import card_back
from squabble_widgets.art.lettering import lettering, text_width
from squabble_widgets.art.svg import GOLD, INK, NAVY, PAPER, TEAL, WHITE, box, placed
from squabble_widgets.art.symbol import symbol_shapes
from squabble_widgets.core.language import current_language, marked, translate
from squabble_widgets.university.cards import CardType, Kind, kinds


class TypeLook(NamedTuple):
    """Holds what tells one type of card from the others."""

    name: str
    colour: str
    symbol: str


TYPE_LOOKS: dict[CardType, TypeLook] = {
    "basic": TypeLook(marked("Basic school"), NAVY, "square"),
    "advanced": TypeLook(marked("Advanced school"), "#7a35b8", "diamond"),
    "facility": TypeLook(marked("Facility"), TEAL, "hexagon"),
    "title": TypeLook(marked("Title"), GOLD, "star"),
    "specialty": TypeLook(marked("Specialty"), "#ff8fab", "heart"),
    "event": TypeLook(marked("Event"), "#c9361f", "triangle"),
}
SCHOOL_COLOURS = {
    "Law": "#44506b",
    "Medicine": "#d03a2a",
    "Business": "#8a5a2b",
    "Engineering": "#f28a30",
    "The Arts": "#c9307f",
    "Natural Sciences": "#1f8544",
    "Social Sciences": "#3cc4d4",
    "Humanities": "#8752cc",
    "Athletics": "#2f6fe0",
}

_DRAWINGS = Path(__file__).with_name("drawings")
_SUNBURST = (
    "M125 90L114 11h22ZL162 11h30ZL239 16v38ZL239 76v28ZL239 126v38ZL192 169h-30Z"
    "L136 169h-22ZL88 169H58ZL11 164V126ZL11 104V76ZL11 54V16ZL58 11H88Z"
)


def face(kind: Kind | str, *, ink_saving: bool = False) -> str:
    """Draw the face of a kind of card, which may be given by its short name."""
    return _face(kinds()[kind] if isinstance(kind, str) else kind, current_language(), ink_saving)


@cache
def back() -> str:
    """Draw the back, which is the same for every card and has no words to translate."""
    bricks = "".join(
        f"M{x} {y}h{min(x + 34, 228) - x}v14H{x}Z"
        for row, y in enumerate(range(24, 320, 18))
        for x in (range(22, 228, 38) if row % 2 else range(41, 228, 38))
        if math.hypot(x + 17 - 125, y + 7 - 175) > 70
    )
    disc = f'<circle cx="125" cy="175" r="91" fill="{PAPER}" stroke="{GOLD}" stroke-width="7"/>'
    centre = disc + placed(drawing_shapes("Library"), 125, 168, 132)
    return card_back(TEAL, f'<path d="{bricks}" fill="#1a8a81"/>', centre)


def drawing(name: str) -> str:
    """Draw a kind's square picture alone."""
    return svg.document(drawing_shapes(name))


def drawing_shapes(name: str) -> str:
    """Read a kind's picture, which is on a 100 by 100 grid, to be placed in a larger drawing."""
    stem = kinds()[name].name.lower().replace("'", "").replace(" ", "-")
    return svg.shapes_in(_DRAWINGS / f"{stem}.svg")


def described(kind: Kind) -> str:
    """Put the card into words, for someone who cannot see it."""
    return ". ".join(map(translate, (kind.full_name, TYPE_LOOKS[kind.type].name, kind.rule)))


@lru_cache(maxsize=256)
def _face(kind: Kind, language: str, ink_saving: bool) -> str:
    """Draw a face. `language` only keys the cache."""
    look = TYPE_LOOKS[kind.type]
    return svg.card(
        svg.frame(WHITE) if ink_saving else _ground(kind, look),
        placed(drawing_shapes(kind.name), 125, 89, 130),
        _corner(look, ink_saving),
        _name(kind, ink_saving),
        lettering(translate(kind.rule), 125, 256, 222, 88, 23, bold=False),
        _type_tab(look, ink_saving),
        label=described(kind),
    )


def _ground(kind: Kind, look: TypeLook) -> str:
    """Draw the border in the type's colour. A school's sky has the colour of its building."""
    hue = SCHOOL_COLOURS.get(kind.name, look.colour)
    return (
        svg.frame(look.colour)
        + box(10, 10, 230, 170, svg.tint(hue, 0.72), radius=8)
        + f'<path d="{_SUNBURST}" fill="{svg.tint(hue, 0.83)}"/>'
        + f'<circle cx="125" cy="90" r="70" fill="{PAPER}"/>'
        + box(10, 200, 230, 114, PAPER)
    )


def _corner(look: TypeLook, ink_saving: bool) -> str:
    """Draw the type's symbol again, where it shows in a fanned hand."""
    fill, ink = svg.fill_and_ink(look.colour, ink_saving)
    mark = placed(symbol_shapes(look.symbol, ink), 27, 27, 26)
    return box(6, 6, 42, 42, fill, radius=12, edge=INK) + mark


def _name(kind: Kind, ink_saving: bool) -> str:
    name = translate(kind.full_name)
    fill, ink = svg.fill_and_ink(SCHOOL_COLOURS.get(kind.name, INK), ink_saving)
    # One line looks best, unless two would be much larger.
    height = 36 if text_width(name, 21) <= 232 else 50
    words = lettering(name, 125, 185, 232, height, 30, fill=ink)
    return box(1.5, 160, 247, 50, fill, edge=INK) + words


def _type_tab(look: TypeLook, ink_saving: bool) -> str:
    fill, ink = svg.fill_and_ink(look.colour, ink_saving)
    return (
        box(9, 305, 232, 36, fill, radius=8, edge=INK)
        + placed(symbol_shapes(look.symbol, ink), 31, 323, 23)
        + lettering(translate(look.name), 141, 323, 184, 28, 22, fill=ink)
    )
