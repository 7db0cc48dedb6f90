import pytest

from tests.games import WONDER_PRICE, matched

# Anna has 2 points, Ben 5, Cleo 3 and Dirk 2.
PIECES = "city B2.n; Ben city C3.n; Ben points +3; Cleo city D2.n; Cleo point; Dirk city B4.n"


@pytest.fixture
def table():
    hands = f"hand {WONDER_PRICE}; Ben hand 2 wood wool; Cleo hand ore"
    return matched(f"{PIECES}; {hands}; roll 2; wonder oracle B2.n", hands="on")


def test_it_stands_in_any_city():
    assert matched("city D2.n; city B2.n; settlement C3.n").sites("Anna", "oracle") == "B2.n D2.n"


@pytest.mark.parametrize(("compares", "from_cleo"), [("before", 2), ("after", 1)])
def test_two_cards_from_those_with_more_points_and_one_from_the_others(compares, from_cleo):
    table = matched(f"{PIECES}; roll 2; wonder oracle B2.n", oracle_compares=compares)
    assert table.json["last_oracle"] == {"Ben": 2, "Cleo": from_cleo, "Dirk": 1}


def test_a_player_with_too_few_cards_gives_what_they_have(table):
    assert table.json["last_oracle"] == {"Ben": 2, "Cleo": 1, "Dirk": 0}
    assert table.why_not("rob Dirk") == "rob.no_cards"
    table.play("rob Cleo; rob Ben")
    assert (table.hand("Anna"), table.each("cards")) == ("1-2 wood, 0-1 wool, 1 ore", [3, 1, 0, 0])


def test_at_once_or_card_by_card_and_at_most_what_is_due(table):
    assert table.why_not("rob Ben 3 ?") == "rob.count"
    table.play("rob Ben wool; rob Cleo")
    assert table.why_not("rob Ben 2 wood") == "rob.count"
    table.play("rob Ben")
    assert table.hand("Anna") == "1 wood, 1 wool, 1 ore"
    assert table.why_not("rob Ben") == "rob.no_victim"


def test_the_draws_are_optional_and_lapse_with_the_next_move_but_not_with_a_correction(table):
    table.play("Ben points +1")
    assert (table.owed, table.allows("rob Ben")) == ("", True)
    table.play("end")
    assert not table.allows("Anna rob Ben")
    assert table.json["last_oracle"]["Ben"] == 2


@pytest.mark.parametrize(("on_theft", "dues"), [("on", {"Anna": 1, "Ben": 2, "Cleo": 2}), ("off", None)])
def test_a_thief_draws_too_and_the_former_owner_has_lost_its_points_by_then(on_theft, dues):
    table = matched(f"{PIECES}; wonder oracle B2.n; Dirk roll 2; steal oracle B4.n", oracle_on_theft=on_theft)
    assert (table.json["last_oracle"], table.each("points")) == (dues, [2, 5, 3, 4])
