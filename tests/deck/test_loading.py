"""Finding a deck by name or path."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from squabble_widgets.core.errors import SetupError
from squabble_widgets.core.shipped import shipped
from squabble_widgets.deck import builtin, loading
from squabble_widgets.deck.choices import TableChoices
from squabble_widgets.deck.loading import builtin_decks, load_deck, read_source
from squabble_widgets.deck.problems import DeckError, DeckWarning
from squabble_widgets.squabble.game import Squabble
from tests.deck.samples import table


@pytest.fixture
def home(tmp_path, monkeypatch):
    (tmp_path / "heroes.csv").write_text(table(), encoding="utf-8")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_built_in_decks():
    assert builtin_decks()[0] == "scientists"
    assert "university" not in builtin_decks()
    assert load_deck() is load_deck("scientists")
    assert load_deck("Scientists") == load_deck()
    assert all(read_source(name).warnings == () for name in builtin_decks())


def test_a_built_in_deck_that_is_there_as_json_needs_no_yaml(tmp_path, monkeypatch):
    deck = load_deck()
    (tmp_path / "ready.json").write_text(json.dumps(deck.to_json()), encoding="utf-8")
    monkeypatch.setattr(builtin, "shipped", lambda folder: tmp_path)
    assert loading._builtin.__wrapped__("ready").deck == deck


def test_a_deck_among_the_built_in_ones_may_be_written_as_any_other(tmp_path, monkeypatch):
    card = "{name: Ada, fields: 'Physics, Music', nobels: 1, citations: 12k}"
    (tmp_path / "mine.yaml").write_text(f"cards:\n  - {card}\n", encoding="utf-8")
    monkeypatch.setattr(builtin, "shipped", lambda folder: tmp_path)
    ada = loading._builtin.__wrapped__("mine").deck["Ada"]
    assert (ada.fields, ada.prizes, ada.number) == (("Physics", "Music"), 1, 12_000)


def test_every_way_to_give_a_file(home):
    path = home / "heroes.csv"
    data = path.read_bytes()
    for source in (
        path,
        str(path),
        "~/heroes.csv",
        "heroes",
        f'"{path}"',
        memoryview(data),
        table(),
    ):
        with pytest.warns(DeckWarning, match="2 cards are too few to deal"):
            assert load_deck(source)["Marie Curie"].prizes == 2


def test_two_cards_make_a_set_position_but_not_a_deal():
    deck = read_source(table()).deck
    assert Squabble(["A", "B"], deck=deck, hands=[["Marie Curie"], ["Kurt Gödel"]]).to_move == (
        0,
        1,
    )
    with pytest.raises(SetupError, match="3 players need 24 cards"):
        Squabble(["A", "B", "C"], deck=deck)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("scientits", 'Did you mean "scientists"'),
        ("heros.csv", 'Did you mean "heroes.csv"'),
        ("nowhere/x.csv", "no deck or file named"),
        ("", "no deck or file named"),
        ("x" * 5000, "no deck or file named"),
        ("a\0b", "no deck or file named"),
        ("~", "is a folder"),
        (None, "Give a built-in name"),
        ("university", "cards of University"),
        (shipped("decks") / "university.yaml", "cards of University"),
    ],
    ids=lambda value: repr(value)[-20:],
)
def test_what_cannot_be_loaded(home, source, words):
    with pytest.raises(DeckError, match=words):
        load_deck(source)


def test_the_usual_deck_needs_no_spreadsheet_code():
    code = (
        "import sys; from squabble_widgets.deck.loading import load_deck; load_deck();"
        "print([m for m in sys.modules if m.endswith(('openpyxl', 'difflib', 'formats.tables'))])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_the_manuals_examples_load():
    manual = (Path(__file__).parents[2] / "docs" / "decks.md").read_text(encoding="utf-8")
    in_yaml = read_source(manual.split("```yaml")[1].split("```")[0]).deck
    rows = [line for line in manual.split("\n## ")[0].splitlines() if line.startswith("|")]
    in_cells = read_source("\n".join(rows), TableChoices(guessing=True)).deck
    assert in_yaml["Fuji"].facts() == in_cells["Fuji"].facts()
    assert in_yaml["Fuji"].details == in_cells["Fuji"].details == {"Last eruption": "1707"}
    assert in_yaml["Fuji"].bio == "The #1 mountain of Japan."
