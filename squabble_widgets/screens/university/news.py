"""The game's history, told in sentences."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from squabble_widgets.core.game import Json
from squabble_widgets.core.language import _, listed, marked, ngettext, translate
from squabble_widgets.screens.university.words import MELD_NAMES
from squabble_widgets.university.cards import full_name, kinds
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
_SENTENCES = {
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


def sentences(history: Sequence[Json], names: Sequence[str]) -> Iterator[tuple[Json, str]]:
    """Each entry that is worth telling. Cards built one after another make one sentence."""
    for builder, run in groupby(history, key=_builder):
        entries = list(run)
        if builder is None:
            yield from ((entry, text) for entry in entries if (text := sentence(entry, names)))
        else:
            cards = _cards([entry["card"] for entry in entries])
            yield entries[-1], _("{name} built {cards}.", name=names[builder], cards=cards)


def routine(entry: Json) -> bool:
    """Whether it happens every turn, and the table shows it anyway."""
    return entry["type"] in ("turn", "accepted") or (entry["type"], entry.get("why")) in (
        ("drew", "turn"),
        ("drew", "public"),
    )


def sentence(entry: Json, names: Sequence[str]) -> str:
    others = [entry[key] for key in ("to", "owner", "target") if entry.get(key) is not None]
    blanks = {
        "name": "" if entry["seat"] is None else names[entry["seat"]],
        "other": names[others[0]] if others else "",
        "card": full_name(entry["card"]) if entry.get("card") else _("a card"),
    }
    if entry["type"] in _TELLERS:
        return _TELLERS[entry["type"]](entry, blanks)
    variant = entry.get("source") or entry.get("into") or entry.get("why")
    template = _SENTENCES.get((entry["type"], variant))
    return _(template, **blanks) if template else ""


def _builder(entry: Json) -> int | None:
    built = entry["type"] == "played" and kinds()[entry["card"]].type != "event"
    return entry["seat"] if built else None


def _cards(cards: Sequence[str]) -> str:
    return listed(
        _("{card} ×{n}", card=full_name(card), n=n)
        if (n := cards.count(card)) > 1
        else full_name(card)
        for card in dict.fromkeys(cards)
    )


def _played(entry: Json, blanks: dict[str, str]) -> str:
    aim = {key: full_name(entry[key] or "") for key in ("permanent", "school")}
    return _(_AIMED.get(entry["card"], marked("{name} plays {card}.")), **blanks, **aim)


def _drew(entry: Json, blanks: dict[str, str]) -> str:
    count = entry["count"]
    cards = _cards(entry["cards"]) if entry["cards"] else ngettext("{n} card", "{n} cards", count)
    if entry["why"] == "public":
        return _("As a public university, {name} also drew {cards}.", cards=cards, **blanks)
    return _("{name} drew {cards}.", cards=cards, **blanks)


def _traded(entry: Json, blanks: dict[str, str]) -> str:
    gave, got = (
        _cards(entry[cards]) if entry[cards] else ngettext("{n} card", "{n} cards", entry[count])
        for cards, count in (("cards_given", "gave"), ("cards_got", "got"))
    )
    return _("{name} traded {gave} to {other} for {got}.", gave=gave, got=got, **blanks)


def _meld(entry: Json, blanks: dict[str, str]) -> str:
    return _("{name} made the {meld}!", meld=translate(MELD_NAMES[entry["meld"]]), **blanks)


def _lost_bonus(entry: Json, blanks: dict[str, str]) -> str:
    return _(
        "{name} no longer leads in {school}, and loses its bonus of {n}.",
        school=full_name(entry["school"]),
        n=BONUS_POINTS,
        **blanks,
    )


_TELLERS: dict[str, Callable[[Json, dict[str, str]], str]] = {
    "played": _played,
    "drew": _drew,
    "traded": _traded,
    "meld": _meld,
    "lost_bonus": _lost_bonus,
}
