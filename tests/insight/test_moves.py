"""The three best moves."""

import json

import pytest

from catan_wonders import referee
from catan_wonders.board.places import hexes_at
from catan_wonders.cli import main
from catan_wonders.insight.moves import best_moves
from catan_wonders.insight.race import Race
from catan_wonders.kit.words import speaking
from catan_wonders.model import entries as e
from catan_wonders.play.advice import outlook
from catan_wonders.report.move_words import reason
from catan_wonders.scenarios import closed_hexes
from tests.games import Table, matched_on
from tests.insight.tables import table
from tests.random_games import random_game

ANNA, BEN = 0, 1
HANDS = ["hands on"]
ANNA_ON_14 = ("Anna wonder oracle B3.nw", "Anna points +9")


def first(game, player):
    return best_moves(game.state, player)[0]


def kinds(game, player):
    return {move.kind for move in best_moves(game.state, player)}


def test_the_race_is_missing_points_times_seven_over_cards_a_round():
    race = Race.of(table().state)  # Anna has 3 points, and 23 cards in 36 rolls
    assert race.rounds(ANNA) == pytest.approx(12 * 7 / (23 / 9 + 1))
    assert race.after(ANNA, 1).lead(ANNA) - race.lead(ANNA) == pytest.approx(7 / (23 / 9 + 1))


def test_a_move_that_wins_comes_first_and_says_so():
    game = table(*ANNA_ON_14, "Anna roll 2")
    move = first(game, ANNA)
    assert move.wins and reason(game.state, move).endswith(": that wins the game.")


def test_then_comes_one_that_stops_a_player_who_could_win():
    game = table(*ANNA_ON_14, "Anna roll 2")
    move = first(game, BEN)
    assert (move.kind, move.wonder.id, move.wins) in (("steal", "oracle", False), ("destroy", "oracle", False))
    assert "holds back Anna, who could win" in reason(game.state, move)


def test_ones_own_win_beats_stopping_another():
    assert first(table(*ANNA_ON_14, "Ben points +11", "Anna roll 2"), BEN).wins


@pytest.mark.parametrize(("cards", "allowed"), [(1, set()), (2, {"destroy"}), (3, {"destroy", "steal"})])
def test_with_hands_on_an_attack_needs_its_cards(cards, allowed):
    game = table(*ANNA_ON_14, *["Ben buy"] * cards, "Ben roll 2", settings=HANDS)
    attacks = kinds(game, BEN) & {"steal", "destroy"}
    assert attacks <= allowed and bool(attacks) == bool(allowed)


def test_cards_bought_this_turn_are_not_playable():
    game = table(*ANNA_ON_14, "Ben buy", "Ben hand wool grain ore", "Ben roll 2", "Ben buy", settings=HANDS)
    assert not kinds(game, BEN) & {"steal", "destroy"}


def test_knights_that_would_win_the_army_are_not_spent_on_a_small_wonder():
    lines = ("Anna wonder library B3", "Anna points +4", *["Ben buy"] * 2)
    options = {"settings": HANDS, "pieces": "Anna city B3.nw\n"}
    assert "destroy" in kinds(table(*lines, "Cleo knights 6", "Ben roll 2", **options), BEN)
    assert kinds(table(*lines, "Ben knights 1", "Ben roll 2", **options), BEN) == {"buy"}


def test_moves_are_listed_before_they_can_be_paid_and_give_no_hand_away():
    games = [table(f"Anna hand {hand}", "Ben roll 2", settings=HANDS) for hand in ("3 ore 2 grain", "5 wool")]
    assert best_moves(games[0].state, ANNA) == best_moves(games[1].state, ANNA)
    assert len(best_moves(games[1].state, ANNA)) == 3


@pytest.mark.parametrize("board", ["cloth-for-catan", "forgotten-tribe", "pirate-islands", "new-shores"])
def test_the_set_up_has_three_legal_corners_and_the_wonders_that_each_opens(board):
    game = Table(f"catan-wonders 2\nplayers Anna Ben Cleo\nboard {board}")
    moves = best_moves(game.state, ANNA)
    assert len(moves) == 3 and all(game.allows(f"settlement {game.state.board.name(move.place)}") for move in moves)
    assert all("Oracle" in reason(game.state, move) for move in moves)
    assert not any(set(hexes_at(move.place)) & set(closed_hexes(game.state.board)) for move in moves)


def test_nobody_is_told_that_they_win_without_their_fortress():
    game = Table("catan-wonders 2\nplayers Anna Ben\nboard pirate-islands\nset setup free\nAnna points +10\nroll 2")
    moves = best_moves(game.state, ANNA)
    assert moves and not any(move.wins for move in moves)


def test_the_json_has_the_moves_and_a_finished_game_has_none(tmp_path, capsys):
    def advised(game):
        (path := tmp_path / "game.wonders").write_text(game.game.text(), encoding="utf-8")
        assert main(["check", str(path), "--advise", "--json"]) == 0
        return json.loads(capsys.readouterr().out)["players"]["Ben"]

    running = advised(table(*ANNA_ON_14, "Anna roll 2"))
    assert list(running["moves"][0]) == ["kind", "wonder", "place", "wins", "reason"]
    finished = advised(table(*ANNA_ON_14, "Anna roll 2", "Anna city B3.s"))
    assert finished["moves"] == [] and finished.keys() == running.keys() and finished["picks"]


@pytest.mark.parametrize(("seed", "tracked", "language"), [(1, True, "de"), (3, False, "en")])
def test_in_random_games_each_move_has_a_legal_place_and_one_sentence(seed, tracked, language):
    entries = {"city": e.Upgrade, "settlement": e.Settle}
    checked = set()
    for row in random_game(seed, 4, tracked, tracked).rows[40:-1:25]:
        state, player = row.state, row.state.current
        for move in best_moves(state, player):
            with speaking(language):
                said = reason(state, move)
            assert said[0].isupper() and said.endswith(".") and ". " not in said
            if move.place and not move.links:
                made = entries[move.kind](move.place) if move.kind in entries else e.Erect(move.wonder, move.place)
                assert "site" not in [fault.code for fault in referee.check(state, e.Entry(player, made))]
                checked.add(move.kind)
    assert checked >= {"city", "wonder"}


def test_the_advice_names_a_win_that_takes_several_moves():
    state = matched_on("new-shores", "Anna settlement D2.n; Anna settlement F2.s; Anna points +11; Anna roll 2").state
    assert outlook(state, 0).startswith("Anna could reach 15 points with")
    assert outlook(state, 1).startswith("Rounds still needed")
