import random

import pytest

from catan_wonders.board.tiles import pips
from catan_wonders.insight import odds
from catan_wonders.insight.luck import Dice
from catan_wonders.insight.statistics import statistics
from catan_wonders.insight.yields import Yields
from catan_wonders.model.entries import Roll
from catan_wonders.model.state import replace
from catan_wonders.timeline.game import Game
from tests.insight.tables import ISLANDS, table
from tests.random_games import RandomPlay, random_game

ANNA, BEN, CLEO, DIRK = range(4)
HANDS = ["hands on"]


def stats(*lines, **options):
    game = table(*lines, **options).game
    return statistics(game.start, game.rows)


def test_the_odds_themselves_look_fair_and_loaded_dice_do_not():
    fair = {number: pips(number) for number in range(2, 13)}
    assert Dice(fair).p_value == 1
    assert Dice(fair | {12: 20}).p_value < 1e-6
    assert Dice(fair | {7: 5}).p_value is None


def test_fair_dice_are_called_odd_as_rarely_as_the_test_says():
    chance, odd = random.Random(1), 0
    for _ in range(600):
        numbers = chance.choices(range(2, 13), [pips(n) for n in range(2, 13)], k=80)
        odd += Dice({number: numbers.count(number) for number in range(2, 13)}).p_value < 0.1
    assert odd == pytest.approx(60, abs=22)


def test_expected_cards_follow_the_buildings_and_the_robber_of_each_roll():
    found = stats("Anna roll 10", "Anna city B3.s", "Ben roll 7", "Ben robber B3", "Cleo roll 10")
    anna = found.incomes[ANNA]
    assert (anna.received, anna.blocked) == (3, 4)
    assert anna.expected == pytest.approx((23 + 28 + 16) / 36)
    assert found.dice.rolled[10] == 2 and found.turns == 3


def test_a_short_bank_is_no_bad_luck():
    anna = stats("Ben hand 18 wood", "Anna roll 10", settings=HANDS).incomes[ANNA]
    assert (anna.received, anna.unpaid, anna.luck) == (1, 2, pytest.approx(3 - 23 / 36))


def test_robberies_and_discards_are_told_from_the_oracles_draws():
    found = stats(
        *("Anna hand 2 wool grain 2 brick 2 ore", "Ben hand 9 wood", "Anna roll 7", "Ben discard 4 wood"),
        *("Anna robber A1", "Anna rob Ben", "Anna wonder oracle B3.nw", "Anna rob Ben"),
        settings=HANDS,
    )
    ben = found.exchanges[BEN]
    assert (ben.robbed, ben.discarded, ben.lost_to_oracle, found.ownerships[0].cards) == (1, 4, 1, 1)
    assert found.exchanges[ANNA].robberies == {BEN: 1}


def test_each_owner_is_credited_with_their_own_time():
    found = stats(
        *("Cleo city B3.ne", "Anna wonder gardens B3", "Anna roll 10", "Ben roll 7", "Ben robber B3", "Cleo roll 10"),
        *("Cleo steal gardens A3", "Dirk roll 3", "Anna roll 3", "Anna destroy gardens"),
    )
    first, second = found.ownerships
    assert (first.began, first.cards, first.rolls_asleep) == ("placed", 2, 1)
    assert (first.ended, first.ended_by, first.last_turn) == ("stolen", CLEO, 3)
    assert (second.began, second.taken_from, second.cards) == ("stolen", ANNA, 2)
    assert (second.ended, second.ended_by, second.last_turn) == ("destroyed", ANNA, 5)
    assert [points[CLEO] for points in found.points] == [4, 4, 4, 5, 5, 4]


def test_wonders_on_one_hex_share_out_what_it_yields():
    wonders = [f"Anna wonder {name} B3" for name in ("wall", "gardens", "library")]
    found = stats("robber B3", *wonders, "Anna roll 10")
    assert [held.cards for held in found.ownerships] == [3, 2, 1]
    assert (found.incomes[ANNA].received, found.incomes[ANNA].blocked) == (6, 0)


def test_the_pyramids_earn_cards_where_they_are_counted_and_sevens_where_not():
    built = ("Anna city B3.s", "Anna wonder pyramids C3", "robber A1")
    counted = stats(*built, "Ben hand 9 wood", "Anna roll 7", "Ben discard 4 wood", settings=HANDS).ownerships[0]
    announced = stats(*built, "Anna roll 7", "over Ben Cleo", "robber A2", "Ben roll 7", "over Anna").ownerships[0]
    assert [(held.cards, held.sevens) for held in (counted, announced)] == [(4, 1), (0, 1)]


def test_the_colossus_earns_only_the_trades_that_needed_it():
    trades = ("Ben trade bank 3 wood for ore", "Ben trade bank wood wool grain for ore")
    found = stats("Ben wonder colossus A1.n", "Ben hand 4 wood wool grain", "Ben roll 12", *trades, settings=HANDS)
    assert found.ownerships[0].trades == 1


def test_the_lighthouse_earns_its_ships():
    lines = ("Anna roll 12", "Anna wonder lighthouse A1.ne", "Anna line A2.ne A3.nw A3.ne")
    found = stats(*lines, board=ISLANDS, pieces="Anna city A1.ne\nAnna ship A2.nw\n", settings=["routes on"])
    assert found.ownerships[0].ships == 3


def test_a_turn_lasts_from_roll_to_roll_and_the_last_until_the_win():
    pace = stats(
        "Anna roll 2 @2026-12-25T19:00:00+01:00",
        "Ben roll 2 @2026-12-25T18:01:30+00:00",
        "Cleo roll 2 @2026-12-25T19:40:00+01:00",
        "Dirk roll 2",
        "Anna roll 2 @2026-12-25T19:45:00+01:00",
        "Ben roll 2 @2026-12-25T19:47:30",
        "Ben points +12 @2026-12-25T19:48:00",
        "Cleo point @2026-12-25T19:55:00",
    ).pace
    assert pace.turns == [(1, ANNA, 1.5), (5, ANNA, 2.5), (6, BEN, 0.5)]
    assert (pace.pauses, pace.of(ANNA), pace.of(DIRK)) == (1, (2, 2, 2, 2.5), None)


@pytest.mark.parametrize("seed", range(3))
def test_cards_received_are_those_that_the_players_really_got(seed):
    play = RandomPlay(seed).play(300)
    got = [0] * 4
    for row, before, after in zip(play.game.rows[1:], play.truths, play.truths[1:], strict=False):
        if isinstance(row.line.entry.move, Roll):
            got = [n + now.total() - was.total() for n, was, now in zip(got, before.hands, after.hands, strict=True)]
    found = statistics(play.game.start, play.game.rows)
    assert [sum(income.resources) for income in found.incomes] == got


def test_luck_evens_out_over_many_rolls():
    chance = random.Random(2)
    rolls = [f"roll {chance.randint(1, 6)} {chance.randint(1, 6)}\nskip" for _ in range(2000)]
    for income in stats("Anna wonder gardens B3", *rolls).incomes:
        assert income.received == pytest.approx(income.expected, rel=0.12)


def test_a_roll_that_was_put_in_later_times_neither_its_turn_nor_the_one_before():
    rolls = "".join(f"roll 4 @2026-12-25T19:{minute:02}\n" for minute in (0, 1, 9, 3, 5))
    game = Game.read(f"players Anna Ben\nset setup free\nrow wood4\n{rolls}".splitlines())
    assert [(turn.turn, turn.minutes) for turn in statistics(game.start, game.rows).pace.turns] == [(1, 1), (4, 2)]


@pytest.mark.parametrize(
    ("gives", "cards", "needed"),
    [
        ("2 wood 2 wool 2 grain", 2, 2),
        ("4 wood wool grain", 2, 1),  # three wood are an ordinary lot
        ("3 wood 3 wool", 2, 0),
        ("5 wood 4 wool grain", 3, 1),  # four of a kind are one too
    ],
)
def test_each_lot_that_needed_the_colossus_is_a_trade(gives, cards, needed):
    lines = ("Ben wonder colossus A1.n", f"Ben hand {gives}", "Ben roll 12", f"Ben trade bank {gives} for {cards} ore")
    found = stats(*lines, settings=HANDS)
    assert (found.ownerships[0].trades, found.exchanges[BEN].bank_trades) == (needed, cards)


def test_a_theft_before_the_roll_keeps_its_turn_number_and_is_marked():
    lines = ("Anna roll 3", "Anna wonder library B3", "Ben steal library A1", "Ben roll 3", "Cleo roll 3")
    first, second = stats(*lines, "Cleo destroy library").ownerships
    assert (first.began_before_roll, first.last_turn, first.ended_before_roll) == (False, 1, True)
    assert (second.first_turn, second.began_before_roll) == (1, True)
    assert (second.last_turn, second.ended_before_roll) == (3, False)


def test_trades_count_for_both_and_a_monopoly_for_those_who_paid():
    found = stats(
        *("Anna buy", "Anna hand 2 wood", "Ben hand 3 ore", "Cleo hand 2 ore", "Anna roll 2"),
        *("Anna trade Ben 2 wood for ore", "Ben trade Anna wood for ore", "Anna monopoly ore"),
        settings=HANDS,
    )
    anna, ben, *_ = found.exchanges
    assert (anna.trades, ben.trades) == ({BEN: 2}, {ANNA: 2})
    assert (anna.cards_given, ben.cards_given) == ({BEN: 3}, {ANNA: 2})
    assert [(own.lost_to_monopoly, own.robbed) for own in found.exchanges] == [(0, 0), (3, 0), (2, 0), (0, 0)]


def test_with_hands_off_what_was_entered_or_due_is_counted():
    found = stats(
        *("Ben points +3", "Anna roll 2", "Anna wonder oracle B3.nw", "Anna rob Ben", "Anna monopoly ore Cleo 4"),
        *("Ben roll 7", "Ben robber B3", "Ben rob Anna"),
    )
    assert [own.lost_to_oracle for own in found.exchanges] == [0, 2, 1, 1]
    assert [own.lost_to_monopoly for own in found.exchanges] == [0, 0, 4, 0]
    assert [own.robberies for own in found.exchanges] == [{}, {ANNA: 1}, {}, {}]


def test_times_of_day_time_turns_across_midnight_but_date_nothing():
    rolls = ("Anna roll 2 @23:58", "Ben roll 2 @0:01", "Cleo roll 2 @00:01:30", "Dirk roll 2 @0:40")
    pace = stats(*rolls, "finish none @0:42").pace
    assert pace == ([(1, ANNA, 3), (2, BEN, 0.5), (4, DIRK, 2)], 1, None)
    mixed = stats("Anna roll 2 @23:58", "Ben roll 2 @2026-12-26T00:02+01:00", "Cleo roll 2 @0:03").pace
    assert ([turn.minutes for turn in mixed.turns], mixed.began.day) == ([4, 1], 26)


@pytest.mark.parametrize("seed", range(3))
def test_yields_kept_up_to_date_are_those_worked_out_afresh(seed):
    game = random_game(seed, entries=500, target=99)
    yields = Yields(game.start)
    for row in game.rows[::3]:
        yields.follow(row.state)
        payouts, unrobbed = odds.payouts(row.state), odds.payouts(replace(row.state, robber=None))
        assert yields.in_36_rolls == odds.in_36_rolls(payouts)
        for number in payouts:
            assert yields.due[number] == odds.cards_paid(payouts[number])
            assert yields.without_robber[number] == odds.cards_paid(unrobbed[number])
