"""The PDF, read back as a printer and a pair of scissors would find it."""

import base64
import io
from collections import Counter

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image, ImageChops, ImageStat

from squabble_widgets.art.paper.layout import PAPERS, Area, card_area
from squabble_widgets.art.paper.printout import PrintError, page_count, printout
from squabble_widgets.deck.card import Card
from squabble_widgets.deck.deck import Deck
from squabble_widgets.deck.loading import load_deck
from squabble_widgets.university.cards import kinds
from tests.art.paper.reader import Reader

A4 = PAPERS["a4"]
FIRST, BEHIND_FIRST = card_area(A4, 0), card_area(A4, 0, behind=True)
ELEVEN = Deck("Test", [Card(f"Name{n}x", ("Maths",), n, bio=f"Bio{n}x") for n in range(11)])


@pytest.fixture(autouse=True)
def font_folder(monkeypatch, tmp_path):
    """The same fonts on every machine: none but those that a test puts here."""
    monkeypatch.setattr(
        "matplotlib.font_manager.findSystemFonts", lambda: map(str, tmp_path.glob("*.ttf"))
    )
    return tmp_path


def print_one(name="Ada", **attributes):
    made = printout(Deck("Test", [Card(name, ("Maths",), 12_000, **attributes)]))
    return made, Reader(made.pdf)


def squeezed(text):
    """Without what a line break may add or take. PDFium reads a final hyphen as another mark."""
    return "".join(filter(str.isalnum, text))


@pytest.mark.parametrize(("paper", "millimetres"), [("a4", (210, 297)), ("letter", (216, 279))])
def test_each_bio_is_behind_its_own_card_when_the_sheet_is_turned(paper, millimetres):
    pdf = Reader(printout(ELEVEN, paper=paper).pdf)
    width, height = pdf.pages[0].get_size()
    assert (round(width / 72 * 25.4), round(height / 72 * 25.4)) == millimetres
    for n in range(11):
        sheet, place = divmod(n, 9)
        front = card_area(PAPERS[paper], place)
        turned = front._replace(left=width - front.left - front.width)
        assert f"Name{n}x" in pdf.text(2 * sheet, front)
        assert pdf.text(2 * sheet + 1, turned) == f"Name{n}x Bio{n}x"


def test_a_card_measures_two_and_a_half_inches_by_three_and_a_half():
    pdf = Reader(printout(ELEVEN, backs="plain").pdf)
    lone_row = ImageChops.invert(pdf.picture(3, scale=2)).getbbox()
    left, top, right, bottom = (edge / 2 / 72 for edge in lone_row)
    assert (right - left, bottom - top) == pytest.approx((2 * 2.5, 3.5), abs=0.02)


@pytest.mark.parametrize("paper", PAPERS)
def test_every_cut_is_marked_in_the_margins(paper):
    pdf = Reader(printout(ELEVEN, paper=paper, backs="none").pdf)
    first = card_area(PAPERS[paper], 0)
    for n in range(4):
        assert pdf.ink(0, Area(first.left + 180 * n - 2, first.top - 14, 4, 8)) > 0.05
        assert pdf.ink(0, Area(first.left - 14, first.top + 252 * n - 2, 8, 4)) > 0.05
    assert pdf.ink(0, Area(first.left + 10, first.top - 14, 160, 8)) == 0


@pytest.mark.parametrize(("backs", "pages"), [("bios", 5), ("plain", 5), ("none", 3)])
def test_the_pages_are_as_many_as_promised(backs, pages):
    made = printout(ELEVEN, backs=backs)
    assert len(Reader(made.pdf).pages) == made.pages == pages
    assert page_count(11, two_sided=backs != "none") == pages
    assert made.shows_bios == (backs == "bios")


def test_progress_is_reported_sheet_by_sheet():
    reports = []
    printout(ELEVEN, backs="none", progress=lambda *report: reports.append(report))
    assert reports == [(0, 11), (9, 11), (11, 11)]


def test_a_deck_without_bios_gets_backs_that_give_nothing_away():
    made, pdf = print_one()
    assert not made.shows_bios
    assert pdf.text(1) == ""
    assert pdf.ink(1, BEHIND_FIRST) > 0.3


def test_every_scientist_and_bio_prints_whole():
    deck = load_deck("scientists")
    made = printout(deck, paper="letter")
    pdf = Reader(made.pdf)
    assert made.warnings == ()
    for n, card in enumerate(deck):
        sheet, place = divmod(n, 9)
        front, back = (card_area(PAPERS["letter"], place, behind=side) for side in (False, True))
        assert squeezed(card.name) in squeezed(pdf.text(2 * sheet, front))
        assert squeezed(card.bio) in squeezed(pdf.text(2 * sheet + 1, back))
    rules = pdf.text(-1)
    for words in ("glue", "Thomas Kuhn", "Maria Baker and Ryan Baker", "CC BY-NC 4.0"):
        assert words in rules


def test_university_has_every_copy_a_common_back_and_its_rules():
    made = printout("university", ink_saving=True)
    pdf = Reader(made.pdf)
    assert (made.cards, made.warnings) == (127, ())
    faces = [pdf.text(2 * (n // 9), card_area(A4, n % 9)) for n in range(127)]
    found = Counter(
        kind.name
        for kind in kinds().values()
        for face in faces
        if face.startswith(f"{kind.full_name} {kind.rule}")
    )
    assert found == {kind.name: kind.copies for kind in kinds().values()}
    assert pdf.picture(1).tobytes() == pdf.picture(27).tobytes()
    for words in (
        "glue",
        "1, 3, 7, 13 or 20",
        "Your rank in a school is",
        "believed to be by Lloyd Krassner",
    ):
        assert words in pdf.text(-1)


def test_ink_saving_takes_under_half_the_ink_and_still_names_the_fields():
    deck = Deck("Nine", load_deck("scientists").cards[::8][:9], load_deck("scientists").fields)
    full, pale = (Reader(printout(deck, backs="plain", ink_saving=on).pdf) for on in (False, True))
    assert pale.ink(0) < full.ink(0) / 2
    assert pale.ink(1) < full.ink(1) / 5
    for place, card in enumerate(deck):
        assert all(field in pale.text(0, card_area(A4, place)) for field in card.fields)


@pytest.mark.parametrize(
    "name",
    [
        "Erdős Gödel Łukasiewicz Nguyễn",
        "Υπατία Менделеев",
        "<b>R&D</b> **{nb}** (\\) “No”",
        "Pablo Diego José Francisco de Paula Juan Nepomuceno María de los Remedios Ruiz y Picasso",
    ],
)
def test_a_name_is_real_text_inside_its_card(name):
    made, pdf = print_one(name, bio="Hello.")
    assert name in pdf.text(0, FIRST)
    assert name in pdf.text(1, BEHIND_FIRST)
    assert made.warnings == ()


def test_a_long_bio_shrinks_to_fit():
    bio = "She counted stars. " * 70 + "The end."
    made, pdf = print_one(bio=bio)
    assert bio in pdf.text(1, BEHIND_FIRST)
    assert made.warnings == ()


def test_a_bio_too_long_to_read_is_cut_with_a_warning():
    made, pdf = print_one(bio="She counted stars. " * 500)
    assert pdf.text(1, BEHIND_FIRST).endswith("…")
    assert made.warnings == ("Ada: some text did not fit, and was cut short. Shorten it.",)


def test_a_character_without_a_font_is_a_box_and_the_warning_names_the_card():
    made, pdf = print_one("Tu 屠")
    assert "Tu □" in pdf.text(0, FIRST)
    (warning,) = made.warnings
    assert warning.startswith("Tu 屠: no font on this computer has 屠")


def write_font(path, character, *, embedding=0):
    pen = TTGlyphPen(None)
    pen.moveTo((100, 0))
    pen.lineTo((500, 700))
    pen.lineTo((900, 0))
    pen.closePath()
    font = FontBuilder(1000)
    font.setupGlyphOrder([".notdef", "sign"])
    font.setupCharacterMap({ord(character): "sign"})
    font.setupGlyf(dict.fromkeys((".notdef", "sign"), pen.glyph()))
    font.setupHorizontalMetrics(dict.fromkeys((".notdef", "sign"), (1000, 100)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": path.stem, "styleName": "Regular"})
    font.setupOS2(fsType=embedding)
    font.setupPost()
    font.save(path)


def test_the_computers_own_fonts_fill_the_gaps(font_folder):
    (font_folder / "damaged.ttf").write_bytes(b"not a font")
    write_font(font_folder / "one.ttf", "屠")
    write_font(font_folder / "two.ttf", "呦")
    write_font(font_folder / "restricted.ttf", "星", embedding=2)
    made, pdf = print_one("Tu 屠呦星")
    assert "Tu 屠呦□" in pdf.text(0, FIRST)
    assert "has 星, so" in made.warnings[0]


def test_hebrew_runs_from_right_to_left():
    _made, pdf = print_one("שלום")
    left = {letter: left for letter, left, *_box in pdf.letters(0)}
    assert left["ש"] > left["ל"] > left["ם"]


@pytest.mark.parametrize("kind", ["png", "jpeg"])
def test_a_users_picture_is_printed_upright_in_its_own_proportions(kind):
    file = io.BytesIO()
    picture = Image.new("RGB", (256, 64), "#ff0000")
    picture.paste("#00ff00", (0, 0, 128, 32))
    picture.save(file, kind)
    address = f"data:image/{kind};base64,{base64.b64encode(file.getvalue()).decode()}"
    made, pdf = print_one(picture=address)
    top_left = pdf.picture(0, Area(FIRST.left + 50, FIRST.top + 87, 20, 4))
    assert ImageStat.Stat(top_left).mean == pytest.approx([0, 255, 0], abs=5)
    (image,) = pdf.pages[0].get_objects(filter=[3])
    left, bottom, right, top = image.get_bounds()
    assert (right - left) / (top - bottom) == pytest.approx(4, abs=0.05)
    assert (right - left) / FIRST.width == pytest.approx(0.86, abs=0.01)
    assert made.warnings == ()


@pytest.mark.parametrize("picture", ["data:image/png;base64,AAAA", "portrait.png"])
def test_a_damaged_or_linked_picture_is_left_out_with_a_warning(picture):
    made, pdf = print_one(picture=picture)
    assert "Ada" in pdf.text(0, FIRST)
    assert made.warnings[0].startswith("Ada: the picture is damaged")


def test_an_unknown_paper_is_refused_with_the_choices():
    with pytest.raises(PrintError, match="a4 and letter"):
        printout(ELEVEN, paper="a3")
