"""The screen's speed in a real pseudo-terminal, against an empty Textual app, harlequin and posting. Linux only.

    python benchmarks/screen_speed.py [--rounds 5] [--harlequin PROGRAM] [--posting PROGRAM] [--zip PROGRAM]

Exits 1 if a goal is missed. docs/speed.md explains the method. An installed program has its bytecode, so the package
is compiled first, even where PYTHONDONTWRITEBYTECODE is set.
"""

import argparse
import compileall
import os
import select
import shutil
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

import catan_wonders
from catan_wonders import referee
from catan_wonders.model.entries import Entry, Roll
from catan_wonders.store import saved_games
from catan_wonders.timeline.game import Game
from tests.random_games import random_game
from tests.terminal import Terminal

SIZE = (120, 40)
EMPTY = (sys.executable, str(Path(__file__).with_name("empty_app.py")))
RIVALS = {"harlequin": b"Query Editor", "posting": b"Collection"}  # with a word of the first frame
QUIET = 0.1  # seconds without output, after which a frame counts as finished
ROLLS = 30


def saved_game(counted: bool) -> Game:
    """A random game of about 400 entries, between two turns, with a time on every entry."""
    game = random_game(1, hands=counted, routes=counted, entries=400, target=99)
    while game.state.owed or game.state.offers:
        game.undo()
    rows = (row._replace(line=row.line._replace(time="2026-12-25T19:04:11+01:00")) for row in game.rows)
    return Game(game.header, tuple(rows))


def plain_rolls(game: Game) -> list[int]:
    """Rolls of one key each, after which nothing is asked."""
    state, rolls = game.state, []
    for number, _ in zip(cycle((8, 5, 6, 9, 4, 3)), range(6 * ROLLS)):
        after, _ = referee.apply(state, Entry(referee.default_player(state, Roll(number)), Roll(number)))
        if not after.owed and not after.offers and rolls[-1:] != [number]:
            state, rolls = after, [*rolls, number]
    assert len(rolls) >= ROLLS, "too many rolls need an answer"
    return rolls[:ROLLS]


def output_ends(terminal: Terminal, start: float, first: bytes = b"", quiet: float = QUIET) -> float:
    """Milliseconds from `start` to the last byte before a silence, and not before `first` was written."""
    output, end = b"", start
    while select.select([terminal.fd], [], [], quiet if output and first in output else 60)[0]:
        output += os.read(terminal.fd, 1 << 20)
        end = time.perf_counter()
    terminal.show(output)
    assert output and first in output, f"no frame came:\n{terminal.text}"
    return 1000 * (end - start)


def key_time(terminal: Terminal, key: str, first: bytes = b"") -> float:
    start = time.perf_counter()
    terminal.send(key)
    return output_ends(terminal, start, first)


@contextmanager
def started(*arguments: object, first: bytes = b"Anna", **options: object) -> Iterator[tuple[Terminal, float]]:
    """With the time to the first sight of that word. Then the program is left to finish drawing."""
    start = time.perf_counter()
    with Terminal(*arguments, size=SIZE, **options) as terminal:
        took = output_ends(terminal, start, first, quiet=0)
        while terminal.read(3 * QUIET) and time.perf_counter() < start + 5:
            pass
        yield terminal, took


def rival_start(program: str, first: bytes, folder: Path) -> float:
    folders = {name: str(folder) for name in ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME")}
    with started(command=(program,), first=first, env=folders) as (_, took):
        return took


def time_rolls(path: Path, game: Game, found: dict[str, list[float]]) -> None:
    path.write_text(game.text(), encoding="utf-8")
    rolls = plain_rolls(game)
    with started(command=EMPTY, first=b"Points") as (empty, empty_start), started("play", path) as (ours, start):
        found["empty start"].append(empty_start)
        found["start"].append(start)
        for number in rolls:  # in turns, so that a busy moment of the machine hits both alike
            found["empty key"].append(key_time(empty, str(number)))
            found["roll"].append(key_time(ours, str(number)))
    saved = [row.line.entry.move for row in saved_games.read(path).rows[len(game.rows) :]]
    assert saved == list(map(Roll, rolls)), "the rolls were not all saved"


def preview_time(path: Path, game: Game) -> float:
    """Changes the game's first roll in the log."""
    path.write_text(game.text(), encoding="utf-8")
    first = next(row.line.entry.move for row in game.rows if isinstance(row.line.entry.move, Roll))
    with started("play", path) as (terminal, _):
        for key in ("e", "\x1b[H", "\x1b[C"):
            key_time(terminal, key)
        return key_time(terminal, "5" if first.number == 6 else "6", b"What follows")


def measure(folder: Path, rivals: dict[str, str], bundled: str | None, rounds: int) -> dict[str, float]:
    """Medians, in milliseconds."""
    found: dict[str, list[float]] = defaultdict(list)
    usual, counted = saved_game(counted=False), saved_game(counted=True)
    for _ in range(rounds):
        time_rolls(folder / "game.wonders", usual, found)
        if bundled:
            (folder / "game.wonders").write_text(usual.text(), encoding="utf-8")
            with started("play", folder / "game.wonders", command=(bundled,)) as (_, took):
                found["zip"].append(took)
        found["preview"].append(preview_time(folder / "game.wonders", counted))
        for name, program in rivals.items():
            found[name].append(rival_start(program, RIVALS[name], folder))
    return {name: statistics.median(values) for name, values in found.items()}


def report(median: dict[str, float]) -> bool:
    """Whether all goals hold."""
    goals = (
        ("start to first frame, 400 entries", median["start"], median["empty start"], 2.5),
        *((f"the same, against {name}", median["start"], median[name], 1) for name in RIVALS),
        *([("the zip's start, against that", median["zip"], median["start"], 1.5)] if "zip" in median else []),
        ("a roll to its finished frame, save included", median["roll"], median["empty key"], 4),
        ("a correction's preview, hands and routes on", median["preview"], median["empty key"], 20),
    )
    for what, ours, yardstick, goal in goals:
        verdict = "ok" if ours <= goal * yardstick else "MISSED"
        print(f"{what:45}{ours:7.1f} ms /{yardstick:7.1f} ms ={ours / yardstick:6.2f}  goal {goal:<4}{verdict}")
    for name in RIVALS:
        print(f"{name} starts in {median[name] / median['empty start']:.2f} times the empty app's time")
    return all(ours <= goal * yardstick for _, ours, yardstick, goal in goals)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rounds", type=int, default=5)
    for name in RIVALS:
        parser.add_argument(f"--{name}", metavar="PROGRAM", default=name, help="default: the one on the PATH")
    parser.add_argument("--zip", metavar="PROGRAM", help="the program in an unpacked zip of scripts/bundle.py")
    options = parser.parse_args()
    rivals = {name: shutil.which(getattr(options, name)) or "" for name in RIVALS}
    if missing := [name for name, program in rivals.items() if not program]:
        parser.error(f"{' and '.join(missing)} cannot be found; docs/speed.md says how to install them")
    compileall.compile_dir(catan_wonders.__path__[0], quiet=1)  # as pip did for the others
    # Not in the system's temporary folder, which may be memory: saving is part of the time.
    with tempfile.TemporaryDirectory(dir=Path.home()) as folder:
        os.environ.update(CATAN_WONDERS_HOME=folder, LANGUAGE="en", COLORTERM="truecolor")
        return int(not report(measure(Path(folder), rivals, options.zip, options.rounds)))


if __name__ == "__main__":
    sys.exit(main())
