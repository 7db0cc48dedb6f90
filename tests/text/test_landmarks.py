"""Pages show no rows and positions, so their words must do without."""

import re

import pytest

from catan_wonders.kit.words import speaking
from catan_wonders.maps.catalogue import load_map
from catan_wonders.text import landmarks, terms
from catan_wonders.text.rulebook import RULES
from catan_wonders.text.rulebook.rule import without_notation

A_NAME = re.compile(r"\b[A-Z]\d")


@pytest.mark.parametrize("name", ["base", "pharos", "seafarers-large-wide"])
@pytest.mark.parametrize("language", ["en", "de"])
def test_no_place_is_called_by_its_name(name, language):
    board = load_map(name)[0].board
    with speaking(language):
        assert any(A_NAME.search(terms.place(board, corner)) for corner in board.corners)
        with landmarks.used():
            for place in (*board.hexes, *board.corners, *board.edges):
                said = [words(board, place) for words in (terms.place, terms.listed_place, terms.located)]
                assert not A_NAME.search(" ".join(said)), said
            hexes = [terms.place(board, hex) for hex in board.land if board.tile(hex).chip]
            assert len(set(hexes)) == len(hexes)
            assert not {terms.place(board, corner) for corner in board.corners} & set(hexes)


def test_a_rule_makes_do_without_the_notation():
    for rule in RULES.values():
        assert "`" not in without_notation(rule.text.en) + without_notation(rule.text.de), rule.id
