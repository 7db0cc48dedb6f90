"""Faults of the disk and of other programs, brought about for real. Each leaves the game whole and says what to do."""

import os
import random
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pytest

from catan_wonders.kit.errors import NewerFormat, Problem
from catan_wonders.kit.rescue import Damaged
from catan_wonders.kit.saved_file import InUse
from catan_wonders.play import Draft, Proposal, Table
from catan_wonders.store import saved_games
from catan_wonders.tui.app import CatanApp
from tests.terminal import Terminal
from tests.tui.driver import app_for
from tests.tui.over_the_game import toasts
from tests.tui.tables import under_way

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits, signals or permissions")
GAME = under_way("roll 2; roll 3").game.text()


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "game.wonders"
    path.write_text(GAME, encoding="utf-8")
    return path


def open_game(path):
    table = Table()
    table.open(path)
    return table.live


def rolls(path):
    return [row.line.entry.move.number for row in saved_games.read(path).rows[8:] if row.line.entry]


def app_as_for_play(path):
    table = Table()
    try:
        table.open(path)
    except Damaged as damaged:
        return CatanApp(table, damaged=damaged)
    return CatanApp(table)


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
async def test_on_a_full_disk_the_game_goes_on_in_memory_until_there_is_room(show, path, room):
    screen = await show(path)
    await screen.press("4")
    with disk_full_at(path.stat().st_size + room):
        await screen.press("56")
        assert "NOT SAVED" in screen.text and rolls(path) == [2, 3, 4]
        await screen.press("<ctrl+q>")
        assert "Save somewhere else" in screen.text
        await screen.press("p")
    await screen.press("<escape>")
    assert "NOT SAVED" not in screen.text and rolls(path) == [2, 3, 4, 5, 6]


@posix
async def test_from_a_read_only_folder_the_game_is_saved_elsewhere(show):
    folder = Path(tempfile.mkdtemp())  # pytest's own folders are closed to other users
    path, elsewhere = folder / "locked" / "game.wonders", folder / "copy.wonders"
    path.parent.mkdir()
    path.write_text(GAME, encoding="utf-8")
    await (await show(path)).close()  # loads all that the screen needs
    folder.chmod(0o777)
    path.parent.chmod(0o555)
    try:
        with without_privileges():
            screen = await show(path)
            await screen.press("4")
            assert "NOT SAVED: permission is missing" in screen.words
            await screen.press(f"qs{elsewhere}<enter>5")
            assert "NOT SAVED" not in screen.text
            await screen.close()
        assert (rolls(path), rolls(elsewhere)) == ([2, 3], [2, 3, 4, 5])
    finally:
        path.parent.chmod(0o755)
        shutil.rmtree(folder)


@posix
@pytest.mark.parametrize("steps", ["4", "u", "45", "4u"])
@pytest.mark.parametrize("call", ["fsync", "replace"])
def test_a_kill_in_the_middle_of_a_write_leaves_the_game_before_or_after_it(path, steps, call):
    script = f"""
import os, signal, sys
from functools import partial
from pathlib import Path
from catan_wonders.play import Table
table = Table()
table.open(Path(sys.argv[1]))
live = table.live
*first, last = [live.undo if step == "u" else lambda n=step: live.submit("roll " + n) for step in {steps!r}]
for step in first:
    step()
os.{call} = lambda *_: os.kill(os.getpid(), signal.SIGKILL)
last()
os.{call}()
"""
    died = subprocess.run([sys.executable, "-c", script, path], cwd=Path(__file__).parents[2], check=False)
    assert died.returncode == -signal.SIGKILL
    before = [2, 3, *map(int, steps[:-1])]
    assert rolls(path) in (before, before[:-1] if steps[-1] == "u" else [*before, int(steps[-1])])
    live = open_game(path)
    live.submit("roll 9")
    live.file.close()
    assert rolls(path)[-1] == 9


def test_a_file_cut_off_at_any_byte_of_its_last_line_is_never_misread_in_silence(path):
    table = Table()
    table.open(path)
    table.live.submit("roll 12")
    table.leave()
    whole = path.read_bytes()
    for cut in range(whole.rindex(b"Cleo") + 1, len(whole)):
        path.write_bytes(whole[:cut])
        try:
            table.open(path)
            assert "ends in the middle of a line" in table.take_news() and table.live.game.state.last_roll.number == 12
        except Damaged as damaged:
            assert damaged.line == len(whole.splitlines())
            table.go_on_in_a_copy(damaged)
            table.live.submit("roll 4")
            assert rolls(table.file.path) == [2, 3, 4]
        table.leave()
        assert path.read_bytes() == whole[:cut]


def test_after_any_undo_and_redo_the_file_holds_the_game(path):
    live, chance = open_game(path), random.Random(1)
    typed = [partial(live.submit, line) for line in ("roll 4", "roll 9", "roll 5 # Jörg", "# später")]
    corrected = partial(live.submit, Draft("turn", 0, answers=tuple((f"roll {n}", "none") for n in range(4))))
    for _ in range(120):
        outcome = chance.choice([*typed, corrected, live.undo, live.undo, live.redo, live.redo])()
        if isinstance(outcome, Proposal):
            live.confirm(outcome)
        assert live.game.text() in (path.read_text(encoding="utf-8"), GAME)
    live.file.close()


async def test_a_damaged_file_is_left_alone_and_the_copy_keeps_the_rest_as_comments(show, path):
    damaged = GAME.replace("Anna roll 2", "Anna rol 2")
    path.write_text(damaged, encoding="utf-8")
    screen = await show(app=app_as_for_play(path))
    assert "Did you mean “roll”?" in screen.words
    await screen.press("c8")
    assert screen.saved[8:] == ["# Anna rol 2", "# Ben roll 3", "Anna roll 8"]
    assert path.read_text(encoding="utf-8") == damaged


def test_a_newer_format_is_named_and_left_alone(path):
    path.write_text("catan-wonders 99\n" + GAME.partition("\n")[2], encoding="utf-8")
    with pytest.raises(NewerFormat, match="newer format version 99"):
        app_for(path)
    assert [found.name for found in path.parent.iterdir()] == [path.name]


async def test_an_edit_from_outside_is_followed_and_can_be_undone(show, path):
    screen = await show(path)
    path.write_text(GAME.replace("Ben roll 3", "Ben roll 11 # misheard"), encoding="utf-8")
    await screen.press("<escape>")
    assert "Another program changed the file" in toasts(screen)
    await screen.press("4")
    assert screen.saved[8:] == ["Anna roll 2", "Ben roll 11 # misheard", "Cleo roll 4"]
    await screen.press("uu")
    assert rolls(path) == [2, 3]


async def test_an_edit_that_breaks_the_file_stays_and_the_game_goes_on_in_a_copy(show, path):
    screen = await show(path)
    path.write_text(GAME + "oops\n", encoding="utf-8")
    await screen.press("4")
    assert "no longer opens" in toasts(screen)
    assert path.read_text(encoding="utf-8") == GAME + "oops\n"
    assert rolls(path.with_stem("game-2")) == [2, 3, 4]


async def test_a_file_that_is_deleted_while_open_comes_back_whole(show, path):
    screen = await show(path)
    await screen.press("4")
    path.unlink()
    await screen.press("5")
    assert rolls(path) == [2, 3, 4, 5]


async def test_a_second_window_is_told_and_cannot_write_or_delete(show, path):
    first = await show(path)
    with pytest.raises(InUse):
        app_for(path)
    with pytest.raises(InUse):
        saved_games.delete(path)
    assert "open in another window" in (await show()).words
    await first.press("4")
    assert rolls(path) == [2, 3, 4]


async def test_resuming_says_where_things_stood_and_undo_reaches_back_past_the_restart(show, path):
    screen = await show(path)
    await screen.enter("roll 8 # at last", "# pizza")
    await screen.close()
    screen = await show()
    assert "Cleo rolled 8, robber on the desert." in screen.words
    await screen.press("uu")
    assert screen.saved[8:] == ["Anna roll 2", "# at last", "# pizza"]


@posix
def test_a_game_in_a_closed_folder_is_refused_with_the_cause():
    table = Table()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0)
        with without_privileges(), pytest.raises(Problem, match="permission is missing"):
            table.open(Path(folder, "game.wonders"))


async def test_a_file_that_is_deleted_after_the_last_entry_is_not_lost_on_quitting(show, path):
    screen = await show(path)
    await screen.press("4")
    path.unlink()
    await screen.press("<ctrl+q>")
    assert rolls(path) == [2, 3, 4]


@posix
@pytest.mark.parametrize(
    "stray", [b"\x1b[<35;40;12M", b"\x1b4\x1bu\x1bb", b"\x1b[?62;4c\x1b]11;rgb:2828/2424/3434\x07"]
)
def test_what_nobody_typed_is_never_saved(path, stray):
    with Terminal("play", path) as terminal:
        terminal.until("Cleo")
        terminal.send(b"1\x1b[57441;2u2\x1b[200~8\r9\r\x1b[201~" + stray)
        assert terminal.quit() == 0
    assert rolls(path) == [2, 3, 12] and len(path.read_text(encoding="utf-8").splitlines()) == GAME.count("\n") + 1


@posix
@pytest.mark.parametrize("game", [["play"], ["wall"]], ids=str)
def test_nothing_slow_is_loaded_on_the_way_to_the_first_frame(path, game):
    slow = {"reportlab", "starlette", "uvicorn", "ifaddr"}
    script = f"import sys; from catan_wonders.cli import main; main(); print('loaded:', {slow} & set(sys.modules))"
    with Terminal(*game, *([path] if game == ["play"] else []), command=(sys.executable, "-c", script)) as terminal:
        terminal.until(lambda: "Cleo" in terminal.text or "Knizia" in terminal.text)
        terminal.quit()
    assert b"loaded: set()" in terminal.output
