"""A game or the card editor inside a lesson's page."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Protocol, TypeGuard

from squabble_widgets.core.game import AnyGame
from squabble_widgets.core.language import _
from squabble_widgets.rooms.room import Room
from squabble_widgets.screens.screen import Screen
from squabble_widgets.screens.visit import PLACE, Seated, Visit
from squabble_widgets.stores.store import LogDeleted
from squabble_widgets.ui.controls import icon_button
from squabble_widgets.ui.markup import Element, h

PLAYED = "played"
LATEST = "latest game"


class Pages(Protocol):
    """The app, which this module can't import, because the app shows the lessons."""

    visit: Visit
    page: Screen

    def open(self, name: str, /, **parameters: str) -> None: ...

    def poll(self) -> bool: ...


class EmbeddedApp(Screen):
    """Shows the app's pages, beginning at `first`, with a router that never leaves the lesson."""

    def __init__(self, app: Pages, first: str = "home", game: str | None = None) -> None:
        super().__init__(visit := app.visit)
        self._app, self.first, self.game = app, first, game
        self._rooms: dict[str, Room] = {}
        self._class_tables: Sequence[Seated] = ()
        visit.router = self._open
        # The latest game comes back even from behind the instructions, and its bios with it.
        places = [{"page": first}, visit.tab.get(LATEST, {}), visit.tab.get(PLACE, {})]
        for place in filter(None, places):
            with suppress(LogDeleted):
                self._open(place.pop("page"), **place)

    @property
    def busy(self) -> bool:
        """It has left its first page, and wants the whole screen."""
        return bool(self.visit.tab.get(PLACE, {})["page"] != self.first)

    @property
    def finished(self) -> bool:
        return bool(self.visit.table and self.visit.table.room.game.over)

    @property
    def games(self) -> list[AnyGame]:
        """Every game dealt here, those before a refresh too."""
        keys = self.visit.tab.get(PLAYED, [])
        for key in set(keys) - set(self._rooms):
            with suppress(LogDeleted):
                self._rooms[key] = Room(self.visit.store, key)
        own = [self._rooms[key] for key in keys if key in self._rooms]
        return [room.game for room in (*own, *(table.room for table in self._class_tables))]

    def count_in(self, tables: Sequence[Seated]) -> None:
        """Count the games that the pupil played at the class's tables as played here."""
        if len(tables) > len(self._class_tables) and not self.busy:
            self.visit.table = tables[-1]
        self._class_tables = tuple(tables)

    def tools(self) -> list[Element]:
        leave = icon_button(_("Back to the instructions"), self.visit.link(self.first), "lesson")
        return [*self._app.page.tools(), leave] if self.busy else []

    def poll(self) -> bool:
        return self._app.poll()

    def update(self) -> None:
        self._app.page.update()

    def draw(self) -> Element:
        return h(
            ".sq-embedded-app",
            self._app.page.draw(),
            classes={"sq-little": self.visit.settings.little},
            key=str(self.visit.tab.get(PLACE)),
        )

    def _open(self, page: str, /, **parameters: str) -> None:
        self._app.open(page, **parameters)
        if page == "play" and self.visit.table:
            self.visit.tab.put(LATEST, {"page": page, **parameters})
            room, played = self.visit.table.room, self.visit.tab.get(PLAYED, [])
            self._rooms[room.key] = room
            self.visit.tab.put(PLAYED, list(dict.fromkeys([*played, room.key])))


def is_game(screen: Screen) -> TypeGuard[EmbeddedApp]:
    """Say whether a screen is the app that `sw.play` makes. The card editor is not."""
    return isinstance(screen, EmbeddedApp) and screen.first == "home"
