"""The three routes that scripts may rely on."""

import asyncio
import json

from pydantic import BaseModel, Field
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from catan_wonders.kit.errors import Problem
from catan_wonders.kit.lines import fold, shortened, split
from catan_wonders.kit.words import listed
from catan_wonders.play import Reader, Refused, Saved, Stale
from catan_wonders.play.position import Positions
from catan_wonders.text import host as say
from catan_wonders.web.answers import HttpError, read_model
from catan_wonders.web.site import Site
from catan_wonders.web.streams import PING_COMMENT


class _Entry(BaseModel):
    entry: str
    seen: str
    id: str = Field(min_length=1)


class Api:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._positions: Positions | None = None

    def routes(self) -> list[Route]:
        return [
            Route("/api/state", self._state),
            Route("/api/events", self._events),
            Route("/api/entries", self._entries, methods=["POST"]),
        ]

    async def _state(self, request: Request) -> Response:
        return Response(self._as_json(self._name(request)), media_type="application/json")

    async def _events(self, request: Request) -> Response:
        """Between two games a stream stays open, and says nothing."""
        name = self._name(request)  # and not the seat, which may be somebody else's after a rematch
        self._site.joined(request, name or "")
        return self._site.stream(request, lambda: self._as_json(name) if self._site.table.live else None, PING_COMMENT)

    async def _entries(self, request: Request) -> Response:
        body, name = await read_model(request, _Entry), self._name(request)
        _check_is_an_entry(body.entry)
        if body.id not in self._site.receipts:
            with self._site.receipts.issuing(body.id):
                self._enter(body)
        answer = self._as_json(name)
        await asyncio.sleep(0)  # the streams go first: the whole table waits for them
        return Response(answer, media_type="application/json")

    def _enter(self, body: _Entry) -> None:
        live = self._site.live
        outcome = live.submit(body.entry, body.seen)
        if isinstance(outcome, Stale):
            raise HttpError(409, "stale", outcome.message, version=live.version)
        if isinstance(outcome, Refused):
            raise HttpError(400 if outcome.code == "syntax" else 422, outcome.code, outcome.reasons)
        if not isinstance(outcome, Saved):
            raise HttpError(422, "rule", say.ONLY_ON_THE_LAPTOP())

    def _as_json(self, name: str | None) -> str:
        live = self._site.live
        if self._positions is None or self._positions.live is not live:
            self._positions = Positions(live)
        state = self._positions.seen_by(Reader(seat=self._seat_of(name)))
        return json.dumps({"version": live.version, "saved": live.is_saved, "state": state}, separators=(",", ":"))

    def _seat_of(self, name: str | None) -> int | None:
        names = [fold(seat.name) for seat in self._site.live.game.state.seats]
        return names.index(fold(name)) if name and fold(name) in names else None

    def _name(self, request: Request) -> str | None:
        """The player whose hand is shown."""
        seats = self._site.live.game.state.seats
        name = request.query_params.get("seat") if request.state.link == "play" else None
        if name and self._seat_of(name) is None:
            players = listed(seat.name for seat in seats)
            raise HttpError(400, "syntax", say.NO_SUCH_SEAT(name=shortened(name), players=players))
        return name


def _check_is_an_entry(text: str) -> None:
    try:
        words = split(text).words
    except Problem as problem:
        raise HttpError(400, problem.code, problem.message) from None
    if not words:
        raise HttpError(400, "syntax", say.NOT_ONE_ENTRY())
