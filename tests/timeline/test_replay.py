"""A replay remembers what a line meant. That must never change a meaning."""

import pytest

from catan_wonders.kit.errors import Problem
from catan_wonders.kit.lines import split
from catan_wonders.notation.reading import read_entry
from catan_wonders.timeline.game import Game
from tests.random_games import random_game


@pytest.mark.parametrize("counted", [False, True])
def test_each_line_means_what_it_would_mean_alone(counted):
    lines = random_game(3, hands=counted, routes=counted, entries=300, target=99).text().splitlines()
    game = Game.read(lines)
    assert len(game.rows) > 250
    for index, line in enumerate(lines[-len(game.rows) :]):
        assert game.rows[index].line.entry == read_entry(split(line).words, game.state_before(index))


def test_a_name_that_is_also_a_verb_does_not_take_over_another_players_move():
    with pytest.raises(Problem) as caught:
        Game.read(['players Anna "Roll"', "set setup free", "board pharos", "Anna roll 8", "Roll roll 8"])
    assert (caught.value.code, caught.value.line) == ("syntax", 5)
