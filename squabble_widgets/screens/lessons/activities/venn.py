"""Sorting cards into a Venn diagram of two fields."""

from dataclasses import replace
from typing import TypeAlias

from squabble_widgets.art.fields import looks_of
from squabble_widgets.core.errors import SetupError
from squabble_widgets.core.language import _, listed, translate
from squabble_widgets.deck.card import Card
from squabble_widgets.deck.field import Field
from squabble_widgets.screens.bio import field_chip
from squabble_widgets.screens.lessons.activities.arguments import (
    CardsOrNames,
    cards_of,
)
from squabble_widgets.screens.lessons.activities.rounds import Choice, Round, Rounds
from squabble_widgets.screens.visit import Visit
from squabble_widgets.ui.markup import Element, h

Region: TypeAlias = tuple[bool, bool]
"""Inside the left circle, and inside the right one."""


class Venn(Rounds[Card]):
    """Each card goes in the `left` field's circle, the `right` one's, both or neither."""

    def __init__(self, visit: Visit, cards: CardsOrNames, left: str, right: str) -> None:
        super().__init__(visit, cards_of(visit, cards))
        fields = {field.name: field for card in self.topics for field in looks_of(card)}
        for name in (left, right):
            if name not in fields:
                known = listed(fields)
                said = _("No card here has {name}. They have {names}.", name=name, names=known)
                raise SetupError(said)
        self.left, self.right = fields[left], fields[right]

    def question(self, topic: Card) -> Round:
        left, right = translate(self.left.name), translate(self.right.name)
        labels = {
            (True, False): _("Only {field}", field=left),
            (True, True): _("Both"),
            (False, True): _("Only {field}", field=right),
            (False, False): _("Neither"),
        }
        name, home = translate(topic.name), self._region(topic)
        has = _("{name} has {fields}.", name=name, fields=listed(map(translate, topic.fields)))
        placed = self.topics[: self.place + (list(labels).index(home) in self.tried)]
        answers = [
            Choice.explained(label, spot == home, has, self._heap(spot, placed))
            for spot, label in labels.items()
        ]
        text = _("Where does {name} go?", name=name)
        return Round(text, answers, self.exhibit([topic]), layout="venn", facts=[has])

    def draw(self) -> Element:
        colours = f"--left:{self.left.colour};--right:{self.right.colour}"
        return h(".sq-activity.sq-venn", self.contents(), style=colours)

    def _region(self, card: Card) -> Region:
        return self.left.name in card.fields, self.right.name in card.fields

    def _sign(self, field: Field, region: Region) -> Element:
        """Label a region. The overlap is narrow, so it has the two symbols without their names."""
        return field_chip(replace(field, name="") if all(region) else field)

    def _heap(self, region: Region, placed: list[Card]) -> Element:
        circles = zip((self.left, self.right), region, strict=True)
        return h(
            "span.sq-heap",
            h("span", [self._sign(field, region) for field, inside in circles if inside]),
            h("span", [self.card(card) for card in placed if self._region(card) == region]),
            aria_hidden=True,
        )
