"""Multiple choice, with a reason for every answer."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from random import Random
from typing import Any

from squabble_widgets.core.chance import shuffled
from squabble_widgets.core.errors import SetupError
from squabble_widgets.core.language import _
from squabble_widgets.deck.card import Card
from squabble_widgets.deck.loading import cards_named
from squabble_widgets.screens.lessons.activities.activity import Activity
from squabble_widgets.screens.lessons.activities.arguments import (
    CardsOrNames,
)
from squabble_widgets.screens.lessons.activities.rounds import Choice, Round, Rounds
from squabble_widgets.screens.lessons.activities.wording import worded
from squabble_widgets.screens.visit import Visit

LONGEST_LEAD = 2


class Ask:
    """A question for a `Quiz`. `answers` maps each answer to its reason, the right one first.

    `cards` are shown with it. Any other keyword fills its `{blank}` in all these texts.
    The texts are Markdown, with `*emphasis*`, `$x^2$` and `![a description](picture.png)`.
    """

    def __init__(
        self, text: str, answers: Mapping[Any, str], *, cards: CardsOrNames = (), **blanks: object
    ) -> None:
        if not isinstance(answers, Mapping) or len(answers) < 2:
            raise SetupError(
                _("A question needs a dictionary of answers and their reasons, two or more.")
            )
        self.text, self.answers, self.blanks = text, answers, blanks
        self.cards = [cards] if isinstance(cards, Card | str) else list(cards)


class Quiz(Rounds[Ask]):
    """Asks your own questions, each an `Ask`. The answers are shuffled.

    It stays hidden until `after`, a guess, has been made.
    """

    def __init__(self, visit: Visit, *questions: Ask, after: Activity | None = None) -> None:
        super().__init__(visit, questions)
        self.after = after
        if not all(isinstance(question, Ask) for question in questions):
            raise SetupError(_("Write each question of a quiz with activities.Ask."))
        self._cards = {ask: cards_named(ask.cards, visit.deck) for ask in questions}
        self._orders = dict(zip(questions, _orders(questions), strict=True))

    def question(self, topic: Ask) -> Round:
        cards = self._cards[topic]
        answers = [
            Choice(worded(label, **topic.blanks), place == 0, worded(reason, **topic.blanks))
            for place, (label, reason) in enumerate(topic.answers.items())
        ]
        return Round(
            worded(topic.text, **topic.blanks),
            [answers[place] for place in self._orders[topic]],
            bool(cards) and self.exhibit(cards),
            layout="numbers" if all(isinstance(a, int | float) for a in topic.answers) else "words",
            cards=cards,
        )


def _orders(questions: Iterable[Ask]) -> Iterator[list[int]]:
    """Shuffle each question's answers, but let no place hold the right one far more than others."""
    used = Counter[int]()
    for question in questions:
        count = len(question.answers)
        order = shuffled(range(count), Random(f"{question.text} {count}"))
        while used[order.index(0)] - min(used[place] for place in range(count)) >= LONGEST_LEAD:
            order.append(order.pop(0))
        used[order.index(0)] += 1
        yield order
