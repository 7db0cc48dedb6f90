import json
import subprocess
import sys

import pytest

from catan_wonders import cli
from tests.great_wall.games import FROZEN, WALLS, lines


def main(arguments):
    return cli.main(["wall", *arguments])


@pytest.fixture
def game(tmp_path):
    path = tmp_path / "game.wall"
    path.write_text("\n".join(lines(WALLS, WALLS, moves="play 1 wall 2; draw; end; draw; draw; end; claim 1 7")))
    return str(path)


def test_each_prints_the_deal_and_every_move(game, capsys):
    assert main(["replay", "--each", game, "--json"]) == 0
    states = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [state["line"] for state in states] == list(range(4, 12))
    assert states[-1]["sections"] == [{"tiles": [3], "points": {"Anna": -5}}, {"tiles": [5, 4], "points": {}}]


def test_the_plain_report(game, capsys):
    assert main(["replay", game, "--lang", "de"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "Zeile 11: Anna ist am Zug · 2 Aktionen",
        "Abschnitt 1: Plättchen 3; Anna -5",
        "  1 Anna Mauer (-7) | 2 Anna Mauer",
        "Abschnitt 2: Plättchen 5 und 4",
        "Ruhm: Anna 0, Ben 0",
    ]


def test_a_refused_move_exits_1(tmp_path, capsys):
    path = tmp_path / "bad.wall"
    path.write_text("\n".join(lines(WALLS, WALLS, moves="Ben draw")))
    assert main(["replay", str(path), "--json"]) == 1
    out, err = capsys.readouterr()
    assert json.loads(out) == {"error": {"line": 5, "code": "turn", "message": "It is Anna's turn, not Ben's."}}
    assert err == f"{path}:5: It is Anna's turn, not Ben's.\n"


@pytest.mark.parametrize(
    ("call", "code"),
    [
        ([], "syntax"),
        (["repaly", "x"], "syntax"),
        (["replay"], "syntax"),
        (["replay", ""], "syntax"),
        (["replay", "a", "b"], "syntax"),
        (["replay", "a", "--all"], "syntax"),
        (["play", "a"], "syntax"),
        (["replay", "missing.wall"], "file"),
        (["replay", "."], "file"),
    ],
)
def test_a_wrong_call_exits_2(call, code, capsys):
    assert main([*call, "--json"]) == 2
    assert json.loads(capsys.readouterr().out)["error"]["code"] == code


def test_the_screen_needs_a_terminal(capsys, home):
    assert main([]) == 2
    assert "terminal" in capsys.readouterr().err
    assert not home.exists()


@pytest.mark.parametrize(("call", "word"), [(["--help"], "usage:"), (["help", "--lang", "de"], "Kartenspiel")])
def test_help(capsys, call, word):
    with pytest.raises(SystemExit, match="0"):
        main(call)
    out = capsys.readouterr().out
    assert "Reiner Knizia" in out and word in out


def test_replay_reads_standard_input_without_textual():
    code = (
        "import sys; from catan_wonders.cli import main; "
        "sys.exit(main(['wall', 'replay', '-', '--json']) or 'textual' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", code], input=FROZEN.read_bytes(), capture_output=True, check=True)
    assert json.loads(done.stdout)["winners"] == ["Anna"]
