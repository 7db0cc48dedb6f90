"""`catan-wonders demo`."""

import tempfile
from argparse import Namespace
from pathlib import Path

from catan_wonders.kit.console import require_terminal
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.phrases import cause
from catan_wonders.text import commands as say


def run(options: Namespace) -> int:
    require_terminal()
    from catan_wonders.kit.screen import app
    from catan_wonders.tui.tour import TourWindow

    try:
        scratch = tempfile.TemporaryDirectory(prefix="catan-wonders-", ignore_cleanup_errors=True)
    except OSError as error:
        raise Problem("file", say.NO_SCRATCH_FOLDER(cause=cause(error))) from error
    with scratch as folder:
        window = TourWindow(Path(folder))
        window.speak(options.language)
        try:
            window.begin()
            return app.run(window)
        finally:
            window.release()
