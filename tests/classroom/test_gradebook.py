"""The gradebook, from plain records."""

import csv
import io

import openpyxl

from squabble_widgets.classroom.answers import Answer
from squabble_widgets.classroom.gradebook import gradebook_csv, gradebook_xlsx
from squabble_widgets.classroom.marks import Pupil, Sheet
from squabble_widgets.classroom.outline import Outline, Question
from squabble_widgets.core.language import speaking

QUESTIONS = (Question("=A1", 1, "choice", "?"), Question("Why?", 1, "written", "Why?"))
TRICKY = ["=1+1", "#N/A", "007", "bell\x07", "half \ud83d", "Zoë"]


def sheet(lesson, pupils, *given):
    answers = [Answer(who, lesson, 1, *said, 1, 0) for who, *said in given]
    return Sheet(
        lesson, Outline(lesson, lesson.title(), ("One",), QUESTIONS), map(Pupil, pupils), answers
    )


def test_a_missed_lesson_is_blank_and_left_out_of_the_total():
    sheets = [
        sheet("one", ["ben", "Ana"], ("Ana", "=A1", "x", True), ("ben", "=A1", "y", False)),
        sheet("two", ["Ana", "ben"], ("Ana", "=A1", "x", True)),
    ]
    assert gradebook_csv(sheets).decode("utf-8-sig").splitlines() == [
        "Pupil,One (out of 1),Two (out of 1),Total,Out of",
        "Ana,1,1,2,2",
        "ben,0,,0,1",
    ]


def test_every_page_of_the_workbook_has_titles_and_tells_two_lessons_of_one_title_apart():
    sheets = [sheet(name, ["Ana"], ("Ana", "=A1", "x", True)) for name in ("one", "two", "TWO")]
    book = openpyxl.load_workbook(io.BytesIO(gradebook_xlsx(sheets)))
    titles = ["One", "Two [two]", "Two [TWO]"]
    assert [cell.value for cell in book["Gradebook"][1][1:4]] == [f"{t} (out of 1)" for t in titles]
    for page in ("Marks", "Answers"):
        assert [cell.value for cell in book[page]["B"][1:]] == titles


def test_the_workbooks_headings_are_words_in_the_teachers_language():
    with speaking("es"):
        book = openpyxl.load_workbook(io.BytesIO(gradebook_xlsx([sheet("one", ["Ana"])])))
    assert [[cell.value for cell in page[1]][-2:] for page in book] == [
        ["Total", "Sobre"],
        ["Respondidas", "Sobre"],
        ["Intentos", "Hora"],
    ]


def test_names_are_in_alphabetical_order_whatever_their_accents():
    one = sheet("one", ["Zoe", "Álvaro", "ben"])
    lines = gradebook_csv([one]).decode().splitlines()[1:]
    assert [pupil.name for pupil in one.pupils] == ["Álvaro", "ben", "Zoe"]
    assert [line.split(",")[0] for line in lines] == ["Álvaro", "ben", "Zoe"]


def test_nothing_that_people_typed_is_a_formula_in_the_csv_file():
    file = gradebook_csv([sheet("=one", ["=1+1", "+A1", "-A1", "@A1", "a,=1"])])
    rows = list(csv.reader(file.decode("utf-8-sig").splitlines()))
    assert {row[0] for row in rows[1:]} == {"'=1+1", "'+A1", "'-A1", "'@A1", "a,=1"}
    assert rows[0][1] == "'=One (out of 1)"


def test_what_people_typed_stays_text_in_the_workbook():
    typed = sheet("=one", TRICKY, *[(text, "Why?", text, None) for text in TRICKY])
    book = openpyxl.load_workbook(io.BytesIO(gradebook_xlsx([typed])))
    assert not {"f", "e"} & {cell.data_type for page in book for row in page for cell in row}
    written = {cell.value for cell in book["Answers"]["E"][1:]}
    assert written == {"=1+1", "#N/A", "007", "bell ", "half ?", "Zoë"}
