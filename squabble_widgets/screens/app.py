"""The whole app: one page at a time, found again after a refresh."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from inspect import signature
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from squabble_widgets.bots.strategy import strategy_for
from squabble_widgets.core.errors import SquabbleError
from squabble_widgets.core.language import _
from squabble_widgets.games.registry import GAMES
from squabble_widgets.screens.bar import with_bar
from squabble_widgets.screens.home import HomePage
from squabble_widgets.screens.screen import Screen
from squabble_widgets.screens.trail import Place, Trail
from squabble_widgets.screens.visit import PLACE, Visit
from squabble_widgets.stores.store import LogDeleted, StoreError
from squabble_widgets.ui.markup import Element

if TYPE_CHECKING:
    from squabble_widgets.screens.classroom.return_to_class import ReturnToClass

PAGES = {
    "setup": "setup:setup_page",
    "play": "play:PlayPage",
    "games": "my_games:MyGamesPage",
    "album": "album.page:AlbumPage",
    "lessons": "lessons.page:lessons_page",
    "editor": "editor.page:EditorPage",
    "print": "printing:PrintPage",
    "join": "classroom.join:JoinPage",
    "teacher": "classroom.teacher:TeacherPage",
    "projector": "classroom.projector:ProjectorPage",
}
"""What opens each page. It is imported when it is first needed, so that the app starts quickly."""


class App(Screen):
    """Shows one page at a time. Where it has a tab to itself, Back and Forward turn the pages."""

    def __init__(self, visit: Visit, game: str | None = None) -> None:
        super().__init__(visit)
        visit.router = self.open
        self._home = HomePage(visit, game)
        self.page: Screen = self._home
        self._pages_opened = 0
        self._return_to_class = _return_to_class(visit)
        self._place: Place = {"page": "home"}
        self._trail = Trail(visit) if visit.served else None
        self._step_to_reuse = 0
        """While a page is opened by anything but a tap, the step of history that it takes over."""

    def open(self, name: str, /, **parameters: str) -> None:
        page: Screen = self._home
        if name != "home":
            opener = resolve_name(f"{__package__}.{PAGES[name]}") if name in PAGES else None
            if opener is None or not _accepts(opener, parameters):
                raise SquabbleError(_("That link leads nowhere. Check it, or start from here."))
            page = opener(self.visit, **parameters)
        self.page, self._place = page, {**parameters, "page": name}
        self._pages_opened += 1
        self.visit.tab.put(PLACE, self._place)
        if trail := self._trail:
            if self._step_to_reuse or trail.place_at(trail.step) == self._place:
                trail.put(self._step_to_reuse or trail.step, self._place)
            else:
                trail.add(self._place)

    def arrive(self, link: dict[str, str]) -> None:
        if self._trail and "step" in link and self._pages_opened:
            self._travel(self._trail, link["step"])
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

    def _travel(self, trail: Trail, step: str) -> None:
        """Follow Back or Forward. If that page can't be opened, this one takes its step."""
        place = trail.place_at(step)
        if place is None or not self.page.may_leave():
            trail.add(self._place)
            return
        self.browser.close()
        trail.put(int(step), self._place)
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


def _return_to_class(visit: Visit) -> "ReturnToClass | None":
    if not visit.classroom:
        return None
    from squabble_widgets.screens.classroom.return_to_class import ReturnToClass

    return ReturnToClass(visit)


def _accepts(opener: Callable[..., Screen], parameters: dict[str, str]) -> bool:
    try:
        signature(opener).bind(None, **parameters)
    except TypeError:
        return False
    return True
