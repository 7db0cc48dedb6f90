"""What the tests of the screens over the game share."""

import asyncio
import socket
from pathlib import Path

from catan_wonders.cli.screen import Hosts
from catan_wonders.kit.files import home
from catan_wonders.play import Table
from catan_wonders.tui.app import CatanApp
from tests.web.hosting import LOOPBACK

# On Pharos, with routes on. Anna has 13 points, and is next.
LATE_GAME = Path(__file__).with_name("late_game.wonders").read_text(encoding="utf-8")
WIN = ("Anna roll 8", "Anna wonder oracle B3.nw")


def save_games(count):
    """Ben has won each."""
    home().mkdir(parents=True, exist_ok=True)
    for number in range(count):
        (home() / f"{number}.wonders").write_text(LATE_GAME + "finish Ben\n", encoding="utf-8")


async def worked(screen, keys=""):
    """Presses the keys, and waits for the slow work that they set off."""
    await screen.press(keys)
    while workers := [worker for worker in screen.app.workers if not worker.is_finished]:
        await asyncio.gather(*(worker.wait() for worker in workers), return_exceptions=True)
    await screen.drawn()


def app_with_a_host(path=None):
    table = Table()
    table.preferences.host = LOOPBACK
    if path:
        table.open(path)
    return CatanApp(table, Hosts())


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


def toasts(screen):
    """Their words, which the screen breaks into short lines."""
    return " ".join(str(toast.render()) for toast in screen.app.screen.query("Toast"))
