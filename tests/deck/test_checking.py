"""The keys, values and problems that every format shares."""

import base64
import pickle

import pytest

from squabble_widgets.deck import limits
from squabble_widgets.deck.card import Card
from squabble_widgets.deck.limits import LONGEST_TEXT
from squabble_widgets.deck.problems import MOST_PROBLEMS, DeckError
from squabble_widgets.deck.reading import read_deck
from tests.deck.samples import CARDS, ROWS, cards, picture_file, problem, problems, table, warnings


def one(**cells):
    cells = {"name": "Ada", "fields": "Logic", "citations": 5} | cells
    return table([list(cells), cells.values()], "\t")


def card(**cells):
    return read_deck(one(**cells)).deck.cards[0]


def address(data):
    return "data:image/png;base64," + base64.b64encode(data).decode()


@pytest.mark.parametrize(
    "headings",
    [
        " NAME | fields|PRIZES |Citations:|bio*",
        "Scientist|Field|Nobel prizes|No. of citations|Biography",
        "Scientist's name|Field(s) of study|Nomoose prizes (0-2)|citationCount|Short_bio",
        "Nombre|Campos|Premios Nobel|Número de citas|Biografía",
        "Card|Subject|Awards|Score|Description",
    ],
)
def test_headings_as_people_word_them(headings):
    assert cards(table([headings.split("|"), *ROWS])) == CARDS


def test_a_plain_heading_beats_a_loose_one():
    assert card(description="No", bio="Yes", title="Countess").bio == "Yes"


def test_fields_may_take_several_columns():
    assert card(**{"Field 2": "Music", "Third field": ""}).fields == ("Logic", "Music")


def test_citations_counted_in_thousands():
    assert cards("Name,Field,Citations (thousands)\nAda,Logic,1.5")[0][3] == 1500


@pytest.mark.parametrize("text", ["A, B", "A;B", "A / B", "A,B,a,", "['A', 'B']"])
def test_fields_are_split(text):
    assert card(fields=text).fields == ("A", "B")


def test_a_field_has_one_spelling():
    spellings = ["physics", "PHYSICS", "Physics", "Physics.", "Ｐhysics"]
    deck = read_deck(
        table([["name", "field", "cites"], *([n, f, 1] for n, f in enumerate(spellings))])
    )
    assert [field.name for field in deck.deck.fields] == ["Physics"]


@pytest.mark.parametrize("text", ["Yes", "x", "TRUE", "sí", "Si\u0301", "1", "✓", "VERDADERO"])
def test_ways_to_say_yes(text):
    assert card(paradigm_shift=text).paradigm_shift is True


@pytest.mark.parametrize("text", ["", "No", "FALSE", "0", "-"])
def test_ways_to_say_no(text):
    assert card(paradigm_shift=text).paradigm_shift is False


@pytest.mark.parametrize(
    ("text", "year"), [("1867", 1867), ("1,867", 1867), ("287 BC", -287), ("7/11/1867", 1867)]
)
def test_years(text, year):
    assert card(born=text).born == year


def test_accents_and_spaces_are_tidied():
    assert card(name="\u200b Kurt\xa0 Go\u0308del ").name == "Kurt Gödel"


@pytest.mark.parametrize("cell", ["2", "2.0", "2E+00", "2.00E+00", "two", "２"])
def test_medals_however_a_spreadsheet_formats_them(cell):
    assert cards(f"name,field,prizes,cites\nAda,Art,{cell},5")[0][2] == 2


def test_every_problem_is_told_at_once_with_card_place_value_and_cure():
    text = "name,field,prizes,citations,shift\nAda,Logic,3,lots,maybe\nADA,,0,1.500k,\n,Art,0,5,"
    assert problems(text) == [
        'Ada, line 2, column C: A card can\'t have "3" medals. Give it 0, 1 or 2.',
        'Ada, line 2, column D: "lots" is not a number. Write one such as 12000, 12k or 3.5.',
        'Ada, line 2, column E: "maybe" is neither yes nor no. Write yes or no.',
        'ADA, line 3, column D: "1.500k" could mean 1500 or 1500000. '
        "Write it without a thousands separator, or choose the decimal mark.",
        "ADA, line 3, column B: This card has no field. Give it one.",
        "line 4, column A: This card has no name. Give it one.",
        'ADA, line 3, column A: The name "ADA" is already used (line 2, column A). '
        "Rename or remove one of the two.",
    ]


@pytest.mark.parametrize("headings", ["Name,Group,Score", "Name,Category,Score"])
def test_a_deck_with_groups_is_not_asked_for_a_field(headings):
    assert problem(f"{headings}\nFuji,,3").endswith("This card has no group. Give it one.")


@pytest.mark.parametrize("twin", ["CITATIONS", "Times cited"])
def test_a_repeated_column(twin):
    assert f'"{twin}" repeats "citations"' in problem(one(**{twin: 6}))


def test_a_misspelt_column_is_one_problem_and_is_explained():
    with pytest.raises(DeckError) as caught:
        read_deck("name,field,citatons\nAda,Logic,5\nBen,Art,6")
    assert len(caught.value.problems) == 1
    assert '"number": "citatons"' in str(caught.value)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_a_misspelt_field_is_warned_of_but_a_similar_one_is_not():
    fields = ["Physics", "Physics", "Physcis", "Geology", "Ecology", "Year 4", "Year 5"]
    text = table([["name", "field", "cites"], *([f"C{n}", f, 1] for n, f in enumerate(fields))])
    assert warnings(text) == [
        'C2, line 4, column B: "Physcis" is counted separately. Did you mean "Physics"?'
    ]


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        ({"prises": 1}, 'Did you mean "prizes"?'),
        ({"born": "long ago"}, "not a year"),
        ({"born": 1900, "died": 1800}, "before the year of birth"),
        ({"name": "GÃ¶del"}, "garbled"),
        ({"picture": "https://example.invalid/ada.png"}, "nothing is fetched"),
        ({"picture": "data:image/svg+xml;base64,PHN2Zy8+"}, "only a PNG or JPEG"),
    ],
)
def test_likely_slips(cells, words):
    (warning,) = warnings(one(**cells))
    assert words in warning
    assert card(**cells).picture == ""


def test_a_deck_that_could_never_be_won():
    text = table([["name", "field", "cites"], *([f"C{n}", "Art", n] for n in range(16))])
    assert "every round is a squabble" in warnings(text)[0]


def test_a_picture_is_named_for_what_it_really_is():
    assert card(picture=address(picture_file(kind="jpeg"))).picture.startswith("data:image/jpeg;")


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        (lambda: {"picture": address(picture_file()[:30])}, "damaged"),
        (lambda: {"picture": address(picture_file((2001, 1)))}, "2,000 pixels"),
        (lambda: {"picture": address(picture_file((1, 2001), "jpeg"))}, "2,000 pixels"),
        (lambda: {"picture": address(picture_file() + bytes(300_000))}, "300 kB"),
        (lambda: {"bio": "a" * (LONGEST_TEXT + 1)}, "Shorten it to 10,000"),
        (lambda: {"name": "a" * 201}, "Shorten it to 200"),
        (lambda: {"citations": "9" * 16}, "too large"),
        (lambda: {"fields": "a/b/c/d/e/f/g/h/i"}, "up to 8 short names"),
    ],
)
def test_limits_on_a_card(cells, words):
    assert words in problem(one(**cells()))


def many(count, row):
    return table([["name", "field", "cites"], *(row(n) for n in range(count))])


def test_limits_on_a_deck():
    assert len(cards(many(limits.CARDS.most, lambda n: [n, "Art", n]))) == limits.CARDS.most
    assert "more than 5,000 cards" in problem(many(limits.CARDS.most + 1, lambda n: [n, "Art", n]))
    assert "more than 200 fields" in problem(many(limits.FIELDS.most + 1, lambda n: [n, n, n]))
    assert "more than 200 columns" in problem(one(**{f"field {n}": "Art" for n in range(200)}))
    assert "over 20 MB" in problem(bytes(20_000_001))
    assert len(problems(many(1100, lambda n: [n, "Art", "lots"]))) == MOST_PROBLEMS + 1


@pytest.mark.parametrize("fields", ["Physics", ["Physics"], ("Physics",)])
def test_a_card_made_in_code_takes_one_field_or_several(fields):
    card = Card("Ada", fields, 12)
    assert card.fields == ("Physics",)
    assert "Physics" in card._repr_html_()
