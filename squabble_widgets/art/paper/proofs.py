"""Reads a card's lettering before it is printed, and says what will not come out as written."""

import unicodedata
from collections.abc import Iterator
from xml.etree import ElementTree

from squabble_widgets.art.paper.printable import Cutout
from squabble_widgets.core.language import _

MISSING = "□"

_MOST_CHARACTERS_SHOWN = 12


def lettering_of(drawing: str) -> str:
    """Gather all the text in a drawing, with accents joined to their letters."""
    lines = ElementTree.fromstring(drawing).itertext() if drawing else ()
    return unicodedata.normalize("NFC", " ".join(lines))


def problems_with(cutout: Cutout, text: str, unprintable: list[str]) -> Iterator[str]:
    """Describe each fault of a card, given its text and the characters that no font has."""
    if cutout.warning:
        yield cutout.warning
    if unprintable:
        yield _(
            "{name}: no font on this computer has {characters}, so {box} is printed instead."
            " Install a font that has them, such as a free Noto font, and print again.",
            name=cutout.name,
            characters=" ".join(unprintable[:_MOST_CHARACTERS_SHOWN]),
            box=MISSING,
        )
    if not all(_letters(whole) in _letters(text) for whole in cutout.in_full):
        yield _("{name}: some text did not fit, and was cut short. Shorten it.", name=cutout.name)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFC", text)))
