import pytest

from catan_wonders.rules.crossing import crossings
from tests.games import WONDER_PRICE, matched

HARBOUR = "city B4.ne; ship B5.nw"
SHORT_WAY = "line B5.ne B6.nw"  # to B6.n
LONG_WAY = "line B5.ne B5.e B6.sw B6.se"  # to B6.se, round the south of B6


def built(more="", **options):
    options = {"lighthouse_shore": "island", **options}
    return matched(f"{HARBOUR}\n{more}\nAnna roll 12; wonder lighthouse B4.ne", routes="on", **options)


class TestSite:
    def test_a_harbour_city_that_an_own_ship_leaves(self):
        table = matched(f"{HARBOUR}; city A1.n; road A1.ne; Ben ship A1.nw; city A3.n; ship A3.ne", routes="on")
        assert table.sites("Anna", "lighthouse") == "B5.nw"
        assert table.why_not("wonder lighthouse A1.n") == "lighthouse.no_ship"
        assert table.why_not("wonder lighthouse A3.n") == "lighthouse.no_harbour"

    def test_by_house_rule_it_needs_no_ship_and_the_line_starts_at_the_city(self):
        table = matched("city B4.ne; roll 2; wonder lighthouse B4.ne", routes="on", lighthouse_needs_ship="off")
        assert table.allows("line B5.nw B5.ne B6.nw")

    def test_with_routes_off_the_table_is_told_to_check_the_ship(self):
        assert "Check that one of your ships lies" in matched("city B4.ne; roll 2").play("wonder lighthouse B4.ne")


class TestCompletion:
    def test_it_is_free_and_happens_once(self):
        table = built(f"hand {WONDER_PRICE}", hands="on")
        table.play(SHORT_WAY)
        assert (table.each("route")[0], table.hand("Anna")) == (3, "")
        assert "step.not_due" in table.why_not("line B6.ne")

    def test_it_happens_at_once_or_never(self):
        table = built()
        assert table.owed == ""
        table.play("ship B4.e")
        assert table.why_not(SHORT_WAY) == "step.not_due"

    def test_the_owner_chooses_the_corner_of_any_other_island(self):
        table = built()
        for way in (SHORT_WAY, LONG_WAY, "line A4.e A5.nw A5.ne", "line B5.ne B5.e B6.sw C6.w C6.sw"):
            assert table.allows(way)

    def test_the_owner_chooses_the_open_end(self):
        table = built("ship B4.e")
        assert table.allows(SHORT_WAY)
        assert table.allows("line B5.sw B5.se B6.sw B6.se")

    @pytest.mark.parametrize(
        ("way", "reason"),
        [
            ("B5.ne", "line.no_shore"),
            ("A4.e A4.ne A4.nw", "line.no_shore"),  # the city's own island
            ("", "line.no_shore"),
            ("B6.nw B5.ne", "line.unconnected"),
            ("B4.e B5.sw B5.se B6.sw B6.se", "line.unconnected"),
            ("B5.ne B6.nw B6.ne", "line.past_island"),
            ("B5.ne B5.e B5.se C4.e C5.sw C5.se C5.e B6.se", "line.detour"),
        ],
    )
    def test_other_ways_are_refused(self, way, reason):
        assert built().why_not(f"line {way}") == reason

    def test_the_way_avoids_the_pirate_and_other_pieces(self):
        assert built("pirate B6").why_not(SHORT_WAY) == "ship.pirate"
        assert built("Ben ship B6.nw").why_not(SHORT_WAY) == "site.taken"

    def test_a_longer_way_is_legal_if_the_short_one_is_taken(self):
        way = "line B5.ne B5.e B5.se C4.e C5.sw C5.se C5.e B6.se"
        assert built("Ben ship B6.sw").allows(way)

    def test_it_may_end_at_a_rivals_building_but_not_pass_one(self):
        assert built("Ben settlement B6.n").allows(SHORT_WAY)
        table = matched("city A1.n; ship A1.ne; Ben settlement A2.n; roll 2", routes="on")
        assert "gives its point alone" in table.play("wonder lighthouse A1.n")

    def test_the_ships_come_from_the_supply(self):
        far_away = [f"ship {hex}.{side}" for hex in ("C4", "D1", "D2", "D3") for side in ("sw", "se")]
        far_away += ["ship A1.ne", "ship A2.nw", "ship A2.ne", "ship A3.nw"]
        table = built("\n".join(far_away))
        assert (table.allows(SHORT_WAY), table.why_not(LONG_WAY)) == (True, "supply.ship")
        table = built("\n".join([*far_away, "ship A1.nw"]))
        assert (table.state.offers, table.each("points")[0]) == ((), 5)

    def test_ships_that_already_reach_the_shore_need_no_edges(self):
        table = built("ship B5.ne; ship B6.nw", open_lines_count="off")
        assert table.each("route")[0] == 0
        table.play("line")
        assert table.each("route")[0] == 3

    def test_by_house_rule_any_land_corner_is_a_shore(self):
        assert built(lighthouse_shore="any").allows("line A4.e A4.ne A4.nw")

    def test_its_ships_were_built_this_turn(self):
        table = built()
        table.play(SHORT_WAY)
        assert table.why_not("sail B6.nw B4.e") == "sail.new"


class TestNearestShore:
    def nearest(self, more=""):
        return built(more, lighthouse_shore="nearest")

    def lengths(self, table):
        return sorted(len(crossing.new) for crossing in crossings(table.state, 0))

    def test_a_farther_shore_is_refused(self):
        table = self.nearest()
        assert (table.allows(SHORT_WAY), self.lengths(table)) == (True, [2, 4, 4])  # the longer ones end at fog
        assert table.refusal(LONG_WAY).message.endswith("takes only 2 ships: B5.ne B6.nw.")

    def test_among_equally_near_ones_the_owner_chooses(self):
        board = "row ore5 sea wool4\nrow sea sea\nrow sea wood6 sea\nharbour C2.ne any"
        table = matched("city C2.n; ship B2.w; roll 2; wonder lighthouse C2.n", board=board, routes="on")
        assert (table.allows("line B1.ne"), table.allows("line B2.nw"), self.lengths(table)) == (True, True, [1, 1])

    def test_each_open_end_has_its_own_nearest_shore(self):
        table = self.nearest("ship B4.e")
        for crossing in crossings(table.state, 0):
            assert table.allows("line " + " ".join(map(table.state.board.name, crossing.new)))
        assert len({crossing.start for crossing in crossings(table.state, 0)}) == 2


class TestLoss:
    @pytest.fixture
    def table(self):
        """Anna's road and her line of five held the card until Ben destroyed the Lighthouse."""
        table = built("road B4.ne")
        table.play(LONG_WAY)
        assert (table.each("route")[0], table.json["longest_route"]) == (6, "Anna")
        table.play("Ben destroy lighthouse")
        table.next_turn_of("Anna")
        return table

    def test_old_and_new_ships_stay_but_count_for_nothing(self, table):
        assert (len(table.state.links), table.each("route")[0], table.json["longest_route"]) == (6, 1, None)

    def test_they_still_connect(self, table):
        table.play("ship B6.e")
        assert table.each("route")[0] == 2

    def test_closed_by_an_own_building_they_count_again(self, table):
        table.play("settlement B6.se")
        assert (table.each("route")[0], table.json["longest_route"]) == (6, "Anna")

    def test_a_ship_moved_away_is_ordinary_again(self, table):
        table.play("sail B6.se B4.e")
        assert table.each("route")[0] == 2

    def test_a_new_lighthouse_can_light_them_again(self, table):
        table.play("wonder lighthouse B4.ne; line")
        assert table.each("route")[0] == 6

    def test_in_plain_catan_they_are_ordinary(self, table):
        table.play("set wonders off")
        assert table.each("route")[0] == 6

    def test_without_the_entry_there_is_no_line_to_lose(self):
        table = built("ship B5.ne; ship B6.nw")
        table.play("Ben destroy lighthouse")
        assert table.each("route")[0] == 3

    def test_with_routes_off_a_thief_may_enter_the_line_before_the_roll(self):
        table = matched("city B4.ne; Ben city A1.n; wonder lighthouse B4.ne; roll 2; Ben steal lighthouse A1.n")
        assert table.allows("line")

    def test_a_thief_may_complete_a_line_of_their_own(self):
        table = built("Ben city A1.n; Ben ship A1.ne")
        table.play(SHORT_WAY, "Ben steal lighthouse A1.n; line A2.nw A2.ne A3.nw A3.ne A4.nw A4.ne A5.nw A5.ne")
        assert (table.each("route")[:2], table.json["longest_route"]) == ([0, 9], "Ben")
