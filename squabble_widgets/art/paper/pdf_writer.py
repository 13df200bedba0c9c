"""Puts drawings on the pages of a PDF, with their lettering as real text."""

import io
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from xml.etree import ElementTree

from fpdf import FPDF, ViewerPreferences
from fpdf.enums import Duplex, ResourceAccessPolicy
from matplotlib import get_data_path
from matplotlib.ft2font import FT2Font

from squabble_widgets.art.paper.layout import Area, Paper
from squabble_widgets.art.paper.proofs import MISSING
from squabble_widgets.core.language import current_language

_FAMILY = "cards"
_DEJAVU = Path(get_data_path(), "fonts", "ttf")
_LICENCE_FORBIDS_EMBEDDING = 2
# fpdf2 puts the baseline this far below the top of a cell as high as its font.
_BASELINE = 0.8


class PdfWriter:
    """Builds a PDF from drawings, a page at a time."""

    def __init__(self, paper: Paper, title: str, *, two_sided: bool) -> None:
        self._pdf = pdf = FPDF(unit="pt", format=paper)
        pdf.resource_access_policy = ResourceAccessPolicy.NONE  # A picture is never fetched.
        pdf.set_auto_page_break(False)
        pdf.set_margin(0)
        pdf.c_margin = 0
        pdf.alias_nb_pages("")  # Or `{nb}` on a card would become the number of pages.
        pdf.set_title(title.encode(errors="replace").decode())
        pdf.set_lang(current_language())
        pdf.viewer_preferences = ViewerPreferences(
            duplex=Duplex.DUPLEX_FLIP_LONG_EDGE if two_sided else Duplex.SIMPLEX,
            print_scaling="None",
        )
        self._printable: set[int] = set()
        pdf.add_font(_FAMILY, "B", _DEJAVU / "DejaVuSans-Bold.ttf")
        self._add_font(_FAMILY, _DEJAVU / "DejaVuSans.ttf")

    @property
    def pages(self) -> int:
        return self._pdf.pages_count

    def find_fonts(self, texts: Iterable[str]) -> None:
        """Borrow this computer's fonts for whatever DejaVu lacks."""
        if lacking := {ord(character) for text in texts for character in self.unprintable(text)}:
            # Imported here, because its first import on a computer takes seconds.
            from matplotlib.font_manager import findSystemFonts

            has = {file: _printable_in(file, lacking) for file in findSystemFonts()}
            for file in sorted(has, key=lambda f: (-len(has[f]), "Regular" not in f, len(f), f)):
                if has[file] - self._printable:  # fpdf2 embeds every font that it is given.
                    self._add_font(f"borrowed{len(self._pdf.fonts)}", file)

    def unprintable(self, text: str) -> list[str]:
        """List the visible characters of a text that no font has, once each."""
        return [c for c in dict.fromkeys(text) if ord(c) not in self._printable and _visible(c)]

    def new_page(self) -> None:
        self._pdf.add_page()

    def draw(self, drawing: str, area: Area) -> None:
        """Draw an SVG. fpdf2 does the shapes, and we set the text, to choose its fonts."""
        root = ElementTree.fromstring(drawing)
        root.set("font-family", _FAMILY)
        lines = root.findall("{*}text")
        root[:] = [element for element in root if element not in lines]
        _hand_down_line_widths(root)
        if len(root):
            shapes = b"<?xml version='1.0'?>" + ElementTree.tostring(root)
            self._pdf.image(io.BytesIO(shapes), *area)  # It knows an SVG by those first bytes.
        scale = area.width / float(root.attrib["viewBox"].split()[2])
        for line in lines:
            self._line(line, area, scale)

    def finish(self) -> bytes:
        return bytes(self._pdf.output())

    def _add_font(self, family: str, file: str | Path) -> None:
        self._pdf.add_font(family, "", file)
        self._printable.update(getattr(self._pdf.fonts[family], "cmap", ()))
        families = [name for name, font in self._pdf.fonts.items() if not font.emphasis]
        self._pdf.set_fallback_fonts(families, exact_match=False)

    def _line(self, line: ElementTree.Element, area: Area, scale: float) -> None:
        pdf = self._pdf
        text = "".join(
            c if ord(c) in self._printable else MISSING * _visible(c)
            for c in unicodedata.normalize("NFC", line.text or "")
        )
        x, y, size = (float(line.attrib[key]) * scale for key in ("x", "y", "font-size"))
        pdf.set_font(_FAMILY, "B" if line.get("font-weight") == "bold" else "", size)
        pdf.set_text_color(line.attrib["fill"])
        pdf.set_text_shaping(_needs_shaping(text))
        width = pdf.get_string_width(text)
        if line.get("text-anchor") == "middle":
            x -= width / 2
        pdf.set_xy(area.left + x, area.top + y - size * _BASELINE)
        pdf.cell(width, size, text)


def _printable_in(file: str, characters: set[int]) -> set[int]:
    """Pick the characters that a font has, unless it is damaged, bitmaps or not embeddable."""
    try:
        font = FT2Font(file)
    except (OSError, RuntimeError):
        return set()
    licence = font.get_sfnt_table("OS/2")
    embeddable = licence and licence["fsType"] & 0xF != _LICENCE_FORBIDS_EMBEDDING
    # A last-resort font claims every character, and draws a box for it.
    usable = embeddable and font.scalable and "LastResort" not in font.postscript_name
    return set(filter(font.get_char_index, characters)) if usable else set()


def _needs_shaping(text: str) -> bool:
    """Say whether the text runs from right to left, or has letters that combine."""
    return not text.isascii() and any(
        unicodedata.bidirectional(c) in ("R", "AL") or unicodedata.category(c) in ("Mn", "Mc")
        for c in text
    )


def _visible(character: str) -> bool:
    selects_a_variant = "VARIATION SELECTOR" in unicodedata.name(character, "")
    return not (character.isspace() or selects_a_variant or unicodedata.category(character) == "Cf")


def _hand_down_line_widths(element: ElementTree.Element, width: str = "1") -> None:
    """Copy a group's line width to its shapes, since fpdf2 forgets it for coloured ones."""
    width = element.get("stroke-width", width)
    if "stroke" in element.attrib:
        element.set("stroke-width", width)
    for child in element:
        _hand_down_line_widths(child, width)
