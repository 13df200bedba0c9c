"""The game's history, told in sentences."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile

from squabble_widgets.core.game import Seat
from squabble_widgets.core.language import _, listed, marked, ngettext, translate
from squabble_widgets.screens.university.names import MELD_NAMES
from squabble_widgets.university.cards import full_name, kinds
from squabble_widgets.university.history import HistoryEntry
from squabble_widgets.university.scoring import BONUS_POINTS

_AIMED = {
    "Scandal": marked("{name} plays {card} on {other}."),
    "Protests": marked("{name} plays {card} on {other}."),
    "Alumni": marked("{name} plays {card} on {other}."),
    "Cutbacks": marked("{name} plays {card} on {other}'s {permanent}."),
    "Rivalry": marked("{name} plays {card} on {other}'s {permanent}."),
    "Attract Faculty": marked("{name} plays {card} on {other}'s {permanent}."),
    "Update Curriculum": marked("{name} plays {card} as {school}."),
}
_SENTENCES: dict[tuple[str, object], str] = {
    ("turn", None): marked("It is {name}'s turn."),
    ("skipped", None): marked("{name} misses a turn because of the protests."),
    ("offered", None): marked("{name} offered {other} a trade."),
    ("accepted", None): marked("{name} accepted {other}'s offer."),
    ("no_trade", "declined"): marked("{name} said no to the trade."),
    ("no_trade", "refused"): marked("{name} did not allow the trade."),
    ("no_trade", "withdrawn"): marked("{name} took back the offer."),
    ("no_trade", "void"): marked("{name} went on, so the trade is off."),
    ("blocked", None): marked("Ivory Tower! {name} blocked {other}'s {card}."),
    ("discarded", "hand"): marked("{name} discarded {card}."),
    ("discarded", "campus"): marked("{name}'s campus lost {card}."),
    ("took", "discard"): marked("{name} took {card} from the discard pile."),
    ("took", "deck"): marked("{name} took {card} from the deck."),
    ("took", "hand"): marked("{name} took {card} from {other}'s hand."),
    ("moved", "campus"): marked("{other}'s {card} moved to {name}'s campus."),
    ("moved", "hand"): marked("{other}'s {card} can't be built there, so it is in {name}'s hand."),
    ("picked_up", None): marked("{name} picked up {card}, to hold 3 cards."),
    ("bell", None): marked("The bell has rung! This is the last round."),
}


def sentences(
    history: Sequence[HistoryEntry], names: Sequence[str]
) -> Iterator[tuple[HistoryEntry, str]]:
    """Tell each entry that is worth it. Cards built one after another share a sentence."""
    return reversed(list(latest_first(history, names)))


def latest_first(
    history: Sequence[HistoryEntry], names: Sequence[str]
) -> Iterator[tuple[HistoryEntry, str]]:
    """Give the same sentences from the end, and make only those that are asked for."""
    for builder, run in groupby(reversed(history), key=_builder):
        if builder is None:
            yield from ((entry, text) for entry in run if (text := sentence(entry, names)))
        else:
            entries = list(run)[::-1]
            cards = _cards([card for entry in entries if (card := card_in(entry))])
            yield entries[-1], _("{name} built {cards}.", name=names[builder], cards=cards)


def routine(entry: HistoryEntry) -> bool:
    """Say whether this happens every turn, so that the table shows it anyway."""
    usual_draw = entry["type"] == "drew" and entry["why"] in ("turn", "public")
    return usual_draw or entry["type"] in ("turn", "accepted")


def taken_from(seat: Seat, history: Sequence[HistoryEntry]) -> list[HistoryEntry]:
    """Pick out the cards that were taken from a seat's hand since it last drew."""
    since = takewhile(
        lambda entry: not (entry["seat"] == seat and entry["type"] in ("drew", "took")),
        reversed(history),
    )
    return [entry for entry in since if entry["type"] == "took" and entry["owner"] == seat]


def card_in(entry: HistoryEntry) -> str | None:
    """Name the one card that an entry is about, if it has one that may be known."""
    card = entry.get("card")
    return card if isinstance(card, str) else None


def sentence(entry: HistoryEntry, names: Sequence[str]) -> str:
    """Tell one entry, or give nothing if it is not worth telling."""
    others = [s for key in ("to", "owner", "target") if isinstance(s := entry.get(key), int)]
    template, blanks = _wording(entry)
    return template and _(
        template,
        name="" if entry["seat"] is None else names[entry["seat"]],
        other=names[others[0]] if others else "",
        card=full_name(card) if (card := card_in(entry)) else _("a card"),
        **blanks,
    )


def _wording(entry: HistoryEntry) -> tuple[str, dict[str, object]]:
    """Choose an entry's sentence, and fill the blanks that only its type has."""
    if entry["type"] == "played":
        template = _AIMED.get(entry["card"], marked("{name} plays {card}."))
        permanent, school = full_name(entry["permanent"] or ""), full_name(entry["school"] or "")
        return template, {"permanent": permanent, "school": school}
    if entry["type"] == "drew":
        template = marked("{name} drew {cards}.")
        if entry["why"] == "public":
            template = marked("As a public university, {name} also drew {cards}.")
        return template, {"cards": _cards(entry["cards"], entry["count"])}
    if entry["type"] == "traded":
        gave = _cards(entry["cards_given"], entry["gave"])
        got = _cards(entry["cards_got"], entry["got"])
        template = marked("{name} traded {gave} to {other} for {got}.")
        if not entry["got"]:
            template = marked("{name} gave {gave} to {other}.")
        elif not entry["gave"]:
            template = marked("{other} gave {got} to {name}.")
        return template, {"gave": gave, "got": got}
    if entry["type"] == "meld":
        return marked("{name} made the {meld}!"), {"meld": translate(MELD_NAMES[entry["meld"]])}
    if entry["type"] == "lost_bonus":
        template = marked("{name} no longer leads in {school}, and loses its bonus of {n}.")
        return template, {"school": full_name(entry["school"]), "n": BONUS_POINTS}
    variant = entry.get("source") or entry.get("into") or entry.get("why")
    return _SENTENCES.get((entry["type"], variant), ""), {}


def _builder(entry: HistoryEntry) -> int | None:
    built = entry["type"] == "played" and kinds()[entry["card"]].type != "event"
    return entry["seat"] if built else None


def _cards(cards: Sequence[str] | None, count: int = 0) -> str:
    """Name the cards, or only count them if they are secret."""
    if not cards:
        return ngettext("{n} card", "{n} cards", count)
    return listed(
        _("{card} ×{n}", card=full_name(card), n=n) if n > 1 else full_name(card)
        for card, n in Counter(cards).items()
    )
