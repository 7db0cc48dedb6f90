"""What every route works with: the game, its streams, and who is looking."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from starlette.requests import Request
from starlette.responses import Response

from catan_wonders.play import LiveGame
from catan_wonders.web.answers import HttpError, read_json
from catan_wonders.web.links import Link
from catan_wonders.web.streams import PING_EVENT, Stream, Streams

__all__ = ["HttpError", "Site", "Visitor", "read_json"]

T = TypeVar("T")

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
        self.streams = Streams(visitors_changed)
        self._visitors_changed = visitors_changed
        self._latest: dict[tuple[str, Link], Visitor] = {}  # of each device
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
        if self._latest.get(visitor[:2]) != visitor:
            self._latest[visitor[:2]] = visitor
            if len(self._latest) > _REMEMBERED_VISITORS:
                del self._latest[next(iter(self._latest))]
            self._visitors_changed()

    def visitors(self) -> dict[Visitor, bool]:
        """All who have joined, and whether each has a page open now. A phone in a pocket has none."""
        present = [self._visitor_of(stream.request) for stream in self.streams.open]
        devices = {visitor[:2] for visitor in present}
        away = [visitor for device, visitor in self._latest.items() if device not in devices]
        return dict.fromkeys(present, True) | dict.fromkeys(away, False)

    def _visitor_of(self, request: Request) -> Visitor:
        device = request.state.address, request.state.link
        return getattr(request.state, "visitor", None) or self._latest.get(device, Visitor(*device, None))

    def send_everyone_away(self) -> None:
        self.streams.end()
        self._latest.clear()
