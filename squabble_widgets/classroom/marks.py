"""Marks from plain records, whether they come from a class's log or from pupils' files."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from typing import TYPE_CHECKING, NamedTuple

from squabble_widgets.classroom.answers import Answer, Mark, counted, mark
from squabble_widgets.classroom.outline import Outline
from squabble_widgets.deck.text import plain

if TYPE_CHECKING:
    import pandas as pd


class Pupil(NamedTuple):
    name: str
    alias: str = ""
    """What they are called in the class, if `name` is their real name."""
    picture: str = ""
    step: int | None = None
    """The step that they are on, counted from 1."""
    away: bool = False


class Sheet:
    """One lesson's pupils and answers. A class's second `teaching` of it gets "(2)" in its name."""

    def __init__(
        self,
        lesson: str,
        outline: Outline,
        pupils: Iterable[Pupil],
        answers: Iterable[Answer],
        teaching: int = 1,
    ) -> None:
        self.outline = outline
        self.name, self.title = numbered(lesson, teaching), numbered(outline.title, teaching)
        self.pupils = sorted(pupils, key=lambda pupil: plain(pupil.name))
        self._by_pupil: dict[str, dict[str, Answer]] = defaultdict(dict)
        for answer in counted(answers):
            self._by_pupil[answer.pupil][answer.question] = answer

    def answers_of(self, pupil: Pupil) -> dict[str, Answer]:
        """Give a pupil's answers by question."""
        return self._by_pupil.get(pupil.name, {})

    def answers_to(self, question: str) -> list[Answer]:
        return [own[question] for own in map(self.answers_of, self.pupils) if question in own]

    def mark_of(self, pupil: Pupil) -> Mark:
        return mark(self.answers_of(pupil).values(), self.outline)


class AnswerRow(NamedTuple):
    pupil: str
    lesson: str
    step: int
    question: str
    answer: str
    right: bool | None
    tries: int
    time: datetime


class MarkRow(NamedTuple):
    pupil: str
    lesson: str
    right: int
    answered: int
    out_of: int


def numbered(name: str, number: int) -> str:
    return name if number == 1 else f"{name} ({number})"


def answer_rows(sheets: Sequence[Sheet]) -> list[AnswerRow]:
    """List the answer that counts for each pupil and question."""
    return [
        AnswerRow(
            pupil.name,
            sheet.name,
            answer.step,
            answer.question,
            answer.answer,
            answer.right,
            answer.tries,
            datetime.fromtimestamp(round(answer.time), UTC),
        )
        for sheet in sheets
        for pupil in sheet.pupils
        for answer in sorted(sheet.answers_of(pupil).values(), key=lambda a: (a.step, a.time))
    ]


def mark_rows(sheets: Sequence[Sheet]) -> list[MarkRow]:
    return [
        MarkRow(pupil.name, sheet.name, *sheet.mark_of(pupil))
        for sheet in sheets
        for pupil in sheet.pupils
    ]


def answers_frame(sheets: Sequence[Sheet]) -> "pd.DataFrame":
    import pandas as pd

    return pd.DataFrame(answer_rows(sheets), columns=list(AnswerRow._fields))


def marks_frame(sheets: Sequence[Sheet]) -> "pd.DataFrame":
    import pandas as pd

    return pd.DataFrame(mark_rows(sheets), columns=list(MarkRow._fields))
