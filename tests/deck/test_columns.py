"""Any table becomes a deck, once its columns are known."""

import json
import re

import pandas as pd
import pytest

import squabble_widgets as sw
from squabble_widgets.app.cli import main
from squabble_widgets.deck.choices import TableChoices
from squabble_widgets.deck.formats.writers import to_csv, to_xlsx, to_yaml
from squabble_widgets.deck.reading import read_deck
from squabble_widgets.deck.words import Words
from tests.deck.samples import PEAKS, opendocument, problem, table, workbook

pytestmark = pytest.mark.filterwarnings("ignore::squabble_widgets.DeckWarning")

CHOSEN = {"name": "Peak", "fields": "Rock", "number": "Height (m)"}
DICTS = [dict(zip(PEAKS[0], row, strict=True)) for row in PEAKS[1:]]
SOURCES = {
    "csv": lambda: table(PEAKS).encode(),
    "paste": lambda: table([["Our peaks"], [], *PEAKS], "\t"),
    "xlsx": lambda: workbook(PEAKS),
    "ods": lambda: opendocument(PEAKS),
    "json": lambda: json.dumps(DICTS).encode(),
    "dicts": lambda: DICTS,
    "frame": lambda: pd.DataFrame(DICTS),
    "indexed frame": lambda: pd.DataFrame(DICTS).set_index("Peak"),
    "saved frame": lambda: pd.DataFrame(DICTS).to_csv(),
}


@pytest.mark.parametrize("kind", SOURCES)
def test_every_source_gives_the_same_cards_in_their_own_words(kind):
    deck = sw.load_deck(SOURCES[kind](), columns=CHOSEN)
    assert deck.words == Words("Height", "m", card_name="peak", group_name="Rock")
    assert [card.printed for card in deck] == ["2,805 m", "1,281.5 m", "−40 m"]
    assert deck["Crag"] == sw.Card(
        "Crag", "Granite", 2805, country="Peru", details={"First climbed": "1911", "Huts": "4"}
    )


@pytest.mark.parametrize("kind", SOURCES)
def test_a_refusal_lists_the_headings_and_shows_a_call_that_works(kind):
    with pytest.raises(sw.DeckError, match='"Peak", "Rock", "Height') as refused:
        sw.load_deck(SOURCES[kind]())
    assert json.loads(re.search(r"columns=(\{.*\})", str(refused.value))[1]) == CHOSEN


@pytest.mark.parametrize("write", [to_yaml, to_csv, to_xlsx])
def test_words_and_details_survive_saving(write):
    details = {"Score": "3", "Name": "x", "Detail: A": "=1", "Note: 1": "Two\nlines"}
    cards = [sw.Card("H", "Gas", 1.008, details=details), sw.Card("C", "Solid", -12.011)]
    deck = sw.Deck("E", cards, words=Words("Mass", "u", False, "element", "State", "Stars"))
    assert read_deck(write(deck)).deck.to_json() == deck.to_json()
    assert deck.version == 2


def test_each_number_column_makes_a_deck():
    deck = sw.load_deck(DICTS, columns=CHOSEN | {"number": "huts"})
    assert (deck["Crag"].spoken, deck["Crag"].details["Height (m)"]) == ("Huts: 4", "2805")


def test_any_other_key_can_be_chosen_or_given_no_column():
    deck = sw.load_deck(DICTS, columns=CHOSEN | {"born": "First climbed", "country": None})
    assert (deck["Crag"].born, deck["Crag"].details) == (1911, {"Country": "Peru", "Huts": "4"})


def test_a_table_with_no_headings_keeps_its_first_row():
    text = table([row[:3] for row in PEAKS[1:]])
    assert '"name": "A", "fields": "B", "number": "C"' in problem(text)
    for columns in ("ABC", (0, 1, 2)):
        deck = sw.load_deck(text, columns=dict(zip(CHOSEN, columns, strict=True)))
        assert [card.spoken for card in deck][:1] == ["Number: 2,805"]


@pytest.mark.parametrize("headings", [["Název", "Druh", "Výška"], ["名前", "種類", "高さ"]])
def test_headings_in_any_language_are_guessed(headings):
    rows = [["#", *headings], *([n, *row[:3]] for n, row in enumerate(PEAKS[1:], 1))]
    deck = read_deck(table(rows), "", TableChoices(guessing=True)).deck
    assert (deck.number_name, deck["Crag"].fields, deck["Crag"].number) == (
        headings[2],
        ("Granite",),
        2805,
    )


@pytest.mark.parametrize(
    ("text", "name", "group", "spoken"),
    [
        ("País;Zona;Gente\nPerú;Sur;34\nChile;Sur;19", "Perú", "Sur", "Gente: 34"),
        ("Country,Zone,Area (km²)\nChad,A,12\nMali,A,35", "Chad", "A", "Area: 12 km²"),
        ("No.,Peak,Rock,Huts\n1,Tor,Tuff,4\n1,Dip,Tuff,4\n3,Top,Tuff,2", "Tor", "Tuff", "Huts: 4"),
        ("Number,Name,Type,HP\n1,Bud,Leaf,45\n2,Ivy,Leaf,60", "Bud", "Leaf", "HP: 45"),
        (f"Peak,Rock,Huts\nTor,Tuff,4\nDip,Tuff,2\n\n{'A note. ' * 20}", "Tor", "Tuff", "Huts: 4"),
        ("Shape,Kind,²\nBox,Flat,4\nTile,Flat,9", "Box", "Flat", "²: 4"),
        ("Name,Group,Height\nAda,1,120\nBo,1,135", "Ada", "1", "Height: 120"),
        (
            "Day,Peak,Rock,Huts\n2023-05-21,Tor,Tuff,4\n31 Jan 2024,Dip,Tuff,2",
            *("Tor", "Tuff", "Huts: 4"),
        ),
    ],
)
def test_the_guess(text, name, group, spoken):
    card = read_deck(text, "", TableChoices(guessing=True)).deck.cards[0]
    assert (card.name, card.fields, card.spoken) == (name, (group,), spoken)


@pytest.mark.parametrize(
    ("heading", "cell", "spoken"),
    [
        ("HEIGHT (M)", "813", "HEIGHT: 813 M"),
        ("Height （m）", "８１３．５", "Height: 813.5 m"),
        ("Height (metres)", "813 m", "Height: 813 metres"),
        ("Height in feet", "813 ft", "Height: 813 feet"),
        ("mass_kg", "813", "Mass: 813 kg"),
        ("Price per kg", "813", "Price per kg: 813"),
        ("Height", "813 m (2,667 ft)[4]", "Height: 813 m"),
        ("Year", "AD 813", "Year: 813"),
    ],
)
def test_a_number_and_its_unit_as_people_write_them(heading, cell, spoken):
    (card,) = sw.load_deck([{"Name": "A", heading: cell}], columns={"number": heading})
    assert card.spoken == spoken


def test_a_capital_m_that_may_be_metres_is_pointed_out():
    with pytest.warns(sw.DeckWarning, match="is read as 813,000,000, but could mean 813"):
        sw.load_deck([{"Name": "A", "Height": "813 M"}], columns={"number": "Height"})


def test_cards_with_no_group_are_shared_among_teams():
    with pytest.warns(sw.DeckWarning, match="4 teams"):
        deck = sw.load_deck(table([["Name", "Score"], *([f"C{n}", n] for n in range(16))]))
    assert [field.name for field in deck.fields] == ["Team 1", "Team 2", "Team 3", "Team 4"]


def test_columns_that_only_sound_like_keys_are_details():
    text = "Name,Category,Score,Medals,Born,Nationality\nAda,Swim,9,28,Leeds,Welsh"
    (card,) = read_deck(text).deck
    assert card.details == {"Medals": "28", "Born": "Leeds", "Nationality": "Welsh"}


def test_rows_with_no_number_are_left_out_in_one_step_and_listed():
    frame = pd.DataFrame([{"Peak": "Mist", "Rock": "Slate"}, *DICTS])
    with pytest.raises(sw.DeckError, match="Mist, row 1: This card has no number"):
        sw.load_deck(frame, columns=CHOSEN)
    with pytest.warns(sw.DeckWarning, match="Mist, row 1: This row has no number"):
        assert len(sw.load_deck(frame, columns=CHOSEN, skip_blank=True)) == 3


@pytest.mark.parametrize(
    ("columns", "words"),
    [
        (CHOSEN | {"number": "Width"}, 'no column "Width". The headings are "Peak"'),
        ({"colour": "Rock"}, 'no key "colour"'),
        (["Peak"], "as a dict"),
    ],
)
def test_a_mistaken_choice(columns, words):
    with pytest.raises(sw.DeckError, match=words):
        sw.load_deck(table(PEAKS), columns=columns)


def test_the_command_takes_columns(tmp_path, capsys):
    (file := tmp_path / "peaks.csv").write_text(table(PEAKS))
    chosen = ["--column", "name=Peak", "fields=Rock", "--column", "number=Height"]
    assert main(["check-deck", str(file), *chosen, "--json"]) == 0
    read = json.loads(capsys.readouterr().out)
    assert (read["unit"], read["cards"][1]["number"]) == ("m", 1281.5)
