"""Plays a little on the installed `catan-wonders`, to find what a package leaves out. It needs pyte.

Run it with the Python of the installation, from outside the checkout.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))

from terminal import Terminal

COMMAND = [str(Path(sys.executable).with_name("catan-wonders"))]


def try_serving(game: Path) -> None:
    command = [*COMMAND, "serve", game, "--json", "--host", "127.0.0.1", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as host:

        def first_words(link: str, route: str = "") -> str:
            connection = HTTPConnection("127.0.0.1", urlsplit(link).port, timeout=30)
            connection.request("GET", urlsplit(link).path + route)
            answer = connection.getresponse()
            assert answer.status == 200, f"{route or 'the page'}: {answer.status}"
            return (answer.readline() if "events" in route else answer.read()).decode()

        try:
            for link in json.loads(host.stdout.readline()).values():
                files = re.findall(r'(?:src|href)="(page/[^"]+)"', first_words(link))
                assert files and all(first_words(link, file) for file in [*files, "page/ground"])
                assert "Anna" in first_words(link, "api/state") and "Anna" in first_words(link, "page/events")
        finally:
            host.terminate()
    assert host.returncode == 0


def main(folder: Path) -> None:
    os.environ.update(CATAN_WONDERS_HOME=str(folder), LANGUAGE="en")
    game = folder / "game.wonders"
    for arguments, keys, expected in (
        (["demo"], "8wgb4", "from the Hanging"),
        (["play", game], "Anna\rBen\r\r\rr\r8a", "Ben: first settlement"),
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
    try_serving(game)
    print("The installed package plays.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
