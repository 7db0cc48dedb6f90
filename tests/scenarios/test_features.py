"""Each feature's rules, on the book's boards."""

import pytest

from catan_wonders.kit.errors import Problem
from catan_wonders.maps.survey import tile_list
from catan_wonders.play.why import why_call
from catan_wonders.report.advice_words import wins
from catan_wonders.text.markers import remarks
from catan_wonders.text.rulebook import RULES
from tests.games import Table, matched_on, table_on


class TestSettingUp:
    def test_a_set_up_settlement_stands_on_the_home_land_and_a_later_one_earns_the_bonus(self):
        table = table_on("new-shores")
        assert table.why_not("settlement A1.n") == "home.elsewhere"
        table.play("settlement D2.n; settlement E4.n; settlement F2.s; settlement F4.n; roll 2; settlement A1.n")
        assert table.each("points") == [5, 2]

    def test_a_set_line_beats_the_boards_setting_wherever_it_stands(self):
        assert Table("players Anna Ben\nset island-bonus 1\nboard new-shores").state.settings.island_bonus == 1

    def test_a_third_round_goes_forwards_and_only_it_yields(self):
        table = table_on(
            "cloth-for-catan", "settlement A2.n; settlement A4.n; settlement G2.s; settlement G4.s", hands="on"
        )
        assert (table.each("cards"), table.json["current"]) == ([0, 0], "Anna")
        table.play("settlement A1.s")
        assert (table.each("cards"), table.json["current"]) == ([3, 0], "Ben")

    def test_closed_land_takes_no_settlement_and_no_robber(self):
        table = matched_on("forgotten-tribe", "Anna roll 7")
        assert "closed.settlement" in table.why_not("settlement A1.s")
        assert table.why_not("robber A2") == "closed.robber"


class TestGifts:
    def test_with_routes_on_the_ship_takes_it_and_the_entry_is_refused(self):
        table = matched_on("forgotten-tribe", "Anna ship A2.nw; Anna roll 2", routes="on")
        assert table.why_not("gift A1.ne") == "gifts.by_ship"
        table.play("ship A1.ne")
        assert (table.each("points"), table.json["gifts"][0]["player"]) == ([1, 0], "Anna")

    def test_a_card_is_out_of_the_deck_from_the_start_and_counts_as_bought(self):
        table = matched_on("forgotten-tribe", "Anna roll 2", hands="on")
        assert table.json["deck"] == 21
        table.play("gift A1.w")
        assert (table.json["deck"], table.each("development_cards"), table.why_not("knight")) == (
            21,
            [1, 0],
            "card.new",
        )

    def test_a_harbour_is_held_until_it_is_placed_and_then_serves_the_colossus(self):
        table = matched_on("forgotten-tribe", "Anna city C2.n; Anna roll 2; gift A1.nw")
        assert (table.each("harbours"), table.sites("Anna", "colossus")) == ([1, 0], "")
        table.play("harbour C2.ne wool")
        assert (table.each("harbours"), table.sites("Anna", "colossus")) == ([0, 0], "C2.n")


class TestVillages:
    def test_their_chips_are_among_those_to_lay(self):
        assert "2 (2×), 3 (3×), 4 (3×)" in tile_list(table_on("cloth-for-catan").state.board)[1]

    def test_the_reserve_makes_up_what_a_village_lacks_and_an_empty_one_pays_nobody(self):
        table = matched_on("cloth-for-catan", "Anna village D2.n; Ben village D2.n; stock D2.n 1; Anna roll 10")
        assert table.json["last_roll"]["cloth"] == {"Anna": 1, "Ben": 1}
        table.play("roll 10")
        assert (table.json["last_roll"]["cloth"], table.each("cloth"), table.each("points")) == ({}, [1, 1], [0, 0])

    @pytest.mark.parametrize(("annas", "bens", "winner"), [(4, 3, "Anna"), (4, 5, "Ben"), (4, 4, None)])
    def test_five_empty_villages_end_the_game_with_that_turn(self, annas, bens, winner):
        emptied = "; ".join(f"stock {corner} 0" for corner in ("C4.n", "D4.nw", "E3.nw", "D5.n"))
        cloth = f"Anna cloth {annas - 1}; Ben cloth {bens}"
        table = matched_on("cloth-for-catan", f"{emptied}; stock D2.n 1; {cloth}; Anna village D2.n; Anna roll 10")
        assert not table.json["finished"] and "villages.no_more_turns" in table.why_not("Ben roll 4")
        table.play("end")
        assert (table.json["finished"], table.json["winner"]) == (True, winner)


class TestPirateIslands:
    def test_a_roll_needs_its_lower_die(self):
        table = matched_on("pirate-islands", "")
        assert [table.allows(f"roll {n}") for n in (2, 3, 8, 11, 12)] == [True, True, False, True, True]

    @pytest.mark.parametrize(("knights", "lost", "choices"), [(0, {"Ben": 2}, {}), (1, {}, {}), (2, {}, {"Ben": 1})])
    def test_the_fleet_attacks_where_it_stops(self, knights, lost, choices):
        table = matched_on("pirate-islands", f"Ben city E6.nw; Ben knights {knights}; pirate D4; Anna roll 1 1")
        assert (table.json["last_roll"]["lost"], table.json["last_roll"]["choices"]) == (lost, choices)

    @pytest.mark.parametrize(
        ("points", "warships", "tokens", "way"),
        [(10, 2, 1, "a victory over the fortress"), (11, 1, 1, ""), (11, 6, 2, ""), (2, 6, 1, "")],
    )
    def test_the_table_is_warned_of_an_attack_that_could_win(self, points, warships, tokens, way):
        entries = f"Anna points +{points}; Anna knights {warships}; Anna fortress {tokens}; Anna roll 2"
        state = matched_on("pirate-islands", entries).state
        assert wins(state, ()) == ([f"Anna could reach 12 points with {way}."] if way else [])
        assert ("Anna has enough points, and must still win back the fortress." in remarks(state)) == (points == 11)

    def test_the_call_compares_the_fleet_with_the_warships(self):
        table = matched_on("pirate-islands", "Ben city E6.nw; Ben knights 2; pirate D4")
        assert "The fleet attacks Ben (2 warships) with a strength of 1." in table.play("Anna roll 1 1")

    def test_what_is_not_checked_is_said_until_a_token_has_gone(self):
        table = matched_on("pirate-islands", "Anna knights 2")
        calls = [table.play("Anna roll 2; attack 1"), table.play("Ben roll 2; Anna roll 2; attack 1")]
        assert ["Check yourselves" in call for call in calls] == [True, False]

    def test_why_explains_the_fleets_attack(self):
        game = matched_on("pirate-islands", "Ben city E6.nw; pirate D4; Anna roll 1 1").game
        assert RULES["fleet.attack"].text() in [reason.text for reason in why_call(game)]

    def test_nobody_wins_without_their_fortress(self):
        table = matched_on("pirate-islands", "Anna points +11; Anna knights 2; Anna fortress 1; Anna roll 2")
        assert (table.each("points")[0], table.json["winner"]) == (12, None)
        table.play("attack 1")
        assert (table.each("fortress"), table.json["winner"]) == ([0, 3], "Anna")

    @pytest.mark.parametrize(("players", "deck"), [("A B C", 20), ("A B C D", 25)])
    def test_there_are_no_point_cards(self, players, deck):
        table = matched_on("pirate-islands", "A roll 2", players=players, hands="on")
        assert table.json["deck"] == deck and "fortresses.no_point_cards" in table.why_not("point")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("start village A3.n 4", "land"),
        ("start gift E3.e point", "sea"),
        ("start closed Z9", "Z9"),
        ("start fleet D2 D3", "sea"),
        ("start village D2.n 7", "7"),
    ],
)
def test_a_feature_line_that_makes_no_sense_is_refused_with_its_line_and_cause(line, cause):
    with pytest.raises(Problem, match=cause) as refused:
        Table(f"players Anna Ben\nboard new-shores\n{line}")
    assert refused.value.line == 3
