"""Emblems: a picture of each scientist's work, kept as one SVG file each in `emblems/`."""

from functools import cache
from pathlib import Path

from squabble_widgets.art.svg import NAVY, deepened, document, shapes_in
from squabble_widgets.art.symbol import symbol_shapes

_FOLDER = Path(__file__).with_name("emblems")


@cache
def emblem_names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in _FOLDER.glob("*.svg")))


def emblem(name: str, colour: str = NAVY) -> str:
    """The emblem as a drawing of its own. Any other name gives a symbol, in the colour."""
    return document(emblem_shapes(name, colour))


def emblem_shapes(name: str, colour: str = NAVY) -> str:
    """The emblem on a 100 by 100 grid, to be placed in a larger drawing."""
    if name not in emblem_names():
        return symbol_shapes(name, deepened(colour))
    return shapes_in(_FOLDER / f"{name}.svg")
