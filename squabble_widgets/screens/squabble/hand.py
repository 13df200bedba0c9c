"""The player's university: the cards to choose from, and what to do with them."""

from squabble_widgets.art.card import described, medal
from squabble_widgets.core.game import Seat
from squabble_widgets.core.language import _, number, translate
from squabble_widgets.deck.card import Card
from squabble_widgets.deck.loading import load_deck
from squabble_widgets.screens.bio import bio, card_button
from squabble_widgets.screens.squabble.scoreboard import out_of_cards, standings_in_words
from squabble_widgets.screens.squabble.snapshot import Snapshot
from squabble_widgets.screens.squabble.teaching import tip, winning_number
from squabble_widgets.screens.table_parts import fitted, round_in_words
from squabble_widgets.squabble.verdict import strength
from squabble_widgets.ui.controls import button, cue, dialog, icon_button, note, picture
from squabble_widgets.ui.markup import Action, Element, act, h

LITTLE_ROW = 5
LARGE_HAND = 10
"""A hand with more cards than this is sorted, so that a card can be found."""


def hand(now: Snapshot) -> Element:
    view, seat = now.view, now.view["seat"]
    may_play = seat in view["to_move"]
    cards = [now.deck[facts["name"]] for facts in view["hand"]]
    if len(cards) > LARGE_HAND:
        cards.sort(key=lambda card: strength(card, view["shifting"]), reverse=True)
    prompt, news = _prompt(now), _news(now)
    held = [_held(now, seat if may_play else None, card, n) for n, card in enumerate(cards, 1)]
    return h(
        "section.sq-hand",
        h(
            ".sq-prompt",
            h("div", h("h2", prompt), news and h("p", news)),
            may_play and button(_("Hint"), act(now.actions.ask_for_hint, seat), icon="hint"),
        ),
        may_play and _advice(now),
        bool(cards)
        and h(
            ".sq-fitting",
            h(
                "ul.sq-held-cards",
                held,
                classes={"sq-resting": not may_play},
                style=fitted(len(cards)),
                aria_label=_("Your university") if now.deck.words.academic else _("Your hand"),
                arrows=True,
            ),
            key="cards",
        ),
        now.commentary(("position", view["reveals"]), _position(now)),
        cue((view["reveals"], prompt), f"{news} {prompt}".strip()),
    )


def needs_two_rows(now: Snapshot) -> bool:
    """Say whether the hand would be too small to read in one row."""
    return len(now.view["hand"]) > (LITTLE_ROW if now.visit.settings.little else LARGE_HAND)


def held_card(now: Snapshot, name: str) -> Element:
    """Draw the dialogue in which a card in the hand is read."""
    story = now.seating.secret(bio(now.visit, now.deck[name], titled=False))
    return dialog(translate(name), story, close=act(now.visit.browser.close), wide=True)


def _advice(now: Snapshot) -> Element | None:
    """Draw the hint or a first tip. What a shared device speaks gives no card away."""
    if now.hint:
        advice, in_public = now.hint.reason, _("Try the card that glows.")
    else:
        holds_medal = any(card["prizes"] for card in now.view["hand"])
        advice = tip(now.visit, now.view, now.deck, holds_medal=holds_medal)
        in_public = tip(now.visit, now.view, now.deck, holds_medal=False)
    spoken = now.seating.aloud(advice, in_public)
    return note(advice, cue(spoken, spoken)) if advice else None


def _held(now: Snapshot, seat: Seat | None, card: Card, place: int) -> Element:
    """Draw a card that a tap plays for `seat`, or opens to be read if there is no seat."""
    read = act(now.actions.open_dialog, "held card", card.name)
    play = None if seat is None else act(now.actions.play, seat, now.decision, card.name)
    if play:
        label = _("Play {card}", card=described(card))
        face = card_button(now.visit, card, play, aria_label=label, focus=True, key="play")
    else:
        face = card_button(now.visit, card, read)
    return h(
        "li.sq-held",
        now.open_hand and _readout(card),
        face,
        h(
            ".sq-held-tools",
            now.open_hand and _number_button(place, play),
            icon_button(_("Read about {name}", name=translate(card.name)), read, "book"),
        ),
        classes={"sq-hinted": now.hint is not None and now.hint.move == card.name},
        key=card.name,
    )


def _number_button(place: int, play: Action | None) -> Element:
    """Draw the number that a class calls out. Tapping it, or typing it, plays its card."""
    return h(
        "button.sq-number",
        number(place),
        type="button",
        on_tap=play,
        disabled=play is None,
        aria_label=_("Play number {n}", n=place),
        data_number=place,
    )


def _readout(card: Card) -> Element:
    """Draw a card's medals and number, large enough for the back row."""
    medals = [picture(medal(card.words)) for _prize in range(card.prizes)]
    size = f"--letters:{len(card.printed) + 1.5 * card.prizes}"
    return h(".sq-readout", medals, card.printed, style=size, aria_hidden=True)


def _prompt(now: Snapshot) -> str:
    view, seating, seat = now.view, now.seating, now.view["seat"]
    words = now.deck.words
    if view["over"]:
        return _("The game is over.")
    if seat is None or seat not in view["to_move"]:
        waiting = _("Waiting for {names}…", names=seating.listed(view["to_move"]))
        out = seat is not None and view["places"][seat]["out"]
        return _("You are out of cards, but you can watch.") if out else waiting
    if now.open_hand:
        return _("Which number shall we play?")
    if now.visit.settings.little and view["shifting"]:
        if seating.is_you(seat):
            return _("Tap your oldest year!") if words.years else _("Tap your smallest number!")
        if words.years:
            return _("{name}, tap your oldest year!", name=seating.name(seat))
        return _("{name}, tap your smallest number!", name=seating.name(seat))
    if now.visit.settings.little or not words.academic or now.deck.name != load_deck().name:
        if seating.is_you(seat):
            return _("Tap a card!")
        return _("{name}, tap a card!", name=seating.name(seat))
    if seating.is_you(seat):
        return _("Pick a scientist from your university")
    return _("{name}, pick a scientist from your university", name=seating.name(seat))


def _position(now: Snapshot) -> list[str]:
    view = now.view
    if view["over"]:
        return []
    if view["under_way"]:
        return [winning_number(now.deck.words, shifting=True)] if view["shifting"] else []
    round_now = round_in_words(view["rounds_played"], view["rounds_left"])
    return [round_now, *standings_in_words(now)]


def _news(now: Snapshot) -> str:
    out = [e["seat"] for e in now.view["history"] if e["type"] == "out" and e["seat"] is not None]
    choosing = now.seating.viewer in now.view["to_move"]
    sentences = [out_of_cards(now, [seat for seat in out if seat != now.view["seat"]])]
    for entry in now.view["history"]:
        if entry["type"] == "bell":
            sentences.append(_("The bell has rung! This is the last round."))
        elif entry["type"] == "pick-up" and entry["seat"] == now.seating.viewer and choosing:
            if now.visit.settings.little or not now.deck.words.academic:
                sentences.append(_("Your cards are back!"))
            else:
                sentences.append(_("Your faculty are back from sabbatical!"))
    return " ".join(filter(None, sentences))
