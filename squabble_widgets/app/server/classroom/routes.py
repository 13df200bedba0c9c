"""The class server's own routes: the page, and the websocket that carries its messages."""

import asyncio
import json
from contextlib import suppress
from typing import Any

from tornado.web import HTTPError
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from squabble_widgets.app.server import pages
from squabble_widgets.app.server.classroom.page import Page
from squabble_widgets.app.server.classroom.visitors import Visitors
from squabble_widgets.app.server.routes import AppPage, Route

NOT_A_MESSAGE = 1007
FULL = 1013
"""The code for "try again later", which `socket.js` knows too."""


class ClassPage(AppPage):
    def initialize(self, visitors: Visitors, assets_at: str) -> None:
        self.visitors, self.assets_at = visitors, assets_at

    def get(self) -> None:
        if not self.visitors.make_room():
            raise HTTPError(503)
        self.write(pages.for_class(self.language, self.assets_at))


class Socket(Route, WebSocketHandler):
    """Carries one page's messages. A page that reconnects gets a new session."""

    page: Page | None = None

    def initialize(self, visitors: Visitors) -> None:
        self.visitors = visitors

    def check_origin(self, origin: str) -> bool:
        return origin.lower() == self.address.public_origin or super().check_origin(origin)

    def get_compression_options(self) -> dict[str, Any]:
        return {}

    def open(self, *_arguments: str, **_named: str) -> None:
        self.set_nodelay(True)
        if self.visitors.make_room():
            self.page = self.visitors.admit(self)
        else:
            self.close(FULL)

    def on_message(self, text: str | bytes) -> None:
        try:
            message = json.loads(text)
        except (ValueError, RecursionError):
            message = None
        if not isinstance(message, dict):
            self.close(NOT_A_MESSAGE)
        elif self.page:
            self.page.receive(message)

    def on_pong(self, _data: bytes) -> None:
        if self.page:
            self.page.note_alive()

    def on_close(self) -> None:
        if self.page:
            self.visitors.release(self.page)
            self.page = None

    def send(self, text: str) -> asyncio.Future[Any]:
        try:
            return asyncio.gather(self.write_message(text), return_exceptions=True)
        except WebSocketClosedError:
            return asyncio.gather()

    def probe(self) -> None:
        with suppress(WebSocketClosedError):
            self.ping()
