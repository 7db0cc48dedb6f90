"""Server-sent events. A stream keeps no queue: whenever its reader can take more, it sends what is true then."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import suppress

from sse_starlette import EventSourceResponse, ServerSentEvent
from starlette.requests import Request
from starlette.types import Receive, Scope, Send

from catan_wonders.text import host as say
from catan_wonders.web.answers import HttpError
from catan_wonders.web.links import Link

MOST_STREAMS: dict[Link, int] = {"watch": 48, "play": 24}
HEARTBEAT = 1  # seconds
LONGEST_STALL = 120  # seconds in which its reader takes nothing
PING_EVENT = ServerSentEvent("1", event="ping", retry=500, sep="\n")
PING_COMMENT = ServerSentEvent(comment="ping", sep="\n")  # for readers that take every `data` for a state

Render = Callable[[], str | None]
"""What is true now. None if there is nothing to say."""


class Stream(EventSourceResponse):
    def __init__(self, streams: "Streams", request: Request, render: Render, ping: ServerSentEvent) -> None:
        super().__init__(
            self._events(render),
            headers={"connection": "close"},
            sep="\n",
            ping=HEARTBEAT,
            ping_message_factory=lambda: ping,
            send_timeout=LONGEST_STALL,
        )
        self.request = request
        self.link: Link = request.state.link
        self.is_outdated = asyncio.Event()
        self._streams, self._is_ended = streams, False

    def end(self) -> None:
        self._is_ended = True
        self.is_outdated.set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._streams.add(self)
        try:
            with suppress(TimeoutError):
                await super().__call__(scope, receive, send)
        finally:
            self._streams.remove(self)

    async def _events(self, render: Render) -> AsyncIterator[str]:
        shown = None
        while not self._is_ended:
            self.is_outdated.clear()
            latest = render()
            if latest is not None and latest != shown:
                shown = latest
                yield latest
            await self.is_outdated.wait()


class Streams:
    """The open ones."""

    def __init__(self, came_or_went: Callable[[], None]) -> None:
        self.open: list[Stream] = []
        self._came_or_went = came_or_went

    def add(self, stream: Stream) -> None:
        most = MOST_STREAMS[stream.link]
        if sum(other.link == stream.link for other in self.open) >= most:
            raise HttpError(503, "limit", say.TOO_MANY_PAGES(most=most))
        self.open.append(stream)
        self._came_or_went()

    def remove(self, stream: Stream) -> None:
        self.open.remove(stream)
        self._came_or_went()

    def update(self) -> None:
        for stream in self.open:
            stream.is_outdated.set()

    def end(self) -> None:
        for stream in self.open:
            stream.end()
