"""`catan-wonders serve`."""

import asyncio
import errno
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from rich.console import Console
from rich.text import Text

from catan_wonders.kit import phrases, qr
from catan_wonders.kit.colours import terminal_shade
from catan_wonders.kit.console import complain, print_json, report
from catan_wonders.kit.errors import Problem, printable
from catan_wonders.kit.preferences import Looks
from catan_wonders.kit.words import language, speaking, use_language
from catan_wonders.play import Change, Table
from catan_wonders.text import host as say
from catan_wonders.web.host import Host

_ENDING_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")  # no system has them all
_GAP = "  "  # between two codes


def run(options: Namespace) -> int:
    table = Table()
    use_language(options.language or table.preferences.language or language())
    path = _path_of(options, table)
    try:
        try:
            _open(path, options, table)
        except Problem as problem:
            return report(problem, options.file or str(path), options.json)
        if options.file is None and not options.new and not table.is_unfinished:
            raise Problem("file", say.NO_GAME())
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            return runner.run(_Service(table, options).run())
    finally:
        table.rescue()


def _path_of(options: Namespace, table: Table) -> Path | None:
    if options.file in ("", "-"):
        raise Problem("file", phrases.PLAY_NEEDS_FILE())
    if options.file:
        return Path(options.file)
    return None if options.new else next(iter(table.saved_games()), None)


def _open(path: Path | None, options: Namespace, table: Table) -> None:
    if path and not options.new and not os.path.lexists(path):
        raise Problem("file", phrases.UNREADABLE(cause=phrases.cause(OSError(errno.ENOENT, ""))))
    if path:
        table.open(path)
    if table.setup and not options.new:
        raise Problem("file", say.NO_GAME_IN_FILE())
    if options.new and not table.setup:
        table.new_game()


class _Service:
    """After the links, all that it has to say goes to standard error."""

    def __init__(self, table: Table, options: Namespace) -> None:
        self._table, self._options = table, options
        self._language = language()
        self._joined: set[str] = set()
        self._trouble: str | None = None

    async def run(self) -> int:
        table, options = self._table, self._options
        try:
            self._host = Host(
                table, options.host or table.preferences.host, options.port, _tell, self._tell_of_visitors
            )
        except Problem as problem:  # it is not about the file
            return report(problem, None, options.json)
        table.subscribe(self._tell_of_trouble)
        _on_ending_signals(self._host.stop)
        self._print_links()
        await self._host.run()
        if rescued := table.rescue():
            _tell(rescued)
            return 2
        return 0

    def _print_links(self) -> None:
        play, watch = self._host.url("play"), self._host.url("watch")
        if self._options.json:
            print_json({"watch": watch, "play": play})
        else:
            file = None if self._table.setup else self._table.file
            print(printable(say.SERVING(path=file.path) if file else say.SERVING_NO_GAME()))
            _print_codes([play, watch], self._table.preferences)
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
        with speaking(self._language):  # the change may have come from a phone
            trouble = self._table.file.trouble if self._table.file else None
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


def _print_codes(urls: list[str], looks: Looks) -> None:
    """Side by side, or the first alone, if this is a terminal with room for it."""
    console = Console()
    if not sys.stdout.isatty():
        return
    terminal = qr.Terminal(
        has_colours=console.color_system is not None and not console.no_color,
        is_ascii=bool(looks.ascii) or console.options.ascii_only,
        is_light=(looks.shade or terminal_shade()) == "light",
    )
    codes = qr.codes(urls, (console.width - len(_GAP)) // 2, console.height, terminal)
    codes = codes or qr.codes(urls[:1], console.width, console.height, terminal)
    if codes:
        print(_GAP.join(name.center(len(codes[0][0])) for name in (say.PLAY(), say.WATCH())[: len(codes)]))
    for lines in zip(*codes, strict=True):
        console.print(Text(_GAP).join(lines))
