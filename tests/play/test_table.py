"""The table opens and leaves games, and never lets go of an entry."""

import errno
import os
import shutil
from pathlib import Path

import pytest

from catan_wonders.kit.rescue import Damaged
from catan_wonders.kit.saved_file import InUse
from catan_wonders.kit.words import speaking
from catan_wonders.play import Table, Unsaved
from tests.games import matched


@pytest.fixture
def table():
    table = Table()
    yield table
    table.rescue()


@pytest.fixture
def path(tmp_path):
    return saved(tmp_path / "elsewhere" / "first.wonders")


@pytest.fixture
def full_disk(monkeypatch):
    """While it is a list with an item, nothing can be synced."""
    full, fsync = [True], os.fsync

    def sync(descriptor):
        if full:
            raise OSError(errno.ENOSPC, "full")
        fsync(descriptor)

    monkeypatch.setattr(os, "fsync", sync)
    return full


def saved(path, *lines):
    path.parent.mkdir(exist_ok=True)
    path.write_text(matched("\n".join(["Anna roll 8", *lines])).game.text(), encoding="utf-8")
    return path


def rolls_in(path):
    return Path(path).read_text(encoding="utf-8").count(" roll ")


def test_without_a_saved_game_it_sets_one_up(table):
    table.resume()
    assert table.live is None and table.setup


def test_the_last_game_is_resumed_wherever_it_lies(table, path):
    table.open(path)
    table.leave()
    again = Table()
    again.resume()
    assert again.file.path == path and again.setup is None
    again.leave()


def test_a_finished_game_leads_to_the_set_up_and_is_freed(table, home):
    path = saved(home / "over.wonders", "finish Anna")
    table.resume()
    assert table.live is None and table.setup
    other = Table()
    other.open(path)
    table.resume()  # even while another window has it
    assert table.live is None and table.setup
    other.leave()


def test_a_game_that_is_open_elsewhere_is_refused(table, path):
    table.open(path)
    with pytest.raises(InUse):
        Table().open(path)


def test_opening_the_open_game_goes_back_to_it(table, path):
    table.open(path)
    live = table.live
    table.new_game()
    with speaking("de"):
        assert "bleibt gespeichert" in table.announcement()
    table.open(path)
    assert table.live is live and table.setup is None


def test_a_copy_after_an_outside_edit_is_what_the_next_start_resumes(table, path):
    table.open(path)
    path.write_text("nonsense here\nand here\n")
    table.follow_file()
    table.live.submit("roll 5")
    assert "first-2.wonders" in table.take_news()
    table.rescue()
    again = Table()
    again.resume()
    assert again.file.path.name == "first-2.wonders" and rolls_in(again.file.path) == 2
    again.leave()


def test_a_damaged_file_stays_and_the_game_goes_on_in_a_copy(table, path):
    damaged_text = path.read_text(encoding="utf-8") + "Ben rol 5 5 5\n"
    path.write_text(damaged_text, encoding="utf-8")
    with pytest.raises(Damaged) as raised:
        table.open(path)
    table.go_on_in_a_copy(raised.value)
    assert path.read_text(encoding="utf-8") == damaged_text
    assert table.file.path != path and "Ben rol 5 5 5" in table.file.path.read_text(encoding="utf-8")


def test_a_new_game_goes_into_the_empty_file_with_its_comments(table, tmp_path):
    path = tmp_path / "new.wonders"
    path.write_text("# at Anna's\n")
    table.open(path)
    table.begin(matched().game.header)
    assert table.file.path == path and "# at Anna's" in path.read_text(encoding="utf-8")


def test_the_next_game_has_the_house_rules_as_they_stood_at_the_end(table, tmp_path):
    table.open(saved(tmp_path / "game.wonders", "set island-bonus 2", "finish Anna"))
    table.rematch()
    assert table.preferences.table().settings.island_bonus == 2


WAYS_OF_LEAVING = {
    "open": lambda table, other: table.open(other),
    "begin": lambda table, _: table.begin(matched().game.header),
    "leave": lambda table, _: table.leave(),
}


@pytest.mark.parametrize("leave", WAYS_OF_LEAVING.values(), ids=WAYS_OF_LEAVING)
def test_unsaved_entries_stop_every_way_of_leaving(table, path, tmp_path, full_disk, leave):
    other = saved(tmp_path / "other.wonders")
    table.open(path)
    table.rematch()
    live = table.live
    live.submit("roll 5")
    with pytest.raises(Unsaved):
        leave(table, other)
    table.give_up_unsaved()
    live.submit("roll 6")  # from a phone, after the table has answered
    with pytest.raises(Unsaved):
        leave(table, other)
    assert table.live is live
    full_disk.clear()
    leave(table, other)
    assert rolls_in(path) == 3


@pytest.mark.parametrize("leave", WAYS_OF_LEAVING.values(), ids=WAYS_OF_LEAVING)
@pytest.mark.skipif(os.name == "nt", reason="Windows deletes no folder that holds an open file")
def test_unsaved_entries_go_into_a_copy_where_one_can_be_written(table, path, tmp_path, home, leave):
    other = saved(tmp_path / "other.wonders")
    table.open(path)
    shutil.rmtree(path.parent)
    path.parent.touch()  # nothing can be written there now
    table.live.submit("roll 5")
    leave(table, other)
    (copy,) = home.glob("first*")
    assert rolls_in(copy) == 2
    assert copy.name in table.take_news()


def test_the_table_may_give_up_unsaved_entries(table, path, full_disk):
    table.open(path)
    table.live.submit("roll 5")
    table.give_up_unsaved()
    table.leave()
    assert table.live is None and rolls_in(path) == 1


def test_subscribers_hear_of_the_new_game_and_no_longer_of_the_old(table, path, tmp_path):
    heard = []
    table.open(path)
    old = table.live
    table.subscribe(heard.append)
    table.open(saved(tmp_path / "other.wonders"))
    assert len(heard) == 1 and "Anna, Ben, Cleo and Dirk" in table.announcement()
    old.clock.set(True)
    table.live.submit("roll 5")
    assert [len(change.added) for change in heard] == [0, 1]
