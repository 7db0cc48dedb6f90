"""Plays a little on the installed `catan-wonders`, to find what a package leaves out. It needs pyte.

Run it with the Python of the installation, from outside the checkout.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))

from terminal import Terminal

COMMAND = [str(Path(sys.executable).with_name("catan-wonders"))]


def main(folder: Path) -> None:
    os.environ.update(CATAN_WONDERS_HOME=str(folder), LANGUAGE="en")
    game = folder / "game.wonders"
    for arguments, keys, expected in (
        (["demo"], "8wgb4", "from the Hanging"),
        (["play", game], "Anna\rBen\r\r\rr\raaaa8", "Anna's turn"),
        (["wall"], "", "Knizia"),
    ):
        with Terminal(*arguments, command=COMMAND) as terminal:
            terminal.until("╰")
            terminal.send(keys)
            terminal.until(expected)
    for arguments in (
        ["stats", game, "--html", folder / "page.html"],
        ["cards", folder / "cards.pdf"],
        ["map", "nile"],
    ):
        subprocess.run([*COMMAND, *arguments], check=True, stdout=subprocess.DEVNULL)
    print("The installed package plays.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
