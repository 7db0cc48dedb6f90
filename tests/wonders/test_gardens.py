from catan_wonders.board.tiles import CHIPS, PRODUCING
from tests.games import matched

GARDENS = "city B2.n; settlement A2.n; Ben city B3.n; wonder gardens A2"


def may_stand_on(tile):
    return matched("city A1.n", board=f"row {tile}").allows("wonder gardens A1")


def test_they_need_a_green_hex_with_a_rare_chip():
    assert [terrain for terrain in PRODUCING if may_stand_on(f"{terrain}4")] == ["wood", "wool", "grain"]
    assert [chip for chip in CHIPS if may_stand_on(f"wool{chip}")] == [2, 3, 4, 10, 11, 12]
    assert not may_stand_on("wool")


def test_each_own_building_yields_one_more():
    assert matched(GARDENS).play("roll 10") == "Anna: 5 wood (2 from the Hanging Gardens) Ben: 2 wood"


def test_another_hex_with_their_number_yields_as_usual():
    assert matched("city B2.n; city D2.n; wonder gardens A1; roll 3").paid == {"Anna": {"wood": 2, "grain": 3}}


def test_the_extra_cards_count_towards_a_shortage():
    assert matched(f"{GARDENS}; Dirk hand 13 wood; roll 10", hands="on").paid == {}
    assert matched(f"{GARDENS}; Dirk hand 12 wood; roll 10", hands="on").each("cards")[:2] == [5, 2]


def test_under_the_robber_they_yield_nothing():
    table = matched(f"{GARDENS}; robber A2")
    assert "the Gardens sleep" in table.play("roll 10")
    assert table.paid == {}


def test_their_remark_stands_beside_their_own_cards():
    board = "row wood10 gold10 ore10"
    table = matched("Anna city A1.se; Anna settlement A3.ne; Anna wonder gardens A1", board=board)
    assert table.play("Anna roll 10") == "Anna: 2 cards of choice for gold, 1 ore, 3 wood (1 from the Hanging Gardens)"
