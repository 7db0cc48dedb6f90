import random
from dataclasses import replace
from zlib import crc32

import pytest

from catan_wonders.board.tiles import PRODUCING
from catan_wonders.maps.boxes import BASE, BASE_EXTENSION, material_of
from catan_wonders.maps.dealing import fair_board
from catan_wonders.maps.survey import warnings, wonders_without_site
from catan_wonders.notation.header import Header, write_rows
from tests.maps.boards import board_of, built_in, harbours_by_name, rectangle, red_pairs, survives_writing

FRAMES = {"seafarers-small": 4, "seafarers": 4, "seafarers-wide": 4, "seafarers-large": 6, "seafarers-large-wide": 6}
# Checksums of the boards that were first released. Never change them.
SEED_7 = {
    "base": "684f47a6",
    "base-large": "c90045c0",
    "nile": "34e5b228",
    "pharos": "621bfdd8",
    "cyclades": "16f8f3c5",
    "seafarers-small": "f4c11d71",
    "seafarers": "c5a23048",
    "seafarers-wide": "53461c01",
    "seafarers-large": "3ef4f9ef",
    "seafarers-large-wide": "a0776830",
}


def assert_fair(board):
    assert not red_pairs(board)
    assert wonders_without_site(board) == []
    assert all(bool(tile.chip) == (tile.terrain in PRODUCING) for tile in board.tiles.values())
    assert board.tile(board.robber).terrain == "desert"
    assert all(map(board.is_coast, board.harbours))


def test_the_base_game_is_dealt_from_exactly_its_box():
    blank = built_in("base")
    boards = [fair_board(blank, seed) for seed in range(-10, 20)]
    for board in boards:
        assert_fair(board)
        assert material_of(board) == BASE
        assert board.harbours.keys() == blank.harbours.keys()
    assert len({tuple(write_rows(board)) for board in boards}) == len(boards)


def test_the_large_island_takes_the_extension():
    board = fair_board(built_in("base-large"), 1)
    assert_fair(board)
    assert material_of(board) == replace(BASE + BASE_EXTENSION, chips=BASE_EXTENSION.chips)


@pytest.mark.parametrize(("name", "players"), FRAMES.items())
def test_a_frame_becomes_islands_that_the_boxes_can_lay(name, players):
    for seed in range(4):
        board = fair_board(built_in(name), seed)
        assert_fair(board)
        assert warnings(board, players) == []
        assert not board.fog and len(set(board.islands.values())) >= 2


def test_a_seed_means_the_same_board_everywhere():
    """People pass seeds on, so this board is a promise."""
    board = fair_board(built_in("base"), 1)
    assert write_rows(board) == [
        "row wood5 wool3 grain10",
        "row wool11 wool6 grain4 ore12",
        "row brick9 ore10 wood5 wood2 wood8",
        "row wool8 grain11 brick4 brick3",
        "row ore9 grain6 desert",
    ]
    assert list(harbours_by_name(board).values()) == [
        "brick",
        "wool",
        "any",
        "any",
        "any",
        "ore",
        "grain",
        "wood",
        "any",
    ]


@pytest.mark.parametrize("name", SEED_7)
def test_the_seeds_of_every_frame_and_own_map_are_kept_too(name):
    board = fair_board(built_in(name), 7)
    harbours = [f"{name} {kind}" for name, kind in harbours_by_name(board).items()]
    written = "\n".join([*write_rows(board), *harbours, board.name(board.robber)])
    assert f"{crc32(written.encode()):08x}" == SEED_7[name]


def test_the_order_in_which_hexes_were_drawn_does_not_matter():
    blank = built_in("seafarers")
    assert fair_board(replace(blank, tiles=dict(reversed(blank.tiles.items()))), 5) == fair_board(blank, 5)


def test_a_filled_board_keeps_its_coasts_and_its_material():
    before = built_in("pharos")
    after = fair_board(before, 2)
    assert_fair(after)
    assert after.tiles != before.tiles
    assert (after.land, after.harbours.keys()) == (before.land, before.harbours.keys())
    assert material_of(after) == material_of(before)


@pytest.mark.parametrize("cell", ["wood", "ore6", "desert", "gold5"])
def test_material_that_cannot_be_fair_gives_way_to_the_boxes(cell):
    assert_fair(fair_board(board_of(rectangle(4, 4, cell)), 0))


def test_drawn_sea_and_fog_to_explore_are_kept():
    assert len(fair_board(board_of(rectangle(6, 6) + "row sea sea"), 0).land) == 36
    assert len(fair_board(board_of("row wood4 desert fog"), 0).fog) == 1
    assert fair_board(board_of("row sea"), 0) == board_of("row sea")


def test_one_hex_serves_all_but_the_pyramids():
    assert [wonder.id for wonder in wonders_without_site(fair_board(board_of("row fog"), 0))] == ["pyramids"]


def test_ragged_shapes():
    chance = random.Random(0)
    for seed in range(25):
        cells = [chance.choices(["fog", ".", "sea"], [5, 3, seed % 2], k=5 + row % 2) for row in range(seed % 9)]
        board = fair_board(board_of("row fog fog\n" + "".join(f"row {' '.join(row)}\n" for row in cells)), seed)
        assert_fair(board)
        assert survives_writing(Header(board))


def test_a_shape_beyond_the_boxes():
    assert_fair(fair_board(board_of(rectangle(15, 15)), 0))
