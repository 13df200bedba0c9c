"""The heading and the line of advice that tell a player what to do next."""

from squabble_widgets.core.language import _, marked, ngettext, translate
from squabble_widgets.screens.university.snapshot import Snapshot
from squabble_widgets.screens.university.step import time_to_finish
from squabble_widgets.university.cards import full_name
from squabble_widgets.university.moves import EndPlay, TakeDiscard
from squabble_widgets.university.turn import FEWEST_IN_HAND, MOST_IN_HAND

_PROMPTS = {
    "answer_offer": (
        marked("{proposer} wants to trade"),
        marked("Tick any cards that you will give."),
    ),
    "confirm_trade": (marked("{partner} says yes!"), marked("Check the cards. Is it a deal?")),
    "approve_trade": (
        marked("May {proposer} and {partner} trade?"),
        marked("It is your turn, so you decide."),
    ),
    "benefactor": (marked("Take a card from the discard pile"), marked("It goes into your hand.")),
    "tuition_hike": (marked("Take a card from the deck"), marked("Nobody else will see which.")),
    "alumni": (marked("Take a card from {target}'s hand"), marked("Only you can see these cards.")),
    "attract_faculty": (
        marked("Choose a card to give to {target}"),
        marked("It leaves your campus, and you get their {permanent}."),
    ),
    "autonomy": (
        marked("Tick the cards to swap"),
        marked("You draw that many, and 1 more. None is fine too."),
    ),
    "pick_up_to_discard": (
        marked("Discard a card from your campus"),
        marked("Every turn ends with a discard, and your hand is empty."),
    ),
}
_WHY_DISCARD = {
    "scandal": marked("{current} played Scandal on you."),
    "excellence": marked("Excellence drew you 4 cards. Now give up any 2."),
    "discard_excess": marked("You may keep only 7 cards."),
}
_DOING = {
    "draw": marked("{name} is drawing…"),
    "exchange": marked("{name} is thinking…"),
    "play": marked("{name} is playing cards…"),
    "answer_offer": marked("{name} is thinking about a trade…"),
    "confirm_trade": marked("{name} is thinking about a trade…"),
    "approve_trade": marked("{name} decides whether to allow the trade…"),
}


def prompt(now: Snapshot) -> tuple[str, str]:
    view, task = now.view, now.step.task
    if not (ask := view["ask"]):
        return _("The game is over."), ""
    left, blanks = ask["left"], _blanks(now)
    if task in _PROMPTS:
        heading, advice = _PROMPTS[task]
        wish = view["trade"] and view["trade"]["wish"]
        if task == "answer_offer" and wish and wish not in now.hand:
            advice = marked("You don't have the card that they want. Tick another, or say no.")
        return _(heading, **blanks), _(advice, **blanks)
    if task in _WHY_DISCARD:
        heading = ngettext("Discard {n} card", "Discard {n} cards", left)
        return heading, _(_WHY_DISCARD[task], **blanks)
    if task == "pick_up":
        heading = ngettext(
            "Pick up {n} card from your campus", "Pick up {n} cards from your campus", left
        )
        return heading, _("You must end your turn with 3 cards in your hand.")
    if task in ("draw", "play", "discard"):
        return {"draw": _draw, "play": _play, "discard": _discard}[task](now)
    if ask["task"] == "resolve":
        heading = _("{name} plays an Event!", name=now.seating.name(view["current"]))
        return heading, _("Whoever holds Ivory Tower may block it now.")
    if now.clock.holds_back(view):
        return _("Wait a moment"), _("Whoever holds Ivory Tower may block it now.")
    doing = _DOING.get(ask["task"], marked("{name} is choosing a card…"))
    return _(doing, name=now.seating.name(ask["seat"])), ""


def _blanks(now: Snapshot) -> dict[str, str]:
    """Name the players and the card that a prompt may mention."""
    name, trade, event = now.seating.name, now.view["trade"], now.view["event"]
    blanks = {"current": name(now.view["current"])}
    if trade:
        blanks |= {"proposer": name(trade["proposer"]), "partner": name(trade["partner"])}
    elif event and event["target"] is not None:
        blanks["target"] = name(event["target"])
        blanks["permanent"] = full_name(event["permanent"] or "")
    return blanks


def _draw(now: Snapshot) -> tuple[str, str]:
    view, seat = now.view, now.view["current"]
    if now.seating.is_you(seat):
        heading = _("Your turn! Tap the deck")
    else:
        heading = _("{name}, tap the deck", name=now.seating.name(seat))
    if TakeDiscard() in now.step.moves:
        top = full_name(view["discard"][-1])
        return heading, _("Draw 2 cards, or take {card} from the discard pile instead.", card=top)
    if view["round"] == 1 and not view["campuses"][seat]["private"]:
        return heading, _("You draw 2 cards, and 1 more for being public. Then you build.")
    return heading, _("You draw 2 cards. Then you build, and the most points win.")


def _play(now: Snapshot) -> tuple[str, str]:
    if EndPlay() in now.step.moves and time_to_finish(now.view):
        if now.view["plays"]:
            advice = marked("Keep 4 cards: 1 to discard and 3 to hold.")
        elif now.view["cards_played"]:
            advice = marked("Nothing is left to play.")
        else:
            advice = marked("None of your cards can be played this turn.")
        return _("Now tap Finish"), translate(advice)
    if now.seating.shared and now.view["round"] == 1:
        advice = marked("Say each card out loud, so that others can call Ivory Tower.")
    elif now.view["cards_played"]:
        advice = marked("Keep 4 cards: 1 to discard and 3 to hold.")
    else:
        advice = marked("The number under a card is the points that it adds.")
    again = now.view["cards_played"]
    return _("Play another, or finish") if again else _("Tap a card to play it"), translate(advice)


def _discard(now: Snapshot) -> tuple[str, str]:
    heading, kept = _("Now discard 1 card"), len(now.hand) - 1
    if kept > MOST_IN_HAND:
        return heading, _("You may keep only 7 cards.")
    if kept < FEWEST_IN_HAND:
        return heading, _("You must end your turn with 3 cards in your hand.")
    return heading, _("Tap the card that you need least. That ends your turn.")
