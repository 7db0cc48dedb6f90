import pytest

from tests.games import matched


def trader(pieces="", hand="8 wood 4 wool 4 ore"):
    return matched(f"{pieces}\nhand {hand}; Ben hand 2 grain; Cleo hand brick; roll 2", hands="on")


@pytest.mark.parametrize(
    ("pieces", "rates"),
    [
        ("", {"wood": [4], "wool": [4]}),
        ("settlement A1.n", {"wood": [3, 4], "wool": [3, 4]}),
        ("city A1.nw", {"wood": [3, 4], "wool": [3, 4]}),
        ("settlement B4.se", {"wood": [4], "wool": [2, 4]}),
        ("settlement A1.n; settlement B4.ne", {"wood": [3, 4], "wool": [2, 3, 4]}),
        ("settlement A1.ne; Ben settlement B4.se", {"wood": [4], "wool": [4]}),
    ],
)
def test_the_banks_rates(pieces, rates):
    table = trader(pieces)
    assert {kind: [n for n in range(1, 6) if table.allows(f"trade bank {n} {kind} for ore")] for kind in rates} == rates


def test_a_harbour_serves_in_the_turn_it_is_settled():
    table = trader(hand="4 wood brick wool grain")
    table.play("settlement A1.n; trade bank 3 wood for ore")
    assert table.hand("Anna") == "1 ore"


def test_one_entry_holds_several_trades_if_the_cards_split_exactly():
    table = trader("settlement B4.se")
    assert table.allows("trade bank 8 wood 2 wool for 2 grain brick")
    assert table.allows("trade bank 4 wool for 2 grain")
    assert table.why_not("trade bank 5 wood 2 wool for 2 grain") == "trade.rate"
    assert table.why_not("trade bank 2 wood 2 ore for grain") == "trade.rate"
    assert table.why_not("trade bank 8 wood for grain") == "trade.rate"


def test_the_bank_gives_another_resource_and_only_what_it_has():
    table = trader("Dirk hand 18 brick")
    assert table.why_not("trade bank 4 wood for wood") == "trade.same"
    assert table.why_not("trade bank 4 wood 4 ore for ore grain") == "trade.same"
    assert table.why_not("trade bank 4 wood for brick") == "bank.short"
    assert table.why_not("trade bank 4 ? for grain") == "bank.unseen"


def test_players_swap_cards_whichever_of_them_is_named_first():
    table = trader(hand="2 wood")
    table.play("trade Ben wood for 2 grain; Cleo trade Anna brick for wood grain")
    assert [table.hand(name) for name in ("Anna", "Ben", "Cleo")] == ["1 brick, 1 grain", "1 wood", "1 wood, 1 grain"]


def test_a_trade_needs_the_player_on_turn_after_the_roll():
    table = trader()
    assert table.why_not("Ben trade Cleo grain for brick") == "turn.other"
    table.play("end")
    assert table.why_not("Ben trade Cleo grain for brick") == "turn.unrolled"
    assert table.why_not("Anna trade bank 4 wood for brick") == "turn.other"


def test_a_trade_needs_two_players_and_a_card_each_way():
    table = trader()
    assert table.why_not("trade Ben wood for none") == table.why_not("trade Ben 0 wood for grain") == "trade.one_way"
    assert table.why_not("trade Anna wood for wool") == "trade.self"
    assert table.why_not("trade Ben wood for brick") == "hand.lacks"


def test_nobody_pays_with_what_they_are_about_to_get():
    assert trader().why_not("trade Ben wood for wood grain") == "hand.lacks trade.like_for_like"


@pytest.mark.parametrize("cards", ["2 wool for wool", "wool ore for wool grain"])
def test_players_put_a_resource_on_both_sides_only_by_house_rule(cards):
    table = matched("hand 2 wool ore; Ben hand wool grain; roll 2", hands="on")
    assert table.why_not(f"trade Ben {cards}") == "trade.like_for_like"
    assert table.allows("trade Ben ? for wool")
    table.play("set like-for-like on")
    assert table.allows(f"trade Ben {cards}")
