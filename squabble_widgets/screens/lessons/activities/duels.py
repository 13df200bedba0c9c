"""Questions about two cards that meet, which the game's own rules judge."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from squabble_widgets.core.errors import SetupError
from squabble_widgets.core.language import _, translate
from squabble_widgets.deck.card import Card
from squabble_widgets.deck.deck import Deck
from squabble_widgets.screens.bio import card_picture
from squabble_widgets.screens.lessons.activities.arguments import (
    CardsOrNames,
    not_empty,
    pairs_of,
)
from squabble_widgets.screens.lessons.activities.rounds import Choice, Round, Rounds, names_of
from squabble_widgets.screens.lessons.activities.wording import worded
from squabble_widgets.screens.squabble.explanation import explain
from squabble_widgets.screens.visit import Visit
from squabble_widgets.squabble.history import Reveal
from squabble_widgets.squabble.verdict import Win, judge
from squabble_widgets.ui.icons import icon
from squabble_widgets.ui.markup import h


class WhoWins(Rounds[list[Card]]):
    """Asks who wins each pair of cards. With `shifting`, a paradigm shift is running."""

    def __init__(
        self, visit: Visit, pairs: Iterable[CardsOrNames], *, shifting: bool = False
    ) -> None:
        super().__init__(visit, pairs_of(visit, pairs))
        self.shifting = shifting
        verdicts = [judge(dict(enumerate(pair)), shifting=shifting) for pair in self.topics]
        self._may_draw = not all(isinstance(verdict, Win) for verdict in verdicts)

    def question(self, topic: list[Card]) -> Round:
        played = dict(enumerate(topic))
        verdict = judge(played, shifting=self.shifting)
        reveal = Reveal(1, played, self.shifting, verdict, len(topic)).seen_by(None)
        fields = [field for card in topic for field in card.looks]
        deck = Deck("", dict.fromkeys(topic), fields, **topic[0].words.values())
        line = explain(reveal, deck, [card.name for card in topic]).line
        winner = verdict.seat if isinstance(verdict, Win) else None
        answers = [
            Choice.explained(translate(card.name), seat == winner, line, self.card(card))
            for seat, card in played.items()
        ]
        if self._may_draw:
            answers.append(Choice.explained(_("Nobody yet"), winner is None, line, icon("swap")))
        shift = _("A paradigm shift is running. Who wins?")
        text = shift if self.shifting else _("Who wins?")
        return Round(text, answers, layout="cards", cards=topic, about=names_of(topic))


class Evidence(Rounds[list[Card]]):
    """Results arrive one by one, and the pupil picks an idea that explains all of them.

    `ideas` maps each idea to a function of a card: the idea is that the greater value wins.
    The results are those of the real rules for each of the `pairs`.
    """

    def __init__(
        self,
        visit: Visit,
        ideas: Mapping[str, Callable[[Card], Any]],
        pairs: Iterable[CardsOrNames],
    ) -> None:
        super().__init__(visit, map(_winner_first, pairs_of(visit, pairs)))
        self.ideas = dict(not_empty(ideas.items()))
        if all(self._upset(idea, self.topics) for idea in self.ideas):
            raise SetupError(_("None of these ideas explains every result. Add one that does."))

    def question(self, topic: list[Card]) -> Round:
        place = next(n for n, pair in enumerate(self.topics) if pair is topic)
        seen = self.topics[: place + 1]
        results = [
            h(
                "figure.sq-duel",
                [card_picture(self.visit, card) for card in pair],
                h("figcaption", icon("trophy"), _("{name} wins!", name=worded(pair[0]))),
            )
            for pair in seen
        ]
        return Round(
            _("New evidence! Which idea fits every result so far?")
            if place
            else _("Here is one result. Which idea could explain it?"),
            [self._judged(idea, seen) for idea in self.ideas],
            h(".sq-exhibit", results),
            cards=topic,
            about=names_of(topic),
            facts=[_("{name} wins!", name=worded(topic[0]))],
        )

    def _judged(self, idea: str, seen: list[list[Card]]) -> Choice:
        if upset := self._upset(idea, seen):
            reason = _(
                "That idea can't explain why {winner} beat {loser}. Time to change your mind!",
                winner=worded(upset[0]),
                loser=worded(upset[1]),
            )
        elif sum(not self._upset(other, seen) for other in self.ideas) > 1:
            reason = _(
                "It fits so far, but it isn't the only one that does. We need more evidence."
            )
        else:
            reason = _("It is the only one left that fits. Could a new result still surprise us?")
        return Choice(worded(idea), not upset, reason)

    def _upset(self, idea: str, results: list[list[Card]]) -> list[Card] | None:
        value = self.ideas[idea]
        return next((pair for pair in results if not value(pair[0]) > value(pair[1])), None)


def _winner_first(pair: list[Card]) -> list[Card]:
    verdict = judge(dict(enumerate(pair)), shifting=False)
    if not isinstance(verdict, Win):
        first, second = map(worded, pair)
        raise SetupError(_("Neither {a} nor {b} wins. Choose another pair.", a=first, b=second))
    return [pair[verdict.seat], pair[1 - verdict.seat]]
