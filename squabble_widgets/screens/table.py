"""The screen that every game's table builds on: a room, a shared device and the bell."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from squabble_widgets.bots.bot import Hint
from squabble_widgets.core.game import NO_HISTORY, Seat, View
from squabble_widgets.core.language import _, current_language, translate
from squabble_widgets.deck.card import Card
from squabble_widgets.games.registry import GAMES
from squabble_widgets.rooms.room import Room
from squabble_widgets.screens.screen import Screen
from squabble_widgets.screens.seating import Seating
from squabble_widgets.screens.table_parts import bell_dialog, rules_dialog
from squabble_widgets.screens.table_state import OpenDialog, StateKeeper, TableState
from squabble_widgets.screens.visit import Visit
from squabble_widgets.ui.controls import button, icon_button, note
from squabble_widgets.ui.markup import Child, Element, act


class Table(Screen):
    """Shows a room to the people who play `seats` on this device."""

    def __init__(
        self,
        visit: Visit,
        room: Room,
        seats: Sequence[Seat] = (),
        *,
        again: Callable[[], object] | None = None,
        open_hand: bool = False,
        may_ring: bool = False,
    ) -> None:
        super().__init__(visit)
        self.room = room
        self.seats = tuple(seats)
        self.again = again
        self.on_ending: Callable[[], object] | None = None
        """This is called once, when the table finds that the game is over."""
        self.again_label = ""
        """What the ending's button says, if it leads to something other than another game."""
        self.again_note = ""
        """A line for the ending, such as who is waiting for another game."""
        self.block_seconds: int | None = None
        """The time to answer a card out of turn, if a teacher has set it for the players."""
        self.open_hand = open_hand
        """Whether a whole class plays one hand on a projector."""
        self.may_ring = may_ring
        self.state = TableState()
        self._keeper = StateKeeper(visit.tab, room.key)
        self._dialog_on_show = False
        self._hints: dict[object, Hint] = {}
        self._polled_at = self._drawn_at = room.version
        self._view_at = lru_cache(8)(lambda _moves, seat, since: self.room.game.view(seat, since))
        if seats:
            visit.table = self

    @abstractmethod
    def hand(self) -> Element:
        """Draw the viewer's hand and its controls, for a panel of their own."""

    @abstractmethod
    def scoreboard(self) -> Element:
        """Draw how everyone stands, for a panel of its own."""

    @abstractmethod
    def rules_in_brief(self) -> list[tuple[Child, str]]:
        """List the main rules, each with a picture."""

    @abstractmethod
    def met(self) -> list[Card]:
        """List the scientists of this game so far, the featured one first."""

    def addressed(self) -> Seat | None:
        """Give the player whom a shared device speaks to now, or None if it speaks to them all."""
        return next((seat for seat in self.room.game.to_move if seat in self.seats), None)

    @property
    def seating(self) -> Seating:
        addressed = self.addressed() if len(self.seats) > 1 else None
        return Seating(self.room.players, self.seats, addressed, self.state.holder)

    @property
    def viewer(self) -> Seat | None:
        return self.seating.viewer

    def view(self, since: int = NO_HISTORY) -> View:
        """Give the game as this device may draw it now, with its history from entry `since`."""
        view: View = self._view_of(self.viewer, since)
        return view

    def title(self) -> str:
        return translate(GAMES[self.room.game.kind].title)

    def play(self, seat: Seat, decision: int, move: Any) -> None:
        self.room.play(seat, decision, move)

    def catch_up(self) -> None:
        """Skip any results that are waiting to be read, and show the game as it stands."""

    def resume(self) -> None:
        """Carry on from a state that has just come back from the browser."""

    def follow_news(self) -> None:
        """Do whatever a change in the room calls for."""

    def update(self) -> None:
        self._drawn_at = self.room.version
        if self._keeper.restore(self.state):
            self.resume()
        # A curtain that has fallen stays down, even if its owner is the next to be asked.
        if self.viewer is None:
            self.state.holder = None
        self._update_dialog()
        if self.seating.runs_bots:
            self._keeper.save(self.state)
        if self.on_ending and self.room.game.over:
            self.on_ending()
            self.on_ending = None

    def poll(self) -> bool:
        self.room.sync()
        if self.room.version == self._polled_at:
            return False
        self._polled_at = self.room.version
        self.follow_news()
        for guest in self.room.guests.values():
            if fault := getattr(guest, "last_fault", None):
                self.browser.tell(fault)
                return True
        # A move that was made here has been drawn already.
        return self.room.version != self._drawn_at

    def tools(self) -> list[Element]:
        view = self.view()
        tools = [icon_button(_("How to play"), act(self.open_dialog, "rules"), "help")]
        if self.may_ring and not view["over"] and not view["bell_rung"]:
            tools.append(icon_button(_("Ring the bell"), act(self.ask_the_table, "bell"), "bell"))
        return tools

    def lift_curtain(self, seat: Seat) -> None:
        self.state.holder = seat

    def again_button(self) -> Child:
        label = self.again_label or _("Play again")
        again = button(label, act(self.play_again), icon="again", look="main")
        return [self.again_note and note(self.again_note), self.again is not None and again]

    def play_again(self) -> None:
        if self.again:
            self.again()

    def what_the_bell_does(self) -> str:
        return _("The game ends as soon as it can, and whoever is ahead wins.")

    def open_dialog(self, name: str, *about: str | int) -> None:
        self.state.dialog = OpenDialog(name, list(about), self.viewer)
        self._dialog_on_show = False
        self._update_dialog()

    def ask_the_table(self, dialog_name: str) -> None:
        """Open a dialogue that everyone will look at, so the curtain falls first."""
        self.state.holder = None
        self.open_dialog(dialog_name)

    def draw_dialog(self, name: str, *about: Any) -> Element:
        close, aloud = act(self.browser.close), self.visit.settings.read_aloud
        if name == "bell":
            return bell_dialog(self.what_the_bell_does(), act(self.ring_bell), close, aloud=aloud)
        return rules_dialog(self.rules_in_brief(), close, aloud=aloud)

    def ring_bell(self) -> None:
        self.browser.close()
        self.room.ring_bell()

    def professors_hint(self, view: View, moves: Sequence[Any]) -> Hint:
        """Give the professor's choice among these moves, in the language that is spoken now."""
        asked = self.room.version, view["seat"], tuple(moves), current_language()
        if asked not in self._hints:
            professor = self.room.bot_at(view["seat"] or 0, "professor")
            named: Any = {**view, "players": self.seating.names}
            self._hints = {asked: professor.hint(named, moves)}
        return self._hints[asked]

    def _update_dialog(self) -> None:
        """Forget a dialogue that has been closed, and show one only while its owner may look."""
        ours = self.browser.dialog == self._draw_open_dialog
        if self._dialog_on_show and not ours:
            self.state.dialog = None
        wanted = self.state.dialog
        self._dialog_on_show = wanted is not None and wanted.owner in (None, self.viewer)
        if self._dialog_on_show:
            self.browser.show(self._draw_open_dialog)
        elif ours:
            self.browser.close()

    def _draw_open_dialog(self) -> Element:
        wanted = self.state.dialog
        assert wanted
        return self.draw_dialog(wanted.name, *wanted.about)

    def _view_of(self, seat: Seat | None, since: int = NO_HISTORY) -> Any:
        """Give a seat's view, which many parts of a frame share, so none may change it."""
        return self._view_at(self.room.game.move_count, seat, since)


def table_for(visit: Visit, room: Room, seats: Sequence[Seat] = (), **how: Any) -> Table:
    """Open the table of the room's game for whoever plays `seats` here. With none, they watch."""
    return GAMES[room.game.kind].table()(visit, room, seats, **how)
