"""Serves one game at a time, on the event loop of whoever owns that game."""

import asyncio
import logging
import socket
import time
from collections.abc import Callable
from contextlib import suppress

from uvicorn import Config
from uvicorn.server import ServerState

from catan_wonders.kit import phrases
from catan_wonders.kit.errors import Problem
from catan_wonders.play import LiveGame
from catan_wonders.text import host as say
from catan_wonders.text import page_hints
from catan_wonders.web import pages
from catan_wonders.web.addresses import LOOPBACK, Address, own_names, private_addresses
from catan_wonders.web.api import Api
from catan_wonders.web.connections import Connection, drop_silent, open_connections
from catan_wonders.web.gate import Gate
from catan_wonders.web.links import Link, Links
from catan_wonders.web.listening import BACKLOG, EVERY_ADDRESS, listen
from catan_wonders.web.site import Site

PATIENCE = 60  # seconds after which somebody should have joined
_HEARTBEAT = 1  # seconds
_LAST_WORDS = 0.05  # seconds in which streams can end in good order

# uvicorn would write each malformed request across the screen.
logging.getLogger("uvicorn").addHandler(logging.NullHandler())


class Host:
    """It uses uvicorn's HTTP without its `Server`, which takes over the signals and waits for every stream."""

    def __init__(
        self,
        live: LiveGame,
        address: str = "",
        port: int | None = None,
        tell: Callable[[str], None] = lambda _: None,
        visitors_changed: Callable[[], None] = lambda: None,
    ) -> None:
        """Listens at once, or raises a `Problem`. Requests are answered while `run` is awaited.

        Without an address it takes the one that the table chose last, or else the likeliest.
        """
        self.links = Links.load()
        self.site = Site(live, tell, visitors_changed)
        self._gate = Gate(self.site, self.links, [*Api(self.site).routes(), *pages.routes(self.site)])
        self._config = Config(
            self._gate, interface="asgi3", ws="none", log_config=None, access_log=False, proxy_headers=False
        )
        self._server_state = ServerState()
        self._sockets: list[socket.socket] = []
        self._servers: list[asyncio.Server] = []
        self._has_work = asyncio.Event()
        self._is_stopped = False
        self.is_overdue = False  # nobody has joined, though there has been time enough
        last_port = self.links.port
        try:
            self._listen(address or self._likeliest_address(), port)
        except Problem:
            self.site.close()
            raise
        self._named = address
        self._visitors_changed = visitors_changed
        self._remember()
        if last_port not in (0, self.links.port):
            tell(page_hints.NEW_PORT(port=self.links.port, before=last_port))

    def url(self, link: Link) -> str:
        ip = self.address.ip
        secret = self.links.play if link == "play" else self.links.watch
        return f"http://{f'[{ip}]' if ':' in ip else ip}:{self.links.port}/{secret}/"

    def where(self) -> str:
        """The address in the links, and what is known about it."""
        ip, interface = self.address
        about = say.ONLY_HERE() if self.is_local else interface
        return f"{ip} ({about})" if about else ip

    @property
    def is_local(self) -> bool:
        return self.address.ip.startswith("127.") or self.address.ip in ("localhost", "::1")

    def who_has_joined(self) -> dict[str, bool]:
        """Each in words, and whether a page of theirs is open now."""
        visitors = self.site.visitors()
        joined: dict[str, bool] = {}
        for visitor, is_present in sorted(visitors.items(), key=lambda item: item[0].name or ""):
            if visitor.name:
                joined[visitor.name] = is_present or joined.get(visitor.name, False)
        for link, counted in (("play", say.PHONES), ("watch", say.WATCHERS)):
            if nameless := [visitors[one] for one in visitors if one.link == link and not one.name]:
                joined[counted(sum(nameless) or len(nameless))] = any(nameless)
        return joined

    def switch_to(self, live: LiveGame) -> None:
        self.site.switch_to(live)
        self._remember()

    def try_next_address(self) -> bool:
        """False if there is no other. Raises a `Problem` if it can listen on none of them."""
        ips, before = [address.ip for address in private_addresses()], self.address.ip
        following = ips[ips.index(before) + 1 :] + ips[: ips.index(before)] if before in ips else ips
        if not following:
            return False
        self._stop_listening()
        for ip in following:
            try:
                self._listen(ip, None)
            except Problem as problem:
                failure = problem
            else:
                self.links.address, self._named = ip, ""
                self._remember()
                return True
        try:
            self._listen(before, None)
        except Problem:  # the network has gone
            self._listen(LOOPBACK, None)
        raise failure

    def renew(self) -> None:
        """The old links stop working."""
        self.links.renew()
        self._remember()
        self.site.send_everyone_away()
        self._shown_since = time.monotonic()
        self.is_overdue = False
        for connection in open_connections(self._server_state):
            if not connection.is_streaming:  # it may be in the middle of an entry
                connection.drop()

    def stop(self, for_good: bool = False) -> None:
        """Makes `run` return. Unless it is `for_good`, the game is served again when it is resumed."""
        self._is_stopped = True
        self._stop_listening()
        self.site.close()
        for connection in open_connections(self._server_state):
            if not connection.is_streaming:
                connection.transport.close()
        if for_good:
            self.links.games.pop(self._game_path(), None)
            self._save_links()

    async def run(self) -> None:
        try:
            while not self._is_stopped:
                self._has_work.clear()
                await self._accept()
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._has_work.wait(), _HEARTBEAT)
                if not self._is_stopped:
                    self._every_second()
            if self._server_state.tasks:
                await asyncio.wait(self._server_state.tasks, timeout=_LAST_WORDS)
        finally:
            self.stop()
            for connection in open_connections(self._server_state):
                connection.drop()
            for task in self._server_state.tasks:
                task.cancel()

    def _every_second(self) -> None:
        try:
            self.site.follow_file()
        except Exception as error:  # it calls all who follow the game, and their faults must not end the serving
            self.site.report_fault(error)
        self.site.streams.ping()
        drop_silent(self._server_state)
        if self._game_path() not in self.links.games:  # it has been saved elsewhere
            self._remember()
        was_overdue = self.is_overdue
        self.is_overdue = time.monotonic() - self._shown_since > PATIENCE and not self._has_anyone_joined()
        if self.is_overdue != was_overdue:
            self._visitors_changed()

    def _has_anyone_joined(self) -> bool:
        """The laptop's own browser does not show that a phone can get through."""
        return any(self.is_local or one.address not in (LOOPBACK, self.address.ip) for one in self.site.visitors())

    async def _accept(self) -> None:
        loop = asyncio.get_running_loop()
        while self._sockets:
            server = await loop.create_server(
                lambda: Connection(self._config, self._server_state),
                sock=self._sockets.pop(),
                backlog=BACKLOG,
                start_serving=False,
            )
            self._servers.append(server)
            await server.start_serving()

    def _likeliest_address(self) -> str:
        ips = [address.ip for address in private_addresses()]
        return self.links.address if self.links.address in ips else next(iter(ips), LOOPBACK)

    def _listen(self, address: str, port: int | None) -> None:
        self._sockets = listen(address, port, self.links.port)
        self.links.port = self._sockets[0].getsockname()[1]
        shown = self._likeliest_address() if address in EVERY_ADDRESS else address
        self.address = next((known for known in private_addresses() if known.ip == shown), Address(shown))
        self._gate.names = {*own_names(), shown.lower()}
        self._shown_since = time.monotonic()
        self.is_overdue = False
        self._has_work.set()

    def _stop_listening(self) -> None:
        for server in self._servers:
            server.close()
        for unused in self._sockets:
            unused.close()
        self._servers, self._sockets = [], []
        self._has_work.set()

    def _game_path(self) -> str:
        return str(self.site.live.file.path) if self.site.live.file else ""

    def _remember(self) -> None:
        self.links.add_game(self._game_path(), self._named)
        self._save_links()

    def _save_links(self) -> None:
        try:
            self.links.save()
        except OSError as error:
            self.site.tell(say.LINKS_NOT_KEPT(cause=phrases.cause(error)))
