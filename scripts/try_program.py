"""Plays on an installed or bundled program, outside the checkout, to find what it leaves out. It needs pyte and a pty.

python scripts/try_program.py PROGRAM
python scripts/try_program.py wine PROGRAM.exe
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

GAME = "catan-wonders 2\nplayers Anna Jörg\nboard new-shores\nset target 5\n"
SET_UP = ["settlement D2.n", "settlement E4.n", "settlement F2.s", "settlement F4.n"]
TO_THE_WIN = ["Anna roll 6", "Anna city D2.n", "Jörg roll 8", "Anna roll 4", "Anna wonder oracle D2.n"]


def fetched(link: str, route: str = "", body: object = None) -> str:
    """Of a stream, the first line."""
    connection = HTTPConnection("127.0.0.1", urlsplit(link).port, timeout=60)
    connection.request("POST" if body else "GET", urlsplit(link).path + route, body and json.dumps(body))
    answer = connection.getresponse()
    assert answer.status == 200, f"{route or 'the page'}: {answer.status} {answer.read()}"
    return (answer.readline() if "events" in route else answer.read()).decode()


def play_a_served_game(command: list[str]) -> None:
    Path("served.wonders").write_text(GAME, encoding="utf-8")
    serving = [*command, "serve", "served.wonders", "--json", "--host", "127.0.0.1", "--port", "0"]
    with subprocess.Popen(serving, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE) as host:
        try:
            links = json.loads(host.stdout.readline())
            for link in links.values():
                files = re.findall(r'(?:src|href)="(page/[^"]+)"', fetched(link))
                assert files and all(fetched(link, file) for file in [*files, "page/ground"])
                assert "Anna" in fetched(link, "page/events")
            play = links["play"]
            now = json.loads(fetched(play, "api/state"))
            for entry in SET_UP + TO_THE_WIN:
                looking = {"id": "", "seen": now["version"], "seat": "Anna", "sheet": "advice", "tap": ""}
                assert "Tipps" in fetched(play, "page/panel?language=de", looking)
                now = json.loads(fetched(play, "api/entries", {"entry": entry, "seen": now["version"], "id": entry}))
            assert now["saved"] and now["state"]["winner"] == "Anna"
            assert all(fetched(play, f"page/{route}") for route in ("statistics", "history", "bgstats.svg"))
        finally:
            host.terminate()


def run_the_commands(command: list[str]) -> None:
    def output(arguments: str) -> bytes:
        return subprocess.run([*command, *arguments.split()], check=True, input=b"", stdout=subprocess.PIPE).stdout

    assert json.loads(output("replay served.wonders --json"))["winner"] == "Anna"
    for arguments in ("check served.wonders --advise", "history *.wonders", "map nile --seed 1", "rules --lang de"):
        assert output(arguments)
    for arguments in ("stats served.wonders --html page.html", "cards cards.pdf", "map cloth-for-catan --pdf plan.pdf"):
        output(arguments)
        assert Path(arguments.split()[-1]).stat().st_size > 1000


def enter_a_roll(command: list[str]) -> None:
    """It goes by the file, because wine's console draws no escape sequences."""
    game = Path("played.wonders")
    game.write_text(GAME + "\n".join(SET_UP) + "\n", encoding="utf-8")
    with Terminal("play", game, command=command) as terminal:
        terminal.until(lambda: b"Anna" in terminal.output, patience=120)
        terminal.send("8")
        terminal.until(lambda: "Anna roll 8" in game.read_text(encoding="utf-8"))
        assert terminal.quit() == 0


def open_the_other_screens(command: list[str]) -> None:
    for arguments, first, keys, expected in (
        (["demo"], "1/15", "6", "2/15"),
        (["play", "new.wonders"], "Who", "Anna\rBen\r\ra1\r", "Anna: first settlement"),
        (["wall"], "Knizia", "", "Knizia"),
    ):
        with Terminal(*arguments, command=command) as terminal:
            terminal.until(first)
            terminal.send(keys)
            terminal.until(expected)


def main(command: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ.update(CATAN_WONDERS_HOME="data", LANGUAGE="en")
        play_a_served_game(command)
        run_the_commands(command)
        enter_a_roll(command)
        if command[0] != "wine":
            open_the_other_screens(command)
    print("The program plays.")


if __name__ == "__main__":
    main(sys.argv[1:])
