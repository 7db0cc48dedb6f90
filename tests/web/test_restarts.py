"""What is kept from one start to the next, and what the table is told."""

import asyncio
import socket

from catan_wonders.cli.screen import Hosting
from catan_wonders.kit.screen.app import frame
from catan_wonders.kit.screen.rows import plain
from catan_wonders.play.games import Preferences
from catan_wonders.tui import serving
from catan_wonders.tui.window import Window
from tests.tui.tables import under_way
from tests.web.hosting import LOOPBACK, hosted, served
from tests.web.pages.remote_phone import RemotePhone


def on_the_screen(path, work):
    async def run():
        window = Window(Preferences.load().model_copy(update={"host": LOOPBACK}), Hosting())
        window.open(path)
        await window.started()
        try:
            await work(window)
        finally:
            await window.stopping()
            window.release()

    asyncio.run(run())


def once_served(folder):
    with hosted(under_way().game.text(), folder) as host:
        return host.path, host.port


def test_serve_keeps_a_clock_that_a_phone_has_set(tmp_path):
    with served(under_way().game.text(), tmp_path) as host:
        phone = RemotePhone(host, "Anna").look("menu")
        phone.send(phone.body(id="1", tap=phone.buttons("data-aside")[-1]["data-tap"]))
    assert (Preferences.load().clock, Preferences.load().turn_limit) == (True, 300)


def test_the_screen_keeps_a_clock_that_a_phone_has_set(tmp_path):
    async def work(window):
        window.screen.live.clock.set(True, 120)
        window.rotate()  # it saves the screen's own preferences

    on_the_screen(once_served(tmp_path)[0], work)
    assert (Preferences.load().clock, Preferences.load().turn_limit) == (True, 120)


def test_a_new_port_is_announced(tmp_path):
    async def work(window):
        window.serving.end_greeting()
        assert "scan again" in window.alert
        window.press("Q")
        assert "must scan again" in "".join(map(plain, frame(window, 80, 24)))

    path, port = once_served(tmp_path)
    with hosted(under_way().game.text(), tmp_path) as host:
        assert host.told == []
    with socket.create_server((LOOPBACK, port)):
        on_the_screen(path, work)


def test_the_word_that_it_is_served_again_goes_by_itself(tmp_path, monkeypatch):
    async def wait(window):
        assert window.alert
        await asyncio.sleep(0.01)
        assert window.alert is None

    async def roll(window):
        assert window.alert
        window.screen.live.submit("roll 8")
        assert window.alert is None

    path, _ = once_served(tmp_path)
    on_the_screen(path, roll)
    monkeypatch.setattr(serving, "_GREETING_TIME", 0)
    on_the_screen(path, wait)


def test_serve_announces_a_new_port(tmp_path, capfd):
    _, port = once_served(tmp_path)
    with socket.create_server((LOOPBACK, port)), served(under_way().game.text(), tmp_path) as host:
        assert f"The port is now {host.port}, not {port}." in capfd.readouterr().err
