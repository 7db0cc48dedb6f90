import csv
import io
import re
from pathlib import Path

import pdfplumber
import pytest

from catan_wonders.kit.files import home
from catan_wonders.kit.words import use_language
from catan_wonders.play import sharing
from catan_wonders.store.saved_games import DEMO
from catan_wonders.tui import export
from catan_wonders.tui.victory import Victory

GAME = DEMO.read_text(encoding="utf-8")
WIN = ("Anna roll 8", "Anna wonder oracle B3.nw")


@pytest.fixture(autouse=True)
def desktop(monkeypatch):
    """What was handed to the desktop."""
    opened = []
    monkeypatch.setattr(export, "open_with_desktop", lambda path: opened.append(path) or True)
    return opened


def save_games(count):
    home().mkdir(parents=True, exist_ok=True)
    for number in range(count):
        (home() / f"{number}.wonders").write_text(GAME + "finish Ben\n", encoding="utf-8")


def named_file(screen):
    """The path that the screen shows, which may be broken over rows."""
    return Path(re.search(r"ready:(.*?\.(html|pdf|csv|txt))", screen.words.replace(" ", ""))[1])


def pdf_pages(screen):
    """The width and the text of each."""
    with pdfplumber.open(named_file(screen)) as pdf:
        return [(round(page.width), page.extract_text()) for page in pdf.pages]


def hold_back(screen):
    """Slow work waits until the test runs it."""
    waiting = []
    screen.window.run_slowly = waiting.append
    return waiting


def test_the_win_screen_makes_the_page_and_opens_it_only_when_asked(show, desktop):
    screen = show(GAME)
    screen.enter(*WIN)
    screen.press("w")
    path = named_file(screen)
    assert path.parent == home() / "exports" and "Anna wins" in path.read_text(encoding="utf-8")
    assert desktop == []
    screen.press("<enter>f<escape>")
    assert desktop == [path, path.parent] and isinstance(screen.window.top, Victory)


def test_without_a_desktop_the_screen_says_so(show, monkeypatch):
    monkeypatch.setattr(export, "open_with_desktop", lambda _: False)
    screen = show(GAME)
    screen.press("qw<enter>")
    assert "no desktop was found" in screen.words and named_file(screen).exists()


def test_no_file_is_replaced_and_the_same_one_is_not_made_twice(show):
    screen = show(GAME)
    screen.press("qk")
    first = named_file(screen)
    screen.press("<escape>qk")
    assert named_file(screen) == first
    first.write_bytes(b"%PDF of my own")
    screen.press("<escape>qk")
    assert named_file(screen) != first and first.read_bytes() == b"%PDF of my own"


def test_the_cards_follow_the_house_rules_on_either_paper(show):
    screen = show(GAME + "set target 17\n")
    screen.press("qk")
    assert [(width, "17" in text) for width, text in pdf_pages(screen)] == [(595, False), *[(595, True)] * 4]
    screen.press("p")
    assert pdf_pages(screen)[0][0] == 612


def test_a_failure_is_named_and_can_be_tried_again(show):
    screen = show(GAME)
    home().mkdir(parents=True, exist_ok=True)
    (home() / "exports").write_text("in the way")
    screen.press("qw")
    assert "could not be made" in screen.words and "exports" in screen.words.replace(" ", "")
    (home() / "exports").unlink()
    screen.press("<enter>")
    assert named_file(screen).exists()


def test_a_page_shows_the_game_as_it_was_when_it_was_asked_for(show):
    screen = show(GAME)
    waiting = hold_back(screen)
    screen.press("qw")
    assert "being made" in screen.words
    screen.press("<escape>")
    screen.enter(*WIN)
    waiting.pop()()()
    (page,) = (home() / "exports").iterdir()
    assert "Anna wins" not in page.read_text(encoding="utf-8")


def test_the_history_after_a_win_counts_this_game_and_gives_a_page_and_a_table(show):
    save_games(2)
    screen = show(GAME)
    screen.enter(*WIN)
    screen.press("h")
    assert "Ben leads with 2 wins" in screen.words and "3 finished games" in screen.words
    screen.press("w")
    assert "Ben leads with 2 wins" in named_file(screen).read_text(encoding="utf-8")
    screen.press("<escape>t")
    assert len(list(csv.reader(io.StringIO(named_file(screen).read_text(encoding="utf-8-sig"))))) == 1 + 3 * 4
    screen.press("<escape><escape>")
    assert isinstance(screen.window.top, Victory)


def test_the_history_shows_its_progress_and_can_be_left_meanwhile(show):
    save_games(3)
    screen = show(GAME)
    waiting, frames = hold_back(screen), []

    def leave():
        screen.press("")
        frames.append(screen.words)
        screen.press("<escape>")

    screen.window.redraw = leave
    screen.press("qh")
    waiting.pop()()()
    assert len(frames) == 1 and "Reading game 1 of 4" in frames[0]
    assert screen.is_idle


def test_the_list_of_saved_games_leads_to_the_history(show):
    save_games(1)
    screen = show()
    screen.window.show_games()
    screen.press("h")
    assert "Ben leads with 1 win" in screen.words


def test_the_link_for_bg_stats_is_shown_whole_and_written(show):
    screen = show(GAME)
    screen.press("qb")
    assert "not over yet" in screen.words and "television" in screen.words
    link = sharing.bgstats_link(screen.window.screen.live)
    screen.press("l")
    assert "".join(screen.text.splitlines()[1:-1]).strip() == link
    screen.press("<escape>qbt")
    assert named_file(screen).read_text() == link + "\n"


def test_a_new_game_s_board_can_be_printed(show):
    screen = show()
    screen.press("Anna<enter>Ben<enter><enter><enter>r")
    assert "p print" in screen.words
    screen.press("p")
    assert "desert" in pdf_pages(screen)[0][1].lower()
    screen.press("<escape>")
    assert "Does this match your table?" in screen.words


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_win_screen_has_room_for_every_wonder_and_every_offer(show, language):
    use_language(language)
    wonders = ["gardens A2", "colossus A4.nw", "oracle B3.nw", "lighthouse A4.nw", "pyramids C1"]
    screen = show(GAME + "set target 30\nAnna roll 8\n" + "".join(f"! Anna wonder {one}\n" for one in wonders))
    screen.enter("finish Anna")
    assert {"h", "w", "k", "b"} <= {span.click for row in screen.rows for span in row}
    assert re.search(r" 19 +9 +7 +6 ", screen.text)


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_list_of_saved_games_shows_all_its_keys(show, language):
    use_language(language)
    save_games(9)
    screen = show()
    screen.window.show_games()
    screen.press("")
    assert {"enter", "l", "h", "x", "tab", "escape"} <= {span.click for row in screen.rows for span in row}
