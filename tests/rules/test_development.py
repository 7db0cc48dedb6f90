import pytest

from tests.games import matched

CARD = "hand wool grain ore"
PLAYS = ["knight", "roads", "plenty 2 ore", "monopoly ore"]


def holding(count, more="", **options):
    """Anna holds that many cards from earlier turns, and has rolled."""
    return matched("buy\n" * count + f"{more}\nAnna roll 2", hands="on", **options)


def test_buying_moves_a_card_from_the_deck_to_the_hand():
    table = holding(0, CARD)
    assert table.json["deck"] == 25
    table.play("buy")
    assert (table.json["deck"], table.each("development_cards")) == (24, [1, 0, 0, 0])


def test_the_deck_runs_out():
    assert holding(25, CARD).why_not("buy") == "deck.empty"


@pytest.mark.parametrize("card", PLAYS)
def test_a_card_must_be_held_and_not_bought_this_turn(card):
    table = holding(0, CARD)
    assert table.why_not(card) == "card.too_few"
    table.play("buy")
    assert table.why_not(card) == "card.new"
    table.next_turn_of("Dirk")
    assert table.allows(f"Anna {card}")


def test_an_older_card_may_be_played_after_buying():
    table = holding(1, CARD)
    table.play("buy")
    assert table.allows("knight")


@pytest.mark.parametrize("hands", ["on", "off"])
@pytest.mark.parametrize("second", PLAYS)
def test_one_card_a_turn_whether_before_or_after_the_roll(second, hands):
    table = matched("Ben buy; Ben buy; Anna roll 2; Ben roads", hands=hands)
    assert table.why_not(second) == "card.second"
    table.play("roll 2")
    assert table.why_not(second) == "card.second"
    table.next_turn_of("Ben")
    assert table.allows(second)


def test_point_cards_are_exempt_from_both_limits():
    table = holding(2, CARD)
    table.play("roads; buy; point; point")
    assert (table.each("points")[0], table.each("development_cards")[0], table.json["deck"]) == (2, 0, 22)
    assert table.why_not("point") == "card.too_few"


def test_a_point_card_may_have_been_the_one_just_bought():
    table = holding(1, CARD)
    table.play("buy; point")
    assert table.allows("knight")


@pytest.mark.parametrize("card", PLAYS[1:])
def test_there_are_two_of_each_progress_card(card):
    table = holding(3)
    for _ in range(2):
        table.play(card)
        table.next_turn_of("Anna")
    assert (table.why_not(card), table.json["deck"]) == ("card.all_out", 22)


def test_there_are_fourteen_knights_and_five_point_cards():
    table = holding(1, "Ben knights 14\n" + "Ben point\n" * 5)
    assert table.why_not("knight") == table.why_not("point") == "card.all_out"
    assert table.json["deck"] == 5


class TestRoadBuilding:
    def test_the_next_two_roads_or_ships_are_free(self):
        table = holding(1, "settlement B4.ne", routes="on")
        table.play("roads; road B4.ne; ship B5.nw")
        assert table.why_not("road B4.e") == "hand.lacks"

    def test_by_house_rule_they_may_be_built_before_and_after_the_roll(self):
        table = matched("Ben buy; Ben settlement B2.n; roll 2; Ben roads; road B2.ne", hands="on", routes="on")
        table.play("set road-building turn; roll 2; road B2.nw")
        assert table.each("route")[1] == 2

    def test_they_lapse_with_the_turn(self):
        table = holding(1)
        table.play("roads; road")
        table.next_turn_of("Anna")
        assert table.why_not("road") == "hand.lacks"


class TestYearOfPlenty:
    def test_it_gives_two_cards_that_the_bank_has(self):
        table = holding(1, "Ben hand 18 ore")
        assert table.why_not("plenty 2 ore") == "bank.short"
        assert table.why_not("plenty ore") == table.why_not("plenty 3 wool") == "plenty.count"
        table.play("plenty ore wool")
        assert table.hand("Anna") == "1 wool, 1 ore"

    def test_it_gives_one_if_the_bank_has_no_more(self):
        assert holding(1, "Ben hand 19 wood 19 brick 19 wool 19 grain 18 ore").allows("plenty ore")


class TestMonopoly:
    def test_certain_amounts_may_be_left_out(self):
        table = holding(1, "hand ore; Ben hand 3 ore wool; Dirk hand ore")
        assert table.why_not("monopoly ore Ben 2") == "monopoly.amount"
        assert table.why_not("monopoly ore Anna 1") == "monopoly.self"
        assert table.refusal("monopoly").code == "syntax"
        table.play("monopoly ore Dirk 1")
        assert (table.hand("Anna"), table.each("cards")) == ("5 ore", [5, 1, 0, 0])

    def test_after_an_unseen_theft_it_needs_the_amounts_and_learns_from_them(self):
        table = matched("Ben buy; Cleo settlement C3.n; Cleo hand ore wool; roll 7; robber C3; rob Cleo", hands="on")
        assert table.why_not("Ben monopoly ore") == "monopoly.uncertain monopoly.uncertain"
        assert table.allows("Ben monopoly wood")
        table.play("Ben monopoly ore Anna 1 Cleo 0")
        assert [table.hand(name) for name in ("Anna", "Ben", "Cleo")] == ["", "1 ore", "1 wool"]


class TestLargestArmy:
    def test_it_takes_three_knights(self):
        table = matched("knights 1; roll 2; knight; robber A1")
        assert table.json["largest_army"] is None
        table.next_turn_of("Anna")
        assert "Anna takes the largest army" in table.play("knight")
        assert table.each("points") == [2, 0, 0, 0]

    def test_it_changes_hands_only_when_beaten(self):
        table = matched("Ben knights 3; Anna knights 2; roll 2; knight; robber A1")
        assert table.json["largest_army"] == "Ben"
        table.next_turn_of("Anna")
        table.play("knight")
        assert (table.json["largest_army"], table.each("points")) == ("Anna", [2, 0, 0, 0])


class TestRoadBuildingAtOnce:
    def after_one_piece(self, first="roll 2", **options):
        pieces = "settlement D4.n; settlement B2.n; road B2.ne; buy; hand 4 wood brick 2 grain 3 ore; Ben hand wool"
        return matched(f"{pieces}; {first}; roads; road B3.nw", hands="on", routes="on", **options)

    @pytest.mark.parametrize("move", ["trade Ben ore for wool", "trade bank 4 wood for ore", "city B2.n", "skip"])
    def test_any_other_move_forfeits_the_second_piece(self, move):
        table = self.after_one_piece()
        assert "the rest is lost" in table.play(move)
        assert table.state.turn.free_links == ()

    def test_so_does_the_roll(self):
        table = self.after_one_piece(first="point")
        table.play("roll 2; road B3.ne")
        assert table.hand("Anna") == "3 wood, 2 grain, 3 ore"

    def test_corrections_and_the_fog_do_not(self):
        pieces = "settlement D4.n; buy; roll 2; roads; ship D4.ne; reveal D5 gold6; take ore; points +1"
        table = matched(f"{pieces}; road D4.nw", hands="on", routes="on")
        assert table.hand("Anna") == "1 ore"

    def test_by_house_rule_the_pieces_keep_for_the_turn(self):
        table = self.after_one_piece(road_building="turn")
        table.play("city B2.n; road B3.ne")
        assert table.hand("Anna") == "4 wood, 1 brick"

    def test_nothing_is_said_of_pieces_that_are_not_entered(self):
        assert "lost" not in matched("roads").play("roll 2")
