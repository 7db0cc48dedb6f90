"""Server-sent events. A stream keeps no queue: whenever its reader can take more, it sends what is true then."""

import asyncio
import re
from collections.abc import Callable
from contextvars import ContextVar

from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from catan_wonders.text import host as say
from catan_wonders.web.answers import HttpError
from catan_wonders.web.links import Link

MOST_STREAMS: dict[Link, int] = {"watch": 48, "play": 24}
PING_EVENT = b"retry: 500\nevent: ping\ndata: 1\n\n"
PING_COMMENT = b": ping\n\n"  # for readers that take every `data` for a state
IS_IN_A_REQUEST = ContextVar("is in a request", default=False)

_LINE_BREAK = re.compile(r"\r\n?")
_HEADERS = [(b"content-type", b"text/event-stream; charset=utf-8"), (b"connection", b"close")]


def event(data: str) -> bytes:
    r"""
    >>> event("one\r\ntwo")
    b'data: one\ndata: two\n\n'
    """
    lines = _LINE_BREAK.sub("\n", data) if "\r" in data else data
    return b"data: " + lines.encode(errors="replace").replace(b"\n", b"\ndata: ") + b"\n\n"


class Stream(Response):
    def __init__(self, streams: "Streams", request: Request, render: Callable[[], str], ping: bytes) -> None:
        super().__init__()
        self.request = request
        self.link: Link = request.state.link
        self._streams, self._render, self._ping = streams, render, ping
        self._has_work = asyncio.Event()
        self._is_outdated = self._is_ended = False

    def wake(self, is_outdated: bool) -> None:
        self._is_outdated |= is_outdated
        self._has_work.set()

    def end(self) -> None:
        self._is_ended = True
        self._has_work.set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._streams.add(self)
        scope["state"]["connection"].is_streaming = True
        leaving = asyncio.create_task(self._end_when_left(receive))
        try:
            shown = self._render()
            await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
            chunk = event(shown)
            while not self._is_ended:
                await send({"type": "http.response.body", "body": chunk, "more_body": True})
                await self._has_work.wait()
                self._has_work.clear()
                chunk = self._ping
                if self._is_outdated and not self._is_ended:
                    self._is_outdated = False
                    if (latest := self._render()) != shown:
                        shown, chunk = latest, event(latest)
            await send({"type": "http.response.body", "body": b""})
        finally:
            leaving.cancel()
            self._streams.remove(self)

    async def _end_when_left(self, receive: Receive) -> None:
        while (await receive())["type"] != "http.disconnect":
            pass
        self.end()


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
        """After a key they wait one turn of the loop, so that the laptop draws its own frame first."""
        if IS_IN_A_REQUEST.get():
            self._update()
        elif self.open:
            asyncio.get_running_loop().call_soon(self._update)

    def _update(self) -> None:
        for stream in self.open:
            stream.wake(is_outdated=True)

    def ping(self) -> None:
        for stream in self.open:
            stream.wake(is_outdated=False)

    def end(self) -> None:
        for stream in self.open:
            stream.end()
