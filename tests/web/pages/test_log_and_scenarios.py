"""Changing the past, and the scenarios' own entries, from a phone."""

from tests.web.pages.positions import last_entry, position
from tests.web.pages.remote_phone import RemotePhone


def entries(host):
    return [host.live.game.written(row.line._replace(time=None)).strip() for row in host.live.game.rows]


def game_on(board, *lines):
    return "\n".join(["catan-wonders 2", "players Anna:red Ben:blue", f"board {board}", "set setup free", *lines, ""])


def test_a_wrong_roll_of_two_rounds_ago_takes_at_most_six_taps(room, host_of):
    host = host_of(position(*["roll 12"] * 8, counted=False))
    anna, row = room.phone(host, "Anna"), len(host.live.game.rows) - 8
    anna.tap('[data-action="undo"]').tap('[data-sheet="log"]').tap(f'[data-row="{row}"]').tap(
        '[data-action="number 3"]'
    )
    assert "Getreide" in anna.text("#dock")
    assert anna.tap('[data-action="save"]').count_taps() <= 6 and entries(host)[row] == "Ben roll 3"


def test_an_entry_is_removed_another_inserted_and_an_undo_redone(host_of):
    host = host_of(position("Ben roll 12", "Ben points +1", "Cleo roll 12", counted=False))
    anna, row = RemotePhone(host, "Anna"), len(host.live.game.rows) - 2

    def save():
        while not anna.last["has_written"]:
            anna.press("save") if anna.buttons("data-action", "save") else anna.confirm()

    anna.look(f"entry {row} {anna.seen}").press("delete")
    save()
    anna.look(f"insert {row} {anna.seen} 1").press("point")
    save()
    assert entries(host)[-3:] == ["Ben roll 12", "Ben point", "Cleo roll 12"]
    before = entries(host)
    anna.press("undo").confirm()
    assert entries(host) != before
    anna.look("log").press("redo").confirm()
    assert entries(host) == before


def test_a_row_that_has_moved_is_not_changed(host_of):
    host = host_of(position("Ben roll 12", "Cleo roll 12", counted=False))
    anna = RemotePhone(host, "Anna")
    sheet = f"entry {len(host.live.game.rows) - 2} {anna.seen}"
    host.call(host.live.undo)
    assert not anna.look(sheet).buttons("data-action", "delete")


def test_the_fleet_takes_one_tap_more_and_the_fortress_is_attacked(host_of):
    host = host_of(game_on("pirate-islands", "Anna knights 2", "Ben roll 2"))
    anna = RemotePhone(host, "Anna", "de").roll(8).answer("3")
    assert last_entry(host) == "Anna roll 3 5"
    anna.start("attack").answer("1")
    assert last_entry(host) == "Anna attack 1"


def test_cloth_shows_on_every_page(room, host_of):
    host = host_of(game_on("cloth-for-catan", "Anna roll 2"))
    anna, television = room.phone(host, "Anna"), room.television(host)
    anna.start("village").place().confirm()
    assert "1 Stoffballen" in anna.text("#players") and "1 Stoffballen" in television.rest().text("#players")
