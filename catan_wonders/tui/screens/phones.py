"""The two links and their QR codes."""

from collections.abc import Callable
from typing import ClassVar, Literal, Protocol

from rich.cells import cell_len
from rich.text import Text
from textual import getters
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from catan_wonders.kit import qr
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.terminal.app import BaseApp
from catan_wonders.kit.terminal.dialogs import Choice, Menu
from catan_wonders.kit.terminal.keys import bind
from catan_wonders.kit.words import capitalised
from catan_wonders.text import host as host_words
from catan_wonders.text.actions import NAMES
from catan_wonders.text.screen import phones as say
from catan_wonders.tui.content import BAD, DIM, GOOD, STRONG
from catan_wonders.tui.screens.sheet import Sheet

_LINKS: tuple[Literal["play", "watch"], ...] = ("play", "watch")
_NAMES = (host_words.PLAY, host_words.WATCH)
_CAPTIONS = (say.FOR_PLAYERS, say.FOR_WATCHERS)
_AROUND = 2  # rows: the title and the footer
_STATUS = 2  # rows


class Host(Protocol):
    """What the screen needs of `web.host.Host`. The command line brings the two together."""

    is_overdue: bool

    @property
    def is_local(self) -> bool: ...

    def url(self, link: Literal["play", "watch"]) -> str: ...

    def where(self) -> str: ...

    def who_has_joined(self) -> dict[str, bool]: ...

    def try_next_address(self) -> bool: ...

    def renew(self) -> None: ...

    def stop(self, for_good: bool = False) -> None: ...

    async def run(self) -> None: ...


class PhonesScreen(Sheet):
    app = getters.app(BaseApp)

    BINDINGS: ClassVar = [
        bind("tab", "other_code", say.OTHER_CODE, priority=True),
        bind("a", "next_address", say.NEXT_ADDRESS),
        bind("n", "renew", say.RENEW),
        bind("x", "stop", say.STOP),
        bind("i", "invert", say.INVERT),
        bind("enter", "close"),
    ]

    def __init__(self, host: Host, stop: Callable[[], None], notice: str = "") -> None:
        super().__init__("")
        self._host, self._stop, self._notice = host, stop, notice
        self._single = 0  # the link that is shown where there is room for one code only
        self._count = 0  # of the codes that are shown
        self._is_inverted = False

    def body(self) -> ComposeResult:
        yield Static(id="codes")
        yield Static(id="links")
        yield Static(id="status")

    def on_resize(self) -> None:
        self._draw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "invert":
            return bool(self._count) and self.app.no_color
        return action != "other_code" or self._count == 1

    def action_other_code(self) -> None:
        self._single = 1 - self._single
        self._draw()

    def action_invert(self) -> None:
        self._is_inverted = not self._is_inverted
        self._draw()

    def action_next_address(self) -> None:
        try:
            has_moved = self._host.try_next_address()
            self._notice = say.MOVED(where=self._host.where()) if has_moved else say.NO_OTHER_ADDRESS()
        except Problem as problem:
            self._notice = problem.message
        self._draw()

    def action_renew(self) -> None:
        choice = Choice("n", say.RENEW_NOW(), self._renew)
        self.app.push_screen(Menu(capitalised(say.RENEW()), [choice], say.RENEW_WARNING()))

    def _renew(self) -> None:
        self._host.renew()
        self._notice = say.RENEWED()
        self._draw()

    def action_stop(self) -> None:
        self.action_close()
        self._stop()

    def say(self, notice: str) -> None:
        """Without a notice it says who has joined."""
        self._notice = notice
        for status in self.query("#status").results(Static):  # there is none while the screen opens
            status.update(self._status())

    def _draw(self) -> None:
        width, height = self.size.width - 2, self.size.height - _AROUND
        self.retitle(f"{capitalised(NAMES['phones']())} · {self._host.where()}")
        if both := self._codes(width // 2 - 1, height - 3 - _STATUS) or self._codes(width // 2 - 1, height - 3):
            has_captions = len(both[0]) + 3 + _STATUS <= height
            self._count, codes = 2, _side_by_side(both, width, has_captions)
        elif one := self._codes(width, height - 1 - _STATUS) or self._codes(width, height - 1):
            self._count, codes = 1, _side_by_side([one[self._single]], width, has_captions=False)
        else:
            self._count, codes = 0, Content(say.NO_ROOM())
        self.query_one("#codes", Static).update(codes)
        self.query_one("#links", Static).update(self._links(width))
        self.query_one("#status", Static).update(self._status())
        self.refresh_bindings()

    def _codes(self, width: int, height: int) -> list[list[Text]]:
        app = self.app
        terminal = qr.Terminal(not app.no_color, app.ascii, (app.palette.shade == "light") != self._is_inverted)
        return qr.codes([self._host.url(link) for link in _LINKS], width, height, terminal)

    def _links(self, width: int) -> Content:
        margin = max(cell_len(name()) for name in _NAMES) + 2
        lines = []
        for index in [self._single] if self._count == 1 else range(len(_LINKS)):
            url = self._host.url(_LINKS[index])
            name = _NAMES[index]().ljust(margin) if margin + len(url) <= width else ""
            lines.append(Content.assemble(name, (url, STRONG)))
        return Content("\n").join(lines)

    def _status(self) -> Content:
        if self._notice:
            return Content.styled(self._notice, "bold")
        joined = self._host.who_has_joined()
        if self._host.is_overdue:
            return Content.styled(host_words.NOBODY_CAME(), BAD)
        if not joined and self._host.is_local:
            return Content.styled(host_words.NO_NETWORK(), BAD)
        if not joined:
            return Content.styled(say.WAITING(), DIM)
        names = (
            Content.styled(who, f"bold {GOOD}") if is_present else Content.styled(say.AWAY(who=who), DIM)
            for who, is_present in joined.items()
        )
        return Content.assemble(f"{host_words.JOINED()} ", Content(", ").join(names))


def _side_by_side(codes: list[list[Text]], width: int, has_captions: bool) -> Content:
    rows = [[Text(caption(), "bold") for caption in _CAPTIONS]] if has_captions else []
    rows += map(list, zip(*codes, strict=True))
    column = width // len(codes)
    return Content("\n").join(Content().join(_centred(cell, column) for cell in row) for row in rows)


def _centred(text: Text, width: int) -> Content:
    spare = width - text.cell_len
    return Content.from_rich_text(text).pad(spare // 2, spare - spare // 2)
