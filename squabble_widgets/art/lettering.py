"""Fit text to its box in any font, since SVG neither wraps nor shrinks it."""

import unicodedata
from functools import lru_cache
from itertools import accumulate

from squabble_widgets.art import svg

LINE_HEIGHT = 1.14
MOST_CHARACTERS = 600

# In ems, rounded up from DejaVu Sans Bold, the widest font that a card is likely to meet.
_WIDTHS = {
    character: width
    for width, characters in {
        0.35: " 'ijlı",
        0.4: ",./:;IJ\\|’‘ł·",
        0.5: "-f!()[]_`rt–",
        0.6: '"*?cszгзстэ',
        0.7: "Lx$0123456789EFTaekovy“”øвхьяабекнопуч",
        0.75: "CPSYZbdghnpqu{}ßилрц",
        0.8: "ABKRVX",
        0.85: "#+−<=>DGHNU^~&дм",
        0.9: "OQ",
        1.0: "wM@—…",
        1.35: "ЖШЩЮŒ",
    }.items()
    for character in characters
}
_OTHER_LETTER = 1.15
_OTHER_SIGN = 1.4
_REGULAR_TO_BOLD = 0.93


def text_width(text: str, size: float = 1, *, bold: bool = True) -> float:
    """Estimate the most room that a line should need."""
    return sum(map(_width, text)) * size * (1 if bold else _REGULAR_TO_BOLD)


def wrap(text: str, width: float, size: float, *, bold: bool = True) -> list[str]:
    """Break text into lines no wider than `width`. A word is split only if it alone is too wide."""
    room = width / size / (1 if bold else _REGULAR_TO_BOLD)
    lines: list[str] = []
    for word in text.split():
        if lines and text_width(f"{lines[-1]} {word}") <= room:
            lines[-1] += f" {word}"
        else:
            lines += _pieces(word, room)
    return lines


def fit(
    text: str, width: float, height: float, size: float, *, smallest: float = 7, bold: bool = True
) -> tuple[float, list[str]]:
    """Find the largest size up to `size` at which the text fits a box, and its lines.

    Text that is too long even at the `smallest` size ends in an ellipsis.
    """
    text = " ".join(text[:MOST_CHARACTERS].split())
    # Rather than split a word, shrink it, but only while it stays easy to read.
    longest = max((text_width(word, bold=bold) for word in text.split()), default=0)
    if longest * size > width >= longest * max(smallest, size / 2):
        size = int(width / longest * 2) / 2
    while True:
        lines = wrap(text, width, size, bold=bold)
        most = int(height / size / LINE_HEIGHT)
        if len(lines) <= most:
            return size, _balanced(text, lines, width, size, bold)
        if size <= smallest:
            return size, _cut_short(lines[: max(most, 1)], len(lines), width / size)
        size = max(smallest, size - (1 if size > 14 else 0.5))


def lettering(
    text: str,
    x: float,
    y: float,
    width: float,
    height: float,
    size: float,
    *,
    fill: str = svg.INK,
    bold: bool = True,
    smallest: float = 7,
) -> str:
    """Draw text centred in a box whose middle is at (x, y), wrapped and shrunk to fit."""
    size, lines = fit(text, width, height, size, smallest=smallest, bold=bold)
    top = y + size * (0.35 - LINE_HEIGHT * (len(lines) - 1) / 2)
    return "".join(
        svg.text(line, x, top + row * size * LINE_HEIGHT, size, fill, bold=bold, centred=True)
        for row, line in enumerate(lines)
    )


@lru_cache(maxsize=4096)
def _width(character: str) -> float:
    if character in _WIDTHS:
        return _WIDTHS[character]
    if (parts := unicodedata.normalize("NFKD", character)) != character:
        is_wide = unicodedata.east_asian_width(character) in "WF"
        return _OTHER_LETTER if is_wide else sum(map(_width, parts))
    category = unicodedata.category(character)
    if category in ("Mn", "Me", "Cf"):
        return 0
    return _OTHER_LETTER if character.isalnum() or character.isascii() else _OTHER_SIGN


def _pieces(word: str, room: float) -> list[str]:
    pieces = []
    while word:
        fitting = max(1, sum(end <= room for end in accumulate(map(_width, word))))
        if fitting < len(word):
            fitting = word.rfind("-", 1, fitting) + 1 or fitting
        pieces.append(word[:fitting])
        word = word[fitting:]
    return pieces


def _balanced(text: str, lines: list[str], width: float, size: float, bold: bool) -> list[str]:
    """Wrap into as many lines, but more alike in length, so that no word is left on its own."""
    if len(lines) > 1:
        for share in (0.6, 0.7, 0.8, 0.9):
            narrower = wrap(text, width * share, size, bold=bold)
            if len(narrower) == len(lines) and " ".join(narrower) == text:
                return narrower
    return lines


def _cut_short(kept: list[str], needed: int, room: float) -> list[str]:
    if len(kept) == needed:
        return kept
    last = kept[-1]
    while last and text_width(f"{last}…") > room:
        last = last[:-1]
    return [*kept[:-1], f"{last.rstrip()}…"]
