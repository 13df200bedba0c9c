import json
import subprocess
import sys

import pytest

from squabble_widgets.app.site.inside.entry import ABSENT
from squabble_widgets.screens.lessons.course import course
from squabble_widgets.screens.lessons.lesson import LessonScreen
from squabble_widgets.screens.lessons.outlines import outline_of, problems_in
from tests.lessons.pupil import go_to, opening, play_squabble
from tests.screens.visitor import Visitor

FIRST, CHANCE = "01-meet-the-scientists", "06-how-likely-is-a-squabble"


def test_the_list_leads_to_a_lesson_and_its_end_leads_back():
    child = Visitor().tap("Lessons")
    assert len(child.page.all("sq-course-tile")) == 9
    child.tap("Meet the scientists")
    assert "Who can be a scientist?" in child.text
    assert "Who did it?" not in child.text
    assert go_to(child, "Talk about it").tap("Finish").page.all("sq-course")


def test_an_unknown_lesson_is_explained():
    child = opening("../../pyproject")
    assert "There is no such lesson" in child.text
    assert child.buttons("Lessons")


@pytest.mark.parametrize("name", course())
@pytest.mark.parametrize("language", ["en", "es"])
def test_every_step_draws_without_code_or_an_unfilled_blank(name, language):
    child = opening(name, language=language)
    lesson = child.screen.page
    for step, cells in enumerate(lesson.lesson.steps):
        lesson.go(step)
        text = child.send(type="resume").text
        assert not any(sign in text for sign in ("{", "sw.", "activities.", "**", "##", "`"))
        assert lesson.screens or all(cell.type == "markdown" for cell in cells)
    assert ("Para conversar" if language == "es" else "Talk about it") in text


def test_titles_are_in_the_readers_language():
    assert "Conoce a los científicos" in Visitor(language="es").tap("Lecciones").text


def test_the_step_and_its_answers_survive_a_refresh():
    child = go_to(opening(FIRST), "Who did it?").tap("Mary Anning").tap("Next question")
    child.tap(next(node for node in child.page.all("sq-answer") if "Goodall" not in node.text))
    before = child.text
    assert "Question 2 of 6" in before
    assert "did something else" in before
    assert child.refresh().text == before


@pytest.mark.parametrize("garbled", ["[]", '{"step": 99}', '{"step": "x", "cells": 3}', "{"])
def test_a_garbled_place_begins_the_lesson_again(garbled):
    child = opening(FIRST).tap("Next step")
    child.tab |= {name: garbled for name in child.tab if name.startswith("lesson-")}
    assert "Step 1 of" in child.refresh().text


def test_a_game_is_played_inside_the_lesson_and_survives_a_refresh():
    child = go_to(opening(FIRST), "Let's play!")
    assert "Play a game first" in child.text
    child.tap("Play").tap("^Play ").tap("Next")
    before = child.text
    assert child.refresh().text == before
    assert json.loads(child.tab["place-1"])["page"] == "lessons"

    [app, bios] = play_squabble(child).screen.page.screens
    history = app.games[0].view(None)["history"]
    played = {play["card"]["name"] for entry in history for play in entry.get("played", [])}
    assert child.buttons("Next step")
    child.tap("Back to the instructions").poll()
    assert {card.name for card in bios.meet.cards} == played
    assert f"Meet {bios.meet.cards[0].name}" in child.text


def test_a_look_at_the_instructions_loses_no_game():
    child = go_to(opening(FIRST), "Let's play!").tap("Play").tap("^Play ").tap("Next")
    before = child.text
    assert "Meet " in child.tap("Back to the instructions").refresh().text
    assert child.tap("Carry on my game").text == before


def test_a_game_that_the_store_has_lost_is_offered_afresh():
    child = go_to(opening(FIRST), "Let's play!").tap("Play")
    child.store = None
    assert child.refresh().buttons("Choose players")


def test_the_lessons_settings_give_way_to_a_choice():
    child = go_to(opening(FIRST), "Let's play!")
    assert child.page.all("sq-little")
    assert not child.tap("^Little ones").page.all("sq-little")
    assert not child.refresh().page.all("sq-little")


def test_a_lesson_inside_another_page_never_leaves_it():
    def inside(visit):
        visit.router = lambda *_page, **_parameters: pytest.fail("It left the class's page")
        return LessonScreen(visit, "07-build-a-university")

    child = Visitor(screen=inside)
    child.screen.go(outline_of(child.screen.lesson).game_steps[0] - 1)
    child.send(type="resume").tap("Build").tap("Deal the cards")
    assert child.screen.screens[0].games[0].kind == "university"
    child.screen.go(len(child.screen.lesson.steps) - 1)
    assert not child.send(type="resume").buttons("Finish")


def test_every_game_is_tallied_charted_and_taken_home_across_a_refresh():
    child = opening(CHANCE).fill("My guess", "40").tap("That's my guess").tap("Next step")
    play_squabble(play_squabble(child).tap("Play again")).refresh()
    games = child.screen.page.screens[0].games
    results = [e["result"] for game in games for e in game.view(None)["history"] if "result" in e]
    assert len(games) == 2
    child.tap("Next step")
    assert f"Squabbles {results.count('squabble')} Reveals {len(results)}" in child.text
    assert "Guessed 40%" in go_to(child, "Do they agree?").tap("Show me").text
    child.tap("My work").tap("Download my work")
    saved = json.loads(child.downloads[f"squabble-{CHANCE}.json"])
    guess, tally = saved["lessons"][CHANCE]["answers"]
    assert (guess["answer"], tally["answer"]) == (
        "40",
        f"{results.count('squabble')}/{len(results)}",
    )
    assert sum(game["reveals"] for game in saved["games"].values()) == len(results)


def test_a_deck_made_in_the_lesson_is_played_there():
    child = go_to(opening("09-make-a-deck"), "Part two: make your cards").tap("A copy of Dinosaurs")
    child.tap("Play").tap("Deal the cards")
    assert "Tyrannosaurus" in child.screen.page.screens[0].games[0].deck


def test_the_pages_load_no_plotting_library():
    script = """
import sys
from squabble_widgets.screens.visit import Visit
from squabble_widgets.screens.lessons.course import course
from squabble_widgets.screens.lessons.lesson import LessonScreen
for name, lesson in course().items():
    LessonScreen(Visit.new(), name).go(len(lesson.steps) - 1)
print(*{"matplotlib", "pandas", "nbformat"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == ""


@pytest.mark.parametrize("name", course())
def test_a_page_can_show_every_cell(name):
    assert problems_in(course()[name]) == []


def test_the_list_speaks_of_a_teachers_panel_only_where_there_is_one():
    assert "your panel" in Visitor().tap("Lessons").text
    parent = Visitor()
    parent.visit.absent = ABSENT
    assert "your panel" not in parent.tap("Lessons").text
