"""The Academic Squabble table, which chooses the moment on show and carries out each tap."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, cast

from squabble_widgets.core.game import NO_HISTORY, Seat
from squabble_widgets.deck.card import Card
from squabble_widgets.deck.deck import Deck
from squabble_widgets.rooms.room import Room
from squabble_widgets.screens.squabble.ending import ending, names_played
from squabble_widgets.screens.squabble.hand import hand, held_card, needs_two_rows
from squabble_widgets.screens.squabble.scoreboard import card_counts, scoreboard
from squabble_widgets.screens.squabble.snapshot import Snapshot, SquabbleState
from squabble_widgets.screens.squabble.tabletop import face_down_cards, revealed_cards, reveals_in
from squabble_widgets.screens.squabble.teaching import remember_tips, rules_in_brief
from squabble_widgets.screens.table import Table
from squabble_widgets.screens.table_parts import curtain
from squabble_widgets.screens.table_state import fill
from squabble_widgets.screens.visit import Visit
from squabble_widgets.squabble.view import SquabbleView
from squabble_widgets.ui.controls import timer
from squabble_widgets.ui.markup import Child, Element, act, h

SEEN = "seen-1"
"""Where the first release kept the result that was being read."""
BOT_PAUSE_MS = 300
LONGEST_GAP = 8
"""No more entries than this follow a reveal in the history before the next one."""


class SquabbleTable(Table):
    """Shows each reveal until the player goes on. Those who only watch always see the latest."""

    def __init__(self, visit: Visit, room: Room, seats: Sequence[Seat] = (), **how: Any) -> None:
        super().__init__(visit, room, seats, **how)
        self.state: SquabbleState = SquabbleState()
        self.deck = room.deck or Deck("", [])
        self.paced = self.seating.runs_bots
        """Whether each reveal waits here to be read."""
        self._names_played = lru_cache(1)(lambda _history_length: names_played(self.view(0)))
        if isinstance(seen := visit.tab.get(SEEN, {}).get(room.key), list):
            fill(self.state, dict(zip(("seen", "card_counts"), seen, strict=False)))
        self._keeper.restore(self.state)
        self.resume()

    def view(self, since: int = NO_HISTORY) -> SquabbleView:
        return cast("SquabbleView", super().view(since))

    def addressed(self) -> Seat | None:
        if "reveal" in self._unseen():
            return None
        waited_for = [seat for seat in self.seats if seat in self.room.game.to_move]
        return min(waited_for, key=lambda seat: seat != self.state.last_to_play, default=None)

    def snapshot(self, view: SquabbleView) -> Snapshot:
        seat, hint = view["seat"], None
        if seat is not None and seat == self.state.hint_for and seat in view["to_move"]:
            hint = self.professors_hint(self.view(), self.room.game.legal_moves(seat))
        decision = 0 if seat is None else self.room.decision(seat)
        how = decision, hint, self.open_hand, self.paced
        return Snapshot(view, self.state, self.seating, self, self.visit, self.deck, *how)

    def draw(self) -> Element:
        now = self.snapshot(self.view(self.state.seen if self.paced else -LONGEST_GAP))
        reveals = reveals_in(now.view)
        classes = {"sq-open": self.open_hand}
        if reveals and self.paced:
            # The scores wait for the cards to slide to the winner.
            board = scoreboard(now, reveals[0], self.state.card_counts)
            parts = [board, revealed_cards(now, reveals[0])]
        elif now.view["over"]:
            return ending(self.snapshot(self.view(0)), self.met(), self.again_button())
        elif reveals:
            parts = [scoreboard(now), revealed_cards(now, reveals[-1])]
        else:
            parts = [scoreboard(now), face_down_cards(now), self._hand_or_curtain(now)]
            classes["sq-two-rows"] = needs_two_rows(now)
            classes["sq-watching"] = all(now.view["places"][seat]["out"] for seat in self.seats)
        return h(".sq-page.sq-playing.sq-squabble", parts, classes=classes)

    def draw_dialog(self, name: str, *about: Any) -> Element:
        if name == "held card":
            return held_card(self.snapshot(self.view()), *about)
        return super().draw_dialog(name)

    def hand(self) -> Element:
        """Draw the hand alone. It shows no results, so the bots wait for nobody."""
        view, room = self.view(), self.room
        bot_is_due = any(room.players[seat].bot for seat in view["to_move"])
        nudge = bot_is_due and timer(BOT_PAUSE_MS, act(self._nudge_bots, room.version))
        return h("div", hand(self.snapshot(view)), nudge)

    def scoreboard(self) -> Element:
        return scoreboard(self.snapshot(self.view()))

    def rules_in_brief(self) -> list[tuple[Child, str]]:
        return rules_in_brief(self.deck)

    def met(self) -> list[Card]:
        return [self.deck[name] for name in self._names_played(self.view()["history_length"])]

    def follow_news(self) -> None:
        self._let_bots_play()

    def resume(self) -> None:
        if [len(counts) for counts in self.state.card_counts] == [2] * len(self.room.players):
            self._let_bots_play()
        else:
            self.catch_up()

    def catch_up(self) -> None:
        self._go_on_from(self.view()["history_length"])

    def play(self, seat: Seat, decision: int, move: str) -> None:
        super().play(seat, decision, move)
        self.state.holder = self.state.hint_for = None
        self.state.last_to_play = seat
        self._let_bots_play()
        remember_tips(self.visit, self.view())

    def go_on(self, _reveal_key: object) -> None:
        """Move past the reveal on show. Its key makes a second tap miss the next reveal."""
        self.state.guess = None
        self._go_on_from(self.state.seen + self._unseen().index("reveal") + 1)
        remember_tips(self.visit, self.view())

    def make_guess(self, guess: str) -> None:
        self.state.guess = guess

    def ask_for_hint(self, seat: Seat) -> None:
        self.state.hint_for = seat

    def _hand_or_curtain(self, now: Snapshot) -> Element:
        seat = now.seating.addressed
        if seat is not None and now.seating.viewer is None:
            return curtain(now.seating, seat, act(self.lift_curtain, seat))
        return hand(now)

    def _unseen(self) -> list[str]:
        return [entry["type"] for entry in self._view_of(None, self.state.seen)["history"]]

    def _go_on_from(self, seen: int) -> None:
        self.state.seen, self.state.card_counts = seen, card_counts(self.view())
        self._let_bots_play()

    def _nudge_bots(self, _version: int) -> None:
        self.room.advance()

    def _let_bots_play(self) -> None:
        """Make the bots' moves, but never run ahead of a result that is still being read."""
        while self.paced and "reveal" not in self._unseen() and self.room.advance():
            pass
