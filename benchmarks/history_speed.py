"""The history's time against the referee's for the same files, and its memory.

    python benchmarks/history_speed.py [GAMES]

Exits 1 if it takes over twice the referee's time, or if longer games leave more in memory.
"""

import gc
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from catan_wonders.insight.history import history
from catan_wonders.kit.lines import decode, read_bytes
from catan_wonders.report.terminal.history import history_rows
from catan_wonders.store.game_files import game_files
from catan_wonders.timeline.replay import Replay
from tests.insight.tables import with_times
from tests.random_games import random_game

ENTRIES = 400
DIFFERENT_GAMES = 10  # making a game takes far longer than reading it
ROUNDS = 3


def write_games(folder: Path, count: int, entries: int, counted: bool) -> None:
    games = (random_game(seed, 4, counted, counted, entries, target=99) for seed in range(DIFFERENT_GAMES))
    texts = [with_times(game) + "finish Anna\n" for game in games]
    for number in range(count):
        (folder / f"{number}.wonders").write_text(texts[number % len(texts)], encoding="utf-8")


def referee_alone(folder: Path) -> None:
    for file in folder.iterdir():
        Replay(decode(read_bytes(file))).finish()


def whole_history(folder: Path) -> None:
    found = history(game_files([folder]))
    assert found.finished and not found.skipped
    history_rows(found, 80)


def cpu_seconds(work: Callable[[Path], None], folder: Path) -> float:
    start = time.process_time()
    work(folder)
    return time.process_time() - start


def memory(folder: Path) -> tuple[float, float]:
    """The megabytes that the history keeps, and the most that it needed."""
    tracemalloc.start()
    found = history(game_files([folder]))
    gc.collect()
    with_history, peak = tracemalloc.get_traced_memory()
    del found
    kept = with_history - tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return kept / 1e6, peak / 1e6


def main(count: int) -> int:
    missed = False
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for counted in (False, True):
            write_games(folder, count, ENTRIES, counted)
            rounds = [(cpu_seconds(referee_alone, folder), cpu_seconds(whole_history, folder)) for _ in range(ROUNDS)]
            referee, whole = map(min, zip(*rounds, strict=True))
            settings = "hands and routes on" if counted else "default settings"
            print(f"{count} games, {settings}: referee {referee:.2f} s, history {whole:.2f} s, {whole / referee:.2f}×")
            missed |= whole > 2 * referee
        kept = []
        for entries in (ENTRIES, 4 * ENTRIES):
            write_games(folder, count, entries, counted=False)
            megabytes, peak = memory(folder)
            kept.append(megabytes)
            print(f"{count} games of {entries} entries: {megabytes:.2f} MB kept, {peak:.2f} MB at most")
    return 1 if missed or kept[1] > 1.25 * kept[0] else 0


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 200))
