import json
import linecache
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import squabble_widgets as sw
from squabble_widgets.screens.album.collection import Album, add_to_album, read_album
from squabble_widgets.screens.lessons import bot_source
from squabble_widgets.screens.lessons.activities.class_work import ClassWork
from squabble_widgets.screens.lessons.activities.take_home import TakeHome
from squabble_widgets.screens.lessons.bot_source import run_source, source_of
from squabble_widgets.screens.lessons.results import GameResult
from squabble_widgets.screens.lessons.work import PupilWork
from tests.lessons.pupil import doing, download

FIRST_CARD = "def my_bot(view, moves):\n    return moves[0]\n"
ALBUM = Album({"Scientists": frozenset({"Marie Curie"})})
ADA = PupilWork("Ada", {"Guess": 30}, {"a": GameResult("squabble", 9, 10, 2)}, FIRST_CARD, ALBUM)


def cell(source, names):
    """Run as a notebook does, where a function's source can be found again."""
    name = f"<cell {hash(source)}>"
    linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
    exec(compile(source, name, "exec"), names)
    return names


def table_with_a_squabble():
    game = sw.Squabble(["Ada", "Ben"], hands=[["Marie Curie"], ["Albert Einstein"]])
    game.play(0, "Marie Curie")
    game.play(1, "Albert Einstein")
    untouched = sw.Squabble(["Not", "Begun"])
    untouched.play(1, untouched.legal_moves(1)[0])  # As a bot does at once.
    return SimpleNamespace(games=[game, untouched])


def changed(**keys):
    return json.dumps(json.loads(ADA.to_file()) | keys).encode()


def test_results_bot_and_album_go_home_and_come_back():
    names = cell(FIRST_CARD, {})
    monday = doing(TakeHome, table_with_a_squabble(), results={"Guess": 30}, bot=names["my_bot"])
    add_to_album(monday.visit, ALBUM)
    monday.fill("My first name", "Zoë / B").tap("Download my work")
    file = monday.downloads["squabble-Zoë-B.json"]

    tuesday = doing(TakeHome, table_with_a_squabble())
    tuesday.upload("Bring my work back", "w.json", file).upload(
        "Bring my work back", "w.json", file
    )
    assert read_album(tuesday.visit) == ALBUM
    assert "Your album and 1 game are here again" in tuesday.text
    assert [n.attributes["value"] for n in tuesday.page if n.tag == "textarea"] == [FIRST_CARD]
    both = PupilWork.from_file(tuesday.tap("Download my work").downloads["squabble-Zoë-B.json"])
    assert (both.name, both.bot, both.album) == ("Zoë / B", FIRST_CARD, ALBUM)
    assert both.measures().items() >= {"Guess": 30, "Games played": 2}.items()
    assert both.measures()["Squabbles in 100 reveals"] == 100
    assert "100 reveals" not in tuesday.text


def test_enter_in_the_name_box_downloads_under_that_name():
    pupil = doing(TakeHome).submit(name="Ana")
    assert PupilWork.from_file(pupil.downloads["squabble-Ana.json"]).name == "Ana"


def test_the_bot_is_saved_as_it_is_now():
    names = cell(FIRST_CARD, {})
    pupil = doing(TakeHome, bot=names["my_bot"])
    cell(FIRST_CARD.replace("0", "-1"), names)
    assert "moves[-1]" in PupilWork.from_file(*pupil.tap("Download my work").downloads.values()).bot


@pytest.mark.parametrize("renamed", ["clever(view, moves)", "clever(seen, moves)"])
def test_a_renamed_bot_is_never_passed_over_in_silence(renamed):
    names = cell(FIRST_CARD, {})
    pupil = doing(TakeHome, bot=names["my_bot"])
    assert "return moves[0]" in pupil.text
    cell(f"def {renamed}:\n    return moves[-1]\n", names)
    assert "Choose which bot to hand in. You have my_bot and clever." in pupil.poll().text
    assert not PupilWork.from_file(download(pupil)).bot
    assert "return moves[-1]" in pupil.fill("The bot to hand in", "clever").text
    assert PupilWork.from_file(download(pupil)).bot.startswith("def clever")


def test_the_rest_is_saved_when_the_bot_cannot_be():
    pupil = doing(TakeHome, results={"Guess": 1}, bot=lambda view, moves: moves[0])
    assert "Your work is saved, but not your bot" in pupil.tap("Download my work").text
    assert PupilWork.from_file(*pupil.downloads.values()).results == {"Guess": 1}


def test_a_bot_takes_along_what_it_uses():
    notebook = """
import random as dice
from math import sqrt
from random import choice
import squabble_widgets as sw
deck = sw.load_deck("dinosaurs")
FAVOURITES = ["Allosaurus"]
name = "a private note that the bot never reads"

def worth(move):
    return sqrt(deck[move].citations) + 1000 * (deck[move].name in FAVOURITES) + dice.random()

def my_bot(view, moves):
    return choice([max(moves, key=lambda move: worth(move))])
"""
    source = source_of(cell(notebook, {"__name__": "__main__"})["my_bot"])
    assert "private note" not in source
    assert run_source(source, "Ada")({}, ["Tyrannosaurus", "Allosaurus"]) == "Allosaurus"


def test_a_file_of_the_first_format_is_still_read():
    file = b"""{"kind": "squabble-work", "format": 1, "name": "Ada", "results": {"Guess": 30},
        "games": {"a": {"game": "squabble", "score": 9, "reveals": 10, "squabbles": 2}},
        "bot": "def my_bot(view, moves):\\n    return moves[0]\\n",
        "album": {"format": 1, "decks": {"Scientists": ["Marie Curie"]}}}"""
    assert PupilWork.from_file(file) == ADA


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "isn't a pupil's work"),
        (b"\xff\xd8\xff a photograph", "isn't a pupil's work"),
        (b"[" * 100_000, "isn't a pupil's work"),
        (ADA.to_file() + b" " * 2**22, "isn't a pupil's work"),
        (ALBUM.to_file(), "isn't a pupil's work"),
        (changed(format=3), "newer"),
        (changed(format=None), "damaged"),
        (changed(format="2"), "damaged"),
        (changed(name="x" * 41), "damaged"),
        (changed(name="\ud800"), "damaged"),
        (changed(results={"Guess": float("nan")}), "damaged"),
        (changed(games={"a": {"game": "squabble"}}), "damaged"),
        (changed(album=[]), "album"),
    ],
    ids=lambda value: value if isinstance(value, str) else "file",
)
def test_a_bad_file_is_explained_and_loses_nothing(data, message):
    pupil = doing(TakeHome).upload("Bring my work back", "ada.json", ADA.to_file())
    assert message in pupil.upload("Bring my work back", "bad.json", data).text
    assert pupil.screen.work == ADA


@given(
    st.sampled_from(["name", "results", "games", "bot", "album", "format"]),
    st.recursive(
        st.none() | st.floats() | st.integers() | st.text(max_size=3),
        lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner),
        max_leaves=4,
    ),
)
def test_whatever_a_file_holds_the_class_is_still_charted(key, value):
    teacher = doing(ClassWork).upload("Add pupils' files", "odd.json", changed(**{key: value}))
    assert len(teacher.screen.pupils) + len(teacher.screen.problems) == 1


def test_a_class_is_charted_together_past_a_bad_file(tmp_path):
    files = {"a": ADA, "again": ADA, "b": PupilWork("Ben", {"Guess": 60}), "Cy": PupilWork()}
    for name, work in files.items():
        (tmp_path / f"{name}.json").write_bytes(work.to_file())
    (tmp_path / "homework.json").write_text("The dog ate it")
    (tmp_path / "folder.json").mkdir()
    teacher = doing(ClassWork, tmp_path).fill("What to chart", "Guess")
    assert sorted(teacher.screen.pupils) == ["Ada", "Ben", "Cy"]
    assert sorted(teacher.screen.problems) == ["folder.json", "homework.json"]
    assert "homework.json That isn't a pupil's work" in teacher.text
    assert "mean is 45" in teacher.text
    assert "Cy not yet" in teacher.text
    assert "mean is 30" in teacher.tap("Remove Ben").text


def test_only_the_teachers_own_call_runs_a_pupils_code(tmp_path):
    trace = tmp_path / "ran"
    file = PupilWork("Ada", bot=f"open({str(trace)!r}, 'w').close()\n{FIRST_CARD}").to_file()
    doing(TakeHome).upload("Bring my work back", "ada.json", file).tap("Download my work")
    teacher = doing(ClassWork).upload("Add pupils' files", "ada.json", file)
    assert [button.name for button in teacher.buttons()] == ["Remove Ada"]
    assert not trace.exists()
    assert list(teacher.screen.run_bots()) == ["Ada"]
    assert trace.exists()


def test_bad_bots_are_explained_and_the_tournament_goes_on(monkeypatch):
    monkeypatch.setattr(bot_source, "SECONDS_TO_THINK", 0.2)
    bots = {
        "Ada": FIRST_CARD,
        "Ben": "def my_bot(view, moves):\n    return 1 / 0\n",
        "Cy": "def my_bot(view, moves)\n",
        "Di": "while True:\n    x = 1\n",
        "Ed": "raise SystemExit",
        "Flo": "my_bot = 3",
        "Gus": "",
    }
    teacher = doing(ClassWork)
    for name, bot in bots.items():
        teacher.upload("Add pupils' files", "work.json", PupilWork(name, bot=bot).to_file())
    result = sw.tournament(teacher.screen.run_bots(), games=2, seed=1, progress=False)
    problems = teacher.screen.problems
    assert result.bots == ("Ada", "Ben")
    assert "line 2: return 1 / 0" in result.faults["Ben"][0].message
    assert list(problems) == ["Cy", "Di", "Ed", "Flo"]
    assert "SyntaxError" in problems["Cy"]
    assert "never finished" in problems["Di"]
    assert "def my_bot" in problems["Flo"]
