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
from catan_wonders.store.saved_games import TOUR  # noqa: E402
from tests.terminal import Terminal  # noqa: E402

NAMES = ["Anna", "Qin"]
LATER = """\
Anna roll 6
Anna settlement E2.se
Anna wonder gardens E2
Ben roll 8
Ben city F2.s
Ben settlement G5.n
Clara roll 9
Clara city D2.n
Clara wonder oracle D2.n
David roll 5
David city F4.n
David wonder wall F4
Anna roll 4
Anna city D3.n
"""


def seafarers_game() -> str:
    """On Heading for New Shores, up to the 10 that makes Anna's Gardens pay."""
    return TOUR.read_text(encoding="utf-8") + LATER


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
        terminal.until(lambda: terminal.text.strip())
        terminal.send(keys)
        while terminal.read(1):
            pass
        picture(terminal.screen).save(ROOT / "assets" / f"{name}.png", optimize=True)


def main(folder: Path) -> None:
    os.environ.update(CATAN_WONDERS_HOME=str(folder), LANGUAGE="en", COLORTERM="truecolor")
    names = "Anna\rBen\rClara\rDavid\r\ra" + "\x1b[B" * 4
    for ending, language in (("", "en"), ("-de", "de")):
        shoot(f"scenarios{ending}", (140, 36), names, "play", folder / "new.wonders", "--lang", language)
    for ending, language in (("", "en"), ("-de", "de")):
        game = folder / f"table{ending}.wonders"
        game.write_text(seafarers_game(), encoding="utf-8")
        shoot(f"table{ending}", (140, 42), "10", "play", game, "--lang", language)
    (folder / "game.wall").write_text(card_game(), encoding="utf-8")
    shoot("great-wall", (80, 24), "\x1b[C", "wall", "play", folder / "game.wall")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
