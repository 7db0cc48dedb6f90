"""The pages' private routes. Those that show or do more than a guest may are on the play link alone."""

import asyncio
from datetime import date
from functools import lru_cache
from io import BytesIO
from typing import Any

from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from catan_wonders import drawing
from catan_wonders.kit.background import in_background
from catan_wonders.kit.words import Language, speaking
from catan_wonders.play import Conversation, Reader, sharing
from catan_wonders.text import host as host_words
from catan_wonders.text import pages as say
from catan_wonders.text.sharing import STATISTICS_NAME
from catan_wonders.web.pages import templating
from catan_wonders.web.pages.panel import Panel
from catan_wonders.web.pages.scene import Audience, Scenes
from catan_wonders.web.pages.sheets import sheet
from catan_wonders.web.pages.tapping import Dock, Proposals, docked, follow
from catan_wonders.web.pages.taps import HOME, Tap, opened, signed
from catan_wonders.web.site import HttpError, Site, read_json

_KEPT = {"cache-control": "private, max-age=31536000, immutable"}  # the address changes with the contents
_ROTATIONS = {str(steps): steps for steps in range(6)}
_FIELDS = ("id", "seen", "tap", "sheet")


def routes(site: Site) -> list[Route]:
    pages = _Pages(site)
    return [
        Route("/", _frame),
        Route("/page/style.css", _stylesheet),
        Route("/page/script.js", _script),
        Route("/page/events", pages.events),
        Route("/page/ground", pages.ground),
        Route("/page/bgstats.svg", pages.bgstats_code),
        Route("/page/panel", pages.panel, methods=["POST"]),
        Route("/page/statistics", pages.statistics),
        Route("/page/history", pages.history),
    ]


async def _frame(request: Request) -> Response:
    return HTMLResponse(templating.frame(request.state.link))


async def _stylesheet(_: Request) -> Response:
    return Response(templating.stylesheet(), media_type="text/css", headers=_KEPT)


async def _script(_: Request) -> Response:
    return Response(templating.script(), media_type="text/javascript", headers=_KEPT)


class _Pages:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._scenes = Scenes(lambda: site.live)
        self._proposals = Proposals()

    async def events(self, request: Request) -> Response:
        return self._site.stream(request, self._scenes.stream(_audience(request), request.state.link == "watch"))

    async def ground(self, request: Request) -> Response:
        """It is large and seldom changes, so it is fetched, which compresses it."""
        language, rotation = _audience(request)
        with speaking(language):
            return Response(drawing.ground(self._site.live.game.state.board, rotation), media_type="text/plain")

    async def bgstats_code(self, _: Request) -> Response:
        if not self._site.live.game.state.finished:
            raise HttpError(404, "route", host_words.NO_ROUTE())
        code = await in_background(_qr_code, sharing.bgstats_link(self._site.live))
        return Response(code, media_type="image/svg+xml")

    async def statistics(self, request: Request) -> Response:
        _check_is_a_player(request)
        with speaking(_language(request)):
            page = await in_background(sharing.statistics_export(self._site.live).content)
            name = f"catan-wonders-{STATISTICS_NAME()}-{date.today()}.html"
        return HTMLResponse(page, headers={"content-disposition": f'attachment; filename="{name}"'})

    async def history(self, request: Request) -> Response:
        _check_is_a_player(request)
        return HTMLResponse(await in_background(sharing.results_page_for, Reader(_language(request))))

    async def panel(self, request: Request) -> Response:
        """`seat` is a name, or empty for the table. `answer` is one to the question that is held as `tap`."""
        body, (language, rotation) = await read_json(request), _audience(request)
        with speaking(language):
            _check_fields(body)
            live, reader = self._site.live, self._reader(body, language)
            shown, before = Dock(), live.version
            if reader:
                self._site.joined(request, reader.seat)
                shown = self._follow(body, reader)
            after = live.version
            if after != before:
                await asyncio.sleep(0)  # the streams go first: everyone waits for them, and one phone for this
            if self._site.live.version != after:
                live, reader = self._site.live, self._reader(body, language)
                shown = self._follow(body | {"id": "", "tap": ""}, reader) if reader else Dock()
            panel = Panel(live, self._scenes.view(language), reader or Reader(language), rotation)
            open_sheet = body["sheet"] if reader else "seats"
            parts = panel.parts(shown) | sheet(panel, open_sheet)
        answer = {"version": live.version, "held": signed(shown.tap), "parts": parts, "sheet": open_sheet}
        outcome = {"notice": shown.notice, "has_written": after != before}
        return JSONResponse(answer | outcome)

    def _reader(self, body: dict[str, Any], language: Language) -> Reader | None:
        """None while the phone belongs to nobody in this game."""
        name, names = body.get("seat"), [seat.name for seat in self._site.live.game.state.seats]
        if name in names:
            return Reader(language, names.index(name))
        return Reader(language) if name == "" else None

    def _follow(self, body: dict[str, Any], reader: Reader) -> Dock:
        author = f"page {body.get('page', '')} {reader.seat}"
        talk = Conversation(self._site.live, reader, author, body["seen"])

        def act(tap: Tap) -> tuple[str, Dock]:
            shown = follow(talk, tap, body.get("answer"), self._proposals)
            return self._site.live.version, shown

        tap = opened(body["tap"]) if body["tap"] else HOME
        if tap is None:  # the host was started again
            return docked(talk, talk.closed(is_missed=bool(body["id"])), self._proposals)
        if not body["id"]:
            return follow(talk, tap, None, self._proposals)
        version, shown = self._site.once(f"page {reader} {body['id']}", lambda: act(tap))
        # What was shown the first time may no longer be true.
        return shown if version == self._site.live.version else docked(talk, talk.home(), self._proposals)


def _check_fields(body: dict[str, Any]) -> None:
    if not all(isinstance(body.get(field), str) for field in _FIELDS) or not isinstance(body.get("answer", ""), str):
        raise HttpError(400, "syntax", say.NOT_A_REQUEST())


def _check_is_a_player(request: Request) -> None:
    if request.state.link != "play":
        raise HttpError(404, "route", host_words.NO_ROUTE())


def _language(request: Request) -> Language:
    return "de" if request.query_params.get("language") == "de" else "en"


def _audience(request: Request) -> Audience:
    return Audience(_language(request), _ROTATIONS.get(request.query_params.get("rotation", ""), 0))


@lru_cache(maxsize=2)
def _qr_code(link: str) -> bytes:
    import segno

    try:
        code = segno.make(link, error="L", boost_error=False, micro=False)
    except segno.DataOverflowError:  # six very long names
        return b'<svg xmlns="http://www.w3.org/2000/svg"/>'
    drawn = BytesIO()
    code.save(drawn, kind="svg", light="#fff", omitsize=True)
    return drawn.getvalue()
