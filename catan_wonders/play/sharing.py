"""What a game gives to take home. Jinja and reportlab are slow to load, so each is imported when it is needed."""

from datetime import UTC, datetime
from pathlib import Path

from catan_wonders.insight.history import History, Progress, file_time, history
from catan_wonders.insight.statistics import statistics
from catan_wonders.kit.words import speaking
from catan_wonders.play.live import LiveGame
from catan_wonders.play.reader import TABLE, Reader
from catan_wonders.report import bgstats
from catan_wonders.store.game_files import game_files


def statistics_page(live: LiveGame, reader: Reader = TABLE) -> str:
    from catan_wonders.report.web.page import page

    with speaking(reader.language):
        return page(statistics(live.game.start, live.game.rows))


def bgstats_link(live: LiveGame) -> str:
    written = file_time(live.file.path) if live.file and live.is_saved else datetime.now(UTC)
    return bgstats.bgstats_link(live.game.header, live.game.rows, written)


def results(also: Path | None = None, progress: Progress | None = None) -> History:
    """Over the saved games, and the file `also`. It reads files only, so it may run on another thread."""
    return history(game_files([*game_files(), also]) if also else game_files(), progress)


def results_page(results: History, reader: Reader = TABLE) -> str:
    from catan_wonders.report.web.history_page import history_page

    with speaking(reader.language):
        return history_page(results)
