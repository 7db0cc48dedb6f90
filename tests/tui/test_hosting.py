"""The app as the host of the phones."""

import asyncio
import socket
from types import SimpleNamespace

import pytest

from catan_wonders.kit.words import speaking
from catan_wonders.play.games import Preferences
from catan_wonders.tui import hosting
from catan_wonders.tui.screens.phones import PhonesScreen
from catan_wonders.web import host as hosts
from tests.tui.over_the_game import app_with_a_host, is_listening, toasts
from tests.tui.tables import under_way
from tests.web.hosting import LOOPBACK, PATIENCE, fetch, game_file, hosted, last_port_taken

GAME = under_way().game.text()


@pytest.fixture
async def screen(show, tmp_path):
    return await show(app=app_with_a_host(game_file(GAME, tmp_path)))


@pytest.fixture
def once_served(tmp_path):
    with hosted(GAME, tmp_path) as host:
        return SimpleNamespace(path=host.path, port=host.port)


async def until(screen, holds):
    async with asyncio.timeout(PATIENCE):
        while not holds():
            await screen.drawn()


async def test_after_a_minute_alone_it_names_the_usual_causes(screen, monkeypatch):
    await screen.press("Q<escape>")
    monkeypatch.setattr(hosts, "PATIENCE", 0)
    await until(screen, lambda: toasts(screen))
    assert all(cause in toasts(screen) for cause in ("another Wi-Fi", "guest network", "firewall"))


async def test_a_phones_language_stays_on_the_phone(screen):
    with speaking("de"):
        screen.live.submit("roll 7")
    await screen.drawn()
    assert "where does the robber go" in screen.words
    await screen.press("Q")
    with speaking("de"):
        screen.app.hosting.host.site.joined(
            SimpleNamespace(state=SimpleNamespace(address=LOOPBACK, link="play")), "Ben"
        )
    await screen.drawn()
    assert "Joined: Ben" in screen.words


async def test_the_key_works_before_the_first_settlement(show, tmp_path):
    screen = await show(app=app_with_a_host(game_file("players Anna Ben\nboard pharos\n", tmp_path)))
    assert screen.prompt
    await screen.press("Q")
    assert isinstance(screen.app.screen, PhonesScreen)
    await screen.press("Q")
    assert screen.picks_place


@pytest.mark.parametrize("keys", ["Q<enter>", "Anna<f2>"])
async def test_the_key_works_before_there_is_a_game(show, keys):
    screen = await show(app=app_with_a_host())
    await screen.press(keys)
    link = screen.app.hosting.host.url("play")
    assert link in screen.text
    assert (await asyncio.to_thread(fetch, link)).status == 200


async def test_a_file_that_was_let_go_is_not_served(screen, tmp_path):
    await screen.press("Q")
    host, path = screen.app.hosting.host, screen.path
    screen.table.leave()
    screen.table.new_game()
    await screen.drawn()
    answer = await asyncio.to_thread(
        fetch, host.url("play") + "api/entries", {"entry": "roll 8", "seen": "", "id": "1"}
    )
    assert answer.status == 503 and path.read_text(encoding="utf-8") == GAME


async def test_a_served_game_is_served_again_when_it_is_opened(show, once_served, tmp_path):
    (other := tmp_path / "other.wonders").write_text(GAME, encoding="utf-8")
    screen = await show(app=app_with_a_host(other))
    assert not is_listening(once_served.port)
    screen.table.open(once_served.path)
    await until(screen, lambda: "Served to phones again" in toasts(screen))
    assert is_listening(once_served.port)


async def test_a_preference_that_is_no_address_is_named(screen, monkeypatch):
    def no_such_address(*_, **__):
        raise socket.gaierror

    monkeypatch.setattr(socket, "create_server", no_such_address)
    await screen.press("Q")
    assert "not an address of this computer" in toasts(screen) and "preferences.json" in toasts(screen)
    assert screen.is_idle


async def test_a_clock_that_a_phone_has_set_is_kept(screen):
    screen.live.clock.set(True, 120)
    await screen.press("z")  # it saves the screen's own preferences
    assert (Preferences.load().clock, Preferences.load().turn_limit) == (True, 120)


async def test_a_new_port_is_announced_until_the_next_key(show, once_served, tmp_path, monkeypatch):
    monkeypatch.setattr(hosting, "_GREETING_TIME", 0)
    with last_port_taken():
        screen = await show(app=app_with_a_host(once_served.path))
        await until(screen, lambda: "scan again" in toasts(screen))
        await screen.press("Q")
        assert screen.app.hosting.host.url("play") in screen.text and not toasts(screen)


async def test_the_word_that_it_is_served_again_goes_by_itself(show, once_served, monkeypatch):
    monkeypatch.setattr(hosting, "_GREETING_TIME", 0)
    screen = await show(app=app_with_a_host(once_served.path))
    await until(screen, lambda: screen.app.hosting.host and not toasts(screen))
