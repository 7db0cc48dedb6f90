"""What people really type, where it could be taken for something else."""

import pytest

from catan_wonders.cli import main
from catan_wonders.play import Refused, Saved
from tests.games import ISLES, Table, matched


def test_half_a_point_is_refused_when_it_is_entered_and_two_dice_keep_their_comma(live):
    game = live(matched("Anna roll 2"))
    assert isinstance(game.submit("points +0,5"), Refused)
    assert game.submit("roll 3,5") == Saved() and game.game.state.last_roll.number == 8


def test_half_a_point_in_a_file_reads_as_it_always_did_with_a_warning(tmp_path, capsys):
    (path := tmp_path / "game.wonders").write_text(matched("Anna roll 2").game.text() + "points +0,5\n", "utf-8")
    assert main(["replay", str(path)]) == 0
    assert "+0,5" in capsys.readouterr().err


@pytest.mark.parametrize(("players", "meant"), [("Ben O'Mara", 1), ("O'Mara Ben O’Mara", 2)])
def test_a_phones_apostrophe_means_the_same_player_unless_the_game_has_both(players, meant):
    assert Table(f"players {players}\nset setup free\n{ISLES}O’Mara roll 4").state.current == meant


def test_replay_says_that_reached_fog_is_still_to_be_revealed(tmp_path, capsys):
    game = "players Anna Ben\nset setup free\nset routes on\nrow wood6 sea fog\nsettlement A1.ne\nroll 2\n"
    (path := tmp_path / "game.wonders").write_text(game + "ship A2.nw\nship A2.ne\n", "utf-8")
    assert main(["replay", str(path)]) == 0
    assert "revealed" in capsys.readouterr().out
