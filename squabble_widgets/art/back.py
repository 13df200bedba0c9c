"""Draw what the backs of every game's cards share."""

from squabble_widgets.art import svg
from squabble_widgets.art.svg import GOLD, NAVY, box, placed
from squabble_widgets.art.symbol import symbol_shapes


def card_back(colour: str, pattern: str, centre: str) -> str:
    """Draw a pattern inside a gold border, with a star in each corner."""
    border = box(13, 13, 224, 324, "none", radius=9, edge=GOLD)
    star = symbol_shapes("star", GOLD)
    stars = "".join(placed(star, x, y, 22) for x in (34, 216) for y in (35, 315))
    return svg.card(svg.frame(colour), pattern, border, stars, centre)


def pale_back(picture: str) -> str:
    """Draw a back that takes little ink, around a picture on a 100 by 100 grid."""
    star = symbol_shapes("star", NAVY)
    stars = "".join(placed(star, x, y, 14) for x in (32, 218) for y in (32, 318))
    return svg.card(pale_border(NAVY), stars, placed(picture, 125, 168, 90))


def pale_border(colour: str) -> str:
    """Draw a border well inside the edge, since two-sided printers drift by a millimetre or two."""
    return box(12, 12, 226, 326, "none", radius=10, edge=colour)
