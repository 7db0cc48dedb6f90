"""`catan-wonders stats`."""

import sys
from argparse import Namespace
from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path

from catan_wonders.cli.output import STANDARD_OUTPUT, chart_width, check_one_prints, deliver, print_rows
from catan_wonders.cli.replay import replay_of
from catan_wonders.insight.history import file_time
from catan_wonders.insight.statistics import statistics
from catan_wonders.kit.console import print_json
from catan_wonders.kit.errors import Problem, printable
from catan_wonders.report.bgstats import bgstats_link
from catan_wonders.report.statistics_json import statistics_model
from catan_wonders.report.terminal.statistics import statistics_rows
from catan_wonders.report.web.page import page
from catan_wonders.report.web.rendering import DOCTYPE
from catan_wonders.store.game_files import latest_game
from catan_wonders.store.preferences import Preferences
from catan_wonders.text import statistics as say
from catan_wonders.timeline.replay import Row


def run(options: Namespace) -> int:
    check_one_prints({"--html -": options.html == STANDARD_OUTPUT, "--bgstats": options.bgstats})
    if options.file is None:
        options.file = _latest_game()  # a problem is reported under this name
    source = options.file
    replay = replay_of(source)
    start, link = replay.state, None
    rows: Iterable[Row] = replay
    if options.bgstats:
        rows = list(replay)
        link = bgstats_link(replay.header, rows, datetime.now(UTC) if source == "-" else file_time(Path(source)))
        if not replay.state.finished:
            print(say.LOGGED_UNFINISHED(), file=sys.stderr)
    stats = statistics(start, rows)
    if options.html is not None:
        deliver(options.html, page(stats), DOCTYPE, announce=not (options.json or link))
    if options.html == STANDARD_OUTPUT:
        return 0
    if options.json:
        print_json(statistics_model(stats, link).model_dump())
    elif link:
        print(link)
    elif options.html is None:
        print_rows(statistics_rows(stats, chart_width()))
    return 0


def _latest_game() -> str:
    latest = latest_game(Preferences.load().last_file)
    if latest is None:
        raise Problem("file", say.NO_GAME())
    print(printable(say.LATEST_GAME(path=latest)), file=sys.stderr)
    return str(latest)
