"""Faults of the disk and of other programs, brought about for real. Each leaves the game whole and says what to do."""

import os
import random
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from catan_wonders.kit.errors import NewerFormat, Problem
from catan_wonders.kit.saved_file import InUse
from catan_wonders.store import saved_games
from tests.terminal import Terminal
from tests.tui.driver import Screen
from tests.tui.tables import under_way

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits, signals or permissions")
GAME = under_way("roll 2; roll 3").game.text()


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "game.wonders"
    path.write_text(GAME, encoding="utf-8")
    return path


def rolls(path):
    return [row.line.entry.move.number for row in saved_games.read(path).rows[8:] if row.line.entry]


@contextmanager
def disk_full_at(size):
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def without_privileges():
    """Permissions do not hold root back."""
    is_root = os.geteuid() == 0
    if is_root:
        os.seteuid(65534)
    try:
        yield
    finally:
        if is_root:
            os.seteuid(0)


@posix
@pytest.mark.parametrize("room", [0, 12])
def test_on_a_full_disk_the_game_goes_on_in_memory_until_there_is_room(path, room):
    screen = Screen(path)
    screen.press("4")
    with disk_full_at(path.stat().st_size + room):
        screen.press("56")
        assert "NOT SAVED" in screen.text and rolls(path) == [2, 3, 4]
        screen.press("<ctrl+q>")
        assert "Save somewhere else" in screen.text
        screen.press("p")
    screen.press("<escape>")
    assert "NOT SAVED" not in screen.text and rolls(path) == [2, 3, 4, 5, 6]


@posix
def test_from_a_read_only_folder_the_game_is_saved_elsewhere():
    folder = Path(tempfile.mkdtemp())  # pytest's own folders are closed to other users
    path, elsewhere = folder / "locked" / "game.wonders", folder / "copy.wonders"
    path.parent.mkdir()
    path.write_text(GAME, encoding="utf-8")
    Screen(path).window.release()  # loads all that the screen needs
    folder.chmod(0o777)
    path.parent.chmod(0o555)
    try:
        with without_privileges():
            screen = Screen(path)
            screen.press("4")
            assert "NOT SAVED: permission is missing" in screen.words
            screen.press(f"qs{elsewhere}<enter>5")
            screen.window.release()
        assert "NOT SAVED" not in screen.text
        assert (rolls(path), rolls(elsewhere)) == ([2, 3], [2, 3, 4, 5])
    finally:
        path.parent.chmod(0o755)
        shutil.rmtree(folder)


@posix
@pytest.mark.parametrize("keys", ["4", "u", "45", "4u"])
@pytest.mark.parametrize("call", ["fsync", "replace"])
def test_a_kill_in_the_middle_of_a_write_leaves_the_game_before_or_after_it(path, keys, call):
    script = f"""
import os, signal, sys
from pathlib import Path
from tests.tui.driver import Screen
screen = Screen(Path(sys.argv[1]))
screen.press({keys[:-1]!r})
os.{call} = lambda *_: os.kill(os.getpid(), signal.SIGKILL)
screen.press({keys[-1]!r})
os.{call}()
"""
    died = subprocess.run([sys.executable, "-c", script, path], cwd=Path(__file__).parents[2], check=False)
    assert died.returncode == -signal.SIGKILL
    before = [2, 3, *map(int, keys[:-1])]
    assert rolls(path) in (before, before[:-1] if keys[-1] == "u" else [*before, int(keys[-1])])
    Screen(path).press("9")
    assert rolls(path)[-1] == 9


def test_a_file_cut_off_at_any_byte_of_its_last_line_is_never_misread_in_silence(path):
    screen = Screen(path)
    screen.press("12")
    screen.window.release()
    whole = path.read_bytes()
    for cut in range(whole.rindex(b"Cleo") + 1, len(whole)):
        path.write_bytes(whole[:cut])
        screen = Screen(path)
        if screen.window.screen:
            assert "ends in the middle of a line" in screen.words and screen.state.last_roll.number == 12
        else:
            assert f":{len(whole.splitlines())}:" in screen.text.replace("│\n│", "").replace(" ", "")
            screen.press("c4")
            assert rolls(screen.window.file.path) == [2, 3, 4]
        screen.window.release()
        assert path.read_bytes() == whole[:cut]


def test_after_any_undo_and_redo_the_file_holds_the_game(path):
    screen, chance = Screen(path), random.Random(1)
    for _ in range(120):
        keys = chance.choice(["4", "9", "u", "u", "U", "U", ":roll 5 # Jörg<enter>", ":# später<enter>", "<tab>a"])
        screen.press(keys)
        assert screen.game.text() in (path.read_text(encoding="utf-8"), GAME)


def test_a_damaged_file_is_left_alone_and_the_copy_keeps_the_rest_as_comments(path):
    damaged = GAME.replace("Anna roll 2", "Anna rol 2")
    path.write_text(damaged, encoding="utf-8")
    screen = Screen(path)
    assert "Did you mean “roll”?" in screen.words
    screen.press("c8")
    assert screen.saved[8:] == ["# Anna rol 2", "# Ben roll 3", "Anna roll 8"]
    assert path.read_text(encoding="utf-8") == damaged


def test_a_newer_format_is_named_and_left_alone(path):
    path.write_text("catan-wonders 99\n" + GAME.partition("\n")[2], encoding="utf-8")
    with pytest.raises(NewerFormat, match="newer format version 99"):
        Screen(path)
    assert [found.name for found in path.parent.iterdir()] == [path.name]


def test_an_edit_from_outside_is_followed_and_can_be_undone(path):
    screen = Screen(path)
    path.write_text(GAME.replace("Ben roll 3", "Ben roll 11 # misheard"), encoding="utf-8")
    screen.press("<escape>")
    assert "Another program changed the file" in screen.words
    screen.press("4")
    assert screen.saved[8:] == ["Anna roll 2", "Ben roll 11 # misheard", "Cleo roll 4"]
    screen.press("uu")
    assert rolls(path) == [2, 3]


def test_an_edit_that_breaks_the_file_stays_and_the_game_goes_on_in_a_copy(path):
    screen = Screen(path)
    path.write_text(GAME + "oops\n", encoding="utf-8")
    screen.press("4")
    assert "no longer opens" in screen.words
    assert path.read_text(encoding="utf-8") == GAME + "oops\n"
    assert rolls(path.with_stem("game-2")) == [2, 3, 4]


def test_a_file_that_is_deleted_while_open_comes_back_whole(path):
    screen = Screen(path)
    screen.press("4")
    path.unlink()
    screen.press("5")
    assert rolls(path) == [2, 3, 4, 5]


def test_a_second_window_is_told_and_cannot_write_or_delete(path):
    first = Screen(path)
    with pytest.raises(InUse):
        Screen(path)
    with pytest.raises(InUse):
        saved_games.delete(path)
    assert "open in another window" in Screen().words
    first.press("4")
    assert rolls(path) == [2, 3, 4]


def test_resuming_says_where_things_stood_and_undo_reaches_back_past_the_restart(path):
    screen = Screen(path)
    screen.enter("roll 8 # at last", "# pizza")
    screen.window.release()
    screen = Screen()
    assert "Cleo rolled 8, robber on the desert." in screen.words
    screen.press("uu")
    assert screen.saved[8:] == ["Anna roll 2", "# at last", "# pizza"]


@posix
def test_a_game_in_a_closed_folder_is_refused_with_the_cause():
    with tempfile.TemporaryDirectory() as folder:
        window = Screen().window
        Path(folder).chmod(0)
        with without_privileges(), pytest.raises(Problem, match="permission is missing"):
            window.open(Path(folder, "game.wonders"))


def test_a_file_that_is_deleted_after_the_last_entry_is_not_lost_on_quitting(path):
    screen = Screen(path)
    screen.press("4")
    path.unlink()
    screen.press("<ctrl+q>")
    assert rolls(path) == [2, 3, 4]


@posix
@pytest.mark.parametrize(
    "stray", [b"\x1b[<35;40;12M", b"\x1b4\x1bu\x1bb", b"\x1b[?62;4c\x1b]11;rgb:2828/2424/3434\x07"]
)
def test_what_nobody_typed_is_never_saved(path, stray):
    with Terminal("play", path) as terminal:
        terminal.until("Cleo")
        terminal.send(stray + b"1\x1b[57441;2u2\x1b[200~8\r9\r\x1b[201~")
        assert terminal.quit() == 0
    assert rolls(path) == [2, 3, 12] and len(path.read_text(encoding="utf-8").splitlines()) == GAME.count("\n") + 1


@posix
@pytest.mark.parametrize("game", [["play"], ["wall"]], ids=str)
def test_nothing_slow_is_loaded_on_the_way_to_the_first_frame(path, game):
    slow = {"reportlab", "starlette", "uvicorn", "jinja2", "segno", "ifaddr"}
    script = f"import sys; from catan_wonders.cli import main; main(); print('loaded:', {slow} & set(sys.modules))"
    with Terminal(*game, *([path] if game == ["play"] else []), command=(sys.executable, "-c", script)) as terminal:
        terminal.until(lambda: "Cleo" in terminal.text or "Knizia" in terminal.text)
        terminal.quit()
    assert b"loaded: set()" in terminal.output
