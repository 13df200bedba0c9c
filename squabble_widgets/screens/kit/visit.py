"""One browser's visit: its settings and storage, and what a screen can ask of its page."""

import base64
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from squabble_widgets.core.game import Json
from squabble_widgets.deck.deck import Deck
from squabble_widgets.rooms.store import MemoryStore, Store
from squabble_widgets.screens.kit.markup import Action, Element, act
from squabble_widgets.screens.kit.settings import Settings
from squabble_widgets.screens.kit.shelf import Shelf

if TYPE_CHECKING:
    from squabble_widgets.bots.bot import Bot
    from squabble_widgets.rooms.room import Player
    from squabble_widgets.screens.table import Table

SETTINGS = "settings-1"


class Visit:
    def __init__(
        self, store: Store | None = None, *, served: bool = False, classroom: str | None = None
    ) -> None:
        self.store = store or MemoryStore()
        self.served = served
        """The app has the page to itself. Otherwise it is in a notebook."""
        self.classroom = classroom
        self.device = Shelf()
        """Kept by the browser, for all its tabs."""
        self.tab = Shelf()
        """Kept across a refresh, for this tab alone. In a notebook, kept by the kernel."""
        self.settings = Settings()
        self.player: Player | None = None
        """Who this is in their class, which they stay in a lesson's games."""
        self.deck: Deck | None = None
        """The deck that a notebook chose."""
        self.guests: Mapping[str, Bot] = {}
        """The bots that a notebook brought."""
        self.table: Table | None = None
        """The latest table that this visitor sat at."""
        self.absent: frozenset[str] = frozenset()
        """The pages that can't work where the app is running."""
        self.notebooks = ""
        """The address of the lessons as notebooks, if they are served beside the app."""
        self.router: Callable[..., None] | None = None
        """The app's way of changing page. A panel that stands alone has none."""
        self.dialog: Callable[[], Element] | None = None
        self.notice = ""
        self.downloads: list[Json] = []
        self._imposed: dict[str, object] = {}

    def open(self, page: str, /, **parameters: str) -> None:
        """Go to a page of the app. A refresh comes back to it."""
        self.dialog = None
        if self.router:
            self.router(page, **parameters)

    def link(self, page: str, /, **parameters: str) -> Action:
        """The action of a button that opens a page."""
        return act(self._follow, page, parameters)

    def _follow(self, page: str, parameters: dict[str, str]) -> None:
        self.open(page, **parameters)

    def show(self, draw: Callable[[], Element]) -> None:
        """Keep drawing this `dialog` over the screen, until `close`."""
        self.dialog = draw

    def close(self) -> None:
        self.dialog = None

    def tell(self, message: str) -> None:
        """Show a short message until the next tap."""
        self.notice = message

    def download(self, name: str, data: bytes, media_type: str) -> None:
        """Give the visitor a file."""
        encoded = base64.b64encode(data).decode()
        self.downloads.append({"name": name, "type": media_type, "data": encoded})

    def choose(self, setting: str, value: object) -> None:
        """Change a setting at the visitor's own wish, and remember it."""
        self.settings = self.settings.changed({setting: value})
        self._imposed.pop(setting, None)
        for shelf in (self.device, self.tab):
            shelf.put(SETTINGS, shelf.get(SETTINGS, {}) | {setting: value})

    def impose(self, **settings: object) -> None:
        """Change settings for this visit, as a teacher or a notebook does."""
        self._imposed |= settings
        self.settings = self.settings.changed(settings)

    def settle(self, browser_language: str) -> None:
        """Work out the settings, once the browser has said what it keeps."""
        usual = Settings(browser_language, sound=self.served and not self.classroom)
        kept = self.device.get(SETTINGS, {}) | self.tab.get(SETTINGS, {})
        self.settings = usual.changed(kept | self._imposed)
