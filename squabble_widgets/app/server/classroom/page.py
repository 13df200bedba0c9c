"""One open page of the class: its session, and the messages and news that are waiting for it."""

import asyncio
import json
import logging
import time
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from contextvars import Context
from functools import partial
from typing import Protocol

from squabble_widgets.app.server.classroom.threads import Threads
from squabble_widgets.app.server.classroom.turns import Turns, Urgency
from squabble_widgets.screens.screen import Screen
from squabble_widgets.stores.announcing import reader
from squabble_widgets.ui.session import Session
from squabble_widgets.ui.wire import Message, Wire

MOST_WAITING_MESSAGES = 16
"""A page sends its next message when the last has been answered."""
TABLE_AUDIENCE = 8
"""Six seats, the teacher and the projector. News for more readers is for the whole class."""
ABANDONED_SECONDS = 20
"""A page that is silent for this long gets no more news, and so its child counts as away."""

log = logging.getLogger("squabble_widgets")


class Link(Protocol):
    def send(self, text: str) -> Awaitable[object]:
        """Send a message. The wait ends when the network has taken it, or the link has closed."""

    def probe(self) -> None:
        """Ask the browser for a sign of life."""

    def close(self) -> None: ...


class Page:
    """Runs one session, on one thread at a time. Everything else happens on the event loop."""

    def __init__(self, link: Link, screen: Screen, turns: Turns, threads: Threads) -> None:
        self.link, self._visit = link, screen.visit
        self._last_heard = time.monotonic()
        self._turns, self._threads = turns, threads
        self._loop = asyncio.get_running_loop()
        self._wire = Wire(Session(screen, wake=partial(self.hear, 1)))
        self._context = Context()
        self._context.run(reader.set, self)
        self._messages: deque[Message] = deque()
        self._news: Urgency | None = None
        self._turn: asyncio.Task[None] | None = None
        self._closed = False

    @property
    def silent_seconds(self) -> float:
        return time.monotonic() - self._last_heard

    def note_alive(self) -> None:
        self._last_heard = time.monotonic()

    def receive(self, message: Message) -> None:
        self.note_alive()
        if message.get("type") == "ping" and (self._turn or self._messages):
            # A pong would tell the page that whatever is still unanswered has been lost.
            self._send({"type": "working", "client": message.get("client")})
        elif message.get("type") == "ping":
            self._send(self._wire.receive(message))
        elif len(self._messages) < MOST_WAITING_MESSAGES:
            self._messages.append(message)
            self._turns.ask(self, Urgency.MESSAGE)
        else:
            self.link.close()

    def hear(self, audience: int) -> None:
        """Learn, on any thread, that something which this page shows may have changed."""
        is_for_my_table = audience <= TABLE_AUDIENCE and self._visit.table is not None
        urgency = Urgency.TABLE_NEWS if is_for_my_table else Urgency.ROUTINE
        if self._news is None or urgency < self._news:
            with suppress(RuntimeError):  # The server has stopped.
                self._loop.call_soon_threadsafe(self.look_for_news, urgency)

    def look_for_news(self, urgency: Urgency = Urgency.ROUTINE) -> None:
        if self.silent_seconds < ABANDONED_SECONDS:
            self._news = urgency if self._news is None else min(urgency, self._news)
            self._turns.ask(self, urgency)

    def close(self) -> None:
        self._closed = True
        self._carry_on()

    def start_turn(self) -> asyncio.Future[str] | None:
        step: Callable[[], Message | None]
        if self._turn:
            return None
        if self._messages:
            # Even if the page has gone since: a tap that reached us is never dropped.
            step = partial(self._wire.receive, self._messages.popleft())
        elif self._news is not None and not self._closed:
            step, self._news = self._wire.poll, None
        else:
            return None
        drawn = self._threads.run(partial(self._context.run, _as_text, step))
        self._turn = asyncio.create_task(self._deliver(drawn))
        return drawn

    async def _deliver(self, drawn: Awaitable[str]) -> None:
        try:
            if text := await drawn:
                # Waiting for a slow link lets news gather into one frame, and not into a queue.
                await self.link.send(text)
        except Exception:
            log.exception("A page failed, and will begin again")
            self.link.close()
        self._turn = None
        self._carry_on()

    def _carry_on(self) -> None:
        if self._turn:
            return
        if self._messages:
            self._turns.ask(self, Urgency.MESSAGE)
        elif self._closed:
            self._wire.close()
        elif self._news is not None:
            self._turns.ask(self, self._news)

    def _send(self, message: Message) -> None:
        self.link.send(_encoded(message))


def _as_text(step: Callable[[], Message | None]) -> str:
    reply = step()
    return _encoded(reply) if reply else ""


def _encoded(message: Message) -> str:
    return json.dumps(message, separators=(",", ":"))
