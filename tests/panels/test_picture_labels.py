"""A card's name labels its drawing in a saved notebook, and stays text there."""

from squabble_widgets.panels.picture import MOST_DRAWINGS, picture_html
from squabble_widgets.ui.controls import picture


def test_a_label_stays_text_on_a_drawing_and_in_place_of_one():
    html = picture_html([picture("<svg/>", '"><b>Ada')] * (MOST_DRAWINGS + 1), "en")
    assert html.count("<img") == MOST_DRAWINGS
    assert html.count("&quot;&gt;&lt;b&gt;Ada") == MOST_DRAWINGS + 1
