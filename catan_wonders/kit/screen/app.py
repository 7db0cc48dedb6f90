"""The Textual app that shows a stack of modes."""

import contextlib
import dataclasses
import os
import re
import sys
import threading
import traceback
from collections.abc import Callable
from pathlib import Path

from rich.cells import cell_len
from rich.segment import Segment
from textual import events
from textual.app import App, ComposeResult
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from catan_wonders.kit import phrases as say
from catan_wonders.kit.errors import printable
from catan_wonders.kit.files import home
from catan_wonders.kit.screen import escape
from catan_wonders.kit.screen.mode import Stack
from catan_wonders.kit.screen.rows import Row, Span, block, fit, paragraph
from catan_wonders.kit.screen.theme import Theme

SMALLEST = (60, 20)


def frame(stack: Stack, width: int, height: int) -> list[Row]:
    """All that the screen shows."""
    if width < SMALLEST[0] or height < SMALLEST[1]:
        return paragraph(say.TOO_SMALL(), max(4, width))
    warning = _banner(stack.warning, width, "bold $light on $hot")[:3] if stack.warning else []
    rows = stack.top.draw(width, height - len(warning))
    if stack.alert:
        alert = _banner(stack.alert, width, "bold $dark on $mark")
        rows = [*alert, *rows[len(alert) :]]
    if warning:
        rows = [*block(rows, width, height - len(warning)), *warning]
    return rows


def _banner(text: str, width: int, style: str) -> list[Row]:
    return [fit([Span(" ", style), *row], width, style=style) for row in paragraph(text, width - 2, style)]


class Sheet(Widget):
    """Shows rows, and repaints only those that changed."""

    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Row] = []
        self._strips: list[Strip] = []
        self._painted_for: tuple[Theme, int, int] | None = None

    def show(self, rows: list[Row], theme: Theme, width: int, height: int) -> None:
        rows = [*rows[:height], *([[]] * (height - len(rows)))]
        if self._painted_for != (theme, width, height):
            self._painted_for = (theme, width, height)
            self._strips = [_strip(row, theme, width) for row in rows]
            self.refresh()
        else:
            changed = [y for y, row in enumerate(rows) if row != self.rows[y]]
            for y in changed:
                self._strips[y] = _strip(rows[y], theme, width)
            if changed:
                self.refresh(*(Region(0, y, width, 1) for y in changed))
        self.rows = rows

    def render_lines(self, crop: Region) -> list[Strip]:
        # The strips are final: Textual's pass for borders, padding and filters would only cost time.
        blank = Strip.blank(crop.width)
        return [self._strips[y].crop(crop.x, crop.right) if y < len(self._strips) else blank for y in crop.line_range]

    def key_at(self, x: int, y: int) -> str | None:
        for span in self.rows[y] if y < len(self.rows) else []:
            x -= cell_len(span.text)
            if x < 0:
                return span.click
        return None


def _strip(row: Row, theme: Theme, width: int) -> Strip:
    spans = (Segment(theme.text(printable(span.text)), theme.style(span.style)) for span in row)
    return Strip(spans).adjust_cell_length(width, theme.style(""))


class Stage(App[str]):
    """Its result is a last word for the player, if it had to close."""

    ENABLE_COMMAND_PALETTE = False
    CSS = "Screen { overflow: hidden; }"

    def __init__(self, stack: Stack) -> None:
        super().__init__()
        escape.install()
        self.title = "Catan Wonders"
        self.stack = stack
        self.sheet = Sheet()
        self._redraw_due = False
        stack.run_slowly = self._run_slowly
        stack.redraw = lambda: self._act(lambda: None)
        if self.no_color:
            stack.theme = dataclasses.replace(stack.theme, depth="none")
        elif self.console.color_system in ("standard", "windows") and _claims_few_colours():
            stack.theme = dataclasses.replace(stack.theme, depth="16")

    def compose(self) -> ComposeResult:
        yield self.sheet

    def on_mount(self) -> None:
        self._redraw()
        self.call_after_refresh(self.stack.started)
        self.set_interval(1, self._tick)

    async def on_unmount(self) -> None:
        await self.stack.stopping()

    def _tick(self) -> None:
        if self.stack.wants_ticks:
            self._act(self.stack.tick)

    async def on_event(self, event: events.Event) -> None:
        stack = self.stack
        if isinstance(event, events.Key):
            self._act(stack.press, event.character if event.is_printable and event.character else event.key)
        elif isinstance(event, events.Paste):
            lines = re.split(r"\r\n|\r|\n", event.text.replace("\t", " "))
            self._act(stack.paste, ["".join(filter(str.isprintable, line)) for line in lines])
        elif isinstance(event, events.MouseDown):
            self._act(self._click, event.x, event.y)
        elif isinstance(event, events.MouseScrollDown | events.MouseScrollUp):
            self._act(stack.press, "down" if isinstance(event, events.MouseScrollDown) else "up")
        elif not isinstance(event, events.MouseEvent):
            await super().on_event(event)
            if isinstance(event, events.Resize):
                self._redraw()

    def _click(self, x: int, y: int) -> None:
        if self._redraw_due:
            self._redraw()
        if key := self.sheet.key_at(x, y):
            self.stack.press(key)
        else:
            self.stack.click(x, y)

    def _act(self, action: Callable[..., None], *arguments: object) -> None:
        if not self.stack.modes:
            return
        try:
            action(*arguments)
        except Exception:  # whatever went wrong, the evening goes on
            self._recover()
        if not self.stack.modes:
            self.exit()
        elif not self._redraw_due:
            # Behind the keys that are waiting, so a burst is drawn once.
            self._redraw_due = True
            self.call_later(self._redraw)

    def _redraw(self, recovering: bool = False) -> None:
        self._redraw_due = False
        if not self.stack.modes:
            return
        try:
            self.sheet.show(frame(self.stack, *self.size), self.stack.theme, *self.size)
        except Exception:
            if recovering:
                self.exit(say.CRASHED_FOR_GOOD(path=_write_crash_report()))
            else:
                self._recover()
                self._redraw(recovering=True)

    def _recover(self) -> None:
        self.stack.recover()
        self.stack.alert = say.CRASHED(path=_write_crash_report())

    def _run_slowly(self, work: Callable[[], Callable[[], None]]) -> None:
        def run() -> None:
            try:
                finish = work()
            except Exception as error:
                finish = _raiser(error)
            with contextlib.suppress(RuntimeError):  # the app closed in the meantime
                self.call_from_thread(self._act, finish)

        if self.is_running:
            threading.Thread(target=run, daemon=True).start()
        else:
            work()()


def _raiser(error: Exception) -> Callable[[], None]:
    def finish() -> None:
        raise error

    return finish


def _claims_few_colours() -> bool:
    return "TERM" in os.environ or "TEXTUAL_COLOR_SYSTEM" in os.environ


def _write_crash_report() -> Path:
    path = home() / "crash.log"
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="replace") as file:
            file.write(traceback.format_exc())
    return path


def run(stack: Stack) -> int:
    """Shows the stack until its last mode closes. Returns the exit status."""
    app = Stage(stack)
    last_word = app.run()
    if last_word:
        print(last_word, file=sys.stderr)
    return 1 if last_word else app.return_code or 0
