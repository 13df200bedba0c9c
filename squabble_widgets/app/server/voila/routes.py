"""Voilà's routes: the page, its kernel's channel, and little else."""

import asyncio
from typing import Any

from tornado.web import HTTPError
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from squabble_widgets.app.server import pages
from squabble_widgets.app.server.routes import AppPage, Route
from squabble_widgets.app.server.voila.pool import Broken, Full, Kernel

GOING_AWAY = 1001


class Page(AppPage):
    """Sends the loading picture at once, and the rest of the page when a kernel is ready."""

    future: asyncio.Future[Kernel] | None = None

    async def get(self) -> None:
        try:
            self.future = future = self.settings["pool"].request()
        except Full:
            raise HTTPError(503) from None
        config = self.settings["page_config"]
        self.set_header("X-Accel-Buffering", "no")
        self.write(pages.opening(self.language, f"{config['fullStaticUrl']}/voila.js"))
        if not future.done():
            self.flush()
            await asyncio.wait([future])
        if future.cancelled():
            return
        try:
            kernel = future.result()
            self.write(pages.closing(kernel.shown, {**config, "kernelId": kernel.id}))
        except Broken:
            self.write(pages.closing_with(pages.BROKEN, self.language, self.address.path))

    def on_connection_close(self) -> None:
        """A child who refreshes while waiting gives up their place in the queue."""
        if self.future:
            self.future.cancel()


class KernelModel(Route):
    def get(self, kernel_id: str) -> None:
        if kernel_id not in self.settings["pool"].in_use:
            raise HTTPError(404)
        self.write(self.settings["kernel_manager"].kernel_model(kernel_id))


class Shutdown(Route):
    """Ends a closing page's kernel. Only that page knows the kernel's id, so it needs no cookie."""

    def post(self, kernel_id: str) -> None:
        self.settings["pool"].release(kernel_id)
        self.set_status(204)


class Channel(VoilaKernelWebsocketHandler):  # type: ignore[misc]
    """Carries messages between a page and its kernel over a websocket."""

    kernel: Kernel

    def check_host(self) -> bool:
        return bool(self.settings["address"].answers_to(self.request.host_name))

    async def pre_get(self) -> None:
        if self.kernel_id not in self.settings["pool"].in_use:
            raise HTTPError(404)
        self.kernel = self.settings["pool"].in_use[self.kernel_id]
        await super().pre_get()

    async def open(self, kernel_id: str) -> None:
        self.set_nodelay(True)
        self.kernel.connections.add(self.close)
        await super().open(kernel_id)

    def on_close(self) -> None:
        super().on_close()
        self.kernel.connections.discard(self.close)
        self.settings["pool"].seen(self.kernel)
        # A browser that quits, or discards a tab, may close the socket and send no goodbye.
        if self.close_code == GOING_AWAY and not self.kernel.connections:
            self.settings["pool"].release(self.kernel.id)

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.finish()
