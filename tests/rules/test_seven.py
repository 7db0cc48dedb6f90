import pytest

from tests.games import matched


def test_everyone_over_seven_discards_half_rounded_down_in_any_order():
    table = matched("hand 9 wood; Ben hand 7 ore; Cleo hand 4 wool 4 grain; Dirk hand 11 brick", hands="on")
    table.play("Cleo roll 7")
    assert table.owed == "Cleo discard 4, Dirk discard 5, Anna discard 4"
    assert table.why_not("Anna discard 5 wood") == table.why_not("Anna discard 3 wood") == "discard.count"
    assert table.why_not("Anna discard 4 ore") == "hand.lacks"
    assert table.why_not("Ben discard 3 ore") == "step.owed step.not_due"
    assert table.why_not("Cleo robber A3") == "step.owed"
    table.play("Anna discard 4 wood; discard 3 wool grain; discard 5 brick")
    assert (table.each("cards"), table.owed) == ([5, 7, 4, 6], "Cleo robber")


def test_a_hand_still_over_seven_does_not_discard_again():
    assert matched("hand 18 wood; roll 7; discard 9 wood", hands="on").owed == "Anna robber"


def test_a_seven_replaces_the_last_roll_and_outlasts_later_ones():
    table = matched("city C1.n; roll 3")
    assert table.json["last_seven"] is None
    table.play("roll 7")
    assert table.json["last_roll"] == {"number": 7, "paid": {}, "choices": {}}
    table.play("robber A3; roll 3")
    assert table.json["last_seven"] == {"to": "bank", "order": []}


def test_a_knight_causes_no_discards():
    assert matched("buy; Ben hand 9 ore; roll 2; knight", hands="on").owed == "Anna robber"


def test_the_robber_moves_to_another_land_hex():
    table = matched("roll 7")
    assert table.why_not("robber B2") == "robber.same"
    assert table.why_not("robber B5") == table.why_not("robber D5") == "robber.not_land"
    table.play("robber A1; roll 7; robber B2")
    assert table.json["robber"] == "B2"


class TestRobbing:
    @pytest.fixture
    def table(self):
        pieces = "settlement B3.n; Ben settlement C2.n; Cleo city C3.n; Dirk settlement D2.n"
        return matched(f"{pieces}; hand ore; Ben hand 2 wood; Dirk hand wool; roll 7", hands="on")

    def test_one_card_from_a_player_with_a_building_there(self, table):
        table.play("robber B3")
        assert table.owed == "Anna rob 1"
        assert table.why_not("rob Dirk") == table.why_not("rob Anna") == "rob.not_victim"
        assert table.why_not("rob Ben 2 wood") == "rob.count"
        assert table.why_not("rob Ben ore") == "hand.lacks"
        table.play("rob Ben")
        assert (table.hand("Anna"), table.hand("Ben")) == ("1 wood, 1 ore", "1 wood")
        assert table.why_not("rob Ben") == "step.not_due"

    def test_an_empty_hand_cannot_be_chosen_beside_a_full_one(self, table):
        table.play("robber B3")
        assert table.why_not("rob Cleo") == "rob.no_cards"

    def test_nothing_is_owed_if_all_hands_there_are_empty(self, table):
        assert "Nobody there has a card" in table.play("robber C3")
        assert table.owed == ""

    def test_nothing_is_owed_at_ones_own_hex(self, table):
        assert "Nobody there can be robbed" in table.play("robber A3")
        assert table.owed == ""


class TestPirate:
    def test_he_meets_the_robbers_step_and_robs_a_ship(self):
        pieces = "Ben ship B5.ne; Cleo road B4.e; Cleo settlement B4.se; Ben hand ore; Cleo hand wool"
        table = matched(f"{pieces}; roll 7; pirate B5", hands="on", routes="on")
        assert (table.json["robber"], table.json["pirate"], table.owed) == ("B2", "B5", "Anna rob 1")
        assert table.why_not("rob Cleo") == "rob.not_victim"
        assert table.allows("rob Ben")

    def test_the_robber_does_not_rob_a_ship(self):
        assert matched("Ben ship B4.e; Ben hand ore; roll 7; robber B4", hands="on", routes="on").owed == ""

    def test_he_moves_to_another_sea_hex(self):
        table = matched("pirate B5; roll 7")
        assert table.why_not("pirate B5") == "pirate.same"
        assert table.why_not("pirate B4") == table.why_not("pirate D5") == "pirate.not_sea"

    def test_with_routes_off_his_robbery_is_optional_and_may_name_anyone(self):
        table = matched("Dirk hand ore; roll 7; pirate B5", hands="on")
        assert (table.owed, table.allows("rob Dirk")) == ("", True)
        table.play("end")
        assert not table.allows("Anna rob Dirk")


def test_a_robber_with_nowhere_to_go_is_not_owed():
    table = matched(board="row desert")
    assert "nowhere to go" in table.play("roll 7")
    assert table.owed == ""


def test_without_a_desert_the_robber_enters_on_the_first_seven():
    table = matched("roll 7", board="row wood8 ore6")
    assert (table.json["robber"], table.owed) == (None, "Anna robber")


class TestPirateOnTheFrame:
    @pytest.mark.parametrize("word", ["off", "aus", "Rahmen"])
    def test_he_leaves_the_board_and_robs_nobody(self, word):
        table = matched("pirate B5; Ben hand ore; roll 7", hands="on")
        assert "robs nobody" in table.play(f"pirate {word}")
        assert (table.json["pirate"], table.owed, table.allows("rob Ben")) == (None, "", False)

    def test_he_must_be_on_the_board(self):
        assert matched("roll 7").why_not("pirate off") == "pirate.already_off"

    def test_it_is_on_offer_while_the_robber_is_trapped(self):
        pieces = "city A1.n; wonder wall A1; pirate A2; roll 7"
        assert matched(pieces, board="row desert sea").allows("pirate off")

    def test_as_the_only_move_left_it_is_not_owed(self):
        table = matched("pirate A2; roll 7", board="row desert sea")
        assert (table.owed, table.allows("pirate off")) == ("", True)
