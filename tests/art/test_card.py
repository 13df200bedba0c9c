"""What a card's face shows, and that nothing in a deck can break it."""

import base64
import io
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from squabble_widgets.art.card import MOST_IN_GALLERY, back, described, face, gallery, medal
from squabble_widgets.art.emblem import emblem_names
from squabble_widgets.art.lettering import text_width
from squabble_widgets.art.mascots import medal_shapes, moose_head
from squabble_widgets.art.paper.printout import printable
from squabble_widgets.art.svg import CARD_HEIGHT, CARD_WIDTH, PAPER, WHITE, contrast
from squabble_widgets.art.symbol import symbol_shapes
from squabble_widgets.core import language
from squabble_widgets.deck.card import Card
from squabble_widgets.deck.deck import Deck
from squabble_widgets.deck.field import Field
from squabble_widgets.deck.loading import builtin_decks, load_deck
from squabble_widgets.deck.words import Words
from tests.art.drawings import assert_plain, elements, words

PHYSICS = Field("Physics", "#2456c4", "atom")
ADA = Card("Ada", ("Physics",), 12_000, known_for="Counted stars", born=1933, looks=(PHYSICS,))
SOURCED = replace(ADA, citations_index="Scopus", citations_year=2025)

any_text = st.text(st.characters(exclude_categories=()), max_size=70) | st.sampled_from(
    ['"><script>alert(1)</script>', "]]>&amp;", "a\nb\r\x00", "W" * 60, "屠" * 60, "{n}"]
)


def picture():
    file = io.BytesIO()
    Image.new("RGB", (4, 4), "red").save(file, "PNG")
    return "data:image/png;base64," + base64.b64encode(file.getvalue()).decode()


def test_paper_lies_under_the_name_only_if_something_is_printed_on_it():
    def has_paper(card, **how):
        return PAPER in [rect.get("fill") for rect in elements(face(card, **how), "rect")]

    bare = replace(ADA, known_for="", born=None)
    assert (has_paper(ADA), has_paper(bare), has_paper(bare, bar=True)) == (True, False, True)


def test_a_face_shows_who_it_is_and_where_the_count_came_from():
    expected = {"Ada", "born 1933", "Counted stars", "Physics", "12k", "Scopus 2025"}
    assert set(words(face(SOURCED))) == expected


@pytest.mark.parametrize("prizes", [0, 1, 2])
def test_each_prize_is_a_medal(prizes):
    assert face(replace(ADA, prizes=prizes)).count(medal_shapes(ADA.words)) == prizes


@pytest.mark.parametrize(
    ("own", "has_moose"),
    [
        (Words(), True),
        (Words("Year", years=True, card_name="scientist"), True),
        (Words("Height", "m"), False),
        (Words(card_name="volcano"), False),
        (Words(medal_name="Stars"), False),
    ],
)
def test_only_the_scientists_medal_has_the_moose(own, has_moose):
    deck = Deck("Ours", [replace(ADA, prizes=1)], words=own)
    paper = printable(deck)
    pale = paper.cutouts(bios=False, ink_saving=True)[0].back
    for drawing in (face(deck["Ada"]), back(own), medal(own), pale, paper.rule_sheet().picture):
        assert (moose_head() in drawing) == has_moose


@pytest.mark.parametrize(
    ("count", "shown"), [(0, "0"), (1500, "1.5k"), (1_234_567, "1,234,567"), (10**9, "1,000,000k")]
)
def test_the_count_is_printed_whole_on_one_line(count, shown):
    assert shown in words(face(replace(ADA, citations=count)))


@pytest.mark.parametrize("options", [{}, {"bar": True}, {"ink_saving": True}])
def test_a_game_value_is_never_passed_off_as_data(options):
    shown = words(face(replace(SOURCED, game_value=True), **options))
    assert "game value" in shown
    assert "Scopus 2025" not in shown


def test_only_the_shift_card_has_the_ribbon():
    assert "PARADIGM SHIFT" in words(face(replace(ADA, paradigm_shift=True)))
    assert "PARADIGM SHIFT" not in words(face(ADA))


def test_the_bar_takes_the_place_of_small_print_and_grows_with_the_count():
    def length(card):
        rects = elements(face(card, bar=True), "rect")
        return next(float(rect.get("width")) for rect in rects if rect.get("fill") == "#ff9a3d")

    assert set(words(face(SOURCED, bar=True))) == {"Ada", "Physics", "12k"}
    counts = (-40, 0, 0.5, 5, 1000, 50_000, 51_000, 550_000)
    lengths = [length(card) for card in Deck("", [Card(str(n), ("A",), n) for n in counts])]
    assert lengths == sorted(set(lengths))
    assert lengths[-1] < CARD_WIDTH


@pytest.mark.parametrize("count", [1, 2, 3, 6])
def test_each_field_has_its_colour_symbol_and_name(count):
    symbols = ["atom", "flask", "leaf", "pi", "chip", "people"][:count]
    looks = tuple(Field(name.title(), f"#00{n}0aa", name) for n, name in enumerate(symbols))
    drawing = face(Card("Ada", tuple(field.name for field in looks), 1, looks=looks))
    for field in looks:
        assert field.name in words(drawing)
        assert f'fill="{field.colour}"' in drawing
        assert symbol_shapes(field.symbol, WHITE) in drawing


def test_fields_that_do_not_fit_are_counted():
    assert "3 more" in words(face(Card("Ada", tuple("abcdefgh"), 1)))


@pytest.mark.parametrize("colour", ["#ffffcc", "#777777", "#000"])
@pytest.mark.parametrize("ink_saving", [False, True])
def test_a_field_of_any_colour_can_be_read(colour, ink_saving):
    drawing = face(replace(ADA, looks=(replace(PHYSICS, colour=colour),)), ink_saving=ink_saving)
    name = next(text for text in elements(drawing, "text") if text.text == "Physics")
    assert contrast(name.get("fill"), WHITE if ink_saving else colour) >= 4.5


def test_a_picture_takes_the_place_of_the_emblem_and_its_disc():
    drawing = face(replace(ADA, picture=picture(), emblem="fish"))
    assert "72" not in [circle.get("r") for circle in elements(drawing, "circle")]
    assert "72" in [circle.get("r") for circle in elements(face(ADA), "circle")]
    (image,) = elements(drawing, "image")
    assert image.get("href") == picture()


@pytest.mark.parametrize(
    "address", ["cat.png", "data:image/svg+xml;base64,AAAA", 'data:image/png;base64,AA" onload="x']
)
def test_any_other_address_is_left_out(address):
    assert face(replace(ADA, picture=address)) == face(ADA)


def test_a_drawing_is_remembered_by_its_looks_and_language(monkeypatch):
    assert face(ADA) is face(replace(ADA))
    assert "#b4480b" in face(replace(ADA, looks=(replace(PHYSICS, colour="#b4480b"),)))
    monkeypatch.setattr("squabble_widgets.art.fields.translate", str.upper)
    with language.speaking("shouting"):
        assert "PHYSICS" in words(face(ADA))


def test_a_screen_reader_hears_what_decides_the_game():
    card = replace(ADA, prizes=1, game_value=True)
    assert described(card) == "Ada. 1 medal. 12,000 citations (a game value). Physics"
    assert f'aria-label="{described(card)}"' in face(card)


@settings(max_examples=60, deadline=None)
@given(any_text, any_text, st.lists(any_text, max_size=8), st.booleans(), st.booleans())
def test_any_text_stays_text_and_stays_on_the_card(name, other, fields, ink_saving, bar):
    looks = tuple(Field(field, other, other) for field in fields)
    texts = dict.fromkeys(("known_for", "citations_index", "emblem", "picture"), other)
    card = Card(name, tuple(fields), 7, looks=looks, **texts)
    drawing = face(card, ink_saving=ink_saving, bar=bar)
    assert_plain(drawing)
    for text in elements(drawing, "text"):
        x, y, size = (float(text.get(key)) for key in ("x", "y", "font-size"))
        half = text_width(text.text or "", size, bold="font-weight" in text.attrib) / 2
        assert half <= x <= CARD_WIDTH - half
        assert size / 2 < y < CARD_HEIGHT


@pytest.mark.parametrize("deck", builtin_decks())
def test_built_in_cards_are_small_and_have_an_emblem(deck):
    for card in load_deck(deck):
        assert card.emblem in emblem_names(), card
        assert len(face(card).encode()) < 5500, card
        assert not any(line.endswith("…") for line in words(face(card))), card


def test_no_two_scientists_share_an_emblem():
    deck = load_deck("scientists")
    assert len({card.emblem for card in deck}) == len(deck)


def test_the_back_and_the_medal_are_plain_and_wordless():
    for drawing in (back(ADA.words), medal(ADA.words)):
        assert_plain(drawing)
        assert words(drawing) == []


def test_a_gallery_says_how_many_cards_it_leaves_out():
    assert "more" not in gallery([ADA])
    html = gallery(ADA for _ in range(MOST_IN_GALLERY + 2))
    assert html.count("<li") == MOST_IN_GALLERY
    assert "and 2 more cards" in html
