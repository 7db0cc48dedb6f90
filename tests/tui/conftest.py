import pytest

from tests.tui.driver import Screen, app_for


@pytest.fixture
async def show(tmp_path):
    """Opens the screen on a game, on a file's text or, with neither, as `catan-wonders` does. Or shows any `app`."""
    screens = []

    async def open_screen(game=None, size=(80, 24), app=None):
        path = game and tmp_path / f"game-{len(screens)}.wonders"
        if game:
            path.write_text(game if isinstance(game, str) else game.game.text(), encoding="utf-8")
        screens.append(Screen(app or app_for(path), size))
        return await screens[-1].start()

    yield open_screen
    for screen in screens:
        await screen.close()
