"""Moves a second, ours and catanatron's, on the same games.

    python benchmarks/catanatron_speed.py [--games 50]

We read each game from the bytes of a file, check every entry and play it, with hands and routes on. catanatron is
handed its own recorded actions on a board that is already set up: it parses nothing and chooses nothing. A move is
one action of catanatron's, even where we need two entries for it. Exits 1 if we are slower.
"""

import argparse
import sys
import time
from datetime import UTC, datetime, timedelta

from catanatron.models.enums import Action
from catanatron_games import Scribe, new_game

from catan_wonders.kit.lines import decode
from catan_wonders.timeline.replay import Replay

ROUNDS = 3
_EVENING = datetime(2026, 12, 25, 19, tzinfo=UTC)


def record(seed: int) -> tuple[bytes, list[Action]]:
    """The game as the screen would have saved it, with a time on every entry, and as catanatron's actions."""
    scribe = Scribe(seed)
    header, moves = scribe.header(), list(scribe)
    entries = [line for move in moves for line in move.lines]
    timed = [f"{line:<31} @{(_EVENING + timedelta(seconds=9 * n)).isoformat()}" for n, line in enumerate(entries)]
    return "\n".join(header + timed).encode(), [move.action for move in moves]


def our_seconds(file: bytes) -> float:
    start = time.process_time()
    Replay(decode(file)).finish()
    return time.process_time() - start


def their_seconds(seed: int, actions: list[Action]) -> float:
    game = new_game(seed)
    start = time.process_time()
    for action in actions:
        game.execute(action, validate_action=False)  # a recorded roll or theft is not among its playable actions
    return time.process_time() - start


def measure(games: int) -> tuple[float, float]:
    """Our moves a second, and catanatron's. They take turns, and each game counts with its best round."""
    records = [record(seed) for seed in range(games)]
    ours, theirs = [float("inf")] * games, [float("inf")] * games
    for _ in range(ROUNDS):
        for seed, (file, actions) in enumerate(records):
            ours[seed] = min(ours[seed], our_seconds(file))
            theirs[seed] = min(theirs[seed], their_seconds(seed, actions))
    moves = sum(len(actions) for _, actions in records)
    return moves / sum(ours), moves / sum(theirs)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=50)
    ours, theirs = measure(parser.parse_args().games)
    print(f"catan-wonders {ours:,.0f} moves a second, catanatron {theirs:,.0f}: {ours / theirs:.2f} times as many")
    return int(ours < theirs)


if __name__ == "__main__":
    sys.exit(main())
