"""Draws a game's rules on one page."""

from collections.abc import Iterator
from itertools import chain, count
from typing import NamedTuple

from squabble_widgets.art import svg
from squabble_widgets.art.lettering import lettering, wrap
from squabble_widgets.art.paper.layout import Paper
from squabble_widgets.art.svg import GOLD, NAVY, TEAL, box, placed
from squabble_widgets.core.language import _

_MARGIN, _GUTTER = 38, 16
_BODY_TOP, _FOOT = 172, 77
_LARGEST, _LEADING = 12, 1.3
_MOST_IN_KEY = 9


class _Line(NamedTuple):
    text: str
    drop: float
    """How far its baseline lies below that of the line above."""
    heading: bool = False


class Section(NamedTuple):
    heading: str
    paragraphs: list[str]


class RuleSheet(NamedTuple):
    """The words and pictures of a sheet. A star marks what the published rules leave to us."""

    title: str
    subtitle: str
    picture: str
    key: list[tuple[str, str]]
    """Small pictures, each with its caption."""
    sections: list[Section]
    credit: str

    def draw(self, paper: Paper) -> str:
        middle, width = paper.width / 2, paper.width - 2 * _MARGIN
        shapes = (
            *(placed(self.picture, x, 60, 52) for x in (_MARGIN + 28, _MARGIN + width - 28)),
            lettering(self.title, middle, 54, width - 130, 38, 30, fill=NAVY),
            lettering(self.subtitle, middle, 86, width - 130, 20, 13, bold=False),
            _key(self.key, width),
            _columns(self.sections, (width - _GUTTER) / 2, paper.height - _BODY_TOP - _FOOT),
            *(box(_MARGIN, y, width, 1.5, GOLD) for y in (_BODY_TOP - 4, paper.height - 66)),
            lettering(self.credit, middle, paper.height - 47, width, 30, 8, bold=False),
        )
        return svg.document("".join(shapes), *paper)


def making_the_cards() -> Section:
    printing = _(
        "Print at actual size (100%). If there are backs, print on both sides, turning on the long"
        " edge. Cut along the marks."
    )
    glue = _(
        "For sturdier cards, stick each one to thin cardboard with a glue stick. The glue is not a"
        " snack, however many degrees you have."
    )
    return Section(_("Make the cards"), [printing, glue])


def _key(entries: list[tuple[str, str]], width: float) -> str:
    """Draw a row of captioned pictures. Part of a key would mislead, so a long one is left out."""
    if not 0 < len(entries) <= _MOST_IN_KEY:
        return ""
    pitch = width / len(entries)
    return "".join(
        placed(picture, x, 122, 30) + lettering(caption, x, 152, pitch - 3, 21, 8.5, smallest=5)
        for (picture, caption), x in zip(entries, count(_MARGIN + pitch / 2, pitch), strict=False)
    )


def _columns(sections: list[Section], width: float, height: float) -> str:
    """Set two columns of whole sections, each this wide, in the largest type that fits."""
    size = float(_LARGEST)
    while True:
        blocks = [list(_lines(section, width, size)) for section in sections]
        splits = ((blocks[:n], blocks[n:]) for n in range(1, len(blocks)))
        left, right = min(splits, key=lambda split: max(map(_height, split)))
        if max(_height(left), _height(right)) <= height:
            return _column(left, _MARGIN, size) + _column(right, _MARGIN + width + _GUTTER, size)
        size *= 0.98


def _lines(section: Section, width: float, size: float) -> Iterator[_Line]:
    yield _Line(section.heading, size * 2.3, heading=True)
    for paragraph in section.paragraphs:
        for row, text in enumerate(wrap(paragraph, width, size, bold=False)):
            yield _Line(text, size * (_LEADING if row else _LEADING + 0.35))


def _height(blocks: list[list[_Line]]) -> float:
    return sum(line.drop for line in chain(*blocks))


def _column(blocks: list[list[_Line]], x: float, size: float) -> str:
    y, shapes = float(_BODY_TOP), ""
    for line in chain(*blocks):
        y += line.drop
        if line.heading:
            shapes += svg.text(line.text, x, y, size * 1.2, TEAL, bold=True)
        else:
            shapes += svg.text(line.text, x, y, size)
    return shapes
