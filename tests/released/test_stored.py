"""What users stored with a release opens whole."""

import shutil

import pytest

import squabble_widgets as sw
from squabble_widgets import activities
from squabble_widgets.classroom.classroom import Classroom
from squabble_widgets.rooms.room import Room
from squabble_widgets.screens.album.collection import read_album
from squabble_widgets.screens.editor.own_deck import own_cards
from squabble_widgets.stores.opening import open_store
from tests.app.site.test_store import Browser
from tests.released.release import FILES, as_read, stored
from tests.screens.visitor import Visitor

CLASS, EXPLORERS = stored("class-as-read.json"), stored("explorers-as-read.json")


@pytest.fixture
def database(tmp_path):
    store = open_store(shutil.copy(FILES / "class.sqlite", tmp_path))
    yield store
    store.close()


@pytest.mark.parametrize("kind", ["yaml", "csv", "xlsx"])
def test_a_deck_with_a_picture(kind):
    assert as_read(sw.load_deck(FILES / f"explorers.{kind}"), EXPLORERS) == EXPLORERS


def test_a_class_keeps_its_links_children_and_choices(database):
    kept = Classroom(database)
    assert kept.code == CLASS["code"]
    assert [kept.join_link, kept.teacher_link, kept.projector_link] == CLASS["links"]
    assert [child.name for child in kept.register.children.values()] == CLASS["children"]
    choices = {name: getattr(kept.register.choices, name) for name in CLASS["choices"]}
    assert choices == CLASS["choices"]


def test_a_class_keeps_its_finished_and_unfinished_games(database):
    teacher = sw.TeacherPanel(database)
    assert teacher.results()[list(CLASS["results"][0])].to_dict("records") == CLASS["results"]
    assert {n: sw.replay(record).scores for n, record in teacher.records().items()} == {
        1: (0, 16),
        4: (34, 52, 29),
    }


def test_a_class_keeps_its_shared_deck(database):
    kept = Classroom(database)
    assert as_read(kept.room(kept.register.matches[1]).deck, EXPLORERS) == EXPLORERS


def test_a_childs_browser_finds_its_seat(database):
    child = Visitor(database, classroom="default", **stored("browser-child.json"))
    table = child.visit.table
    assert (table.room.game.kind, table.seating.name(table.seats[0])) == ("university", "Zoë")


def test_a_browser_keeps_its_game_album_deck_and_settings(database):
    visitor = Visitor(database, **stored("browser-solo.json"))
    assert visitor.visit.settings.level == "older"
    assert read_album(visitor.visit).names == {"Alan Turing", "Marie Curie"}
    assert as_read(own_cards(visitor.visit), CLASS["own deck"]) == CLASS["own deck"]
    game = visitor.tap("Carry on").visit.table.room.game
    assert [card["name"] for card in game.view(0)["hand"]] == CLASS["solo"]["hand"]
    assert list(game.scores) == CLASS["solo"]["scores"]


def test_the_static_site_keeps_its_game():
    browser = Browser()
    browser.update(stored("browser-site.json"))
    room = Room(browser.tab(), "solo/site")
    assert (room.game.scores, room.game.move_count) == ((11, 5), 6)
    assert as_read(room.deck, EXPLORERS) == EXPLORERS


def test_an_album_file():
    visitor = Visitor(link={"page": "album"})
    chooser = next(node for node in visitor.page if "data-file" in node.attributes)
    label = next(node.text for node in visitor.page if node.tag == "label" and chooser in node)
    visitor.upload(label, "album.json", (FILES / "album.json").read_bytes())
    assert read_album(visitor.visit).names == {"Marie Curie", "Kurt Gödel", "Made Up"}


def test_a_work_file():
    work = activities.ClassWork(FILES / "work")
    (row,) = work.rows()
    expected = {"Pupil": "Zoë", "My guess": 30, "Squabbles in 100 reveals": 20, "Games played": 1}
    assert row.items() >= (expected | {"Cards in the album": 3}).items()
    assert work.run_bots()["Zoë"]({}, ["first", "second"]) == "first"
