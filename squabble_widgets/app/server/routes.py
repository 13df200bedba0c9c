"""The routes that both servers have, and the checks and headers that every answer gets."""

import gzip
import logging
import re
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import PurePosixPath
from typing import Any

from tornado.web import HTTPError, RedirectHandler, RequestHandler

from squabble_widgets.app.server import pages
from squabble_widgets.app.server.address import Address
from squabble_widgets.core.language import best_language

# The browser itself refuses any request to the outside. Voilà's front end needs `eval`,
# anywidget loads its modules as blobs, and older Safaris don't count a websocket as 'self'.
CONTENT_POLICY = (
    "default-src 'self' blob: data: 'unsafe-inline' 'unsafe-eval'; "
    "connect-src 'self' blob: data: ws: wss:; object-src 'none'; base-uri 'none'"
)
PAGE_DESTINATIONS = ("document", "iframe", "frame")
NOTICES = {403: pages.WRONG_ADDRESS, 404: pages.NOT_FOUND, 405: pages.NOT_FOUND, 503: pages.FULL}
# Not from `mimetypes`, which on Windows repeats whatever the registry says.
MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css"}
A_YEAR = 365 * 24 * 60 * 60

log = logging.getLogger(__name__)


class Route(RequestHandler):
    """Refuses other hosts' names, sets our headers, and answers an error with a kind notice."""

    @property
    def address(self) -> Address:
        address: Address = self.settings["address"]
        return address

    @property
    def language(self) -> str:
        accepted = self.request.headers.get("Accept-Language", "")
        return best_language(re.findall(r"(?:^|,)\s*([\w-]+)", accepted))

    def set_default_headers(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.set_header("Content-Security-Policy", CONTENT_POLICY)
        self.set_header("Referrer-Policy", "same-origin")
        self.set_header("X-Content-Type-Options", "nosniff")
        if self.settings.get("sockets_are_few"):
            # Tornado's `no_keep_alive` would put this on a websocket's handshake too.
            self.set_header("Connection", "close")

    def prepare(self) -> Any:
        if not self.address.answers_to(self.request.host_name):
            log.warning("Refused %.80r. If the name is yours, see --public-url.", self.request.host)
            raise HTTPError(403)

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        notice = NOTICES.get(status_code, pages.BROKEN)
        self.finish(pages.notice(notice, self.language, home=self.address.path))


class AppPage(Route):
    """Serves the app, to a browser that means to show it as a page."""

    def prepare(self) -> None:
        super().prepare()
        if self.request.headers.get("Sec-Fetch-Dest", "document") not in PAGE_DESTINATIONS:
            raise HTTPError(403)

    def head(self) -> None:
        """Monitors and link checkers get their answer without taking a place."""


class Health(Route):
    """Says how many pages are open, and how many more could be served at once."""

    def initialize(self, count: Callable[[], tuple[int, int]]) -> None:
        self.count = count

    def get(self) -> None:
        visitors, ready = self.count()
        self.write({"visitors": visitors, "ready": ready})

    head = get


class Asset(Route):
    """Serves a script or stylesheet from a list made at the start, so no other file can be read."""

    def initialize(self, assets: Mapping[str, Callable[[], bytes]]) -> None:
        self.assets = assets

    def get(self, name: str) -> None:
        if name not in self.assets:
            raise HTTPError(404)
        self.set_header("Content-Type", f"{MEDIA_TYPES[PurePosixPath(name).suffix]}; charset=utf-8")
        self.set_header("Cache-Control", f"public, max-age={A_YEAR}, immutable")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.write(_compressed(self.assets[name]))
        else:
            self.write(self.assets[name]())

    def compute_etag(self) -> None:
        """An asset's address changes when it does, so there is nothing to revalidate."""


class NotFound(Route):
    def prepare(self) -> None:
        super().prepare()
        raise HTTPError(404)


def common_settings(address: Address) -> dict[str, Any]:
    return {
        "address": address,
        "compress_response": True,
        "default_handler_class": NotFound,
        "log_function": lambda handler: None,
    }


def under(path: str, routes: list[tuple[Any, ...]]) -> list[Any]:
    """Put routes below the base URL, which may be typed without its last slash."""
    placed = [(re.escape(path) + pattern, *rest) for pattern, *rest in routes]
    if path != "/":
        placed.append((re.escape(path[:-1]), RedirectHandler, {"url": path, "permanent": False}))
    return placed


@cache
def _compressed(read: Callable[[], bytes]) -> bytes:
    return gzip.compress(read(), compresslevel=6)
