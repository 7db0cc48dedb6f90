import re
from functools import cache

import pytest

from catan_wonders.kit.screen.mode import Stack
from catan_wonders.kit.screen.rows import plain, width_of
from catan_wonders.kit.screen.theme import Theme
from catan_wonders.kit.words import use_language
from catan_wonders.play import LiveGame
from catan_wonders.text.statistics import EXCHANGES
from catan_wonders.timeline.game import Game
from catan_wonders.tui.statistics import StatisticsPage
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


def opened(game):
    stack = Stack()
    stack.push(StatisticsPage(LiveGame(game)))
    return stack


def shown(stack, width=80, height=24):
    return "\n".join(map(plain, stack.top.draw(width, height)))


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("language", ["en", "de"])
def test_every_sheet_fits_every_size(name, language):
    use_language(language)
    stack = opened(game(name))
    for width, height in [(60, 20), (80, 24), (100, 30), (120, 36), (240, 70)]:
        for _ in range(4):
            rows = stack.top.draw(width, height)
            assert [width_of(row) for row in rows] == [width] * height
            assert name == "six" or width < 80 or not any(plain(row).endswith("… │") for row in rows)
            stack.press("tab")


def test_tab_turns_the_sheets_and_a_large_terminal_shows_all():
    stack = opened(game("four"))
    titles = ("Cards from the dice", "Points over time", "Minutes a turn", EXCHANGES())
    for title in titles:
        assert [other for other in titles if other in shown(stack)] == [title]
        assert Theme(ascii=True).text(shown(stack)).isascii()
        stack.press("tab")
    assert all(title in shown(stack, 120, 40) for title in titles)
    stack.press("escape")
    assert not stack.modes


def test_what_does_not_fit_can_be_scrolled_to():
    stack = opened(game("six"))
    stack.press("shift+tab")
    stack.press("left")
    assert "turns." not in shown(stack, 60, 20) and "scroll" in shown(stack, 60, 20)
    stack.press("end")
    assert "turns." in shown(stack, 60, 20)


def test_the_charts_can_be_read_without_colour():
    stack = opened(table("Anna roll 10", "Anna city B3.s", "Ben roll 10", "Cleo roll 4", "Cleo points +5").game)
    assert re.search(r"A  Anna ━+│━+ +7 +2\.2 +\+4\.8 +0 │", shown(stack))
    stack.press("tab")
    last_initials = dict(re.findall(r"(\d+) ┤.*([A-D]) │", shown(stack)))
    assert last_initials == {"7": "C", "4": "A", "3": "B", "1": "D"}


def test_there_is_no_sheet_of_trades_where_none_were_entered():
    assert "(1/4)" in shown(opened(game("four")))
    assert "(1/3)" in shown(opened(game("no times")))
    assert EXCHANGES() not in shown(opened(game("no times")), 140, 42)


@pytest.mark.parametrize("language", ["en", "de"])
def test_four_players_need_no_scrolling_on_a_large_terminal(language):
    use_language(language)
    screen = shown(opened(game("four")), 140, 42)
    assert EXCHANGES() in screen and "↑↓" not in screen
