"""A lesson's page with no class server: a pupil's file, the next pupil, and a class's files."""

import csv
import io
import json

from squabble_widgets.classroom.marks import mark_rows
from squabble_widgets.screens.lessons.activities.class_work import ClassWork
from squabble_widgets.screens.lessons.work import PupilWork
from tests.lessons.pupil import doing, download, go_to, opening

MEET, FIELDS = "01-meet-the-scientists", "03-fields-that-overlap"


def sorting(*places):
    pupil = go_to(opening(FIELDS), "Sort the cards")
    for place in places:
        pupil.tap(place)
    return pupil


def file_of(pupil, name=None):
    return download(pupil.tap("My work"), name)


def marking(*files):
    teacher = doing(ClassWork)
    for n, file in enumerate(files):
        teacher.upload("Add pupils' files", f"{n}.json", file)
    return teacher


def test_a_file_has_the_lesson_the_date_the_answers_and_no_other_key():
    pupil = go_to(opening(MEET), "Who did it?").tap("Mary Anning")
    work = PupilWork.from_file(file_of(pupil, "Ana"))
    assert list(pupil.downloads) == [f"squabble-Ana-{MEET}.json"]
    assert (work.name, work.lesson, work.date[:2]) == ("Ana", MEET, "20")
    assert [(a.step, a.answer, a.right) for a in work.lessons[MEET].answers] == [
        (2, "Mary Anning", True)
    ]
    assert [bool(q.key) for q in work.lessons[MEET].outline.questions] == [True] + [False] * 8


def test_a_pupil_is_told_when_their_file_has_no_name():
    for name, told in ((None, True), ("Ana", False)):
        file_of(pupil := opening(MEET), name)
        assert ("type your name" in pupil.text) == told


def test_a_page_says_that_its_answers_end_with_the_tab():
    assert "Closing this tab erases your answers" in opening(MEET).tap("My work").text


def test_a_file_brought_to_the_first_step_goes_on_where_it_was():
    file = file_of(sorting("Both", "Only Chemistry", "Next question"), "Ana")
    later = opening(FIELDS).upload("Bring my work back", "ana.json", file)
    assert "Step 2 of" in later.text
    assert "Question 2 of 7" in later.text
    assert "Question 2 of 7" in later.refresh().text


def test_bringing_a_file_back_does_not_replace_an_earlier_wrong_answer():
    wrong = file_of(sorting("Both"), "Ana")
    again = sorting("Only Chemistry").tap("My work").upload("Bring my work back", "a.json", wrong)
    [answer] = PupilWork.from_file(file_of(again)).lessons[FIELDS].answers
    assert answer.right is False


def test_a_damaged_file_changes_nothing():
    file = json.loads(file_of(sorting("Only Chemistry", "Next question", "Both")))
    for state in file["lessons"][FIELDS]["state"].values():
        state["place"] = 99
    pupil = sorting("Both").tap("My work")
    assert "damaged" in pupil.upload("Bring my work back", "a.json", json.dumps(file).encode()).text
    assert "Question 1 of 7" in pupil.refresh().text


def test_the_next_pupil_is_asked_first_and_then_begins_with_nothing():
    pupil = sorting("Both")
    file_of(pupil, "Ana")
    pupil.tap("Next pupil").tap("Not yet")
    assert PupilWork.from_file(download(pupil)).lessons[FIELDS].answers
    pupil.tap("Next pupil").tap("Erase and start again")
    assert "Step 1 of" in pupil.text
    work = PupilWork.from_file(file_of(pupil.refresh()))
    assert (work.name, work.lessons[FIELDS].answers) == ("", ())


def test_a_pupils_files_are_merged_and_their_first_answer_counts():
    first, better = file_of(sorting("Both"), "Ana"), file_of(sorting("Only Chemistry"), "ana ")
    other = file_of(go_to(opening(MEET), "Who did it?").tap("Mary Anning"), "Aná")
    teacher = marking(first, other, better, first, file_of(sorting("Only Chemistry"), "Ben"))
    assert [tuple(row) for row in mark_rows(teacher.screen.files.sheets())] == [
        ("Ana", MEET, 1, 1, 9),
        ("Ana", FIELDS, 0, 1, 14),
        ("Ben", FIELDS, 1, 1, 14),
    ]
    assert "Two files from Ana have different first answers" in teacher.text
    assert "Right first time: 0 of 14" in teacher.fill("Lesson", FIELDS).tap("^Ana").text


def test_the_gradebook_has_a_row_for_each_pupil():
    teacher = marking(file_of(sorting("Both"), "Ana"), file_of(sorting("Only Chemistry"), "Ben"))
    [book] = teacher.tap("Download gradebook (CSV)").downloads.values()
    rows = list(csv.reader(io.StringIO(book.decode("utf-8-sig"))))
    assert [row[:2] for row in rows[1:]] == [["Ana", "0"], ["Ben", "1"]]


def test_the_latest_bot_replaces_the_last_in_whatever_order_the_files_come():
    def handed_in(day, card):
        bot = f"def my_bot(view, moves):\n    return moves[{card}]\n"
        return PupilWork("Ana", bot=bot, date=day, bot_date=day).to_file()

    files = handed_in("2026-03-02", 0), handed_in("2026-03-09", 1)
    for order in (files, files[::-1]):
        [(name, bot)] = marking(*order).screen.run_bots().items()
        assert (name, bot({}, "ab")) == ("Ana", "b")
