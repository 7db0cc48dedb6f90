from tests.games import matched, new_table

FIRST_ROUND = "settlement B2.n; settlement C3.n; settlement D2.n"


def test_the_set_up_goes_there_and_back():
    table = new_table(players=3)
    placers = []
    for corner in ("B2.n", "C3.n", "D2.n", "B3.n", "C1.n", "D3.n"):
        placers.append(table.json["current"])
        call = table.play(f"settlement {corner}")
    assert placers == ["Anna", "Ben", "Cleo", "Cleo", "Ben", "Anna"]
    assert "Anna rolls first" in call
    assert table.each("points") == [2, 2, 2]


def test_nothing_else_happens_during_the_set_up():
    table = new_table("settlement B2.n", players=3)
    for entry in ("Cleo settlement C3.n", "roll 8", "Anna city B2.n", "Ben knight", "end"):
        assert table.refusal(entry).code == "turn"


def test_only_the_second_settlement_yields():
    table = new_table(FIRST_ROUND, players=3, hands="on")
    assert table.each("cards") == [0, 0, 0]
    table.play("settlement B3.n; settlement C1.n; settlement D3.n")
    assert table.hand("Cleo") == "1 wood, 1 brick, 1 ore"
    assert table.hand("Ben") == "1 wood, 1 wool"  # and a desert
    assert table.hand("Anna") == "2 grain, 1 ore"  # one of the fields has no chip


def test_gold_at_the_second_settlement_is_chosen_before_the_road():
    table = new_table(players=2, hands="on", routes="on")
    table.play("settlement B2.n; road B2.ne; settlement C3.n; road C3.ne; settlement B7.n")
    assert table.owed == "Ben take 1"
    assert table.why_not("road B7.ne") == "step.owed"
    table.play("take ore")
    assert (table.hand("Ben"), table.owed) == ("1 wool, 1 ore", "Ben road")


def test_each_settlement_is_followed_by_a_free_road_at_it():
    table = new_table("settlement B2.n", players=2, hands="on", routes="on")
    assert (table.json["current"], table.owed) == ("Anna", "Anna road")
    assert table.why_not("road C2.ne") == "link.setup"
    assert table.refusal("Ben settlement C3.n").message == (
        "Anna is on turn, not Ben. Still owed: Anna has to place a road or ship at the new settlement."
    )
    table.play("road B2.ne; settlement C3.n; road C3.ne; settlement D2.n")
    assert table.why_not("road C3.nw") == "link.setup"  # at his first settlement


def test_a_ship_meets_the_road_step():
    table = new_table("settlement B4.ne; ship B5.nw", players=2, routes="on")
    assert (table.json["current"], table.owed) == ("Ben", "")


def test_a_set_up_ship_may_move_in_the_first_turn():
    table = new_table(players=2, routes="on")
    table.play("settlement B2.n; road B2.ne; settlement C3.n; road C3.ne; settlement D2.n; road D2.ne")
    table.play("settlement B4.ne; ship B5.nw; roll 2")
    assert table.allows("sail B5.nw B4.e")


def test_the_first_roll_waits_for_the_last_road():
    table = new_table(players=2, routes="on")
    table.play("settlement B2.n; road B2.ne; settlement C3.n; road C3.ne; settlement D2.n; road D2.ne")
    table.play("settlement B4.n")
    assert table.refusal("roll 8").code == "owed"
    table.play("skip road")
    assert table.allows("roll 8")


def test_the_distance_rule_holds_in_the_set_up():
    assert new_table("settlement B2.n").why_not("settlement B2.ne") == "settlement.too_close"


def test_with_routes_off_set_up_roads_are_free_and_anyones():
    table = new_table("settlement B2.n; Anna road; Dirk ship", hands="on")
    assert (table.each("cards"), table.json["current"], table.state.links) == ([0] * 4, "Ben", {})


def test_a_free_set_up_starts_with_anyones_roll():
    assert matched("Cleo roll 5").json["current"] == "Cleo"
