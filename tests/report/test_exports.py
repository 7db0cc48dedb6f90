"""`stats` without a file, and the link for BG Stats."""

import json
import os
from datetime import UTC, datetime
from urllib.parse import unquote

import pytest
import segno

from catan_wonders.cli import main
from catan_wonders.kit.lines import quoted
from catan_wonders.report.bgstats import ADDRESS, bgstats_link
from catan_wonders.store.preferences import Preferences
from tests.games import BASE
from tests.insight.tables import table

WRITTEN = datetime(2026, 5, 6, 7, 8, 9, tzinfo=UTC)
WIN = ("Anna roll 2 @2026-12-25T00:30:00+01:00", "Ben roll 2 @2026-12-25T00:34:00+01:00")
WIN += ("Ben points +12 @2026-12-25T00:37:00+01:00",)


def link(*lines, **options):
    game = table(*lines, **options).game
    return bgstats_link(game.header, game.rows, WRITTEN)


def decoded(link):
    assert link.startswith(ADDRESS)
    return json.loads(unquote(link.removeprefix(ADDRESS)))


def play(*lines, **options):
    return decoded(link(*lines, **options))


def test_the_link_holds_the_play():
    found = play(*WIN)
    assert list(found) == ["sourceName", "sourcePlayId", "playDate", "durationMin", "game", "players"]
    assert (found["playDate"], found["durationMin"]) == ("2026-12-24 23:30:00", 7)
    game = {"name": "Catan", "sourceGameId": "catan", "bggId": 13, "highestWins": True, "noPoints": False}
    assert found["game"] == game
    assert len({player.pop("sourcePlayerId") for player in found["players"]}) == 4
    assert found["players"][:2] == [
        {"name": "Anna", "score": 3, "rank": 2, "winner": False, "startPlayer": True},
        {"name": "Ben", "score": 15, "rank": 1, "winner": True, "startPlayer": False},
    ]


@pytest.mark.parametrize(
    ("ending", "ranks", "winners"), [("finish Dirk", [2, 2, 4, 1], ["Dirk"]), ("finish none", [1, 1, 3, 4], [])]
)
def test_the_winner_of_a_finished_game_ranks_first_whatever_the_points(ending, ranks, winners):
    players = play(ending)["players"]
    assert [player["rank"] for player in players] == ranks
    assert [player["name"] for player in players if player["winner"]] == winners


def test_missing_times_leave_the_files_time_and_the_span_of_those_there_are():
    untimed, by_the_clock = play("finish Ben"), play("Anna roll 2 @23:59", "finish Ben @0:04")
    assert (untimed["playDate"], untimed["durationMin"]) == ("2026-05-06 07:08:09", 0)
    assert (by_the_clock["playDate"], by_the_clock["durationMin"]) == ("2026-05-06 07:08:09", 5)
    ends = ("Anna roll 2 @2026-12-25T19:00Z", "Ben roll 2", "finish Ben @2026-12-25T20:30Z")
    assert play(*ends, "Anna point @2026-12-26T03:00Z")["durationMin"] == 90


def test_a_game_keeps_its_id_and_no_other_has_it():
    def play_id(*lines):
        return play(*lines)["sourcePlayId"]

    assert play_id(*WIN) == play_id(WIN[0]) == play_id(*WIN, "Cleo point")
    assert play_id("finish Ben") == play_id("# a comment", "finish Ben", "Cleo point")
    others = [WIN, ["Anna roll 2 @2026-12-25T00:31:00+01:00"], ["finish Ben"], ["Anna roll 2", "finish Ben"]]
    others += [["Anna roll 2 @2026-12-25", f"finish {winner}"] for winner in ("Anna", "Ben")]
    assert len({play_id(*lines) for lines in others}) == len(others)


def test_a_player_keeps_their_id_in_any_spelling_and_seat():
    first, second = (play(players=f"players {names}\n", pieces="")["players"] for names in ("Jörg Ben", "ben JOERG"))
    assert [player["sourcePlayerId"] for player in first] == [player["sourcePlayerId"] for player in second[::-1]]


@pytest.mark.parametrize(("letter", "is_whole"), [("x", True), ("&", True), ("ü", True), ("李", False), ("🎲", False)])
def test_six_of_the_longest_names_fit_a_qr_code(letter, is_whole):
    names = [f"{seat}{letter * 39}" for seat in range(6)]
    made = link(players=f"players {' '.join(map(quoted, names))}\n", pieces="")
    assert segno.make(made, error="L", mask=0).version <= 40
    sent = [player["name"] for player in decoded(made)["players"]]
    assert (sent == names) == is_whole
    assert [name[:10] for name in sent] == [name[:10] for name in names]


def test_stats_takes_the_latest_game_and_says_which(home, tmp_path, capsys):
    assert main(["stats"]) == 2
    assert "no saved game" in capsys.readouterr().err
    home.mkdir(exist_ok=True)
    texts = {"old": table("finish Anna").game.text(), "new": table("finish Ben").game.text(), "map": BASE}
    for age, (name, text) in enumerate(texts.items()):
        (home / f"{name}.wonders").write_text(text, encoding="utf-8")
        os.utime(home / f"{name}.wonders", (1e9 + age, 1e9 + age))
    assert main(["stats", "--bgstats", "--json"]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out)["winner"] == "Ben" and "new.wonders" in err
    assert decoded(json.loads(out)["bgstats"])["playDate"] == "2001-09-09 01:46:41"

    elsewhere = tmp_path / "elsewhere.wonders"
    elsewhere.write_text(table().game.text() + "nonsense\n", encoding="utf-8")
    Preferences(last_file=str(elsewhere)).save()
    assert main(["stats"]) == 2
    assert capsys.readouterr().err.splitlines()[-1].startswith(f"{elsewhere}:")


def test_the_link_alone_is_printed_and_an_unfinished_game_is_pointed_out(tmp_path, capsys):
    path = tmp_path / "game.wonders"
    path.write_text(table().game.text(), encoding="utf-8")
    assert main(["stats", str(path), "--bgstats", "--html", str(tmp_path / "page.html")]) == 0
    out, err = capsys.readouterr()
    assert len(decoded(out.strip())["players"]) == 4 and "not finished" in err
    assert (tmp_path / "page.html").exists()
