"""`catan-wonders cards` and `catan-wonders rules`."""

import shutil
from argparse import Namespace
from pathlib import Path

from catan_wonders.cli.replay import replay_of
from catan_wonders.kit.console import report
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.output import write_output
from catan_wonders.text import commands as say
from catan_wonders.text.rulebook import TOPICS, as_text, find_topic


def cards(options: Namespace) -> int:
    from catan_wonders.printing import USUAL_PLAYERS, sheet  # reportlab is slow to load, and `rules` needs none

    players, settings, board = USUAL_PLAYERS, None, None
    if options.game is not None:
        try:
            state = replay_of(options.game).finish()
        except Problem as problem:
            return report(problem, options.game, False)
        players, settings, board = len(state.seats), state.settings, state.board
    write_output(Path(options.out), sheet(options.paper, options.players or players, settings, board), b"%PDF")
    print(say.CARDS_WRITTEN(path=options.out))
    return 0


def rules(options: Namespace) -> int:
    topics = [find_topic(" ".join(options.topic))] if options.topic else TOPICS
    print(as_text(topics, max(40, min(100, shutil.get_terminal_size().columns - 1))))
    return 0
