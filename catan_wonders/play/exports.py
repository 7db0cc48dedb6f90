"""What a game gives to take home. Making it is slow, so front ends do that with `kit.background`."""

from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, date, datetime
from functools import partial
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from catan_wonders import printing
from catan_wonders.insight.history import History, Progress, file_time, history
from catan_wonders.insight.statistics import statistics
from catan_wonders.kit import phrases
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.files import free_path, home
from catan_wonders.kit.writing import write_atomically
from catan_wonders.notation.header import Header
from catan_wonders.play.live import LiveGame
from catan_wonders.report import bgstats
from catan_wonders.report.history_csv import history_csv
from catan_wonders.store.game_files import game_files
from catan_wonders.text import exports as say

_LONGEST_STEM = 50  # characters of a game's file name, so that the export's name is never too long
_READING = Lock()


class Export(NamedTuple):
    """A file to be made. It holds its own copy of the game, so `write` may run on another thread."""

    name: str
    content: Callable[[], bytes]


def bgstats_link(live: LiveGame) -> str:
    written = file_time(live.file.path) if live.file and live.is_saved else datetime.now(UTC)
    return bgstats.bgstats_link(live.game.header, live.game.rows, written)


def results(progress: Progress | None = None) -> History:
    """Over all games that were played. Whoever asks second waits for the first, and then finds the files read."""
    with _READING:
        return history(game_files(), progress)


def results_page(results: History) -> str:
    from catan_wonders.report.web.history_page import history_page  # Jinja would delay the first frame

    return history_page(results)


def statistics_export(live: LiveGame) -> Export:
    start, rows = live.game.start, tuple(live.game.rows)

    def content() -> bytes:
        from catan_wonders.report.web.page import page  # Jinja and the drawings would delay the first frame

        return page(statistics(start, rows)).encode()

    return Export(f"{say.STATISTICS_NAME()}-{_stem(live)}.html", content)


def bgstats_export(live: LiveGame) -> Export:
    return Export(f"bgstats-{_stem(live)}.txt", f"{bgstats_link(live)}\n".encode)


def cards_export(live: LiveGame, paper: printing.Paper) -> Export:
    """The aids follow the game's house rules and scenario."""
    state = live.game.state
    make = partial(printing.sheet, paper, len(state.seats), state.settings, state.board)
    return Export(f"{say.CARDS_NAME()}-{paper}.pdf", make)


def plan_export(header: Header, paper: printing.Paper) -> Export:
    return Export(f"{say.PLAN_NAME()}-{date.today()}-{paper}.pdf", partial(printing.board_plan, header, paper))


def results_page_export(results: History) -> Export:
    return Export(f"{say.HISTORY_NAME()}-{date.today()}.html", lambda: results_page(results).encode())


def results_table_export(results: History) -> Export:
    return Export(f"{say.HISTORY_NAME()}-{date.today()}.csv", lambda: history_csv(results).encode())


def write(export: Export) -> Path:
    """Into the folder `exports` of the data folder. Raises a `Problem` if that fails.

    No file is replaced: the new one gets a number, unless an earlier one has the very same content.
    """
    content, path = export.content(), home().absolute() / "exports" / export.name
    try:
        if same := _file_with(content, path):
            return same
        path = free_path(path)
        write_atomically(path, content)
    except OSError as error:
        raise Problem("file", phrases.UNWRITABLE(path=path, cause=phrases.cause(error))) from error
    return path


def _file_with(content: bytes, path: Path) -> Path | None:
    for other in sorted(path.parent.glob(f"*{path.suffix}")):
        with suppress(OSError):
            is_alike = other.stem.startswith(path.stem) and other.is_file() and other.stat().st_size == len(content)
            if is_alike and other.read_bytes() == content:
                return other
    return None


def _stem(live: LiveGame) -> str:
    return live.file.path.stem[:_LONGEST_STEM] if live.file else str(date.today())
