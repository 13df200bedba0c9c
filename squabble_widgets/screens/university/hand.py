"""The cards that a player can tap: the two piles, their hand, and any that they may search."""

from collections import Counter

from squabble_widgets.art.university.card import described
from squabble_widgets.core.language import _, ngettext, translate
from squabble_widgets.screens.table_parts import fitted
from squabble_widgets.screens.university.card_pictures import (
    card_face,
    copies,
    points,
    tappable,
    tile,
    tiles,
)
from squabble_widgets.screens.university.snapshot import Snapshot
from squabble_widgets.screens.university.step import Step
from squabble_widgets.screens.university.worth import Worth
from squabble_widgets.ui.icons import icon
from squabble_widgets.ui.markup import Action, Element, act, h
from squabble_widgets.university.cards import full_name, kinds
from squabble_widgets.university.moves import (
    Discard,
    Draw,
    Give,
    Move,
    PickUp,
    Play,
    Take,
    TakeDiscard,
)
from squabble_widgets.university.pack import WILD
from squabble_widgets.university.view import UniversityView

TICKING = ("answer_offer", "autonomy")
"""In these tasks, several cards are chosen before anything is sent."""


def piles(now: Snapshot) -> Element:
    view, pile, gain = now.view, _empty_place(), None
    deck = card_face(None) if view["deck_size"] else _empty_place()
    if Draw() in now.step.moves:
        deck = _pile_button(now, Draw(), deck, _("Draw 2 cards from the deck"))
    if view["discard"]:
        top = view["discard"][-1]
        pile = card_face(top, key=len(view["discard"]), fly_from="hand")
        if TakeDiscard() in now.step.moves:
            label = _("Take {card} from the discard pile", card=full_name(top))
            pile, gain = _pile_button(now, TakeDiscard(), pile, label), Worth(view).of(top)
        else:
            label = _("Top discard: {card}", card=full_name(top))
            read = act(now.actions.open_dialog, "discard", top)
            pile = tappable("sq-card", read, pile, aria_label=label, key="read")
    return h(
        ".sq-u-piles",
        h("div", deck, h("small", _("Deck: {n}", n=view["deck_size"])), spot="deck"),
        h("div", pile, h("small", _("Discards"), " ", points(gain))),
        view["hand"] is None and _just_played(view),
        arrows=True,
    )


def _empty_place() -> Element:
    return h("span.sq-u-nothing")


def _just_played(view: UniversityView) -> Element:
    """Draw the card just played, for spectators, who have no hand to look at."""
    played = view["just_played"]
    shown = card_face(played["card"], key=view["history_length"]) if played else _empty_place()
    return h(".sq-u-latest", shown, h("small", _("Just played")))


def _pile_button(now: Snapshot, move: Move, face: Element, label: str) -> Element:
    marks = {"classes": now.hinted(move), "aria_label": label, "focus": True, "key": "take"}
    return tappable("sq-card.sq-u-beckons", now.action(move), face, **marks)


def hand_cards(now: Snapshot) -> Element:
    """Draw the hand. Copies of a card lie in one stack, except while cards are being ticked."""
    hand, worth = now.hand, Worth(now.view)
    if not hand:
        return h("p.sq-u-empty", _("Your hand is empty."))
    if now.step.task in TICKING:
        cards = [_ticked(now, place, worth) for place in range(len(hand))]
    else:
        cards = [_stack(now, card, n, worth) for card, n in Counter(hand).items()]
    # The hand itself takes the keyboard, so that one Enter too many discards nothing.
    rest = {"tabindex": -1, "focus": True} if now.step.discarding else {}
    style, label = fitted(len(cards)), _("Your hand")
    held = h("ul.sq-u-cards", cards, style=style, aria_label=label, arrows=True, **rest)
    return h(".sq-fitting", held, spot="hand")


def _stack(now: Snapshot, card: str, count: int, worth: Worth) -> Element:
    moves = [move for move in now.step.naming(card) if isinstance(move, Play | Discard)]
    words, read = described(kinds()[card]), act(now.actions.open_dialog, "held card", card)
    gain, locked = worth.of(card), now.step.task == "play" and not moves
    discarding = bool(moves) and isinstance(moves[0], Discard)
    if discarding:
        action, label = now.action(moves[0]), _("Discard {card}", card=words)
    elif moves:
        # An Event opens first, to be read and aimed. It can still be put back.
        action = read if _is_event(card) else now.action(moves[0])
        label = _("Play {card}", card=words)
    elif locked:
        why = now.objection(Play(card))
        action, label = read, _("{card} can't be played. {why}", card=full_name(card), why=why)
    else:
        action, label = read, words
    mark = "trash" if discarding else "lock" if locked else ""
    face = tappable(
        "sq-card",
        action,
        card_face(card),
        count > 1 and h("b.sq-u-copies", copies(count)),
        mark and h("span.sq-u-mark", icon(mark)),
        aria_label=f"{label} {copies(count)}".strip(),
        title=label if locked else None,
        focus=bool(moves),
        key=f"{now.step.task} {bool(moves)} {discarding and count}",
    )
    just_drawn = now.view["phase"] == "exchange" and now.view["current"] == now.view["seat"]
    return h(
        "li",
        face,
        _caption(card, read, _("Why not?") if locked else "", gain),
        classes={"sq-u-locked": locked, "sq-u-doomed": discarding, **now.hinted(*moves)},
        key=card,
        fly_from="deck" if just_drawn else None,
    )


def _ticked(now: Snapshot, place: int, worth: Worth) -> Element:
    card, ticked = now.hand[place], place in now.ticked
    inside = card_face(card), h("span.sq-u-mark.sq-u-tick", ticked and icon("check"))
    tick, name = act(now.actions.tick, place, not ticked), full_name(card)
    face = tappable("sq-card", tick, inside, aria_label=name, aria_pressed=ticked, focus=True)
    caption = _caption(card, act(now.actions.open_dialog, "held card", card), "", worth.of(card))
    return h("li", face, caption, classes=now.hinted(Discard(card)), key=place)


def _caption(card: str, read: Action, words: str, gain: int | None) -> Element:
    name = full_name(card)
    label = " ".join(filter(None, [words, _("Read about {name}", name=name)]))
    if gain is not None and not words:
        label = ngettext(
            "+{n} point. Read about {name}", "+{n} points. Read about {name}", gain, name=name
        )
    return tappable("sq-u-caption", read, words or [points(gain), icon("book")], aria_label=label)


def is_search(step: Step) -> bool:
    return any(isinstance(move, Take | Give | PickUp) for move in step.moves)


def search(now: Snapshot) -> Element:
    """Draw the cards of a pile, a hand or the player's campus, of which one must be chosen."""
    ask, worth = now.view["ask"], Worth(now.view)
    cards = Counter(ask["cards"] if ask else ())
    gains = {move.card: worth.of(move.card) for move in now.step.moves if isinstance(move, Take)}
    gains |= {
        m.card: -worth.of_losing(m.card) for m in now.step.moves if isinstance(m, Give | PickUp)
    }
    return tiles(
        _found(now, card, cards[card], gains.get(card))
        for card in sorted(cards, key=lambda card: (-(gains.get(card) or 0), _is_event(card)))
    )


def _found(now: Snapshot, card: str, count: int, gain: int | None) -> Element:
    (move,) = now.step.naming(card)
    if isinstance(move, Take):
        remark = gain is None and _is_event(card) and translate(kinds()[card].rule)
    else:
        school = now.view["campuses"][now.view["current"]]["wild_school"]
        remark = card == WILD and full_name(school or "")
    notes, key = [copies(count), " ", points(gain), remark], f"{now.step.task} {card}"
    return tile(card, now.action(move), notes, classes=now.hinted(move), focus=True, key=key)


def _is_event(card: str) -> bool:
    return kinds()[card].type == "event"
