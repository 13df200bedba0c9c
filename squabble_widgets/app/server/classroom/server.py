"""Serve a class from this one process, with the same screens and front end as everywhere else."""

import gc
import logging
import sys
from collections.abc import Callable
from dataclasses import dataclass
from hashlib import blake2s
from itertools import count
from pathlib import Path

from tornado.web import Application

from squabble_widgets.app.server import process
from squabble_widgets.app.server.address import Address
from squabble_widgets.app.server.classroom.routes import ClassPage, Socket
from squabble_widgets.app.server.classroom.visitors import Visitors
from squabble_widgets.app.server.routes import Asset, Health, common_settings, under
from squabble_widgets.deck.loading import load_deck
from squabble_widgets.games.registry import GAMES
from squabble_widgets.screens.app import App, preload_games
from squabble_widgets.screens.lessons.cells import settle_in
from squabble_widgets.screens.lessons.course import course
from squabble_widgets.screens.visit import Visit
from squabble_widgets.stores.announcing import AnnouncingStore
from squabble_widgets.ui import front_end

LARGEST_MESSAGE = 2**20
"""Anything larger comes in pieces."""
SWEEPS_IN_A_TICK = 4
"""Every page looks at the clock this often, which is most of what an idle class costs."""
SWEEPS_BETWEEN_REREADS = 20
"""Every log is read again this often, because nothing announces a deletion by another process."""
THREAD_SWITCH_SECONDS = 0.001 if sys.platform == "win32" else 0.00025
"""A move waits this long for a thread that is making a PDF, at each of its dozens of steps.
Windows rounds anything less than a millisecond down to no wait at all."""
OBJECTS_BETWEEN_COLLECTIONS = 50_000
"""A frame is thousands of short-lived objects, which need no search for garbage."""
SOCKETS_ARE_FEW = sys.platform == "win32"
A_LARGE_CLASS = 100

log = logging.getLogger(__name__)


@dataclass
class ClassServer:
    address: Address
    store: AnnouncingStore
    class_id: str
    lessons: Path | None
    cap: int

    def serve(self, announce: Callable[[], None]) -> None:
        """Run until stopped. `announce` is called once visitors can come."""
        sys.setswitchinterval(THREAD_SWITCH_SECONDS)
        gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
        _preload()
        if self.lessons:
            settle_in(self.lessons if self.lessons.is_dir() else self.lessons.parent)
        process.run(self._serve(announce))

    async def _serve(self, announce: Callable[[], None]) -> None:
        cap = process.make_room_for(self.cap, files_each=4, sockets_each=3)
        if cap < min(self.cap, A_LARGE_CLASS):
            log.warning("Only %d pages can be open at once on this computer.", cap)
        visitors, sweeps = Visitors(self._new_screen, cap), count()

        async def sweep() -> None:
            number = next(sweeps)
            if number % SWEEPS_IN_A_TICK == 0:
                visitors.tick()
            if number % SWEEPS_BETWEEN_REREADS == 0:
                self.store.announce_all()

        await process.serve_until_stopped(
            self._application(visitors), self.address, announce, sweep
        )
        visitors.release_silent(0)

    def _new_screen(self) -> App:
        visit = Visit.new(self.store, served=True, classroom=self.class_id)
        visit.lessons = self.lessons
        return App(visit)

    def _application(self, visitors: Visitors) -> Application:
        script, styles = front_end.script().encode(), front_end.styles().encode()
        assets = {"widget.js": lambda: script, "widget.css": lambda: styles}
        folder = f"static/{blake2s(script + styles, digest_size=6).hexdigest()}/"
        routes = [
            ("", ClassPage, {"visitors": visitors, "assets_at": f"./{folder}"}),
            ("socket", Socket, {"visitors": visitors}),
            ("health", Health, {"count": visitors.count}),
            (f"{folder}(.*)", Asset, {"assets": assets}),
        ]
        return Application(
            under(self.address.path, routes),
            websocket_max_message_size=LARGEST_MESSAGE,
            sockets_are_few=SOCKETS_ARE_FEW,
            **common_settings(self.address),
        )


def _preload() -> None:
    """Load what the first minutes need, so that the first child doesn't wait for it."""
    from squabble_widgets import activities  # noqa: F401
    from squabble_widgets.screens.album import page  # noqa: F401
    from squabble_widgets.screens.classroom import join, projector, pupil_lesson, teacher  # noqa: F401

    preload_games()
    load_deck("scientists")
    course()
    for game in GAMES.values():
        game.table()
