"""What every route works with: the game, its streams, and who is looking."""

import traceback
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from contextvars import copy_context
from typing import Any, NamedTuple, TypeVar

from starlette.requests import Request
from starlette.responses import Response

from catan_wonders.kit.files import home
from catan_wonders.play import LiveGame
from catan_wonders.text import host as say
from catan_wonders.web.answers import HttpError, read_json
from catan_wonders.web.links import Link
from catan_wonders.web.streams import PING_EVENT, Stream, Streams

__all__ = ["HttpError", "Site", "Visitor", "read_json"]

T = TypeVar("T")

_LONGEST_CRASH_LOG = 1_000_000  # bytes. A page tries again and again
_REMEMBERED_IDS = 256
_REMEMBERED_VISITORS = 100


class Visitor(NamedTuple):
    address: str
    link: Link
    name: str | None  # None: nobody's seat


class Site:
    def __init__(self, live: LiveGame, tell: Callable[[str], None], visitors_changed: Callable[[], None]) -> None:
        """`tell` gets what the person at the laptop should know."""
        self.live, self.tell = live, tell
        laptop = copy_context()  # a route may be speaking a phone's language
        self._visitors_changed: Callable[[], None] = lambda: laptop.copy().run(visitors_changed)
        self.streams = Streams(self._visitors_changed)
        self._joined: list[Visitor] = []  # the latest last
        self._done: dict[str, Any] = {}
        self._unsubscribe = live.subscribe(lambda _: self.streams.update())

    def switch_to(self, live: LiveGame) -> None:
        """Open pages go on with another game."""
        self._unsubscribe()
        self.live = live
        self._done.clear()
        self._unsubscribe = live.subscribe(lambda _: self.streams.update())
        self.streams.update()

    def close(self) -> None:
        self._unsubscribe()
        self.streams.end()

    def follow_file(self) -> None:
        news, _ = self.live.follow_file()
        if not news and self.live.file:
            news = self.live.file.take_news()
        if news:
            self.tell(news)

    def report_fault(self, error: Exception) -> None:
        report = home() / "crash.log"
        with suppress(OSError), report.open("a", encoding="utf-8", errors="replace") as file:
            if file.tell() < _LONGEST_CRASH_LOG:
                traceback.print_exception(error, file=file)
        self.tell(say.FAULT_REPORTED(path=report))

    def once(self, id: str, work: Callable[[], T]) -> T:
        """A request that is sent again gets its first result. Work that raised has not been done."""
        if id not in self._done:
            self._done[id] = work()
            if len(self._done) > _REMEMBERED_IDS:
                del self._done[next(iter(self._done))]
        result: T = self._done[id]
        return result

    def stream(self, request: Request, render: Callable[[], str], ping: bytes = PING_EVENT) -> Response:
        """Sends `render()` at once, and whenever a change of the game, the clock or the disk makes it different."""
        return Stream(self.streams, request, render, ping)

    def joined(self, request: Request, seat: int | None) -> None:
        """Tells the laptop whose phone this is."""
        seats = self.live.game.state.seats
        name = seats[seat].name if seat is not None and 0 <= seat < len(seats) else None
        visitor = request.state.visitor = Visitor(request.state.address, request.state.link, name)
        before = self.visitors()
        self._joined = [*(other for other in self._joined if other != visitor), visitor][-_REMEMBERED_VISITORS:]
        if self.visitors() != before:
            self._visitors_changed()

    def visitors(self) -> dict[Visitor, bool]:
        """All who have joined, and whether each has a page open now. A phone in a pocket has none.

        A device that has changed seats counts for its latest, or for as many as it has pages open.
        """
        states = [stream.request.state for stream in self.streams.open]
        pages = Counter((state.address, state.link) for state in states if not hasattr(state, "visitor"))
        found = {state.visitor: True for state in states if hasattr(state, "visitor")}
        for visitor in reversed(self._joined):
            device = visitor[:2]
            if pages[device] and visitor not in found:
                pages[device] -= 1
                found[visitor] = True
            elif all(other[:2] != device for other in found):
                found[visitor] = False
        return found | {Visitor(*device, None): True for device in +pages}

    def send_everyone_away(self) -> None:
        self.streams.end()
        self._joined.clear()
