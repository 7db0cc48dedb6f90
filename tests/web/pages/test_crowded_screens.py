"""Nothing covers or crowds out the map, and all that is said can be read."""

import json

import pytest

from tests.games import NAMES, matched_on
from tests.web.pages.browsing import PHONE, SMALL
from tests.web.pages.positions import PLENTY, crowded_game, position

SIX = [*NAMES[:4], "Eva", "Maximiliane"]


def box(page, selector):
    return page.page.eval_on_selector(selector, "element => element.getBoundingClientRect().toJSON()")


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    return across > 2 and min(one["bottom"], other["bottom"]) - max(one["top"], other["top"]) > 2


@pytest.mark.parametrize("discarding", [1, 2, 4, 5])
def test_others_steps_leave_room_for_the_map_and_the_pad(room, host_of, discarding):
    hands = dict.fromkeys(SIX[:discarding], PLENTY)
    phone = room.phone(host_of(position("Ben roll 7", names=SIX, **hands)), "Maximiliane")
    assert box(phone, "#map")["height"] >= 160
    assert box(phone, ".steps")["height"] < 60
    assert box(phone, ".pad")["bottom"] <= SMALL[1]


def test_a_long_call_can_be_read_to_its_end(room, host_of):
    phone = room.phone(host_of(position("Ben roll 7", Cleo=PLENTY, Dirk=PLENTY)), "Ben")
    shortened = phone.text("#news")
    whole = phone.tap("#read-on").text("#news")
    news, point = shortened.split(". ")
    assert whole.startswith(news) and whole.endswith(point) and len(whole) > len(shortened)


def test_a_list_shows_that_it_goes_on(room, host_of):
    phone = room.phone(host_of(position()), "Ben").tap('[data-sheet="menu"]')
    phone.page.wait_for_selector("#stage.goes-on")
    phone.page.eval_on_selector("#sheet section", "list => list.scrollTop = list.scrollHeight")
    phone.page.wait_for_selector("#stage:not(.goes-on)")


def test_no_button_and_no_clock_lies_on_the_board(room, host_of):
    host = host_of(position())
    host.call(lambda: host.live.clock.set(True, 60))
    for size in (SMALL, PHONE):
        phone = room.phone(host, "Ben", size)
        assert phone.find(".tools #clock").count() == 1
        assert not overlap(box(phone, "#picture"), box(phone, ".tools"))
    television = room.television(host)
    assert not overlap(box(television, "#map"), box(television, "#clock"))


def test_the_television_ends_with_a_ranking(room, host_of):
    television = room.television(host_of(position("finish Anna")))
    assert television.text(".player .name") == "Anna Ben Cleo Dirk"
    assert television.text(".rank") == "Platz 1 Platz 2 Platz 3 Platz 3"


def test_a_fault_of_the_host_is_not_called_a_refusal(room, host_of):
    phone = room.phone(host_of(position()), "Anna")
    phone.page.route("**/page/panel*", lambda route: route.fulfill(status=500, body=json.dumps({})), times=1)
    phone.find('[data-action="city"]').tap()
    phone.page.wait_for_selector("#notice:has-text('Programmfehler')")
    assert phone.page.get_attribute("html", "data-link") == "live"
    assert phone.rest().start("city").places()
    phone.errors = [error for error in phone.errors if "500" not in error]


def test_a_call_leaves_the_pad_whole_on_a_phone_on_its_side(room, host_of):
    phone = room.phone(host_of(position("Ben roll 7")), "Ben", SMALL[::-1])
    assert box(phone, ".pad")["bottom"] <= SMALL[0]


def test_the_television_leaves_the_amounts_to_discard_to_the_rows(room, host_of):
    television = room.television(host_of(position("Ben roll 7")))
    assert television.text("#side").count("10 Karten") == 1


def test_a_tall_phone_shows_knights_and_awards(room, host_of):
    phone = room.phone(host_of(crowded_game().text()), "Eva", PHONE)
    assert box(phone, ".knights")["width"] > 15 and box(phone, ".award")["width"] > 15


def test_a_late_entrys_button_is_marked_and_not_dimmed(room, host_of):
    ben = room.phone(host_of(position()), "Ben")
    assert ben.find('.unlikely[data-action="city"] .late').count() == 1
    assert ben.find(".possible .late").count() == 0


def test_the_wonders_names_keep_to_their_cards_in_a_wide_font(room, host_of):
    television = room.television(host_of(crowded_game().text()))
    television.page.add_style_tag(content="#wonders b { font-family: monospace; letter-spacing: .04em; }")
    room_to_spare = """cards => cards.map(card =>
        Math.min(innerWidth, card.getBoundingClientRect().right)
        - card.querySelector("b").getBoundingClientRect().left - card.querySelector("b").scrollWidth)"""
    spare = television.page.eval_on_selector_all("#wonders .wonder", room_to_spare)
    assert len(spare) == 7 and min(spare) >= 0


def test_the_pad_stays_whole_below_a_scenarios_holdings_and_orders(room, host_of):
    entries = "Ben city E6.nw; Ben knights 2; Ben hand 3 wood 3 ore; pirate B5; Anna roll 3 6"
    table = matched_on("pirate-islands", entries, players="Anna:red Ben:blue Cleo:orange Dirk:white", hands="on")
    phone = room.phone(host_of(table.game.text()), "Ben")
    assert box(phone, ".pad")["bottom"] <= SMALL[1] and "2 Kriegsschiffe" in phone.text("#score")


def test_a_shortened_call_keeps_its_event(room, host_of):
    entries = "Anna city D2.n; Anna wonder oracle D2.n; Ben roll 2; Ben destroy oracle"
    phone = room.phone(host_of(matched_on("new-shores", entries).game.text()), "Ben")
    assert phone.text("#news").startswith("Ben zerstört") and box(phone, ".pad")["bottom"] <= SMALL[1]
