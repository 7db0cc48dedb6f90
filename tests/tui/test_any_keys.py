"""Whatever is pressed, the screen draws a full frame and the file holds the game that is shown."""

import random

import pytest

from catan_wonders.kit.words import use_language
from catan_wonders.store import saved_games
from tests.games import BASE
from tests.random_games import ISLANDS, random_game
from tests.tui.driver import Screen

NAMED = ("enter", "escape", "tab", "backspace", "up", "down", "left", "right", "delete", "pageup", "pagedown", "home")
KEYS = [*"abcdefghijklmnoprstuvwxyz0123456789 .:!?=-+#<>,@²äBCFHMPRSU", *NAMED, *["enter"] * 6, *["escape"] * 3]
SIZES = ((80, 24), (80, 24), (60, 20), (100, 30), (120, 40))


def wander(screen, chance, steps):
    for _ in range(steps):
        if not screen.window.modes:
            break
        prompt = screen.window.top
        offered = [span.click for row in screen.rows for span in row if span.click]
        offered += [label[0] for label in getattr(screen.prompt, "marks", {}).values()][:20]
        if chance.random() < 0.05:
            screen.click(chance.randrange(screen.size[0]), chance.randrange(screen.size[1]))
        elif type(prompt).__name__ == "AskText":  # it would write a file of that name
            screen.press("<escape>")
        else:
            screen.window.press(chance.choice(offered if offered and chance.random() < 0.3 else KEYS))
            screen.press("")
    if screen.window.screen:
        assert saved_games.read(screen.window.file.path).text() == screen.game.text()
    screen.window.release()


@pytest.mark.parametrize("seed", range(8))
def test_any_keys_in_a_game(seed, tmp_path):
    chance = random.Random(seed)
    use_language("de" if seed % 3 else "en")
    board, players, length = chance.choice((BASE, ISLANDS)), chance.randint(2, 6), chance.choice((3, 60, 300))
    game = random_game(seed, players, hands=seed % 2 == 1, routes=seed % 4 > 1, entries=length, board=board)
    (tmp_path / "game.wonders").write_text(game.text(), encoding="utf-8")
    wander(Screen(tmp_path / "game.wonders", chance.choice(SIZES)), chance, 300)


@pytest.mark.parametrize("board", "1rd26")
def test_any_keys_while_a_board_is_entered(board):
    chance = random.Random(board)
    screen = Screen(size=chance.choice(SIZES))
    screen.press(f"Anna<enter>Ben<enter><enter>a{board}")
    wander(screen, chance, 150)
