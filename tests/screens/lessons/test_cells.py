"""A page runs a notebook's cells against the real package."""

import gc
import subprocess
import sys
import weakref

import comm
import pytest

from squabble_widgets.screens.lessons.lesson import LessonScreen
from squabble_widgets.screens.lessons.notebook import Cell, Lesson
from squabble_widgets.screens.lessons.outlines import problems_in
from tests.screens.visitor import Visitor

START = """
import squabble_widgets as sw
from squabble_widgets.activities import Guess
game = sw.Squabble(["Ada", "Ben"], hands=[["Marie Curie"], ["Alan Turing"]])
cats, dogs = Guess("Cats?"), Guess("Dogs?")
"""


def lesson_of(*sources):
    cells = [Cell("code", source, n) for n, source in enumerate([START, *sources], 1)]
    return Lesson("own", "Our own", (9, 12), "", (tuple(cells),), "1")


class Page(LessonScreen):
    """Begins once the browser has said what it keeps, as a page of the app does."""

    def arrive(self, link):
        self.__init__(self.visit, self.lesson)


def page_of(*sources):
    return Visitor(screen=lambda visit: Page(visit, lesson_of(*sources)))


def names_of(child):
    return child.screen._runner._names


@pytest.mark.parametrize(
    ("cell", "shown"),
    [
        ("sw.play()", "University"),
        ('sw.play("squabble", deck="dinosaurs")', "Dinosaurs"),
        ('sw.BioPanel(["Marie Curie", "Alan Turing"])', "Meet Marie Curie"),
        ("sw.TablePanel(game, [0])", "Ben"),
        ("sw.ScorePanel(game)", "Ada"),
        ("sw.ReplayPanel(game)", "Ada"),
        ("sw.AlbumPanel()", "Dinosaurs"),
        ("cats, dogs", "Dogs?"),
        ("display(dogs)\ncats", "Dogs?"),
        ("from IPython.display import display\ndisplay(cats, dogs)", "Dogs?"),
        ("from ipywidgets import HBox, VBox\nVBox([cats, HBox([dogs])])", "Dogs?"),
        ("print('Six sevens:', end=' ')\n6 * 7", "Six sevens: 42"),
    ],
)
def test_a_page_shows_what_a_notebook_would_and_opens_no_comm(cell, shown, monkeypatch):
    monkeypatch.setattr(comm, "create_comm", lambda **_: pytest.fail("It opened a comm"))
    assert problems_in(lesson_of(cell)) == []
    assert shown in page_of(cell).text


@pytest.mark.parametrize(
    ("cell", "said"),
    [
        ("{1: 2}", "can't show dict"),
        ("import ipywidgets\nipywidgets.VBox([cats, ipywidgets.IntSlider()])", "show IntSlider"),
        ("import IPython.display", "can't show IPython"),
        ("sw.TeacherPanel()", "can't show TeacherPanel"),
        ("from squabble_widgets import activities\nactivities.ClassWork()", "show ClassWork"),
        ("sw.play(langauge='es')", "no setting langauge"),
        ("name = input('Your name?')", "can't show input()"),
        ("1 / 0", "ZeroDivisionError"),
        ("%time 1", "SyntaxError"),
    ],
)
def test_a_cell_that_a_page_cannot_show_is_reported_and_the_rest_still_runs(cell, said):
    [problem] = problems_in(lesson_of(cell))
    assert problem.cell == 2
    assert said in problem.message
    text = page_of(cell, "dogs").text
    assert said in text
    assert "Dogs?" in text


def test_traits_can_be_observed_and_set():
    child = page_of(
        "seen = []\nhand = sw.HandPanel(game, bots={1: 'random'})\nhand",
        "hand.observe(lambda change: seen.append(change.new), 'winners')",
    )
    child.tap("Play Marie Curie").poll()
    assert names_of(child)["seen"] == [(0,)]

    child = page_of(
        "game.play(0, 'Marie Curie'); game.play(1, 'Alan Turing');", "r = sw.ReplayPanel(game)\nr"
    )
    before, names_of(child)["r"].step = child.text, 1
    assert child.poll().text != before


def test_the_opponent_is_the_one_that_the_cell_asks_for():
    child = page_of("table = sw.play('squabble', opponent='professor')\ntable").tap("Play")
    assert names_of(child)["table"].game.players[1] == "Robo Professor"


def test_a_tap_reaches_its_own_guess_when_repeated_and_after_a_refresh():
    def results():
        return [names_of(child)[name].result for name in ("cats", "dogs")]

    child = page_of("cats, dogs").tap("More")
    first, second = child.buttons("That's my guess")
    child.tap(first).tap(first)
    assert results() == [1, None]
    child.refresh().tap(first)
    assert results() == [1, None]
    child.tap(second)
    assert results() == [1, 0]


def test_actions_have_the_same_ids_in_another_process():
    script = "from tests.screens.lessons.test_cells import *\n"
    script += "print(*page_of('cats, dogs').session._frame.offers)"
    theirs = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert theirs == list(page_of("cats, dogs").session._frame.offers)


@pytest.mark.parametrize(
    "cell", ["cats, sw.TablePanel(game)", "import ipywidgets as w\nw.VBox([cats])"]
)
def test_pupils_share_nothing_and_a_closed_page_is_freed(cell):
    ana, ben = page_of(cell).tap("That's my guess"), page_of(cell)
    assert [names_of(child)["cats"].result for child in (ana, ben)] == [0, None]
    browser = weakref.ref(ana.visit.browser)
    del ana
    gc.collect()
    assert browser() is None


def test_drawing_changes_nothing():
    child = page_of("cats")
    child.visit.tab.learn(dict.fromkeys(child.visit.tab))
    child.screen.draw()
    assert child.visit.tab.contents() == {}


def test_progress_in_the_first_format_opens_whole():
    child = page_of("sw.play()", "birds = Guess('Birds?')\nbirds")
    child.tab["lesson-1:own:1:"] = (
        '{"step":0,"cells":{"0":{},"1":{},"2":{"place-1":{"page":"home"}},'
        '"3":{"value":40,"made":true}}}'
    )
    assert "You guessed 40" in child.refresh().text
