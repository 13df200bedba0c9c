"""Lays out words, cards, pictures and room to answer, down as many pages as they need."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from squabble_widgets.art import svg
from squabble_widgets.art.lettering import text_width, wrap
from squabble_widgets.art.paper.layout import Area, Paper
from squabble_widgets.art.paper.pdf_writer import PdfWriter
from squabble_widgets.art.paper.proofs import lettering_of
from squabble_widgets.art.svg import INK, TEAL

MARGIN, FOOT = 44, 50
GREY = "#8a8fa3"
SIZE, LEADING = 11, 1.35
INDENT = 22
PICTURE_HEIGHT = 130
CARDS_A_ROW, CARDS_BESIDE_WORDS = 5, 3


class Strip(NamedTuple):
    """A band across the page, which is never split."""

    height: float
    drawings: Sequence[tuple[str, Area]] = ()
    """Each area is measured from the band's top left corner."""


class Worksheet:
    """Gathers blocks of strips. A block stays on one page, unless it is taller than a page."""

    def __init__(self, paper: Paper, title: str) -> None:
        self._paper, self._title = paper, title
        self.width = paper.width - 2 * MARGIN
        self._blocks: list[list[Strip]] = []

    def add(self, strips: Iterable[Strip]) -> None:
        self._blocks.append(list(strips))

    def text(
        self,
        words: str,
        *,
        size: float = SIZE,
        bold: bool = False,
        colour: str = INK,
        indent: float = 0,
        bullet: str = "",
    ) -> Iterator[Strip]:
        """Set a paragraph. Its `bullet` hangs to the left of its first line."""
        indent += INDENT * bool(bullet)
        for n, line in enumerate(wrap(words, self.width - indent, size, bold=bold)):
            shapes = svg.text(line, indent, size, size, colour, bold=bold)
            if bullet and not n:
                shapes += svg.text(bullet, indent - INDENT, size, size, colour, bold=bold)
            yield self._strip(shapes, size * LEADING)
        yield Strip(size * 0.35)

    def lines(self, count: int) -> Iterator[Strip]:
        """Rule lines to write on."""
        for _line in range(count):
            yield self._strip(svg.box(INDENT, 22, self.width - INDENT, 0.6, GREY), 24)

    def cards(self, faces: Sequence[str]) -> Iterator[Strip]:
        pitch = (self.width - INDENT) / CARDS_A_ROW
        width = pitch - 6
        height = width * svg.CARD_HEIGHT / svg.CARD_WIDTH
        rows = ceil(len(faces) / CARDS_A_ROW)
        for row in range(rows):
            own = faces[len(faces) * row // rows : len(faces) * (row + 1) // rows]
            areas = (Area(INDENT + n * pitch, 0, width, height) for n in range(len(own)))
            yield Strip(height + 6, list(zip(own, areas, strict=True)))

    def beside(
        self, faces: Sequence[str], words: Callable[[float], Iterable[Strip]]
    ) -> Iterator[Strip]:
        """Set words to the right of a few cards, or below many. `words` is given their indent."""
        rows = list(self.cards(faces))
        if not 0 < len(faces) <= CARDS_BESIDE_WORDS:
            yield from (*rows, *words(INDENT))
            return
        drawings, top = list(rows[0].drawings), 0.0
        last = drawings[-1][1]
        for strip in words(last.left + last.width + 14):
            drawings += [(each, area._replace(top=area.top + top)) for each, area in strip.drawings]
            top += strip.height
        yield Strip(max(top, rows[0].height), drawings)

    def choices(self, labels: Sequence[str], indent: float) -> Iterator[Strip]:
        """Put a box before each label. Short ones share a line."""
        widths = (text_width(label, SIZE, bold=False) + 1.7 * INDENT for label in labels)
        *lefts, right = accumulate(widths, initial=indent)
        if right <= self.width and indent <= INDENT:
            row = (svg.text(f"☐ {label}", lefts[n], SIZE, SIZE) for n, label in enumerate(labels))
            yield self._strip("".join(row), SIZE * 1.7)
        else:
            for label in labels:
                yield from self.text(label, indent=indent, bullet="☐")

    def picture(self, address: str) -> Strip:
        """Place a picture that is given as a `data:` address."""
        size = f'x="{INDENT}" y="0" width="{2 * PICTURE_HEIGHT}" height="{PICTURE_HEIGHT}"'
        return self._strip(f'<image {size} href="{svg.escape(address)}"/>', PICTURE_HEIGHT + 6)

    def bars(
        self, bars: Sequence[tuple[str, float, float]], marks: Sequence[str]
    ) -> Iterator[Strip]:
        """Draw a chart. Each bar has a name, and begins and ends at a share of the axis."""
        left, room = 150, self.width - 170
        places = [left + room * n / (len(marks) - 1) for n in range(len(marks))]
        grid = "".join(svg.box(x, 0, 0.6, 22, GREY) for x in places)
        for name, start, end in bars:
            bar = svg.box(left + room * start, 5, room * (end - start), 12, TEAL)
            lines = wrap(name, left - 8, 8.5, bold=False)[:2]
            top = 19 - 5 * len(lines)
            label = (svg.text(line, 0, top + 10 * n, 8.5) for n, line in enumerate(lines))
            yield self._strip(grid + bar * (end > start) + "".join(label), 22)
        numbers = (svg.text(mark, places[n], 10, 8, centred=True) for n, mark in enumerate(marks))
        yield self._strip("".join(numbers), 20)

    def finish(self) -> bytes:
        writer = PdfWriter(self._paper, self._title, two_sided=False)
        strips = [strip for block in self._blocks for strip in block]
        writer.find_fonts(lettering_of(drawing) for s in strips for drawing, _area in s.drawings)
        bottom = top = float(self._paper.height - FOOT)
        for block in self._blocks:
            whole = sum(strip.height for strip in block)
            for n, strip in enumerate(block):
                needed = whole if not n and whole <= bottom - MARGIN else strip.height
                if top + needed > bottom:
                    top = self._new_page(writer)
                for drawing, area in strip.drawings:
                    writer.draw(drawing, area._replace(left=area.left + MARGIN, top=area.top + top))
                top += strip.height
        return writer.finish()

    def _new_page(self, writer: PdfWriter) -> float:
        writer.new_page()
        words, (width, height) = f"{self._title[:80]} · {writer.pages}", self._paper
        foot = svg.text(words, width / 2, height - 28, 8, centred=True)
        writer.draw(svg.document(foot, width, height), Area(0, 0, width, height))
        return MARGIN

    def _strip(self, shapes: str, height: float) -> Strip:
        drawing = svg.document(shapes, self.width, round(height))
        return Strip(height, [(drawing, Area(0, 0, self.width, round(height)))])
