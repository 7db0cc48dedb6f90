"""The three routes that scripts may rely on."""

import asyncio
import json
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from catan_wonders.kit.errors import Problem
from catan_wonders.kit.lines import fold, shortened, split
from catan_wonders.kit.words import listed
from catan_wonders.play import LiveGame, Reader, Refused, Saved, Stale
from catan_wonders.play.position import Positions
from catan_wonders.text import host as say
from catan_wonders.web.answers import HttpError, read_json
from catan_wonders.web.receipts import Receipts
from catan_wonders.web.site import Site
from catan_wonders.web.streams import PING_COMMENT


class _Game:
    """What the routes keep about one game."""

    def __init__(self, live: LiveGame) -> None:
        self.live, self.receipts = live, Receipts(live)
        self._positions = Positions(live)
        self._written: dict[int | None, tuple[tuple[str, bool, int], str]] = {}

    def seat_of(self, name: str | None) -> int | None:
        names = [fold(seat.name) for seat in self.live.game.state.seats]
        return names.index(fold(name)) if name and fold(name) in names else None

    def as_json(self, name: str | None) -> str:
        """Made once for all the streams of a seat."""
        seat, now = self.seat_of(name), (self.live.version, self.live.is_saved, self._positions.last_line())
        if seat not in self._written or self._written[seat][0] != now:
            answer = {"version": now[0], "saved": now[1], "state": self._positions.seen_by(Reader(seat=seat))}
            self._written[seat] = now, json.dumps(answer, separators=(",", ":"))
        return self._written[seat][1]

    def enter(self, entry: str, seen: str) -> None:
        outcome = self.live.submit(entry, seen)
        if isinstance(outcome, Stale):
            raise HttpError(409, "stale", outcome.message, version=self.live.version)
        if isinstance(outcome, Refused):
            raise HttpError(400 if outcome.code == "syntax" else 422, outcome.code, outcome.reasons)
        if not isinstance(outcome, Saved):
            raise HttpError(422, "rule", say.ONLY_ON_THE_LAPTOP())


class Api:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._latest = _Game(site.live)

    def routes(self) -> list[Route]:
        return [
            Route("/api/state", self._state),
            Route("/api/events", self._events),
            Route("/api/entries", self._entries, methods=["POST"]),
        ]

    @property
    def _game(self) -> _Game:
        if self._latest.live is not self._site.live:
            self._latest = _Game(self._site.live)
        return self._latest

    async def _state(self, request: Request) -> Response:
        return Response(self._game.as_json(self._name(request)), media_type="application/json")

    async def _events(self, request: Request) -> Response:
        name = self._name(request)  # and not the seat, which may be somebody else's after a rematch
        self._site.joined(request, self._game.seat_of(name))
        return self._site.stream(request, lambda: self._game.as_json(name), PING_COMMENT)

    async def _entries(self, request: Request) -> Response:
        body, name = await read_json(request), self._name(request)
        entry, seen, id = _text(body, "entry"), _text(body, "seen"), _text(body, "id")
        if not id:
            raise HttpError(400, "syntax", say.NEEDS_FIELD(field="id"))
        _check_is_an_entry(entry)
        game = self._game
        if id not in game.receipts:
            game.enter(entry, seen)
            game.receipts.add(id)
        answer = game.as_json(name)
        await asyncio.sleep(0)  # the streams go first: the whole table waits for them
        return Response(answer, media_type="application/json")

    def _name(self, request: Request) -> str | None:
        """The player whose hand is shown."""
        name = request.query_params.get("seat") if request.state.link == "play" else None
        if name and self._game.seat_of(name) is None:
            players = listed(seat.name for seat in self._site.live.game.state.seats)
            raise HttpError(400, "syntax", say.NO_SUCH_SEAT(name=shortened(name), players=players))
        return name


def _text(body: dict[str, Any], field: str) -> str:
    value = body.get(field)
    if not isinstance(value, str):
        raise HttpError(400, "syntax", say.NEEDS_FIELD(field=field))
    return value


def _check_is_an_entry(text: str) -> None:
    try:
        words = split(text).words
    except Problem as problem:
        raise HttpError(400, problem.code, problem.message) from None
    if not words:
        raise HttpError(400, "syntax", say.NOT_ONE_ENTRY())
