"""The player's side of the table: the phase, what to do next, and the cards to do it with."""

from collections.abc import Iterator

from squabble_widgets.core.language import _, ngettext, pgettext
from squabble_widgets.screens.table_parts import curtain
from squabble_widgets.screens.university.card_pictures import card_icon
from squabble_widgets.screens.university.hand import hand_cards, is_search, piles, search
from squabble_widgets.screens.university.ivory_tower import block_in, pending_event, tower_button
from squabble_widgets.screens.university.news import card_in
from squabble_widgets.screens.university.news_box import latest_answer, latest_news
from squabble_widgets.screens.university.prompts import prompt
from squabble_widgets.screens.university.snapshot import Snapshot
from squabble_widgets.screens.university.step import time_to_finish
from squabble_widgets.screens.university.trading import terms, trade_buttons
from squabble_widgets.ui.controls import Look, button, cue, icon_button
from squabble_widgets.ui.frame import reused
from squabble_widgets.ui.icons import icon
from squabble_widgets.ui.markup import Child, Element, act, h
from squabble_widgets.university.cards import full_name
from squabble_widgets.university.moves import Discard, EndPlay, Redraw
from squabble_widgets.university.pack import IVORY_TOWER


def player_area(now: Snapshot) -> Element:
    view = now.view
    heading, advice = _instructions(now)
    hint = now.hint and now.seating.aloud(now.hint.reason, _("Try the choice that is marked."))
    stop = "." if heading[-1].isalnum() else ""
    # Advice may say what is in the hand, or what isn't.
    spoken = f"{heading}{stop} {now.seating.aloud(_loss(now) or advice)}"
    asked = now.step.task not in ("wait", "resolve")
    return h(
        "section.sq-u-player-area",
        h(
            ".sq-u-prompt",
            not view["over"] and _phases(now.step.as_asked(view)["phase"]),
            h(".sq-u-words", h("h2", heading), _advice(now, advice)),
            not view["over"] and h(".sq-u-buttons", _buttons(now)),
        ),
        _cards(now),
        (asked or _has_called(now)) and cue((view["round"], heading), spoken),
        hint and cue(hint, hint),
        classes={"sq-u-asked": asked, "sq-u-discarding": now.step.discarding},
    )


def _has_called(now: Snapshot) -> bool:
    """Say whether the viewer has taken a shared device out of turn."""
    caller = now.state.caller
    return caller is not None and caller == now.seating.viewer and now.step.task == "wait"


def _instructions(now: Snapshot) -> tuple[str, str]:
    if _has_called(now):
        if block_in(now.step):
            return _("The game is waiting for you"), _("Block the card, or carry on.")
        if IVORY_TOWER in now.hand:
            return _("The game is waiting for you"), _("There is no card to block just now.")
        return _("The game is waiting for you"), _("You don't have Ivory Tower, but don't tell!")
    if (seat := now.behind_curtain) is not None:
        return _("{name} is next", name=now.seating.name(seat)), latest_news(now)
    heading, advice = prompt(now)
    return heading, advice or latest_news(now)


def _advice(now: Snapshot, usual: str) -> Element:
    if now.hint:
        return h("p.sq-u-advice", icon("hint"), now.hint.reason)
    if loss := _loss(now):
        cards = [card_icon(card) for entry in now.taken if (card := card_in(entry))]
        return h("p.sq-u-advice", cards, h("b", loss))
    if answer := latest_answer(now):
        return h("p.sq-u-advice", icon("people"), h("b", answer))
    return h("p.sq-wordy", usual)


def _loss(now: Snapshot) -> str:
    """Say which cards Alumni has taken from the viewer, until they have something to decide."""
    taken = now.taken if now.step.task in ("wait", "draw") else []
    return " ".join(
        _(
            "{name} took {card} from your hand.",
            name=now.seating.name(entry["seat"] or 0),
            card=full_name(card_in(entry) or ""),
        )
        for entry in taken
    )


@reused
def _phases(current: str | None) -> Element:
    phases = [
        ("draw", "cards", pgettext("phase", "Draw")),
        ("exchange", "swap", pgettext("phase", "Trade")),
        ("play", "campus", pgettext("phase", "Play")),
        ("end", "trash", pgettext("phase", "End")),
    ]
    items = [
        h("li", icon(symbol), name, aria_current="step" if phase == current else None)
        for phase, symbol, name in phases
    ]
    return h("ol.sq-u-phases", items, aria_label=_("The phases of a turn"))


def _cards(now: Snapshot) -> Child:
    view = now.view
    if (seat := now.behind_curtain) is not None:
        return curtain(now.seating, seat, act(now.actions.lift_curtain, seat))
    if view["just_played"] and view["event"] and now.state.caller is None:
        return pending_event(now, view["event"])
    choosing = is_search(now.step)
    return [
        view["trade"] and terms(now, view["trade"]),
        choosing and search(now),
        h(
            ".sq-u-reach",
            piles(now),
            view["hand"] is not None and hand_cards(now),
            classes={"sq-u-aside": choosing or bool(view["trade"])},
        ),
    ]


def _buttons(now: Snapshot) -> Iterator[Child]:
    ask = now.view["ask"]
    if not (ask and now.seating.here):
        return
    if now.behind_curtain is None:
        yield _finish_button(now)
        yield trade_buttons(now)
    if now.step.task not in ("wait", "resolve"):
        yield icon_button(_("Hint"), act(now.actions.ask_for_hint), "hint", key="hint")
    if now.state.caller is not None:
        look: Look = "main" if _has_called(now) and not block_in(now.step) else "plain"
        hand_back = act(now.actions.hand_to, None)
        yield button(_("Carry on"), hand_back, icon="play", look=look, key="carry on")
    elif now.seating.everyone_here and now.seating.players[ask["seat"]].bot:
        yield button(_("Skip ahead"), act(now.actions.skip_ahead), icon="last", key="skip")
    yield tower_button(now)


def _finish_button(now: Snapshot) -> Element | None:
    if now.step.task == "autonomy":
        discards = [Discard(card) for card in now.ticked_cards]
        label = ngettext("Draw {n} card", "Draw {n} cards", len(discards) + 1)
        return button(label, now.action(*discards, Redraw()), icon="cards", look="main")
    if now.step.task == "discard" and now.view["plays"]:
        return button(_("Play more"), act(now.actions.finish, False), icon="undo", key="more")
    if EndPlay() in now.step.moves:
        action = act(now.actions.finish, True) if now.hand else now.action(EndPlay())
        # The eye and the keyboard stay among the cards for as long as one is worth playing.
        look: Look = "main" if time_to_finish(now.view) else "plain"
        hinted = now.hinted(EndPlay())
        return button(_("Finish"), action, icon="check", look=look, key="finish", classes=hinted)
    return None
