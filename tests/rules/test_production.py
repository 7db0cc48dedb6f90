from tests.games import matched


def test_a_settlement_yields_one_and_a_city_two_from_every_hex_with_the_number():
    table = matched("settlement B2.n; Ben city C1.n; Ben settlement D2.n; Cleo city C3.n; roll 1 2", hands="on")
    assert table.json["last_roll"] == {"number": 3, "paid": {"Anna": {"grain": 1}, "Ben": {"wood": 3}}, "choices": {}}
    assert table.each("cards") == [1, 3, 0, 0]


def test_the_robber_blocks_his_hex_alone():
    table = matched("settlement B2.n; Ben city C1.n; robber C1")
    assert table.play("roll 3") == "Anna: 1 grain Ben: nothing: the robber keeps 2 wood"


def test_gold_gives_cards_of_choice_taken_in_any_order():
    table = matched("city B7.n; Ben settlement B7.s; Ben roll 4", hands="on")
    assert table.json["last_roll"]["choices"] == {"Anna": 2, "Ben": 1}
    assert table.owed == "Ben take 1, Anna take 2"
    assert table.why_not("Anna take 3 ore") == "take.count"
    assert table.why_not("Anna take 2 ?") == "bank.unseen"
    assert table.why_not("Cleo take ore") == "step.owed step.not_due"
    table.play("Anna take ore wool; take grain")
    assert (table.hand("Anna"), table.hand("Ben"), table.owed) == ("1 wool, 1 ore", "1 grain", "")


def test_gold_may_be_taken_card_by_card():
    assert matched("city B7.n; roll 4; take ore", hands="on").owed == "Anna take 1"


def test_gold_under_the_robber_gives_nothing():
    assert matched("city B7.n; robber B7; roll 4", hands="on").json["last_roll"]["choices"] == {}


class TestShortBank:
    def test_several_claimants_get_nothing_of_that_resource(self):
        table = matched("city C1.n; Ben settlement D2.n; Ben settlement B2.n; Dirk hand 17 wood", hands="on")
        assert "the bank cannot pay 2 wood" in table.play("roll 3")
        assert table.paid == {"Ben": {"grain": 1}}

    def test_a_sole_claimant_gets_what_is_left(self):
        table = matched("city C1.n; settlement D2.n; Dirk hand 17 wood; roll 3", hands="on")
        assert table.paid == {"Anna": {"wood": 2}}

    def test_the_last_cards_are_paid_if_they_suffice(self):
        table = matched("city C1.n; Ben settlement D2.n; Dirk hand 16 wood; roll 3", hands="on")
        assert table.paid == {"Anna": {"wood": 2}, "Ben": {"wood": 1}}

    def test_a_player_under_the_robber_has_no_claim(self):
        board = "row wood8 desert wood8"
        table = matched("city A1.nw; Ben city A3.ne; robber A3; Dirk hand 18 wood; roll 8", board=board, hands="on")
        assert table.paid == {"Anna": {"wood": 1}}

    def test_what_is_spent_returns_to_the_bank(self):
        table = matched("city C1.n; hand 19 wood; roll 3", hands="on")
        assert table.paid == {}
        table.play("trade bank 4 wood for ore; roll 3")
        assert table.paid == {"Anna": {"wood": 2}}

    def test_a_choice_must_be_in_stock(self):
        table = matched("settlement B7.n; Dirk hand 19 ore; roll 4", hands="on")
        assert table.why_not("take ore") == "bank.short"

    def test_nobody_owes_a_choice_from_an_empty_bank(self):
        table = matched("city B7.n; Ben city B7.s; Dirk hand 19 wood 19 brick 19 wool 19 grain 18 ore", hands="on")
        table.play("roll 4")
        assert table.owed == "Anna take 1, Ben take 1"
        table.play("Ben take ore")
        assert table.owed == ""

    def test_with_hands_off_the_bank_never_runs_short(self):
        table = matched("city C1.n; Ben city D2.n")
        table.play(*["roll 3"] * 8)
        assert table.paid == {"Anna": {"wood": 2}, "Ben": {"wood": 2}}
