import itertools
import random

import pytest

from catan_wonders.model.cards import Cards, Hand
from tests.games import matched


@pytest.fixture
def table():
    """Anna has drawn one unseen card from Ben."""
    hands = "hand 2 wood; Ben hand brick 3 wool ore"
    return matched(f"Ben settlement C3.n; {hands}; roll 7; robber C3; rob Ben", hands="on")


def test_sizes_stay_exact_and_the_make_up_gets_bounds(table):
    assert table.each("cards") == [3, 4, 0, 0]
    assert table.hand("Anna") == "2 wood, 0-1 brick, 0-1 wool, 0-1 ore"
    assert table.hand("Ben") == "0-1 brick, 2-3 wool, 0-1 ore"


def test_a_payment_is_refused_only_if_no_hand_within_the_bounds_could_make_it(table):
    assert table.allows("road")
    assert table.allows("ship")
    assert table.why_not("trade Ben grain for wool") == "hand.lacks"
    assert table.why_not("trade Ben brick ore for wool") == "hand.cannot"
    assert table.why_not("trade Ben 4 ? for wool") == "hand.cannot"


def test_a_payment_shows_what_the_unseen_card_was(table):
    table.play("road")
    assert table.hand("Anna") == "1 wood"


def test_an_unseen_card_from_a_hand_of_one_kind_is_known():
    table = matched("Ben hand 8 ore; roll 7; Ben discard 4 ?", hands="on")
    assert table.hand("Ben") == "4 ore"


def test_a_correction_may_hold_unseen_cards():
    table = matched("hand wood 2 ?", hands="on")
    assert table.hand("Anna") == "1-3 wood, 0-2 brick, 0-2 wool, 0-2 grain, 0-2 ore"
    table.play("hand none")
    assert table.each("cards")[0] == 0


def test_the_bank_pays_up_to_the_most_it_could_hold_and_the_call_says_so():
    table = matched("city C1.n; settlement D2.n; Ben hand 16 wood 2 ?", hands="on")
    assert "check the bank: it has 1 to 3 wood" in table.play("roll 3")
    assert table.paid == {"Anna": {"wood": 3}}


def hands_within(hand):
    counts = itertools.product(*(range(low, high + 1) for low, high in zip(hand.least, hand.most, strict=True)))
    return [cards for cards in counts if sum(cards) == hand.size]


def test_paying_keeps_exactly_the_bounds_of_the_hands_that_could_have_paid():
    dice = random.Random(1)
    for _ in range(300):
        hand = Hand.of(Cards(tuple(dice.randrange(3) for _ in range(5)), dice.randrange(3)))
        hand = hand.split(Cards(unseen=min(hand.size, dice.randrange(3))))[0]
        price = Cards(tuple(dice.choice([0, 0, 1, 2]) for _ in range(5)))
        rests = [[n - paid for n, paid in zip(cards, price.seen, strict=True)] for cards in hands_within(hand)]
        possible = [rest for rest in rests if min(rest) >= 0]
        assert hand.can_pay(price) == bool(possible)
        if possible:
            columns = list(zip(*possible, strict=True))
            assert hand.split(price)[0][1:] == (tuple(map(min, columns)), tuple(map(max, columns)))


class TestHandsOff:
    @pytest.mark.parametrize(
        "entry", ["discard 9 ore", "take 3 ?", "rob Dirk", "buy", "trade Ben 5 ore for ore", "hand 30 wool"]
    )
    def test_card_entries_are_accepted_unchecked_and_change_nothing(self, entry):
        table = matched("roll 7")
        before = table.json
        table.play(f"Cleo {entry}")
        assert table.json == before

    def test_discards_choices_and_robberies_are_announced_and_never_owed(self):
        table = matched("Ben city B7.n")
        assert (table.play("roll 4"), table.owed) == ("Ben: 2 cards of choice for gold", "")
        assert "discards half" in table.play("Ben roll 7; robber A1; roll 7")
        assert "Cleo draws a card from Ben" in table.play("robber A6")
        assert table.owed == ""

    def test_nothing_about_cards_is_reported(self):
        table = matched()
        assert table.json["deck"] is None
        assert table.each("cards") == table.each("hand") == table.each("development_cards") == [None] * 4


def test_a_refusal_never_names_fewer_cards_than_are_missing():
    table = matched("Anna settlement A1.n; Anna hand wood 2 brick 2 wool ?; Anna roll 2", hands="on")
    assert table.why_not("city A1.n") == "hand.cannot"
    table.play("hand 2 grain ore ?")
    assert "short of 1 ore" in table.refusal("city A1.n").message
