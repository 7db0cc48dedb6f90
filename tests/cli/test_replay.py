import io
import json
import subprocess
import sys
from pathlib import Path

import pytest

from catan_wonders.kit.lines import MAX_BYTES
from catan_wonders.report.position_json import Position

ROOT = Path(__file__).parents[2]


def test_the_whole_json_object(run, game_file):
    pieces = "city B2.n", "wonder gardens A2", "Ben settlement B7.n", "Ben city C3.n", "Ben buy", "road B2.ne"
    path = game_file("set hands on", "set routes on", *pieces, "Ben hand ore ?", "roll 10", "roll 4", "# a break", "")
    nothing = dict.fromkeys(["wood", "brick", "wool", "grain", "ore"], [0, 0])  # noqa: RUF024
    no_features = {"cloth": 0, "harbours": 0, "fortress": None}
    assert run("replay", path, "--json").objects == [
        {
            "line": 21,
            "current": "Ben",
            "winner": None,
            "finished": False,
            "robber": "B2",
            "pirate": None,
            "longest_route": None,
            "largest_army": None,
            "players": {
                "Anna": {"points": 3, "route": 1, "knights": 0, "development_cards": 0, "cards": 3}
                | {"hand": nothing | {"wood": [3, 3]}}
                | no_features,
                "Ben": {"points": 3, "route": 0, "knights": 0, "development_cards": 1, "cards": 4}
                | {"hand": {"wood": [0, 1], "brick": [2, 3], "wool": [0, 1], "grain": [0, 1], "ore": [1, 2]}}
                | no_features,
            },
            "gifts": [],
            "villages": [],
            "deck": 24,
            "wonders": dict.fromkeys(["pyramids", "colossus", "library", "wall", "oracle", "lighthouse"])
            | {"gardens": {"owner": "Anna", "site": "A2", "awake": True}},
            "owed": [{"player": "Ben", "step": "take", "count": 1}],
            "last_roll": {"number": 4, "paid": {"Ben": {"brick": 2}}, "choices": {"Ben": 1}},
            "last_seven": None,
            "last_oracle": None,
        }
    ]


def test_each_prints_one_object_an_entry_from_the_first_move_on(run, game_file):
    path = game_file("set target 12", "Ben set hands on", "city B2.n", "", "# hm", "set target 13", "roll 3")
    assert [position["line"] for position in run("replay", "--each", path, "--json").objects] == [13, 16, 17]


def test_without_json_it_says_where_the_game_stands(run, game_file):
    path = game_file("city B2.n", "wonder pyramids B2", "roll 7")
    assert run("replay", path).out == (
        "Anna's turn; Anna rolled 7; robber on the desert.\n"
        "  Anna: 3 points (1 city, Pyramids)\n"
        "  Ben: 0 points\n"
        "  Pyramids: Anna, the desert, asleep\n"
        "Anna has to move the robber.\n"
    )
    assert "13: Anna roll 7\n    Die Pyramiden ruhen" in run("replay", path, "--each", "--lang", "de").out


def test_a_dash_is_standard_input_and_a_map_without_a_desert_gets_a_warning(run, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"players Anna Ben\nrow wood8")))
    status, out, _ = run("replay", "-")
    assert (status, "the Pyramids have no site" in out) == (0, True)


@pytest.mark.parametrize(
    ("entry", "status", "code"),
    [
        ("settlement 3-11", 1, "ambiguous"),
        ("Ben settlement C3.n", 1, "turn"),
        ("knight\nend", 1, "owed"),
        ("robber B5", 1, "site"),
        ("plenty 3 ore", 1, "cards"),
        ("knights 2", 1, "rule"),
        ("Zoe roll 8", 2, "syntax"),
    ],
)
def test_an_error_names_file_line_and_code(run, game_file, entry, status, code):
    path = game_file("roll 2", entry, "roll 2")
    line = 12 + entry.count("\n")
    outcome = run("replay", path, "--json", "--each")
    *positions, last = outcome.objects
    assert (outcome.status, len(positions)) == (status, line - 11)
    assert last == {"error": {"line": line, "code": code, "message": last["error"]["message"]}}
    assert outcome.err == f"{path}:{line}: {last['error']['message']}\n"
    assert run("replay", path) == (status, "", outcome.err)


@pytest.mark.parametrize(
    ("content", "code", "said"),
    [
        (None, "file", "does not exist"),
        (b"catan-wonders 3\nfrom the future\n", "file", "newer format version 3"),
        (b"#" * (MAX_BYTES + 1), "limit", "5 MB"),
    ],
    ids=["missing", "newer", "large"],
)
def test_a_file_that_cannot_be_used_is_left_alone(run, tmp_path, content, code, said):
    path = tmp_path / "game.wonders"
    if content:
        path.write_bytes(content)
    outcome = run("replay", path, "--json")
    assert (outcome.status, outcome.objects[0]["error"]["code"], said in outcome.err) == (2, code, True)
    assert (path.read_bytes() if path.exists() else None) == content


@pytest.mark.parametrize("arguments", ["replay", "replay a b", "replay a --fast", "repaly a", "replay a --lang fr"])
def test_a_wrong_call(run, arguments):
    outcome = run(*arguments.split(), "--json")
    assert (outcome.status, outcome.objects[0]["error"]["code"]) == (2, "syntax")


def test_the_documented_schema_is_that_of_the_models():
    documented = json.loads((ROOT / "docs/replay.schema.json").read_text(encoding="utf-8"))
    assert documented == Position.model_json_schema()


def test_commands_without_a_screen_never_import_textual(game_file):
    path = str(game_file("city B2.n", "roll 3"))
    calls = [[command, path, *flags] for command in ("replay", "check", "stats") for flags in ([], ["--json"])]
    calls += [["map", path], ["rules"]]
    script = (
        "import sys; from catan_wonders.cli import main;"
        f"print([main(call) for call in {calls}], 'textual' in sys.modules, file=sys.stderr)"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, check=True)
    assert done.stderr.decode().splitlines()[-1] == f"{[0] * len(calls)} False"


@pytest.mark.parametrize("arguments", ["replay", "cards --players x", "cards --paper a3", "map --seed", "demo --x"])
def test_a_wrong_call_is_explained_in_german(run, arguments):
    status, _, said = run("--lang", "de", *arguments.split())
    assert status == 2 and "Falscher Aufruf" in said
    assert not any(word in said for word in ("argument", "invalid", "choose", "expected"))
