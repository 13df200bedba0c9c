"""The professor explains a University move in a child's words."""

from squabble_widgets.bots.university.outlook import SPARE, Outlook
from squabble_widgets.bots.university.plan import ends_game_behind
from squabble_widgets.core.language import _, marked, ngettext, translate
from squabble_widgets.university import moves
from squabble_widgets.university.campus import GRADUATE
from squabble_widgets.university.cards import full_name
from squabble_widgets.university.moves import Move, Play
from squabble_widgets.university.scoring import score_with
from squabble_widgets.university.turn import FEWEST_IN_HAND
from squabble_widgets.university.view import TradeView

_PLAIN: dict[type[Move], str] = {
    moves.Draw: marked("Draw from the deck. New cards help your campus grow."),
    moves.EndExchange: marked("You don't have to trade. Go on and play your cards."),
    moves.Resolve: marked("Your Event is ready. Let it happen."),
    moves.Redraw: marked("Keep the rest of your cards, and draw now."),
    moves.Withdraw: marked("You can take your offer back if you have changed your mind."),
}
_WITH_CARD: dict[type[Move], str] = {
    moves.Block: marked("Ivory Tower would stop {card} and send it to the discard pile."),
    moves.Take: marked("Take {card}. Of these cards, it should help you most."),
    moves.Give: marked("Give {card}. You will hardly miss it, compared with your other cards."),
    moves.PickUp: marked("Pick up {card}. Your campus needs it least."),
}
_EVENTS = {
    "Scandal": marked("Play {card}. It makes {name} discard up to 2 cards."),
    "Benefactor": marked("Play {card}. You can take the best card in the discard pile."),
    "Grants": marked("Play {card}. It brings you up to 3 new cards."),
    "Protests": marked("Play {card}. It makes {name} miss a turn."),
    "Tuition Hike": marked("Play {card}. You can take any card you like from the deck."),
    "Cutbacks": marked("Play {card} on {permanent}. {name} will lose it."),
    "Excellence": marked("Play {card}. You draw up to 4 cards and give up only your worst 2."),
    "Alumni": marked("Play {card}. You can take the best card in {name}'s hand."),
    "Rivalry": marked("Play {card} on {permanent}. {name} loses it, and you get it."),
    "Attract Faculty": marked("Play {card}. Swap one of your cards for {name}'s {permanent}."),
    "Autonomy": marked("Play {card}. Swap the cards you can't use, and draw one extra."),
}


def explain(outlook: Outlook, move: Move) -> str:
    match move:
        case Play():
            return _why_play(outlook, move)
        case moves.TakeDiscard():
            card = full_name(outlook.view["discard"][-1])
            return _("Take {card} from the discard pile. Your campus can really use it.", card=card)
        case moves.Discard(card):
            return _why_discard(outlook, card)
        case moves.Block(card) | moves.Take(card) | moves.Give(card) | moves.PickUp(card):
            return _(_WITH_CARD[type(move)], card=full_name(card))
        case moves.Accept() | moves.Approve() | moves.Decline() if trade := outlook.view["trade"]:
            return _why_trade(outlook, trade, move)
        case moves.EndPlay():
            return _why_stop(outlook)
    return translate(_PLAIN[type(move)])


def _why_stop(outlook: Outlook) -> str:
    if any(ends_game_behind(outlook, Play(card)) for card in outlook.hand):
        return _("Stop here. The Graduate meld would end the game while you are behind.")
    if len(outlook.hand) <= FEWEST_IN_HAND + 1:
        return _("Stop here. You must discard one card and still hold 3.")
    return _("Stop here. No other card would help you just now.")


def _why_play(outlook: Outlook, play: Play) -> str:
    card, campus = full_name(play.card), outlook.campuses[outlook.seat]
    if play.card in _EVENTS:
        name = outlook.view["players"][play.target or 0]
        return _(
            _EVENTS[play.card], card=card, name=name, permanent=full_name(play.permanent or "")
        )
    school = play.school or play.card
    seat, add_up = outlook.seat, outlook.view["melds_add_up"]
    after = score_with(outlook.campuses, seat, school, melds_add_up=add_up)
    points = after - outlook.view["scores"][seat]
    if play.school:
        return ngettext(
            "Play {card} as {school}. It earns {n} point.",
            "Play {card} as {school}. It earns {n} points.",
            points,
            card=card,
            school=full_name(school),
        )
    if school in outlook.pack.basic_schools and campus.schools[school] == campus.meld < GRADUATE:
        return ngettext(
            "Play {card}. It earns {n} point, and your next meld needs it.",
            "Play {card}. It earns {n} points, and your next meld needs it.",
            points,
            card=card,
        )
    return ngettext(
        "Play {card}. It earns {n} point.", "Play {card}. It earns {n} points.", points, card=card
    )


def _why_discard(outlook: Outlook, card: str) -> str:
    blocked = outlook.pack.types[card] != "event" and outlook.campuses[outlook.seat].objection(card)
    if blocked and outlook.worth_held(card) <= SPARE:
        return _("Discard {card}. You can't play it on your campus now.", card=full_name(card))
    return _("Discard {card}. It is the easiest card to let go.", card=full_name(card))


def _why_trade(outlook: Outlook, trade: TradeView, move: Move) -> str:
    if outlook.seat not in (trade["proposer"], trade["partner"]):
        if isinstance(move, moves.Decline):
            return _("Say no. This trade would give the leader extra cards.")
        return _("Say yes. This trade takes no card from you.")
    if not isinstance(move, moves.Decline):
        return _("Say yes. What you get is worth about as much as what you give, or more.")
    if outlook.seat == trade["partner"] and trade["wish"] and trade["wish"] not in outlook.hand:
        return _("Say no. You don't have {card} to give.", card=full_name(trade["wish"]))
    return _("Say no. This trade would not be good for you.")
