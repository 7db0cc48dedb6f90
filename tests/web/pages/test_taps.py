"""Entering on the smallest phone, by touch, and how many taps it takes."""

from math import dist

import pytest

from tests.games import ISLES
from tests.web.pages.positions import entry_count, last_entry, position


def test_a_roll_takes_one_tap_and_every_page_shows_it(room, host_of):
    host = host_of(position())
    ben, anna, television = room.phone(host, "Ben"), room.phone(host, "Anna", language="en"), room.television(host)
    assert ben.roll(3).count_taps() == 1
    assert last_entry(host) == "Ben roll 3"
    assert "Take 2 grain" in anna.rest().text("#concern")
    assert "Du bist am Zug" in ben.text("#concern")
    assert television.rest().text("#roll") == "3"
    assert television.find('#player-0 .pile [*|href="#b-icon-grain"]').count() == 1
    assert television.page.locator('#lit [*|href="#b-lit"]').count() == 2


def test_a_button_keeps_its_picture_when_its_move_becomes_possible(room, host_of):
    game = "players Anna Ben\nboard new-shores\nset setup free\nBen settlement D2.n\nAnna roll 2\n"
    ben = room.phone(host_of(game), "Ben")
    assert ben.find('.unlikely[data-action="city"]').count()
    assert ben.roll(3).page.eval_on_selector('.possible[data-action="city"] use', "use => use.getBBox().width") > 0


def test_each_piece_takes_three_taps(room, host_of):
    host = host_of(position())
    anna = room.phone(host, "Anna")
    for piece in ("settlement", "city", "road", "ship"):
        anna.start(piece)
        place = anna.places()[0]
        name, before = place.split()[1], entry_count(host)
        anna.place(place, off=(6, -5))
        assert entry_count(host) == before
        assert anna.page.get_attribute("#targets [aria-pressed]", "data-answer") == place
        assert anna.confirm().count_taps() == 3
        assert last_entry(host) == f"Anna {piece} {name}"


def test_a_second_tap_on_the_map_corrects_the_first(room, host_of):
    host = host_of("players Anna Ben Cleo\nboard pharos\n")
    anna = room.phone(host, "Anna")
    first, second = anna.places()[:2]
    assert dist(anna.where(first), anna.where(second)) < 44
    anna.place(first)
    assert dist(anna.where(first), anna.where(second)) >= 44
    anna.place(second).confirm()
    assert last_entry(host) == f"Anna settlement {second.split()[1]}"


@pytest.mark.parametrize("counted", [True, False])
def test_a_wonder_takes_five_taps_at_most(room, host_of, counted):
    host = host_of(position(counted=counted))
    anna = room.phone(host, "Anna")
    anna.start("wonder").answer("gardens").place().confirm()
    assert anna.count_taps() <= 5
    assert last_entry(host).startswith("Anna wonder gardens")


@pytest.mark.parametrize("action", ["steal", "destroy", "knight"])
def test_knights_take_five_taps_at_most(room, host_of, action):
    host = host_of(position(counted=False))
    anna = room.phone(host, "Anna").start(action)
    while not anna.find("button.confirm").count():
        anna.place() if anna.places() else anna.tap("#dock [data-answer]")
    assert anna.confirm().count_taps() <= 5
    assert last_entry(host).startswith(f"Anna {action}")


def test_a_seven_takes_a_tap_a_card_and_one_and_three_for_the_robber(room, host_of):
    host = host_of(position("Ben roll 7", Anna="6 wood 2 ore", Cleo="wool", Dirk="brick"))
    anna, ben = room.phone(host, "Anna"), room.phone(host, "Ben")
    assert "Wirf 4 Karten ab" in anna.text("#concern")
    for card in ("wood", "wood", "wood", "ore"):  # as fast as a finger can
        anna.find(f'#dock [data-answer="{card}"]').first.tap()
    anna.rest().confirm()
    assert last_entry(host) == "Anna discard 3 wood ore"
    assert ben.rest().place("hex D2").confirm().answer("3").count_taps() == 3
    assert last_entry(host) == "Ben rob Dirk"


def test_undo_names_the_entry_first_and_is_announced_everywhere(room, host_of):
    host = host_of(position("Ben roll 3"))
    cleo, television = room.phone(host, "Cleo"), room.television(host, language="en")
    named = cleo.tap('[data-action="undo"]').text("button.confirm")
    assert "Ben" in named and "3" in named
    assert last_entry(host) == "Ben roll 3"
    assert cleo.confirm().count_taps() == 2
    assert last_entry(host) == "Anna roll 2"
    assert "Ben" in cleo.text(".announcement") and "Ben" in television.rest().text(".announcement")


def test_one_tap_rolls_the_programs_dice_and_all_see_both(room, host_of):
    host = host_of(position(settings=["set dice fair"]))
    ben, television = room.phone(host, "Ben"), room.television(host)
    assert ben.roll("dice").count_taps() == 1
    faces = [str(face) for face in host.live.game.rows[-1].line.entry.move.dice]
    for page in (ben, television.rest()):
        assert [die.get_attribute("aria-label") for die in page.find("#roll .b-die").all()] == faces


def test_a_refusal_has_reasons_a_why_and_a_way_to_force_it(room, host_of):
    host = host_of(position(counted=False))
    anna = room.phone(host, "Anna", language="en").start("settlement")
    assert "corner B1.n" not in anna.places()
    anna.tap("#dock summary").tap("text=At a place that is not lit").place("corner B1.n")
    assert "Not allowed" in anna.text("#dock h2") and anna.text("#dock .warning")
    assert "Official rule" in anna.tap("#dock summary").text("#dock .rules")
    anna.tap('[data-action="force"]')
    assert host.live.game.rows[-1].line.entry.forced


def test_one_phone_enters_the_set_up_for_everyone(room, host_of):
    host = host_of(f"catan-wonders 2\nplayers Anna Ben\nset routes on\n{ISLES}")
    table = room.phone(host, "")
    for _ in range(8):
        table.place().confirm()
    assert table.count_taps() == 16
    assert len(host.live.game.state.buildings) == len(host.live.game.state.links) == 4
    table.roll(6)
    assert last_entry(host) == "Anna roll 6"


def test_the_keyboard_reaches_the_map(room, host_of):
    host = host_of(position())
    anna = room.phone(host, "Anna").start("road")
    target = anna.page.get_by_role("button", name="Weg zwischen").last
    name = target.get_attribute("data-answer").split()[1]
    target.press("Enter")
    anna.rest().confirm()
    assert last_entry(host) == f"Anna road {name}"


def test_a_phone_remembers_its_seat_language_and_turn_of_the_map(room, host_of):
    host = host_of(position())
    phone = room.phone(host, None)
    assert "Wem gehört" in phone.text("#sheet section")
    phone.tap('[data-language="en"]').sit("Cleo").tap('[data-map="turn"]')
    phone.page.reload()
    assert "Cleo" in phone.rest().text("#bar") and "Nothing for you" in phone.text("#concern")
    assert phone.page.get_attribute("#ground > g", "data-key").endswith("-1-en")


def test_rules_sites_rates_and_advice_are_one_tap_away_and_leave_an_entry_open(room, host_of):
    host = host_of(position())
    anna = room.phone(host, "Anna", language="en").start("road").place()
    assert "grain 3" in anna.tap('[data-sheet="wonders"]').text('[data-wonder="gardens"] button')
    assert "2:1" not in anna.tap('[data-sheet="rates"]').text(".rates")
    assert anna.tap('[data-sheet="advice"]').find(".picks li").count() == 3
    assert set(anna.page.locator("#marks").text_content()) >= set("ab")
    assert "Threats" in anna.tap('[data-sheet="figures"]').text("#sheet section")
    anna.tap('[data-sheet=""]').confirm()
    assert last_entry(host).startswith("Anna road")


def test_the_clock_is_set_and_paused_from_a_phone(room, host_of):
    host = host_of(position())
    anna, television = room.phone(host, "Anna"), room.television(host)
    anna.start("trade").tap('[data-sheet="menu"]').tap("text=2 Min.").tap('[data-sheet=""]').tap("#clock")
    assert "abgegeben" in anna.text("#dock h2")
    television.page.wait_for_selector("#clock.is-paused")
    assert television.text("#clock").endswith("/ 2:00 Pause")
    assert host.live.clock.reading().is_paused


def test_a_finished_game_can_be_taken_home(room, host_of):
    host = host_of(position(counted=False))
    anna, television = room.phone(host, "Anna"), room.television(host)
    anna.start("finish").answer("done", "0").confirm()
    assert "Du hast gewonnen" in anna.text("#concern")
    assert anna.find('a[href^="https://app.bgstatsapp.com/createPlay.html?data="]').count() == 1
    television.page.wait_for_function("() => (document.querySelector('#ending img') || {}).naturalWidth > 0")
    with anna.page.expect_download() as download:
        anna.find("a[download]").tap()
    assert "Anna" in download.value.path().read_text(encoding="utf-8")
    with anna.context.expect_page() as history:
        anna.find('a[href^="page/history"]').tap()
    assert "Anna" in history.value.inner_text("main")


def test_two_fingers_zoom_and_one_drags_without_picking_a_place(room, host_of):
    host = host_of("players Anna Ben Cleo\nboard pharos\n")
    anna = room.phone(host, "Anna")
    screen = anna.context.new_cdp_session(anna.page)

    def swipe(*moments):
        for kind, fingers in zip(("touchStart", "touchMove", "touchMove", "touchEnd"), (*moments, []), strict=True):
            points = [{"x": x, "y": 280, "id": id} for id, x in enumerate(fingers)]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            anna.page.evaluate("new Promise(requestAnimationFrame)")

    first, second = anna.places()[:2]
    apart = dist(anna.where(first), anna.where(second))
    swipe([140, 180], [120, 200], [100, 220])
    assert dist(anna.where(first), anna.where(second)) > 2 * apart
    left = anna.where(first)[0]
    swipe([120], [150], [180])
    assert anna.where(first)[0] == pytest.approx(left + 60, abs=2)
    assert not anna.rest().find("button.confirm").count()
    anna.tap('[data-map="zoom"]')
    assert dist(anna.where(first), anna.where(second)) == pytest.approx(apart, rel=0.2)
