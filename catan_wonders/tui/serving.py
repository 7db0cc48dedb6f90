"""Whether a window's game is served to phones: from the table's key, over a rematch, to the next start."""

import asyncio

from catan_wonders.kit.errors import Problem
from catan_wonders.kit.files import home
from catan_wonders.kit.saved_file import SavedFile
from catan_wonders.kit.screen.mode import Mode, Stack
from catan_wonders.play import LiveGame
from catan_wonders.play.games import Preferences
from catan_wonders.text import host as host_words
from catan_wonders.text.screen import phones as say
from catan_wonders.tui.server import Hosting, Server

_GREETING_TIME = 5  # seconds


class Serving:
    def __init__(self, stack: Stack, preferences: Preferences, hosting: Hosting | None) -> None:
        self.server: Server | None = None
        self._stack, self._preferences, self._hosting = stack, preferences, hosting
        self._live: LiveGame | None = None
        self._page: Mode | None = None
        self._running: set[asyncio.Task[None]] = set()
        self._has_a_loop = False
        self._has_hinted = False
        self._is_starting = False
        self._news_of_start = ""  # such as a new port. The page with the links shows it once
        self._greeting = ""  # an alert that goes by itself

    def begin(self) -> None:
        """Once the first frame is shown."""
        self._has_a_loop = True
        self.resume()

    async def end(self) -> None:
        self._pause()
        await asyncio.gather(*self._running)

    def switch_to(self, live: LiveGame) -> None:
        self._live = live
        if self.server:
            self.server.switch_to(live)

    def let_go(self, file: SavedFile | None) -> None:
        """No phone may write to a file that the window no longer holds."""
        if self._live and self._live.file is file:
            self._live = None
            self._pause()

    def resume(self) -> None:
        """Serves the game again if it was being served when it was left."""
        if self.server or not (self._has_a_loop and self._hosting and self._live and self._live.file):
            return
        address = self._hosting.served_on(self._live.file.path)
        if address is None:
            return
        try:
            said = say.SERVED_AGAIN(where=self._start(address).where())
        except Problem as problem:
            said = f"{say.NOT_SERVED_AGAIN()} {problem.message}"
        self._stack.alert = " ".join(filter(None, [self._stack.alert, self._news_of_start, said]))
        if self.server and self._stack.alert == said:
            self._greeting = said
            asyncio.get_running_loop().call_later(_GREETING_TIME, self.end_greeting)

    def end_greeting(self) -> None:
        if self.server and self._stack.alert == self._greeting:
            self._stack.alert = None
            self._stack.redraw()

    def show(self) -> None:
        from catan_wonders.tui.phones import PhonesPage

        try:
            self._page = PhonesPage(self.server or self._start(), self._stop, self._news_of_start)
        except Problem as problem:
            self._stack.alert = problem.message
        else:
            self._news_of_start = ""
            self._stack.push(self._page)

    def _start(self, address: str = "") -> Server:
        if self._hosting is None or self._live is None:
            raise Problem("file", say.NO_HOST())
        preferred = self._preferences.host
        self._is_starting, self._news_of_start = True, ""
        try:
            self.server = self._hosting.start(self._live, preferred or address, self._tell, self._visitors_changed)
        except Problem as problem:
            if preferred:
                raise Problem(problem.code, f"{problem.message} {say.FROM_PREFERENCES(folder=home())}") from None
            raise
        finally:
            self._is_starting = False
        self._has_hinted = False
        task = asyncio.create_task(self.server.run())
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        return self.server

    def _pause(self) -> None:
        if self.server:
            self.server.stop()
        self.server = None

    def _stop(self) -> None:
        if self.server:
            self.server.stop(for_good=True)
        self.server = None
        self._stack.alert = say.STOPPED()

    def _tell(self, news: str) -> None:
        if self._is_starting:  # an alert would cover the codes
            self._news_of_start = f"{self._news_of_start} {news}".strip()
        else:
            self._stack.alert = news
            self._stack.redraw()

    def _visitors_changed(self) -> None:
        is_news = self.server is not None and self.server.is_overdue and not self._has_hinted
        self._has_hinted |= is_news
        if self._page in self._stack.modes:
            self._stack.redraw()
        elif is_news:
            self._tell(host_words.NOBODY_CAME())
