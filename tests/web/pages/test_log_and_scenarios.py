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


def test_the_television_names_cloth_beside_a_harvest(room, host_of):
    host = host_of(game_on("cloth-for-catan", "Anna settlement A4.n", "Anna village C4.n", "Anna roll 11"))
    assert room.television(host).text("#player-0 .effects") == "1 Stoffballen, 1 Wolle"


def test_the_last_turn_has_a_button_that_asks_for_point_cards(host_of):
    villages = [f"Anna village {corner}" for corner in ("C4.n", "D4.nw", "D2.n", "E3.nw", "D5.n")]
    stocks = [f"stock {corner} 0" for corner in ("C4.n", "D4.nw", "D2.n", "E3.nw", "D5.n")]
    host = host_of(game_on("cloth-for-catan", *villages, *stocks, "Anna cloth 1", "Anna roll 2"))
    ben = RemotePhone(host, "Ben")
    assert not ben.buttons("data-roll") and "next" not in ben.text("concern")
    ben.press("last").answer("1", "done")
    assert entries(host)[-2:] == ["Ben point", "Anna end"] and host.live.game.state.winner == 1


def test_a_long_preview_has_a_small_phone_to_itself(room, host_of):
    traders = ["Anna settlement A4.n", "Ben settlement A4.s", "Anna village C4.n", "Ben village C4.n"]
    host = host_of(game_on("cloth-for-catan", "set hands on", *traders, "Anna roll 12", "Ben roll 12"))
    anna = room.phone(host, "Anna").tap('[data-action="undo"]').tap('[data-sheet="log"]')
    anna.tap(f'[data-row="{len(traders)}"]').tap('[data-action="number 11"]')
    last_debt, choices = (anna.find(part).last.bounding_box() for part in ("#dock .filing", "#dock .choices"))
    assert anna.find("#dock .filing").count() == 4 and last_debt["y"] + last_debt["height"] <= choices["y"]


def test_a_roll_that_must_wait_for_a_step_is_not_offered_to_another_player(host_of):
    anna = RemotePhone(host_of(game_on("new-shores", "Anna roll 2", "Ben roll 7")), "Anna")
    refusal = anna.roll(8).text()
    assert "has to move the robber" in refusal and "instead" not in refusal.lower()
