"""The whole app: one page at a time, found again after a refresh."""

from collections.abc import Iterator
from contextlib import contextmanager

from squabble_widgets.bots.strategy import strategy_for
from squabble_widgets.core.errors import SquabbleError
from squabble_widgets.games.registry import GAMES
from squabble_widgets.screens.bar import with_bar
from squabble_widgets.screens.home import HomePage
from squabble_widgets.screens.page_history import PageHistory, Place
from squabble_widgets.screens.pages import open_page
from squabble_widgets.screens.screen import Screen
from squabble_widgets.screens.visit import PLACE, Visit
from squabble_widgets.stores.store import LogDeleted, StoreError
from squabble_widgets.ui.markup import Element


class App(Screen):
    """Shows one page at a time. Where it has a tab to itself, Back and Forward turn the pages."""

    def __init__(self, visit: Visit, game: str | None = None) -> None:
        super().__init__(visit)
        visit.router = self.open
        self._home = HomePage(visit, game)
        self.page: Screen = self._home
        self._pages_opened = 0
        self._return_to_class = None
        if visit.classroom:
            from squabble_widgets.screens.classroom.return_to_class import ReturnToClass

            self._return_to_class = ReturnToClass(visit)
        self._place: Place = {"page": "home"}
        self._history = PageHistory(visit) if visit.served else None
        self._step_to_reuse = 0
        """While a page is opened by anything but a tap, the step of history that it takes over."""

    def open(self, name: str, /, **parameters: str) -> None:
        self.page = self._home if name == "home" else open_page(self.visit, name, parameters)
        self._place = {**parameters, "page": name}
        self._pages_opened += 1
        self.visit.tab.put(PLACE, self._place)
        if self._history:
            self._history.note(self._place, self._step_to_reuse)

    def arrive(self, link: dict[str, str]) -> None:
        if self._history and "step" in link and self._pages_opened:
            self._travel(self._history, link["step"])
        elif "page" in link or not self._pages_opened:
            usual = {"page": "join" if self.visit.classroom else "home"}
            try:
                self._go(link if "page" in link else usual | self.visit.tab.get(PLACE, {}))
            except SquabbleError as error:
                # A store that is away for now keeps its place, for the next refresh.
                if isinstance(error, LogDeleted) or not isinstance(error, StoreError):
                    self._go(usual)
                raise

    def poll(self) -> bool:
        # If a page that moves on by itself stayed in the history, Back could never get past it.
        with self._reusing(self.browser.step):
            away = self._place["page"] != "join"
            if self._return_to_class and away and self._return_to_class.is_due():
                self.visit.open("join")
                return True
            return self.page.poll()

    def update(self) -> None:
        self.page.update()

    def draw(self) -> Element:
        home = self.page is not self._home and self.page.may_leave()
        return with_bar(self.page, home=home, key=self._pages_opened)

    def _go(self, place: Place) -> None:
        parameters = {str(name): str(value) for name, value in place.items()}
        self.open(parameters.pop("page", "home"), **parameters)

    def _travel(self, history: PageHistory, step: str) -> None:
        """Follow Back or Forward. If that page can't be opened, this one takes its step."""
        place = history.place_at(step)
        if place is None or not self.page.may_leave():
            history.note(self._place, history.next_step())
            return
        self.browser.close()
        history.note(self._place, int(step))
        with self._reusing(int(step)):
            self._go(place)

    @contextmanager
    def _reusing(self, step: int) -> Iterator[None]:
        self._step_to_reuse = step
        try:
            yield
        finally:
            self._step_to_reuse = 0


def preload_games() -> None:
    """Import what the home page and a first game need, while a kernel waits for its visitor."""
    for kind, game in GAMES.items():
        game.rules, game.tile(Visit.new()), strategy_for(kind)
