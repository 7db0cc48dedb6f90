"""The screen's speed in a real pseudo-terminal, against an empty Textual app in the same run. Linux only.

    python benchmarks/screen_speed.py [--counted] [--rounds 5]

Exits 1 if a goal is missed. docs/speed.md explains the method. An installed program has its bytecode, so the package
is compiled first, even where PYTHONDONTWRITEBYTECODE is set.
"""

import argparse
import compileall
import os
import select
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

import catan_wonders
from catan_wonders.model.entries import Roll
from catan_wonders.store import saved_games
from catan_wonders.timeline.game import Game
from catan_wonders.tui.prompts.labels import chips_of
from catan_wonders.tui.window import Window
from tests.random_games import random_game
from tests.terminal import ESCAPE, Terminal

SIZE = (120, 40)
EMPTY = (sys.executable, str(Path(__file__).with_name("empty_app.py")))
QUIET = 0.06  # seconds without output, after which a frame counts as finished
IDLE = 10
NAMED = {"escape": ESCAPE, "enter": "\r"}
# An evening in small: mostly rolls, a 7, pickers, a knight, a slip undone.
PHRASES = ("8", "5", "10", "6", "s", "9", "7", "4", "c", "11", "u", "3", "k", "8", "w", "6", "12", "9")


class Stroke(NamedTuple):
    sent: str
    is_roll: bool = False  # whether it completes a roll that pays


def saved_game(entries: int, counted: bool) -> str:
    """A random game of about that length, between two turns, with a time on every entry."""
    game = random_game(1, hands=counted, routes=counted, entries=entries, target=99)
    while game.state.owed or game.state.offers:
        game.undo()
    rows = (row._replace(line=row.line._replace(time="2026-12-25T19:04:11+01:00")) for row in game.rows)
    return Game(game.header, tuple(rows)).text()


def planned_keys(path: Path) -> list[Stroke]:
    """Plays the phrases without a terminal, and answers each prompt with its first place, if it has one."""
    window, keys = Window(), []
    window.open(path)

    def press(key: str) -> None:
        keys.append(Stroke(NAMED.get(key, key)))
        window.press(key)

    for phrase in 2 * PHRASES:
        for key in phrase:
            press(key)
        keys[-1] = keys[-1]._replace(is_roll=phrase.isdigit() and phrase != "7")
        while (prompt := window.screen.prompt) or len(window.modes) > 1:
            assert len(keys) < 1000, "a prompt does not close"
            if getattr(prompt, "needs_a_chip", False) and not prompt.digits:
                answer = str(min(chips_of(prompt.board, prompt.offered[0]), default=0))
            else:
                answer = next(iter(getattr(prompt, "marks", {}).values()), "")
            for key in answer or ["enter" if keys[-1].sent == "k" else "escape"]:
                press(key)
    window.release()
    return keys


def output_ends(terminal: Terminal, start: float, first: bytes = b"") -> float:
    """Milliseconds from `start` to the last byte before a silence, and not before `first` was written."""
    output, end = b"", start
    while select.select([terminal.fd], [], [], QUIET if output and first in output else 30)[0]:
        output += os.read(terminal.fd, 1 << 20)
        end = time.perf_counter()
    assert output and first in output, f"no frame came:\n{terminal.text}"
    terminal.show(output)
    return 1000 * (end - start)


def key_time(terminal: Terminal, key: str) -> float:
    start = time.perf_counter()
    terminal.send(key)
    return output_ends(terminal, start)


@contextmanager
def started(*arguments: object, first: bytes = b"Anna", **options: object) -> Iterator[tuple[Terminal, float]]:
    start = time.perf_counter()
    with Terminal(*arguments, size=SIZE, **options) as terminal:
        yield terminal, output_ends(terminal, start, first)


def idle_load(terminal: Terminal) -> tuple[float, float]:
    """Per cent of a core, and resident megabytes."""
    folder = Path("/proc", str(terminal.process.pid))

    def seconds() -> float:
        return sum(map(int, (folder / "stat").read_text().split()[13:15])) / os.sysconf("SC_CLK_TCK")

    before = seconds()
    time.sleep(IDLE)
    pages = int((folder / "statm").read_text().split()[1])
    return 100 * (seconds() - before) / IDLE, pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def sync_time(folder: Path) -> float:
    """What the disk alone takes for one entry."""
    start = time.perf_counter()
    with (folder / "probe").open("ab", buffering=0) as file:
        file.write(b"x" * 60)
        os.fsync(file.fileno())
    return 1000 * (time.perf_counter() - start)


def preview_time(terminal: Terminal, game: Game) -> float:
    first = next(row.line.entry.move for row in game.rows if isinstance(row.line.entry.move, Roll))
    for key in ("e", "\x1b[H", "\x1b[C"):
        key_time(terminal, key)
    took = key_time(terminal, "5" if first.number == 6 else "6")
    assert "What follows" in terminal.text, f"no preview came:\n{terminal.text}"
    return took


def measure(folder: Path, counted: bool, rounds: int) -> dict[str, list[float]]:
    path, found = folder / "game.wonders", defaultdict(list)
    games = {entries: saved_game(entries, counted) for entries in (40, 400, 4000)}
    plans = {}
    for entries, text in games.items():
        path.write_text(text, encoding="utf-8")
        plans[entries] = planned_keys(path), [row.line.entry for row in saved_games.read(path).rows]
    eights = [Stroke("8")] * len(plans[400][0])
    for _ in range(rounds):
        with ExitStack() as running:
            apps = {"empty": (*running.enter_context(started(command=EMPTY, first=b"Points")), eights)}
            for entries, (keys, _) in plans.items():
                path.with_stem(str(entries)).write_text(games[entries], encoding="utf-8")
                apps[entries] = *running.enter_context(started("play", path.with_stem(str(entries)))), keys
            for name, (_, start, _) in apps.items():
                found[f"start {name}"].append(start)
            # Key by key in turns, so that a busy moment of the machine hits all alike.
            for index in range(max(len(keys) for keys, _ in plans.values())):
                for name, (terminal, _, keys) in apps.items():
                    for key in keys[index : index + 1]:
                        took = key_time(terminal, key.sent)
                        found[f"key {name}"].append(took)
                        if key.is_roll:
                            found[f"roll {name}"].append(took)
                found["sync"].append(sync_time(folder))
        for entries, (_, result) in plans.items():
            saved = saved_games.read(path.with_stem(str(entries)))
            assert [row.line.entry for row in saved.rows] == result, "the keys were not all saved"
        path.write_text(games[400], encoding="utf-8")
        with started("play", path) as (terminal, _):
            found["preview"].append(preview_time(terminal, saved_games.read(path)))
    with started("play", path) as (terminal, _):
        for key in plans[400][0]:
            key_time(terminal, key.sent)
        found["idle"] += idle_load(terminal)
    return found


def report(found: dict[str, list[float]], counted: bool) -> bool:
    """Whether all goals hold."""
    median = {name: statistics.median(values) for name, values in found.items()}
    high = {name: statistics.quantiles(values, n=20)[-1] for name, values in found.items() if len(values) > 20}
    ratios = (
        ("start, resuming 400 entries", median["start 400"], median["start empty"], 1.4),
        ("a roll to its finished frame at 120x40, median", median["roll 400"], median["key empty"], 2),
        ("key, median", median["key 400"], median["key empty"], 2),
        ("key, 95th percentile", high["key 400"], median["key empty"], 3.3),
        ("key at entry 4,000 against 40, median", median["key 4000"], median["key 40"], 1.3),
        ("key at entry 4,000 against 40, 95th percentile", high["key 4000"], high["key 40"], 1.3),
        ("first roll changed, to its preview", median["preview"], median["key empty"], 7.6 if counted else 4.8),
    )
    for what, ours, yardstick, goal in ratios:
        verdict = "ok" if ours <= goal * yardstick else "MISSED"
        print(f"{what:48}{ours:7.1f} ms /{yardstick:6.1f} ms ={ours / yardstick:6.2f}  goal {goal:<4}{verdict}")
    for name, what in (("key empty", "the empty app's key"), ("sync", "a bare write and sync")):
        print(f"{what}: median {median[name]:.1f} ms, 95th percentile {high[name]:.1f} ms")
    load, memory = found["idle"]
    is_idle = load < 1 and memory < 120
    print(f"waiting: {load:.1f}% of a core, {memory:.0f} MB  goals 1%, 120 MB  {'ok' if is_idle else 'MISSED'}")
    return is_idle and all(ours <= goal * yardstick for _, ours, yardstick, goal in ratios)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--counted", action="store_true", help="with hands and routes on")
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    compileall.compile_dir(catan_wonders.__path__[0], quiet=1)  # as pip did for Textual
    # Not in the system's temporary folder, which may be memory: saving is part of the time.
    with tempfile.TemporaryDirectory(dir=Path.home()) as folder:
        os.environ.update(CATAN_WONDERS_HOME=folder, LANGUAGE="en", COLORTERM="truecolor")
        return int(not report(measure(Path(folder), options.counted, options.rounds), options.counted))


if __name__ == "__main__":
    sys.exit(main())
