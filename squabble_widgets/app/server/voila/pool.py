"""Keep kernels ready for visitors: enough for those expected, and one more."""

import asyncio
import logging
import os
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from squabble_widgets.core.game import Json

# Seconds that a kernel waits for a page that has dropped off the network, or is still loading.
GRACE = 90
# When the server is full, a page that has been away this long gives way to a newcomer.
GRACE_WHEN_FULL = 15
# A lone visitor's browser is likely on this computer, and needs its cores while it loads.
REFILL_DELAY = 3
SPARES = 1
FAILURES_BEFORE_GIVING_UP = 2

log = logging.getLogger(__name__)


class Full(Exception):
    """Every place is taken."""


class Broken(Exception):
    """Kernels keep failing to start. The log says why."""


@dataclass(eq=False)
class Kernel:
    """Describes a kernel that has run the notebook. It serves one page, once."""

    id: str
    shown: list[Json | str]
    """The notebook's widgets, and its Markdown as HTML."""
    connections: set[Callable[[], None]] = field(default_factory=set)
    """Each of these closes one websocket that is open to the kernel."""
    last_seen: float = 0


class Launcher(Protocol):
    async def launch(self) -> Kernel: ...
    async def is_alive(self, kernel_id: str) -> bool: ...
    async def end(self, kernel_id: str) -> None: ...


class Pool:
    """Starts kernels ahead of need, gives one to each page, and ends it when the page goes."""

    def __init__(
        self,
        launcher: Launcher,
        expected: int,
        cap: int,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.in_use: dict[str, Kernel] = {}
        self.ready: deque[Kernel] = deque()
        self._launcher = launcher
        self._expected = expected
        self._cap = cap
        self._clock = clock
        self._queue: deque[asyncio.Future[Kernel]] = deque()
        self._starting: set[asyncio.Task[None]] = set()
        self._ending: set[asyncio.Task[None]] = set()
        self._refill_after = 0.0
        self._failures = 0
        self._closed = False

    def request(self) -> asyncio.Future[Kernel]:
        """Queue for a kernel for a new page. Cancel the future to leave the queue."""
        if self._visitors() >= self._cap:
            self._end_those_away(GRACE_WHEN_FULL)
        if self._visitors() >= self._cap:
            raise Full
        future: asyncio.Future[Kernel] = asyncio.get_running_loop().create_future()
        self._queue.append(future)
        if self._visitors() == 1:
            self._refill_after = self._clock() + REFILL_DELAY
        self._failures = 0
        self._assign_and_refill()
        return future

    def count(self) -> tuple[int, int]:
        """Give the numbers of kernels that are in use and that are waiting."""
        return len(self.in_use), len(self.ready)

    def seen(self, kernel: Kernel) -> None:
        kernel.last_seen = self._clock()

    def release(self, kernel_id: str) -> None:
        """End a kernel whose page has gone. Its games are in the store, so nothing is lost."""
        if kernel := self.in_use.pop(kernel_id, None):
            self._end(kernel)

    async def sweep(self) -> None:
        """Clear away kernels that were abandoned or have died, and start any that are wanted."""
        self._end_those_away(GRACE)
        for kernel in [*self.ready, *self.in_use.values()]:
            if not await self._launcher.is_alive(kernel.id):
                self._remove_dead(kernel)
        self._assign_and_refill()

    async def close(self) -> None:
        self._closed = True
        for future in self._queue:
            future.cancel()
        for task in self._starting:
            task.cancel()
        await asyncio.gather(*self._starting, *self._ending, return_exceptions=True)

    def _visitors(self) -> int:
        self._queue = deque(future for future in self._queue if not future.done())
        return len(self.in_use) + len(self._queue)

    def _assign_and_refill(self) -> None:
        visitors = self._visitors()
        while self._queue and self.ready:
            kernel = self.ready.popleft()
            self.in_use[kernel.id] = kernel
            self.seen(kernel)
            self._queue.popleft().set_result(kernel)
        if self._closed or self._failures >= FAILURES_BEFORE_GIVING_UP:
            while self._queue and not self._starting:
                self._queue.popleft().set_exception(Broken())
            return
        wanted = visitors
        if self._clock() >= self._refill_after:
            wanted = max(min(self._expected, self._cap), visitors + SPARES)
        missing = wanted - len(self.in_use) - len(self.ready)
        while len(self._starting) < min(missing, os.cpu_count() or 1):
            task = asyncio.create_task(self._start())
            self._starting.add(task)
            task.add_done_callback(self._started)

    async def _start(self) -> None:
        try:
            self.ready.append(await self._launcher.launch())
            self._failures = 0
        except Exception as error:
            log.error("A kernel failed to start: %s", error)
            self._failures += 1

    def _started(self, task: asyncio.Task[None]) -> None:
        self._starting.discard(task)
        self._assign_and_refill()

    def _end_those_away(self, seconds: float) -> None:
        for kernel in list(self.in_use.values()):
            if not kernel.connections and self._clock() - kernel.last_seen >= seconds:
                self.release(kernel.id)

    def _remove_dead(self, kernel: Kernel) -> None:
        if kernel in self.ready:
            self.ready.remove(kernel)
        elif not self.in_use.pop(kernel.id, None):
            return
        log.warning("A kernel died. Another will take its place.")
        self._end(kernel)

    def _end(self, kernel: Kernel) -> None:
        for close in list(kernel.connections):
            close()
        task = asyncio.create_task(self._launcher.end(kernel.id))
        self._ending.add(task)
        task.add_done_callback(self._ending.discard)
