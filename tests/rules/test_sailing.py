import pytest

from catan_wonders.rules.links import departure_faults
from tests.games import matched

LINE = "settlement B4.ne; ship B5.nw; ship B5.ne; ship B6.nw"


@pytest.fixture
def table():
    return matched(f"{LINE}; roll 2", routes="on")


def test_only_the_end_ship_moves(table):
    assert table.why_not("sail B5.ne B4.e") == table.why_not("sail B5.nw B4.e") == "sail.not_end"
    table.play("sail B6.nw B4.e")
    assert sorted(map(table.state.board.name, table.state.links)) == ["B5.ne", "B5.nw", "B5.w"]


def test_one_ship_moves_a_turn(table):
    table.play("sail B6.nw B4.e")
    assert table.why_not("sail B5.ne A4.e") == "sail.once"
    table.next_turn_of("Anna")
    assert table.allows("sail B5.ne A4.e")


def test_a_ship_built_this_turn_stays(table):
    table.play("ship B4.e")
    assert table.why_not("sail B4.e B5.e") == "sail.new"
    table.next_turn_of("Anna")
    assert table.allows("sail B4.e B5.e")


def test_a_free_ship_from_before_the_roll_stays_too(table):
    table.next_turn_of("Dirk")
    table.play("Anna roads; ship B4.e; roll 2")
    assert table.why_not("sail B4.e B5.e") == "sail.new"


def test_it_lands_where_a_new_ship_could_without_it(table):
    assert table.why_not("sail B6.nw B6.ne") == "ship.unconnected"
    assert table.why_not("sail B6.nw B5.nw") == "site.taken"
    assert table.why_not("sail B6.nw B6.nw") == "sail.same"


def test_it_needs_an_own_ship_and_ones_own_roll(table):
    table.play("end")
    assert table.why_not("Anna sail B6.nw B4.e") == "turn.other"
    table.play("roll 2")
    assert "sail.no_ship" in table.why_not("sail B6.nw B4.e")


def test_the_pirate_holds_ships_and_bars_his_edges():
    table = matched(f"{LINE}; pirate B6; roll 2", routes="on")
    assert table.why_not("sail B6.nw B4.e") == "sail.pirate"
    assert table.why_not("ship B6.ne") == "ship.pirate"
    table = matched(f"{LINE}; pirate A4; roll 2", routes="on")
    assert table.why_not("sail B6.nw A4.e") == "ship.pirate"
    assert table.allows("road B4.ne")  # on his coast


def test_a_line_between_two_own_buildings_is_closed(table):
    table.play("settlement B6.n")
    assert table.why_not("sail B6.nw B4.e") == "sail.not_end"


def test_it_stays_closed_when_a_rival_settles_on_it():
    ships = "ship A1.nw; ship A1.ne; ship A2.nw; ship A2.ne"
    table = matched(f"settlement A1.nw; settlement A2.ne; {ships}; Ben settlement A1.ne; roll 2", routes="on")
    assert table.why_not("sail A1.ne A1.w") == table.why_not("sail A2.nw A1.w") == "sail.not_end"


def test_a_branch_of_a_closed_line_is_open():
    assert matched(f"{LINE}; settlement B6.n; ship B5.e; roll 2", routes="on").allows("sail B5.e B4.e")


@pytest.mark.parametrize("beyond", ["Ben settlement B6.n", "road B6.ne"])
def test_neither_a_rivals_building_nor_an_own_road_closes_a_line(beyond):
    assert matched(f"{LINE}; {beyond}; roll 2", routes="on").allows("sail B6.nw B4.e")


RING = ["B5.nw", "B5.ne", "B5.e", "B5.se", "B5.sw", "B5.w"]


def movable(ships, more):
    state = matched("; ".join([*(f"ship {edge}" for edge in ships), more, "Anna roll 2"]), routes="on").state
    return {state.board.name(edge) for edge in state.links if not any(departure_faults(state, 0, edge))}


class TestLoops:
    def test_a_loop_is_open_at_the_one_building_that_it_leaves(self):
        assert movable(RING, "settlement B5.nw") == {"B5.nw", "B5.w"}

    def test_a_second_own_building_closes_it(self):
        assert movable(RING, "settlement B5.nw; ! settlement B5.se") == set()
        assert movable([*RING, "B6.nw"], "settlement B5.nw; settlement B6.n") == set()

    def test_a_rivals_building_on_it_changes_nothing(self):
        assert movable(RING, "settlement B5.nw; ! Ben settlement B5.se") == {"B5.nw", "B5.w"}

    def test_every_ship_of_a_bare_ring_is_an_end_but_not_the_line_that_leads_to_it(self):
        ends = movable([*RING, "B6.nw"], "settlement B6.n")
        assert len(ends) == 6 and "B6.nw" not in ends

    def test_a_ring_on_the_way_between_two_own_buildings_is_closed(self):
        assert movable([*RING, "B6.nw", "B4.ne"], "settlement B6.n; settlement B4.n") == set()

    def test_a_ring_beside_a_closed_line_is_open(self):
        ends = movable([*RING, "B6.nw", "B6.ne", "B6.e"], "settlement B6.n; settlement B6.se")
        assert len(ends) == 6 and ends.isdisjoint(["B6.nw", "B6.ne", "B7.w"])


def test_with_five_players_each_moves_one_ship_after_any_roll():
    table = matched(f"{LINE}; Ben settlement A1.nw; Ben ship A1.nw; Cleo roll 2", routes="on", players=5)
    table.play("Anna sail B6.nw B4.e; Ben sail A1.nw A1.w")
    assert table.why_not("Anna sail B5.ne A4.e") == "sail.once"
    table.play("Cleo end")
    assert table.why_not("Anna sail B5.ne A4.e") == "turn.other"
    table.play("roll 2")
    assert table.allows("Anna sail B5.ne A4.e")
