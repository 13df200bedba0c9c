"""A spreadsheet of questions as a lesson. The questions stay data, and none of it is run."""

import io
import re
from collections.abc import Mapping
from itertools import chain, repeat
from pathlib import PurePath
from typing import Any

from squabble_widgets.core.language import _, marked
from squabble_widgets.deck.deck import Deck
from squabble_widgets.deck.formats.sheet import Row, Sheet
from squabble_widgets.deck.problems import Findings, quoted
from squabble_widgets.deck.reading import read_table
from squabble_widgets.deck.text import one_line, plain
from squabble_widgets.screens import prose
from squabble_widgets.screens.lessons.activities.quiz import Ask
from squabble_widgets.screens.lessons.notebook import Cell, Lesson, LessonError
from squabble_widgets.ui.inputs import Upload
from squabble_widgets.ui.markup import short_hash

FORMAT = 1
MOST_QUESTIONS = 200
MOST_ANSWERS = 10
LONGEST_TEXT = 1000
LONGEST_TITLE = 60
HEADINGS = {
    "reason": r"(reason|why|explanation|feedback|because|razon|por ?que|explicacion|motivo)\b.*",
    "question": r"(question|pregunta)s?( text)?",
    "wrong": r"(\w+ )?(wrong|incorrect[ao]?|distractor)e?s?( answers?)?( \d+)?",
    "option": r"((answer|option|choice|respuesta|opcion) )(\d+|[a-j])|[a-j]",
    "right": r"(right|correct)( answers?)?|answer|respuesta( correcta)?|correcta",
}
"""What a column is for, by its heading. Any other column is left alone."""
STEPS = (
    (marked("## The quiz"), "from squabble_widgets import activities\nactivities.Quiz(*questions)"),
    (
        marked("## Let's play!\n\nWhen the game ends, read about the cards that were in it."),
        'import squabble_widgets as sw\ntable = sw.play("squabble", deck=deck)\n'
        "table, sw.BioPanel(table)",
    ),
)


def read_questions(upload: Upload) -> dict[str, Any]:
    """Read a teacher's file as plain data for `quiz_lesson`, or list all that is wrong with it."""
    findings = Findings()
    sheets = read_table(upload.data, findings) if upload.data.strip() else []
    sheet = next(filter(_headings, sheets), sheets[0] if sheets else Sheet([]))
    roles, rows = _roles(sheet)
    _check_reasons(roles, findings)
    if not 0 < len(rows) <= MOST_QUESTIONS:
        raise LessonError(
            _("A quiz needs from 1 to {n} questions, one in each row.", n=MOST_QUESTIONS)
        )
    questions = []
    for row in rows:
        try:
            questions.append(_question(row, roles))
        except LessonError as error:
            findings.refuse(str(error), _("Row {n}", n=str(row.number)))
    if findings.problems:
        raise findings.fatal(_("Mend these rows, and then choose the file again."))
    stem = one_line(PurePath(upload.name).stem)[:LONGEST_TITLE].strip() or "quiz"
    title = re.sub(r"[-_]+", " ", stem).strip() or stem
    return {
        "format": FORMAT,
        "name": stem,
        "title": title[0].upper() + title[1:],
        "questions": questions,
        "warnings": [str(warning) for warning in findings.warnings],
    }


def quiz_lesson(quiz: Mapping[str, Any], deck: Deck | None = None) -> Lesson:
    """Make the lesson: the quiz, and then a game with its bios."""
    if quiz["format"] != FORMAT:
        raise LessonError(_("This file is from a newer squabble-widgets. Please upgrade."))
    questions = [Ask(text, dict(answers)) for text, answers in quiz["questions"]]
    steps = tuple(
        (Cell("markdown", words, 2 * n + 1), Cell("code", code, 2 * n + 2))
        for n, (words, code) in enumerate(STEPS)
    )
    edition = short_hash(str(quiz["questions"]))
    names = {"questions": questions, "deck": deck}
    cover = next(iter(deck)).name if deck else ""
    return Lesson(quiz["name"], quiz["title"], None, cover, steps, edition, names=names)


def questions_template() -> bytes:
    """Make a workbook with the headings and two examples, in the reader's language."""
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font

    right, wrong, reason = _("Right answer"), _("Wrong answer"), _("Reason")
    rows = [
        [_("Question"), right, reason, wrong, reason, wrong, reason],
        [
            _("Which planet is nearest to the Sun?"),
            *(_("Mercury"), _("Yes! Its year is only 88 days long.")),
            *(_("Venus"), _("Venus is the hottest, but it is second from the Sun.")),
            _("Mars"),
        ],
        [_("How many legs does a spider have?"), "8", "", "6", _("That is an insect."), "4"],
    ]
    book, file = Workbook(), io.BytesIO()
    page = book.worksheets[0]
    page.title = _("Questions")
    for row in rows:
        page.append(row)
    for heading in page[1]:
        heading.font = Font(bold=True)
        column = page.column_dimensions[heading.column_letter]  # type: ignore[union-attr]
        # As text, an answer such as 1/2 is not turned into a date.
        column.width, column.number_format = 30, "@"
    for cell in (cell for cells in page.iter_rows() for cell in cells):
        cell.alignment, cell.number_format = Alignment(wrap_text=True, vertical="top"), "@"
    page.freeze_panes = "A2"
    book.save(file)
    return file.getvalue()


def _headings(sheet: Sheet) -> tuple[dict[int, str], list[Row]] | None:
    """Find what each column's heading says that it is for, and the rows below the headings."""
    for place, row in enumerate(sheet.rows[:10]):
        roles = {column: _role(cell.text) for column, cell in sorted(row.cells.items())}
        if "question" in roles.values() and len(set(roles.values()) - {""}) > 1:
            return roles, sheet.rows[place + 1 :]
    return None


def _roles(sheet: Sheet) -> tuple[dict[int, str], list[Row]]:
    """Give what each column is for, with or without headings, and the rows of questions."""
    if not (headed := _headings(sheet)):
        # Right and Wrong alone may be a question's answers, but “Right answer” is a heading.
        first = (cell.text for row in sheet.rows[:1] for cell in row.cells.values())
        if any(_role(text) == "right" and len(text.split()) > 1 for text in first):
            raise LessonError(_("No column is headed “Question”. Start from the template."))
        columns = sorted({column for row in sheet.rows for column in row.cells})
        in_order = chain(["question", "right"], repeat("wrong"))
        return dict(zip(columns, in_order, strict=False)), sheet.rows
    if "right" not in headed[0].values():
        raise LessonError(_("No column is headed “Right answer”. Start from the template."))
    return headed


def _check_reasons(roles: Mapping[int, str], findings: Findings) -> None:
    """Refuse, or warn of, columns of reasons that might be read for the wrong answers."""
    columns = [column for column in roles if roles[column] == "reason"]
    if len(columns) < 2:
        return
    if not (explained := {roles.get(column - 1) for column in columns}) <= {"right", "wrong"}:
        raise LessonError(_("Put each column of reasons just to the right of its answer's column."))
    if "right" not in explained and any(roles.get(column + 1) == "right" for column in columns):
        said = _(
            "Each reason explains the answer to its left, so the right answer has none. "
            "If you meant the answer to its right, move the columns and choose the file again."
        )
        findings.warn(said)


def _role(heading: str) -> str:
    words = plain(re.sub(r"\(.*\)", "", heading[:100]))
    return next((role for role, pattern in HEADINGS.items() if re.fullmatch(pattern, words)), "")


def _question(row: Row, roles: Mapping[int, str]) -> list[Any]:
    """Give the question, and its answers with their reasons, the right one first."""

    def cells(role: str) -> list[int]:
        return [column for column in roles if roles[column] == role]

    def answer(column: int) -> list[str]:
        # A sheet's only column of reasons explains the right answer, wherever it stands.
        alone = cells("reason") if roles[column] == "right" else []
        beside = [column + 1] if column + 1 in cells("reason") else []
        why = alone if len(cells("reason")) == 1 else beside
        return [row.text(column), row.text(why[0]) if why else ""]

    _check_cells(row, roles)
    if not (text := one_line(row.text(cells("question")[0]))):
        raise LessonError(_("The question is missing."))
    if not (cells("right") and (right := answer(cells("right")[0]))[0]):
        raise LessonError(_("The right answer is missing."))
    others = [answer(column) for column in cells("wrong")]
    if len(others) == 1:
        others = [[label, others[0][1]] for label in re.split(r"[;|\n]", others[0][0])]
    if options := [row.text(column) for column in cells("option")]:
        right[0] = _option(right[0], options)
        others += [[label, ""] for label in options if label != right[0]]
    answers = [[one_line(label), one_line(why)] for label, why in (right, *others) if label.strip()]
    if not 2 <= len(answers) <= MOST_ANSWERS:
        raise LessonError(_("Give from 1 to {n} wrong answers.", n=MOST_ANSWERS - 1))
    if len({prose.plain(label) for label, _why in answers}) < len(answers):
        raise LessonError(_("Two of its answers are the same. Change one."))
    return [text, answers]


def _check_cells(row: Row, roles: Mapping[int, str]) -> None:
    for column, cell in row.cells.items():
        if roles.get(column) and (cell.fault or cell.date):
            raise LessonError(
                _(
                    "{text} is a date or an error. Make its cell text, and type it again.",
                    text=quoted(cell.text),
                )
            )
        if len(cell.text) > LONGEST_TEXT:
            raise LessonError(_("A cell can hold up to {n} characters.", n=LONGEST_TEXT))


def _option(right: str, options: list[str]) -> str:
    """Find the option that a cell names, by its words, its letter or its number."""
    named = {
        label
        for n, label in enumerate(options)
        if label and (right == label or right.lower() in (str(n + 1), chr(ord("a") + n)))
    }
    if len(named) != 1:
        raise LessonError(
            _("It is unclear which option {text} means. Write its letter.", text=quoted(right))
        )
    return named.pop()
