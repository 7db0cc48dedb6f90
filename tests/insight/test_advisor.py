from itertools import pairwise

import pytest

from catan_wonders.insight.advisor import advice
from catan_wonders.insight.attacks import attacks
from catan_wonders.rules import crossing, erecting
from catan_wonders.wonders import WONDERS
from tests.insight.tables import ISLANDS, table
from tests.random_games import random_game

ANNA, BEN, CLEO, DIRK = range(4)
HANDS = ["hands on"]


def prospect(game, wonder, player=ANNA):
    return advice(game.state, player, [WONDERS[wonder]]).prospects[0]


def figures(game, wonder, player=ANNA):
    """Each site's cards in 36 rolls."""
    return [(game.state.board.name(s.site), round(9 * s.a_round, 6)) for s in prospect(game, wonder, player).sites]


def test_the_gardens_count_each_building_and_the_library_only_the_number():
    assert figures(table(), "gardens") == [("B3", 6), ("A2", 2)]
    assert figures(table(), "library") == [("B3", 3), ("A2", 2)]


def test_a_wonder_under_the_robber_is_valued_awake_and_marked():
    best = prospect(table("robber B3"), "gardens").sites[0]
    assert (best.a_round, best.asleep) == (pytest.approx(6 / 9), True)


def test_a_wall_frees_a_hex_in_full_and_protects_one_in_part():
    game = table("robber B3", "Ben settlement B3.ne")
    frees, protects, _ = prospect(game, "wall").sites
    assert (frees.frees, frees.a_round, frees.shuts_out) == (True, pytest.approx(9 / 9), pytest.approx(3 / 9))
    assert (protects.frees, protects.protects, protects.a_round) == (False, pytest.approx(8 / 9), pytest.approx(2 / 9))


def test_a_wall_also_wakes_its_owners_wonders():
    assert figures(table("Anna wonder gardens B3", "robber B3"), "wall")[0] == ("B3", 15)


def test_the_oracle_draws_by_points_and_no_more_than_a_hand_holds():
    assert prospect(table("Ben points +1"), "oracle").best.draws == ((BEN, 2), (CLEO, 1), (DIRK, 1))
    game = table("Ben points +1", "Ben hand ore", "Cleo hand 3 ?", settings=HANDS)
    assert prospect(game, "oracle").best.draws == ((BEN, 1), (CLEO, 1), (DIRK, 0))


def test_a_stolen_oracle_follows_the_house_rule():
    assert prospect(table("Ben wonder oracle A1.n"), "oracle").best.drawn == 3
    assert prospect(table("Ben wonder oracle A1.n", settings=["oracle-on-theft off"]), "oracle").best.drawn == 0


def test_the_colossus_prefers_a_harbour_that_the_dice_supply():
    def rates(*lines):
        return [site.rates[0][:2] for site in prospect(table(*lines), "colossus", BEN).sites]

    assert rates("Ben city B1.nw") == [(3, None), (2, 0)]
    assert rates("Ben city B1.sw") == [(2, 0), (3, None)]


def test_the_pyramids_name_what_a_seven_would_bring_now():
    lines = ("Anna city B3.s", "robber A1", "Ben hand 9 ?")
    assert prospect(table(*lines, settings=HANDS), "pyramids").best.on_a_seven == 4
    assert prospect(table(*lines, "Anna hand 8 ?", settings=HANDS), "pyramids").best.on_a_seven == 0


def test_the_lighthouse_gains_the_ships_that_the_referee_then_lays():
    pieces = "Anna city A1.ne\nAnna ship A2.nw\n"
    game = table("Anna roll 12", board=ISLANDS, pieces=pieces, settings=["routes on"])
    best = prospect(game, "lighthouse").best
    untracked = prospect(table(board=ISLANDS, pieces="Anna city A1.ne\n"), "lighthouse").best.line
    assert (best.points, best.line.route) == (3, best.line.ships + 1)
    assert untracked.route is None and abs(untracked.ships - best.line.ships) <= 2

    game.play("Anna wonder lighthouse A1.ne")
    way = next(way for way in crossing.crossings(game.state, ANNA) if way.shore == best.line.shore)
    game.play("Anna line " + " ".join(map(game.state.board.name, way.new)))
    assert len(game.state.links) == 1 + best.line.ships
    assert game.json["players"]["Anna"]["points"] == 2 + best.points


def test_the_lighthouse_gains_nothing_on_a_single_island():
    assert prospect(table(), "lighthouse", BEN).best.line is None


def test_what_is_missing_for_a_site():
    game = table()
    (opening,) = prospect(game, "pyramids").openings
    assert [game.state.board.name(place) for place in (opening.upgrade, opening.worth.site)] == ["C4.nw", "C3"]
    assert prospect(game, "colossus")[2:] == ([], [], True)

    game = table(board=ISLANDS, pieces="Anna settlement A1.ne\n", settings=["routes on"])
    assert not prospect(game, "pyramids").fits_board
    opening = prospect(game, "lighthouse").openings[0]
    game.play("Anna city A1.ne", f"Anna ship {game.state.board.name(opening.ship)}")
    assert prospect(game, "lighthouse").sites[0].line == opening.worth.line


@pytest.mark.parametrize(
    ("hand", "verdict", "short"),
    [
        ("2 wool grain 2 brick 2 ore", "yes", 0),
        ("2 wool grain 2 brick ore ?", "maybe", 0),
        ("2 wool grain 2 brick ore", "no", 1),
        ("2 wool grain 2 brick ore 4 wood", "trade", 1),
        ("2 wool grain 8 wood 2 ?", "maybe-trade", 2),
        ("3 ?", "no", 4),
    ],
)
def test_how_a_hand_stands_to_the_price(hand, verdict, short):
    means = advice(table(f"Anna hand {hand}", settings=HANDS).state, ANNA, []).means
    assert (means.verdict, means.short) == (verdict, short)


def test_what_can_be_built_now_comes_first_and_what_is_owned_last():
    game = table("Anna wonder library B3", "Ben wonder wall A1")
    order = [one.wonder.id for one in advice(game.state, ANNA, WONDERS.values()).prospects]
    assert order == ["oracle", "gardens", "pyramids", "wall", "library", "colossus", "lighthouse"]


def test_attacks_need_a_site_and_with_hands_on_the_cards():
    def found(game):
        return [
            (attack.attacker, [game.state.board.name(site) for site in attack.sites]) for attack in attacks(game.state)
        ]

    assert found(table("Ben wonder library A1")) == [(ANNA, ["B3", "A2"])]
    cards = ["Anna buy"] * 2 + ["Cleo buy"] * 3 + ["Dirk buy"]
    assert found(table("Ben wonder library A1", *cards, settings=HANDS)) == [(CLEO, []), (ANNA, [])]
    assert found(table("Ben wonder library A1", *cards, "Anna buy", settings=HANDS))[1] == (ANNA, ["B3", "A2"])
    assert found(table("Ben wonder library A1", "Dirk knights 12")) == []


@pytest.mark.parametrize(("seed", "players", "tracked"), [(1, 4, True), (2, 6, True), (3, 3, False)])
def test_every_legal_site_is_ranked_in_random_games(seed, players, tracked):
    ranked = 0
    for row in random_game(seed, players, tracked, tracked).rows[60::85]:
        player = row.state.current
        for one in advice(row.state, player, WONDERS.values()).prospects:
            if not (one.standing and one.standing.owner == player):
                assert sorted(site.site for site in one.sites) == erecting.sites(row.state, player, one.wonder)
                assert all(first.rank >= second.rank for first, second in pairwise(one.sites))
                ranked += len(one.sites)
    assert ranked
