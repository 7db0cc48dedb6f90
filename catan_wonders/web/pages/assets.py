"""A page's frame, stylesheet and scripts, and their routes. They hold nothing of any game."""

from functools import cache
from importlib.resources import files

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from catan_wonders import drawing
from catan_wonders.play.versions import fingerprint
from catan_wonders.web.pages.templating import environment

KEPT = {"cache-control": "private, max-age=31536000, immutable"}  # the address changes with the contents

_STYLES = {
    "play": ("common.css", "play.css", "forming.css", "forming_docks.css"),
    "watch": ("common.css", "watch.css", "forming.css"),
}
_SHARED_SCRIPTS = ("markup.js", "guard.js", "map.js", "stream.js")
_SCRIPTS = {"play": (*_SHARED_SCRIPTS, "sending.js", "play.js"), "watch": (*_SHARED_SCRIPTS, "watch.js")}


def _static(*names: str) -> str:
    return "\n".join(files(__package__).joinpath("static", name).read_text(encoding="utf-8") for name in names)


def _files(link: str) -> dict[str, str]:
    """Each page has a script of its own, because a television cannot even read all of a phone's."""
    paints = (f".{name} {{ --own: {paint.fill}; --on: {paint.ink}; }}" for name, paint in drawing.PAINTS.items())
    return {
        "style.css": "\n".join([drawing.stylesheet(), *paints, _static(*_STYLES[link])]),
        "script.js": f'"use strict";\n(() => {{\n{_static(*_SCRIPTS[link])}}})();\n',
        "browser.js": _static("browser.js"),
    }


@cache
def build() -> str:
    """Changes with the stylesheets and the scripts. A page that has other ones loads itself again."""
    return fingerprint([_files(link) for link in _SCRIPTS])


async def _frame(request: Request) -> Response:
    """The page before the script has filled it."""
    link = request.state.link
    return HTMLResponse(environment().get_template(f"{link}.html").render(build=build(), page=link))


def _route(name: str, media_type: str) -> Route:
    async def send(request: Request) -> Response:
        return Response(_files(request.state.link)[name], media_type=media_type, headers=KEPT)

    return Route(f"/page/{name}", send)


ROUTES = [
    Route("/", _frame),
    _route("style.css", "text/css"),
    _route("script.js", "text/javascript"),
    _route("browser.js", "text/javascript"),
]
