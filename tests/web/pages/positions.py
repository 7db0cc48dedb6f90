"""Games for the pages' tests to start from."""

from functools import cache

from catan_wonders.maps.catalogue import load_map
from catan_wonders.maps.dealing import fair_board
from catan_wonders.notation.header import Header, write_header
from tests.games import ISLES, NAMES
from tests.random_games import random_game

PLENTY = "4 wood 4 brick 4 wool 4 grain 5 ore"

_BUILT = """
Anna city A1.s
Anna settlement B4.n
Ben city C2.n
Cleo settlement C1.s
Dirk settlement C2.s
Ben wonder pyramids B2
"""
_LAID = """
Anna road B4.ne
Anna road B4.e
Anna ship A4.w
Ben road C2.ne
"""


def position(*entries, counted=True, names=NAMES[:4], settings=(), **hands):
    """Anna has rolled a 2, which pays nobody. `counted` turns hands and routes on."""
    lines = ["catan-wonders 2", f"players {' '.join(names)}", "set setup free", *settings]
    if counted:
        lines += ["set hands on", "set routes on"]
    played = _BUILT + (_LAID if counted else "")
    for name, cards in ({"Anna": PLENTY} | hands).items() if counted else ():
        played += f"{name} hand {cards}\n"
    played += "".join(f"{entry}\n" for entry in ("Anna roll 2", *entries))
    for usual, name in zip(NAMES, names, strict=False):
        played = played.replace(usual, name)
    return "\n".join(lines) + ISLES + played


def rows_of(map_name, seed=None):
    """A built-in map as the lines of a game's header. With a seed it is dealt afresh."""
    board = load_map(map_name)[0].board
    lines = write_header(Header(board if seed is None else fair_board(board, seed))).splitlines()
    return "\n".join(line for line in lines if line.startswith(("row", "harbour")))


@cache
def crowded_game(players=6):
    """Late in a game on 63 hexes."""
    return random_game(2, players, board=rows_of("seafarers-large-wide", 1), target=99, entries=1200)


def last_entry(host):
    return host.path.read_text(encoding="utf-8").splitlines()[-1].partition(" @")[0].strip()


def entry_count(host):
    return len(host.live.game.rows)
