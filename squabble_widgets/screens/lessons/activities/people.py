"""Picture questions about the people on the cards, for children who may not read yet."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random

from squabble_widgets.art.card import face
from squabble_widgets.core.chance import shuffled
from squabble_widgets.core.errors import SetupError
from squabble_widgets.core.language import _, translate
from squabble_widgets.deck.card import Card
from squabble_widgets.deck.words import labelled, year
from squabble_widgets.screens.bio import card_button
from squabble_widgets.screens.lessons.activities.activity import Activity
from squabble_widgets.screens.lessons.activities.arguments import (
    CardsOrNames,
    cards_of,
    pairs_of,
)
from squabble_widgets.screens.lessons.activities.rounds import Choice, Round, Rounds, names_of
from squabble_widgets.screens.lessons.activities.wording import worded
from squabble_widgets.screens.lessons.posed import OnPaper
from squabble_widgets.screens.visit import Visit
from squabble_widgets.ui.controls import picture
from squabble_widgets.ui.markup import Child, Element, h

CHOICES = 3


class Cards(Activity):
    """Lays out some cards. A tap opens a card's story."""

    def __init__(self, visit: Visit, cards: CardsOrNames) -> None:
        super().__init__(visit)
        self.cards = cards_of(visit, cards)

    def on_paper(self) -> OnPaper:
        return OnPaper(self.cards)

    def contents(self) -> Child:
        return h(".sq-cards.sq-spread", [card_button(self.visit, card) for card in self.cards])


class WhoDidIt(Rounds[Card]):
    """Says what each card is known for, and offers three cards to choose among.

    The cards leave those words off, except for `little` ones, who can then match them.
    """

    def __init__(self, visit: Visit, cards: CardsOrNames) -> None:
        super().__init__(visit, cards_of(visit, cards))
        if not all(card.known_for for card in self.topics):
            raise SetupError(_("Every card in this activity needs its known_for."))

    def question(self, topic: Card) -> Round:
        chance = Random(topic.name)
        others = shuffled([card for card in self.topics if card != topic], chance)
        offered = shuffled([topic, *others[: CHOICES - 1]], chance)
        little = self.visit.settings.little
        shown = [card if little else replace(card, known_for="") for card in offered]
        answers = [
            Choice(translate(card.name), card == topic, self._told(card, topic), _drawn(seen))
            for card, seen in zip(offered, shown, strict=True)
        ]
        deed = translate(topic.known_for)
        if topic.words.of_scientists:
            text = _("Who did this? {deed}.", deed=deed)
        else:
            text = _("Which card is this? {deed}.", deed=deed)
        return Round(text, answers, layout="cards", cards=shown)

    def _told(self, card: Card, wanted: Card) -> str:
        if card == wanted:
            return _("Yes! {story}", story=translate(card.fact or card.bio))
        name, deed = translate(card.name), translate(card.known_for)
        if not card.words.of_scientists:
            return _("That is {name}: {deed}. Try again!", name=name, deed=deed)
        return _("{name} did something else: {deed}. Try again!", name=name, deed=deed)


class WhoCameFirst(Rounds[list[Card]]):
    """Asks who was born first in each pair of cards."""

    def __init__(self, visit: Visit, pairs: Iterable[CardsOrNames]) -> None:
        super().__init__(visit, pairs_of(visit, pairs))
        if any(card.born is None for pair in self.topics for card in pair):
            raise SetupError(_("Every card in this activity needs its year of birth."))

    def question(self, topic: list[Card]) -> Round:
        (early, first), (late, second) = sorted((c.born or 0, c.name) for c in topic)
        facts = {"first": translate(first), "second": translate(second), "years": late - early}
        yes = _("Yes! {first} was born about {years} years before {second}.", **facts)
        no = _("{second} came later. The smaller year comes first.", **facts)
        if early == late:
            yes = _("Yes! {first} and {second} were born in the same year.", **facts)
        answers = []
        for card in topic:
            right = card.born == early
            answers.append(Choice(worded(card), right, yes if right else no, self._dated(card)))
        years = [labelled(translate(card.name), year(card.born or 0)) for card in topic]
        text = _("Who was born first?")
        return Round(text, answers, layout="cards", cards=topic, about=names_of(topic), facts=years)

    def _dated(self, card: Card) -> Element:
        return h("span.sq-dated", self.card(card), h("span.sq-figure", year(card.born or 0)))


def _drawn(card: Card) -> Element:
    """Draw a card with its words, where little ones' cards would have a bar."""
    return picture(face(card), "", "span.sq-face")
