"""Runs calls on as many threads as are needed, none of which can keep the server from stopping."""

import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, TypeVar

T = TypeVar("T")


class Threads:
    """A pool of daemon threads. At exit, a `ThreadPoolExecutor` would wait for a stuck page."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._calls: SimpleQueue[tuple[Callable[[], Any], asyncio.Future[Any]]] = SimpleQueue()
        self._idle = 0

    def run(self, call: Callable[[], T]) -> asyncio.Future[T]:
        if self._idle:
            self._idle -= 1
        else:
            threading.Thread(target=self._work, name="page", daemon=True).start()
        future: asyncio.Future[T] = self._loop.create_future()
        self._calls.put((call, future))
        return future

    def _work(self) -> None:
        with suppress(RuntimeError):  # The loop has closed.
            while True:
                self._carry_out(*self._calls.get())

    def _carry_out(self, call: Callable[[], T], future: asyncio.Future[T]) -> None:
        try:
            result, error = call(), None
        except BaseException as raised:
            result, error = None, RuntimeError("A page's turn failed")
            error.__cause__ = raised
        self._loop.call_soon_threadsafe(self._finish, future, result, error)

    def _finish(self, future: asyncio.Future[Any], result: object, error: Exception | None) -> None:
        self._idle += 1
        if not future.cancelled():
            future.set_exception(error) if error else future.set_result(result)
