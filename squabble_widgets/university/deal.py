"""A game starts from a fair deal, or from cards set out on purpose."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Any, TypeAlias, TypedDict, get_args

from squabble_widgets.core.chance import shuffled
from squabble_widgets.core.errors import SetupError
from squabble_widgets.core.game import Happening, list_of
from squabble_widgets.core.language import _
from squabble_widgets.university.campus import NEEDS_MELD, Campus
from squabble_widgets.university.cards import CardType, full_name
from squabble_widgets.university.events import EVENTS
from squabble_widgets.university.pack import AWARDS, IVORY_TOWER, WILD, Pack, PackFacts, pack_of
from squabble_widgets.university.position import Position

HAND_SIZE = 10
MOST_CARDS = 2_000

Permanent: TypeAlias = str | list[str]
"""This is a card's name, or the wild card's name and its school."""


class Layout(TypedDict):
    """A layout holds the options of `University` that say how the cards are set out."""

    private: list[bool]
    in_play: list[list[Permanent]]
    hands: list[list[str]] | None
    discard: list[str]
    deck_top: list[str]


class Options(Layout):
    rounds: int | None
    melds_add_up: bool


class SetupFacts(Options):
    """This is the `setup` of a record. With the seed, it gives the same deal again."""

    cards: list[list[str | int]]  # Each kind's name, type and number of copies.


def checked_layout(pack: Pack, seats: int, **given: object) -> Layout:
    """Check the options. Those that are None take their usual value."""
    private = _per_seat("private", given["private"], seats, False)
    if not all(choice in (True, False) for choice in private):
        raise SetupError(_("private needs True or False for each player."))
    in_play = _per_seat("in_play", given["in_play"], seats, ())
    hands = _per_seat("hands", given["hands"], seats, ())
    return {
        "private": [bool(choice) for choice in private],
        "in_play": [[_permanent(pack, c) for c in list_of("in_play", row)] for row in in_play],
        "hands": None if given["hands"] is None else [_cards(pack, "hands", h) for h in hands],
        "discard": _cards(pack, "discard", given["discard"]),
        "deck_top": _cards(pack, "deck_top", given["deck_top"]),
    }


def deal(pack: Pack, layout: Layout, chance: Random, history: list[Happening]) -> Position:
    """Shuffle the cards that weren't set out, and deal hands unless those were."""
    deck = shuffled(_not_set_out(pack, layout), chance)
    seats = zip(layout["private"], layout["in_play"], strict=True)
    campuses = [_campus(pack, private, permanents) for private, permanents in seats]
    if layout["hands"] is None:
        hands = [deck[n * HAND_SIZE : (n + 1) * HAND_SIZE] for n in range(len(campuses))]
        del deck[: len(hands) * HAND_SIZE]
    else:
        hands = [list(hand) for hand in layout["hands"]]
    deck += reversed(layout["deck_top"])
    return Position(pack, chance, deck, list(layout["discard"]), hands, campuses, history)


def _not_set_out(pack: Pack, layout: Layout) -> list[str]:
    rows = (*layout["in_play"], *(layout["hands"] or ()), layout["discard"], layout["deck_top"])
    set_out = Counter(card if isinstance(card, str) else WILD for row in rows for card in row)
    rest = list(pack.cards)
    for card, count in set_out.items():
        if count > (copies := rest.count(card)):
            raise SetupError(
                _(
                    "Too many {card} cards: you set out {count}, and the deck has {copies}.",
                    card=full_name(card),
                    count=count,
                    copies=copies,
                )
            )
        first = rest.index(card)
        del rest[first : first + count]
    return rest


def recorded_pack(cards: Sequence[Sequence[Any]]) -> Pack:
    """Return the pack that a record was played with, whatever the deck file says today."""
    facts: PackFacts = tuple((name, type_, copies) for name, type_, copies in cards)
    sound = all(
        isinstance(name, str)
        and type_ in get_args(CardType)
        and (type_ == "event") == (name in EVENTS or name == IVORY_TOWER)
        and type(copies) is int
        and 0 <= copies <= (1 if name in (WILD, AWARDS) else MOST_CARDS)
        for name, type_, copies in facts
    )
    if (
        not sound
        or sum(copies for _name, _type, copies in facts) > MOST_CARDS
        or not any(type_ == "basic" for _name, type_, _copies in facts)
    ):
        raise SetupError(_("The record's list of cards is damaged. Use the data as it was saved."))
    return pack_of(facts)


def _campus(pack: Pack, private: bool, permanents: Sequence[Permanent]) -> Campus:
    campus = Campus(pack, private=private)
    for permanent in permanents:
        card, school = (permanent, None) if isinstance(permanent, str) else permanent
        # Law and Medicine stay when a meld is broken, so they may stand without one.
        if (objection := campus.objection(card)) and objection != NEEDS_MELD:
            why = _(objection, card=full_name(card))
            raise SetupError(_("{card} can't be in play. {why}", card=full_name(card), why=why))
        campus.add(card, school)
    return campus


def _permanent(pack: Pack, written: object) -> Permanent:
    if isinstance(written, list | tuple):
        pair = _cards(pack, "in_play", written)
        if len(pair) == 2 and pair[0] == WILD and pair[1] in pack.schools:
            return pair
    elif (card := pack.card(written, SetupError)) != WILD:
        if pack.types[card] == "event" and card != AWARDS:
            raise SetupError(_("{card} never stays in play. Put it in a hand.", card=card))
        return card
    raise SetupError(
        _("In play, the wild card needs its school, like this: {pair}.", pair=(WILD, "Athletics"))
    )


def _per_seat(option: str, given: Any, seats: int, usual: object) -> list[Any]:
    values = [usual] * seats if given is None else list_of(option, given)
    if len(values) != seats:
        raise SetupError(
            _("{option} needs one entry for each of the {n} players.", option=option, n=seats)
        )
    return values


def _cards(pack: Pack, option: str, given: Any) -> list[str]:
    return [] if given is None else [pack.card(card, SetupError) for card in list_of(option, given)]
