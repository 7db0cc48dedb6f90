"""`catan-wonders history`."""

import glob
import os
import sys
from argparse import Namespace
from pathlib import Path

from catan_wonders.cli.output import STANDARD_OUTPUT, chart_width, check_one_prints, deliver, print_rows
from catan_wonders.insight.history import History, history
from catan_wonders.kit.console import print_json, report
from catan_wonders.kit.errors import Problem
from catan_wonders.report.history_csv import CSV_START, history_csv
from catan_wonders.report.history_json import history_model
from catan_wonders.report.terminal.history import history_rows
from catan_wonders.report.web.history_page import history_page
from catan_wonders.report.web.rendering import DOCTYPE
from catan_wonders.store.game_files import game_files
from catan_wonders.text import history as say


def run(options: Namespace) -> int:
    printing = {
        "--json": options.json,
        "--csv -": options.csv == STANDARD_OUTPUT,
        "--html -": options.html == STANDARD_OUTPUT,
    }
    check_one_prints(printing)
    found = _read(game_files([path for name in options.paths for path in _paths(name)]))
    for file, line, message in found.skipped:
        report(Problem("file", say.SKIPPED(message=message), line), str(file), as_json=False)
    announce = not any(printing.values())
    if options.csv is not None:
        deliver(options.csv, history_csv(found), CSV_START, announce)
    if options.html is not None:
        deliver(options.html, history_page(found), DOCTYPE, announce)
    if options.json:
        print_json(history_model(found).model_dump())
    elif options.csv is None and options.html is None:
        print_rows(history_rows(found._replace(skipped=[]), chart_width()))  # those have been reported
    return 0


def _paths(name: str) -> list[Path]:
    """The shells of Windows leave `*.wonders` to the program."""
    found = [name] if os.path.lexists(name) else sorted(glob.glob(name.replace("[", "[[]")))  # noqa: PTH207
    if not found:
        raise Problem("file", say.NO_SUCH_PATH(path=name))
    return [Path(path) for path in found]


def _read(files: list[Path]) -> History:
    """On a terminal, one line counts the games and is wiped afterwards."""
    if not sys.stderr.isatty():
        return history(files)

    def show(count: int, total: int) -> None:
        print("\r" + say.READING(count=count, total=total), end="", file=sys.stderr, flush=True)

    try:
        return history(files, show)
    finally:
        longest = say.READING(count=len(files), total=len(files))
        print("\r" + " " * len(longest) + "\r", end="", file=sys.stderr, flush=True)
