"""How the built-in bots play Academic Squabble."""

from collections.abc import Sequence

from squabble_widgets.bots.squabble import advice
from squabble_widgets.bots.squabble.counting import CardCount
from squabble_widgets.bots.squabble.lookahead import Lookahead
from squabble_widgets.bots.strategy import Strategy
from squabble_widgets.core.chance import pick
from squabble_widgets.deck.card import Card
from squabble_widgets.deck.deck import Deck
from squabble_widgets.squabble.verdict import strength
from squabble_widgets.squabble.view import SquabbleView

ATTENTION = 0.5
"""How often the student notices that a squabble or a shift calls for its best card."""
PATIENT_REVEALS, RANDOM_SHARE = 40, 0.25
"""After so many reveals a player, the professor plays this share of its cards at random."""


class SquabbleStrategy(Strategy):
    def student_move(self, view: SquabbleView, moves: Sequence[str], seed: int) -> str:
        """Play any card, until there is something to lose."""
        chance = self.chance(view, seed)
        if view["under_way"] and chance.random() < ATTENTION:
            hand = [Card.from_facts(card) for card in view["hand"] if card["name"] in moves]
            return max(hand, key=lambda card: strength(card, view["shifting"])).name
        return pick(moves, chance)

    def professor_move(
        self, view: SquabbleView, moves: Sequence[str], seed: int, deck: Deck | None
    ) -> str:
        """Count the cards and look ahead. Best play can loop, so a long game gets some chance."""
        chance = self.chance(view, seed)
        is_long = view["reveals"] > PATIENT_REVEALS * len(view["players"])
        if is_long and chance.random() < RANDOM_SHARE:
            return pick(moves, chance)
        merits = Lookahead(view, CardCount(view, deck), chance).merits()
        # Rounded, so that the last digit of a sum, which differs among Pythons, decides nothing.
        return max(moves, key=lambda move: round(merits[move], 9))

    def explain(self, view: SquabbleView, move: str, seed: int, deck: Deck | None) -> str:
        return advice.explain(view, move, self.chance(view, seed), deck)

    def card_names(self, view: SquabbleView) -> list[str]:
        return [card["name"] for card in view["hand"] or ()]
