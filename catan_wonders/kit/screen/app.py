"""The Textual app that shows a stack of modes."""

import asyncio
import contextlib
import dataclasses
import os
import sys
import threading
import traceback
from collections.abc import Awaitable, Callable
from pathlib import Path

from rich.cells import cell_len
from rich.color import ColorSystem
from textual import events
from textual.app import App

from catan_wonders.kit import phrases as say
from catan_wonders.kit.console import complain
from catan_wonders.kit.files import home
from catan_wonders.kit.screen import keys, win32
from catan_wonders.kit.screen.mode import QUIT, Stack
from catan_wonders.kit.screen.painter import Painter
from catan_wonders.kit.screen.rows import Row, Span, block, fit, paragraph

if sys.platform != "win32":
    from catan_wonders.kit.screen.posix import PosixDriver

SMALLEST = (60, 20)
_COLOUR_SYSTEMS = {"truecolor": ColorSystem.TRUECOLOR, "256": ColorSystem.EIGHT_BIT}
_LONGEST_WRITE = 8192  # Python on Windows garbles longer ones
_FIRST_FRAME_WAIT = 0.1  # seconds
_STOPPING_WAIT = 10  # seconds


def frame(stack: Stack, width: int, height: int) -> list[Row]:
    """All that the screen shows."""
    warning = _banner(stack.warning, max(6, width), "bold $light on $hot")[:3] if stack.warning else []
    if _is_too_small(width, height):
        return [*paragraph(say.TOO_SMALL(), max(4, width)), *warning]
    rows = stack.top.draw(width, height - len(warning))
    if stack.alert:
        alert = _banner(stack.alert, width, "bold $dark on $mark")
        rows = [*alert, *rows[len(alert) :]]
    if warning:
        rows = [*block(rows, width, height - len(warning)), *warning]
    return rows


def _is_too_small(width: int, height: int) -> bool:
    return width < SMALLEST[0] or height < SMALLEST[1]


def _banner(text: str, width: int, style: str) -> list[Row]:
    return [fit([Span(" ", style), *row], width, style=style) for row in paragraph(text, width - 2, style)]


class Sheet:
    """The rows that are on the screen."""

    def __init__(self) -> None:
        self.rows: list[Row] = []

    def key_at(self, x: int, y: int) -> str | None:
        for span in self.rows[y] if y < len(self.rows) else []:
            x -= cell_len(span.text)
            if x < 0:
                return span.click
        return None


class Stage(App[str]):
    """Its result is a last word for the player, if it had to close.

    It has no widgets: laying them out and composing them would take longer than drawing the game does.
    """

    ENABLE_COMMAND_PALETTE = False

    def __init__(self, stack: Stack) -> None:
        if sys.platform == "win32":
            win32.replace_parser()
            super().__init__()
        else:
            super().__init__(driver_class=PosixDriver)
        self.title = "Catan Wonders"
        self.stack = stack
        self.sheet = Sheet()
        self._painter: Painter | None = None
        self._redraw_due = False
        self._next_tick: asyncio.TimerHandle | None = None
        self._starting: asyncio.Task[None] | None = None
        self._is_showing = False
        self._without_repaints = contextlib.ExitStack()
        stack.run_slowly = self._run_slowly
        if self.no_color:
            stack.theme = dataclasses.replace(stack.theme, depth="none")
        elif self.console.color_system in ("standard", "windows") and _claims_few_colours():
            stack.theme = dataclasses.replace(stack.theme, depth="16")

    def _begin(self) -> None:
        self._event_loop = asyncio.get_running_loop()
        if not self.is_headless:
            self._without_repaints.enter_context(self.batch_update())  # or Textual would paint over the game
        if sys.platform != "win32" and isinstance(self._driver, PosixDriver):
            self._driver.listen(self._take, self._repaint, self._end_by_signal)
        self._is_showing = True
        self.stack.redraw = lambda: self._from_any_thread(self._act, lambda: None)
        self._redraw()
        if sys.platform != "win32" and isinstance(self._driver, PosixDriver):
            # Textual is busy with its style sheets next, which would hold up the thread that writes.
            self._driver.wait_until_written(_FIRST_FRAME_WAIT)

    def on_mount(self) -> None:
        self._starting = asyncio.create_task(self._guarded(self.stack.started))

    async def on_unmount(self) -> None:
        self._is_showing = False
        if self._starting:
            await asyncio.wait([self._starting], timeout=1)  # what is half started could not be stopped
            await self._guarded(lambda: asyncio.wait_for(self.stack.stopping(), _STOPPING_WAIT))
            self._starting.cancel()

    async def on_event(self, event: events.Event) -> None:
        """Textual's own input events come from its test pilot, or on Windows if its parser could not be replaced."""
        if isinstance(event, events.Key):
            self._take([keys.Key(event.character if event.is_printable and event.character else event.key)])
        elif isinstance(event, events.Paste):
            self._take([keys.pasted(event.text)])
        elif isinstance(event, events.MouseDown):
            self._take([keys.Click(event.x, event.y)])
        elif not isinstance(event, events.MouseEvent):
            if isinstance(event, events.Compose):  # the first frame need not wait for Textual's style sheets
                self._begin()
            await super().on_event(event)
            if isinstance(event, events.Resize):
                self._redraw_soon()

    def on_decoded(self, message: win32.Decoded) -> None:
        self._take(message.inputs)

    def _take(self, inputs: list[keys.Input]) -> None:
        is_too_small = _is_too_small(*self._room())
        for given in inputs:
            if not is_too_small or (isinstance(given, keys.Key) and given.name in QUIT):
                self._act(self._hand_over, given)
        self._redraw_soon()

    def _hand_over(self, given: keys.Input) -> None:
        if isinstance(given, keys.Key):
            self.stack.press(given.name)
        elif isinstance(given, keys.Paste):
            self.stack.paste(given.lines)
        elif isinstance(given, keys.Unreadable):
            self.stack.alert = say.NOT_UTF8()
        else:
            if self._redraw_due:
                self._redraw()
            if key := self.sheet.key_at(*given):
                self.stack.press(key)
            else:
                self.stack.click(*given)

    def _act(self, action: Callable[..., None], *arguments: object) -> None:
        if not self._is_showing or not self.stack.modes:
            return
        try:
            action(*arguments)
        except Exception:  # whatever went wrong, the evening goes on
            self._recover()
        self._redraw_soon()

    async def _guarded(self, hook: Callable[[], Awaitable[None]]) -> None:
        try:
            await hook()
        except Exception:
            self.stack.alert = say.CRASHED(path=_write_crash_report())
        self._redraw_soon()

    def _room(self) -> tuple[int, int]:
        if sys.platform != "win32" and isinstance(self._driver, PosixDriver):
            return self._driver.terminal_size() or self.size
        return self.size

    def _repaint(self) -> None:
        """After a resize, nothing is known about what the terminal shows."""
        self._painter = None
        self._redraw_soon()

    def _redraw_soon(self) -> None:
        if self._is_showing and not self._redraw_due:
            self._redraw_due = True
            self._event_loop.call_soon(self._redraw)  # behind the keys that are waiting, so a burst is drawn once

    def _redraw(self, recovering: bool = False) -> None:
        self._redraw_due = False
        if not self._is_showing:
            return
        if not self.stack.modes:
            self._end()
            return
        try:
            self._show(*self._room())
            if self._next_tick is None and self.stack.wants_ticks:
                self._next_tick = self._event_loop.call_later(1, self._tick)
        except Exception:
            self._painter = None
            if recovering:
                self._end(say.CRASHED_FOR_GOOD(path=_write_crash_report()), 1)
            else:
                self._recover()
                self._redraw(recovering=True)

    def _show(self, width: int, height: int) -> None:
        self.sheet.rows = frame(self.stack, width, height)
        if self._painter is None or self._painter.made_for != (self.stack.theme, width, height):
            colours = _COLOUR_SYSTEMS.get(self.console.color_system or "", ColorSystem.STANDARD)
            self._painter = Painter(self.stack.theme, colours, width, height)
        output = self._painter.paint(self.sheet.rows)
        if self._driver:
            for start in range(0, len(output), _LONGEST_WRITE):
                self._driver.write(output[start : start + _LONGEST_WRITE])

    def _tick(self) -> None:
        self._next_tick = None
        if self.stack.wants_ticks:
            self._act(self.stack.tick)

    def _recover(self) -> None:
        self.stack.alert = say.CRASHED(path=_write_crash_report())
        try:
            self.stack.recover()
        except Exception:
            self._end(say.CRASHED_FOR_GOOD(path=_write_crash_report()), 1)

    def _end_by_signal(self, number: int) -> None:
        self._end(status=128 + number)

    def _end(self, last_word: str | None = None, status: int = 0) -> None:
        if self._is_showing:
            self._is_showing = False
            self.exit(last_word, status)

    def _from_any_thread(self, function: Callable[..., None], *arguments: object) -> None:
        with contextlib.suppress(RuntimeError):  # the app closed in the meantime
            self._event_loop.call_soon_threadsafe(function, *arguments)

    def _run_slowly(self, work: Callable[[], Callable[[], None]]) -> None:
        def run() -> None:
            try:
                finish = work()
            except Exception as error:
                finish = _raiser(error)
            self._from_any_thread(self._act, finish)

        if self._is_showing:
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
    rescued = stack.rescue() if app.return_code else None
    for line in filter(None, (last_word, rescued)):
        complain(line)
    return app.return_code or 0
