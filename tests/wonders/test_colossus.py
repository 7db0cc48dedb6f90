import pytest

from tests.games import matched


def colossus(city, more=""):
    hand = "hand 4 wood 4 brick 4 wool 4 ore"
    return matched(f"city {city}; wonder colossus {city}\n{more}\n{hand}; roll 2", hands="on")


def test_it_stands_in_a_city_on_either_corner_of_a_harbour():
    table = matched("city A1.nw; city B4.se; city D1.s; city A2.n")
    assert table.sites("Anna", "colossus") == "A1.nw C4.n D1.s"


def accepted(table, *lots):
    return [lot for lot in lots if table.allows(f"trade bank {lot} for grain")]


def test_at_three_to_one_any_three_cards_buy_one():
    legal = ["wood brick ore", "2 wood ore", "3 wood", "4 wood"]
    assert accepted(colossus("A1.n"), *legal, "wood ore", "2 wood 2 ore") == legal


def test_at_two_to_one_the_harbours_resource_and_another_buy_one():
    legal = ["wool wood", "wool ore", "2 wool", "4 ore"]
    assert accepted(colossus("B4.ne"), *legal, "wood ore", "2 wood", "wool wood ore") == legal


def test_it_improves_no_other_harbour_and_no_other_player():
    table = colossus("B4.ne", "city A1.n; city D1.s; Ben hand wool wood")
    assert table.why_not("trade bank ore wood for grain") == "trade.rate colossus.special"
    assert table.why_not("trade bank ore wood brick for grain") == "trade.rate colossus.special"
    table.play("roll 2")
    assert table.why_not("trade bank wool wood for grain") == "trade.rate"


@pytest.mark.parametrize(
    ("city", "cards", "reason"),
    [
        ("B4.ne", "wool wood for wood", ""),
        ("B4.ne", "wool wood for wool", ""),
        ("A1.n", "3 wood for wood", ""),
        ("B4.ne", "2 wool for wool", "trade.same"),
        ("A1.n", "4 wood for wood", "trade.same"),
        ("B4.ne", "3 wool wood for wool ore", ""),  # the Colossus buys the wool, and the harbour the ore
        ("B4.ne", "4 ore wool wood for ore wood", ""),
        ("B4.ne", "3 wool wood for 2 wool", "trade.same"),
        ("B4.ne", "4 ore 4 wood for ore wood", "trade.same"),
        ("B4.ne", "wood ore for wood", "trade.rate colossus.special"),
    ],
)
def test_only_its_own_lots_buy_a_resource_that_is_also_given(city, cards, reason):
    assert colossus(city).why_not(f"trade bank {cards}") == reason


def test_an_empty_bank_can_hand_back_what_it_is_given():
    table = colossus("B4.ne", "Ben hand 15 wood")
    assert "the Colossus" in table.play("trade bank wool wood for wood")
    assert table.why_not("trade bank 2 wool wood ore for 2 wood") == "bank.short"


def test_its_lots_mix_with_ordinary_ones_in_one_entry():
    table = colossus("B4.ne", "settlement D1.s")
    assert table.allows("trade bank 4 wood 2 wool brick 3 ore for 4 grain")
    assert table.why_not("trade bank wool wood 2 brick for 2 grain") == "trade.rate colossus.special"


def test_the_rates_go_with_the_wonder():
    table = colossus("B4.ne")
    table.play("match; remove wonder colossus; Anna roll 2")
    assert table.why_not("trade bank wool wood for grain") == "trade.rate"
