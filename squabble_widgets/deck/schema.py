"""Describe a key, which is one thing that a file can say about a card, a field or a deck."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple, get_args

from squabble_widgets.deck.draft import Value


class ValueType(NamedTuple):
    """Says how a key's value is read from text, and which control the editor offers for it."""

    read: Callable[[Value], object]
    control: Literal["line", "paragraph", "switch", "table"] = "line"
    longest: int = 0
    """Free text may have this many characters. Other values are limited by their readers."""
    write: Callable[[Any], str] = str
    """This gives the text that `read` turns back into the value."""


class Key(NamedTuple):
    type: ValueType
    label: str = ""
    translated: bool = False
    """The built-in decks have this text in every language."""
    since: int = 1
    """The key came with this version of the deck format."""
    headings: str = ""
    """These name its column too. Those after each `|` count only if no earlier one is there."""


Schema = Mapping[str, Key]


def schema_of(cls: type) -> Schema:
    """Collect the keys of a class whose attributes are `Annotated[type, key, headings]`.

    Files, stores and browsers hold each value under its attribute's name, so never rename one.
    """
    keys = {}
    for name, annotation in cls.__annotations__.items():
        match get_args(annotation):
            case (_, Key() as key, *headings):
                keys[name] = key._replace(headings=",".join(headings))
    return keys
