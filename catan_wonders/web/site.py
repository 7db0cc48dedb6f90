"""What every route works with: the table, its streams, and who is looking."""

import traceback
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from contextvars import copy_context
from typing import Any, NamedTuple, TypeVar

from sse_starlette import ServerSentEvent
from starlette.requests import Request
from starlette.responses import Response

from catan_wonders.kit.files import home
from catan_wonders.kit.lines import fold
from catan_wonders.play import Change, LiveGame, Table
from catan_wonders.text import host as say
from catan_wonders.web.answers import HttpError
from catan_wonders.web.links import Link
from catan_wonders.web.receipts import Receipts
from catan_wonders.web.streams import PING_EVENT, Render, Stream, Streams

T = TypeVar("T")

_LONGEST_CRASH_LOG = 1_000_000  # bytes. A page tries again and again
_REMEMBERED_IDS = 256
_REMEMBERED_VISITORS = 100


class Visitor(NamedTuple):
    address: str
    link: Link
    name: str | None  # None: nobody's seat


class Site:
    def __init__(self, table: Table, tell: Callable[[str], None], visitors_changed: Callable[[], None]) -> None:
        """`tell` gets what the person at the laptop should know."""
        self.table, self.tell = table, tell
        laptop = copy_context()  # a route may be speaking a phone's language
        self._visitors_changed: Callable[[], None] = lambda: laptop.copy().run(visitors_changed)
        self.streams = Streams(self._visitors_changed)
        self.receipts = Receipts(table.live)
        self._joined: list[Visitor] = []  # the latest last
        self._done: dict[str, Any] = {}
        self._unsubscribe = table.subscribe(self._table_changed)

    @property
    def live(self) -> LiveGame:
        """For a route that needs a game."""
        if self.table.live is None:
            raise HttpError(503, "game", say.NO_GAME_YET())
        return self.table.live

    def _table_changed(self, _: Change) -> None:
        if self.receipts.live is not self.table.live:
            self.receipts = Receipts(self.table.live)
        self.streams.update()

    def close(self) -> None:
        self._unsubscribe()
        self.streams.end()

    def report_fault(self, error: Exception) -> None:
        report = home() / "crash.log"
        with suppress(OSError), report.open("a", encoding="utf-8", errors="replace") as file:
            if file.tell() < _LONGEST_CRASH_LOG:
                traceback.print_exception(error, file=file)
        self.tell(say.FAULT_REPORTED(path=report))

    def once(self, id: str, work: Callable[[], T]) -> T:
        """A request that is sent again gets its first result. Work that raised has not been done.

        The results are gone after a restart. Then `id in receipts` says whether the work has changed the game.
        """
        if id not in self._done:
            with self.receipts.issuing(id):
                self._done[id] = work()
            if len(self._done) > _REMEMBERED_IDS:
                del self._done[next(iter(self._done))]
        result: T = self._done[id]
        return result

    def stream(self, request: Request, render: Render, ping: ServerSentEvent = PING_EVENT) -> Response:
        """Sends `render()` at once, and whenever a change at the table or of the disk makes it different."""
        return Stream(self.streams, request, render, ping)

    def joined(self, request: Request, claimed: str) -> None:
        """Tells the laptop whose phone this is. A name that has no seat is nobody's."""
        table = self.table
        seated = table.setup or (table.live.game.state if table.live else None)
        name = next((seat.name for seat in seated.seats if fold(seat.name) == fold(claimed)), None) if seated else None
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
