"""The referee checks a move that isn't on the list, and says in a child's words what is wrong."""

from dataclasses import replace
from typing import Any

from squabble_widgets.core.errors import IllegalMove
from squabble_widgets.core.game import Seat
from squabble_widgets.core.language import _, marked, translate
from squabble_widgets.university.cards import full_name
from squabble_widgets.university.events import EVENTS
from squabble_widgets.university.moves import (
    Accept,
    Block,
    EndPlay,
    Move,
    Offer,
    Play,
    TakeDiscard,
    not_a_move,
)
from squabble_widgets.university.pack import IVORY_TOWER, Pack
from squabble_widgets.university.question import Question, Task
from squabble_widgets.university.turn import Turn

_DO_FIRST: dict[Task, str] = {
    "draw": marked("Draw first: take 2 cards from the deck, or the top discard."),
    "exchange": marked("Trade if you like, then end the Exchange phase before you play cards."),
    "answer_offer": marked("Answer the offer first: accept it or say no."),
    "confirm_trade": marked("Say yes or no to the trade first."),
    "approve_trade": marked("Say yes or no to the trade first."),
    "play": marked("Now is the time to play cards, or to finish playing."),
    "resolve": marked("Wait a moment. Your Event is about to happen."),
    "benefactor": marked("Choose a card from the discard pile."),
    "tuition_hike": marked("Choose a card from the deck."),
    "alumni": marked("Choose a card from their hand."),
    "attract_faculty": marked("Choose a card on your campus to give away."),
    "scandal": marked("Choose a card in your hand to discard."),
    "excellence": marked("Choose a card in your hand to discard."),
    "autonomy": marked("Choose cards in your hand to discard, or draw now."),
    "discard": marked("Choose a card in your hand to discard."),
    "discard_excess": marked("You may keep only 7 cards. Choose one in your hand to discard."),
    "pick_up": marked("You must hold 3 cards. Choose one on your campus to pick up."),
    "pick_up_to_discard": marked("Your hand is empty. Choose a card on your campus to discard."),
}


def checked_move(turn: Turn, seat: Seat, move: object) -> Move:
    """Return the move as the game would list it, or raise IllegalMove."""
    question = turn.question
    assert question
    move = _plain(move, turn.position.pack)
    if move in turn.legal_moves(seat):
        return move
    if isinstance(move, Offer):
        if turn.phase != "exchange":
            raise IllegalMove(_("Trades happen after the draw, before any card is played."))
        turn.exchange.check_offer(seat, move)
        return move
    if isinstance(move, Block):
        raise IllegalMove(_why_no_block(turn, seat))
    if (
        turn.may_play(seat)
        and isinstance(move, Play)
        and (objection := _card_objection(turn, move.card))
    ):
        raise IllegalMove(objection)
    if seat != question.seat:
        raise IllegalMove(_("Not yet. We are waiting for another player."))
    if isinstance(move, Accept) and question.task == "answer_offer":
        turn.exchange.check_acceptance(seat, move)
        return move
    raise IllegalMove(_why_no_answer(turn, question, move))


def _card_objection(turn: Turn, card: str) -> str | None:
    """Say why the current player can't play this card in any way, once it is time to play."""
    if card not in turn.hand:
        return _("You don't have {card} in your hand.", card=full_name(card))
    if card == IVORY_TOWER:
        return _("Keep Ivory Tower to block a card on someone else's turn.")
    if card not in EVENTS:
        objection = turn.campus.objection(card)
        return objection and _(objection, card=full_name(card))
    if turn.event_played:
        return _("You have already played an Event. One each turn is the limit.")
    if not EVENTS[card].aims(turn.position, turn.seat):
        return translate(EVENTS[card].no_target)
    return None


def _why_no_answer(turn: Turn, question: Question, move: Move) -> str:
    match question.task, move:
        case "draw", TakeDiscard() if turn.position.discard_pile:
            return _("The top discard is an Event, and those can't be taken. Draw from the deck.")
        case "draw", TakeDiscard():
            return _("The discard pile is empty. Draw from the deck.")
        case "play", EndPlay():
            return _("Play at least one card first.")
        case "play", Play() as play:
            return _why_badly_aimed(turn, play)
    return translate(_DO_FIRST[question.task])


def _why_badly_aimed(turn: Turn, play: Play) -> str:
    card = full_name(play.card)
    aims = EVENTS[play.card].aims(turn.position, turn.seat) if play.card in EVENTS else ()
    match aims:
        case [Play(school=str()), *_others]:
            objection = play.school in turn.campus.schools and turn.campus.objection(play.school)
            if objection and play.school:
                return _(objection, card=full_name(play.school))
            return _("Choose a school for {card}.", card=card)
        case [Play(permanent=str()), *_others]:
            return _("Choose a campus that {card} can reach, and a card on it.", card=card)
        case [Play(target=int()), *_others]:
            return _("Choose another player that {card} can reach.", card=card)
    return _("{card} needs no target. Just play it.", card=card)


def _why_no_block(turn: Turn, seat: Seat) -> str:
    if IVORY_TOWER not in turn.position.hands[seat]:
        return _("You don't have {card} in your hand.", card=full_name(IVORY_TOWER))
    if seat == turn.seat:
        return _("Keep Ivory Tower to block a card on someone else's turn.")
    return _("Too late for that card. Ivory Tower blocks only the card just played.")


def _plain(move: object, pack: Pack) -> Move:
    """Return the move with whole-number seats, tuples for lists and the game's own spellings."""
    if not isinstance(move, Move):
        raise not_a_move()
    values: dict[str, Any] = {}
    for key, value in vars(move).items():
        if value is None and key not in ("card", "give"):
            continue
        if key in ("to", "target"):
            if isinstance(value, bool) or not hasattr(value, "__index__"):
                raise IllegalMove(_("Name a player by their seat number, counting from 0."))
            values[key] = int(value)
        elif key == "give":
            cards = value if isinstance(value, list | tuple) else [value]
            values[key] = tuple(pack.card(card, IllegalMove) for card in cards)
        else:
            values[key] = pack.card(value, IllegalMove)
    return replace(move, **values)
