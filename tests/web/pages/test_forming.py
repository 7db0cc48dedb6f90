"""From the scan to the first settlement, and from one game to the next, without the laptop."""

import pytest

from catan_wonders.board.tiles import Tile
from catan_wonders.kit.files import home
from catan_wonders.maps.official import SCENARIOS
from catan_wonders.notation.header import builtin_map
from tests.games import NAMES
from tests.tui.over_the_game import LATE_GAME, WIN, save_games
from tests.web.pages.browsing import PHONE
from tests.web.pages.positions import position
from tests.web.pages.remote_phone import RemotePhone


def seated(host, names=NAMES[:4], language="de"):
    return [RemotePhone(host, None, language).type(name) for name in names]


def at_the_review(host, board="new-shores"):
    anna, ben, *_ = seated(host)
    anna.look().press("done").press("starter Anna").press(board)
    return anna, ben.look()


def test_four_phones_set_up_an_official_board_while_the_television_shows_it(room, host_of):
    host = host_of(None)
    phones = [room.phone(host, None, PHONE) for _ in range(4)]
    television = room.television(host)
    for phone, name in zip(phones, ("Stefanie", "Jörg", "<b>Cleo", "Dirk"), strict=True):
        phone.rest().find("input").fill(name)
        phone.tap('[data-action="join"]')
    stefanie, joerg, *_ = phones
    joerg.rest().tap('[data-action="colour green"]')
    stefanie.rest().tap('[data-action="up Jörg"]').count_taps()
    assert television.rest().text("#players .name") == "Jörg Stefanie <b>Cleo Dirk"

    for action in ("done", "starter Jörg", "new-shores"):
        stefanie.tap(f'[data-action="{action}"]')
    assert "So wird aufgebaut" in television.rest().text("#headline")
    assert stefanie.tap('[data-action="start"]').count_taps() == 4
    assert host.live.game.header.seats[0] == ("Jörg", "green")
    assert host.live.game.state.board == builtin_map("new-shores").board
    joerg.rest().place().confirm()
    assert len(host.live.game.state.buildings) == 1


@pytest.mark.parametrize("id", [id for id in SCENARIOS if id != "new-world"])
@pytest.mark.parametrize("players", [3, 4])
def test_an_official_board_takes_six_taps_and_one_for_each_drawn_harbour(host_of, id, players):
    host = host_of(None)
    phone, taps = seated(host, NAMES[:players])[-1], 3
    phone.press("done").press("starter Anna").press(id)
    while phone.buttons("data-action", "lay any"):
        phone.press("lay any")
    while not host.live:
        taps += 1
        phone.press(next(action for action in ("start", "robber", "off") if phone.buttons("data-action", action)))
    book = SCENARIOS[id].header(players).board
    assert taps <= 6 and host.live.game.state.board.tiles == book.tiles
    assert host.live.game.state.board.harbours.keys() == book.harbours.keys()


def test_a_name_or_a_colour_that_is_taken_is_refused(host_of):
    host = host_of(None)
    anna, ben = seated(host, NAMES[:2], "en")
    assert "Anna is at the table already" in RemotePhone(host, None).type("anna").last["notice"]
    green = ben.tapping("data-action", "colour green")
    anna.look().press("colour green")
    assert ben.send(green).last["notice"] == "Anna has that colour."


def test_a_tap_that_is_sent_twice_seats_one_player(host_of):
    host = host_of(None)
    phone = RemotePhone(host, None)
    typed = phone.typing("Anna")
    assert phone.send(typed).send(typed).last["seat"] == "Anna" and not phone.last["notice"]
    assert [seat.name for seat in host.table.setup.seats] == ["Anna"]


def test_two_phones_mend_the_board_and_set_a_house_rule(host_of):
    host = host_of(None)
    anna, ben = at_the_review(host)
    anna.answer("hex A1")
    ben.answer("hex A2").press("chips").press("lay 12").press("done")
    anna.press("lay gold").press("done")
    ben.press("rules").press("hands").press("set on").press("done").press("start")
    state = host.live.game.state
    first, second = (state.board.tile(state.board.hexes_by_name[name]) for name in ("a1", "a2"))
    assert (first, second) == (Tile("gold", 8), Tile("wool", 12))
    assert (state.settings.hands, state.settings.island_bonus) == (True, 2)


def test_a_game_does_not_begin_on_a_board_that_its_player_has_not_seen(host_of):
    host = host_of(None)
    anna, ben = at_the_review(host)
    ben.answer("hex A1").press("lay gold")
    assert anna.press("start").last["notice"] and host.live is None
    anna.press("start")
    assert host.live


def test_a_rematch_takes_two_taps_also_if_two_ask_for_it(host_of):
    host = host_of(LATE_GAME + "\n".join(WIN))
    over, anna, ben = host.live, RemotePhone(host, "Anna"), RemotePhone(host, "Ben")
    anna.press("rematch")
    ben.press("rematch")
    anna.press("start")
    assert host.live is not over and host.live.game.header.seats[0].name == "Ben"
    assert "first settlement" in ben.look().text().lower()


def test_leaving_an_unfinished_game_is_confirmed_and_announced(room, host_of):
    host = host_of(position())
    anna, television = RemotePhone(host, "Anna"), room.television(host)
    assert "Leave this game?" in anna.look("menu").press("new").text() and host.table.setup is None
    anna.press("go")
    assert "gespeichert" in television.rest().text("#news")
    anna.press("games").press("cancel")
    assert host.table.setup is None and anna.buttons("data-roll")


def test_a_phone_resumes_a_saved_game_and_learns_no_path(host_of):
    save_games(2)
    (home() / "secret-name.wonders").write_text("nonsense", encoding="utf-8")
    host = host_of(None)
    phone = RemotePhone(host, None).press("games")
    assert len(phone.buttons("data-action", "resume")) == 2 and ".wonders" not in str(phone.last)
    assert phone.press("resume").buttons("data-seat", "Clara") and host.live.game.state.finished
