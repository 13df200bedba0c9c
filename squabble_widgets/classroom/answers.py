"""A pupil's answer to a question, and what a class's answers come to."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

from squabble_widgets.classroom.outline import Outline

LONGEST_ANSWER = 1000
LARGEST_COUNT = 10**12


@dataclass(frozen=True)
class Answer:
    """What one pupil has answered to one question. Every activity makes this same record."""

    pupil: str
    lesson: str
    step: int
    """Counted from 1."""
    question: str
    """The question's `id` in its lesson's outline."""
    answer: str
    """In the lesson's own language, whichever the pupil reads, so that a mixed class pools."""
    right: bool | None
    """None where nothing is marked, as with a guess."""
    tries: int
    time: float
    counts: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    """A tally's part and whole in each game, so that a game shared by two pupils counts once."""

    def followed_by(self, later: Self) -> Self:
        """Take in another try. The first marked answer counts, and anything else can be changed."""
        tries = max(self.tries, later.tries)
        return replace(later if self.right is None else self, tries=tries)

    def to_json(self) -> dict[str, Any]:
        return {
            "pupil": self.pupil,
            "lesson": self.lesson,
            "step": self.step,
            "question": self.question,
            "answer": self.answer,
            "right": self.right,
            "tries": self.tries,
            "time": self.time,
        } | ({"counts": dict(self.counts)} if self.counts else {})

    @classmethod
    def from_json(cls, data: object) -> Self:
        """Read a record, or raise ValueError."""
        match data:
            case {
                "pupil": str(pupil),
                "lesson": str(lesson),
                "step": int(step),
                "question": str(question),
                "answer": str(answer),
                "right": bool() | None as right,
                "tries": int(tries),
                "time": int() | float() as time,
                **rest,
            } if all(0 <= number <= LARGEST_COUNT for number in (step, tries, time)):
                counts = _counts_from_json(rest.get("counts", {}))
                return cls(pupil, lesson, step, question, answer, right, tries, time, counts)
        raise ValueError("not an answer")


class Mark(NamedTuple):
    right: int
    answered: int
    out_of: int


def counted(answers: Iterable[Answer]) -> list[Answer]:
    """Reduce records, given oldest first, to the one that counts for each pupil and question."""
    kept: dict[tuple[str, str, str], Answer] = {}
    for answer in answers:
        key = answer.pupil, answer.lesson, answer.question
        kept[key] = kept[key].followed_by(answer) if key in kept else answer
    return list(kept.values())


def mark(answers: Iterable[Answer], outline: Outline) -> Mark:
    """Mark one pupil's answers to a lesson. A question that has since been removed is left out."""
    asked = {question.id for question in outline.questions if question.marked}
    own = [a for a in counted(answers) if a.lesson == outline.lesson and a.question in asked]
    return Mark(sum(bool(answer.right) for answer in own), len(own), len(asked))


def pooled_tally(answers: Iterable[Answer]) -> tuple[int, int]:
    """Add up the class's tallies, and give the part and the whole."""
    games: dict[str, tuple[int, int]] = {}
    for answer in counted(answers):
        for game, count in answer.counts.items():
            games[game] = max(count, games.get(game, count))
    return sum(part for part, _whole in games.values()), sum(whole for _, whole in games.values())


def _counts_from_json(data: object) -> dict[str, tuple[int, int]]:
    if not isinstance(data, dict):
        raise ValueError("not a tally")
    counts = {}
    for game, count in data.items():
        match count:
            case [int(part), int(whole)] if 0 <= part <= whole <= LARGEST_COUNT:
                counts[game] = part, whole
            case _:
                raise ValueError("not a tally")
    return counts
