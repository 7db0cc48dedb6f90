"""Whatever is pressed, nothing crashes, and the file holds the game that is shown."""

import random

import pytest
from textual.widgets import Input

from catan_wonders.kit.words import use_language
from catan_wonders.store import saved_games
from catan_wonders.tui.game.board_screen import BoardScreen
from tests.games import BASE
from tests.random_games import ISLANDS, random_game

NAMED = ("enter", "escape", "tab", "backspace", "up", "down", "left", "right", "delete", "pageup", "pagedown", "home")
KEYS = [*"abcdefghijklmnoprstuvwxyz0123456789 .:!?=-+#<>,@²äBCFHMPRSU", *NAMED, *["enter"] * 6, *["escape"] * 3]
SIZES = ((80, 24), (80, 24), (60, 20), (100, 30), (120, 40))


def offered(screen):
    answers = getattr(screen.prompt, "keys", {})
    return [*screen.app.screen.active_bindings, *answers, *list(getattr(screen.prompt, "marks", {}).values())[:20]]


async def wander(screen, chance, steps):
    for _ in range(steps):
        top = screen.app.screen
        if isinstance(top.focused, Input) and not isinstance(top, BoardScreen):  # it would write a file of that name
            await screen.player.press("escape")
        elif chance.random() < 0.05:
            await screen.click(chance.randrange(screen.size[0]), chance.randrange(screen.size[1]))
        else:
            keys = [key for key in offered(screen) if key not in ("Q", "f2", "q", "ctrl+q", "ctrl+c")]
            await screen.player.press(chance.choice(keys if keys and chance.random() < 0.3 else KEYS))
        await screen.drawn()
        if screen.app.return_code is not None:
            break
    if screen.live:
        assert saved_games.read(screen.path).text() == screen.game.text()


@pytest.mark.parametrize("seed", range(8))
async def test_any_keys_in_a_game(show, seed):
    chance = random.Random(seed)
    use_language("de" if seed % 3 else "en")
    board, players, length = chance.choice((BASE, ISLANDS)), chance.randint(2, 6), chance.choice((3, 60, 300))
    game = random_game(seed, players, hands=seed % 2 == 1, routes=seed % 4 > 1, entries=length, board=board)
    await wander(await show(game.text(), chance.choice(SIZES)), chance, 150)
