import pytest

from tests.games import matched


def trapped(more="", **options):
    """The robber is held on wood 10, where Anna, who has the Wall, and Ben have cities."""
    return matched(f"city B2.n; Ben city B3.n; robber A2; wonder wall A2\n{more}", **options)


def test_it_stands_on_any_land():
    assert matched("city B2.n; city B7.nw; city D3.s").sites("Anna", "wall") == "A1 A2 A6 B2 B7 D3"


def test_the_robber_cannot_enter():
    assert matched("city B2.n; wonder wall A2; Ben roll 7").why_not("robber A2") == "robber.barred"


def test_a_trapped_robber_blocks_all_but_the_owner():
    assert trapped("roll 10").paid == {"Anna": {"wood": 2}}


def test_a_seven_still_causes_discards_but_he_stays_and_robs_nobody():
    table = trapped("Ben hand 8 ore; Cleo roll 7", hands="on")
    assert table.owed == "Ben discard 4"
    table.play("discard 4 ore")
    assert table.owed == ""
    assert "robber.trapped" in table.why_not("robber A3")
    assert table.why_not("rob Ben") == "step.not_due"


def test_a_knight_still_counts_for_the_army():
    table = trapped("knights 2; roll 2; knight")
    assert (table.json["largest_army"], table.owed) == ("Anna", "")


def test_the_pirate_may_be_moved_or_left():
    table = trapped("Ben ship B5.ne; Ben hand 8 ore; Cleo roll 7", hands="on", routes="on")
    assert table.why_not("pirate B5") == "step.owed"
    table.play("discard 4 ore")
    assert table.allows("end")
    table.play("pirate B5")
    assert table.owed == "Cleo rob 1"


def test_the_offer_of_the_pirate_lapses_with_the_next_move():
    assert trapped("roll 7; settlement D2.n").why_not("pirate B5") == "step.not_due"


class TestTrappedRobberSteals:
    @pytest.fixture
    def table(self):
        return trapped("hand wool; Ben hand ore; Dirk hand wood; Cleo roll 7", hands="on", trapped_robber_steals="on")

    def test_the_mover_may_rob_a_player_at_his_hex(self, table):
        assert (table.owed, table.allows("rob Anna"), table.why_not("rob Dirk")) == ("", True, "rob.not_victim")
        table.play("rob Ben")
        assert table.hand("Cleo") == "1 ore"

    def test_the_walls_owner_may_be_spared(self):
        table = trapped("hand wool; Ben hand ore; Cleo roll 7", hands="on", trapped_robber_steals="others")
        assert (table.why_not("rob Anna"), table.allows("rob Ben")) == ("rob.not_victim", True)

    def test_that_or_the_pirate_but_not_both(self, table):
        table.play("rob Ben")
        assert not table.allows("pirate B5")


def test_he_suspends_only_other_players_wonders_on_the_hex():
    table = trapped("wonder gardens A2; Ben wonder library A2; roll 10")
    assert [table.json["wonders"][wonder]["awake"] for wonder in ("gardens", "library")] == [True, False]
    assert table.json["last_roll"] == {"number": 10, "paid": {"Anna": {"wood": 3}}, "choices": {}}


def test_the_owners_pyramids_work_beside_a_trapped_robber():
    assert matched("city B2.n; wonder wall B2; wonder pyramids B2; roll 7").owed == "Anna over"


@pytest.mark.parametrize("attack", ["destroy wall", "steal wall B3"])
def test_once_it_is_gone_he_blocks_everyone_and_moves_again(attack):
    table = trapped("roll 2")
    assert "The robber is free" in table.play(f"Ben {attack}")
    table.play("roll 10")
    assert table.paid == {}
    table.play("roll 7")
    assert table.owed == "Cleo robber"


def test_a_thief_who_erects_it_on_the_same_hex_collects_there():
    assert trapped("roll 2; Ben steal wall A2; roll 10").paid == {"Ben": {"wood": 2}}
