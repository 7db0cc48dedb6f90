"""A tap never lands on something that the player has not seen, and one event is one entry whatever the network does."""

import pytest

from tests.web.hosting import served
from tests.web.pages.browsing import PHONE, SMALL, frozen
from tests.web.pages.positions import entry_count, last_entry, position
from tests.web.pages.remote_phone import RemotePhone

FOG = """catan-wonders 2
players Anna Ben
set setup free
set routes on
row wood6 sea fog
Anna settlement A1.ne
Anna roll 2
Anna ship A2.nw
Anna ship A2.ne
"""


def test_a_double_tap_is_not_the_next_players_roll(room, host_of):
    host = host_of(position())
    ben, before = room.phone(host, "Ben"), entry_count(host)
    eight, nine = ben.middle_of('[data-roll="8"]'), ben.middle_of('[data-roll="9"]')
    ben.touch(eight).touch(eight).rest(looking=0)
    for point in (eight, nine):
        ben.look(400).touch(point).rest(looking=0)
    assert entry_count(host) == before + 1
    ben.look(200).touch(nine).rest()
    assert entry_count(host) == before + 2 and last_entry(host) == "Cleo roll 9"


@pytest.mark.parametrize("size", [SMALL, PHONE])
def test_a_second_tap_on_confirm_starts_nothing(room, host_of, size):
    host = host_of(position())
    anna, before = room.phone(host, "Anna", size), entry_count(host)
    x, y = anna.start("road").place().middle_of("button.confirm")
    anna.touch((x, y)).rest(looking=0)
    for milliseconds, across in ((0, 0), (400, 20), (150, -110), (150, 110), (100, 0)):
        anna.look(milliseconds).touch((x + across, y)).rest(looking=0)
        assert entry_count(host) == before + 1 and anna.find(".actions").count()


def test_one_card_too_many_does_not_confirm_the_discard(room, host_of):
    host = host_of(position("Ben roll 7", Anna="6 wood 2 ore"))
    anna, before = room.phone(host, "Anna"), entry_count(host)
    wood = anna.middle_of('[data-answer="wood"]')
    for _ in range(6):
        anna.touch(wood).rest(looking=350)
    assert entry_count(host) == before and "4 Holz" in anna.text("button.confirm")


def test_a_button_that_anothers_entry_puts_under_the_finger_takes_no_tap(room, host_of):
    host = host_of(position())
    anna, table = room.phone(host, "Anna").start("city").place(), RemotePhone(host, "").start("city")
    confirm = anna.middle_of("button.confirm")
    table.answer(anna.places()[0]).confirm()
    before = entry_count(host)
    anna.rest(looking=400).touch(confirm).rest()
    assert entry_count(host) == before and anna.find(".actions").count()


def test_an_honest_roll_never_waits_for_what_others_enter(room, host_of):
    host = host_of(position(Ben="wood"))
    ben = room.phone(host, "Ben")
    for entry in ("Anna trade Ben ore for wood", "Anna buy", "Anna city B4.n"):
        assert host.enter(entry).status == 200
    ben.rest(looking=0).touch(ben.middle_of('[data-roll="5"]')).rest()
    assert last_entry(host) == "Ben roll 5"
    ben.tap('[data-sheet="rates"]').find('[data-sheet=""]').tap()
    ben.rest(looking=300).touch(ben.middle_of('[data-roll="4"]')).rest()
    assert last_entry(host) == "Cleo roll 4"


def test_the_fogs_chip_is_asked_for_without_the_roll_pad(host_of):
    anna = RemotePhone(host_of(FOG), "Anna")
    assert anna.buttons("data-roll")
    while "which chip" not in anna.text().lower():
        anna.answer("ore" if anna.buttons("data-answer", "ore") else "hex A3")
    assert anna.buttons("data-answer", "8") and not anna.buttons("data-roll")


def test_a_lost_answer_is_asked_for_again_and_enters_once(room, host_of):
    host = host_of(position())
    ben, before, ids = room.phone(host, "Ben").with_own_timers(), entry_count(host), []

    def lose_the_answer(route):
        ids.append(route.request.post_data_json["id"])
        route.fetch()
        route.abort()

    ben.page.route("**/page/panel*", lose_the_answer, times=3)
    eight = ben.middle_of('[data-roll="8"]')
    ben.touch(eight)
    while len(ids) < 3:
        assert not ben.text("#notice")
        ben.look(7000).touch(eight).page.clock.run_for(500)
    ben.rest()
    assert len(set(ids)) == 1 and entry_count(host) == before + 1 and not ben.text("#notice")


def test_a_tap_at_a_frozen_host_waits_and_is_never_called_a_failure(room, host_of):
    host = host_of(position())
    ben, before = room.phone(host, "Ben").with_own_timers(), entry_count(host)
    with frozen(host):
        ben.touch(ben.middle_of('[data-roll="8"]')).page.clock.run_for(20_000)
        assert "wartet auf die Antwort" in ben.text("#link") and not ben.text("#notice")
    ben.rest()
    assert entry_count(host) == before + 1 and not ben.text("#notice") and not ben.find("#link").count()


def test_a_tap_that_is_sent_again_after_a_restart_says_what_became_of_it(tmp_path):
    with served(position(), tmp_path) as host:
        ben, cleo = RemotePhone(host, "Ben"), RemotePhone(host, "Cleo")
        entered = ben.tapping("data-roll", "8")
        ben.send(entered)
        lost = cleo.look().tapping("data-roll", "9")
        host.kill()
        host.start()
        assert (ben.send(entered).last["has_written"], ben.last["notice"]) == (True, "")
        assert "restarted" in cleo.send(lost).last["notice"]
        assert last_entry(host) == "Ben roll 8" and host.path.read_text().count("roll") == 2


def test_two_who_pause_at_once_leave_the_clock_paused(room, host_of):
    host = host_of(position())
    host.call(lambda: host.live.clock.set(True))
    anna, ben, cleo = (room.phone(host, name) for name in ("Anna", "Ben", "Cleo"))
    with frozen(host):
        for phone in (anna, ben):
            phone.touch(phone.middle_of("#clock"))
    for phone in (anna, ben, cleo):
        phone.page.wait_for_selector("#clock.is-paused")
    cleo.look(200).touch(cleo.middle_of("#clock"))  # it meant the pause too
    for phone in (anna, ben, cleo):
        phone.rest()
    assert host.live.clock.reading().is_paused and cleo.find("#clock .sign.play").count()
    assert not cleo.tap("#clock").host.live.clock.reading().is_paused
