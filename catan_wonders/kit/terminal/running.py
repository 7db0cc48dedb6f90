"""Runs an app to its end, which may also be a signal, a terminal that closes, or a crash."""

import asyncio
import contextlib
import io
import os
import signal
import threading
from collections.abc import Callable
from pathlib import Path

from rich.console import Console

from catan_wonders.kit import phrases as say
from catan_wonders.kit.console import complain
from catan_wonders.kit.files import home
from catan_wonders.kit.terminal.app import BaseApp

_SIGNALS = [getattr(signal, name) for name in ("SIGTERM", "SIGINT", "SIGHUP", "SIGQUIT") if hasattr(signal, name)]
_CLOSED_TERMINAL = 129  # as for SIGHUP
_LOOK_EVERY = 0.25  # seconds
_GRACE = 5  # seconds; a terminal that takes no output must not keep the program and its lock alive


def run(make_app: Callable[[], BaseApp], rescue: Callable[[], str | None] = lambda: None) -> int:
    """Returns the exit status.

    After a crash, `make_app` is called again, so the game must live outside the app. `rescue` is called when the
    program has to end and nobody can be asked. It returns what the player should know.
    """
    # The host needs this kind of loop, which is not the default on Windows.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        return runner.run(_Run(make_app, rescue).to_the_end())


class _Run:
    def __init__(self, make_app: Callable[[], BaseApp], rescue: Callable[[], str | None]) -> None:
        self._make_app, self._rescue = make_app, rescue
        self._app: BaseApp | None = None
        self._forced_status = 0
        self._is_over = threading.Event()

    async def to_the_end(self) -> int:
        self._loop = asyncio.get_running_loop()
        for number in _SIGNALS:
            signal.signal(number, lambda number, _: self._end(128 + number))
        threading.Thread(target=self._watch_terminal, daemon=True).start()
        try:
            status = await self._show()
        finally:
            self._is_over.set()
        if status and (news := self._rescue()):
            complain(news)
        return status

    async def _show(self) -> int:
        apology = None
        while True:
            self._app = app = self._make_app()
            report = io.StringIO()
            app.error_console = Console(file=report, width=120, color_system=None)
            if apology:
                app.call_later(app.notify, apology, severity="error", timeout=20)
            await app.run_async()
            if self._forced_status or _terminal_has_closed():
                return self._forced_status or _CLOSED_TERMINAL
            if not report.getvalue():
                return app.return_code or 0
            if _is_unreadable_input(report.getvalue()):
                apology = say.NOT_UTF8()
                continue
            path = _keep(report.getvalue())
            if apology and not app.has_taken_input:
                complain(say.CRASHED_FOR_GOOD(path=path))
                return 1
            apology = say.CRASHED(path=path)

    def _end(self, status: int) -> None:
        if not self._forced_status and not self._is_over.is_set():
            self._forced_status = status
            self._loop.call_soon_threadsafe(self._close_app)

    def _close_app(self) -> None:
        if self._app:
            self._app.exit()

    def _watch_terminal(self) -> None:
        """In a thread, because Textual stops its event loop while the terminal takes no output."""
        while not self._forced_status:
            if self._is_over.wait(_LOOK_EVERY):
                return
            if _terminal_has_closed():
                self._end(_CLOSED_TERMINAL)
        if not self._is_over.wait(_GRACE):
            self._rescue()
            os._exit(self._forced_status)


def _terminal_has_closed() -> bool:
    return not os.isatty(0)


def _is_unreadable_input(report: str) -> bool:
    """Textual's reader gives up at a byte that is not UTF-8."""
    return "in run_input_thread" in report and "UnicodeDecodeError" in report


def _keep(report: str) -> Path:
    path = home() / "crash.log"
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="replace") as file:
            file.write(report)
    return path
