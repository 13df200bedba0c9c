"""One pupil's answers to one lesson. Every activity's answers become records here."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Protocol

from squabble_widgets.classroom.answers import LONGEST_ANSWER, Answer, counted
from squabble_widgets.classroom.outline import Outline, Question
from squabble_widgets.core.language import SOURCE_LANGUAGE, speaking
from squabble_widgets.screens.lessons.pictures import LessonPictures
from squabble_widgets.screens.lessons.posed import Posed
from squabble_widgets.screens.prose import plain
from squabble_widgets.screens.visit import Visit
from squabble_widgets.ui.markup import Element, short_hash
from squabble_widgets.ui.storage import BrowserStorage

ANSWERS = "answers"
"""Where an activity's storage keeps its records, by the number of their question."""
LONGEST_QUESTION = 300
_IMPLIED = ("pupil", "lesson", "step", "question")


class Asking(Protocol):
    """An activity, as its sheet knows it."""

    visit: Visit

    def posed(self) -> Sequence[Posed]: ...

    def draw(self) -> Element: ...


@dataclass
class Entry:
    """One activity's place on the sheet."""

    activity: Asking
    step: int
    name: str = ""
    """The same in a notebook and on a page, for as long as the activity asks the same."""
    asks: list[Posed] = field(default_factory=list)
    """Its questions in the lesson's own language."""
    ids: list[str] = field(default_factory=list)
    """The id that each of those has in the outline and in the records."""


class AnswerSheet:
    """Knows a lesson's activities. Each keeps its own records, in its own storage."""

    def __init__(self, lesson: str = "", title: str = "", pupil: str = "") -> None:
        self.lesson, self.title, self.pupil = lesson, title, pupil
        self.pictures = LessonPictures()
        self.step = self.furthest = 1
        self.changes = 0
        """Goes up whenever a record is made or restored."""
        self.commit: Callable[[Answer], None] | None = None
        """Takes each record to the pupil's class, before it is kept here."""
        self.whole_outline: Callable[[], Outline] = self.outline
        """A page replaces this, since it has not met the activities of later steps."""
        self.return_to: Callable[[int], None] | None = None
        """Has a page show a step, after running its cells up to there."""
        self.about_pupil = BrowserStorage()
        """Holds their name and earlier files, where no activity of the lesson does."""
        self._entries: dict[Asking, Entry] = {}

    def forget_pupil(self) -> None:
        for name in self.about_pupil:
            self.about_pupil.put(name, None)

    def add(self, activity: Asking, step: int | None = None) -> None:
        """Enter an activity, or read its questions again if it has been entered before."""
        with speaking(SOURCE_LANGUAGE):
            asks = list(activity.posed())
        step = step or self._entry(activity).step
        self._entries[activity] = Entry(activity, step, asks=asks)
        self.move({activity: step})

    def move(self, steps: Mapping[Any, int]) -> None:
        """Put some activities on other steps."""
        for activity, step in steps.items():
            self._entries[activity].step, self.furthest = step, max(self.furthest, step)
        self._name_entries()

    def remove(self, activity: Asking) -> None:
        del self._entries[activity]

    def record(
        self,
        activity: Asking,
        question: int,
        answer: str,
        right: bool | None,
        counts: Mapping[str, tuple[int, int]],
    ) -> None:
        """Note a try at one of an activity's questions. A first marked answer is never replaced."""
        entry = self._entry(activity)
        earlier = self._read(entry, question, activity.visit.tab.get(ANSWERS, {}))
        tries, now = earlier.tries + 1 if earlier else 1, round(time.time(), 3)
        place = self.pupil, self.lesson, entry.step, entry.ids[question]
        record = Answer(*place, answer[:LONGEST_ANSWER], right, tries, now, counts)
        record = earlier.followed_by(record) if earlier else record
        if self.commit:
            self.commit(record)
        _keep(activity, question, record)
        self.changes += 1

    def option(self, activity: Asking, question: int, option: int) -> str:
        """Give one of a question's options as it is recorded."""
        return _recorded(self._entry(activity).asks[question].options[option])

    def answers_of(self, activity: Asking) -> dict[int, Answer]:
        return self._answers(self._entry(activity), activity.visit.tab.get(ANSWERS, {}))

    def activities(self) -> list[Asking]:
        return [entry.activity for entry in self._in_order()]

    def answers(self) -> list[Answer]:
        return [answer for each in self.activities() for answer in self.answers_of(each).values()]

    def posed(self) -> Iterator[tuple[Question, Posed]]:
        for entry in self._in_order():
            yield from self.posed_by(entry.activity)

    def posed_by(self, activity: Asking) -> Iterator[tuple[Question, Posed]]:
        """Give an activity's questions, each as the outline has it and as the activity puts it."""
        entry = self._entry(activity)
        for name, own, shown in zip(entry.ids, entry.asks, activity.posed(), strict=True):
            options = dict(zip(map(_recorded, own.options), shown.options, strict=True))
            key = tuple(map(_recorded, own.key))
            about = own.kind, shown.wording, options, key, shown.because
            yield Question(name, entry.step, *about), shown

    def outline(self) -> Outline:
        questions = tuple(question for question, _posed in self.posed())
        last = max((question.step for question in questions), default=1)
        return Outline(self.lesson, self.title or self.lesson, ("",) * last, questions)

    def state(self) -> dict[str, Any]:
        """Give all that the activities which ask something keep, by activity."""
        kept = {e.name: e.activity.visit.tab.contents() for e in self._entries.values() if e.ids}
        return {name: contents for name, contents in kept.items() if contents}

    def restore(self, state: Mapping[str, Mapping[str, Any]], furthest: int, step: int) -> bool:
        """Take in a `state` from another day, or change nothing and say that it is damaged."""
        go, here = self.return_to or (lambda _step: None), self.step
        go(furthest)
        entries = [entry for entry in self._entries.values() if entry.ids and entry.name in state]
        before = [entry.activity.visit.tab.contents() for entry in entries]
        try:
            for entry in entries:
                self._merge(entry, state[entry.name])
                entry.activity.draw()
        except (ValueError, TypeError, LookupError, ArithmeticError):
            for entry, contents in zip(entries, before, strict=True):
                _replace_all(entry.activity, contents)
            go(here)
            return False
        self.changes += 1
        self._restored([entry.activity for entry in entries])
        go(step)
        return True

    def _restored(self, activities: Sequence[Asking]) -> None:
        """Hear which activities a file has changed."""

    def _merge(self, entry: Entry, brought: Mapping[str, Any]) -> None:
        """Keep the state, here or in the file, that got further, and the earlier of two answers."""
        theirs, ours = self._answers(entry, brought.get(ANSWERS)), self.answers_of(entry.activity)
        if (len(theirs), _latest(theirs.values())) >= (len(ours), _latest(ours.values())):
            _replace_all(entry.activity, brought)
        for n in theirs | ours:
            both = [answers[n] for answers in (theirs, ours) if n in answers]
            _keep(entry.activity, n, *counted(sorted(both, key=lambda answer: answer.time)))

    def _entry(self, activity: Asking) -> Entry:
        if activity in self._entries:
            return self._entries[activity]
        # It stands alone, or its cell has been run again since.
        alone = AnswerSheet()
        alone.add(activity, self.step)
        return alone._entries[activity]

    def _in_order(self) -> list[Entry]:
        return sorted(self._entries.values(), key=lambda entry: entry.step)

    def _name_entries(self) -> None:
        taken: Counter[str] = Counter()

        def unique(words: str) -> str:
            taken[words] += 1
            return words if taken[words] == 1 else f"{words} ({taken[words]})"

        for entry in self._in_order():
            entry.ids = [unique(_recorded(ask.wording)) for ask in entry.asks]
            entry.name = unique(f"{type(entry.activity).__name__} {short_hash(str(entry.ids))}")

    def _answers(self, entry: Entry, kept: object) -> dict[int, Answer]:
        found = {n: self._read(entry, n, kept) for n in range(len(entry.ids))}
        return {n: answer for n, answer in found.items() if answer}

    def _read(self, entry: Entry, question: int, kept: Any) -> Answer | None:
        place = self.pupil, self.lesson, entry.step, entry.ids[question]
        with suppress(ValueError, LookupError, TypeError):
            return Answer.from_json(kept[str(question)] | dict(zip(_IMPLIED, place, strict=True)))
        return None


def _keep(activity: Asking, question: int, record: Answer) -> None:
    own = {name: value for name, value in record.to_json().items() if name not in _IMPLIED}
    activity.visit.tab.put(ANSWERS, activity.visit.tab.get(ANSWERS, {}) | {str(question): own})


def _replace_all(activity: Asking, contents: Mapping[str, Any]) -> None:
    for name in {*activity.visit.tab, *contents}:
        activity.visit.tab.put(name, contents.get(name))


def _recorded(markdown: str) -> str:
    return plain(markdown)[:LONGEST_QUESTION]


def _latest(answers: Iterable[Answer]) -> float:
    return max((answer.time for answer in answers), default=0)
