"""`catan-wonders serve`."""

import asyncio
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from catan_wonders.kit import phrases
from catan_wonders.kit.console import complain, print_json, report
from catan_wonders.kit.errors import Problem, printable
from catan_wonders.kit.lines import decode, read_bytes
from catan_wonders.kit.screen.theme import terminal_shade
from catan_wonders.kit.screen.window import FileWindow
from catan_wonders.play import Change, LiveGame, games
from catan_wonders.play.games import Preferences
from catan_wonders.text import corrections
from catan_wonders.text import host as say
from catan_wonders.tui import qr
from catan_wonders.web.host import Host

_ENDING_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")  # no system has them all
_BLACK_ON_WHITE = "\x1b[30;107m{}\x1b[0m"


def run(options: Namespace) -> int:
    preferences = Preferences.load()
    holder = FileWindow(preferences)  # it is never shown, but rescues a game that cannot be saved
    holder.speak(options.language)
    path = _path_of(options.file, preferences)
    try:
        live = games.open_game(path)
    except Problem as problem:
        return report(problem, options.file or str(path), options.json)
    assert live.file
    holder.hold(live.file)
    try:
        if options.file is None and live.game.state.finished:
            raise Problem("file", say.NO_GAME())
        if games.may_be_cut_off(live, decode(read_bytes(path))):
            complain(corrections.CUT_OFF())
        live.clock.set(preferences.clock, preferences.turn_limit)
        return asyncio.run(_Service(live, options, preferences).run(holder))
    finally:
        holder.release()


def _path_of(file: str | None, preferences: Preferences) -> Path:
    if file in ("", "-"):
        raise Problem("file", phrases.PLAY_NEEDS_FILE())
    if file:
        return Path(file)
    saved = games.saved(preferences)
    if not saved:
        raise Problem("file", say.NO_GAME())
    return saved[0]


class _Service:
    """After the links, all that it has to say goes to standard error."""

    def __init__(self, live: LiveGame, options: Namespace, preferences: Preferences) -> None:
        self._live, self._options, self._preferences = live, options, preferences
        self._joined: set[str] = set()
        self._trouble: str | None = None

    async def run(self, holder: FileWindow) -> int:
        options, preferences = self._options, self._preferences
        try:
            self._host = Host(self._live, options.host or preferences.host, options.port, _tell, self._tell_of_visitors)
        except Problem as problem:  # it is not about the file
            return report(problem, None, options.json)
        assert holder.file
        preferences.last_file = str(holder.file.path)
        preferences.save()
        self._live.subscribe(self._tell_of_trouble)
        self._live.subscribe(lambda _: self._live.clock.keep_in(preferences))
        _on_ending_signals(self._host.stop)
        self._print_links(holder.file.path)
        await self._host.run()
        if rescued := holder.rescue():
            _tell(rescued)
            return 2
        return 0

    def _print_links(self, path: Path) -> None:
        play, watch = self._host.url("play"), self._host.url("watch")
        if self._options.json:
            print_json({"watch": watch, "play": play})
        else:
            print(printable(say.SERVING(path=path)))
            _print_codes(play, watch)
            print(f"{say.PLAY()}: {play}\n{say.WATCH()}: {watch}")
            if self._host.is_local:
                print(say.NO_NETWORK())
        sys.stdout.flush()

    def _tell_of_visitors(self) -> None:
        if self._options.json:
            return
        joined = self._host.who_has_joined()
        if new := [who for who in joined if who not in self._joined]:
            self._joined.update(new)
            _tell(f"{say.JOINED()} {', '.join(new)}")
        elif self._host.is_overdue and not joined:
            _tell(say.NOBODY_CAME())

    def _tell_of_trouble(self, _: Change) -> None:
        trouble = self._live.file.trouble if self._live.file else None
        if trouble and trouble != self._trouble:
            _tell(trouble)
        self._trouble = trouble


def _on_ending_signals(end: Callable[[], None]) -> None:
    loop = asyncio.get_running_loop()
    for name in _ENDING_SIGNALS:
        number = getattr(signal, name, None)
        if number is None or (name == "SIGHUP" and signal.getsignal(number) == signal.SIG_IGN):  # as under nohup
            continue
        signal.signal(number, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(end))


def _tell(news: str) -> None:
    complain(printable(news))


def _print_codes(*urls: str) -> None:
    """Side by side, if this is a terminal with room for them."""
    if not sys.stdout.isatty() or sys.stdout.encoding.lower() != "utf-8":
        return
    is_plain = bool(os.environ.get("NO_COLOR"))
    ink = int(not is_plain or terminal_shade() == "light")
    codes = [qr.in_blocks(qr.with_margin(code, qr.MARGIN, qr.SLIM_MARGIN), ink) for code in qr.codes_for(*urls)]
    width = len(codes[0][0])
    count = (os.get_terminal_size(sys.stdout.fileno()).columns + 2) // (width + 2)
    if count:
        print("  ".join(name.center(width) for name in (say.PLAY(), say.WATCH())[:count]))
        for lines in zip(*codes[:count], strict=True):
            print("  ".join(line if is_plain else _BLACK_ON_WHITE.format(line) for line in lines))
