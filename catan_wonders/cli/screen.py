"""`catan-wonders` and `play`."""

from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from catan_wonders.kit import phrases
from catan_wonders.kit.console import complain, require_terminal
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.rescue import Damaged
from catan_wonders.kit.terminal.running import run
from catan_wonders.kit.words import language, use_language
from catan_wonders.play import Table
from catan_wonders.tui.app import CatanApp
from catan_wonders.tui.screens.phones import Host
from catan_wonders.web.links import Links


class Hosts:
    """Gives the screen a host."""

    def address_for(self, path: Path) -> str | None:
        return Links.load().games.get(str(path))

    def start(self, table: Table, address: str, tell: Callable[[str], None], changed: Callable[[], None]) -> Host:
        from catan_wonders.web import host  # its libraries would delay the first frame

        return host.Host(table, address, None, tell, changed)


def resume(options: Namespace) -> int:
    return _show(table_for(options))


def play(options: Namespace) -> int:
    if options.file in ("", "-"):
        raise Problem("file", phrases.PLAY_NEEDS_FILE())
    table = table_for(options)
    try:
        table.open(Path(options.file))
    except Damaged as damaged:
        return _show(table, damaged)
    return _show(table)


def table_for(options: Namespace) -> Table:
    """Speaks the language of the command line, else the one that was switched to last time, else the system's."""
    require_terminal()
    table = Table()
    use_language(options.language or table.preferences.language or language())
    return table


def _show(table: Table, damaged: Damaged | None = None) -> int:
    try:
        return run(lambda: CatanApp(table, Hosts(), damaged), table.rescue)
    finally:
        if news := table.rescue():
            complain(news)
