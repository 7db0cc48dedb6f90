"""Which files `history` finds."""

from pathlib import Path

from catan_wonders.play import Table
from catan_wonders.play.games import Preferences
from tests.games import ISLES


def game_at(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"players Anna Ben\nset setup free\n{ISLES}finish Anna\n", encoding="utf-8")
    return path


def counted(run, *paths):
    outcome = run("history", "--json", *paths)
    assert (outcome.status, outcome.err) == (0, "")
    return sorted(Path(game["file"]).name for game in outcome.objects[0]["games"])


def test_every_game_that_was_opened_counts_while_it_exists(run, tmp_path, home):
    Preferences(last_file=str(game_at(tmp_path / "released.wonders"))).save()
    assert counted(run) == ["released.wonders"]
    table = Table()
    for path in (tmp_path / "stick" / "Jörg.txt", home / "saved.wonders", tmp_path / "gone.wonders") * 2:
        table.open(game_at(path))
    table.leave()
    game_at(tmp_path / "never opened.wonders")
    (tmp_path / "gone.wonders").unlink()
    assert counted(run) == ["Jörg.txt", "released.wonders", "saved.wonders"]


def test_a_pattern_works_where_the_shell_leaves_it_alone(run, tmp_path, monkeypatch):
    for name in ("a.wonders", "b.wonders", "c.txt", "[2026]/d.wonders"):
        game_at(tmp_path / name)
    monkeypatch.chdir(tmp_path)
    assert counted(run, "*.wonders") == ["a.wonders", "b.wonders"]
    assert counted(run, "[2026]/*.wonders") == ["d.wonders"]
    outcome = run("history", "*.nothing")
    assert outcome.status == 2 and "*.nothing" in outcome.err
