"""Keep a child's album on their device. It travels only as a file of theirs."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from squabble_widgets.core.errors import SquabbleError
from squabble_widgets.core.game import Json
from squabble_widgets.core.language import _
from squabble_widgets.deck.limits import LONGEST_NAME
from squabble_widgets.screens.visit import Visit

FORMAT = 1
ALBUM = f"album-{FORMAT}"
MOST_NAMES = 20_000
LARGEST_FILE_MB = 2


class AlbumError(SquabbleError):
    """An album can't be brought in. The one on the device is unchanged."""


@dataclass(frozen=True)
class Album:
    """Holds the names of the collected cards, by the name of their deck."""

    decks: Mapping[str, frozenset[str]] = field(default_factory=dict)

    def of(self, deck: str) -> frozenset[str]:
        return self.decks.get(deck, frozenset())

    @property
    def names(self) -> frozenset[str]:
        """Return all the names, so that a card keeps its star in a copied or renamed deck."""
        return frozenset[str]().union(*self.decks.values())

    def __len__(self) -> int:
        return sum(map(len, self.decks.values()))

    def __or__(self, other: "Album") -> "Album":
        return Album({deck: self.of(deck) | other.of(deck) for deck in {*self.decks, *other.decks}})

    def to_json(self) -> Json:
        decks = {deck: sorted(names) for deck, names in sorted(self.decks.items()) if names}
        return {"format": FORMAT, "decks": decks}

    @classmethod
    def from_json(cls, data: Any) -> "Album":
        if not isinstance(data, dict) or type(data.get("format")) is not int:
            raise _not_an_album()
        if data["format"] > FORMAT:
            raise AlbumError(_("This album is from a newer squabble-widgets. Please upgrade."))
        decks = data.get("decks")
        if not isinstance(decks, dict) or not all(map(_is_list_of_names, decks, decks.values())):
            raise _not_an_album()
        return cls({deck: frozenset(names) for deck, names in decks.items()})

    def to_file(self) -> bytes:
        return json.dumps(self.to_json(), indent=1).encode()

    @classmethod
    def from_file(cls, data: bytes) -> "Album":
        if len(data) > LARGEST_FILE_MB * 2**20:
            raise _not_an_album()
        try:
            contents = json.loads(data)
        except (ValueError, RecursionError) as error:
            raise _not_an_album() from error
        return cls.from_json(contents)


def read_album(visit: Visit) -> Album:
    """Read the device's album, leaving out anything that the browser has garbled."""
    kept = visit.browser.device.get(ALBUM, {})
    return Album(
        {deck: frozenset(names) for deck, names in kept.items() if _is_list_of_names(deck, names)}
    )


def add_to_album(visit: Visit, more: Album) -> int:
    """Merge into the device's album, and count the cards that are new to it."""
    before = read_album(visit)
    after = before | more
    if len(after) > MOST_NAMES:
        raise AlbumError(_("An album holds up to {most} cards. These won't fit.", most=MOST_NAMES))
    visit.browser.device.put(ALBUM, after.to_json()["decks"])
    return len(after) - len(before)


def _is_list_of_names(deck: object, names: object) -> bool:
    return isinstance(names, list) and all(
        isinstance(name, str) and len(name) <= LONGEST_NAME for name in [deck, *names]
    )


def _not_an_album() -> AlbumError:
    return AlbumError(_("That isn't an album. Choose the file that “Download my album” gave you."))
