import re
from functools import cache

import pytest
from textual.widgets import Tab

from catan_wonders.kit.rows import plain, width_of
from catan_wonders.kit.terminal.dialogs import Scroll
from catan_wonders.kit.terminal.lines import Rows
from catan_wonders.kit.words import use_language
from catan_wonders.play import LiveGame
from catan_wonders.text.statistics import EXCHANGES
from catan_wonders.timeline.game import Game
from catan_wonders.tui.screens.statistics import StatisticsScreen
from tests.insight.tables import ODD_NAMES, renamed, table, with_times
from tests.random_games import random_game

GAMES = {
    "not begun": lambda: table(pieces="").game,
    "no times": lambda: random_game(1, players=2, hands=False, routes=False, entries=150),
    "four": lambda: Game.read(with_times(random_game(2, entries=700)).splitlines()),
    "six": lambda: Game.read(renamed(with_times(random_game(2, players=6, entries=700)), ODD_NAMES).splitlines()),
    "far apart": lambda: table("Anna points -30", "Ben points +90", "Anna roll 2", settings=["target 99"]).game,
    "no minutes": lambda: table("Anna roll 2 @2026-12-25T19:00", "Ben roll 2 @2026-12-25T19:00").game,
    "one number": lambda: table(*["roll 10"] * 1200).game,
}


@cache
def game(name):
    return GAMES[name]()


@pytest.fixture
def opened(show):
    async def open_statistics(game, size=(80, 24)):
        screen = await show(table(), size)
        await screen.on_the_app(lambda: screen.app.push_screen(StatisticsScreen(LiveGame(game))))
        await screen.drawn()
        return screen

    return open_statistics


def tabs(screen):
    return [tab.label_text for tab in screen.app.screen.query(Tab)]


@pytest.mark.parametrize("name", GAMES)
async def test_every_chart_fits_every_size(opened, name):
    screen = await opened(game(name))
    overview, *in_tabs = screen.app.screen.query(Rows)
    for width, height in [(60, 20), (80, 24), (100, 30), (120, 36), (240, 70)]:
        await screen.player.resize(width, height)
        charts, room = [overview] if width >= 120 else in_tabs, width - 2
        assert charts[0].size.width == room
        for language in ("de", "en"):
            use_language(language)
            rows = [row for chart in charts for row in chart.rows(room)]
            assert max(map(width_of, rows)) == room
            assert name == "six" or width < 80 or not any(plain(row).endswith("…") for row in rows)


async def test_tab_and_the_mouse_turn_the_pages_and_a_large_terminal_shows_all(opened):
    screen = await opened(game("four"))
    screen.app.set_looks(None, ascii=True)
    titles = ("Cards from the dice", "Points over time", "Wonders -", "Minutes a turn", EXCHANGES())
    await screen.drawn()
    for title in titles:
        assert [other for other in titles if other in "\n".join(screen.lines[2:])] == [title]
        assert screen.text.isascii()
        await screen.press("<tab>")
    await screen.click_on("Time")
    assert "Minutes a turn" in screen.text
    await screen.player.resize(120, 40)
    assert all(title in screen.text for title in titles) and "Tab" not in screen.lines[-1]
    await screen.press("<escape>")
    assert screen.is_idle


async def test_what_does_not_fit_can_be_scrolled_to(opened):
    screen = await opened(game("six"), (60, 20))
    await screen.press("<shift+tab>")
    assert "entered is" not in screen.words and "scroll" in screen.words
    await screen.press("<end>")
    assert "entered is counted." in screen.words


async def test_the_charts_can_be_read_without_colour(opened):
    screen = await opened(table("Anna roll 10", "Anna city B3.s", "Ben roll 10", "Cleo roll 4", "Cleo points +5").game)
    assert re.search(r"A  Anna ━+│━+ +7 +2\.2 +\+4\.8 +0$", screen.text, re.MULTILINE)
    await screen.press("<tab>")
    last_initials = dict(re.findall(r"(\d+) ┤.*([A-D])$", screen.text, re.MULTILINE))
    assert last_initials == {"7": "C", "4": "A", "3": "B", "1": "D"}


async def test_pages_that_say_nothing_are_left_out(opened):
    assert tabs(await opened(game("four"))) == ["Dice and cards", "Points", "Wonders", "Time", EXCHANGES()]
    assert tabs(await opened(game("not begun"))) == ["Dice and cards"]
    screen = await opened(table("Anna roll 10", "Anna knight", "Anna robber A1", "Ben roll 4").game)
    assert tabs(screen) == ["Dice and cards", "Points"]
    await screen.player.resize(140, 42)
    assert "Points over time" in screen.text
    assert not any(title in screen.text for title in (EXCHANGES(), "Wonders", "Minutes a turn"))


@pytest.mark.parametrize("language", ["en", "de"])
async def test_four_players_need_no_scrolling_on_a_large_terminal(opened, language):
    use_language(language)
    screen = await opened(game("four"), (140, 42))
    assert EXCHANGES() in screen.text and screen.app.screen.query_one("#all", Scroll).max_scroll_y == 0
