from collections import Counter

import pytest

from catan_wonders.board.places import ends, hexes_at
from catan_wonders.board.tiles import RESOURCES, Tile, pips
from catan_wonders.kit.words import speaking, use_language
from catan_wonders.maps import survey
from catan_wonders.maps.boxes import boxes_for, material_of
from catan_wonders.maps.catalogue import catalogue, load_map, start_note
from catan_wonders.maps.dealing import fair_board
from catan_wonders.notation import builtin
from catan_wonders.notation.header import builtin_map, write_header
from catan_wonders.timeline.game import Game
from catan_wonders.wonders import WONDERS
from tests.maps.boards import built_in, red_pairs
from tests.random_games import random_game

own_maps = pytest.mark.parametrize("name", ["nile", "pharos", "cyclades"])


def test_every_file_is_listed_in_both_languages():
    english = catalogue()
    use_language("de")
    assert sorted(info.name for info in english) == builtin.names()
    assert all(en.about != de.about for en, de in zip(english, catalogue(), strict=True))
    assert [info.name for info in english if not info.is_blank and not info.scenario] == ["nile", "pharos", "cyclades"]


def test_blank_shapes_have_the_size_they_claim():
    for info in catalogue():
        if info.is_blank and not info.scenario:
            assert f" {len(info.header.board.tiles)} hexes" in info.about
            assert survey.warnings(info.header.board, 6) == []


@pytest.mark.parametrize(("name", "count"), [("base", 9), ("base-large", 11)])
def test_the_base_frames_carry_their_harbours_on_the_rim(name, count):
    board = built_in(name)
    assert list(board.harbours.values()) == ["any"] * count
    assert all(len(board.fog.intersection(hexes_at(edge))) == 1 for edge in board.harbours)


def test_the_boxes_hold_what_is_printed_on_them():
    four, six = boxes_for(4), boxes_for(6)
    assert four.tiles == Counter(wood=5, brick=5, wool=5, grain=5, ore=5, gold=2, desert=3, sea=19)
    assert (four.chips.total(), six.land, six.tiles["sea"]) == (28, 44, 26)


@own_maps
def test_it_can_be_laid_from_two_boxes_in_a_real_frame(name):
    board = built_in(name)
    assert boxes_for(4).holds(material_of(board))
    assert survey.warnings(board) == []
    assert board.hexes in [built_in(frame).hexes for frame in ("seafarers", "seafarers-wide")]
    # The Seafarers box's own markers are enough, and each has a sea hex or a piece of the frame to itself.
    assert Counter(board.harbours.values()) <= Counter([*RESOURCES, *["any"] * 5])
    assert len({hex for edge in board.harbours for hex in hexes_at(edge) if hex not in board.land}) == 10


@own_maps
def test_it_has_all_deserts_and_two_sites_for_every_wonder(name):
    board = built_in(name)
    assert material_of(board).tiles["desert"] == 3
    assert all(len(list(survey.sites(board, wonder))) >= 2 for wonder in WONDERS.values())


@own_maps
def test_several_islands_have_harbours_for_the_lighthouse(name):
    board = built_in(name)
    assert len(set(board.islands.values())) >= 4
    assert len({board.island_at(ends(edge)[0]) for edge in board.harbours}) >= 2


@own_maps
def test_its_numbers_are_even_handed(name):
    board = built_in(name)
    yields = [sum(pips(tile.chip) for tile in board.tiles.values() if tile.terrain == kind) for kind in RESOURCES]
    assert max(yields) - min(yields) <= 4
    assert max(sum(map(pips, board.chips_at(corner))) for corner in board.corners) <= 12
    assert not red_pairs(board)


@own_maps
def test_wonders_get_built_on_it(name):
    game = random_game(1, board=write_header(load_map(name)[0]), entries=900)
    assert any(row.state.wonders for row in game.rows)


def test_a_game_that_names_a_map_is_saved_with_the_whole_board():
    game = Game.read(["players Anna Ben", "board Nile"])
    assert game.state.board == built_in("nile")
    assert "row grain9 sea gold4 sea wool6" in game.text()


def test_the_note_on_where_to_start_is_found_from_a_saved_games_board():
    saved = Game.read(Game.read(["players Anna Ben", "board cyclades"]).text().splitlines())
    board = saved.state.board
    assert "on the outer islands" in start_note(board)
    assert start_note(board.with_tile(board.hexes[0], Tile("fog", None))) == start_note(board)
    assert start_note(board.with_tile(board.hexes[0], Tile("sea", None))) == ""
    with speaking("de"):
        assert "auf den äußeren Inseln" in start_note(board)


def test_only_the_maps_with_a_note_have_one():
    noted = [name for name in builtin.names() if start_note(builtin_map(name).board)]
    assert noted == ["cyclades", "nile", "pharos"]
    assert start_note(fair_board(builtin_map("seafarers").board, 7)) == ""
