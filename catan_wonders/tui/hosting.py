"""Whether the table is served to phones: from the key that asks for it, over a rematch, to the next start."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from catan_wonders.kit.errors import Problem
from catan_wonders.kit.files import home
from catan_wonders.kit.terminal.app import BaseApp
from catan_wonders.play import Table
from catan_wonders.text.host import NOBODY_CAME
from catan_wonders.text.screen import phones as say
from catan_wonders.tui.screens.phones import Host, PhonesScreen

_GREETING_TIME = 5  # seconds


class HostMaker(Protocol):
    def address_for(self, path: Path) -> str | None:
        """None if that game was not being served. Otherwise the address that was named for it, or "" for any."""

    def start(self, table: Table, address: str, tell: Callable[[str], None], changed: Callable[[], None]) -> Host:
        """Raises a `Problem` if it cannot listen."""


class Hosting:
    def __init__(self, app: BaseApp, table: Table, maker: HostMaker | None) -> None:
        self.host: Host | None = None
        self._app, self._table, self._maker = app, table, maker
        self._running: set[asyncio.Task[None]] = set()
        self._has_hinted = False

    def resume(self) -> None:
        """Serves the game again if it was being served when it was left."""
        if self.host or not (self._maker and self._table.file):
            return
        address = self._maker.address_for(self._table.file.path)
        if address is None:
            return
        try:
            host, news = self._start(address)
        except Problem as problem:
            self._app.notify(f"{say.NOT_SERVED_AGAIN()} {problem.message}", severity="warning")
            return
        self._app.notify(
            f"{news} {say.SERVED_AGAIN(where=host.where())}".strip(), timeout=None if news else _GREETING_TIME
        )

    def show(self) -> None:
        try:
            host, news = (self.host, "") if self.host else self._start()
        except Problem as problem:
            self._app.notify(problem.message, severity="error")
        else:
            self._app.push_screen(PhonesScreen(host, self._stop_for_good, news))

    async def end(self) -> None:
        if self.host:
            self.host.stop()
        await asyncio.gather(*self._running)

    def _start(self, address: str = "") -> tuple[Host, str]:
        """With what it has to say as it starts, such as a new port."""
        if self._maker is None:
            raise Problem("file", say.NO_HOST())
        preferred, news = self._table.preferences.host, list[str]()

        def tell(said: str) -> None:
            if self.host:
                self._app.call_later(self._show_news, said)
            else:
                news.append(said)

        try:
            self.host = self._maker.start(self._table, preferred or address, tell, self._visitors_changed)
        except Problem as problem:
            if preferred:
                raise Problem(problem.code, f"{problem.message} {say.FROM_PREFERENCES(folder=home())}") from None
            raise
        self._has_hinted = False
        task = asyncio.create_task(self.host.run())
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        return self.host, " ".join(news)

    def _stop_for_good(self) -> None:
        if self.host:
            self.host.stop(for_good=True)
        self.host = None
        self._app.notify(say.STOPPED())

    def _show_news(self, news: str) -> None:
        if isinstance(self._app.screen, PhonesScreen):  # a toast would cover the codes
            self._app.screen.say(news)
        else:
            self._app.notify(news)

    def _visitors_changed(self) -> None:
        # Later, because a request is handled in its phone's language.
        self._app.call_later(self._show_visitors)

    def _show_visitors(self) -> None:
        is_news = self.host is not None and self.host.is_overdue and not self._has_hinted
        self._has_hinted |= is_news
        if isinstance(self._app.screen, PhonesScreen):
            self._app.screen.say("")
        elif is_news:
            self._app.notify(NOBODY_CAME(), severity="warning")
