"""The middle of the table, where cards lie face down and then flip together."""

from itertools import takewhile

from squabble_widgets.art.card import back, described
from squabble_widgets.core.game import Seat
from squabble_widgets.core.language import _, ngettext
from squabble_widgets.deck.card import Card
from squabble_widgets.screens.bio import card_button
from squabble_widgets.screens.squabble.explanation import explain
from squabble_widgets.screens.squabble.scoreboard import out_of_cards
from squabble_widgets.screens.squabble.snapshot import Snapshot
from squabble_widgets.screens.squabble.teaching import what_wins
from squabble_widgets.squabble.history import RevealEntry
from squabble_widgets.squabble.view import SquabbleView
from squabble_widgets.ui.controls import button, cue, picture, row
from squabble_widgets.ui.icons import icon
from squabble_widgets.ui.markup import Element, act, h

NOBODY = "nobody"
MOST_BACKS_IN_A_HEAP = 5


def face_down_cards(now: Snapshot) -> Element:
    view, places = now.view, now.view["places"]
    at_stake = len(view["left_behind"]) + sum(len(place["stake"]) for place in places)
    return h(
        ".sq-tabletop.sq-waiting",
        h(
            ".sq-slots",
            [_slot(now, seat, p["has_played"]) for seat, p in enumerate(places) if not p["out"]],
            _heap(now, at_stake),
        ),
        what_wins(now.deck, shifting=view["shifting"]),
        classes={"sq-shifting": view["shifting"]},
        scene=True,
    )


def _heap(now: Snapshot, count: int, winner: Seat | None = None) -> Element | None:
    """Draw the cards that earlier reveals have left for the winner."""
    if not count:
        return None
    drawing, fly_to = back(now.deck.words), None if winner is None else f"seat {winner}"
    backs = [picture(drawing, fly_to=fly_to) for _card in range(min(count, MOST_BACKS_IN_A_HEAP))]
    label = ngettext("{n} more to win", "{n} more to win", count)
    return h(".sq-slot.sq-heap", h(".sq-heap-cards", backs), h("p", label), spot="heap")


def _slot(now: Snapshot, seat: Seat, has_played: bool) -> Element:
    name = now.seating.name(seat)
    if has_played:
        drawing, label = back(now.deck.words), _("{name} has played a card", name=name)
        card = picture(drawing, label, "span.sq-face", key="down", fly_from=f"seat {seat}")
    else:
        card = h("span.sq-gap", now.seating.avatar(seat))
    return h(".sq-slot", card, h("p", name), key=seat)


def reveals_in(view: SquabbleView) -> list[RevealEntry]:
    return [entry for entry in view["history"] if entry["type"] == "reveal"]


def revealed_cards(now: Snapshot, reveal: RevealEntry) -> Element:
    guessing = now.open_hand and now.state.guess is None
    winner = None if guessing else _winner(reveal)
    # No two reveals of a game have the same round and number of cards at stake.
    key = (reveal["round"], reveal["at_stake"])
    cards = {play["seat"]: now.deck[play["card"]["name"]] for play in reveal["played"]}
    played = [
        _("{name} played {card}", name=now.seating.name(seat), card=described(card))
        for seat, card in cards.items()
    ]
    return h(
        ".sq-tabletop.sq-reveal",
        now.commentary("flip", played, "flip"),
        h(
            ".sq-slots",
            [_flipped(now, reveal, seat, card, winner) for seat, card in cards.items()],
            _heap(now, reveal["at_stake"] - len(played), winner),
            style=f"--count:{len(played) + (reveal['at_stake'] > len(played))}",
        ),
        _guess(now, reveal) if guessing else _verdict(now, reveal, key),
        classes={"sq-shifting": reveal["shifting"]},
        key=key,
        scene=True,
    )


def _winner(reveal: RevealEntry) -> Seat | None:
    return reveal["winner"] if reveal["result"] == "win" else None


def _flipped(
    now: Snapshot, reveal: RevealEntry, seat: Seat, card: Card, winner: Seat | None
) -> Element:
    taker = seat if reveal["result"] == "tie" else _winner(reveal)
    lands = "heap" if taker is None else f"seat {taker}"
    return h(
        ".sq-slot",
        h(
            ".sq-flip",
            picture(back(card.words), selector="span.sq-face.sq-back"),
            card_button(now.visit, card, fly_to=lands),
            seat == winner and h("span.sq-rosette", icon("trophy")),
        ),
        h("p", now.seating.avatar(seat), now.seating.name(seat)),
        classes={"sq-won": seat == winner, "sq-lost-out": winner not in (None, seat)},
    )


def _guess(now: Snapshot, reveal: RevealEntry) -> Element:
    ask = _("Who wins? Take a guess!")
    return h(
        ".sq-verdict",
        h("h2", ask),
        what_wins(now.deck, shifting=reveal["shifting"]),
        row(
            [_guess_button(now, play["seat"]) for play in reveal["played"]],
            button(_("Nobody yet"), act(now.actions.make_guess, NOBODY), icon="swap"),
            centred=True,
        ),
        cue("guess", ask),
        key="guess",
    )


def _guess_button(now: Snapshot, seat: Seat) -> Element:
    guess = button(now.seating.name(seat), act(now.actions.make_guess, str(seat)), focus=True)
    guess.children.insert(0, now.seating.avatar(seat))
    return guess


def _verdict(now: Snapshot, reveal: RevealEntry, key: object) -> Element:
    told = explain(
        reveal, now.deck, now.seating.names, now.seating.here, plain=now.visit.settings.little
    )
    out, last = _knocked_out(now.view, reveal)
    fate = _fate(now, out, last=last)
    if told.yell and out and last:
        line = ngettext(
            "But {names} has no card left to play, so the game is over.",
            "But {names} have no cards left to play, so the game is over.",
            len(out),
            names=now.seating.listed(out),
        )
        told, fate = told._replace(line=line), ""
    if now.paced:
        footer = button(_("Next"), act(now.actions.go_on, key), icon="next", look="main")
    else:
        waited_for = now.seating.listed(now.view["to_move"])
        footer = h("small", _("Waiting for {names}…", names=waited_for))
    winner = _winner(reveal)
    guessed = now.state.guess == (NOBODY if winner is None else str(winner))
    return h(
        ".sq-verdict",
        now.state.guess and h("b", _("Good guess!") if guessed else _("Surprise!")),
        told.yell and h("p.sq-invite", icon("speak"), _("Everybody shout:")),
        h(
            "h2",
            winner is not None and now.seating.avatar(winner),
            told.headline,
            classes={f"sq-yell sq-yell-{told.yell}": bool(told.yell)},
        ),
        told.picture,
        h("p.sq-why.sq-wordy", told.line),
        fate and h("p.sq-fate", icon("cards"), fate),
        footer,
        cue("verdict", f"{told.headline} {told.line} {fate}".strip(), told.yell),
        classes={"sq-at-once": now.state.guess is not None},
        key="verdict",
    )


def _knocked_out(view: SquabbleView, reveal: RevealEntry) -> tuple[list[Seat], bool]:
    """List those who ran out of cards with this reveal, and say whether it ended the game."""
    later = view["history"][view["history"].index(reveal) + 1 :]
    notices = list(takewhile(lambda entry: entry["type"] != "reveal", later))
    out = [e["seat"] for e in notices if e["type"] == "out" and e["seat"] is not None]
    return out, view["over"] and notices == later


def _fate(now: Snapshot, out: list[Seat], *, last: bool) -> str:
    """Say who has just been knocked out."""
    you = now.seating.listener
    told = [out_of_cards(now, [seat for seat in out if seat != you])]
    if you in out and last:
        told.append(_("You are out of cards."))
    elif you in out:
        told.append(_("You are out of cards, but you can watch."))
    return " ".join(filter(None, told))
