import pytest

from catan_wonders.board.layout import Board
from catan_wonders.kit.words import use_language
from catan_wonders.maps.survey import tile_list, warnings, wonders_without_site
from tests.maps.boards import board_of, rectangle

BASE = """
row brick4 wool11 wood3
row grain9 ore5 wood10 wool8
row wood6 grain2 desert ore11 brick9
row wool10 brick3 grain4 wood5
row ore8 grain12 wool6
harbour A1.nw any
harbour A2.ne grain
harbour B4.ne ore
harbour C5.e any
harbour E1.sw any
"""


def test_a_usual_board_is_in_order():
    assert warnings(board_of(BASE)) == []
    assert wonders_without_site(board_of(BASE)) == []


@pytest.mark.parametrize(
    ("old", "new", "warning"),
    [
        ("wool11 wood3", "wool wood", "No chip on A2, A3."),
        ("desert", "ore12", "There is no desert, so the Pyramids have no site."),
        ("brick9", "brick6", "A 6 or 8 lies beside another: B4, C5."),
        ("C5.e any", "C4.e any", "A harbour is not on a coast: C5.w."),
        ("A2.ne grain", "A1.ne grain", "Two harbours share a corner: A1.n."),
        ("brick4 wool11", "wood4 wood11", "More tiles than the boxes hold: 6× wood (at most 5)."),
        ("wool11 wood3", "wool2 wood2", "More chips than the boxes hold: 3× 2 (at most 2)."),
        ("w any", "w ore", "More harbours than the boxes hold: 3× ore (at most 2)."),
    ],
)
def test_each_slip_is_named(old, new, warning):
    assert warnings(board_of(BASE.replace(old, new))) == [warning]


def test_five_players_have_the_extensions():
    assert warnings(board_of(BASE.replace("brick4 wool11", "wood4 wood11")), players=5) == []


def test_a_long_list_of_places_is_cut():
    assert "No chip on A1, A2, A3, A4, A5, B1 and 19 more." in warnings(board_of(rectangle(5, 5, "wood")))


def test_too_little_land():
    assert warnings(board_of("row sea")) == warnings(Board({})) == ["There is no land."]
    assert warnings(board_of("row desert wood4"), players=2) == []
    assert "too small for the first settlements of 3 players" in warnings(board_of("row desert wood4"), players=3)[0]


@pytest.mark.parametrize(
    ("text", "missing"),
    [
        ("row sea", "pyramids colossus library gardens wall oracle lighthouse"),
        ("row gold4 wood6", "pyramids colossus library gardens lighthouse"),
        ("row ore4 desert\nharbour A1.w any", "gardens"),
        ("row wool12 sea sea\nharbour A3.e any", "pyramids colossus lighthouse"),
    ],
)
def test_wonders_without_a_site(text, missing):
    assert [wonder.id for wonder in wonders_without_site(board_of(text))] == missing.split()


def test_the_tile_list():
    board = board_of("row wood4 wood4 ore12 sea fog\nharbour A1.w any\nharbour A2.ne any\nharbour A3.e wool")
    assert tile_list(board) == [
        "Tiles: 2 wood, 1 ore, 1 sea, 1 face down",
        "Chips: 4 (2×), 12",
        "Harbours: 3:1 (2×), wool",
    ]
    use_language("de")
    assert tile_list(board_of("row desert brick")) == ["Felder: 1 Lehm, 1 Wüste"]
