"""A teacher's folder of notebooks."""

import base64
import io
import json
import shutil
import threading
from pathlib import Path

import pytest
from PIL import Image

import squabble_widgets as sw
from squabble_widgets.core.language import speaking
from squabble_widgets.core.shipped import shipped
from squabble_widgets.screens.lessons import cells
from squabble_widgets.screens.lessons.course import course
from squabble_widgets.screens.lessons.guide import has_guide
from squabble_widgets.screens.lessons.lesson import LessonScreen
from squabble_widgets.screens.lessons.outlines import folder_problems, outline_of
from squabble_widgets.screens.lessons.pictures import LessonPictures
from tests.lessons.own import START, volcano_folder, write_notebook
from tests.released.release import FILES
from tests.screens.visitor import Visitor


def test_a_notebook_with_no_metadata_is_a_lesson_with_its_deck_and_picture(tmp_path):
    lesson = course(volcano_folder(tmp_path))["volcanoes"]
    outline = outline_of(lesson)
    assert outline.steps == ("Volcanoes", "A quiz", "Play", "Talk about it")
    assert [(q.step, q.kind, q.id, q.key) for q in outline.questions] == [
        (1, "guess", "How many erupt in a year?", ("70",)),
        (2, "choice", "Which is the tallest?", ("Fuji",)),
        (2, "choice", "A cone What is 1/2 of 4²?", ("8",)),
        (4, "written", "Would you live near one?", ()),
    ]
    assert (outline.out_of, outline.game_steps, folder_problems(tmp_path)) == (2, (3,), [])
    child = Visitor(screen=lambda visit: LessonScreen(visit, lesson))
    assert [photo.name for photo in child.page.all("sq-photo")] == ["A red cone"]
    assert "data:image/png" in child.heard[0]
    assert not has_guide(lesson)


def test_an_edited_copy_replaces_ours_and_is_read_again_when_saved(tmp_path):
    path = shutil.copyfile(
        FILES / "lessons/02-which-is-bigger.ipynb", tmp_path / "02-which-is-bigger.ipynb"
    )
    assert list(course(tmp_path)) == list(course())
    path.write_text(path.read_text("utf-8").replace("# Which is bigger?", "# Big"), "utf-8")
    assert course(tmp_path)[path.stem].title == course(path)[path.stem].title == "Big"
    assert has_guide(course(tmp_path)[path.stem])


def test_the_released_lessons_work_from_a_folder():
    assert folder_problems(FILES / "lessons") == []


def test_the_other_notebooks_that_are_copied_with_the_lessons_are_passed_over(tmp_path):
    for notebook in shipped("lessons").glob("[!0-9]*.ipynb"):
        shutil.copy(notebook, tmp_path)
    assert folder_problems(tmp_path) == []
    assert list(course(tmp_path)) == list(course())


def test_problems_are_reported_by_notebook_and_cell(tmp_path):
    (tmp_path / "broken.ipynb").write_text("{")
    (tmp_path / "odd.ipynb").write_text('{"cells": [{"cell_type": "Code", "source": "1"}]}')
    write_notebook(tmp_path / "untitled.ipynb", "Just words")
    write_notebook(
        tmp_path / "slips.ipynb",
        "# Slips\n\n![](gone.png) and <font color='red'>this</font>",
        f">>> {START}\nsw.load_deck('gone.csv')",
        ">>> sw.load_deck('Name,Fields,Citations\\nAda,Art,1\\nBen,Law,2')\n1 / 0",
        ">>> {'a': 1}",
        r"Here is $\int x$.",
        ">>> activities.Write('![](http://localhost/a.png)')",
    )
    expected = [
        ("broken.ipynb", None, "isn't a notebook"),
        ("odd.ipynb", None, "isn't a notebook"),
        ("slips.ipynb", 1, "picture gone.png"),
        ("slips.ipynb", 1, "<font color='red'> as it is written"),
        ("slips.ipynb", 2, "gone.csv"),
        ("slips.ipynb", 3, "ZeroDivisionError"),
        ("slips.ipynb", 3, "too few to deal"),
        ("slips.ipynb", 4, "can't show dict"),
        ("slips.ipynb", 5, r"\int in a formula"),
        ("slips.ipynb", 6, "picture http://localhost/a.png"),
        ("untitled.ipynb", None, "no title"),
    ]
    here = Path.cwd()
    for found, (*where, words) in zip(folder_problems(tmp_path), expected, strict=True):
        assert (list(found[:2]), words in found[2]) == (where, True)
    assert set(course(tmp_path)) - set(course()) == {"slips"}
    assert Path.cwd() == here


@pytest.mark.parametrize("endless", ["while True: print(1)", "threading.Event().wait(2)"])
def test_a_cell_that_never_ends_is_stopped_and_no_pupil_waits_for_it(
    endless, tmp_path, monkeypatch
):
    path = write_notebook(
        tmp_path / "a.ipynb",
        "# A\n\nSome words.",
        f">>> import threading\nwith open('runs', 'a') as runs: runs.write('x')\n{endless}",
    )
    threads = set(threading.enumerate())
    monkeypatch.setattr(cells, "SECONDS_A_CELL", 0.5)
    [(_name, cell, said)] = folder_problems(path)
    assert (cell, "left out, because it ran for more than 0.5 seconds" in said) == (2, True)
    child = Visitor(screen=lambda visit: LessonScreen(visit, course(path)["a"]))
    assert "Some words." in child.text
    assert said in child.text
    assert (tmp_path / "runs").read_text() == "x"
    for thread in set(threading.enumerate()) - threads:
        thread.join(30)
        assert not thread.is_alive()


def test_a_missing_folder_is_explained(tmp_path):
    with pytest.raises(sw.SetupError, match="There is no folder"):
        course(tmp_path / "nowhere")


def test_headings_cut_steps_wherever_they_stand(tmp_path):
    text = "Title\n=====\n\n## One\n\n```\n## no heading\n```\n\n##\xa0Two\n\n### Still two"
    lesson = course(write_notebook(tmp_path / "a.ipynb", f">>> {START}", text))["a"]
    assert (lesson.title, outline_of(lesson).steps) == ("Title", ("One", "Two"))


def test_a_pasted_picture_is_shown(tmp_path):
    path = write_notebook(tmp_path / "a.ipynb", "# A\n\n![Pasted](attachment:image.png)")
    notebook = json.loads(path.read_text())
    notebook["cells"][0]["attachments"] = {"image.png": {"image/png": "AAAA"}}
    path.write_text(json.dumps(notebook))
    child = Visitor(screen=lambda visit: LessonScreen(visit, course(path)["a"]))
    assert "data:image/png;base64,AAAA" in child.heard[0]


def test_a_photograph_is_made_smaller_and_none_is_read_outside_the_folder(tmp_path):
    (inside := tmp_path.resolve() / "lessons").mkdir()
    Image.effect_noise((1800, 600), 50).save(inside / "big photo.png")
    shutil.copy(inside / "big photo.png", tmp_path / "outside.png")
    pictures = LessonPictures(inside)
    sent = base64.b64decode(pictures("big%20photo.png").partition(",")[2])
    assert Image.open(io.BytesIO(sent)).size == (900, 300)
    assert pictures("../outside.png") is pictures(str(tmp_path / "outside.png")) is None


@pytest.mark.parametrize("name", course())
def test_a_shipped_lesson_asks_the_same_questions_in_both_languages(name):
    english = outline_of(course()[name])
    with speaking("es"):
        spanish = outline_of(course()[name])
    assert english.out_of
    for one, other in zip(english.questions, spanish.questions, strict=True):
        assert (one.id, one.key, list(one.options)) == (other.id, other.key, list(other.options))
        assert one.kind != "choice" or set() < set(one.key) <= set(one.options)
