"""The routes for a page's frame, stylesheet and scripts. They hold nothing of any game."""

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from catan_wonders.web.pages import templating

KEPT = {"cache-control": "private, max-age=31536000, immutable"}  # the address changes with the contents


async def _frame(request: Request) -> Response:
    return HTMLResponse(templating.frame(request.state.link))


async def _stylesheet(request: Request) -> Response:
    return Response(templating.stylesheet(request.state.link), media_type="text/css", headers=KEPT)


async def _script(request: Request) -> Response:
    return Response(templating.script(request.state.link), media_type="text/javascript", headers=KEPT)


async def _browser_check(_: Request) -> Response:
    return Response(templating.browser_check(), media_type="text/javascript", headers=KEPT)


ROUTES = [
    Route("/", _frame),
    Route("/page/style.css", _stylesheet),
    Route("/page/script.js", _script),
    Route("/page/browser.js", _browser_check),
]
