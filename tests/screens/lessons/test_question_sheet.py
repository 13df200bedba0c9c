import io
import json

import pytest
from openpyxl import Workbook

import squabble_widgets as sw
from squabble_widgets.core.language import speaking
from squabble_widgets.screens.lessons.lesson import LessonScreen
from squabble_widgets.screens.lessons.outlines import game_at, outline_of, problems_in
from squabble_widgets.screens.lessons.question_sheet import (
    questions_template,
    quiz_lesson,
    read_questions,
)
from squabble_widgets.ui.inputs import Upload
from tests.screens.visitor import Visitor

PLAIN = [["Capital of Peru?", [["Lima", ""], ["Quito", ""], ["Cusco", ""]]]]


def read(text):
    return read_questions(Upload("south_america.csv", text.encode()))


@pytest.mark.parametrize(
    "text",
    [
        "Capital of Peru?,Lima,Quito,Cusco\nIts sea?,Pacific,Red",
        "Question,Right answer,Wrong answer 1,Wrong answer 2\nCapital of Peru?,Lima,Quito,Cusco",
        "Topic,Question,Answer,Wrong answers\nMaps,Capital of Peru?,Lima,Quito; Cusco",
        "Pregunta;Incorrecta;Respuesta correcta;Incorrecta\nCapital of Peru?;Quito;Lima;Cusco",
        "My quiz,,,,\nQuestion,A,B,C,Correct answer\nCapital of Peru?,Quito,Lima,Cusco,B",
        "Question,Answer 1,Answer 2,Answer 3,Correct (1-3)\nCapital of Peru?,Quito,Lima,Cusco,2",
    ],
)
def test_the_usual_layouts_give_the_same_quiz(text):
    assert read(text)["questions"][:1] == PLAIN


@pytest.mark.parametrize(
    ("table", "answers"),
    [
        ("Question,Right,Wrong,Wrong,Reason\nQ,a,b,c,So.", [["a", "So."], ["b", ""], ["c", ""]]),
        ("Question,Right,Why,Wrong,Why\nQ,a,So.,b,No.", [["a", "So."], ["b", "No."]]),
    ],
)
def test_a_reason_goes_with_its_answer(table, answers):
    assert read(table)["questions"] == [["Q", answers]]


def test_reasons_that_could_explain_either_neighbour_are_warned_of():
    mirrored = read("Wrong,Reason,Wrong,Reason,Right,Question\nc,Not b.,b,So a.,a,Q")
    assert ["answer to its left" in warning for warning in mirrored["warnings"]] == [True]
    assert read("Question,Wrong,Reason,Right,Reason\nQ,b,No.,a,So.")["warnings"] == []


def test_right_and_wrong_can_be_a_questions_answers():
    assert read("2 + 2 = 4,Right,Wrong")["questions"] == [
        ["2 + 2 = 4", [["Right", ""], ["Wrong", ""]]]
    ]


def test_a_workbook_is_read_past_its_cover_and_as_its_cells_are_shown():
    book, file = Workbook(), io.BytesIO()
    book.active.append(["Year 5 quizzes", "Autumn", "Room 2"])
    page = book.create_sheet("Quiz")
    for row in (["Question", "Right", "Wrong"], ["Half?", 0.5, 0.25], ["Legs?", 8, 2.5]):
        page.append(row)
    page["B2"].number_format = page["C2"].number_format = "0%"
    book.save(file)
    assert read_questions(Upload("quiz.xlsx", file.getvalue()))["questions"] == [
        ["Half?", [["50%", ""], ["25%", ""]]],
        ["Legs?", [["8", ""], ["2.5", ""]]],
    ]


def test_every_bad_row_is_named_at_once():
    with pytest.raises(sw.SquabbleError) as refusal:
        read("Question,Right,Wrong\nFine?,a,b\n,a,b\nWho?,,b\nWhy?,a,\nHow?,a,a")
    for words in ("row 3", "question is missing", "right answer is", "wrong answers", "the same"):
        assert words in str(refusal.value).lower()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "from 1 to 200 questions"),
        ("Question,Right,Wrong", "from 1 to 200 questions"),
        ("Q,a,b\n" * 201, "from 1 to 200 questions"),
        ("Question,Wrong\nWho?,b", "No column is headed"),
        ("Question,A,B,Answer\n1+1?,2,4,2", "unclear which option"),
        ("Question,Right,Wrong,Reason 1,Reason 2\nQ,a,b,So.,No.", "just to the right"),
        ("Prompt,Wrong answer,Right answer\nCapital?,Quito,Lima", "headed “Question”"),
    ],
    ids=["blank", "empty", "long", "no key", "ambiguous", "stray reasons", "no question"],
)
def test_a_sheet_that_is_no_quiz_is_explained(text, message):
    with pytest.raises(sw.SquabbleError, match=message):
        read(text)


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_template_is_a_lesson_with_a_quiz_and_a_game(language):
    with speaking(language):
        quiz = read_questions(Upload("planets.xlsx", questions_template()))
    lesson = quiz_lesson(json.loads(json.dumps(quiz)), dinosaurs := sw.load_deck("dinosaurs"))
    outline = outline_of(lesson)
    assert (outline.lesson, outline.title, outline.out_of) == ("planets", "Planets", 2)
    assert (outline.questions[1].key, game_at(lesson, 2)) == (("8",), ("squabble", dinosaurs))
    assert problems_in(lesson) == []


def test_what_a_sheet_says_is_never_run(tmp_path):
    code = f"'''); open({str(tmp_path / 'ran')!r}).close() # <b>"
    lesson = quiz_lesson(read(f"{code}\t2*3*4\t$5 or $6"))
    child = Visitor(screen=lambda visit: LessonScreen(visit, lesson))
    assert "open(" in child.text
    assert "Not that one" in child.tap(r"$5 or $6").text
    assert "that's right" in child.tap("2*3*4").text
    assert not any("open(" in cell.source for step in lesson.steps for cell in step)


def test_the_right_answers_are_spread_among_the_places():
    quiz = read("\n".join(f"Is {n} a number?,Yes,No" for n in range(60)))
    questions = outline_of(quiz_lesson(quiz)).questions
    places = "".join(str(list(question.options).index("Yes")) for question in questions)
    assert max(abs(2 * places[:n].count("0") - n) for n in range(61)) == 2


def test_a_key_gives_no_reason_where_the_sheet_gave_none():
    [question] = outline_of(quiz_lesson(read("Capital of Peru?,Lima,Quito"))).questions
    assert question.because == ""


def test_a_quiz_that_was_kept_in_a_newer_format_is_refused():
    quiz = read("Capital of Peru?,Lima,Quito")
    with pytest.raises(sw.SquabbleError, match="newer"):
        quiz_lesson(quiz | {"format": quiz["format"] + 1})
