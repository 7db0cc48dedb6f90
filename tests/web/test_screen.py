"""The real program as the host. tests/tui/test_hosting.py has what needs no terminal."""

import re
import sys
from contextlib import contextmanager

import pytest

from catan_wonders.play.games import Preferences
from tests.terminal import Terminal
from tests.tui.over_the_game import is_listening
from tests.tui.tables import under_way
from tests.web.hosting import LOOPBACK, Client, Events, game_file

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


class Laptop(Client):
    """The real program, with its links read off the screen."""

    def __init__(self, terminal):
        self.terminal = terminal

    def read_links(self):
        self.terminal.until(lambda: len(re.findall(r"http://\S+/\s", self.terminal.text)) == 2)
        self.play, self.watch = re.findall(r"http://\S+", self.terminal.text)

    def join(self):
        self.terminal.until("Anna")
        self.terminal.send("Q")
        self.read_links()
        self.leave_page()

    def leave_page(self):
        self.terminal.escape()
        self.terminal.until(lambda: "http:" not in self.terminal.text)


@contextmanager
def laptop_on(*arguments):
    Preferences(host=LOOPBACK).save()
    with Terminal(*arguments) as terminal:
        yield Laptop(terminal)


def test_the_laptop_and_a_phone_play_together(tmp_path):
    path = game_file(under_way().game.text(), tmp_path)
    with laptop_on("play", path) as laptop:
        terminal = laptop.terminal
        laptop.join()
        with Events(laptop.play + "api/events?seat=Cleo") as phone:
            phone.next()
            terminal.send("8")
            assert phone.next()["state"]["last_roll"]["number"] == 8
            assert laptop.enter("Ben roll 7").json == phone.next()
            terminal.until("where does the robber go")
            assert laptop.enter("Ben robber A1").json == phone.next()
            terminal.until(lambda: "where does the robber go" not in terminal.text)
            terminal.send("9")  # it was meant for the robber's chip
            terminal.until("ignored")
            terminal.escape()
            terminal.send("Q")
            terminal.until("Joined: Cleo")
            assert laptop.state()["state"]["last_roll"]["number"] == 7
        terminal.until("Cleo (away)")
        with Events(laptop.watch + "api/events") as television:
            television.next()
            assert terminal.quit() == 0 and television.next() is None
        assert b"Traceback" not in terminal.output


def test_a_served_game_is_served_again_until_the_table_stops_it(tmp_path):
    with laptop_on("play", game_file(under_way().game.text(), tmp_path)) as first:
        first.join()
        first.enter("roll 8")
    with laptop_on() as laptop:
        terminal = laptop.terminal
        terminal.until("Served to phones")
        assert first.state()["state"]["last_roll"]["number"] == 8
        with Events(first.play + "api/events") as phone:
            phone.next()
            terminal.send("Qnn")
            terminal.until("These are the new links")
            assert phone.next() is None
        laptop.read_links()
        assert laptop.play != first.play and laptop.watch != first.watch and laptop.port == first.port
        terminal.send("x")
        terminal.until("The game is no longer")
        assert not is_listening(laptop.port)
    with laptop_on() as laptop:
        laptop.terminal.until("Anna")
        laptop.terminal.send("5")
        laptop.terminal.until("Ben's turn")
        assert not is_listening(first.port)


def test_pages_stay_through_a_rematch(tmp_path):
    with laptop_on("play", game_file(under_way().game.text(), tmp_path)) as laptop:
        laptop.join()
        with Events(laptop.watch + "api/events") as television:
            television.next()
            laptop.enter("finish Anna")
            assert television.next()["state"]["finished"]
            laptop.terminal.until("rematch")
            laptop.terminal.send("r\r")
            assert not television.next()["state"]["finished"]


def test_nothing_of_the_host_is_loaded_until_the_table_asks(tmp_path):
    program = "import sys; from catan_wonders.cli import main; main(); print('loaded:', *sys.modules)"
    path = game_file(under_way().game.text(), tmp_path)
    with Terminal("play", path, command=(sys.executable, "-c", program)) as terminal:
        terminal.until("Anna")
        terminal.send("89")
        terminal.until("Ben's turn")
        terminal.quit()
    loaded = terminal.output.decode().partition("loaded:")[2].split()
    assert "catan_wonders.web.links" in loaded
    assert not {"starlette", "uvicorn", "ifaddr", "jinja2", "reportlab"} & set(loaded)
