"""The advice as players read it."""

import json

import pytest

from catan_wonders.cli import main
from catan_wonders.insight.advisor import advice
from catan_wonders.insight.attacks import attacks
from catan_wonders.kit.words import speaking
from catan_wonders.report import advice_words as words
from catan_wonders.rules import crossing, erecting
from catan_wonders.wonders import WONDERS
from tests.insight.tables import ISLANDS, table
from tests.random_games import random_game

ANNA = 0


def top_picks(game):
    return words.picks(game.state, advice(game.state, ANNA, WONDERS.values()))


def picks(game):
    return [(p.wonder.id, game.state.board.name(p.site), p.reason) for p in top_picks(game)]


@pytest.fixture
def advise(tmp_path, capsys):
    def advise(game, *arguments):
        path = tmp_path / "game.wonders"
        path.write_text(game.game.text(), encoding="utf-8")
        assert main(["check", str(path), *arguments, "--advise"]) == 0
        return capsys.readouterr().out

    return advise


def test_the_three_best_come_with_a_site_and_a_reason():
    assert picks(table()) == [
        ("oracle", "B3.nw", "You get 2 points. You draw up to 3 cards at once."),
        ("gardens", "B3", "You get 0.67 more cards a round on average."),
        ("library", "B3", "You get 0.33 more cards a round on average."),
    ]
    with speaking("de"):
        assert picks(table())[1][2] == "Du bekommst pro Runde im Schnitt 0,67 Karten mehr."


def test_a_pick_says_what_comes_first_and_is_never_the_players_own():
    game = table("Anna wonder oracle B3.nw", "Anna wonder gardens B3", "Anna wonder wall B3", "Ben wonder library A1")
    pyramids, library = picks(game)
    assert pyramids[2].endswith(
        "First build a city at 10-11. You may build there, but it works only once the robber has left."
    )
    reason = "You get 0.33 more cards a round on average. You must play 3 knights against Ben."
    assert library == ("library", "B3", reason)
    assert [pick.can_build for pick in top_picks(game)] == [False, False]


def test_there_are_no_picks_without_wonders_or_buildings():
    assert picks(table(settings=["wonders off"])) == picks(table(pieces="")) == []


def test_the_picks_give_no_hand_away():
    first, second = (table(f"Anna hand {hand}", settings=["hands on"]) for hand in ("3 ore 2 wool", "5 wood"))
    assert picks(first) == picks(second)


@pytest.mark.parametrize(("seed", "tracked", "language"), [(1, True, "de"), (3, False, "en")])
def test_in_random_games_picks_are_legal_and_all_is_said_in_sentences(seed, tracked, language):
    buildable = 0
    for row in random_game(seed, 4, tracked, tracked).rows[60::70]:
        state, player = row.state, row.state.current
        found = advice(state, player, WONDERS.values())
        with speaking(language):
            best = words.picks(state, found)
            said = [line for one in found.prospects for _, line in words.details(state, player, one)]
            said += [words.means(found.means), *words.wins(state, ()), *words.raids(state, attacks(state))]
        assert [line for line in (*said, *(p.reason for p in best)) if not line[0].isupper() or line[-1] != "."] == []
        for pick in best:
            if pick.can_build:
                assert pick.site in erecting.sites(state, player, pick.wonder)
                buildable += 1
    assert buildable


def lighthouse(*lines, routes="on", shore="island"):
    pieces = "Anna city A1.ne\n" + ("Anna ship A2.nw\n" if routes == "on" else "")
    game = table(*lines, board=ISLANDS, pieces=pieces, settings=[f"routes {routes}", f"lighthouse-shore {shore}"])
    (pick,) = [pick for pick in top_picks(game) if pick.wonder.id == "lighthouse"]
    return game, advice(game.state, ANNA, [pick.wonder]).prospects[0], pick.reason


@pytest.mark.parametrize("routes", ["on", "off"])
def test_the_lighthouse_avoids_a_shore_where_a_rival_has_built(routes):
    game, free, _ = lighthouse(routes=routes)
    taken = game.state.board.name(free.best.line.shore)
    game, prospect, reason = lighthouse(f"Ben city {taken}", routes=routes)
    shore = game.state.board.name(prospect.best.line.shore)
    assert "where you may settle" in reason
    assert shore != taken
    assert game.allows(f"Anna settlement {shore}")


def test_the_lighthouse_says_when_no_shore_has_room():
    game, prospect, reason = lighthouse(
        "Ben city A4.n", "Ben city A4.sw", "Ben city B5.n", "Ben city B5.sw", "Cleo city B5.se"
    )
    game.play("Anna wonder lighthouse A1.ne")
    shores = [game.state.board.name(way.shore) for way in crossing.crossings(game.state, ANNA)]
    assert shores
    assert not any(game.allows(f"Anna settlement {shore}") for shore in shores)
    assert not prospect.best.line.may_settle
    assert "You may not settle on any shore that the line can reach." in reason


def test_the_command_has_three_moves_and_a_row_a_wonder_and_ranks_every_site_on_request(advise):
    game = table("Ben wonder library A1", "Anna hand 2 wool grain 2 brick ore", settings=["hands on"])
    lines = advise(game, "Anna").splitlines()
    assert [line[:4] for line in lines[1:4]] == ["  1.", "  2.", "  3."] and len(lines) <= 20
    assert lines[5:8] == [
        "  You are 1 ore short of a wonder.",
        "  Oracle: 5-10-11; points only",
        "  Gardens: wood 10; 0.67 cards a round",
    ]
    said = "".join(advise(game, "Anna", wonder) for wonder in ("gardens", "pyramids", "wall"))
    assert "wood 10: Keeping the robber off that hex saves you about 0.25 cards a round." in said
    assert "wood 10: You get 0.67 more cards a round on average.\n    wool 11: You get 0.22 more cards" in said
    assert "the desert: First build a city at 10-11. You get cards that others discard on a 7, about 1.28" in said
    found = json.loads(advise(game, "Anna", "--json"))["players"]["Anna"]["picks"]
    assert [pick["wonder"] for pick in found] == ["oracle", "gardens", "wall"]


def test_a_near_shore_is_not_said_to_be_reached_by_ships_that_nobody_entered():
    board = "row wood6 sea ore4\nharbour A1.e any\n"
    game = table(board=board, pieces="Anna city A1.ne\n")
    assert "already" not in " ".join(reason for *_, reason in picks(game))


def test_a_theft_is_named_only_where_it_is_a_real_threat(advise):
    assert "could steal" not in advise(table("Ben wonder library A1", "Anna roll 2"))
    assert "could steal" in advise(table("Ben wonder library A1", *["Anna buy"] * 3, settings=["hands on"]))


def test_the_threats_are_sentences(advise):
    game = table("Ben wonder library A1", "Cleo points +11", "Anna points +11", "Anna roll 2")
    theft = "Anna could steal the Great Library from Ben."
    assert f"{theft} Anna has room for the wonder on wood 10 or on wool 11." in advise(game)
    assert "Cleo könnte mit einem Weltwunder (Orakel) auf 15 Siegpunkte kommen." in advise(game, "--lang", "de")


def test_a_shortfall_that_unseen_cards_could_raise_is_a_least(advise):
    assert "You are at least 3 cards short" in advise(table("Anna hand 2 wool 2 ?", settings=["hands on"]), "Anna")
