"""A bot gives each University move a number of points, and makes the move with the most."""

from collections.abc import Sequence

from squabble_widgets.bots.university import events, trading
from squabble_widgets.bots.university.outlook import FRESH, SPARE, Outlook
from squabble_widgets.university.moves import (
    Accept,
    Approve,
    Discard,
    Draw,
    EndExchange,
    Give,
    Move,
    PickUp,
    Play,
    Take,
    TakeDiscard,
)
from squabble_widgets.university.pack import AWARDS
from squabble_widgets.university.turn import FEWEST_IN_HAND

DRAWING_ROUNDS = 3
"""In every third round a bot draws from the deck, whatever the discard. So every game ends."""
GRADUATE_CARD_POINTS = 15
"""The card that makes the Graduate meld adds about this much to a score."""
NEVER = -1000.0


def best_move(outlook: Outlook, moves: Sequence[Move]) -> Move:
    return max(moves, key=lambda move: merit(outlook, move))


def merit(outlook: Outlook, move: Move) -> float:
    """Rate a move in points. Stopping or saying no is worth 0."""
    match move:
        case Draw():
            return 2 * FRESH + SPARE
        case TakeDiscard():
            must_draw = outlook.view["round"] % DRAWING_ROUNDS == 0
            return NEVER if must_draw else outlook.gain(outlook.view["discard"][-1])
        case Play():
            return _of_playing(outlook, move)
        case Discard(card):
            return _of_discarding(outlook, card)
        case PickUp(card):
            return -outlook.loss(card)
        case Take(card):
            return outlook.worth(card, outlook.hand)
        case Give(card) if event := outlook.view["event"]:
            return -events.swap_cost(outlook, card, event["target"] or 0)
        case Accept(cards) if trade := outlook.view["trade"]:
            return trading.answer_worth(outlook, trade, cards)
        case Approve() if trade := outlook.view["trade"]:
            return trading.approval_worth(outlook, trade)
    # Walking away from an open trade would be rude.
    return NEVER if isinstance(move, EndExchange) else 0.0


def _of_playing(outlook: Outlook, play: Play) -> float:
    """Rate a play. One that leaves the hand short costs a permanent, which must be picked up."""
    campus = outlook.campuses[outlook.seat]
    cost = 0.0
    if len(outlook.hand) <= FEWEST_IN_HAND + 1:
        cost = 0.5 + min(map(outlook.loss, dict.fromkeys(campus.cards)), default=FRESH)
    if outlook.foresight and ends_game_behind(outlook, play):
        return NEVER
    if outlook.pack.types[play.card] != "event":
        return outlook.gain(play.card) - cost
    if (effect := events.effect(outlook, play)) <= SPARE:
        return effect - SPARE - cost
    # The Event goes first, since what it brings may be played in the same turn.
    brings_cards = play.target is None and play.school is None and play.card != AWARDS
    return effect if brings_cards else effect - cost


def ends_game_behind(outlook: Outlook, play: Play) -> bool:
    """Say whether this card makes the Graduate meld, and so ends a game that I would lose."""
    view = outlook.view
    if view["campuses"][outlook.seat]["meld_needs"]["graduate"] != {play.school or play.card: 1}:
        return False
    best_rival = max(view["scores"][rival] for rival in outlook.rivals)
    return (
        outlook.turns_left != 0 and view["scores"][outlook.seat] + GRADUATE_CARD_POINTS < best_rival
    )


def _of_discarding(outlook: Outlook, card: str) -> float:
    if outlook.task == "autonomy":
        enough_left = outlook.view["deck_size"] > len(outlook.hand) + 5
        return FRESH - 1 - outlook.worth_held(card) if enough_left else NEVER
    worth = outlook.worth_held(card)
    if outlook.foresight and outlook.pack.types[card] != "event":
        next_seat = (outlook.seat + 1) % len(outlook.campuses)
        worth += outlook.threat(next_seat) * max(0.0, outlook.gain(card, next_seat) - 2 * FRESH) / 2
    return -worth
