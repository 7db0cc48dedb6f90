"""A scenario's features on the drawn board."""

import gzip
import re
from dataclasses import replace
from math import cos, dist, radians, sin

import pytest

from catan_wonders import drawing
from catan_wonders.drawing import marking
from catan_wonders.drawing.geometry import TurnedBoard
from catan_wonders.kit.words import use_language
from catan_wonders.maps.official import SCENARIOS
from catan_wonders.notation.header import builtin_map
from catan_wonders.scenarios import Course, Fortress, Gift, Village, closed_hexes
from catan_wonders.text.markers import markers, plan_markers
from catan_wonders.timeline.game import Game
from tests.drawing.test_board_svg import parsed, position, used


def played(name, *lines):
    return Game.read(["players Anna:red Ben:blue Cleo:orange", "set setup free", f"board {name}", *lines]).state


def drawn(markup, shape):
    return {position(group): group for group in parsed(markup).iterfind(f".//*[@data-marker='{shape}']")}


def texts(group):
    return [text.text for text in group.iter("text")]


@pytest.mark.parametrize(
    "name", ["new-shores", "forgotten-tribe", "cloth-for-catan", "pirate-islands", "wonders-of-catan"]
)
def test_every_marker_is_drawn_with_its_words_and_from_symbols_that_exist(name):
    use_language("de")
    board = builtin_map(name).board
    plan = drawing.ground(board, 2) + drawing.starting_pieces(board, 2)
    groups = parsed(plan).findall(".//*[@data-marker]")
    assert groups
    assert sorted((position(group), group.find("title").text) for group in groups) == sorted(
        (drawing.point(marker.place, 2), marker.words) for marker in plan_markers(board)
    )
    assert set(re.findall(r'href="#([^"]+)', plan)) <= set(re.findall(r'id="([^"]+)', drawing.symbols()))


def test_nothing_is_marked_on_a_board_without_features():
    assert "marker" not in drawing.pieces(played("four-islands"))


def test_a_gift_that_was_taken_is_gone_and_a_placed_harbour_shows():
    before = played("forgotten-tribe", "Anna settlement C1.nw")
    after = played("forgotten-tribe", "Anna settlement C1.nw", "Anna gift A1.nw", "Anna harbour C1.w ore")
    gifts = {drawing.point(gift.edge) for gift in before.board.all(Gift)}
    assert drawn(drawing.pieces(before), "disc").keys() == gifts
    assert len(drawn(drawing.pieces(after), "disc")) == len(gifts) - 1
    assert drawing.ground_key(after.board) != drawing.ground_key(before.board)
    assert [name for name, _ in used(drawing.ground(after.board), "harbour.*")] == ["harbour-ore"]
    assert drawn(drawing.pieces(after), "hatch").keys() == set(map(drawing.point, closed_hexes(after.board)))


def test_a_village_shows_its_chip_and_the_cloth_that_is_left():
    state = played("cloth-for-catan", "Anna roll 7", "skip", "Anna village C4.n")
    villages = drawn(drawing.pieces(state), "disc")
    shown = [texts(villages[drawing.point(village.corner)]) for village in state.board.all(Village)]
    assert shown[:2] == [["11", "4"], ["8", "5"]]
    assert all(marker.words in drawing.description(state) for marker in markers(state) if marker.shape == "disc")


@pytest.mark.parametrize("rotation", [0, 1])
def test_arrows_lead_round_the_fleets_course(rotation):
    state = played("pirate-islands")
    course = [drawing.point(hex, rotation) for hex in state.board.all(Course)[0].hexes]
    arrows = parsed(drawing.pieces(state, rotation)).findall(".//use[@href='#b-marker-arrow']")
    assert list(map(position, arrows)) == course
    for arrow, (x, y), following in zip(arrows, course, course[1:] + course[:1], strict=True):
        turn = radians(int(re.search(r"rotate\((.*)\)", arrow.get("transform"))[1]))
        assert dist((x + 104 * cos(turn), y + 104 * sin(turn)), following) < 2


def test_a_fortress_has_its_owners_colour_and_initial_and_its_tokens():
    state = played("pirate-islands")
    towers = drawn(drawing.pieces(state), "tower")
    red = towers[drawing.point(state.board.all(Fortress)[0].corner)]
    assert (len(towers), red.get("fill"), texts(red)) == (3, drawing.PAINTS["red"].fill, ["3", "A"])


def test_a_marker_with_an_unknown_picture_shows_its_sign_as_text():
    board = builtin_map("forgotten-tribe").board
    gift = next(marker for marker in plan_markers(board) if marker.shape == "disc")
    odd = replace(gift, picture="dragon", sign="<b", words="</title>")
    (group,) = drawn(marking.between_hexes(TurnedBoard(board, 0), [odd]), "disc").values()
    assert (texts(group), group.find("title").text) == (["<b"], "</title>")


def test_nine_thumbnails_are_light_and_show_every_hex():
    boards = [scenario.header(4).board for scenario in SCENARIOS.values()]
    pictures = [drawing.thumbnail(board, "<b>") for board in boards]
    assert [picture.count("l49 28") for picture in pictures] == [len(board.tiles) for board in boards]
    assert len(set(pictures)) == 9 and "<b>" not in pictures[0] and "href" not in pictures[0]
    assert len(gzip.compress("".join(pictures).encode())) < 4_000
