import pytest

from catan_wonders.model.entries import Entry, Finish
from catan_wonders.text.standing import headline
from catan_wonders.timeline.mapping import reseated
from tests.games import matched


def test_fifteen_points_win():
    table = matched("settlement B2.n; points +13; roll 2")
    assert table.json["winner"] is None
    assert "Anna wins with 15 points!" in table.play("city B2.n")
    assert table.json["winner"] == "Anna"


def test_a_win_comes_in_anyones_turn():
    assert matched("Cleo points +4; roll 2; Cleo point", target=5).json["winner"] == "Cleo"


@pytest.mark.parametrize("passing", ["end", "roll 2", "Ben knight"])
def test_with_own_turn_it_waits_for_the_players_turn(passing):
    table = matched("roll 2; Ben points +15", win="own-turn")
    assert table.json["winner"] is None
    table.play(passing)
    assert table.json["winner"] == "Ben"


def test_a_win_clears_the_owed_steps():
    table = matched("knights 2; points +13; roll 2; knight")
    assert (table.json["winner"], table.owed) == ("Anna", "")


@pytest.mark.parametrize("entry", ["roll 8", "end", "settlement D2.n", "knight", "buy", "skip"])
def test_after_it_no_move_is_accepted(entry):
    assert matched("roll 2; points +15").why_not(entry) == "game.over"


@pytest.mark.parametrize("entry", ["points -1", "set target 16", "longest Ben", "match; remove settlement B2.n"])
def test_each_correction_decides_the_winner_afresh(entry):
    table = matched("settlement B2.n; longest Anna; roll 2; points +12", target=15)
    assert table.json["winner"] == "Anna"
    table.play(entry)
    assert table.json["winner"] is None


def test_among_several_the_first_from_the_current_player_wins():
    table = matched("Cleo roll 2; Ben points +16; Anna points +15")
    assert table.json["winner"] == "Anna"
    table.play("! Ben roll 2")
    assert table.json["winner"] == "Ben"


def test_a_forced_place_as_players_say_it_is_still_told_apart_after_a_win():
    table = matched("Ben settlement A2.n; roll 2; points +15")
    table.play("! settlement 3-10")
    assert table.game.text().endswith("settlement B2.n\n")


class TestFinish:
    def outcome(self, table):
        return table.json["finished"], table.json["winner"]

    def test_it_ends_the_game_like_a_win(self):
        table = matched("roll 7")
        assert self.outcome(table) == (False, None)
        assert table.play("finish Ben") == "The table ends the game: Ben wins!"
        assert (self.outcome(table), table.owed, table.why_not("roll 8")) == ((True, "Ben"), "", "game.over")

    def test_there_may_be_no_winner(self):
        table = matched("roll 2; finish none")
        assert (self.outcome(table), table.why_not("roll 8")) == ((True, None), "game.ended")
        assert headline(table.state) == "The game has ended without a winner"

    def test_only_another_finish_changes_the_winner(self):
        table = matched("roll 2; finish Ben; Anna points +20; ! roll 7; set target 3")
        assert (self.outcome(table), table.owed) == ((True, "Ben"), "")
        table.play("Spielende Cleo")
        assert self.outcome(table) == (True, "Cleo")

    def test_it_overrules_a_win_on_points_which_a_correction_could_take_back(self):
        table = matched("roll 2; points +15")
        assert self.outcome(table) == (True, "Anna")
        table.play("points -1")
        assert self.outcome(table) == (False, None)
        table.play("points +1; finish none")
        assert self.outcome(table) == (True, None)

    def test_the_winner_moves_with_their_seat(self):
        assert reseated(Entry(0, Finish(1)), {0: 1, 1: 0}) == Entry(1, Finish(0))
        assert reseated(Entry(0, Finish(1)), {0: 0}) is None
