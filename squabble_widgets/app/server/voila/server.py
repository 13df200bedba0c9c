"""Run Voilà with one notebook, a pool of kernels, and only the routes that it needs."""

import logging
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import zmq
from jupyter_server.auth.identity import IdentityProvider, User
from tornado.web import Application, RequestHandler
from traitlets.config import Config
from voila.app import Voila
from voila.configuration import VoilaConfiguration
from voila.paths import collect_static_paths
from voila.utils import get_page_config

from squabble_widgets.app.server import process
from squabble_widgets.app.server.address import Address
from squabble_widgets.app.server.routes import Asset, Health, common_settings, under
from squabble_widgets.app.server.voila import kernels, routes
from squabble_widgets.app.server.voila.notebook import Cell, NotebookLauncher
from squabble_widgets.app.server.voila.pool import Pool

EXTENSIONS = (
    "anywidget",
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager7",
    "@voila-dashboards/widgets-manager8",
)
# Voilà always loads a MathJax, and its own is a sixth of the download. This one does nothing.
NO_MATHJAX = (
    "data:text/javascript,"
    "MathJax={Hub:{Config(){},Configured(){},Queue(){},Register:{StartupHook(){}}}}//"
)
PING_SECONDS = 10
PING_PATIENCE_SECONDS = 90
"""A ping queues behind whatever else is on its way, and a slow link is not a dead one."""
# Another library's widget may send a whole file in one message.
LARGEST_MESSAGE = 64 * 1024 * 1024
MOST_ZMQ_SOCKETS = 16384

log = logging.getLogger(__name__)


class AnonymousIdentity(IdentityProvider):
    """Visitors have no accounts, so they get no cookie."""

    def get_user(self, handler: RequestHandler) -> User:
        return User("visitor")


class SquabbleVoila(Voila):  # type: ignore[misc]
    """Serves the app alike everywhere, reading none of the user's Voilà or Jupyter settings."""

    def __init__(self, address: Address, cells: Sequence[Cell], expected: int, cap: int) -> None:
        config = Config()
        config.KernelManager.transport = kernels.transport()
        # A restarted kernel would be empty. Its page reloads instead, and gets a ready one.
        config.KernelManager.autorestart = False
        # A page asks again for what it missed, and a buffer's sockets can outlive their kernel.
        config.MappingKernelManager.buffer_offline_messages = False
        # The stock limit silently drops a widget's messages.
        config.ZMQChannelsWebsocketConnection.limit_rate = False
        super().__init__(
            config=config,
            base_url=address.path,
            identity_provider_class=AnonymousIdentity,
            log_level=logging.ERROR,
        )
        self.voila_configuration = VoilaConfiguration(
            parent=self,
            extension_allowlist=list(EXTENSIONS),
            kernel_spec_manager_class=kernels.ThisPython,
        )
        self.address, self.cells, self.expected, self.cap = address, cells, expected, cap

    def serve(self, announce: Callable[[], None]) -> None:
        """Run until stopped. `announce` is called once visitors can come."""
        # Tornado mistakes Jupyter's ping times for seconds, and would tell the teacher so.
        logging.getLogger("tornado.general").setLevel(logging.ERROR)
        with kernels.private_folder() as self.connection_dir:
            process.run(self._serve(announce))

    async def _serve(self, announce: Callable[[], None]) -> None:
        application = Application(**self.init_settings())
        application.add_handlers(".*", self.init_handlers())
        try:
            await process.serve_until_stopped(application, self.address, announce, self.pool.sweep)
        finally:
            await self.pool.close()
            await self.kernel_manager.shutdown_all(now=True)

    def init_settings(self) -> dict[str, Any]:
        settings = super().init_settings()
        context = self.kernel_manager.context
        context.set(zmq.MAX_SOCKETS, min(MOST_ZMQ_SOCKETS, context.get(zmq.SOCKET_LIMIT)))
        cap = process.make_room_for(self.cap, files_each=32, sockets_each=8)
        if cap < self.expected:
            log.warning("Only %d pages can be open at once.", cap)
        self.pool = Pool(NotebookLauncher(self.kernel_manager, self.cells), self.expected, cap)
        page_config = get_page_config(self.base_url, settings, self.log, self.voila_configuration)
        # Voilà's scripts keep their names from one version to the next; extensions' don't.
        page_config["fullStaticUrl"] += f"/{self.version}"
        page_config["fullMathjaxUrl"] = NO_MATHJAX
        return {
            **settings,
            **common_settings(self.address),
            "pool": self.pool,
            "page_config": page_config,
            "allow_origin": self.address.public_origin,
            "websocket_compression_options": {},
            "websocket_max_message_size": LARGEST_MESSAGE,
            "ws_ping_interval": PING_SECONDS * 1000,
            "ws_ping_timeout": PING_PATIENCE_SECONDS * 1000,
        }

    def init_handlers(self) -> list[Any]:
        kernel = r"(?P<kernel_id>[\w-]+)"
        folders = {f"static/{self.version}": collect_static_paths(["voila"], "base")} | {
            f"labextensions/{name}": [f"{folder}/{name}" for folder in self.labextensions_path]
            for name in EXTENSIONS
        }
        scripts = [
            (f"voila/{re.escape(at)}/(.*)", Asset, {"assets": _scripts_in(folders[at])})
            for at in folders
        ]
        return under(
            self.base_url,
            [
                ("", routes.Page),
                ("health", Health, {"count": self.pool.count}),
                (f"api/kernels/{kernel}", routes.KernelModel),
                (f"api/kernels/{kernel}/channels", routes.Channel),
                (f"voila/api/shutdown/{kernel}", routes.Shutdown),
                *scripts,
            ],
        )


def _scripts_in(folders: Sequence[str]) -> dict[str, Callable[[], bytes]]:
    """List scripts by their addresses. Of two with one name, the earlier folder's counts."""
    return {
        path.relative_to(folder).as_posix(): path.read_bytes
        for folder in reversed(folders)
        for path in Path(folder).rglob("*.js")
    }
