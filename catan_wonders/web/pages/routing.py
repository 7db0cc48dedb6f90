"""The pages' private routes. Those that show or do more than a guest may are on the play link alone."""

from datetime import date
from io import BytesIO

import segno
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from catan_wonders import drawing
from catan_wonders.kit.background import in_background
from catan_wonders.kit.words import Language, speaking
from catan_wonders.play import exports
from catan_wonders.text.exports import STATISTICS_NAME
from catan_wonders.web.answers import read_model
from catan_wonders.web.pages import assets
from catan_wonders.web.pages.exchange import PanelRequest
from catan_wonders.web.pages.forming import replying as forming
from catan_wonders.web.pages.forming.scene import pictured
from catan_wonders.web.pages.replying import Replies
from catan_wonders.web.pages.scene import Audience, Scenes, board_of, version
from catan_wonders.web.pages.templating import wording
from catan_wonders.web.site import Site

_ROTATIONS = {str(steps): steps for steps in range(6)}


def routes(site: Site) -> list[Route]:
    pages = _Pages(site)
    return [
        *assets.ROUTES,
        Route("/page/events", pages.events),
        Route("/page/ground", pages.ground),
        Route("/page/thumbnail.svg", pages.thumbnail),
        Route("/page/bgstats.svg", pages.bgstats_code),
        Route("/page/panel", pages.panel, methods=["POST"]),
        Route("/page/statistics", pages.statistics),
        Route("/page/history", pages.history),
    ]


class _Pages:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._scenes = Scenes(site.table)
        self._replies = Replies(site)

    async def events(self, request: Request) -> Response:
        return self._site.stream(request, self._scenes.stream(_audience(request), request.state.link == "watch"))

    async def ground(self, request: Request) -> Response:
        """It is large and seldom changes, so it is fetched, which compresses it."""
        language, rotation = _audience(request)
        with wording(language):
            return Response(drawing.ground(board_of(self._site.table), rotation), media_type="text/plain")

    async def thumbnail(self, request: Request) -> Response:
        board = pictured(self._site.table, request.query_params.get("board", ""))
        if board is None:
            raise HTTPException(404)
        return Response(drawing.thumbnail(board), media_type="image/svg+xml", headers=assets.KEPT)

    async def bgstats_code(self, _: Request) -> Response:
        if not self._site.live.game.state.finished:
            raise HTTPException(404)
        code = await in_background(_qr_code, exports.bgstats_link(self._site.live))
        return Response(code, media_type="image/svg+xml")

    async def statistics(self, request: Request) -> Response:
        _check_is_a_player(request)
        with wording(_language(request)):
            page = await in_background(exports.statistics_export(self._site.live).content)
            name = f"catan-wonders-{STATISTICS_NAME()}-{date.today()}.html"
        return HTMLResponse(page, headers={"content-disposition": f'attachment; filename="{name}"'})

    async def history(self, request: Request) -> Response:
        _check_is_a_player(request)
        with speaking(_language(request)):
            return HTMLResponse(await in_background(lambda: exports.results_page(exports.results())))

    async def panel(self, request: Request) -> Response:
        language, rotation = _audience(request)
        with speaking(language):
            asked = await read_model(request, PanelRequest)
        with wording(language):
            if forming.is_concerned(self._site.table, asked):
                reply = await forming.reply(self._site, asked, rotation, self._replies.reply)
            else:
                reply = self._replies.reply(asked, rotation)
        if (seat := asked.seat if reply.seat is None else reply.seat) is not None:
            self._site.joined(request, seat)
        return JSONResponse({"version": version(self._site.table), **vars(reply)})


def _check_is_a_player(request: Request) -> None:
    if request.state.link != "play":
        raise HTTPException(404)


def _language(request: Request) -> Language:
    return "de" if request.query_params.get("language") == "de" else "en"


def _audience(request: Request) -> Audience:
    return Audience(_language(request), _ROTATIONS.get(request.query_params.get("rotation", ""), 0))


def _qr_code(link: str) -> bytes:
    try:
        code = segno.make(link, error="L", boost_error=False, micro=False)
    except segno.DataOverflowError:  # six very long names
        return b'<svg xmlns="http://www.w3.org/2000/svg"/>'
    drawn = BytesIO()
    code.save(drawn, kind="svg", light="#fff", omitsize=True)
    return drawn.getvalue()
