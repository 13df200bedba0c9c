"""A panel that steps through a game."""

from typing import Any

import traitlets

from squabble_widgets.core.game import AnyGame, Game, Record
from squabble_widgets.core.language import _
from squabble_widgets.panels.game_panel import standing
from squabble_widgets.panels.panel import KeptPanel
from squabble_widgets.panels.placing import new_visit, under_a_bar
from squabble_widgets.panels.traits import ChosenDeck, DeckSource
from squabble_widgets.screens.replay import ReplayScreen
from squabble_widgets.screens.screen import Screen
from squabble_widgets.ui.markup import Child, h


class ReplayPanel(KeptPanel):
    """Steps through any game or record, such as `ReplayPanel(results.game(0))`.

    A record made with a deck of your own needs that `deck` for its pictures and bios.
    """

    deck = ChosenDeck()
    step = traitlets.Int(0, help="The step on show, from 0 for the deal. Set it to go there.")
    last_step = traitlets.Int(0, read_only=True)
    error = traitlets.Unicode("", read_only=True, help="Why the record breaks off, if it does.")

    def __init__(
        self, record: Record | AnyGame, deck: DeckSource = None, **settings: object
    ) -> None:
        if isinstance(record, Game):
            record, deck = record.record(), getattr(record, "deck", None) if deck is None else deck
        self._record = record
        super().__init__(new_visit(settings, deck), record, settings)

    def _make_screen(self) -> Screen:
        self._replay = ReplayScreen(self.visit, self._record, self.visit.deck)
        if self.step:
            self._replay.go_to(self.step)
        return under_a_bar(self._replay)

    def _picture(self) -> Child:
        if not (timeline := self._replay.timeline):
            return h("p", timeline.error)
        where = _("Step {n} of {total}", n=self.step, total=self.last_step)
        return standing(timeline.game_at(self._replay.step)), h("p", where)

    @traitlets.validate("step")
    def _within_the_record(self, proposal: Any) -> int:
        return max(0, min(self._replay.last, int(proposal.value)))

    @traitlets.observe("step")
    def _follow_step(self, change: Any) -> None:
        with self._lock:
            if change.new != self._replay.step:
                self._replay.go_to(change.new)
                self.redraw()

    def _update_traits(self) -> None:
        self.step = self._replay.step
        self.set_trait("deck", self.visit.deck)
        self.set_trait("last_step", self._replay.last)
        self.set_trait("error", self._replay.timeline.error)
