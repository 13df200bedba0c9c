"""Define a field of study, and the colour and symbol that tell it apart from the others."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from squabble_widgets.core.language import marked
from squabble_widgets.deck.draft import Value
from squabble_widgets.deck.schema import Key, ValueType, schema_of
from squabble_widgets.deck.text import folded, plain
from squabble_widgets.deck.values import DRAWING, NAME, PROSE, LeftOut

COLOURS = ("#2456c4", "#b4480b", "#1d7a3a", "#7a35b8", "#0b7285", "#c0266b", "#7a5c00", "#44506b")
"""A field that chooses no colour gets one of these. White text is readable on each."""
SYMBOLS = ("circle", "triangle", "square", "diamond", "hexagon", "heart", "star", "moon")
"""A field that chooses no symbol gets one of these."""

_COLOUR_NAMES = (
    "blue azul, orange naranja, green verde, purple morado, teal turquesa, pink rosa,"
    "brown marron, grey gray gris, red rojo, yellow amarillo, black negro"
)
_CODES = zip(_COLOUR_NAMES.split(","), (*COLOURS, "#c22f21", "#f5b82e", "#1f2440"), strict=True)
_NAMED_COLOURS = {name: code for names, code in _CODES for name in names.split()}


def _colour(value: Value) -> str:
    text = folded(value.text)
    if code := re.fullmatch(r"#?([0-9a-f]{6})|#([0-9a-f]{3})", text):
        return "#" + (code[1] or "".join(digit * 2 for digit in code[2]))
    if plain(text) in _NAMED_COLOURS:
        return _NAMED_COLOURS[plain(text)]
    raise LeftOut(
        marked("{value} is not a colour, so one is chosen. Write a name or a code: blue, #2456c4.")
    )


COLOUR = ValueType(_colour)


@dataclass(frozen=True, slots=True)
class Field:
    name: Annotated[str, Key(NAME), "field, field name, nombre, campo"]
    colour: Annotated[str, Key(COLOUR), "color"] = ""
    symbol: Annotated[str, Key(DRAWING), "shape, símbolo"] = ""
    about: Annotated[str, Key(PROSE), "description, descripción"] = ""

    def values(self) -> dict[str, str]:
        """Return the field's values by their keys' names."""
        return {name: getattr(self, name) for name in FIELD_KEYS}

    @classmethod
    def from_values(cls, values: Mapping[str, str]) -> "Field":
        return cls(*(values.get(name, "") for name in FIELD_KEYS))


FIELD_KEYS = schema_of(Field)
