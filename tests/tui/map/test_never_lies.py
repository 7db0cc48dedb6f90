"""Whatever the board, the pane and the labels: all that is in view can be read, and reads as what it is."""

import re
from random import Random
from string import ascii_lowercase, ascii_uppercase

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.segment import Segment

from catan_wonders.board.layout import Board
from catan_wonders.board.places import Hex, edges_of, neighbours
from catan_wonders.board.tiles import HARBOURS, SEA, Tile
from catan_wonders.kit.names import Seat, initials
from catan_wonders.kit.rows import plain, width_of
from catan_wonders.kit.terminal.looks import Ascii
from catan_wonders.kit.words import speaking
from catan_wonders.model.state import replace
from catan_wonders.model.wonder import Standing
from catan_wonders.text.screen.board import FIGURE_SIGNS, LEGEND, TERRAIN_SIGNS
from catan_wonders.tui.colours import Look
from catan_wonders.tui.map.camera import SCALES
from catan_wonders.tui.map.markers import forms
from catan_wonders.tui.map.scene import Scene
from catan_wonders.tui.map.view import ARROW_KEYS, MapView
from catan_wonders.wonders import WONDERS
from tests.tui.map.reading import Reading
from tests.tui.map.scenes import BUILT_IN, DEALT, WITH_FEATURES, board_of, strewn

PANES = [(52, 17), (55, 15), (80, 20), (84, 27), (98, 29), (98, 33), (140, 38), (150, 47), (194, 54), (240, 63)]
LOOKS = [Look(), Look(depth="16"), Look(depth="none"), Look(ascii=True)]
PLACES = {
    "none": lambda board, state: [],
    "land": lambda board, state: sorted(board.land),
    "sea": lambda board, state: board.seas,
    "corners": lambda board, state: board.corners,
    "edges": lambda board, state: board.edges,
    "buildings": lambda board, state: list(state.buildings),
    "links": lambda board, state: list(state.links),
    "anything": lambda board, state: [*board.hexes, *board.corners, *board.edges],
}


def shown_as(look, text):
    return Ascii().apply([Segment(text)], None)[0].text if look.ascii else text


def labelled(scene, kind, random, alphabet=ascii_lowercase):
    places = PLACES[kind](scene.board, scene.state)
    chosen = random.sample(places, min(26, len(places)))
    return scene._replace(marks={place: alphabet[n % len(alphabet)] for n, place in enumerate(chosen)})


def read(scene, pane, rotation=0, look=LOOKS[0], view=None):
    view = view or MapView()
    rows = view.draw(scene, look, rotation, *pane)
    assert [width_of(row) for row in rows] == [pane[0]] * pane[1]
    return Reading(view, scene, rows)


@settings(max_examples=80, derandomize=True, database=None, deadline=None)
@given(
    name=st.sampled_from([*DEALT, *BUILT_IN]),
    pane=st.sampled_from(PANES) | st.tuples(st.integers(50, 100), st.integers(14, 34)),
    rotation=st.integers(0, 5),
    language=st.sampled_from(["de", "en"]),
    look=st.sampled_from(LOOKS),
    kind=st.sampled_from(list(PLACES)),
    alphabet=st.sampled_from([ascii_lowercase, ascii_lowercase, ".+×?", "1234567890"]),
    legal=st.booleans(),
    names=st.booleans(),
    pan=st.sampled_from(list(ARROW_KEYS)),
    seed=st.integers(0, 1000),
)
def test_each_thing_is_whole_and_each_label_leads_to_its_place(
    name, pane, rotation, language, look, kind, alphabet, legal, names, pan, seed
):
    random, board, view = Random(seed), board_of(name), MapView()
    scene = labelled(strewn(board, random, legal=legal), kind, random, alphabet)
    scene = scene._replace(names=names, lit=random.sample(board.hexes, 3))
    with speaking(language):
        for _ in range(2):
            reading = read(scene, pane, rotation, look, view)
            reading.check()
            reading.named_rows()
            view.pan(pan)


@pytest.mark.parametrize("scale", SCALES)
def test_every_scale_has_room_for_a_full_hex_and_six_harbours_in_one_lake(scale):
    lake = Hex(6, 2)
    shore = {hex: Tile("grain", 10) for hex in neighbours(lake)}
    board = Board({lake: SEA, **shore}, dict(zip(edges_of(lake), HARBOURS, strict=True)))
    scene = strewn(board, Random(1), buildings=12, links=20, legal=False)
    with speaking("de"):
        reading = read(scene._replace(marks=dict(zip(board.hexes, "abcdefg", strict=True))), pane_for(scale, 3))
        reading.check()


@pytest.mark.parametrize("name", ["seafarers", "seafarers-wide", "cyclades"])
@pytest.mark.parametrize("height", [29, 30])
@pytest.mark.parametrize("rotation", [0, 3])
def test_harbours_stay_in_the_water_where_the_pane_has_no_row_for_them(name, height, rotation):
    read(strewn(board_of(name), Random(5)), (98, height), rotation).check()


def test_a_harbour_between_two_tips_of_land_leaves_its_pier_free():
    tiles = {Hex(0, x): Tile("ore", 5) for x in (0, 4, 8)}
    for edge in (edge for edge in edges_of(Hex(0, 4)) if edge.y):
        reading = read(Scene(Board(tiles, {edge: "wool"})), (50, 5))
        assert reading.camera.scale.tip
        reading.check()


@pytest.mark.parametrize(
    ("pane", "shown"),
    [((11, 3), "★ ✪"), ((19, 5), "★Bibliothek ★★"), ((25, 12), "★Bibliothek ★Gärten ★Mauer")],
)
def test_three_wonders_on_a_hex_show_as_far_as_there_is_room(pane, shown):
    hex = Hex(0, 0)
    scene = strewn(board_of("base"), Random(0), buildings=0, links=0)
    board = Board({hex: Tile("wood", 4)})
    wonders = {id: Standing(WONDERS[id], 0, hex) for id in ("library", "gardens", "wall")}
    state = replace(scene.state, board=board, wonders=wonders, robber=None)
    with speaking("de"):
        reading = read(Scene(board, state), pane)
        reading.check()
    assert sorted(re.findall(r"[★✪]+[^\W\d]*", reading.inside(hex))) == sorted(shown.split())


@given(st.lists(st.sampled_from(["=1+1", "李小龙", "7", "A", "Aa", "Ben", "🎲"]), min_size=2, max_size=6))
@settings(derandomize=True, database=None, deadline=None)
def test_each_player_has_a_capital_of_their_own(names):
    letters = initials([Seat(name, "red") for name in names])
    assert len(set(letters)) == len(names) and all(letter in ascii_uppercase for letter in letters)


def pane_for(scale, hexes):
    return hexes * scale.width + 11, hexes * scale.height + (5 if scale.height > 4 else 3)


@pytest.mark.parametrize("name", [*DEALT, *BUILT_IN])
@pytest.mark.parametrize("rotation", range(6))
def test_every_row_is_named_however_the_map_is_turned(name, rotation):
    board = board_of(name)
    for pane in ((80, 25), (140, 38)):
        reading = read(Scene(board), pane, rotation)
        assert reading.named_rows() == {name[0] for name in board.hex_names.values()}, reading.picture


@pytest.mark.parametrize("name", WITH_FEATURES)
@pytest.mark.parametrize(("pane", "rotation"), [((55, 17), 0), ((84, 31), 0), ((84, 31), 1), ((194, 54), 3)])
def test_a_scenarios_markers_lie_on_their_places_and_hide_nothing(name, pane, rotation):
    scene = Scene(board_of(name))
    reading = read(scene, pane, rotation)
    reading.check_harbours()
    signs = {sign.place: sign for sign in reading.view.lettering.signs.values() if sign.kind == "marker"}
    assert signs.keys() == {marker.place for marker in scene.markers}, reading.picture
    for marker in scene.markers:
        assert signs[marker.place].text in forms(marker)[:1] or pane[0] < 80, reading.picture
        for column, row in signs[marker.place].spots:
            x, y = column - reading.camera.left, row - reading.camera.top
            assert not reading.sees(x, y, 4) or reading.lines[y][x] in signs[marker.place].text, reading.picture
    for hex, tile in scene.board.tiles.items():
        assert not (tile.chip and reading.sees_hex(hex)) or str(tile.chip) in reading.inside(hex), reading.picture


def test_a_village_shows_its_chip_beside_a_label():
    board = board_of("cloth-for-catan")
    village = next(marker.place for marker in Scene(board).markers if marker.sign == "10")
    assert "10◆5" in read(Scene(board), (55, 17)).picture
    assert "10◆a" in read(Scene(board, marks={village: "a"}), (55, 17)).picture


def test_on_request_every_hex_shows_its_name():
    board = board_of("seafarers")
    reading = read(Scene(board, names=True), (98, 29))
    assert all(board.name(hex) in reading.inside(hex) for hex in board.hexes)


@pytest.mark.parametrize(("name", "pane"), [("seafarers", (52, 16)), ("seafarers-wide", (55, 17))])
@pytest.mark.parametrize("kind", ["none", "sea", "corners", "edges"])
def test_a_seafarers_map_is_whole_at_80x24(name, pane, kind):
    random = Random(3)
    scene = strewn(board_of(name), random)
    scene = labelled(scene, kind, random)
    free = {p: label for p, label in scene.marks.items() if p not in (*scene.state.buildings, *scene.state.links)}
    assert not read(scene._replace(marks=free), pane).view.is_partial


@pytest.mark.parametrize("kind", [kind for kind in PLACES if kind != "anything"])
def test_63_hexes_are_whole_at_80x24_while_a_place_is_picked(kind):
    random = Random(4)
    assert not read(labelled(strewn(board_of("seafarers-large"), random), kind, random), (80, 19)).view.is_partial


@pytest.mark.parametrize("look", [Look(), Look(ascii=True)])
def test_no_sign_can_be_an_initial_or_another_sign(look):
    signs = shown_as(look, "".join([*FIGURE_SIGNS.values(), *TERRAIN_SIGNS.values(), "★✪"]))
    assert len(set(signs)) == len(signs) and not any(map(str.isalnum, signs))
    assert "R" in initials(strewn(board_of("base"), Random(0)).state.seats)


@pytest.mark.parametrize("pane", PANES)
def test_an_ascii_terminal_gets_only_ascii(pane):
    look = Look(ascii=True)
    scene = strewn(board_of("cyclades"), Random(2))
    text = "".join(map(plain, MapView().draw(scene, look, 1, *pane))).replace("Ö", "").replace("ö", "")
    assert shown_as(look, text).isascii()


def test_the_legend_explains_every_sign():
    for text in LEGEND:
        assert all(sign in text for sign in (*FIGURE_SIGNS.values(), *TERRAIN_SIGNS.values(), *"★✪━≈*×•⅓"))
        assert "2:♣" not in text and "N↘" in text
