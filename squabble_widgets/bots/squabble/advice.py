"""The professor explains a move of Academic Squabble in a child's words."""

from collections import Counter
from random import Random

from squabble_widgets.bots.squabble.counting import CardCount, replies
from squabble_widgets.bots.squabble.lookahead import result
from squabble_widgets.core.language import _, marked, translate
from squabble_widgets.deck.card import Card
from squabble_widgets.deck.deck import Deck
from squabble_widgets.deck.loading import load_deck
from squabble_widgets.squabble.verdict import strength
from squabble_widgets.squabble.view import SquabbleView

_STARTS_SHIFT = marked("{card} makes a paradigm shift: fewest citations will win!")
_BEST_IN_SHIFT = marked("Fewest citations win now, and {card} has your fewest.")
_WITHOUT_CITATIONS = {
    _STARTS_SHIFT: marked("{card} turns the rules upside down with a paradigm shift!"),
    _BEST_IN_SHIFT: marked("The rules are upside down, so {card} is your best card now."),
}


def explain(view: SquabbleView, move: str, chance: Random, deck: Deck | None) -> str:
    count = CardCount(view, deck)
    card = next(card for card in count.mine.hand if card.name == move)
    reason, known = _reason(view, count, card, chance), deck or load_deck()
    if move not in known or not known.words.counts_citations:
        reason = _WITHOUT_CITATIONS.get(reason, reason)
    return _(reason, card=translate(move))


def _reason(view: SquabbleView, count: CardCount, card: Card, chance: Random) -> str:
    """Return the first reason for playing this card that is true."""
    shifting = view["shifting"]
    best = all(strength(card, shifting) >= strength(other, shifting) for other in count.mine.hand)
    theirs = [other for rival in count.rivals for other in rival.hand]
    sure = not count.hidden and all(result(card, [other], shifting) == "win" for other in theirs)
    answers = replies([rival.hand for rival in count.rivals], chance)
    results = Counter(result(card, answer, shifting) for answer in answers)
    reasons = (
        (count.mine.hand_size == 1, marked("{card} is the only card in your hand.")),
        (card.paradigm_shift, _STARTS_SHIFT),
        (sure, marked("I counted the cards. {card} beats every card that they can play.")),
        (best and shifting, _BEST_IN_SHIFT),
        (
            best and view["under_way"],
            marked("There are extra cards to win, and {card} is your strongest."),
        ),
        (2 * results["win"] >= len(answers), marked("{card} has a good chance of winning.")),
        (best, marked("{card} is your strongest card, so give it a try.")),
        (
            4 * results["squabble"] >= len(answers),
            marked("{card} may start a squabble. Then a better card of yours could win them all."),
        ),
    )
    otherwise = marked("{card} may not win, but it saves your better cards for later.")
    return next((reason for holds, reason in reasons if holds), otherwise)
