"""`insight.hands`: what one player turns out to hold, another cannot."""

from functools import cache

import pytest

from catan_wonders.board.tiles import RESOURCES
from catan_wonders.insight.hands import known_hands
from catan_wonders.model import entries as e
from catan_wonders.model.cards import Cards
from catan_wonders.notation.writing import Line
from catan_wonders.timeline.game import Game
from tests.games import matched
from tests.random_games import RandomPlay, seen

GAMES = [{}, {"players": 2, "unseen": 1.0}, {"players": 3, "unseen": 1.0}, {"players": 6, "rare_moves": True}]
THEFT = "Ben city B3.n; Ben hand wool ore; hand 3 ore; roll 7; robber A2; rob Ben"


def known(table):
    return known_hands(table.game.start, table.game.rows)


@cache
def played(seed):
    return RandomPlay(seed, target=99, **GAMES[seed]).play(400)


def assert_true(hands, truth):
    for hand, cards in zip(hands, truth.hands, strict=True):
        assert hand.size == cards.total()
        assert all(hand.least[kind] <= cards[name] <= hand.most[kind] for kind, name in enumerate(RESOURCES))


def doubt(hands):
    return sum(sum(hand.most) - sum(hand.least) for hand in hands)


def test_the_thief_who_pays_with_the_stolen_card_shows_what_the_victim_kept():
    table = matched(f"{THEFT}; trade bank 4 ore for wood", hands="on")
    assert table.hand("Ben") == "0-1 wool, 0-1 ore"
    assert known(table)[1].known == Cards.of(["wool"])


def test_an_entry_that_our_bounds_rule_out_brings_back_the_referees():
    table = matched(f"{THEFT}; trade bank 4 ore for wood; trade Ben wood for ore", hands="on")
    assert known(table) == table.state.hands


def test_without_hands_or_rows_nothing_is_known():
    for table in (matched(), matched(f"{THEFT}; set hands off", hands="on")):
        assert known(table) == table.state.hands


@pytest.mark.parametrize("seed", range(len(GAMES)))
def test_it_is_never_wrong_and_tighter_than_the_referee(seed):
    game, truths = played(seed).game, played(seed).truths
    ours = theirs = 0
    for end in range(30, len(game.rows), 11):
        hands, recorded = known_hands(game.start, game.rows[:end]), game.rows[end - 1].state.hands
        assert_true(hands, truths[end - 1])
        assert all(doubt([hand]) <= doubt([wider]) for hand, wider in zip(hands, recorded, strict=True))
        ours, theirs = ours + doubt(hands), theirs + doubt(recorded)
    assert ours < theirs


@pytest.mark.parametrize("seed", range(len(GAMES)))
def test_it_stays_true_through_forced_entries_and_corrected_hands(seed):
    original, truths = played(seed).game, played(seed).truths
    game = Game(original.header)
    for index, (row, truth) in enumerate(zip(original.rows, truths, strict=True)):
        entry = row.line.entry
        game.add(Line(entry._replace(forced=index % 3 == 0 and isinstance(entry.move, e.Trade | e.Rob | e.Buy))))
        if index % 37 == 0:
            player = index % len(truth.hands)
            game.add(Line(e.Entry(player, e.SetHand(seen(truth.hands[player])))))
        if index % 11 == 0:
            assert_true(known_hands(game.start, game.rows), truth)


def test_a_correction_that_contradicts_the_record_is_believed():
    table = matched(f"{THEFT}; trade bank 4 ore for wood; Ben hand 2 ore; ! Ben buy; Cleo hand 25 wood", hands="on")
    assert known(table) == table.state.hands
