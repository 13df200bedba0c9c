"""What one panel owns: its place in the app, its deck and bots, and what it remembers."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol, Self

from squabble_widgets.bots.bot import Bot
from squabble_widgets.deck.card import Card
from squabble_widgets.deck.deck import Deck
from squabble_widgets.rooms.room import Player, Room
from squabble_widgets.stores.store import MemoryStore, Store
from squabble_widgets.ui.browser import Browser
from squabble_widgets.ui.markup import Action, Element, act
from squabble_widgets.ui.settings import Settings
from squabble_widgets.ui.storage import BrowserStorage

PLACE = "place-1"
"""Where a tab keeps the page that it is on."""


class Seated(Protocol):
    """A table, as the other screens of its panel know it."""

    room: Room
    open_hand: bool

    def met(self) -> list[Card]: ...


@dataclass(eq=False, repr=False)
class Visit:
    """The state of one panel. Several may share a `browser`, as a lesson's cells do."""

    browser: Browser
    tab: BrowserStorage
    """What this panel remembers across a refresh."""
    store: Store
    served: bool = False
    """This is the whole app, with the page to itself. Otherwise it is in a cell."""
    classroom: str | None = None
    store_name: str = ""
    """How others must name the store to join, if a notebook chose it. It holds no password."""
    player: Player | None = None
    """Who this is in their class, which they stay in a lesson's games."""
    deck: Deck | None = None
    """The deck that a notebook chose."""
    guests: Mapping[str, Bot] = field(default_factory=dict)
    """The bots that a notebook brought."""
    seed: int | None = None
    """The deal that a notebook chose, for every game of this panel."""
    rounds: int | None = None
    """The length of a quick game, if a notebook chose one."""
    wishes: Mapping[str, object] = field(default_factory=dict)
    """The settings that suit this cell of a lesson."""
    table: Seated | None = None
    """The latest table that this visitor sat at."""
    absent: frozenset[str] = frozenset()
    """The pages that can't work where the app is running."""
    notebooks: str = ""
    """The address of the lessons as notebooks, if they are served beside the app."""
    lessons: Path | None = None
    """A teacher's own folder of lessons, or their one notebook."""
    host_tools: Callable[[], list[Element]] = list
    """Gives the buttons that a notebook adds to the bar, such as Full screen."""
    router: Callable[..., None] | None = None
    """The app's way of changing page. A panel that stands alone has none."""

    @classmethod
    def new(
        cls, store: Store | None = None, *, served: bool = False, classroom: str | None = None
    ) -> Self:
        """Make a visit with a browser to itself."""
        browser = Browser(served=served, quiet=not served or bool(classroom))
        return cls(browser, browser.tab, store or MemoryStore(), served, classroom)

    def for_cell(self, tab: BrowserStorage, wishes: Mapping[str, object]) -> Self:
        """Make a visit for one cell of the lesson that this one shows."""
        return type(self)(
            self.browser,
            tab,
            self.store,
            player=self.player,
            wishes=wishes,
            absent=self.absent,
            lessons=self.lessons,
        )

    @property
    def settings(self) -> Settings:
        """Give the settings. What a child has chosen comes before what suits a lesson's ages."""
        if not self.wishes:
            return self.browser.settings
        chosen = self.browser.chosen
        return self.browser.settings.changed(
            {name: value for name, value in self.wishes.items() if name not in chosen}
        )

    def open(self, page: str, /, **parameters: str) -> None:
        """Go to a page of the app. A refresh comes back to it."""
        self.browser.close()
        if self.router:
            self.router(page, **parameters)

    def link(self, page: str, /, **parameters: str) -> Action:
        """Make the action of a button that opens a page."""
        return act(self._follow, page, parameters)

    def __repr__(self) -> str:
        """Leave out the address in memory, because an action's id is made from this."""
        return "Visit"

    def _follow(self, page: str, parameters: dict[str, str]) -> None:
        self.open(page, **parameters)
