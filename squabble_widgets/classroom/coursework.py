"""What a class has done in one run of a lesson: its answers, and each pupil's place."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from squabble_widgets.classroom.answers import Answer
from squabble_widgets.classroom.class_log import ClassLog
from squabble_widgets.classroom.log_format import FORMAT, checked
from squabble_widgets.classroom.outline import Outline
from squabble_widgets.classroom.register import LessonRun
from squabble_widgets.classroom.shared_log import SharedLog
from squabble_widgets.core.game import Json

Outlines = dict[tuple[str, str], Outline]
"""A lesson's outlines by edition and language, the oldest first."""


@dataclass(frozen=True)
class ClassProgress:
    """How far a class has got with one run of a lesson."""

    answers: Mapping[tuple[int, str], Answer] = field(default_factory=dict)
    """The answer that counts, by child and question, in the order that they were first given."""
    steps: Mapping[int, int] = field(default_factory=dict)
    """The step that each child is on."""


class Coursework:
    """Reads and writes a run's logs. They lie below the class's term, and are erased with it."""

    def __init__(self, log: ClassLog, run: LessonRun) -> None:
        self._log, self._folder = log, f"lesson-{run.id}"
        self._work = log.follow(f"{self._folder}/work", ClassProgress(), _after_work)
        self._outlines: SharedLog[Outlines] = log.follow(f"{self._folder}/outlines", {}, _outlined)

    def read(self) -> ClassProgress:
        return self._work.read()

    def record(self, child: int, answer: Answer) -> None:
        """Commit an answer under the child's number, so that it follows any change of name."""
        entry = {"format": FORMAT, "child": child, "answer": replace(answer, pupil="").to_json()}
        self._work.append(lambda _work: entry)

    def note_step(self, child: int, step: int) -> None:
        entry = {"format": FORMAT, "child": child, "step": step}
        self._work.append(lambda work: None if work.steps.get(child) == step else entry)

    def progress_of(self, child: int) -> SharedLog[Json]:
        """Open the log of where a child is inside each activity. Its last entry is its state."""
        name = f"{self._folder}/child-{child}"
        return self._log.follow(name, {}, lambda _old, saved: checked(saved[-1]))

    def outline(self, language: str, edition: str, make: Callable[[], Outline]) -> Outline:
        """Give a lesson's outline. Making one runs its cells, so it is kept with the answers."""
        if (edition, language) not in self._outlines.read():
            entry = {"format": FORMAT, "language": language, "edition": edition}
            outline = make().to_json()
            self._outlines.append(lambda _kept: entry | {"outline": outline})
        return self._outlines.state[edition, language]

    def last_outline(self, language: str) -> Outline | None:
        """Give the outline as it was last taught, in this language if it was kept in it."""
        if not (kept := self._outlines.read()):
            return None
        edition, last_language = list(kept)[-1]
        return kept.get((edition, language), kept[edition, last_language])


def _after_work(work: ClassProgress, entries: list[Json]) -> ClassProgress:
    answers, steps = dict(work.answers), dict(work.steps)
    for entry in map(checked, entries):
        if "answer" in entry:
            answer = Answer.from_json(entry["answer"])
            key = entry["child"], answer.question
            answers[key] = answers[key].followed_by(answer) if key in answers else answer
        else:
            steps[entry["child"]] = entry["step"]
    return ClassProgress(answers, steps)


def _outlined(kept: Outlines, entries: list[Json]) -> Outlines:
    return kept | {
        (entry["edition"], entry["language"]): Outline.from_json(entry["outline"])
        for entry in map(checked, entries)
    }
