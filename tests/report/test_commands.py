"""`check --advise` and `stats`."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from catan_wonders.cli import main
from catan_wonders.report.advice_json import Advice
from catan_wonders.report.history_json import History
from catan_wonders.report.statistics_json import Statistics
from tests.insight.tables import ODD_NAMES, renamed, table, with_times
from tests.random_games import random_game

DOCS = Path(__file__).parents[2] / "docs"


@pytest.fixture
def run(tmp_path, capsys):
    def run(text, command, *arguments, status=0):
        path = tmp_path / "game.wonders"
        path.write_text(text, encoding="utf-8")
        assert main([command, str(path), *map(str, arguments)]) == status
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize(("name", "model"), [("advice", Advice), ("stats", Statistics), ("history", History)])
def test_the_schema_in_the_docs_is_that_of_the_models(name, model):
    assert json.loads((DOCS / f"{name}.schema.json").read_text(encoding="utf-8")) == model.model_json_schema()


def test_advice_as_json_narrows_to_a_player_and_a_wonder(run):
    text = table("Ben wonder library A1", "Ben wonder wall A1").game.text()
    advice = Advice.model_validate_json(run(text, "check", "Anna", "library", "--advise", "--json"))
    (library,) = advice.players["Anna"].wonders
    assert list(advice.players) == ["Anna"]
    assert [(site.site, site.cards_a_round) for site in library.sites] == [("B3", 0.3333), ("A2", 0.2222)]
    assert [(attack.wonder, attack.by, attack.to) for attack in advice.attacks] == [("library", "Anna", ["B3", "A2"])]


def test_advice_without_wonders_says_so(run):
    assert "without wonders" in run(table(settings=["wonders off"]).game.text(), "check", "--advise")


@pytest.mark.parametrize(("players", "tracked", "language"), [(6, True, "de"), (2, False, "en")])
def test_a_whole_game_in_every_form(run, players, tracked, language):
    game = random_game(2, players, tracked, tracked)
    text, names = renamed(with_times(game), ODD_NAMES), list(ODD_NAMES[:players])
    stats = Statistics.model_validate_json(run(text, "stats", "--json"))
    assert list(stats.players) == names
    assert sum(number.rolled for number in stats.dice.numbers) == stats.turns > 0
    assert all(len(player.points_by_turn) == stats.turns + 1 for player in stats.players.values())
    assert (stats.players["李娜"].cards.robbed is not None) == tracked
    assert list(Advice.model_validate_json(run(text, "check", "--advise", "--json")).players) == names
    unfinished = text.rstrip().rpartition("\n")[0]
    for arguments in (["stats"], ["check", "--advise"]):
        said = run(unfinished, *arguments, "--lang", language)
        assert "[/]x" in said and "李娜" in said


def test_statistics_of_a_game_that_has_not_begun(run):
    text = table(pieces="").game.text()
    assert "Nobody has rolled yet." in run(text, "stats")
    assert json.loads(run(text, "stats", "--json"))["time"] == {"began": None, "minutes": 0, "pauses": 0, "turns": []}


def test_the_page_replaces_a_page_and_nothing_else(run, tmp_path):
    text, out = table().game.text(), tmp_path / "game.html"
    assert str(out) in run(text, "stats", "--html", out)
    assert json.loads(run(text, "stats", "--html", out, "--json"))["turns"] == 0
    assert out.read_text(encoding="utf-8") == run(text, "stats", "--html", "-")
    run(text, "stats", "--html", tmp_path / "game.wonders", status=2)
    assert (tmp_path / "game.wonders").read_text(encoding="utf-8") == text


def test_a_refused_game_writes_no_page(run, tmp_path):
    said = run(
        table().game.text() + "Anna roll 8\nAnna roll 8\n", "stats", "--json", "--html", tmp_path / "x", status=1
    )
    assert json.loads(said)["error"]["code"] == "turn"
    assert not (tmp_path / "x").exists()


def test_none_of_the_commands_loads_textual(tmp_path):
    path = tmp_path / "game.wonders"
    path.write_text(table().game.text(), encoding="utf-8")
    calls = [["stats", str(path)], ["stats", str(path), "--html", "-"], ["history", str(path), "--html", "-"]]
    calls += [["check", str(path), "--advise"]]
    script = "import sys; from catan_wonders.cli import main\n"
    script += f"sys.exit(any(map(main, {calls!r})) or 'textual' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, check=False).returncode == 0


def test_a_mistyped_folder_is_not_created(run, tmp_path):
    run(table().game.text(), "stats", "--html", tmp_path / "typo" / "page.html", status=2)
    assert not (tmp_path / "typo").exists()
