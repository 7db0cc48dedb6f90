import re

import pytest

from catan_wonders.kit.screen.mode import Stack
from catan_wonders.kit.screen.rows import plain, width_of
from catan_wonders.kit.screen.theme import Theme
from catan_wonders.kit.words import use_language
from catan_wonders.store.saved_games import DEMO
from catan_wonders.timeline.game import Game
from catan_wonders.tui.advice_page import AdvicePage
from catan_wonders.tui.map.lettering import MARK
from tests.insight.tables import ODD_NAMES, renamed, table
from tests.random_games import random_game


def opened(state, player=0):
    stack = Stack()
    stack.push(AdvicePage(state, player))
    return stack


def shown(stack, width=80, height=24):
    return "\n".join(map(plain, stack.top.draw(width, height)))


def test_the_first_screen_holds_every_wonder_and_the_threats():
    screen = shown(opened(table("Ben wonder library A1", "Cleo points +12", "Anna roll 2").state))
    lines = [" ".join(line.strip("│").split()) for line in screen.splitlines()]
    assert "Gardens 1 wood 10 0.67 cards a round" in lines
    assert "Library 1 wood 10 0.33 cards a round · Ben's" in lines
    assert "Pyramids 1 the desert ≈1.28 cards a round · city first, asleep" in lines
    assert "Colossus 1 needs a harbour city of yours" in lines
    assert any(line.startswith("! Cleo could reach 15") for line in lines)
    assert Theme(ascii=True).text(screen).isascii()


def test_keys_and_clicks_change_the_player_and_escape_closes():
    stack = opened(table().state, 3)
    for key, name in (("tab", "Anna"), ("right", "Ben"), ("shift+tab", "Anna"), ("left", "Dirk"), ("@2", "Cleo")):
        stack.press(key)
        assert f"Advice for {name}" in shown(stack)
    assert "@1" in {span.click for row in stack.top.draw(80, 24) for span in row}
    stack.press("end")
    assert "A round is 4 rolls." in shown(stack)
    stack.press("escape")
    assert not stack.modes


def test_only_the_advised_hand_gives_anything_away():
    def screens(player):
        hands = ("3 ore 2 grain", "2 ore 3 wood")
        games = (table(f"Ben hand {hand}", "Ben points +11", "Ben roll 12", settings=["hands on"]) for hand in hands)
        return {shown(opened(game.state, player), 120, 80) for game in games}

    assert len(screens(0)) == 1
    assert len(screens(1)) == 2


@pytest.mark.parametrize(("width", "height", "language"), [(60, 20, "de"), (80, 24, "de"), (160, 50, "en")])
def test_six_odd_names_fit(width, height, language):
    use_language(language)
    stack = opened(Game.read(renamed(random_game(2, players=6).text(), ODD_NAMES).splitlines()).state)
    for name in ODD_NAMES:
        rows = stack.top.draw(width, height)
        assert [width_of(row) for row in rows] == [width] * height
        assert name[:20] in plain(rows[0])
        assert all(width_of(row) <= width - 4 for row in stack.top.content(width - 4))
        stack.press("tab")


def test_without_wonders_the_threats_remain():
    screen = shown(opened(table("Cleo points +12", "Anna roll 2", settings=["wonders off"]).state))
    assert "without wonders" in screen and "Cleo could reach 15" in screen


@pytest.mark.parametrize("size", [(80, 24), (140, 42)])
@pytest.mark.parametrize("language", ["en", "de"])
def test_the_three_best_have_a_line_each_and_their_letter_on_the_map(show, language, size):
    use_language(language)
    screen = show(DEMO.read_text(encoding="utf-8"), size)
    screen.press("a")
    advisor = screen.window.top
    for _ in range(4):
        assert len(advisor.tips) == 3 and "Tab" in plain(screen.rows[-1])
        for tip, row in zip(advisor.tips, screen.rows[-4:-1], strict=True):
            x, y = advisor.map.label_cell(tip.site)
            cells = [(character, span.style) for span in screen.rows[y] for character in span.text]
            assert cells[x] == (plain(row)[2], MARK) and tip.wonder in plain(row) and tip.place in plain(row)
        screen.press("<tab>")


def test_the_advice_follows_an_entry_that_was_made_elsewhere(show):
    screen = show(DEMO.read_text(encoding="utf-8"))
    screen.press("8a")
    assert "Gardens ★ wood 4: You get 0.67 more cards a round on average." in screen.words
    screen.window.screen.live.submit("Anna wonder gardens A2")
    screen.press("")
    assert "Gardens ★" not in screen.words
    screen.press("<enter>")
    assert "Advice for Anna" in screen.words


def test_the_short_form_keeps_what_the_table_must_check(show):
    lines = DEMO.read_text(encoding="utf-8") + "set routes off\nAnna roll 8\n"
    screen = show(lines + "Anna wonder gardens A2\nAnna wonder colossus A4.nw\n")
    screen.press("a")
    assert re.search("Lighthouse ★ .* ship.* lies at the city", screen.words)
