"""Stepping through the record of a game, forwards and back."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol, TypeAlias

from squabble_widgets.core.game import Record, Seat
from squabble_widgets.core.language import _
from squabble_widgets.deck.deck import Deck
from squabble_widgets.games.registry import GAMES
from squabble_widgets.lab.timeline import Timeline
from squabble_widgets.rooms.room import Player, Room
from squabble_widgets.screens.screen import Screen
from squabble_widgets.screens.table import Table
from squabble_widgets.screens.table_parts import outcome
from squabble_widgets.screens.visit import Visit
from squabble_widgets.ui.controls import cue, icon_button, note, timer
from squabble_widgets.ui.inputs import slider, switch
from squabble_widgets.ui.markup import Child, Element, act, h


class Scene(Protocol):
    """One game's table, as a spectator sees it at one step."""

    milliseconds: int
    """How long a step is shown when the replay plays by itself."""

    @property
    def table(self) -> Table: ...

    def told(self, view: Any) -> list[str]: ...

    def draw(self, view: Any) -> Child: ...

    def hand(self, seat: Seat) -> list[Element]: ...


SceneMaker: TypeAlias = Callable[[Visit, Room, Deck | None], Scene]


class ReplayScreen(Screen):
    """Steps through a record. `deck` and `players` bring the pictures that it lacks."""

    def __init__(
        self, visit: Visit, record: Record, deck: Deck | None = None, players: Sequence[Player] = ()
    ) -> None:
        super().__init__(visit)
        self.timeline = Timeline(record)
        self.step = 0
        self.playing = False
        self.hands_shown = False
        if self.timeline:
            self._room = Room.around(self.timeline.game_at(0))
            self._room.players = list(players) or self._room.players
            self._scene = GAMES[self._room.game.kind].scene()(visit, self._room, deck)

    @property
    def last(self) -> int:
        return max(0, len(self.timeline) - 1)

    def title(self) -> str:
        return _("Replay")

    def draw(self) -> Element:
        broken = self.timeline.error and note(self.timeline.error, look="warning")
        if not self.timeline:
            return h(".sq-page.sq-narrow", broken)
        view = self._room.game.view(None, self.timeline.since(self.step))
        told = self._scene.told(view) if self.step else [_("The cards are dealt.")]
        if self.step == self.last and not view["over"]:
            told.append(_("The record ends here, before the end of the game."))
        return h(
            ".sq-page.sq-replay",
            broken,
            self._controls(),
            h(
                ".sq-replay-told",
                h("p", " ".join(told)),
                view["over"] and outcome(self._scene.table.seating, view),
            ),
            cue(("step", self.step), " ".join(told)),
            self._scene.draw(view),
            self.hands_shown and [self._hand(seat) for seat in range(len(view["players"]))],
            self.playing and timer(self._scene.milliseconds, act(self._play_on, self.step + 1)),
        )

    def go_to(self, step: int | str) -> None:
        """Show a step. A number past either end shows that end."""
        self.playing = False
        if self.timeline:
            self.step = max(0, min(self.last, int(step)))
            self._room.game = self.timeline.game_at(self.step)

    def move_by(self, steps: int) -> None:
        self.go_to(self.step + steps)

    def play(self, playing: bool) -> None:
        self._play_on(0 if playing and self.step == self.last else self.step)
        self.playing &= playing

    def show_hands(self, shown: bool) -> None:
        self.hands_shown = shown

    def _play_on(self, step: int) -> None:
        self.go_to(step)
        self.playing = self.step < self.last

    def _controls(self) -> Element:
        # At either end a button does nothing but stays enabled, so the keyboard keeps its place.
        at_first = {"aria_disabled": not self.step}
        at_last = {"aria_disabled": self.step == self.last}
        label, symbol = (_("Pause"), "pause") if self.playing else (_("Play by itself"), "play")
        where = _("Step {n} of {total}", n=self.step, total=self.last)
        shown = self.hands_shown
        return h(
            ".sq-replay-controls",
            h(
                ".sq-replay-buttons",
                icon_button(_("First step"), act(self.go_to, 0), "first", **at_first),
                icon_button(_("Step back"), act(self.move_by, -1), "back", repeat=True, **at_first),
                icon_button(label, act(self.play, not self.playing), symbol),
                icon_button(
                    _("Step forward"), act(self.move_by, 1), "next", repeat=True, **at_last
                ),
                icon_button(_("Last step"), act(self.go_to, self.last), "last", **at_last),
            ),
            slider(where, self.step, self.last, act(self.go_to)),
            switch(_("Show hands"), shown, act(self.show_hands, not shown), symbol="eye"),
            key="controls",
        )

    def _hand(self, seat: Seat) -> Element:
        seating, cards = self._scene.table.seating, self._scene.hand(seat)
        return h(
            ".sq-replay-hand",
            h("p", seating.avatar(seat), _("{name}'s hand", name=seating.name(seat))),
            h("ul.sq-cards", [h("li", card) for card in cards]) if cards else h("p", _("No cards")),
        )
