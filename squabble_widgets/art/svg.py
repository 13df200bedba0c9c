"""Define the house style, and the few shapes from which every drawing is put together."""

import colorsys
import html
import re
from functools import cache
from pathlib import Path

INK = "#1f2440"
PAPER = "#fffaf0"
WHITE = "#ffffff"
GOLD = "#f5b82e"
RED = "#d6402f"
TEAL = "#0f766e"
NAVY = "#26346e"

CARD_WIDTH = 250
CARD_HEIGHT = 350
FONTS = "ui-rounded,system-ui,sans-serif"
READABLE_CONTRAST = 4.5

_HEX_COLOUR = re.compile(r"#(?:[0-9a-fA-F]{3}){1,2}")
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def escape(text: str) -> str:
    """Escape text so that it stays text, in an element or in an attribute."""
    return html.escape(_NOT_XML.sub("", text))


def document(shapes: str, width: int = 100, height: int = 100, *, label: str = "") -> str:
    """Make a whole drawing. One without a `label` is decoration, which screen readers pass over."""
    role = f'role="img" aria-label="{escape(label)}"' if label else 'aria-hidden="true"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" {role}'
        f' font-family="{FONTS}">{shapes}</svg>'
    )


def card(*shapes: str, label: str = "") -> str:
    """Make a whole drawing in the shape of a card."""
    return document("".join(shapes), CARD_WIDTH, CARD_HEIGHT, label=label)


def outlined(shapes: str) -> str:
    """Give shapes the thick, round outline of the house style."""
    return (
        f'<g fill="none" stroke="{INK}" stroke-width="3" stroke-linecap="round"'
        f' stroke-linejoin="round">{shapes}</g>'
    )


@cache
def shapes_in(file: Path) -> str:
    """Read the shapes of one of our SVG files, whose root only repeats the outline."""
    shapes = file.read_text(encoding="utf-8").partition(">")[2].rpartition("</svg>")[0]
    return outlined(re.sub(r">\s+<", "><", shapes.strip()))


def placed(shapes: str, x: float, y: float, size: float) -> str:
    """Place shapes from a 100 by 100 grid in a square of this size, with its middle at (x, y)."""
    corner = f"{x - size / 2:.4g} {y - size / 2:.4g}"
    return f'<g transform="translate({corner}) scale({size / 100:.3g})">{shapes}</g>'


def box(
    x: float, y: float, width: float, height: float, fill: str, *, radius: float = 0, edge: str = ""
) -> str:
    """Draw a rectangle, with an outline if `edge` gives its colour."""
    rounding = f' rx="{radius:g}"' if radius else ""
    outline = f' stroke="{edge}" stroke-width="3"' if edge else ""
    return (
        f'<rect x="{x:.4g}" y="{y:.4g}" width="{width:.4g}" height="{height:.4g}"{rounding}'
        f' fill="{fill}"{outline}/>'
    )


def text(
    line: str,
    x: float,
    y: float,
    size: float,
    fill: str = INK,
    *,
    bold: bool = False,
    centred: bool = False,
) -> str:
    """Draw one line of text whose baseline is at `y`. It begins at `x`, or is centred there."""
    style = ' font-weight="bold"' * bold + ' text-anchor="middle"' * centred
    return (
        f'<text x="{x:.4g}" y="{y:.4g}" font-size="{size:.4g}"{style} fill="{fill}">'
        f"{escape(line)}</text>"
    )


def frame(fill: str) -> str:
    """Draw a blank card."""
    return box(1.5, 1.5, CARD_WIDTH - 3, CARD_HEIGHT - 3, fill, radius=16, edge=INK)


def safe_colour(colour: str, fallback: str = NAVY) -> str:
    """Return a deck's colour as `#rrggbb`, or the fallback if it is not a hex colour."""
    if not _HEX_COLOUR.fullmatch(colour):
        return fallback
    digits = colour[1:].lower()
    return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


def mixed(colour: str, other: str, share: float) -> str:
    """Mix this share of the other colour into the colour."""
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def tint(colour: str, lightness: float) -> str:
    """Make a light, bright colour of the same hue. Mixing in white would leave it muddy."""
    hue, _lightness, saturation = colorsys.rgb_to_hls(*(c / 255 for c in _channels(colour)))
    channels = colorsys.hls_to_rgb(hue, lightness, min(saturation * 1.2, 0.95))
    return "#" + bytes(round(channel * 255) for channel in channels).hex()


def contrast(colour: str, other: str) -> float:
    """Measure the WCAG contrast ratio, from 1 to 21."""
    darker, lighter = sorted((_luminance(colour), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def ink_on(colour: str) -> str:
    """Choose an ink that is readable on this colour. A few mid-tones need pure black."""
    return next((i for i in (WHITE, INK) if contrast(i, colour) >= READABLE_CONTRAST), "#000000")


def fill_and_ink(colour: str, ink_saving: bool) -> tuple[str, str]:
    """Choose the fill of a coloured label, and the ink for what stands on it."""
    return (WHITE, deepened(colour)) if ink_saving else (colour, ink_on(colour))


def deepened(colour: str) -> str:
    """Darken the colour if it is too pale to read on paper."""
    colour = safe_colour(colour)
    while contrast(colour, PAPER) < READABLE_CONTRAST:
        colour = mixed(colour, "#000000", 0.1)
    return colour


def _channels(colour: str) -> bytes:
    return bytes.fromhex(safe_colour(colour)[1:])


def _luminance(colour: str) -> float:
    levels = (channel / 255 for channel in _channels(colour))
    red, green, blue = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in levels)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
