"""`catan-wonders demo`."""

import os
import shutil
import tempfile
from argparse import Namespace
from pathlib import Path

from catan_wonders.cli.screen import Hosts, table_for
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.phrases import cause
from catan_wonders.kit.terminal import running
from catan_wonders.text import commands as say
from catan_wonders.tui.tour.app import TourApp


def run(options: Namespace) -> int:
    table = table_for(options)
    table.preferences.clock, table.preferences.last_file = False, ""
    try:
        scratch = Path(tempfile.mkdtemp(prefix="catan-wonders-"))
    except OSError as error:
        raise Problem("file", say.NO_SCRATCH_FOLDER(cause=cause(error))) from error
    # So nothing is kept, whatever the screen or a phone does: no game, no preference, no link.
    os.environ["CATAN_WONDERS_HOME"] = str(scratch)
    try:
        return running.run(lambda: TourApp(table, Hosts()))
    finally:
        table.give_up_unsaved()
        table.leave()
        if not (scratch / "crash.log").exists():  # the player has been asked to report it
            shutil.rmtree(scratch, ignore_errors=True)
