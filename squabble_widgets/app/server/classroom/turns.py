"""Gives pages their turns on threads, so that none can hold up the others.

Python runs one thread at a time, and a hundred at once would only slow each other and race for the
same place in a log. So only a few pages work at a time, and a slow one stops counting among them.
"""

import asyncio
from enum import IntEnum
from itertools import count
from typing import Any, Protocol

AT_ONCE = 2
SLOW_SECONDS = 0.03


class Urgency(IntEnum):
    TABLE_NEWS = 0
    """A neighbour has moved. This comes first, since it finishes what a tap began."""
    MESSAGE = 1
    ROUTINE = 2
    """The clock has ticked, or there is news for the whole class or for those who only watch."""


class Worker(Protocol):
    def start_turn(self) -> asyncio.Future[Any] | None:
        """Begin whatever there is to do, if anything, and give a future of its end."""


class Turns:
    """Queues pages. Routine work has its own lane, so it neither blocks a move nor starves."""

    def __init__(self) -> None:
        self._urgent, self._routine = _Queue(AT_ONCE), _Queue(1)

    def ask(self, worker: Worker, urgency: Urgency) -> None:
        (self._routine if urgency is Urgency.ROUTINE else self._urgent).add(worker, urgency)


class _Queue:
    def __init__(self, lanes: int) -> None:
        self._queue: asyncio.PriorityQueue[tuple[Urgency, int, Worker]] = asyncio.PriorityQueue()
        self._waiting: set[tuple[Urgency, Worker]] = set()
        self._tickets = count()
        self._lanes = [asyncio.create_task(self._give_turns()) for _lane in range(lanes)]

    def add(self, worker: Worker, urgency: Urgency) -> None:
        if (urgency, worker) not in self._waiting:
            self._waiting.add((urgency, worker))
            self._queue.put_nowait((urgency, next(self._tickets), worker))

    async def _give_turns(self) -> None:
        while True:
            urgency, _ticket, worker = await self._queue.get()
            self._waiting.remove((urgency, worker))
            if turn := worker.start_turn():
                await asyncio.wait([turn], timeout=SLOW_SECONDS)
