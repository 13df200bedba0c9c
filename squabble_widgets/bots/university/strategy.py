"""How the built-in bots play University."""

from collections.abc import Sequence

from squabble_widgets.bots.strategy import Strategy
from squabble_widgets.bots.university import advice, events, plan, trading
from squabble_widgets.bots.university.outlook import Outlook
from squabble_widgets.core.chance import pick
from squabble_widgets.deck.deck import Deck
from squabble_widgets.university.moves import Block, Move, TakeDiscard
from squabble_widgets.university.view import UniversityView

STUDENT_SLIPS = 0.6
"""The share of its easier choices that the student makes without thinking."""
HARMLESS = ("discard", "pick_up", "benefactor", "tuition_hike", "alumni", "excellence", "scandal")
"""The tasks that the student may get wrong without spoiling anyone's game."""


class UniversityStrategy(Strategy):
    def student_move(self, view: UniversityView, moves: Sequence[Move], seed: int) -> Move:
        """Take the most points now, but often make a beginner's mistake."""
        outlook, chance = Outlook(view, foresight=False), self.chance(view, seed)
        if chance.random() < STUDENT_SLIPS:
            if outlook.task in HARMLESS:
                return pick(moves, chance)
            if TakeDiscard() in moves and plan.merit(outlook, TakeDiscard()) > 0:
                return TakeDiscard()  # One card that it can see, when two unseen ones are better.
        return plan.best_move(outlook, moves)

    def professor_move(
        self, view: UniversityView, moves: Sequence[Move], seed: int, deck: Deck | None
    ) -> Move:
        return plan.best_move(Outlook(view, foresight=True), moves)

    def explain(self, view: UniversityView, move: Move, seed: int, deck: Deck | None) -> str:
        return advice.explain(Outlook(view, foresight=True), move)

    def unasked_move(
        self, view: UniversityView, moves: Sequence[Move], seed: int, *, foresight: bool
    ) -> Move | None:
        if moves and isinstance(moves[0], Block) and (played := view["just_played"]):
            blocks = events.worth_blocking(Outlook(view, foresight=foresight), played)
            return moves[0] if blocks else None
        if trading.time_to_offer(view, seed):
            return trading.best_offer(Outlook(view, foresight=foresight))
        return None

    def random_unasked_move(
        self, view: UniversityView, moves: Sequence[Move], seed: int
    ) -> Move | None:
        if moves and isinstance(moves[0], Block):
            return pick((moves[0], None), self.chance(view, seed))
        return None
