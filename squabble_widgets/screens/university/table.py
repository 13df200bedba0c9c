"""The University table, which works out what may be shown and carries out each tap."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, cast

from squabble_widgets.core.errors import IllegalMove
from squabble_widgets.core.game import NO_HISTORY, Seat
from squabble_widgets.core.language import _
from squabble_widgets.deck.card import Card
from squabble_widgets.rooms.room import Room, StaleMove
from squabble_widgets.screens.seating import Seating
from squabble_widgets.screens.table import Table
from squabble_widgets.screens.university.campus import small_campus
from squabble_widgets.screens.university.card_dialog import discarded_card, held_card
from squabble_widgets.screens.university.ending import ending, scientists
from squabble_widgets.screens.university.ivory_tower import tower_dialog, who_calls
from squabble_widgets.screens.university.layout import campus_dialog, whole_table
from squabble_widgets.screens.university.news import taken_from
from squabble_widgets.screens.university.news_box import REMEMBERED, news_cue, news_dialog
from squabble_widgets.screens.university.offers import Outbox, offer_form
from squabble_widgets.screens.university.pacing import Clock
from squabble_widgets.screens.university.player_area import player_area
from squabble_widgets.screens.university.snapshot import OfferDraft, Snapshot, UniversityState
from squabble_widgets.screens.university.step import PendingChoice, Step, next_step
from squabble_widgets.screens.university.teaching import rules_in_brief
from squabble_widgets.screens.visit import Visit
from squabble_widgets.ui.controls import timer
from squabble_widgets.ui.markup import Child, Element, act, h, short_hash
from squabble_widgets.university.moves import Block, Move, Offer, Resolve
from squabble_widgets.university.view import TradeView, UniversityView

DIALOGS: dict[str, Callable[..., Element]] = {
    "held card": held_card,
    "discard": discarded_card,
    "campus": campus_dialog,
    "news": news_dialog,
    "ivory tower": tower_dialog,
    "who calls": who_calls,
    "offer": offer_form,
}


class UniversityTable(Table):
    """Keeps the table's state, and gives its parts a snapshot to draw from."""

    def __init__(self, visit: Visit, room: Room, seats: Sequence[Seat] = (), **how: Any) -> None:
        super().__init__(visit, room, seats, **how)
        self.state: UniversityState = UniversityState()
        self.outbox = Outbox(visit, room, self.seats)
        length = self.view()["history_length"]
        self.state.news = length - 1, length

    def addressed(self) -> Seat | None:
        view, caller = self._view_of(None), self.state.caller
        if view["over"]:
            return None
        open_to_a_block = view["just_played"] and (view["event"] or self._clock.holds_back(view))
        wanted = [] if open_to_a_block else [*view["to_move"], view["current"]]
        return next((seat for seat in (caller, *wanted) if seat in self.seats), None)

    def view(self, since: int = NO_HISTORY) -> UniversityView:
        return cast("UniversityView", super().view(since))

    def snapshot(self, view: UniversityView | None = None) -> Snapshot:
        view, seating, clock = view or self.view(), self.seating, self._clock
        seat, choice, step, hint = seating.viewer, self._choice(view), Step("wait"), None
        if seat is not None and not (seat == view["current"] and clock.holds_back(view)):
            step = next_step(view, self.room.game.legal_moves(seat), choice)
        if choice.wants_hint and step.task != "wait":
            hint = self.professors_hint(step.as_asked(view), step.moves)
        history = self.room.game.history_seen_by
        return Snapshot(
            *(view, self.state, seating, self, self.visit, choice, step, hint, clock),
            decision=0 if seat is None else self.room.decision(seat),
            behind_curtain=self._behind_curtain(view) if seat is None else None,
            offer_waiting=seat in self.outbox.offers,
            taken=[] if seat is None else taken_from(seat, history(seat, -REMEMBERED)),
            objection=self._objection,
            history=lambda count: history(seating.listener, -count),
        )

    def update(self) -> None:
        super().update()
        told, length = self.state.news[1], self.view()["history_length"]
        if length != told:
            self.state.news = told, length

    def draw(self) -> Element:
        now = self.snapshot()
        if now.view["over"]:
            return ending(now, self.again_button())
        return whole_table(now, self._timer(now))

    def draw_dialog(self, name: str, *about: Any) -> Element:
        if name in DIALOGS:
            return DIALOGS[name](self.snapshot(), *about)
        return super().draw_dialog(name)

    def hand(self) -> Element:
        now = self.snapshot()
        return h("div", news_cue(now), player_area(now), self._timer(now))

    def scoreboard(self) -> Element:
        now = self.snapshot()
        return h(".sq-u-rivals", [small_campus(now, s) for s in range(len(self.room.players))])

    def rules_in_brief(self) -> list[tuple[Child, str]]:
        return rules_in_brief()

    def what_the_bell_does(self) -> str:
        return _("This round is played to its end, and then whoever is ahead wins.")

    def met(self) -> list[Card]:
        return scientists(self.view()) if self.room.game.over else []

    def poll(self) -> bool:
        return super().poll() | self.outbox.send()

    def make_moves(self, seat: Seat, decision: int, trade: TradeView | None, *moves: Move) -> None:
        self.browser.close()
        self.room.sync()
        if trade and trade != self._view_of(seat)["trade"]:
            raise StaleMove(_("The game has moved on. Have another look."))
        for count, move in enumerate(moves):
            self.play(seat, decision + count, move)
        self._carry_on()

    def finish(self, finishing: bool) -> None:
        self._choose(finishing=finishing, wants_hint=False)

    def tick(self, place: int, ticked: bool) -> None:
        others = [other for other in self.snapshot().ticked if other != place]
        self._choose(ticked=sorted([*others, place]) if ticked else others)

    def ask_for_hint(self) -> None:
        self._choose(wants_hint=True)

    def make_offer(self) -> None:
        view = self.view()
        partners = [view["current"], *range(len(view["players"]))]
        partner = next(seat for seat in partners if seat != view["seat"])
        self.state.offer = OfferDraft(view["hand"] or [], partner, [])
        self.open_dialog("offer")

    def change_offer(self, part: str, value: Any) -> None:
        self.state.offer = self.state.offer and replace(self.state.offer, **{part: value})

    def post_offer(self, seat: Seat, offer: Offer) -> None:
        self.browser.close()
        self.outbox.offers |= {seat: offer}
        self.state.offer = None
        self._carry_on()

    def take_back_offer(self, seat: Seat) -> None:
        self.outbox.take_back(seat)

    def hand_to(self, caller: Seat | None) -> None:
        self.browser.close()
        self.state.caller, self.state.holder = caller, None

    def skip_ahead(self) -> None:
        """Let the bots play on, but never past an Event that someone here might block."""
        while self.outbox.send() or self.room.advance():
            view = self.view()
            event = view["just_played"] and view["event"]
            if event and (self.seating.shared or not self._objection(Block(event["card"]))):
                break

    @property
    def _clock(self) -> Clock:
        seating = Seating(self.room.players, self.seats)
        return Clock(self.room, seating, self.block_seconds, self.state.waited_at)

    def _choice(self, view: UniversityView) -> PendingChoice:
        """Give the viewer's choices, unless they belong to someone else or to an earlier moment."""
        if (seat := view["seat"]) is None:
            return PendingChoice()
        moment = short_hash(repr((seat, self.room.decision(seat), view["hand"], view["trade"])))
        return self.state.choice if self.state.choice.moment == moment else PendingChoice(moment)

    def _choose(self, **choices: Any) -> None:
        self.state.choice = replace(self._choice(self.view()), **choices)

    def _carry_on(self) -> None:
        self.state.caller = None
        self.outbox.send()

    def _behind_curtain(self, view: UniversityView) -> Seat | None:
        seat, ask = self.seating.addressed, view["ask"]
        return seat if (ask and ask["seat"] == seat) or self.state.caller is not None else None

    def _objection(self, move: Move) -> str:
        try:
            self.room.game.check(self.viewer, move)
        except IllegalMove as refusal:
            return str(refusal)
        return ""

    def _timer(self, now: Snapshot) -> Element | None:
        if now.clock_stopped or not now.clock.is_due(now.view):
            return None
        pause = now.clock.pause(now.view)
        # The count makes a new timer even when the last one failed, as on a full disk.
        return timer(pause, act(self._go_on, self.room.version, pause, self.state.timers_run))

    def _go_on(self, version: int, pause: int, _count: int) -> None:
        """Make the moves that are due, up to the first that there is something to see of."""
        room = self.room
        self.state.timers_run += 1
        room.sync()
        before = self.view()
        ask, stretched = before["ask"], self._clock.pause(before) > pause
        if ask and version == room.version and not stretched:
            if room.players[ask["seat"]].bot:
                while room.advance() and self.view()["history_length"] == before["history_length"]:
                    pass
                self.outbox.send()
            elif before["event"]:
                self.play(ask["seat"], room.decision(ask["seat"]), Resolve())
            else:
                self.state.waited_at = before["history_length"]
