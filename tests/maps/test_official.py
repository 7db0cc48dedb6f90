"""The boards of the Seafarers book."""

from collections import Counter
from dataclasses import replace

import pytest

from catan_wonders.board.places import ends, hexes_at
from catan_wonders.board.tiles import Tile
from catan_wonders.cli import main
from catan_wonders.kit.names import Seat
from catan_wonders.maps import survey
from catan_wonders.maps.boxes import boxes_for, material_of
from catan_wonders.maps.catalogue import load_map, save_map
from catan_wonders.maps.coasts import proposed_harbours
from catan_wonders.maps.dealing import fair_board
from catan_wonders.maps.deserts import poorest_home_hex, with_desert
from catan_wonders.maps.official import LARGER_FRAMES, SCENARIOS, find_board, on_frame, scenario_of
from catan_wonders.maps.regions import home_land, open_land
from catan_wonders.maps.survey import lacks_desert
from catan_wonders.notation import builtin
from catan_wonders.notation.header import builtin_map
from catan_wonders.scenarios import closed_hexes
from catan_wonders.text import maps as say
from catan_wonders.timeline.game import Game
from tests.maps.boards import board_of, built_in, by_name, header_of, red_pairs

BOARDS = [name for name in builtin.SCENARIO_MAPS if name != "new-world"]
WITH_A_DESERT = ["new-shores", "through-the-desert", "through-the-desert-3", "wonders-of-catan"]
each_board = pytest.mark.parametrize("name", BOARDS)


def printed(capsys, *arguments):
    assert main(["map", *map(str, arguments)]) == 0
    return capsys.readouterr()


def test_every_board_belongs_to_one_scenario():
    assert [name for scenario in SCENARIOS.values() for name in scenario.map_names] == list(builtin.SCENARIO_MAPS)
    assert [scenario.book_target for scenario in SCENARIOS.values()] == [14, 13, 12, 14, 13, 14, 10, 10, 12]
    assert [SCENARIOS["new-shores"].map_name(players) for players in (2, 3, 4)] == [*["new-shores-3"] * 2, "new-shores"]
    assert SCENARIOS["forgotten-tribe"].map_name(3) == "forgotten-tribe"
    boards = {s.map_name(n): s.header(n).board for s in SCENARIOS.values() for n in (3, 4) if s.id != "new-world"}
    with_desert = {name for name, board in boards.items() if not lacks_desert(board)}
    assert sorted(with_desert) == WITH_A_DESERT


@pytest.mark.parametrize(
    ("word", "name"),
    [
        ("Zu neuen Ufern", "new-shores"),
        ("zu neuen ufern zu dritt", "new-shores-3"),
        ("DURCH DIE WUESTE 3", "through-the-desert-3"),
        ("Pirateninseln", "pirate-islands"),
        ("stoffe-für-catan", "cloth-for-catan"),
        ("The Forgotten Tribe", "forgotten-tribe"),
        ("Ozeanien", "fog-islands"),
        ("Neue Welt", "new-world"),
    ],
)
def test_a_board_is_found_by_either_name(word, name):
    assert load_map(word)[0] == builtin_map(name)
    assert name in find_board(word)[0].map_names


@pytest.mark.parametrize("name", ["new-shores", "Ozeanien"])
def test_a_map_saved_under_such_a_name_wins(name, capsys):
    save_map(name, header_of("row ore6 desert"))
    assert by_name(board_of(printed(capsys, name).out)) == {"A1": "ore6", "A2": "desert"}
    assert len(board_of(printed(capsys, name, "--seed", 1).out).tiles) == 2


@each_board
def test_the_only_warning_is_of_a_missing_desert(name, capsys):
    out, err = printed(capsys, name)
    board = board_of(out)
    assert board == built_in(name)
    assert boxes_for(4).holds(material_of(board))
    has_closed_desert = any(board.tile(hex).terrain == "desert" for hex in closed_hexes(board))
    warning = say.NO_OPEN_DESERT() if has_closed_desert else say.NO_DESERT()
    assert err == ("" if name in WITH_A_DESERT else f"{name}: warning: {warning}\n")


@each_board
def test_a_shuffle_keeps_home_land_and_the_rest_apart(name, capsys):
    header = builtin_map(name)
    before, after = header.board, board_of(printed(capsys, name, "--seed", 5).out)
    home = home_land(before, header.settings)
    for part in (home, open_land(before) - home):
        for field in (0, 1):
            assert Counter(after.tile(hex)[field] for hex in part) == Counter(before.tile(hex)[field] for hex in part)
    fixed = [hex for hex in before.hexes if hex not in open_land(before) or before.tile(hex).terrain == "desert"]
    assert [after.tile(hex) for hex in fixed] == [before.tile(hex) for hex in fixed]
    assert (after.fixtures, after.pirate, after.harbours.keys()) == (
        before.fixtures,
        before.pirate,
        before.harbours.keys(),
    )
    assert material_of(after) == material_of(before)
    assert after.tiles != before.tiles and not red_pairs(after)
    if before.robber is None or before.tile(before.robber).terrain == "desert":
        assert after.robber == before.robber
    else:
        assert after.tile(after.robber).chip == 12


@pytest.mark.parametrize(("name", "hexes"), [("new-shores", 19), ("through-the-desert", 17), ("cloth-for-catan", 20)])
def test_the_size_of_the_home_land(name, hexes):
    header = builtin_map(name)
    assert len(home_land(header.board, header.settings)) == hexes


def test_a_file_with_features_is_shuffled_like_the_scenario():
    header = builtin_map("through-the-desert")
    assert fair_board(header.board, 3, header.settings) == SCENARIOS["through-the-desert"].shuffled(header, 3)


@pytest.mark.parametrize(
    ("name", "tile"),
    [("new-shores-3", Tile("wool", 2)), ("four-islands", Tile("grain", 12)), ("forgotten-tribe", Tile("grain", 12))],
)
def test_a_desert_takes_the_place_of_the_poorest_home_hex(name, tile):
    header = builtin_map(name)
    hex = poorest_home_hex(header.board, header.settings)
    board = with_desert(header.board, hex)
    assert header.board.tile(hex) == tile
    assert (board.robber, board.fixtures) == (hex, header.board.fixtures)
    assert survey.wonders_without_site(board) == []


def test_a_desert_brings_no_robber_where_the_fleet_sails():
    header = builtin_map("pirate-islands")
    assert with_desert(header.board, poorest_home_hex(header.board, header.settings)).robber is None


@each_board
def test_a_saved_game_still_tells_its_scenario_after_a_tile_was_retyped(name):
    board = Game.read(Game.read(["players Anna Ben", f"board {name}"]).text().splitlines()).state.board
    assert scenario_of(board.with_tile(min(board.land), Tile("gold", 2))) == find_board(name)[0]


def test_other_boards_are_no_scenario():
    assert {scenario_of(built_in(name)) for name in say.BUILT_IN} == {None}


@pytest.mark.parametrize("frame", LARGER_FRAMES)
def test_six_players_take_the_rules_onto_a_larger_frame(frame):
    seats = tuple(Seat(colour, colour) for colour in ("red", "blue", "white", "orange", "green", "brown"))
    header = replace(SCENARIOS["cloth-for-catan"].header(6), seats=seats)
    larger = on_frame(header, frame)
    assert (larger.board, larger.seats, larger.settings) == (built_in(frame), seats, header.settings)


@pytest.mark.parametrize("name", ["four-islands", "cloth-for-catan", "wonders-of-catan", "nile"])
def test_proposed_harbours_lie_on_open_coasts_and_share_no_corner(name):
    board = replace(built_in(name), harbours={})
    edges = proposed_harbours(board)
    assert len({corner for edge in edges for corner in ends(edge)}) == 2 * len(edges) == 18
    assert all(board.is_coast(edge) and not open_land(board).isdisjoint(hexes_at(edge)) for edge in edges)
