"""The page with the two links and their QR codes."""

from collections.abc import Callable
from typing import Literal

from rich.cells import cell_len

from catan_wonders.kit import phrases
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.screen.dialogs import Choice, Menu
from catan_wonders.kit.screen.mode import CANCEL, Mode
from catan_wonders.kit.screen.rows import Hint, Row, Span, beside, box, centred, fit, padded, paragraph, width_of, wrap
from catan_wonders.kit.words import capitalised
from catan_wonders.text import host as host_words
from catan_wonders.text.actions import NAMES
from catan_wonders.text.screen import phones as say
from catan_wonders.tui import qr
from catan_wonders.tui.server import Server

_LINKS: tuple[Literal["play", "watch"], ...] = ("play", "watch")
_NAMES = (host_words.PLAY, host_words.WATCH)
_CAPTIONS = (say.FOR_PLAYERS, say.FOR_WATCHERS)
_MARGINS = [(qr.MARGIN, qr.MARGIN), (qr.MARGIN, qr.SLIM_MARGIN), (qr.SLIM_MARGIN, qr.SLIM_MARGIN)]
_STATUS_ROWS = 2


class PhonesPage(Mode):
    def __init__(self, server: Server, stop: Callable[[], None], notice: str = "") -> None:
        self._server, self._stop = server, stop
        self._notice = notice
        self._shown = 0  # where there is room for one code only
        self._is_inverted = False

    def press(self, key: str) -> None:
        self._notice = ""
        if key in (*CANCEL, "enter", "q", "Q"):
            self.close()
        elif key == "a":
            self._notice = self._try_next_address()
        elif key == "n":
            choice = Choice("n", say.RENEW_NOW(), self._renew)
            self.stack.push(Menu(capitalised(say.RENEW()), [choice], say.RENEW_WARNING()))
        elif key == "x":
            self.close()
            self._stop()
        elif key == "tab":
            self._shown = 1 - self._shown
        elif key == "i":
            self._is_inverted = not self._is_inverted

    def _try_next_address(self) -> str:
        try:
            has_moved = self._server.try_next_address()
        except Problem as problem:
            return problem.message
        return say.MOVED(where=self._server.where()) if has_moved else say.NO_OTHER_ADDRESS()

    def _renew(self) -> None:
        self._server.renew()
        self._notice = say.RENEWED()

    def draw(self, width: int, height: int) -> list[Row]:
        hints = [Hint("a", say.NEXT_ADDRESS()), Hint("n", say.RENEW()), Hint("x", say.STOP())]
        rows = self._both_codes(width - 4, height - 2)
        if not rows and (rows := self._one_code(width - 4, height - 2)):
            hints.insert(0, Hint("tab", say.OTHER_CODE()))
        if rows and self.stack.theme.depth == "none":
            hints.append(Hint("i", say.INVERT()))
        title = f"{capitalised(NAMES['phones']())} · {self._server.where()}"
        return box(title, rows or self._no_code(width - 4), [*hints, Hint("escape", phrases.BACK())], width, height)

    def _both_codes(self, width: int, height: int) -> list[Row]:
        links = [*self._link(0, width), *self._link(1, width)]
        half = width // 2
        codes = self._codes(half - 1, height - len(links) - _STATUS_ROWS - 1) or self._codes(half - 1, height - 3)
        if not codes:
            return []
        columns = [[[Span(caption(), "bold")], *code] for caption, code in zip(_CAPTIONS, codes, strict=True)]
        rows = beside(*([fit(centred(row, half), half) for row in column] for column in columns))
        spare = height - len(rows) - len(links) - _STATUS_ROWS
        if spare < 0:  # the links below still say which is which
            return [*rows[1:], *links, *self._status(width)]
        gap: list[Row] = [[]] if spare >= 3 else []
        return [*gap, *rows, *gap, *links, *gap, *self._status(width)]

    def _one_code(self, width: int, height: int) -> list[Row]:
        link = self._link(self._shown, width)
        codes = self._codes(width, height - len(link) - _STATUS_ROWS) or self._codes(width, height - 1)
        if not codes:
            return []
        code = [centred(row, width) for row in codes[self._shown]]
        if len(code) + len(link) > height:
            link = [[Span(self._server.url(_LINKS[self._shown]), "bold $accent")]]
        return [*code, *link, *self._status(width)]

    def _no_code(self, width: int) -> list[Row]:
        links = [*self._link(0, width), *self._link(1, width)]
        return [[], *links, [], *paragraph(say.NO_ROOM(), width, "$dim"), [], *self._status(width)]

    def _codes(self, width: int, height: int) -> list[list[Row]]:
        """Both, with the widest margin that fits. None of them if they cannot be shown whole."""
        for sides, ends in _MARGINS:
            codes = [qr.with_margin(code, sides, ends) for code in qr.codes_for(*map(self._server.url, _LINKS))]
            drawn = [qr.drawn(code, self.stack.theme, self._is_inverted) for code in codes]
            if width_of(drawn[0][0]) <= width and len(drawn[0]) <= height:
                return drawn
        return []

    def _link(self, index: int, width: int) -> list[Row]:
        name = padded(_NAMES[index](), max(cell_len(name()) for name in _NAMES) + 2)
        return wrap([Span(name), Span(self._server.url(_LINKS[index]), "bold $accent")], width)

    def _status(self, width: int) -> list[Row]:
        if self._notice:
            return paragraph(self._notice, width, "bold")
        joined = self._server.who_has_joined()
        if self._server.is_overdue:
            return paragraph(host_words.NOBODY_CAME(), width, "$bad")
        if not joined and self._server.is_local:
            return paragraph(host_words.NO_NETWORK(), width, "$bad")
        if not joined:
            return paragraph(say.WAITING(), width, "$dim")
        row = [Span(f"{host_words.JOINED()} ")]
        for who, is_present in joined.items():
            row += [Span(who, "bold $good") if is_present else Span(say.AWAY(who=who), "$dim"), Span(", ")]
        return wrap(row[:-1], width)
