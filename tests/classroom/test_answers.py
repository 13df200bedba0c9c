import json

import pytest

from squabble_widgets.classroom.answers import Answer, counted, mark, pooled_tally
from squabble_widgets.classroom.outline import Outline, Question

OUTLINE = Outline(
    "volcanoes",
    "Volcanoes",
    ("Guess", "Quiz"),
    (
        Question("How high?", 1, "guess", "How high?"),
        Question("Tallest?", 2, "choice", "Tallest?", {"Etna": "Etna", "Fuji": "Fuji"}, ("Fuji",)),
        Question("Oldest?", 2, "choice", "Oldest?", {"Etna": "Etna", "Fuji": "Fuji"}, ("Etna",)),
    ),
)


def said(pupil, question, answer, right=None, tries=1, **more):
    return Answer(pupil, "volcanoes", 2, question, answer, right, tries, 100.0, **more)


def test_the_first_marked_answer_counts_and_later_tries_are_only_counted():
    tries = [said("Ana", "Tallest?", "Etna", False), said("Ana", "Tallest?", "Fuji", True, 2)]
    assert counted(tries) == [said("Ana", "Tallest?", "Etna", False, 2)]
    assert mark([*tries, said("Ana", "How high?", "9")], OUTLINE) == (0, 1, 2)


def test_a_question_that_was_removed_earns_no_mark():
    assert mark([said("Ana", "Hottest?", "Etna", True)], OUTLINE) == (0, 0, 2)


def test_the_latest_guess_counts():
    made = [said("Ana", "How high?", "9"), said("Ben", "How high?", "5")]
    assert [a.answer for a in counted([*made, said("Ana", "How high?", "3", tries=2)])] == [
        "3",
        "5",
    ]


def test_a_game_that_two_pupils_shared_is_pooled_once():
    ana = said("Ana", "Tally", "5/20", counts={"together": (3, 12), "alone": (2, 8)})
    ben = said("Ben", "Tally", "3/11", counts={"together": (3, 11)})
    assert pooled_tally([ana, ben]) == (5, 20)


@pytest.mark.parametrize("kept", [said("Ana", "Tally", "1/2", counts={"game": (1, 2)}), OUTLINE])
def test_json_gives_the_same_back(kept):
    assert type(kept).from_json(json.loads(json.dumps(kept.to_json()))) == kept


@pytest.mark.parametrize("slip", [{"right": 1}, {"time": float("nan")}, {"counts": {"g": [3, 2]}}])
def test_a_damaged_record_is_refused(slip):
    with pytest.raises(ValueError, match="not a"):
        Answer.from_json(said("Ana", "Tallest?", "Etna").to_json() | slip)


def test_answers_and_outlines_are_stored_under_these_keys():
    assert " ".join(said("Ana", "Tally", "1/2", counts={"game": (1, 2)}).to_json()) == (
        "pupil lesson step question answer right tries time counts"
    )
    assert " ".join(OUTLINE.to_json()) == "lesson title steps questions game_steps"
    assert " ".join(OUTLINE.questions[0].to_json()) == "id step kind text options key because"
