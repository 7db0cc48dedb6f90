"""The app follows the table, and lets go of no entry."""

import asyncio
import errno
import os
import re

import pytest

from catan_wonders.kit.files import home
from catan_wonders.kit.rescue import Damaged
from catan_wonders.kit.words import speaking, use_language
from catan_wonders.play import Table, games
from catan_wonders.play.games import Preferences
from catan_wonders.tui.app import CatanApp
from catan_wonders.tui.saved_games import SavedGamesScreen
from catan_wonders.tui.screens.victory import VictoryScreen
from catan_wonders.tui.setup.screen import SetupScreen
from tests.tui.over_the_game import LATE_GAME, WIN, app_with_a_host, save_games, toasts, worked
from tests.tui.tables import under_way
from tests.web.hosting import Client, game_file

GAME = under_way("roll 2").game.text()


class Disk:
    def __init__(self, monkeypatch):
        self.is_full, sync = False, os.fsync

        def sync_unless_full(descriptor):
            if self.is_full:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            sync(descriptor)

        monkeypatch.setattr(os, "fsync", sync_unless_full)


@pytest.fixture
def disk(monkeypatch):
    return Disk(monkeypatch)


def rolls(path):
    return [int(number) for number in re.findall(r"roll (\d+)", path.read_text(encoding="utf-8"))]


async def enter_on_a_phone(screen, *entries):
    phone = Client()
    phone.play = screen.app.hosting.host.url("play")
    for entry in entries:
        assert (await asyncio.to_thread(phone.enter, entry)).status == 200
    await screen.drawn()


@pytest.mark.parametrize("way_out", ["room", "elsewhere"])
@pytest.mark.parametrize("opened", ["list", "rematch"])
async def test_rolls_from_phones_on_a_full_disk_are_not_lost_to_another_game(show, disk, tmp_path, opened, way_out):
    home().mkdir()
    (home() / "other.wonders").write_text(under_way().game.text(), encoding="utf-8")
    screen = await show(app=app_with_a_host(path := game_file(GAME, tmp_path)))
    first = screen.live
    await worked(screen, "Q<escape>")
    if opened == "list":
        await worked(screen, "qg<down>")
    else:
        await screen.on_the_app(screen.app.action_rematch)
    disk.is_full = True
    await enter_on_a_phone(screen, "roll 4", "roll 5", "roll 6")
    assert "NOT SAVED" in screen.text

    await screen.press("<enter>")
    assert "The latest moves are not saved" in screen.words and screen.live is first
    if way_out == "room":
        await screen.press("p")
        disk.is_full = False
    else:
        await screen.press("s")
        path = tmp_path / "copy.wonders"
        await screen.player.paste(str(path))
        disk.is_full = False
        await screen.press("<enter>")
    await screen.press("<enter>")
    assert screen.live is not first and screen.app.screen is screen.main and "NOT SAVED" not in screen.text
    assert rolls(path) == [2, 4, 5, 6]


async def test_giving_up_does_not_cover_what_a_phone_enters_while_the_question_is_open(show, disk):
    save_games(1)
    screen = await show(GAME)
    first, disk.is_full = screen.live, True
    await worked(screen, "4qg<down><enter>")
    first.submit("roll 5")
    await screen.press("x")
    assert screen.live is first and "The latest moves are not saved" in screen.words
    await screen.press("x")
    assert screen.live is not first


async def test_quitting_with_unsaved_entries_asks_first(show, disk):
    screen = await show(GAME)
    disk.is_full = True
    await screen.press("4<ctrl+q>")
    assert "Save somewhere else" in screen.text and screen.app.return_code is None
    disk.is_full = False
    await screen.press("p")
    assert "NOT SAVED" not in screen.text and rolls(screen.path) == [2, 4]
    await screen.press("qq")
    assert screen.app.return_code == 0


async def test_it_follows_a_phone_from_game_to_game_and_announces_it_in_its_own_language(show):
    save_games(1)
    screen = await show(GAME)
    await screen.press("R")
    for change, announced, is_set_up in (
        (screen.table.new_game, "The game was left unfinished", True),
        (screen.table.cancel_setup, "This one goes on", False),
        (lambda: screen.table.open(home() / "0.wonders"), "Another game has been opened: Anna, Ben, Clara", False),
    ):
        with speaking("de"):
            change()
        await screen.drawn()
        assert announced in toasts(screen) and isinstance(screen.app.screen, SetupScreen) == is_set_up
        assert len(screen.app.screen_stack) == 2
    assert "Ben has won" in screen.words or "Ben wins" in screen.words


async def test_the_win_screen_comes_and_goes_with_the_win_and_a_rematch_takes_two_keys(show):
    screen = await show(LATE_GAME)
    await screen.enter(*WIN)
    assert "Anna wins!" in screen.text
    await screen.press("u")
    assert screen.is_idle and not screen.state.finished
    await screen.press("R")
    screen.live.redo()
    await screen.drawn()
    assert isinstance(screen.app.screen, VictoryScreen)
    await screen.press("i")
    screen.live.undo()
    await screen.drawn()
    assert screen.is_idle
    await screen.press("U")
    assert await screen.press("r<enter>") == 2
    assert screen.picks_place and not screen.game.rows


async def test_a_key_that_was_meant_for_the_game_before_an_outside_edit_is_dropped(show):
    screen = await show(GAME)
    await screen.press("p")
    screen.path.write_text(GAME + "Ben roll 11\n", encoding="utf-8")
    await screen.press("8")
    assert screen.is_idle and rolls(screen.path) == [2, 11] and "Another program changed the file" in toasts(screen)
    await screen.press("8")
    assert rolls(screen.path) == [2, 11, 8] and not toasts(screen)


@pytest.mark.parametrize("is_named", [False, True])
async def test_a_damaged_file_is_left_alone_and_the_game_goes_on_in_a_copy(show, is_named):
    home().mkdir()
    path, table, damaged = game_file(GAME + "oops\n", home()), Table(), None
    if is_named:
        with pytest.raises(Damaged) as raised:
            table.open(path)
        damaged = raised.value
    screen = await show(app=CatanApp(table, damaged=damaged))
    assert "The file stays as it is" in screen.words
    await screen.press("c8")
    assert rolls(screen.path) == [2, 8] and path.read_text(encoding="utf-8") == GAME + "oops\n"


async def test_a_game_that_is_open_elsewhere_leads_to_a_new_one(show):
    await show(GAME)
    screen = await show()
    assert "open in another window" in screen.words
    await screen.press("nEva<enter>")
    assert isinstance(screen.app.screen, SetupScreen) and "Eva" in screen.text


async def test_looks_and_language_are_switched_in_the_palette_and_remembered(show):
    screen = await show(GAME)
    for words in ("light background", "ASCII", "Deutsch"):
        await screen.press(f"<ctrl+p>{words}<enter>")
    assert "ist am Zug" in screen.text and re.sub("[äöü]", "", screen.text).isascii()
    kept = Preferences.load()
    assert (screen.app.theme, kept.shade, kept.ascii, kept.language) == ("light", "light", True, "de")


async def test_saved_games_are_listed_looked_through_deleted_and_brought_back(show):
    save_games(1)
    path = home() / "0.wonders"
    (home() / "[b]broken.wonders").write_text("nonsense [/]", encoding="utf-8")
    screen = await show(GAME)
    await worked(screen, "qg")
    assert "[b]broken.wonders" in screen.text and "does not open" in screen.text and "Ben 9" in screen.text
    await screen.press("x")
    assert "This is the game on the table" in screen.text
    await screen.click_on("0.wonders")
    await screen.press("l")
    assert "Ben" in screen.text and screen.app.screen.live is not screen.live
    await worked(screen, "<escape>x")
    assert games.deleted() and not path.exists()
    await worked(screen, "u")
    assert path.exists() and not games.deleted()
    await screen.click_on("on the table")
    await screen.click_on("broken.wonders")
    await screen.press("<enter>")
    assert "The file stays as it is" in screen.words
    await screen.press("<escape>")
    assert isinstance(screen.app.screen, SavedGamesScreen)
    await screen.click_on("on the table")
    await screen.click_on("on the table")
    assert screen.is_idle


@pytest.mark.parametrize("language", ["en", "de"])
async def test_the_list_of_saved_games_shows_all_its_keys(show, language):
    use_language(language)
    save_games(9)
    screen = await show()
    await screen.press("<ctrl+o>")
    assert re.fullmatch(r" Enter \w+  Esc (back|zurück)  l [\w ]+  x \w+  h \w+", screen.lines[-1])
    assert "(Tab)" in screen.lines[1]


async def test_the_rules_are_reached_by_tabs_letters_and_the_mouse(show):
    screen = await show("players Anna Ben Cleo\nboard cloth-for-catan\n")
    await screen.on_the_app(screen.app.action_rules)
    await screen.press("e")
    assert "The Gardens go on a wood" in screen.words
    await screen.press("<tab><down>")
    assert "Official rule" in screen.words and "Gardens" not in screen.words
    await screen.click_on("This scenario")
    await screen.click_on("illages")
    assert "cloth" in screen.words and "ortress" not in screen.words
    before = screen.lines
    await screen.press(" ")
    assert screen.lines != before


@pytest.mark.parametrize("keys", ["q", "p", "R", "i", "a", "8:wonder oracle B3.nw<enter>"], ids=lambda keys: keys[0])
async def test_how_it_looks(show, snapshot, monkeypatch, keys):
    use_language("de")
    screen = await show(LATE_GAME)
    monkeypatch.setattr("catan_wonders.text.screen.table.SAVED_IN", lambda path: "game.wonders")
    await screen.press("<escape>" + keys)
    assert await screen.player.picture() == snapshot
