"""The tests on Pioneers' own maps run where it is installed, or where PIONEERS_MAPS names their folder."""

import os
from pathlib import Path

import pytest

from catan_wonders.kit.errors import Problem
from catan_wonders.maps import survey
from catan_wonders.maps.catalogue import load_map, read_map
from catan_wonders.model.entries import Roll
from catan_wonders.notation.header import write_header
from catan_wonders.timeline.game import Game
from tests.maps.boards import PIONEERS, board_of, by_name, described, harbours_by_name, header_of, survives_writing
from tests.random_games import random_game

INSTALLED = sorted(Path(os.environ.get("PIONEERS_MAPS", "/usr/share/games/pioneers")).glob("*.game"))


def grid(*rows, settings="chits 4"):
    return "\n".join([settings, "map", *rows, "."])


def warnings_of(text):
    return read_map(text.splitlines())[1]


def test_a_whole_file():
    assert warnings_of(PIONEERS) == []
    # Deserts take no chip, unused numbers none, the numbered sea hex one; then the list starts over.
    assert write_header(header_of(PIONEERS)) == (
        "catan-wonders 2\n"
        "# Little Twins\n"
        "set island-bonus 1\n"
        "row sea sea sea sea\n"
        "row sea wood10 desert sea ore3\n"
        "row sea wool5 desert sea gold5 sea\n"
        "row . brick10 sea sea sea\n"
        "harbour B2.nw any\n"
        "harbour C6.nw wood\n"
        "harbour D2.w wool\n"
        "start robber C3\n"
        "start pirate B4\n"
    )


@pytest.mark.parametrize(("digit", "side"), [("", "e"), *enumerate(["e", "ne", "nw", "w", "sw", "se"])])
def test_the_sides_of_a_harbour(digit, side):
    imported = board_of(grid("-,t0,t1", f"t2,so{digit},t3", "-,t4,t5"))
    typed = board_of(f"row wood4 wood4\nrow wood4 sea wood4\nrow wood4 wood4\nharbour B2.{side} ore")
    assert described(imported) == described(typed)


def test_a_harbour_hex_may_carry_a_sequence_number_after_its_side():
    board = board_of(grid("t1,sg30", settings="chits 2,3"))
    assert (by_name(board), harbours_by_name(board)) == ({"A1": "wood3", "A2": "sea"}, {"A2.w": "grain"})


def test_empty_rows_above_change_nothing():
    assert described(board_of(grid("-,-", "t0,s", "-,d1,s"))) == described(board_of("row wood4 sea .\nrow desert sea"))


@pytest.mark.parametrize(
    "loosen",
    [
        lambda text: text.replace(",", " \t"),
        lambda text: text.replace("\n", " \n\n  "),
        lambda text: text.replace("\n", ", # so\n").replace("Twins,", "Twins"),
        lambda text: text.upper(),
        lambda text: text + "desc after the grid\n",
    ],
)
def test_loose_writing(loosen):
    assert board_of(loosen(PIONEERS)) == board_of(PIONEERS)


def test_harbours_that_are_left_out():
    text = grid("s?3,t0,sm3")
    assert board_of(text).harbours == {}
    assert warnings_of(text) == [
        "Left out: the harbour at A1.w, which touches no land.",
        "Left out: the gold harbour at A3.w.",
    ]


def test_a_bonus_that_changes_from_island_to_island_is_flat_with_a_warning():
    text = grid("t0", settings="chits 4\nisland-discovery-bonus 1,0")
    assert header_of(text).settings.island_bonus == 1
    assert warnings_of(text) == ["The island bonus changes from island to island (1, 0), and is played as 1 for each."]


def test_there_is_a_pirate_only_if_the_file_says_so():
    without = header_of(PIONEERS.replace("use-pirate\n", ""))
    assert (without.settings.pirate, without.board.pirate) == (False, None)
    assert "set pirate off" in write_header(without)
    assert header_of(PIONEERS).settings.pirate


def test_an_outer_ring_of_sea_takes_no_tiles():
    water = "s," * 12
    ringed = board_of(grid(water, "s,t0,s,d1," + "s," * 8, water, water))
    assert survey.tile_list(ringed)[0] == "Tiles: 1 wood, 1 desert, 18 sea"
    assert not any("boxes" in warning for warning in survey.warnings(ringed))
    assert "47× sea" in survey.warnings(board_of(grid("d0," + "s," * 11, water, water, water)))[-1]


def test_only_settings_that_change_the_game_are_mentioned():
    usual = "chits 4\nnum-bridges 0\nnum-roads 15\nvictory-points 10\nstrict-trade"
    odd = "chits 4\nnum-bridges 2\nnum-city-walls 3\nnum-roads 20\nisland-discovery-bonus 3"
    assert warnings_of(grid("t0", settings=usual)) == []
    assert warnings_of(grid("t0", settings=odd) + "\nnosetup 0 0 0\nnosetup 0 0 1") == [
        "The island bonus of 3 is played as 2.",
        "These Pioneers settings change the game and are ignored: "
        "bridges, city walls, roads: 20, corners barred from the set-up.",
    ]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (grid("t0,x1"), 3, "“x1” is not a Pioneers hex"),
        (grid("t0,s?6"), 3, "“s?6” is not a Pioneers hex"),
        (grid("t0", "p0"), 4, "“p0” is already used"),
        (grid("t0", settings="chits 4,7"), 1, "“7” is not a chip"),
        (grid("t0", settings="island-discovery-bonus x"), 1, "“x” is not a number of points"),
        (grid("t0", settings="title No chips"), None, "no “chits” line"),
        (grid("-"), None, "no hexes"),
        ("chits 4\n", None, "no hexes"),
        ("chits 4\nmap\nt0", 3, "cut off"),
        (grid("t0") + "\nmap\nt1\n.", 5, "twice"),
    ],
)
def test_faults_name_their_line_and_cause(text, line, cause):
    with pytest.raises(Problem, match=cause.replace("?", r"\?")) as refused:
        header_of(text)
    assert (refused.value.code, refused.value.line) == ("syntax", line)


def assert_playable(header):
    game = random_game(0, players=3, board=write_header(header), entries=80, target=99)
    assert len(game.state.buildings) >= 6
    assert sum(isinstance(row.line.entry.move, Roll) for row in game.rows) >= 6
    assert Game.read(game.text().splitlines()).state.buildings.keys() == game.state.buildings.keys()


def test_an_import_can_be_played():
    assert_playable(header_of(PIONEERS))


@pytest.mark.parametrize("path", INSTALLED, ids=lambda path: path.stem)
def test_pioneers_own_maps_import_and_can_be_played(path):
    header, _ = load_map(str(path))
    assert all(header.board.tiles[hex].chip or header.board.tiles[hex].terrain == "desert" for hex in header.board.land)
    assert survives_writing(header)
    assert_playable(header)
