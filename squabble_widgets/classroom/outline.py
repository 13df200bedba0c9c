"""What a lesson asks, step by step. An outline holds the keys, so it is for the teacher alone."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, Self, TypeAlias

Kind: TypeAlias = Literal["choice", "task", "guess", "written", "tally", "score"]
"""A task, such as drawing a chart, is checked as a whole. A score is a pupil's best so far."""
MARKED: tuple[Kind, ...] = ("choice", "task")


@dataclass(frozen=True)
class Question:
    id: str
    """Its words in the lesson's own language, made unique. Moving it does not change them."""
    step: int
    """Counted from 1."""
    kind: Kind
    text: str
    """Markdown, in the reader's language."""
    options: Mapping[str, str] = field(default_factory=dict)
    """Each answer on offer as it is recorded, with its label in the reader's language."""
    key: tuple[str, ...] = ()
    """The right answers as they are recorded, or the number that a guess is aiming at."""
    because: str = ""
    """What a pupil is told with the right answer."""

    @property
    def marked(self) -> bool:
        return self.kind in MARKED

    def label(self, answer: str) -> str:
        """Put a recorded answer into the reader's language."""
        return self.options.get(answer, answer)

    def to_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "step": self.step,
            "kind": self.kind,
            "text": self.text,
            "options": dict(self.options),
            "key": self.key,
            "because": self.because,
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        asked = data["id"], data["step"], data["kind"], data["text"]
        return cls(*asked, data.get("options", {}), tuple(data["key"]), data.get("because", ""))


@dataclass(frozen=True)
class Outline:
    lesson: str
    title: str
    steps: tuple[str, ...]
    """The heading of each step."""
    questions: tuple[Question, ...]
    game_steps: tuple[int, ...] = ()
    """The steps that hold a game, counted from 1."""

    @property
    def out_of(self) -> int:
        return sum(question.marked for question in self.questions)

    def to_json(self) -> dict[str, Any]:
        return {
            "lesson": self.lesson,
            "title": self.title,
            "steps": self.steps,
            "questions": tuple(question.to_json() for question in self.questions),
            "game_steps": self.game_steps,
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        questions = tuple(map(Question.from_json, data["questions"]))
        steps, game_steps = tuple(data["steps"]), tuple(data["game_steps"])
        return cls(data["lesson"], data["title"], steps, questions, game_steps)
