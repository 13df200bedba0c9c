"""Blocking a card out of turn. Everyone sees the Ivory Tower button, so it betrays nobody."""

from squabble_widgets.core.game import Seat
from squabble_widgets.core.language import _, translate
from squabble_widgets.screens.university.card_dialog import card_dialog
from squabble_widgets.screens.university.card_pictures import card_face, card_icon, tappable, tiles
from squabble_widgets.screens.university.news import sentence
from squabble_widgets.screens.university.pacing import STRETCHES
from squabble_widgets.screens.university.snapshot import Snapshot
from squabble_widgets.screens.university.step import Step
from squabble_widgets.ui.controls import button, cue, dialog, note, row
from squabble_widgets.ui.icons import icon
from squabble_widgets.ui.inputs import Option, choice
from squabble_widgets.ui.markup import Element, act, h
from squabble_widgets.university.cards import full_name, kinds
from squabble_widgets.university.history import PlayView
from squabble_widgets.university.moves import Block
from squabble_widgets.university.pack import IVORY_TOWER


def block_in(step: Step) -> Block | None:
    return next((move for move in step.moves if isinstance(move, Block)), None)


def tower_button(now: Snapshot) -> Element:
    """Draw the button, which stops the clock if this device keeps it, or else blocks at once."""
    block = None if now.seating.shared and now.state.caller is None else block_in(now.step)
    at_once = block and (now.state.caller is not None or not now.seating.everyone_here)
    if now.seating.shared:
        label, ask = _("Wait! Block or trade"), act(now.actions.ask_the_table, "who calls")
    else:
        label, ask = full_name(IVORY_TOWER), act(now.actions.open_dialog, "ivory tower")
    return tappable(
        "sq-button.sq-u-tower",
        now.action(block) if block and at_once else ask,
        card_icon(IVORY_TOWER),
        h("span.sq-label", _block_it(block) if block else label),
        classes={"sq-u-ready": bool(block), "sq-u-wait": now.seating.shared},
        focus=bool(block) and now.seating.everyone_here,
        key=f"tower {bool(block)}",
    )


def _block_it(block: Block) -> str:
    return _("Block {card}!", card=full_name(block.card))


def tower_dialog(now: Snapshot) -> Element:
    carry_on = button(_("Carry on"), act(now.visit.browser.close), icon="play")
    if block := block_in(now.step):
        use = button(_block_it(block), now.action(block), icon="close", look="main")
        return card_dialog(
            now, block.card, note(_announced(now)), row(use, carry_on), _more_time(now)
        )
    if IVORY_TOWER in now.hand:
        why = _("You have it! When another player plays a card, tap this button to block it.")
    else:
        why = _("You don't have this card. If you get it, this button lets you block.")
    return card_dialog(now, IVORY_TOWER, note(why), _more_time(now), row(carry_on))


def who_calls(now: Snapshot) -> Element:
    """Ask who wants the shared device. They get a curtain whether or not they can block."""
    close = act(now.visit.browser.close)
    callers = [s for s in now.seating.here if s not in (now.view["current"], now.state.caller)]
    question = _("Who says wait?")
    return dialog(
        question,
        now.view["just_played"] and note(_announced(now)),
        h("p", _("Take the game for a moment, to block a card with Ivory Tower or offer a trade.")),
        tiles(_caller(now, seat) for seat in callers),
        row(button(_("Nobody. Carry on"), close, icon="play")),
        _more_time(now),
        now.visit.settings.read_aloud and cue("who calls", question),
        close=close,
    )


def _caller(now: Snapshot, seat: Seat) -> Element:
    inside = now.seating.avatar(seat), h("b", now.seating.name(seat))
    return tappable("sq-u-tile", act(now.actions.hand_to, seat), inside, focus=True)


def _more_time(now: Snapshot) -> Element:
    if now.clock.set_seconds:
        return h("p.sq-u-locked-time", icon("lock"), _("Your teacher has set the time to block."))
    options = [
        Option(times, _("{n} times as long", n=times) if times > 1 else _("As usual"))
        for times in STRETCHES
    ]
    question = _("Time to block, for the whole table. Nobody is told who asks.")
    return choice(question, options, now.clock.stretch, now.clock.stretch_to)


def _announced(now: Snapshot) -> str:
    if not (played := now.view["just_played"]):
        return ""
    return sentence({"type": "played", "seat": now.view["current"], **played}, now.seating.names)


def pending_event(now: Snapshot, event: PlayView) -> Element:
    """Draw an Event about to happen. It replaces the hand, so that everyone may look."""
    kind = kinds()[event["card"]]
    pause = now.clock.pause(now.view)
    return h(
        ".sq-u-pending-event",
        card_face(kind.name),
        h(
            "div",
            h("h3", _announced(now)),
            h("p.sq-u-rule", translate(kind.rule)),
            h("p.sq-wordy", translate(kind.about)),
            not now.clock_stopped
            and h("span.sq-u-countdown", style=f"animation-duration:{pause}ms", key=pause),
        ),
    )
