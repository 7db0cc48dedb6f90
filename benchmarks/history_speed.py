"""The history's time, at first and with unchanged files, and its memory.

python benchmarks/history_speed.py [GAMES]
"""

import gc
import sys
import tempfile
import time
import tracemalloc
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from catan_wonders.insight.history import history
from catan_wonders.report.terminal.history import history_rows
from catan_wonders.store.game_files import game_files
from tests.insight.tables import with_times
from tests.random_games import random_game

ENTRIES = 400
DIFFERENT_GAMES = 10  # making a game takes far longer than reading it


def write_games(folder: Path, count: int, entries: int, counted: bool) -> None:
    games = (random_game(seed, 4, counted, counted, entries, target=99) for seed in range(DIFFERENT_GAMES))
    texts = [with_times(game) + "finish Anna\n" for game in games]
    for number in range(count):
        (folder / f"{number}.wonders").write_text(texts[number % len(texts)], encoding="utf-8")


def whole_history(folder: Path) -> None:
    found = history(game_files([folder]))
    assert found.finished and not found.skipped
    history_rows(found, 80)


def cpu_seconds(folder: Path) -> float:
    start = time.process_time()
    whole_history(folder)
    return time.process_time() - start


def memory(folder: Path) -> tuple[float, float]:
    """The megabytes that the history keeps, and the most that it needed."""
    tracemalloc.start()
    whole_history(folder)
    gc.collect()
    kept, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return kept / 1e6, peak / 1e6


def main(count: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for counted in (False, True):
            write_games(folder, count, ENTRIES, counted)
            first, again = cpu_seconds(folder), cpu_seconds(folder)
            settings = "hands and routes on" if counted else "default settings"
            print(f"{count} games, {settings}: {first:.2f} s, and {again:.2f} s the next time")
        for entries in (ENTRIES, 4 * ENTRIES):
            write_games(folder, count, entries, counted=False)
            kept, peak = memory(folder)
            print(f"{count} games of {entries} entries: {kept:.2f} MB kept, {peak:.2f} MB at most")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
