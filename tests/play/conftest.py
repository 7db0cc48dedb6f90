import pytest

from catan_wonders.kit.saved_file import SavedFile
from catan_wonders.play import LiveGame


@pytest.fixture
def live(tmp_path):
    """Makes a live game of a `Table`, in a file of its own."""
    files = []

    def open_game(table):
        files.append(SavedFile(tmp_path / f"game-{len(files)}.wonders"))
        game = LiveGame(table.game, files[-1])
        game.save()
        return game

    yield open_game
    for file in files:
        file.close()
