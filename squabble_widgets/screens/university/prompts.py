"""What to do next, in a heading and a line of help."""

from typing import TYPE_CHECKING

from squabble_widgets.core.language import _, marked, ngettext, translate
from squabble_widgets.screens.university.step import Step
from squabble_widgets.university.cards import full_name
from squabble_widgets.university.moves import EndPlay, TakeDiscard

if TYPE_CHECKING:
    from squabble_widgets.screens.university.table import UniversityTable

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


def prompt(table: "UniversityTable", step: Step) -> tuple[str, str]:
    view, task = step.view, step.task
    if view["over"]:
        return _("The game is over."), ""
    left, blanks = view["ask"]["left"], _blanks(table, step)
    if task in _PROMPTS:
        heading, advice = _PROMPTS[task]
        if task == "answer_offer" and view["trade"]["wish"] not in (None, *view["hand"]):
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
        return {"draw": _draw, "play": _play, "discard": _discard}[task](table, step)
    if view["ask"]["task"] == "resolve":
        heading = _("{name} plays an Event!", name=table.name(view["current"]))
        return heading, _("Whoever holds Ivory Tower may block it now.")
    if table.clock.holds_back(view):
        return _("Wait a moment"), _("Whoever holds Ivory Tower may block it now.")
    doing = _DOING.get(view["ask"]["task"], marked("{name} is choosing a card…"))
    return _(doing, name=table.name(view["ask"]["seat"])), ""


def _blanks(table: "UniversityTable", step: Step) -> dict[str, str]:
    facts = {"current": step.view["current"], **(step.view["trade"] or step.view["event"] or {})}
    roles = ("current", "proposer", "partner", "target")
    names = {role: table.name(facts[role]) for role in roles if facts.get(role) is not None}
    return names | {"permanent": full_name(facts.get("permanent") or "")}


def _draw(table: "UniversityTable", step: Step) -> tuple[str, str]:
    view = step.view
    if table.is_you(view["seat"]):
        heading = _("Your turn! Tap the deck")
    else:
        heading = _("{name}, tap the deck", name=table.name(view["seat"]))
    if TakeDiscard() in step.moves:
        top = full_name(view["discard"][-1])
        return heading, _("Draw 2 cards, or take {card} from the discard pile instead.", card=top)
    if view["round"] == 1 and not view["campuses"][view["seat"]]["private"]:
        return heading, _("You draw 2 cards, and 1 more for being public. Then you build.")
    return heading, _("You draw 2 cards. Then you build, and the most points win.")


def _play(table: "UniversityTable", step: Step) -> tuple[str, str]:
    if list(step.moves) == [EndPlay()]:
        return _("Nothing is left to play"), _("Finish your turn.")
    if table.shared and step.view["round"] == 1:
        advice = marked("Say each card out loud, so that others can call Ivory Tower.")
    elif step.view["cards_played"]:
        advice = marked("Keep 4 cards: 1 to discard and 3 to hold.")
    else:
        advice = marked("The number under a card is the points that it adds.")
    again = step.view["cards_played"]
    return _("Play another, or finish") if again else _("Tap a card to play it"), translate(advice)


def _discard(_table: "UniversityTable", step: Step) -> tuple[str, str]:
    if step.view["plays"] or step.view["cards_played"]:
        return _("Now discard 1 card"), _("Tap the card that you need least. That ends your turn.")
    return _("Now discard 1 card"), _("None of your cards can be played this turn.")
