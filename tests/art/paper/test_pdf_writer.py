"""A drawing comes out on paper as a browser shows it."""

import pytest
from fpdf import FPDFException
from PIL import Image

from squabble_widgets.art import svg
from squabble_widgets.art.paper.layout import Area, Paper
from squabble_widgets.art.paper.pdf_writer import PdfWriter
from tests.art.paper.reader import Reader


def pressed(shapes):
    press = PdfWriter(Paper(100, 100), "Test", two_sided=False)
    press.new_page()
    press.draw(svg.document(shapes), Area(0, 0, 100, 100))
    return press.finish()


def test_a_line_of_its_own_colour_keeps_the_width_of_its_group():
    pdf = pressed(svg.outlined('<path d="M0 50.5H100" stroke="#000000"/>'))
    assert Reader(pdf).ink(0) == pytest.approx(0.03, abs=0.002)


def test_lettering_inside_an_emblem_is_in_the_embedded_font():
    pdf = pressed('<g><text x="10" y="50" font-size="20" fill="#000000">Ωő</text></g>')
    assert Reader(pdf).text(0) == "Ωő"
    assert b"Helvetica" not in pdf


def test_a_picture_is_never_read_from_an_address(tmp_path):
    Image.new("RGB", (4, 4)).save(tmp_path / "private.png")
    with pytest.raises(FPDFException, match="access is disabled"):
        pressed(f'<image width="9" height="9" href="{tmp_path / "private.png"}"/>')
