"""The laptop's screen as the host."""

import asyncio
import re
import socket
import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace

import pytest
import segno

from catan_wonders.cli.screen import Hosting
from catan_wonders.kit.screen.app import frame
from catan_wonders.kit.screen.mode import Stack
from catan_wonders.kit.screen.rows import plain
from catan_wonders.kit.screen.theme import Theme
from catan_wonders.kit.words import language, speaking, use_language
from catan_wonders.play import Reader
from catan_wonders.play.games import Preferences
from catan_wonders.tui.phones import PhonesPage
from catan_wonders.tui.window import Window
from catan_wonders.web import host as hosts
from tests.terminal import Terminal
from tests.tui.tables import under_way
from tests.web.hosting import LOOPBACK, PATIENCE, ROOT, Client, Events, game_file

LONGEST = {"play": f"http://192.168.178.200:65535/{'z' * 20}/", "watch": "http://192.168.178.200:65535/zzzzzz/"}
in_a_terminal = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


def page_on(size, theme, keys=""):
    server = SimpleNamespace(url=LONGEST.get, where=lambda: "here", who_has_joined=dict, is_overdue=True)
    stack = Stack(theme)
    stack.push(PhonesPage(server, lambda: None))
    for key in keys:
        stack.press(key)
    return frame(stack, *size)


def as_seen(rows, theme):
    """Two lines of "#" for dark and "." for light for each row. Without colours, the terminal's own show."""
    lines = []
    for row in rows:
        halves = ["", ""]
        for span in row:
            style = theme.style(span.style)
            if theme.depth == "none":
                ink, ground = "#." if (theme.shade == "light") != bool(style.reverse) else ".#"
            else:
                ink, ground = (".#"[sum(colour.get_truecolor()) < 384] for colour in (style.color, style.bgcolor))
            for half, inked in enumerate(("▀█", "▄█")):
                halves[half] += "".join(ink if sign in inked else ground for sign in theme.text(span.text))
        lines += halves
    return lines


def shows_code(lines, url, scale=1):
    """Whole, and with a light margin of two modules."""
    modules = segno.make_qr(url, error="l", version=3).matrix_iter(scale=scale, border=2)
    code = ["".join(".#"[module] for module in row) for row in modules]
    return any(
        [line[x : x + len(code)] for line in lines[y : y + len(code)]] == code
        for y in range(len(lines))
        for x in range(len(lines[0]))
    )


@pytest.mark.parametrize("chosen", ["en", "de"])
@pytest.mark.parametrize("shade", ["dark", "light"])
@pytest.mark.parametrize("depth", ["full", "16", "none"])
def test_both_codes_both_links_and_the_hint_fit_80_by_24(chosen, shade, depth):
    use_language(chosen)
    theme = Theme(shade, depth)
    rows = page_on((80, 24), theme)
    text = "\n".join(map(plain, rows))
    assert len(rows) == 24 and re.search(r"blocks it\.|blockiert es\.", " ".join(text.replace("│", "").split()))
    for url in LONGEST.values():
        assert url in text and shows_code(as_seen(rows, theme), url)


def test_a_wrong_guess_at_the_background_can_be_put_right():
    rows = page_on((80, 24), Theme("dark", "none"), "i")
    assert shows_code(as_seen(rows, Theme("light", "none")), LONGEST["play"])


def test_the_smallest_window_shows_one_code_at_a_time():
    for keys, link in (([], "play"), (["tab"], "watch")):
        rows = page_on((60, 20), Theme(), keys)
        assert shows_code(as_seen(rows, Theme()), LONGEST[link]) and LONGEST[link] in plain(rows[-2])


@pytest.mark.parametrize("depth", ["full", "none"])
def test_ascii_needs_a_larger_window(depth):
    theme = Theme(depth=depth, ascii=True)
    text = "\n".join(map(plain, page_on((80, 24), theme)))
    assert "larger window" in text and all(url in text for url in LONGEST.values())
    assert shows_code(as_seen(page_on((80, 40), theme), theme), LONGEST["play"], scale=2)


class Laptop(Client):
    """The real program, with its links read off the screen."""

    def __init__(self, terminal):
        self.terminal = terminal

    def read_links(self):
        self.terminal.until("stop serving")
        self.play, self.watch = re.findall(r"http://\S+", self.terminal.text)

    def join(self):
        self.terminal.until("╰")
        self.terminal.send("Q")
        self.read_links()
        self.leave_page()

    def leave_page(self):
        self.terminal.escape()
        self.terminal.until(lambda: "stop serving" not in self.terminal.text)


@contextmanager
def laptop_on(*arguments):
    Preferences(host=LOOPBACK).save()
    with Terminal(*arguments) as terminal:
        yield Laptop(terminal)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


@in_a_terminal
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


@in_a_terminal
def test_a_served_game_is_served_again_until_the_table_stops_it(tmp_path):
    with laptop_on("play", game_file(under_way().game.text(), tmp_path)) as first:
        first.join()
        first.enter("roll 8")
    with laptop_on() as laptop:
        terminal = laptop.terminal
        terminal.until("Served to phones again")
        assert first.state()["state"]["last_roll"]["number"] == 8
        with Events(first.play + "api/events") as phone:
            phone.next()
            terminal.send("Qnn")
            terminal.until("These are the new links")
            assert phone.next() is None
        laptop.read_links()
        assert laptop.play != first.play and laptop.watch != first.watch and laptop.port == first.port
        terminal.send("x")
        terminal.until("no longer served")
        assert not is_listening(laptop.port)
    with laptop_on() as laptop:
        laptop.terminal.until("╰")
        laptop.terminal.send("5")
        laptop.terminal.until("Ben's turn")
        assert not is_listening(first.port)


@in_a_terminal
def test_pages_stay_through_a_rematch(tmp_path):
    with laptop_on("play", game_file(under_way().game.text(), tmp_path)) as laptop:
        laptop.join()
        with Events(laptop.watch + "api/events") as television:
            television.next()
            laptop.enter("finish Anna")
            assert television.next()["state"]["finished"]
            laptop.terminal.until("rematch")
            laptop.terminal.send("r\r\r\r\r")
            assert not television.next()["state"]["finished"]


@pytest.fixture
async def window(tmp_path):
    window = Window(Preferences(host=LOOPBACK), Hosting())
    window.open(game_file(under_way().game.text(), tmp_path))
    await window.started()
    yield window
    await window.stopping()
    window.release()


async def test_after_a_minute_alone_it_names_the_usual_causes(window, monkeypatch):
    monkeypatch.setattr(hosts, "PATIENCE", 0)
    window.press("Q")
    window.press("escape")
    async with asyncio.timeout(PATIENCE):
        while not window.alert:
            await asyncio.sleep(0.05)
    assert all(cause in window.alert for cause in ("another Wi-Fi", "guest network", "firewall"))


async def test_a_phones_language_stays_on_the_phone(window):
    languages = []
    window.redraw = lambda: languages.append(language())
    window.screen.live.submit("roll 7", reader=Reader("de"))
    assert "where does the robber go" in plain(window.screen.prompt.title())
    window.show_phones()
    with speaking("de"):
        window.serving.server.site.joined(SimpleNamespace(state=SimpleNamespace(address=LOOPBACK, link="play")), 1)
    assert languages == ["en", "en"]


async def test_the_key_works_before_the_first_settlement(window, tmp_path):
    (fresh := tmp_path / "fresh.wonders").write_text("players Anna Ben\nboard pharos\n")
    window.open(fresh)
    assert window.screen.prompt
    window.press("Q")
    assert isinstance(window.top, PhonesPage)


async def test_a_file_that_was_let_go_is_not_served(window, tmp_path):
    window.press("Q")
    port = window.serving.server.links.port
    window.open(tmp_path / "new.wonders")
    assert not is_listening(port)
    window.open(tmp_path / "game.wonders")
    assert is_listening(port) and "Served to phones again" in window.alert


async def test_a_preference_that_is_no_address_is_named(window, monkeypatch):
    def no_such_address(*_, **__):
        raise socket.gaierror

    monkeypatch.setattr(socket, "create_server", no_such_address)
    window.press("Q")
    assert "not an address of this computer" in window.alert and "preferences.json" in window.alert
    assert window.top is window.screen


def test_nothing_of_the_host_is_loaded_until_the_table_asks(tmp_path):
    program = f"""
import asyncio, pathlib, sys
from catan_wonders.cli.screen import Hosting
from catan_wonders.tui.window import Window
window = Window(hosting=Hosting())
window.open(pathlib.Path({str(game_file(under_way().game.text(), tmp_path))!r}))
asyncio.run(window.started())
window.press("8")
print(*sys.modules)"""
    loaded = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True).stdout.split()
    assert "catan_wonders.web.links" in loaded
    assert not {"starlette", "uvicorn", "ifaddr", "segno", "jinja2", "pydantic"} & set(loaded)
