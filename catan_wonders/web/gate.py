"""What a request must pass before a route sees it, and the headers that every answer gets."""

import asyncio
import re
from collections.abc import Callable, Collection

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.routing import Route, Router
from starlette.types import Message, Receive, Scope, Send

from catan_wonders.kit.words import speaking
from catan_wonders.text import host as say
from catan_wonders.web.answers import HttpError
from catan_wonders.web.limits import ENTRIES_A_SECOND, EntryRate, WrongGuesses
from catan_wonders.web.links import Link, Links
from catan_wonders.web.site import Site

LARGEST_BODY = 16 * 1024
BODY_SECONDS = 10

_HOST = re.compile(r"(?:\[(?P<ipv6>[0-9a-f:.]+)\]|(?P<name>[^:\[\]]+?)\.?)(?::[0-9]{1,5})?")
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)
_USUAL_HEADERS = {
    "content-security-policy": _POLICY,
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
    "cross-origin-resource-policy": "same-origin",
    "cache-control": "no-store",
}


class Gate:
    """The ASGI application. Routes find `link` and the client's `address` in `request.state`."""

    def __init__(self, site: Site, links: Links, routes: list[Route], before_request: Callable[[], None]) -> None:
        self.names: Collection[str] = ()  # of this computer
        self._site, self._links, self._before_request = site, links, before_request
        self._routes = GZipMiddleware(Router(routes, redirect_slashes=False), minimum_size=1400, compresslevel=6)
        self._rate, self._guesses = EntryRate(), WrongGuesses()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        has_begun = False

        async def answer(message: Message) -> None:
            nonlocal has_begun
            if message["type"] == "http.response.start":
                has_begun = True
                headers = MutableHeaders(scope=message)
                for name, value in _USUAL_HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        request = Request(scope, receive)
        try:
            await self._let_in(request, answer)
        except ClientDisconnect:
            return
        except Exception as error:  # one page's fault must not end the evening
            refusal = self._as_refusal(request, error)
            if not has_begun:
                await _response_to(request, refusal)(scope, receive, answer)

    async def _let_in(self, request: Request, send: Send) -> None:
        scope = request.scope
        address = request.state.address = scope["client"][0] if scope["client"] else ""
        self._check_sender(request.headers)
        secret, slash, _ = scope["path"].removeprefix("/").partition("/")
        link = request.state.link = await self._link(request, secret)
        receive = request.receive
        if request.method not in ("GET", "HEAD"):
            if link == "watch":
                raise HttpError(403, "forbidden", say.ONLY_WATCHING())
            if not self._rate.allows(address):
                raise HttpError(429, "limit", say.TOO_FAST(most=ENTRIES_A_SECOND))
            receive = _replaying(await _whole_body(request), receive)
            await self._link(request, secret)  # it may have been renewed meanwhile
        if not slash:  # the page's relative addresses need it
            await RedirectResponse(f"/{secret}/")(scope, receive, send)
            return
        self._before_request()
        # With an "app" in the scope, the router raises its 404 and 405 instead of sending them.
        await self._routes({**scope, "root_path": f"/{secret}", "app": self}, receive, send)

    def _check_sender(self, headers: Headers) -> None:
        host = headers.get("host", "").lower()
        found = _HOST.fullmatch(host)
        if not found or (found["ipv6"] or found["name"]) not in self.names:
            raise HttpError(403, "forbidden", say.WRONG_HOST())
        if any(origin.lower() != f"http://{host}" for origin in headers.getlist("origin")):
            raise HttpError(403, "forbidden", say.WRONG_ORIGIN())

    async def _link(self, request: Request, secret: str) -> Link:
        if link := self._links.opened_by(secret):
            return link
        if secret and "." not in secret:  # a browser's own request for /favicon.ico is no guess
            wait = self._guesses.wait(request.state.address)
            if wait is None:
                raise HttpError(429, "limit", say.TOO_MANY_GUESSES())
            await asyncio.sleep(wait)
        with speaking("de" if request.headers.get("accept-language", "").startswith("de") else None):
            raise HttpError(404, "link", say.WRONG_LINK())

    def _as_refusal(self, request: Request, error: Exception) -> HttpError:
        if isinstance(error, HttpError):
            return error
        if isinstance(error, HTTPException):
            message = say.WRONG_METHOD(method=request.method) if error.status_code == 405 else say.NO_ROUTE()
            return HttpError(error.status_code, "route", message)
        self._site.report_fault(error)
        return HttpError(500, "fault", say.FAULT())


def _response_to(request: Request, refusal: HttpError) -> Response:
    """Somebody who has typed or scanned a link reads a sentence, and not JSON."""
    if request.headers.get("accept", "").startswith("text/html"):
        return PlainTextResponse(refusal.message, refusal.status)
    return refusal.response()


async def _whole_body(request: Request) -> bytes:
    too_large = HttpError(413, "limit", say.TOO_LARGE(kb=LARGEST_BODY // 1024))
    if int(request.headers.get("content-length", 0)) > LARGEST_BODY:
        raise too_large
    body = b""
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > LARGEST_BODY:
                    raise too_large
    except TimeoutError:
        raise HttpError(408, "limit", say.TOO_SLOW()) from None
    return body


def _replaying(body: bytes, receive: Receive) -> Receive:
    waiting: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return waiting.pop() if waiting else await receive()

    return replay
