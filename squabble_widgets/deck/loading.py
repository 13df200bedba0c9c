"""Find a deck by its name or path, and read it."""

import os
import re
import warnings
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from squabble_widgets.core.game import is_list
from squabble_widgets.core.language import _, listed
from squabble_widgets.core.shipped import shipped
from squabble_widgets.deck.builtin import ready_parsed, shipped_games, shipped_text
from squabble_widgets.deck.card import Card
from squabble_widgets.deck.choices import NO_CHOICES, Columns, TableChoices
from squabble_widgets.deck.deck import Deck, Reading
from squabble_widgets.deck.limits import BYTES
from squabble_widgets.deck.problems import DeckError, DeckWarning, quoted
from squabble_widgets.deck.text import nearest

if TYPE_CHECKING:
    from pandas import DataFrame

USUAL_DECK = "scientists"
_SUFFIXES = (".yaml", ".yml", ".xlsx", ".ods", ".csv", ".tsv", ".txt", ".md")

Source: TypeAlias = (
    "str | os.PathLike[str] | bytes | bytearray | memoryview"
    "| DataFrame | Sequence[Mapping[Any, Any]]"
)


@cache
def builtin_decks() -> tuple[str, ...]:
    """List the Squabble decks that come with the package, with the usual one first."""
    names = [name for name, game in shipped_games().items() if not game]
    return tuple(sorted(names, key=lambda name: (name != USUAL_DECK, name)))


def load_deck(
    source: "Source | Deck" = USUAL_DECK,
    *,
    columns: Columns | None = None,
    decimal_mark: str = "",
    skip_blank: bool = False,
) -> Deck:
    """Load a deck from a built-in name, a file, pasted cells, a DataFrame or a list of dicts.

    `columns` says which heading holds which key, as in `{"name": "Volcano", "number": "Height"}`.
    `decimal_mark` settles numbers such as 1.008, and `skip_blank` leaves out rows with no number.
    `DeckError` lists every problem, and each likely slip is a `DeckWarning`.
    """
    if isinstance(source, Deck):
        return source
    if not isinstance(columns or {}, Mapping):
        raise DeckError(
            _("Give columns as a dict, such as {example}.", example='{"name": "Volcano"}')
        )
    deck, slips = read_source(source, TableChoices(columns or {}, decimal_mark, skip_blank))
    for slip in slips:
        warnings.warn(str(slip), DeckWarning, stacklevel=2)
    return deck


def cards_named(cards: Card | str | Iterable[Card | str], deck: Deck | None = None) -> list[Card]:
    """Return a list of cards, given one or several cards or their names in a deck."""
    several: Any = cards if is_list(cards) else [cards]
    return [card if isinstance(card, Card) else (deck or load_deck())[card] for card in several]


def read_source(source: Source, choices: TableChoices = NO_CHOICES) -> Reading:
    """Load a deck as `load_deck` does, but return the warnings with it."""
    if isinstance(source, str) and source in builtin_decks() and not choices.columns:
        return _builtin(source)
    from squabble_widgets.deck.formats.data_frames import is_records
    from squabble_widgets.deck.reading import read_deck

    if isinstance(source, bytes | bytearray | memoryview):
        return read_deck(bytes(source), "", choices)
    if is_records(source) or (isinstance(source, str) and re.search("[\r\n]", source.strip())):
        return read_deck(source, "", choices)
    if not isinstance(source, str | os.PathLike):
        raise DeckError(
            _(
                "A deck can't be loaded from {value}. Give a built-in name, a file's path, "
                "a DataFrame or a list of dicts.",
                value=quoted(repr(source)),
            )
        )
    path = find_deck(source)
    return read_deck(_contents(path), path.name, choices)


@cache
def _builtin(name: str) -> Reading:
    if ready := ready_parsed(name):
        return Reading(Deck.from_json(ready))
    from squabble_widgets.deck.reading import read_deck

    return read_deck(shipped_text(name), f"{name}.yaml")


def find_deck(source: str | os.PathLike[str]) -> Path:
    """Find the file that is meant, even without its extension or in quotes that Windows added."""
    given = os.fspath(source)
    try:
        path = Path(given.strip().strip('"')).expanduser()
        builtin = shipped("decks") / f"{Path(given).name.lower().removesuffix('.yaml')}.yaml"
        guesses = [Path(given), path, *(Path(f"{path}{suffix}") for suffix in _SUFFIXES)]
        guesses += [builtin] if Path(given).name == given else []
        if found := next((each for each in guesses if each.exists() and not each.is_dir()), None):
            return found
        message = _not_found(path) if given.strip() else _no_such_file(given)
    except (OSError, ValueError, RuntimeError):
        message = _no_such_file(given)
    raise DeckError(message)


def _not_found(path: Path) -> str:
    if path.is_dir():
        return _("{file} is a folder. Choose a deck file inside it.", file=str(path))
    beside = [each.name for each in path.parent.glob("*") if each.suffix.lower() in _SUFFIXES]
    near = nearest(path.name, beside) or nearest(path.stem, builtin_decks(), likeness=0.6)
    hint = " " + _("Did you mean {name}?", name=quoted(near)) if near else ""
    return _no_such_file(str(path)) + hint


def _no_such_file(name: str) -> str:
    whole_name = f'"{name}"'
    return _(
        "There is no deck or file named {file}. The built-in decks are {decks}.",
        file=whole_name,
        decks=listed(builtin_decks()),
    )


def _contents(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(BYTES.most + 1)
    except OSError as error:
        raise DeckError(
            _(
                "{file} can't be opened ({reason}). Close it in other programs, and try again.",
                file=str(path),
                reason=error.strerror,
            )
        ) from error
