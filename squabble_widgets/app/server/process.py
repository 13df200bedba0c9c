"""What a server needs of its process: a log, enough open files, and a clean way to stop."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.web import Application

from squabble_widgets.app.server.address import Address

FILES_FOR_THE_SERVER = 64
SOCKETS_ON_WINDOWS = 480
"""There an event loop can watch 512 sockets, and stops if it is given more."""
SWEEP_SECONDS = 0.5
IDLE_CONNECTION_SECONDS = 10
LARGEST_REQUEST = 64 * 1024


def log_to_output() -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", datefmt="%H:%M:%S")


def run(main: Coroutine[Any, Any, None]) -> None:
    """Run a server, with its log going to the window that it was started in."""
    log_to_output()
    # Neither Tornado nor ZeroMQ is at home on the loop that Windows has by default.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        asyncio.set_event_loop(runner.get_loop())
        runner.run(main)


async def serve_until_stopped(
    application: Application,
    address: Address,
    announce: Callable[[], None],
    sweep: Callable[[], Awaitable[None]],
) -> None:
    """Answer requests. `announce` is called once visitors can come, and `sweep` twice a second."""
    stopped = _stop_signal()
    server = HTTPServer(
        application,
        max_body_size=LARGEST_REQUEST,
        idle_connection_timeout=IDLE_CONNECTION_SECONDS,
    )
    server.add_sockets(address.sockets)
    # Searching all that was imported for garbage would hold up every table at once.
    gc.freeze()
    announce()
    try:
        while not stopped.is_set():
            await sweep()
            with suppress(TimeoutError):
                await asyncio.wait_for(stopped.wait(), SWEEP_SECONDS)
    finally:
        server.stop()


def make_room_for(visitors: int, *, files_each: int, sockets_each: int) -> int:
    """Raise the limit on open files (256 on macOS), and say how many of the visitors fit."""
    if sys.platform == "win32":
        return min(visitors, SOCKETS_ON_WINDOWS // sockets_each)
    import resource

    wanted = FILES_FOR_THE_SERVER + visitors * files_each
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY or soft >= wanted:
        return visitors
    with suppress(ValueError, OSError):
        raised = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (raised, hard))
        soft = raised
    return max(1, (soft - FILES_FOR_THE_SERVER) // files_each)


def _stop_signal() -> asyncio.Event:
    """Return an event that is set by Ctrl+C, by `kill`, or by closing the terminal."""
    stopped = asyncio.Event()
    loop = asyncio.get_running_loop()

    def stop(number: int, frame: object) -> None:
        if not loop.is_closed():
            loop.call_soon_threadsafe(stopped.set)

    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        number = getattr(signal, name, None)
        # Under `nohup` a hang-up is ignored, and should stay so.
        if number and (name != "SIGHUP" or signal.getsignal(number) != signal.SIG_IGN):
            signal.signal(number, stop)
    return stopped
