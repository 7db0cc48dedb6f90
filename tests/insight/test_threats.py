from itertools import product

import pytest

from catan_wonders.insight.affording import can_raise
from catan_wonders.insight.threats import could_win, way_to_win
from catan_wonders.model.cards import PRICES, Hand
from catan_wonders.rules.trade import ordinary_lots
from tests.insight.tables import ISLANDS, table
from tests.random_games import random_game

ANNA, BEN = 0, 1
HANDS = ["hands on"]


def at(points, *lines, roll="Anna roll 12", **options):
    """Anna has that many points, and has rolled a number that pays her nothing."""
    game = table(*lines, **options)
    game.play(f"Anna points {points - game.json['players']['Anna']['points']:+}", roll)
    return game


def kinds(game, player=ANNA):
    return [gain.kind for gain in way_to_win(game.state, player, open_hand=True)]


def test_nobody_is_flagged_far_from_the_target_or_after_the_win():
    game = at(9, "Anna hand 9 ore 9 grain 9 wool 9 brick", settings=HANDS)
    assert could_win(game.state) == set()
    game.play("Anna points +1")
    assert could_win(game.state) == {ANNA}
    game.play("Ben points +12")
    assert could_win(game.state) == set()


def test_with_hands_off_a_player_has_nine_cards():
    assert kinds(at(14)) == ["settlement"]
    assert could_win(at(13).state) == {ANNA}
    assert could_win(at(12).state) == set()
    assert kinds(at(12, "Anna knights 2")) == ["settlement", "army"]
    assert could_win(at(12, "Anna knights 2", "Ben knights 3").state) == set()


def test_with_hands_on_the_cards_must_be_there():
    assert kinds(at(14, "Anna hand 3 ore 2 grain", settings=HANDS)) == ["city"]
    assert kinds(at(14, "Anna hand 5 ?", settings=HANDS))
    assert not kinds(at(14, "Anna hand 2 ore 2 grain 3 wood", settings=HANDS))
    assert kinds(at(14, "Anna hand 2 ore 2 grain 4 wood", settings=HANDS)) == ["city"]


def test_the_public_flag_goes_by_the_size_of_a_hand_alone():
    for hand, flagged in (("3 ore 2 grain", {ANNA}), ("2 ore 3 wood", {ANNA}), ("3 ore", set())):
        assert could_win(at(14, f"Anna hand {hand}", settings=HANDS).state) == flagged


def test_an_open_hand_never_finds_a_way_that_the_flag_misses():
    states = [row.state for row in random_game(1, entries=700).rows[-150:]]
    found = [(state, player) for state in states for player in state.players if way_to_win(state, player, True)]
    assert found
    assert all(player in could_win(state) for state, player in found)


def test_a_way_can_be_played():
    game = at(12, "Anna hand 5 ore 3 grain 2 wool 2 brick", settings=HANDS)
    assert [(gain.kind, gain.points) for gain in way_to_win(game.state, ANNA, True)] == [("city", 1), ("wonder", 2)]
    game.play("Anna city B3.s", "Anna wonder oracle B3.s")
    assert game.state.winner == ANNA


def test_a_roll_that_is_still_to_come_counts():
    assert not kinds(at(14, "Anna hand ore 2 grain", settings=HANDS))
    assert kinds(at(14, "Anna hand ore 2 grain", settings=HANDS, roll="Ben roll 12")) == ["city"]


def test_a_wonder_may_need_the_city_first():
    game = at(
        12, "Anna remove city B3.nw", "Anna hand 5 ore 3 grain 2 wool 2 brick", settings=HANDS, roll="Anna roll 2"
    )
    assert kinds(game) == ["city", "wonder"]


def test_development_cards():
    assert not kinds(at(13, "Anna knights 2", settings=HANDS))
    assert kinds(at(13, "Anna knights 2", "Anna buy", settings=HANDS)) == ["army"]
    assert kinds(at(13, "Ben wonder oracle A1.n", *["Anna buy"] * 3, settings=HANDS)) == ["theft"]
    assert not kinds(at(14, "Anna buy", settings=HANDS))
    assert kinds(at(13, "Anna buy", "Anna hand 3 ore 2 grain", settings=HANDS)) == ["city", "point"]


def test_a_card_bought_in_this_turn_threatens_only_in_the_next():
    game = at(13, "Anna knights 2", "Anna hand ore wool grain", settings=HANDS)
    game.play("Anna buy")
    assert not kinds(game)
    game.play("Ben roll 12")
    assert kinds(game) == ["army"]


def test_the_longest_route_counts_only_where_it_is_tracked():
    roads = [f"Anna road B3.{side}" for side in ("nw", "ne", "e", "se")]
    assert kinds(at(13, *roads, "Anna hand wood brick", settings=["hands on", "routes on"])) == ["route"]
    assert not kinds(at(13, *roads[:3], "Anna hand wood brick", settings=["hands on", "routes on"]))
    assert not kinds(at(13, "Anna hand wood brick", settings=HANDS))


def test_the_lighthouse_can_bring_the_longest_route():
    pieces = "Anna city A1.ne\nAnna ship A2.nw\nAnna hand 2 wool 2 brick 2 ore grain\n"
    way = way_to_win(at(12, board=ISLANDS, pieces=pieces, settings=["hands on", "routes on"]).state, ANNA, True)
    assert [(gain.kind, gain.wonder.id, gain.points) for gain in way] == [("route", "lighthouse", 3)]


def test_with_own_turn_wins_the_points_may_be_there_already():
    game = at(14, settings=["win own-turn"], roll="Ben roll 12")
    game.play("Anna points +1")
    assert kinds(game) == ["wait"]


@pytest.mark.parametrize("item", ["city", "settlement", "wonder"])
def test_bounds_raise_a_price_exactly_if_some_hand_within_them_does(item):
    lots, price = ordinary_lots(frozenset(["any", "wood"])), PRICES[item].seen
    for least, most, size in product([(0,) * 5, (2, 0, 1, 0, 1)], [(6, 1, 1, 0, 2), (3, 2, 4, 2, 1)], range(4, 11)):
        hands = [h for h in product(*map(range, least, [n + 1 for n in most])) if sum(h) == size]
        expected = any(can_raise(Hand(size, hand, hand), price, lots) for hand in hands)
        assert can_raise(Hand.narrowed(size, least, most), price, lots) == expected


def test_a_settlement_on_a_new_island_brings_its_bonus():
    ships = "".join(f"Anna ship {edge}\n" for edge in ("A2.nw", "A2.ne", "A3.nw", "A3.ne"))
    options = {"board": ISLANDS, "pieces": f"Anna city A1.ne\n{ships}Anna hand wood brick wool grain\n"}
    settings = ["hands on", "routes on"]
    assert kinds(at(12, settings=[*settings, "island-bonus 2"], **options)) == ["settlement"]
    assert not kinds(at(12, settings=[*settings, "island-bonus 1"], **options))


def test_an_award_that_is_out_of_the_game_is_no_threat():
    assert "army" in kinds(at(12, "Anna knights 2"))
    assert not kinds(at(12, "Anna knights 2", settings=["army-card off"]))
    roads = {"pieces": "Anna city B3.n\n" + "".join(f"Anna road B3.{side}\n" for side in ("ne", "e", "se", "sw"))}
    for card, way in (("on", ["route"]), ("off", [])):
        assert (
            kinds(at(13, "Anna hand wood brick", settings=["routes on", *HANDS, f"route-card {card}"], **roads)) == way
        )


@pytest.mark.parametrize(("divides", "flagged"), [("on", {ANNA}), ("off", set())])
def test_land_beyond_a_dividing_desert_earns_the_bonus(divides, flagged):
    pieces = "Anna settlement A1.ne\nAnna road A2.nw\nAnna road A2.ne\n"
    settings = ["routes on", *HANDS, "island-bonus 2", f"desert-divides {divides}"]
    game = at(12, "Anna hand wood brick wool grain", board="row wood6 desert ore4\n", pieces=pieces, settings=settings)
    assert could_win(game.state) == flagged
    game.play("Anna settlement A3.nw")
    assert (game.state.winner == ANNA) == bool(flagged)
