import asyncio
import csv
import io
import re
import threading
from pathlib import Path

import pdfplumber
import pytest

from catan_wonders.kit.files import home
from catan_wonders.kit.words import use_language
from catan_wonders.play import exports
from catan_wonders.tui.screens import export
from catan_wonders.tui.screens.victory import VictoryScreen
from tests.tui.over_the_game import LATE_GAME, WIN, save_games, worked
from tests.web.hosting import PATIENCE


@pytest.fixture(autouse=True)
def desktop(monkeypatch):
    """What was handed to the desktop."""
    opened = []
    monkeypatch.setattr(export, "open_with_desktop", lambda path: opened.append(path) or True)
    return opened


def named_file(screen):
    """The path that the screen shows, which may be broken over rows."""
    shown = "".join(re.findall("│(.*)│", screen.text)).replace(" ", "")
    return Path(re.search(r"ready:(.*?\.(html|pdf|csv|txt))", shown)[1])


def pdf_pages(screen):
    """The width and the text of each."""
    with pdfplumber.open(named_file(screen)) as pdf:
        yield from ((round(page.width), page.extract_text()) for page in pdf.pages)


class Pause:
    """Holds slow work back on its thread, until the test lets it go on."""

    def __init__(self):
        self._is_reached, self._may_go_on = threading.Event(), threading.Event()

    def here(self):
        self.thread = threading.current_thread()
        self._is_reached.set()
        assert self._may_go_on.wait(PATIENCE)

    async def reached(self):
        assert await asyncio.to_thread(self._is_reached.wait, PATIENCE)

    async def end(self):
        self._may_go_on.set()
        await asyncio.to_thread(self.thread.join, PATIENCE)


async def test_the_win_screen_makes_the_page_and_opens_it_only_when_asked(show, desktop):
    screen = await show(LATE_GAME)
    await screen.enter(*WIN)
    await worked(screen, "w")
    path = named_file(screen)
    assert path.parent == home() / "exports" and "Anna wins" in path.read_text(encoding="utf-8")
    assert desktop == []
    await screen.press("<enter>f<escape>")
    assert desktop == [path, path.parent] and isinstance(screen.app.screen, VictoryScreen)


async def test_without_a_desktop_the_screen_says_so(show, monkeypatch):
    monkeypatch.setattr(export, "open_with_desktop", lambda _: False)
    screen = await show(LATE_GAME)
    await worked(screen, "qw")
    await screen.press("<enter>")
    assert "no desktop was found" in screen.words and named_file(screen).exists()


async def test_no_file_is_replaced_and_the_same_one_is_not_made_twice(show):
    screen = await show(LATE_GAME)
    await worked(screen, "qk")
    first = named_file(screen)
    await worked(screen, "<escape>qk")
    assert named_file(screen) == first
    first.write_bytes(b"%PDF of my own")
    await worked(screen, "<escape>qk")
    assert named_file(screen) != first and first.read_bytes() == b"%PDF of my own"


async def test_the_cards_follow_the_house_rules_on_either_paper(show):
    screen = await show(LATE_GAME + "set target 17\n")
    await worked(screen, "qk")
    assert [(width, "17" in text) for width, text in pdf_pages(screen)] == [(595, False), *[(595, True)] * 4]
    await worked(screen, "p")
    assert next(pdf_pages(screen))[0] == 612 and "for A4 paper" in screen.lines[-1]


async def test_a_failure_is_named_and_can_be_tried_again(show):
    screen = await show(LATE_GAME)
    (home() / "exports").write_text("in the way")
    await worked(screen, "qw")
    assert "could not be made" in screen.words and "a file stands where" in " ".join(
        " ".join(re.findall("│(.*)│", screen.text)).split()
    )
    (home() / "exports").unlink()
    await worked(screen, "<enter>")
    assert named_file(screen).exists()


async def test_a_page_shows_the_game_as_it_was_when_it_was_asked_for(show, monkeypatch):
    pause, write = Pause(), exports.write
    monkeypatch.setattr(exports, "write", lambda export: pause.here() or write(export))
    screen = await show(LATE_GAME)
    await screen.press("qw")
    await pause.reached()
    assert "being made" in screen.words
    await screen.press("<escape>")
    await screen.enter(*WIN)
    await pause.end()
    (page,) = (home() / "exports").iterdir()
    assert "Anna wins" not in page.read_text(encoding="utf-8")


async def test_slow_work_does_not_delay_quitting(show, monkeypatch):
    pause = Pause()
    monkeypatch.setattr(exports, "write", lambda _: pause.here())
    screen = await show(LATE_GAME)
    await screen.press("qk")
    await pause.reached()
    await screen.press("<ctrl+q>")
    await screen.close()
    assert screen.app.return_code == 0 and pause.thread.is_alive() and pause.thread.daemon
    await pause.end()


async def test_the_history_after_a_win_counts_this_game_and_gives_a_page_and_a_table(show):
    save_games(2)
    screen = await show(LATE_GAME)
    await screen.enter(*WIN)
    await worked(screen, "h")
    assert "Ben leads with 2 wins" in screen.words and "3 finished games" in screen.words
    await screen.press("<shift+tab>")
    assert screen.text.count("★ Ben 9") == 2 and screen.text.count("★ Anna 15") == 1
    await worked(screen, "w")
    assert "Ben leads with 2 wins" in named_file(screen).read_text(encoding="utf-8")
    await worked(screen, "<escape>t")
    assert len(list(csv.reader(io.StringIO(named_file(screen).read_text(encoding="utf-8-sig"))))) == 1 + 3 * 4
    await screen.press("<escape><escape>")
    assert isinstance(screen.app.screen, VictoryScreen)


async def test_the_history_shows_its_progress_and_stops_when_it_is_left(show, monkeypatch):
    pause, results, counts = Pause(), exports.results, []

    def slowly(progress):
        return results(lambda count, total: counts.append(count) or progress(count, total) or pause.here())

    monkeypatch.setattr(exports, "results", slowly)
    save_games(3)
    screen = await show(LATE_GAME)
    await screen.press("qh")
    await pause.reached()
    await screen.drawn()
    assert "Reading game 1 of 4" in screen.words
    await screen.press("<escape>")
    await pause.end()
    assert screen.is_idle and counts == [1, 2]


async def test_the_list_of_saved_games_leads_to_the_history(show):
    save_games(1)
    screen = await show()
    await worked(screen, "<escape>gh")
    assert "Ben leads with 1 win" in screen.words


async def test_the_link_for_bg_stats_is_shown_whole_copied_and_written(show):
    screen = await show(LATE_GAME)
    await screen.press("qb")
    assert "not over yet" in screen.words and "television" in screen.words
    link = exports.bgstats_link(screen.live)
    await screen.press("l")
    assert "".join(screen.lines[1:-1]).strip() == link
    await screen.press("c")
    assert screen.app.clipboard == link
    await worked(screen, "<escape>qbt")
    assert named_file(screen).read_text() == link + "\n"


async def test_a_new_game_s_board_can_be_printed(show):
    screen = await show("row wood6 desert\nrow ore8 grain5 wool9\n")
    await screen.press("Anna<enter>Ben<enter><enter><enter>")
    assert "p print" in screen.words
    await worked(screen, "p")
    assert "desert" in next(pdf_pages(screen))[1].lower()
    await screen.press("<escape>")
    assert "Does this match your table?" in screen.words


@pytest.mark.parametrize("language", ["en", "de"])
async def test_the_win_screen_has_room_for_every_wonder_and_every_offer(show, language):
    use_language(language)
    wonders = ["gardens A2", "colossus A4.nw", "oracle B3.nw", "lighthouse A4.nw", "pyramids C1"]
    screen = await show(
        LATE_GAME + "set target 30\nAnna roll 8\n" + "".join(f"! Anna wonder {one}\n" for one in wonders)
    )
    await screen.enter("finish Anna")
    assert {"h", "w", "k", "b"} <= set(re.findall(r" ([a-z]) [A-Z]", screen.text))
    assert re.search(r" 19 +9 +7 +6\b", screen.text)
    await screen.click_on("BG Stats")
    assert "App" in screen.words.title()
