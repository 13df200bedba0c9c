"""The app as the page's script sees it: messages in and frames out, as JSON text."""

import json
import sys

from squabble_widgets.app.site.inside.fetching import LEFT_OUT, NEEDS_INSTALLING, Fetcher
from squabble_widgets.app.site.inside.store import BrowserStore, Storage
from squabble_widgets.core.errors import SquabbleError
from squabble_widgets.core.language import _, translate
from squabble_widgets.screens.app import App
from squabble_widgets.screens.visit import Visit
from squabble_widgets.ui.session import Session
from squabble_widgets.ui.wire import Wire

ABSENT = frozenset({"print", "join", "teacher", "projector"})
"""Printing needs fonts and a PDF library, and a class needs a server."""


class SiteApp(App):
    def open(self, name: str, /, **parameters: str) -> None:
        if name in ABSENT:
            raise SquabbleError(translate(NEEDS_INSTALLING))
        super().open(name, **parameters)


class Site:
    """Runs the app for page/start.js. `plan` is what the build wrote into the page, as JSON."""

    def __init__(self, storage: Storage, plan: str) -> None:
        built = json.loads(plan)
        sys.meta_path.append(Fetcher(built["readers"], built["readers"], LEFT_OUT))
        self.visit = Visit.new(BrowserStore(storage, self._warn_unsaved), served=True)
        self.visit.absent, self.visit.notebooks = ABSENT, built["notebooks"]
        self._session = Wire(Session(SiteApp(self.visit)))

    def receive(self, message: str) -> str:
        return json.dumps(self._session.receive(json.loads(message)))

    def poll(self) -> str:
        """Give a new frame as JSON, or empty text when there is no news."""
        frame = self._session.poll()
        return json.dumps(frame) if frame else ""

    def _warn_unsaved(self) -> None:
        self.visit.browser.tell(
            _(
                "This browser is full, or won't save games. You can play on, but the game will "
                "be lost if you reload the page."
            )
        )
