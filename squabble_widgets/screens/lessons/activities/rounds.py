"""Questions one at a time, where every answer, right or wrong, gets a reason."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import Generic, NamedTuple, Self, TypeVar

from squabble_widgets.core.language import _, listed, translate
from squabble_widgets.deck.card import Card
from squabble_widgets.screens.bio import card_picture
from squabble_widgets.screens.lessons.activities.activity import Activity, Saved
from squabble_widgets.screens.lessons.activities.arguments import (
    not_empty,
)
from squabble_widgets.screens.lessons.posed import Posed
from squabble_widgets.screens.visit import Visit
from squabble_widgets.ui.controls import button, row
from squabble_widgets.ui.icons import icon
from squabble_widgets.ui.markup import Child, Element, act, h

Topic = TypeVar("Topic")


class Choice(NamedTuple):
    label: str
    right: bool
    reason: str
    picture: Element | None = None

    @property
    def reply(self) -> str:
        """What a pupil is told when they choose it."""
        usual = _("Yes, that's right!") if self.right else _("Not that one. Try again!")
        return self.reason or usual

    @classmethod
    def explained(cls, label: str, right: bool, why: str, picture: Element | None = None) -> Self:
        """Make an answer for a question whose answers all have the same explanation."""
        reason = _("Yes! {story}", story=why) if right else _("Look again. {why}", why=why)
        return cls(label, right, reason, picture)


class Round(NamedTuple):
    text: str
    answers: Sequence[Choice]
    exhibit: Child = None
    """What to look at while thinking."""
    working: Child = None
    """Shown with each reason."""
    layout: str = "words"
    cards: Sequence[Card] = ()
    """The cards that it is about."""
    about: str = ""
    """Tells it from other questions with the same words."""
    facts: Sequence[str] = ()
    """What paper must say in place of the exhibit."""
    signs: Sequence[str] = ()
    """A sign for each answer, which paper prints in place of its picture."""


def names_of(cards: Iterable[Card]) -> str:
    return listed(translate(card.name) for card in cards)


class Rounds(Activity, Generic[Topic]):
    """Asks a question on each topic. After a wrong answer, the pupil reads why and tries again.

    Only their first answer to each question earns a mark.
    """

    place = Saved("place", 0)
    tried = Saved[list[int]]("tried", [])
    practising = Saved("practising", False)
    """The pupil has started again, so nothing more is recorded."""

    def __init__(self, visit: Visit, topics: Iterable[Topic]) -> None:
        super().__init__(visit)
        self.topics = not_empty(topics)

    @abstractmethod
    def question(self, topic: Topic) -> Round: ...

    def posed(self) -> list[Posed]:
        return [self._posed(self.question(topic)) for topic in self.topics]

    @property
    def asked(self) -> Round:
        return self.question(self.topics[self.place])

    @property
    def solved(self) -> bool:
        return bool(self.tried) and self.asked.answers[self.tried[-1]].right

    @property
    def finished(self) -> bool:
        return self.place == len(self.topics) - 1 and self.solved

    @property
    def result(self) -> int | None:
        answers = self.answers.values()
        return sum(bool(answer.right) for answer in answers) if answers else None

    def answer(self, place: int, chosen: int) -> None:
        if not self.practising and chosen not in self.tried:
            given = self.sheet.option(self, place, chosen)
            self.respond(given, self.asked.answers[chosen].right, question=place)
        self.tried = [*(n for n in self.tried if n != chosen), chosen]

    def go_on(self, place: int) -> None:
        self.place, self.tried = place, []
        if place == 0:
            self.practising = True

    def contents(self) -> Iterator[Child]:
        question, solved = self.asked, self.solved
        buttons = [self._button(n, answer, solved) for n, answer in enumerate(question.answers)]
        doing = [question.exhibit, h(f".sq-answers.sq-answers-{question.layout}", buttons)]
        told = question.answers[self.tried[-1]] if self.tried else None
        yield h(
            ".sq-round-of",
            self.prompt(question.text),
            h(".sq-doing", doing),
            self.reply(told.reply, question.working, good=told.right) if told else None,
            self._foot(solved),
            key=self.place,
        )

    def card(self, card: Card) -> Element:
        return card_picture(self.visit, card, labelled=False)

    def exhibit(self, cards: Iterable[Card]) -> Element:
        return h(".sq-exhibit", [card_picture(self.visit, card) for card in cards])

    def _posed(self, asked: Round) -> Posed:
        right = [answer for answer in asked.answers if answer.right]
        return Posed(
            "choice",
            asked.text,
            [answer.label for answer in asked.answers],
            [answer.label for answer in right],
            right[0].reason,
            asked.about,
            asked.cards,
            asked.exhibit or (bool(asked.cards) and self.exhibit(asked.cards)),
            asked.facts,
            signs=asked.signs,
        )

    def _button(self, n: int, answer: Choice, solved: bool) -> Element:
        tried = n in self.tried
        return h(
            "button.sq-answer",
            answer.picture,
            h("span.sq-label", self.words(answer.label)),
            tried and h("span.sq-mark", icon("check" if answer.right else "close")),
            classes={"sq-right": tried and answer.right, "sq-wrong": tried and not answer.right},
            type="button",
            disabled=solved,
            focus=True,
            on_tap=act(self.answer, self.place, n),
        )

    def _foot(self, solved: bool) -> Element:
        total = len(self.topics)
        if self.finished:
            score = _("Right first time: {n} of {total}", n=self.result, total=total)
            again = button(_("Start again"), act(self.go_on, 0), icon="again", look="quiet")
            return row(icon("trophy"), h("b", score), again, centred=True)
        on = button(_("Next question"), act(self.go_on, self.place + 1), icon="next", look="main")
        where = _("Question {n} of {total}", n=self.place + 1, total=total)
        return row(total > 1 and h("small", where), solved and on, centred=True)
