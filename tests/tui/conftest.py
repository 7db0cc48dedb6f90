from pathlib import Path

import pytest

from tests.tui.driver import Screen, app_for


@pytest.fixture
async def show(tmp_path):
    """Opens the screen on a game, a file's text or a path or, with none, as `catan-wonders` does."""
    screens = []

    async def open_screen(game=None, size=(80, 24), app=None):
        path = game if isinstance(game, Path) else game and tmp_path / f"game-{len(screens)}.wonders"
        if game and game is not path:
            path.write_text(game if isinstance(game, str) else game.game.text(), encoding="utf-8")
        screens.append(Screen(app or app_for(path), size))
        return await screens[-1].start()

    yield open_screen
    for screen in screens:
        await screen.close()
