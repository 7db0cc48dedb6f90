"""How fast `replay` refuses what is over a limit, and how its time grows below them.

    python benchmarks/limits.py

Exits 1 if a refusal takes a second, or a file full of comments takes longer than one full of entries.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

HEADER = "players Anna Ben\nset setup free\nboard nile\nAnna city B2.s\n"
ROLL = "roll 8 @2026-12-25T19:04:11+01:00\n"
OVER = {
    "a file of 5 MB": HEADER + "# " + "x" * 5_000_000,
    "50,000 entries": HEADER + ROLL * 50_000,
    "a map of 40×40": "players Anna Ben\n" + f"row {'sea ' * 40}\nrow {'sea ' * 39}\n" * 21,
    "a name of 40 characters": HEADER.replace("Ben", "B" * 41),
}
COMMENTS = {
    "2,400,000 empty comments": "#\n" * 2_400_000,
    "600,000 different comments": "".join(f"#{number:06}\n" for number in range(600_000)),
}


def replay(text: str) -> tuple[int, float]:
    """The exit status and the seconds of the whole process."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.wonders")
        path.write_text(text, encoding="utf-8")
        start = time.perf_counter()
        command = [sys.executable, "-m", "catan_wonders", "replay", path]
        return subprocess.run(command, capture_output=True).returncode, time.perf_counter() - start


def main() -> int:
    slowest = 0.0
    for limit, text in OVER.items():
        status, seconds = replay(text)
        assert status == 2, limit
        slowest = max(slowest, seconds)
        print(f"over {limit}: refused in {seconds:.2f} s")
    for entries in (1, 12_000, 24_000, 48_000):
        status, seconds = min(replay(HEADER + ROLL * entries) for _ in range(3))
        assert status == 0
        print(f"{entries:6,} rolls: {seconds:.2f} s")
    most_entries, most_comments = seconds, 0.0
    for kind, comments in COMMENTS.items():
        for where, text in (("above", comments + HEADER), ("below", HEADER + comments)):
            status, seconds = min(replay(text) for _ in range(3))
            assert status == 0
            most_comments = max(most_comments, seconds)
            print(f"{kind} {where} the game: {seconds:.2f} s")
    return int(slowest >= 1 or most_comments > most_entries)


if __name__ == "__main__":
    sys.exit(main())
