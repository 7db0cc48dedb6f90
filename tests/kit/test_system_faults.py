"""What the system can refuse a command. Each fault ends in one line and status 2, or is got round."""

import json
import os
import signal
import stat
import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest

from catan_wonders.kit import files, phrases, writing
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.output import open_with_desktop, write_output
from catan_wonders.kit.saved_file import InUse, SavedFile
from catan_wonders.kit.writing import write_private
from tests.great_wall.games import FROZEN, WALLS, lines
from tests.terminal import COMMAND, Terminal

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files and signals")
needs_full_device = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
PRINTING = [["--help"], ["--version"], ["rules"], ["map"], ["wall", "--help"], ["wall", "replay", FROZEN, "--each"]]
PAGE = b"<!doctype html>page"


def run(*arguments, **streams):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **streams}
    return subprocess.run([*COMMAND, *map(str, arguments)], text=True, timeout=60, **streams)


@needs_full_device
@pytest.mark.parametrize("arguments", PRINTING, ids=str)
def test_output_to_a_full_disk_is_one_line_and_to_a_closed_pipe_is_quiet(arguments):
    with Path("/dev/full").open("w") as full:
        ended = run(*arguments, stdout=full)
    assert (ended.returncode, ended.stderr) == (2, "catan-wonders: The output cannot be written: the disk is full.\n")
    reading, writing = os.pipe()
    os.close(reading)
    ended = run(*arguments, stdout=writing)
    os.close(writing)
    assert (ended.returncode, ended.stderr) == (0, "")


@needs_full_device
def test_a_problem_keeps_its_status_when_it_cannot_be_printed():
    with Path("/dev/full").open("w") as full:
        ended = run("replay", "missing", "--json", stdout=full)
        assert (ended.returncode, ended.stderr) == (2, "missing: The file cannot be read: it does not exist.\n")
        ended = run("replay", "missing", "--json", stderr=full)
        assert (ended.returncode, json.loads(ended.stdout)["error"]["code"]) == (2, "file")


@pytest.mark.parametrize(("closed", "arguments"), [(1, ["map"]), (0, ["replay", "-"]), (0, ["wall"])])
def test_a_stream_that_was_closed_before_the_start_is_one_line(closed, arguments):
    ended = run(*arguments, preexec_fn=lambda: os.close(closed))
    assert ended.returncode == 2 and ended.stderr.count("\n") == 1


def refusal(*arguments, **options):
    with Terminal(*arguments, **options) as terminal:
        assert terminal.status() == 2
        (line,) = terminal.output.decode().splitlines()
    return line


@pytest.mark.parametrize("game", [[], ["wall"]], ids=str)
def test_a_file_or_data_folder_that_cannot_be_used_is_one_line(game, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "circle").symlink_to("circle")
    causes = {"x" * 300: "too long", "pipe": "ordinary file", "circle": "in a circle", "pipe/x": "a file stands"}
    for name, cause in causes.items():
        assert cause in refusal(*game, "play", tmp_path / name)
    assert "home folder is unknown" in refusal(*game, env={"CATAN_WONDERS_HOME": "~no-such-user/x"})


def test_the_longest_name_that_the_disk_allows_is_saved_and_locked(tmp_path):
    path = tmp_path / ("ö" * 127 + "x")
    file = SavedFile(path)
    file.write("game\n")
    assert file.trouble is None and path.read_text() == "game\n"
    with pytest.raises(InUse):
        SavedFile(path)
    file.close()
    assert list(tmp_path.iterdir()) == [path]


def test_output_goes_through_a_link_but_never_into_a_game(tmp_path):
    link, target = tmp_path / "link.html", tmp_path / "target"
    link.symlink_to(target)
    for page in (PAGE, PAGE + b"2"):
        write_output(link, page, b"<!doctype")
        assert link.is_symlink() and target.read_bytes() == page
    target.write_text("catan-wonders 1")
    with pytest.raises(Problem, match="left alone"):
        write_output(link, PAGE, b"<!doctype")
    assert target.read_text() == "catan-wonders 1"


def test_output_goes_into_a_pipe_that_is_read_and_does_not_wait_for_ever_on_another(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    with pytest.raises(Problem, match="no program is at its other end"):
        write_output(pipe, PAGE, b"<!doctype")
    reading = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    write_output(pipe, PAGE, b"<!doctype")
    assert os.read(reading, 100) == PAGE and pipe.is_fifo()
    os.close(reading)


@pytest.mark.parametrize(
    ("name", "cause"), [("x" * 300, "too long"), (".", "is a folder"), ("no/x", "no folder"), ("circle", "circle")]
)
def test_output_to_an_impossible_place_names_the_cause(tmp_path, name, cause):
    (tmp_path / "circle").symlink_to("circle")
    with pytest.raises(Problem, match=cause):
        write_output(tmp_path / name, PAGE, b"<!doctype")
    assert [found.is_symlink() for found in tmp_path.iterdir()] == [True]


def test_a_private_file_is_never_readable_by_others(tmp_path, monkeypatch):
    path, modes = tmp_path / "secret", []
    for leftover in (path, tmp_path / ".secret.tmp"):
        leftover.write_text("old")
        leftover.chmod(0o644)
    monkeypatch.setattr(os, "fsync", lambda descriptor: modes.append(stat.S_IMODE(os.fstat(descriptor).st_mode)))
    write_private(path, b"new")
    assert (modes[0], stat.S_IMODE(path.stat().st_mode), path.read_bytes()) == (0o600, 0o600, b"new")


def test_a_deleted_folder_comes_back_with_its_game_and_its_lock(tmp_path):
    path = tmp_path / "games" / "game"
    file = SavedFile(path)
    file.write("game\n")
    for inside in path.parent.iterdir():
        inside.unlink()
    path.parent.rmdir()
    file.retry()
    assert path.read_text() == "game\n" and "had disappeared" in file.take_news()
    with pytest.raises(InUse):
        SavedFile(path)
    file.close()


def test_a_window_whose_lock_was_deleted_does_not_free_the_next_windows(tmp_path):
    first = SavedFile(tmp_path / "game")
    (tmp_path / ".game.lock").unlink()
    second = SavedFile(tmp_path / "game")
    first.write("game\n")
    assert "another window" in first.trouble and not first.path.exists()
    first.close()
    with pytest.raises(InUse):
        SavedFile(tmp_path / "game")
    second.close()


def test_a_file_that_cannot_come_back_is_not_called_saved(tmp_path):
    path = tmp_path / "games" / "game"
    file = SavedFile(path)
    file.write("game\n")
    path.parent.rename(tmp_path / "moved")
    path.parent.write_text("in the way")
    file.retry()
    assert file.trouble.startswith("NOT SAVED") and file.take_news() is None
    file.close()


def test_unsaved_moves_are_rescued_when_the_program_is_told_to_end(tmp_path, home):
    path = tmp_path / "stick" / "game.wall"
    path.parent.mkdir()
    path.write_text("\n".join(lines(WALLS, WALLS)))
    with Terminal("wall", "play", path) as terminal:
        terminal.until("Anna's turn")
        path.parent.rename(tmp_path / "pulled out")
        path.parent.write_text("in the way")
        terminal.send("o ")
        terminal.until(lambda: "NOT SAVED" in terminal.text and "draws a card" in terminal.text)
        terminal.process.terminate()
        assert terminal.status() == 128 + signal.SIGTERM
        assert str(home / "wall" / "game.wall") in terminal.output.decode()
    assert (home / "wall" / "game.wall").read_text().endswith("Anna draw\n")


def test_the_desktop_is_asked_without_waiting_and_without_the_terminal(tmp_path, monkeypatch, capfd):
    answer = tmp_path / "answer"
    os.mkfifo(answer)
    for name in ("xdg-open", "open"):
        (tmp_path / name).write_text(f'#!/bin/sh\necho noise; echo noise >&2; echo "$1" > "{answer}"\n')
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setenv("PATH", str(tmp_path))
    assert open_with_desktop(tmp_path / "page.html")  # the script cannot end before its answer is read
    assert answer.read_text() == f"{tmp_path / 'page.html'}\n" and capfd.readouterr() == ("", "")
    monkeypatch.setenv("PATH", str(tmp_path / "nothing"))
    assert not open_with_desktop(tmp_path / "page.html")


@pytest.fixture
def macos(monkeypatch):
    for module in (files, writing):
        monkeypatch.setattr(module, "sys", SimpleNamespace(platform="darwin"))


@pytest.mark.usefixtures("macos")
def test_on_macos_the_data_folder_is_where_the_games_are(tmp_path, monkeypatch):
    monkeypatch.delenv("CATAN_WONDERS_HOME")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "xdg"))
    usual, moved = tmp_path / "Library/Application Support/catan-wonders", tmp_path / "xdg/catan-wonders"
    assert files.home() == usual
    for time, (folder, name) in enumerate([(moved, "a.wonders"), (usual, "wall/b.wall"), (moved, "c.wonders")]):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()
        os.utime(folder / name, (time, time))
        assert files.home() == folder


@pytest.mark.usefixtures("macos")
def test_on_macos_every_write_empties_the_drives_cache(tmp_path, monkeypatch):
    requests = []
    file = SavedFile(tmp_path / "game")
    with monkeypatch.context() as patch:
        patch.setattr(writing, "fcntl", SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _, kind: requests.append(kind)))
        file.write("a\n")
        file.append("b\n")
    file.close()
    assert requests == [51, 51, 51]  # the file, its folder, the added line


def test_the_lock_is_the_one_that_earlier_releases_take(tmp_path):
    import fcntl

    with (tmp_path / ".game.lock").open("w") as theirs:
        fcntl.flock(theirs, fcntl.LOCK_EX)
        with pytest.raises(InUse):
            SavedFile(tmp_path / "game")
        fcntl.flock(theirs, fcntl.LOCK_UN)
        ours = SavedFile(tmp_path / "game")
        with pytest.raises(BlockingIOError):
            fcntl.flock(theirs, fcntl.LOCK_EX | fcntl.LOCK_NB)
    ours.close()
    assert not list(tmp_path.iterdir())


def test_on_windows_a_file_that_is_open_elsewhere_is_not_called_read_only(tmp_path, monkeypatch):
    table = tmp_path / "history.csv"
    table.touch()
    monkeypatch.setattr(phrases, "sys", SimpleNamespace(platform="win32"))
    opening, replacing = PermissionError(13, "", str(table)), PermissionError(13, "", "draft", None, str(table))
    assert "Excel" in phrases.cause(opening) and "Excel" in phrases.cause(replacing)
    assert "read-only" in phrases.cause(PermissionError(13, "", str(tmp_path / "new.csv")))
    monkeypatch.setattr(os, "access", lambda *_: False)
    assert "read-only" in phrases.cause(opening)
