"""Draws the screenshots in assets/ from the real program, in a pseudo-terminal.

    python scripts/screenshots.py

Needs the extra `bench` and the font DejaVu Sans Mono.
"""

import os
import sys
import tempfile
from pathlib import Path
from random import Random

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from picture import picture  # noqa: E402

from catan_wonders.great_wall import computer, notation, rules  # noqa: E402
from catan_wonders.great_wall.state import shuffled  # noqa: E402
from tests.terminal import Terminal  # noqa: E402
from tests.tui.over_the_game import LATE_GAME  # noqa: E402

NAMES = ["Anna", "Qin"]


def seafarers_game() -> str:
    """A late game on Pharos, up to the 4 that makes Anna's new Gardens pay."""
    return LATE_GAME + "Anna roll 8\nAnna wonder gardens A2\n"


def card_game() -> str:
    """A game up to the first turn in which Anna holds several kinds of card and a tile lies on one."""
    deal = shuffled(len(NAMES), Random(11))
    lines, state = notation.opening_lines(NAMES, [None, "searching"], deal), rules.start(deal)
    while state.current or len(rules.playable(state)) < 3 or not any(s and s.claimed() for s in state.sections):
        move = computer.choose("searching", state)
        lines.append(notation.move_line(NAMES[state.current], move))
        state = rules.apply(state, move)
        assert state.phase == "turns", "this seed has no such turn"
    return "\n".join(lines) + "\n"


def shoot(name: str, size: tuple[int, int], keys: str, *arguments: object) -> None:
    with Terminal(*arguments, size=size) as terminal:
        terminal.until("Anna")
        terminal.send(keys)
        while terminal.read(1):
            pass
        picture(terminal.screen).save(ROOT / "assets" / f"{name}.png", optimize=True)


def main(folder: Path) -> None:
    os.environ.update(CATAN_WONDERS_HOME=str(folder), LANGUAGE="en", COLORTERM="truecolor")
    for name, language in (("table", "en"), ("table-de", "de")):
        game = folder / f"{name}.wonders"
        game.write_text(seafarers_game(), encoding="utf-8")
        shoot(name, (140, 42), "4", "play", game, "--lang", language)
    (folder / "game.wall").write_text(card_game(), encoding="utf-8")
    shoot("great-wall", (80, 24), "\x1b[C", "wall", "play", folder / "game.wall")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
