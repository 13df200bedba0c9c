"""A bot estimates, in points, what an Event would do for the seat that plays it."""

from squabble_widgets.bots.university.outlook import FRESH, SPARE, Outlook
from squabble_widgets.core.game import Seat
from squabble_widgets.university.history import PlayView
from squabble_widgets.university.moves import Play
from squabble_widgets.university.pack import AWARDS, WILD

WORTH_BLOCKING = 9.0


def effect(outlook: Outlook, play: Play) -> float:
    """Estimate what playing this Event would gain me."""
    view = outlook.view
    match play.card:
        case "Benefactor" | "Tuition Hike":
            cards = set(view["discard"] if play.card == "Benefactor" else outlook.unseen)
            return max((outlook.worth(card, outlook.hand) for card in cards), default=0.0)
        case "Grants":
            return FRESH * min(3, view["deck_size"])
        case "Excellence":
            return FRESH * min(4, view["deck_size"]) - 3 * SPARE
        case "Autonomy":
            spares = sum(outlook.worth_held(card) <= SPARE for card in outlook.hand)
            return FRESH + spares * (FRESH - SPARE)
    if play.card in (AWARDS, WILD):  # These stay on my campus.
        return outlook.gain(play.school or play.card)
    return _attack(outlook, play, outlook.seat if play.target is None else play.target)


def worth_blocking(outlook: Outlook, played: PlayView) -> bool:
    """Say whether to spend Ivory Tower: the card must hurt me, or do much for a rival."""
    card, player = played["card"], outlook.view["current"]
    if played["target"] == outlook.seat:
        return not played["permanent"] or outlook.loss(played["permanent"]) > SPARE
    if outlook.pack.types[card] == "event":
        help_ = 3 * FRESH if card in ("Grants", "Excellence", WILD) else 0.0
    else:
        help_ = outlook.loss(card, player)
    return help_ * outlook.threat(player) > (WORTH_BLOCKING if outlook.turns_left > 1 else SPARE)


def swap_cost(outlook: Outlook, mine: str, rival: Seat) -> float:
    """Estimate what it costs me to move this permanent to a rival's campus."""
    return outlook.loss(mine) + outlook.threat(rival) * outlook.gain(mine, rival)


def _attack(outlook: Outlook, play: Play, target: Seat) -> float:
    """Estimate my gain from an Event that is aimed at a player."""
    view, permanent = outlook.view, play.permanent or ""
    match play.card:
        case "Scandal":
            return min(2, view["hand_sizes"][target]) * FRESH * outlook.threat(target)
        case "Alumni":
            return FRESH + min(1, view["hand_sizes"][target]) * FRESH * outlook.threat(target)
        case "Protests":
            already = view["campuses"][target]["misses_turn"]
            return 0.0 if already else 1.5 * FRESH * outlook.threat(target)
        case "Cutbacks":
            return _harm(outlook, permanent, target)
        case "Attract Faculty":
            mine = set(outlook.campuses[outlook.seat].cards)
            cost = min(swap_cost(outlook, card, target) for card in mine)
            return _poach(outlook, permanent, target) - cost
    return _poach(outlook, permanent, target)  # Rivalry takes it, and gives nothing back.


def _harm(outlook: Outlook, permanent: str, target: Seat) -> float:
    """Estimate my gain if a campus, which may be my own, loses this permanent."""
    loss = outlook.loss(permanent, target)
    return -loss if target == outlook.seat else loss * outlook.threat(target)


def _poach(outlook: Outlook, permanent: str, target: Seat) -> float:
    """Estimate my gain from taking this permanent for myself."""
    card = outlook.campuses[target].wild_school if permanent == WILD else permanent
    return _harm(outlook, permanent, target) + max(SPARE, outlook.gain(card or ""))
