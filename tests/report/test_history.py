"""`catan-wonders history`."""

import csv
import errno
import gc
import io
import json
import os
import re
import sys
import unicodedata
from pathlib import Path

import pytest

from catan_wonders.cli import main
from catan_wonders.insight.history import history
from catan_wonders.insight.statistics import statistics
from catan_wonders.kit.ascii import in_ascii
from catan_wonders.kit.rows import plain, width_of
from catan_wonders.kit.words import speaking
from catan_wonders.model.state import State
from catan_wonders.report.history_json import History
from catan_wonders.report.terminal.history import history_rows
from catan_wonders.report.web.history_page import history_page
from catan_wonders.store.game_files import game_files
from catan_wonders.wonders import WONDERS
from tests.games import BASE
from tests.insight.tables import ODD_NAMES, renamed, with_times
from tests.random_games import random_game


@pytest.fixture
def save(home):
    def save(name, *entries, players="Anna Ben Cleo", day=None, settings=""):
        path = home / (name if "." in name else f"{name}.wonders")
        path.parent.mkdir(parents=True, exist_ok=True)
        time = f" @2026-03-{day:02}T23:30:00-05:00" if day else ""
        head = f"players {players}\nset setup free\n{settings}{BASE}city B3.nw{time}\n"
        path.write_text(head + "".join(f"{entry}\n" for entry in entries), encoding="utf-8")
        return path

    return save


@pytest.fixture
def run(capsys):
    def run(*arguments, status=0):
        assert main(["history", *map(str, arguments)]) == status
        return capsys.readouterr()

    return run


@pytest.fixture
def found(run):
    return lambda *paths: History.model_validate_json(run("--json", *paths).out)


@pytest.fixture
def season(save):
    save("c", "Anna wonder oracle B3.nw", "roll 10", "Anna points +11", day=1)
    save("a", "Anna wonder oracle B3.nw", "roll 10", "roll 3", "Ben points +15", day=2)
    save("d", "Ben points +3", "finish Ben", players="Ben Anna", day=3)
    save("b", "Cleo points +2", "finish none", day=4)
    save("e", "Anna wonder gardens B3", "Cleo points +14", day=5)


def test_only_finished_games_count_and_all_are_listed_oldest_first(season, found):
    result = found()
    assert [(game.date, game.finished, game.winner) for game in result.games] == [
        ("2026-03-01", True, "Anna"),
        ("2026-03-02", True, "Ben"),
        ("2026-03-03", True, "Ben"),
        ("2026-03-04", True, None),
        ("2026-03-05", False, None),
    ]
    assert result.games[1].points == {"Anna": 4, "Ben": 15, "Cleo": 0}
    players = [(name, player.games, player.wins, player.mean_points) for name, player in result.players.items()]
    assert players == [("Ben", 4, 2, 5), ("Anna", 4, 1, 5.25), ("Cleo", 3, 0, 0.6667)]
    seats = [(seat.games, seat.wins, seat.by_chance) for seat in result.seats]
    assert seats == [(4, 2, 1.1667), (4, 1, 1.1667), (3, 0, 0.6667)]
    wonders = {id: (wonder.games, wonder.wins) for id, wonder in result.wonders.items()}
    assert wonders == dict.fromkeys(WONDERS, (0, 0)) | {"oracle": (2, 1)}


def test_records_stay_with_whoever_set_them_first(season, found):
    records = {kind: (record.value, record.player, record.date[-1]) for kind, record in found().records.items()}
    assert records == {
        "points": (15, "Anna", "1"),
        "lead": (15, "Anna", "1"),
        "streak": (2, "Ben", "3"),
        "wonders": (1, "Anna", "1"),
        "fastest": (1, "Anna", "1"),
        "luckiest": (pytest.approx(2 - 18 / 36), "Anna", "1"),
    }


def test_a_game_cut_short_or_with_a_gap_is_no_fastest_win(save, found):
    save("short", "roll 2", "finish Anna")
    save("gap", "roll 2", "match", "Anna points +13")
    assert "fastest" not in found().records


def test_the_text_shows_the_counts_behind_each_share(season, run):
    said = run().out
    assert "Ben leads with 2 wins\n4 finished games · 2026-03-01 to 2026-03-04\n1 unfinished game" in said
    assert re.search(r"Ben +━+ +4 +2 +50% +5\.0", said)
    assert re.search(r"Oracle ━+ +2 of 4 +1 of 2 +50%", said)
    assert "2026-03-04  Anna 2  Cleo 2  Ben 0  (no winner)" in said


def test_plain_catan_says_nothing_about_wonders(season, save, run):
    save("plain", "finish Anna", settings="set wonders off\n")
    assert re.search(r"Oracle ━+ +2 of 4 ", run().out)


def test_a_name_is_one_player_in_any_case_or_unicode_form(save, found):
    for day, name in enumerate(["JÜRGEN", unicodedata.normalize("NFD", "Jürgen"), "juergen", "Jürgen"], 1):
        save(str(day), f'finish "{name}"', players=f'"{name}" Ben', day=day)
    result = found()
    assert {name: player.wins for name, player in result.players.items()} == {"Jürgen": 4, "Ben": 0}
    assert {game.winner for game in result.games} == {"Jürgen"}


def test_a_game_without_a_date_stands_at_its_files_time(save, found):
    save("dated", day=9)
    os.utime(save("old", "roll 2 @19:04"), (1e9, 1e9))
    os.utime(save("new"), (4e9, 4e9))
    save("edge", "roll 2 @0001-01-01T00:00+14:00")
    games = [(Path(game.file).name, game.date) for game in found().games if "edge" not in game.file]
    assert games == [("old.wonders", None), ("dated.wonders", "2026-03-09"), ("new.wonders", None)]


def test_a_folder_gives_its_games_and_nothing_else(save, home, found):
    game = save("one", "finish Anna")
    save("2025/two.WONDERS", "finish Anna")
    for ignored in ("deleted/gone", ".hidden/old.wonders", "._one.wonders", "cards.wall", "notes.txt"):
        save(ignored, "finish Ben")
    (home / "map.wonders").write_text(BASE, encoding="utf-8")
    for paths, games in [((), 1), ((home,), 2), ((home, game, home / "2025" / ".." / game.name, home), 2)]:
        result = found(*paths)
        assert (len(result.games), result.players["Anna"].wins, result.skipped) == (games, games, [])
    assert found(home / "deleted").players["Ben"].wins == 1


def test_a_file_that_cannot_be_used_is_named_and_skipped(save, home, run):
    good, refused = save("good", "finish Anna"), save("refused", "Anna roll 2", "Anna roll 2")
    contents = {"newer": b"catan-wonders 99\n", "zeros": b"a\0b", "empty": b"", "map": BASE.encode()}
    for name, content in contents.items():
        (home / f"{name}.wonders").write_bytes(content)
    out, err = run("--json", *sorted(home.iterdir()))
    result = History.model_validate_json(out)
    assert [game.file for game in result.games] == [str(good)]
    assert len(result.skipped) == 5 and all(f"{skipped.file}:" in err for skipped in result.skipped)
    assert f"{refused}:20: Skipped. " in err and "newer format" in err


def test_a_folder_that_cannot_be_read_is_named(save, home, found, monkeypatch):
    save("open", "finish Anna")
    locked, scandir = save("locked/game").parent, os.scandir

    def guarded(path):
        if Path(path) == locked:
            raise PermissionError(errno.EACCES, "Permission denied", path)
        return scandir(path)

    monkeypatch.setattr(os, "scandir", guarded)
    result = found(home)
    assert (len(result.games), [skipped.file for skipped in result.skipped]) == (1, [str(locked)])


def test_a_mistyped_path_is_an_error_and_no_games_are_none(run, found, tmp_path):
    assert "typo" in run(tmp_path / "typo", status=2).err
    assert run().out == "No games were found\n"
    assert found().players == {}
    assert "No games were found" in run("--html", "-").out


@pytest.mark.parametrize(
    ("language", "delimiter", "luck", "oracle"), [("en", ",", "-0.50", "Oracle"), ("de", ";", "-0,50", "Orakel")]
)
def test_the_spreadsheet_suits_excel_and_keeps_names_as_text(save, run, tmp_path, language, delimiter, luck, oracle):
    names = 'Jörg "=1+1" " @x" "a;b,\\"c"'
    save("-game", "wonder oracle B3.nw", "roll 2", 'finish "=1+1"', players=names, day=7)
    save("unfinished")
    out = tmp_path / "out.csv"
    run("--csv", out, "--lang", language)
    assert out.read_bytes().startswith(b"\xef\xbb\xbf")
    _, *rows = csv.reader(io.StringIO(out.read_text(encoding="utf-8-sig")), delimiter=delimiter)
    assert rows[0][:8] == ["2026-03-07", "1", "Jörg", "1", "4", "2", "0", "0"]
    assert rows[0][9:] == [luck, oracle, "1", "", "'-game.wonders"]
    assert [(row[2], row[6]) for row in rows[1:]] == [("'=1+1", "1"), ("' @x", "0"), ('a;b,"c', "0")]


def test_outputs_replace_their_own_kind_only(save, run, tmp_path):
    game, sheet, page = save("game", "finish Anna"), tmp_path / "out.csv", tmp_path / "out.html"
    before = game.read_bytes()
    assert run("--csv", sheet, "--html", page, "--lang", "de").out.count("gespeichert") == 2
    assert json.loads(run("--csv", sheet, "--html", page, "--json").out)["players"]["Anna"]["wins"] == 1
    assert run("--csv", "-").out.encode() == sheet.read_bytes()
    for flag in ("--csv", "--html"):
        run(flag, game, status=2)
        assert f"--json and {flag} -" in run(flag, "-", "--json", status=2).err
    assert game.read_bytes() == before


def test_progress_shows_on_a_terminal_only(season, run, monkeypatch):
    assert run().err == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    *counted, wiped, _ = run().err.split("\r")[1:]
    assert (len(counted), counted[-1], wiped) == (5, "Reading game 5 of 5 …", " " * len(counted[-1]))


def test_no_game_stays_in_memory(season):
    def states():
        gc.collect()
        return len([item for item in gc.get_objects() if type(item) is State])

    before, counts = states(), []
    kept = history(game_files(), lambda *_: counts.append(states() - before))
    assert len(kept.games) == 5 and max(counts) <= 1 and states() == before


@pytest.fixture(scope="module")
def odd_games(tmp_path_factory):
    folder = tmp_path_factory.mktemp("games")
    games = [random_game(seed, players, target=8) for seed, players in enumerate((6, 3))]
    for number, game in enumerate(games):
        text = renamed(with_times(game), ODD_NAMES) + "finish none\n"
        (folder / f"{number}.wonders").write_text(text, encoding="utf-8")
    (folder / "<i>.wonders").write_text("<script>", encoding="utf-8")
    return games, history(game_files([folder]))


def test_luck_is_that_of_the_statistics(odd_games):
    games, result = odd_games
    for game, (_, outcome) in zip(games, result.games, strict=True):
        incomes = statistics(game.start, game.rows).incomes
        assert [player.luck for player in outcome.players] == [income.luck for income in incomes]


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("width", [56, 76, 160])
def test_the_rows_fit_their_width(odd_games, language, width):
    with speaking(language):
        rows = history_rows(odd_games[1], width)
    text = "\n".join(map(plain, rows))
    assert max(map(width_of, rows)) == width
    assert "李娜" in text and "<i>.wonders:1" in text
    assert all(c.isascii() or c.isalpha() for c in in_ascii(text))


def test_the_page_keeps_names_as_text_and_folders_to_itself(odd_games):
    result = odd_games[1]
    html = history_page(result)
    assert "&lt;/title&gt;&lt;script&gt;" in html and "<script" not in html and "&lt;i&gt;.wonders" in html
    assert str(result.games[0].file.parent) not in html
    assert len({player.colour for player in result.players}) == len(ODD_NAMES)
