"""Serves a table, on the event loop of whoever owns it."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

from catan_wonders.kit import phrases
from catan_wonders.kit.errors import Problem
from catan_wonders.play import Table
from catan_wonders.text import host as say
from catan_wonders.text import page_hints
from catan_wonders.web import pages
from catan_wonders.web.addresses import LOOPBACK, Address, own_names, private_addresses
from catan_wonders.web.api import Api
from catan_wonders.web.awake import Awake
from catan_wonders.web.gate import Gate
from catan_wonders.web.links import Link, Links
from catan_wonders.web.listening import EVERY_ADDRESS, UnusableAddress, listen
from catan_wonders.web.server import Peer, Server
from catan_wonders.web.site import Site

PATIENCE = 60  # seconds after which somebody should have joined


class Host:
    def __init__(
        self,
        table: Table,
        address: str = "",
        port: int | None = None,
        tell: Callable[[str], None] = lambda _: None,
        visitors_changed: Callable[[], None] = lambda: None,
    ) -> None:
        """Listens at once, or raises a `Problem`. Requests are answered while `run` is awaited.

        Without an address it takes the one that the table chose last, or else the likeliest that works.
        """
        self.links = Links.load()
        self.site = Site(table, tell, visitors_changed)
        self._gate = Gate(self.site, self.links, [*Api(self.site).routes(), *pages.routes(self.site)], self._follow)
        self._awake = Awake(lambda: tell(say.MAY_FALL_ASLEEP()))
        self._table, self._named = table, address
        self._visitors_changed = visitors_changed
        self._is_stopped = self._cannot_save = False
        self.is_overdue = False  # nobody has joined, though there has been time enough
        last_port = self.links.port
        try:
            self._listen_on_first([address] if address else self._likeliest_first(), port)
        except Problem:
            self.site.close()
            raise
        self._remember()
        self._unsubscribe = table.subscribe(lambda _: self._table_changed())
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

    def try_next_address(self) -> bool:
        """False if there is no other. Raises a `Problem` if it can listen on none of them."""
        ips, before = [address.ip for address in private_addresses()], self.address.ip
        following = ips[ips.index(before) + 1 :] + ips[: ips.index(before)] if before in ips else ips
        if not following:
            return False
        self._server.close()
        self.site.streams.end()
        try:
            self._listen_on_first(following)
        except Problem:
            self._listen_on_first([before, LOOPBACK])
            raise
        self.links.address, self._named = self.address.ip, ""
        self._remember()
        return True

    def renew(self) -> None:
        """The old links stop working."""
        self.links.renew()
        self._remember()
        self.site.send_everyone_away()
        self._shown_since, self.is_overdue = time.monotonic(), False

    def stop(self, for_good: bool = False) -> None:
        """Makes `run` return. Unless it is `for_good`, the game is served again when it is resumed."""
        if not self._is_stopped:
            self._restore_data_folder()
        self._is_stopped = True
        self._server.close()
        self._unsubscribe()
        self.site.close()
        if for_good and self._table.file:
            self.links.games.pop(str(self._table.file.path), None)
            self._save_links()

    async def run(self) -> None:
        staying_awake = asyncio.create_task(self._awake.run())
        try:
            while not self._is_stopped:  # each address has a server of its own
                await self._server.answer()
        finally:
            staying_awake.cancel()
            self.stop()

    async def _every_second(self) -> None:
        try:
            self._follow()
        except Exception as error:  # it calls all who follow the game, and their faults must not end the serving
            self.site.report_fault(error)
        was_overdue = self.is_overdue
        self.is_overdue = time.monotonic() - self._shown_since > PATIENCE and not self._has_anyone_joined()
        if self.is_overdue != was_overdue:
            self._visitors_changed()

    def _follow(self) -> None:
        """Takes up what has happened on the disk."""
        if self._is_stopped:
            return
        self._table.follow_file()
        if news := self._table.take_news():
            self.site.tell(news)
        self._table_changed()
        self._restore_data_folder()

    def _has_anyone_joined(self) -> bool:
        """The laptop's own browser does not show that a phone can get through."""
        return any(self.is_local or one.address not in (LOOPBACK, self.address.ip) for one in self.site.visitors())

    def _likeliest_first(self) -> list[str]:
        ips = [address.ip for address in private_addresses()]
        return [*sorted(ips, key=lambda ip: ip != self.links.address), LOOPBACK]

    def _listen_on_first(self, addresses: list[str], port: int | None = None) -> None:
        """Windows lists an adapter that is disconnected with its old address, so one that fails gives way."""
        for address in addresses[:-1]:
            with suppress(UnusableAddress):
                return self._listen(address, port)
        return self._listen(addresses[-1], port)

    def _listen(self, address: str, port: int | None) -> None:
        sockets = listen(address, port, self.links.port)
        self.links.port = sockets[0].getsockname()[1]
        self._server = Server(self._gate, sockets, self._streaming, self._every_second)
        shown = self._likeliest_first()[0] if address in EVERY_ADDRESS else address
        self.address = next((known for known in private_addresses() if known.ip == shown), Address(shown))
        self._gate.names = {*own_names(), shown.lower()}
        self._shown_since, self.is_overdue = time.monotonic(), False

    def _streaming(self) -> set[Peer | None]:
        return {stream.request.client for stream in self.site.streams.open}

    def _table_changed(self) -> None:
        self._awake.keep(self._table.is_unfinished or self._table.setup is not None)
        if self._table.file and str(self._table.file.path) not in self.links.games:
            self._remember()

    def _remember(self) -> None:
        if self._table.file:
            self.links.add_game(str(self._table.file.path), self._named)
        self._save_links()

    def _restore_data_folder(self) -> None:
        """If it has been deleted, the next start would have other links, and would not know the game."""
        if Links.are_on_disk():
            return
        self._save_links()
        self.site.receipts.save()
        if self._table.file:
            self._table.preferences.remember_file(self._table.file.path)

    def _save_links(self) -> None:
        try:
            self.links.save()
            self._cannot_save = False
        except OSError as error:
            if not self._cannot_save:
                self.site.tell(say.LINKS_NOT_KEPT(cause=phrases.cause(error)))
            self._cannot_save = True
