"""The teacher's panel in a notebook."""

from dataclasses import replace
from unittest.mock import Mock

import pytest

import squabble_widgets as sw
from squabble_widgets.stores.opening import open_store
from squabble_widgets.stores.sql import SqlStore
from squabble_widgets.stores.store import MemoryStore
from tests.classroom.school import ADDRESS, School
from tests.screens.classroom.own_lesson import write_lesson
from tests.screens.visitor import Visitor


def test_it_finds_the_servers_class_and_gives_its_results_as_data():
    school = School(open_store(), 4)
    panel = sw.TeacherPanel()
    assert panel.results().empty
    school.actions.seat_everyone()
    school.finish(2)
    results = panel.results()
    assert results.groupby("table").finished.all().to_dict() == {1: False, 2: True}
    [(match, record)] = panel.records().items()
    assert list(sw.replay(record).scores) == list(results[results.match == match].score)
    assert school.classroom().address == ADDRESS


def test_it_takes_a_deck_and_has_the_projector_the_editor_and_the_way_to_join():
    school = School(MemoryStore())
    school.actions.classroom.log.amend(lambda credentials: replace(credentials, address=""))
    panel = sw.TeacherPanel(school.store, deck="dinosaurs")
    assert school.register.choices.deck == "dinosaurs"
    panel.deck = "discoveries"
    assert (school.register.choices.deck, panel.deck.name) == ("discoveries", "Discoveries")
    teacher = Visitor(screen=lambda _visit: panel.screen)
    assert "sw.join_class()" in teacher.text
    assert f"Class code {school.classroom().code}" in teacher.tap("Projector").text
    teacher.tap("Teacher's panel").tap("Set-up").tap("Make cards").tap("A copy of Sci")
    teacher.tap("Give it to the class").poll()
    assert teacher.buttons("Pause")
    assert "Nobody has joined" in Visitor(screen=lambda _visit: panel.projector().screen).text


def ways_in(panel):
    return [Visitor(screen=lambda _visit, p=p: p.screen).text for p in (panel, panel.projector())]


def test_the_way_to_join_names_the_store_that_the_teacher_named(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    teacher, wall = ways_in(sw.TeacherPanel("school.sqlite", "year-4"))
    path = (tmp_path / "school.sqlite").resolve().as_posix()
    assert f'sw.join_class("{path}", classroom="year-4")' in wall
    assert f'squabble serve --classroom --store "{path}" --class year-4 ' in teacher
    assert all("sw.join_class()" in text for text in ways_in(sw.TeacherPanel()))


def test_the_way_to_join_shows_nothing_of_a_databases_address(monkeypatch):
    database = open_store()
    stand_in = Mock(SqlStore, wraps=database)
    monkeypatch.setattr("squabble_widgets.panels.teacher.open_store", lambda _address: stand_in)
    for text in ways_in(sw.TeacherPanel("postgresql://ana:hunter2@localhost/school")):
        assert 'sw.join_class("postgresql://…")' in text
        assert "hunter2" not in text


def test_a_childs_notebook_names_the_teachers_folder(tmp_path):
    school = School(open_store(), lesson="volcanoes")
    panel = sw.join_class(lessons=write_lesson(tmp_path))
    child = Visitor(screen=lambda _visit: panel.screen)
    assert "Why do mountains" in child.submit(code=school.classroom().code).tap("Just me").text


def test_a_missing_folder_of_lessons_is_refused_in_the_cell(tmp_path):
    with pytest.raises(sw.SetupError, match="no folder"):
        sw.TeacherPanel(MemoryStore(), lessons=tmp_path / "absent")
