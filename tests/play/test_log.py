"""What is read from a game's rows."""

import pytest

from catan_wonders.model.entries import Reveal
from catan_wonders.play import log
from catan_wonders.timeline import revision
from catan_wonders.timeline.game import Game
from tests.random_games import random_game


def reveals(game):
    moves = (row.line.entry.move for row in game.rows if row.line.entry)
    return [move.hex for move in moves if isinstance(move, Reveal)]


@pytest.fixture(scope="module")
def foggy_text():
    return random_game(1, hands=True, routes=True, entries=2000, target=99).text()


def test_hexes_found_in_the_fog_come_in_their_order_after_every_undo(foggy_text):
    game = Game.read(foggy_text.splitlines())
    assert len(reveals(game)) > 1
    while game.rows:
        assert log.revealed(game) == reveals(game)
        for _ in range(7):
            game.undo()
    assert log.revealed(game) == []


def test_they_keep_their_order_after_a_correction(foggy_text):
    game = Game.read(foggy_text.splitlines())
    before = reveals(game)
    first = next(index for index, row in enumerate(game.rows) if isinstance(row.line.entry.move, Reveal))
    game.correct(revision.spliced(game, first, first + 1, [game.rows[first].line]).version)
    assert log.revealed(game) == before
