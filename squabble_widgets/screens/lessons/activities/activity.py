"""The base class of every activity, and the way that it keeps its state."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from copy import copy
from functools import cached_property
from math import isfinite
from numbers import Real
from typing import Generic, TypeVar

from squabble_widgets.classroom.answers import Answer
from squabble_widgets.core.errors import SetupError
from squabble_widgets.core.language import _
from squabble_widgets.screens.lessons.answer_sheet import AnswerSheet
from squabble_widgets.screens.lessons.posed import OnPaper, Posed
from squabble_widgets.screens.prose import inline, plain
from squabble_widgets.screens.screen import Screen
from squabble_widgets.ui.controls import button, cue, note, read_aloud, row
from squabble_widgets.ui.markup import Child, Element, act, h

T = TypeVar("T")


class Activity(Screen):
    """A part of a lesson. Each concrete subclass in this folder becomes `activities.ItsName`."""

    after: "Activity | None" = None
    """A guess that this would give away. Run All shows a whole notebook at once."""
    _drawn_from: object = None

    @cached_property
    def sheet(self) -> AnswerSheet:
        """Its lesson's answer sheet, which its panel sets. Otherwise it has one to itself."""
        sheet = AnswerSheet()
        sheet.add(self, 1)
        return sheet

    @abstractmethod
    def contents(self) -> Child: ...

    def posed(self) -> Sequence[Posed]:
        """List the questions that it asks. They are the same, whatever the pupil has done."""
        return ()

    def on_paper(self) -> OnPaper | None:
        """Give what a worksheet prints before its questions, if it has anything."""
        return None

    @property
    def answers(self) -> dict[int, Answer]:
        """The pupil's records, by their question's place in `posed`."""
        return self.sheet.answers_of(self)

    @property
    def result(self) -> float | None:
        """What the pupil has guessed, scored or found so far."""
        return None

    @property
    def finished(self) -> bool:
        return True

    @property
    def settled(self) -> bool:
        """Its result may be given away by the activities that come `after` it."""
        return self.result is not None

    @property
    def hidden(self) -> bool:
        return self.after is not None and not self.after.settled

    def settle(self) -> None:
        """Hear that the pupil has asked to see what comes `after` it."""

    def respond(
        self,
        answer: str,
        right: bool | None = None,
        *,
        question: int = 0,
        counts: Mapping[str, tuple[int, int]] | None = None,
    ) -> None:
        """Record an answer. Do so before changing any state, since a class's log may refuse it."""
        self.sheet.record(self, question, answer, right, counts or {})

    def watched(self) -> object:
        """Give whatever it shows that can change with no tap on it. A change draws it again."""
        return self.after and (self.after.result is None, self.hidden)

    def poll(self) -> bool:
        before, self._drawn_from = self._drawn_from, self.watched()
        return before != self._drawn_from

    def update(self) -> None:
        self._drawn_from = self.watched()

    def draw(self) -> Element:
        if not (self.after and self.hidden):
            return h(".sq-activity", self.contents())
        if self.after.result is None:
            return h(".sq-activity", note(_("Go back and make your guess first. No peeking!")))
        warning = note(_("Are you sure of your guess? Once you look, it can't be changed."))
        look = button(_("Show me"), act(self.after.settle), icon="eye", look="main")
        return h(".sq-activity", warning, row(look, centred=True))

    def summary(self) -> Element:
        """Draw the questions and the pupil's answers alone, as a saved notebook shows them."""
        if self.hidden or not self.posed():
            return self.draw()
        answers, lines = self.answers, []
        for n, (question, _posed) in enumerate(self.sheet.posed_by(self)):
            said: Child = h("em", _("not yet"))
            if answer := answers.get(n):
                label = question.label(answer.answer)
                mark = {True: _("Right"), False: _("Wrong"), None: ""}[answer.right]
                said = [h("b", inline(label) if question.options else label), mark and f" · {mark}"]
            lines.append(h("li", h("p", self.words(question.text)), h("p", said)))
        return h(".sq-activity", h("ol.sq-answered", lines))

    def words(self, markdown: str) -> Child:
        return inline(markdown, self.sheet.pictures)

    def prompt(self, markdown: str) -> Element:
        text = plain(markdown)
        return h(".sq-ask", h("h3", self.words(markdown)), read_aloud(text), cue(text, text))

    def reply(self, markdown: str, *more: Child, good: bool) -> Element:
        """Draw what the activity answers back. It is announced, and read aloud if that is on."""
        text = plain(markdown)
        said = note(h("p", self.words(markdown)), more, look="good" if good else "tip")
        return h(".sq-reply", said, read_aloud(text), cue(text, text, "win" if good else None))


class Saved(Generic[T]):
    """Keeps an attribute across a refresh, under a `key` that must never change.

    Reading it gives a copy, so assign to it to change it.
    """

    def __init__(self, key: str, default: T) -> None:
        self._key, self._default = key, default

    def __get__(self, activity: Activity | None, _owner: type) -> T:
        default = copy(self._default)
        return activity.visit.tab.get(self._key, default) if activity else default

    def __set__(self, activity: Activity, value: T) -> None:
        activity.visit.tab.put(self._key, value)


def result_of(source: Activity | float | None) -> float | None:
    """Give a number as it is, or an activity's result so far."""
    if isinstance(source, Activity):
        return source.result
    if source is None:
        return None
    if isinstance(source, Real) and isfinite(source):
        return float(source)
    raise SetupError(_("{value} is not a number or an activity.", value=repr(source)))
