"""`squabble handout`: a lesson as a worksheet, or as its key."""

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from squabble_widgets.app.commands.pdf_output import add_pdf_options, save_pdf
from squabble_widgets.core.errors import SquabbleError
from squabble_widgets.core.language import speaking

if TYPE_CHECKING:
    from squabble_widgets.screens.lessons.notebook import Lesson


def add_to(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser(
        "handout",
        help="make a lesson's worksheet, or its key",
        description="Make a PDF of a lesson to do on paper. A notebook's cells are run to make it.",
    )
    parser.add_argument(
        "lesson",
        metavar="LESSON",
        help="a lesson's name or number, a notebook, or a spreadsheet of questions",
    )
    add_pdf_options(parser)
    parser.add_argument("--answers", action="store_true", help="make the teacher's key")
    parser.add_argument("--lessons", type=Path, metavar="DIR", help="a folder of your own lessons")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from squabble_widgets.screens.lessons.handout import handout_pdf
    from squabble_widgets.screens.lessons.outlines import problems_in

    lesson = _lesson(args.lesson, args.lessons)
    with speaking(args.language):
        for cell, problem in problems_in(lesson):
            print(f"Warning: {lesson.id}, cell {cell}: {problem}", file=sys.stderr)
        save_pdf(handout_pdf(lesson, args.answers, args.paper), args.output)
    made = "key" if args.answers else "worksheet"
    print(f'Saved {args.output}: the {made} for "{lesson.title}".')
    return 0


def _lesson(name: str, folder: Path | None) -> "Lesson":
    from squabble_widgets.screens.lessons.course import course, own_lesson
    from squabble_widgets.screens.lessons.question_sheet import quiz_lesson, read_questions
    from squabble_widgets.ui.inputs import Upload

    path, lessons = Path(name), course(folder)
    if path.is_file() and path.suffix.lower() != ".ipynb":
        quiz = read_questions(Upload(path.name, path.read_bytes()))
        for warning in quiz["warnings"]:
            print(f"Warning: {path.name}: {warning}", file=sys.stderr)
        return quiz_lesson(quiz)
    numbered = (own for own in lessons.values() if own.id.startswith(f"{name.zfill(2)}-"))
    if lesson := own_lesson(path) if path.is_file() else lessons.get(name) or next(numbered, None):
        return lesson
    raise SquabbleError(f"There is no lesson {name}. Name a notebook, or: {', '.join(lessons)}.")
