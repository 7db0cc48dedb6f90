"""Several phones at once: nothing is entered twice, and nobody starts again without need."""

import json
from datetime import datetime, timedelta

import pytest

from catan_wonders.play import Cursor, Draft
from catan_wonders.web.pages.taps import Tap, signed
from tests.games import NAMES
from tests.web.hosting import Events, fetch, hosted
from tests.web.pages.positions import entry_count, last_entry, position
from tests.web.pages.remote_phone import RemotePhone, words

EIGHT = "2 wood 2 brick 2 wool 2 ore"


def test_two_people_who_tap_the_same_roll_at_once_make_one_entry(host_of):
    host = host_of(position())
    ben, cleo, before = RemotePhone(host, "Ben"), RemotePhone(host, "Cleo"), entry_count(host)
    ben.roll(8), cleo.roll(8)
    assert entry_count(host) == before + 1
    assert "Somebody else" in cleo.last["notice"] and not cleo.can_confirm


def test_the_same_roll_a_moment_later_needs_confirming(host_of):
    host = host_of(position())
    ben, cleo = RemotePhone(host, "Ben"), RemotePhone(host, "Cleo")
    ben.roll(8)
    cleo.look().roll(8)
    assert last_entry(host) == "Ben roll 8" and "just entered" in cleo.text()
    cleo.confirm()
    assert last_entry(host) == "Cleo roll 8"
    cleo.roll(8)  # whoever entered the last one knows of it
    assert last_entry(host) == "Dirk roll 8"


def test_the_same_roll_later_on_takes_one_tap(host_of):
    earlier = (datetime.now().astimezone() - timedelta(seconds=10)).isoformat(timespec="seconds")
    host = host_of(position(f"Ben roll 8 @{earlier}"))
    RemotePhone(host, "Cleo").roll(8)
    assert last_entry(host) == "Cleo roll 8"


def test_a_request_that_is_sent_again_enters_nothing(host_of):
    host = host_of(position())
    anna, before = RemotePhone(host, "Anna"), entry_count(host)
    request = anna.start("buy").tapping("class", "confirm")
    for again in (request, request, request | {"id": "another"}):
        assert not anna.send(again).can_confirm
    assert entry_count(host) == before + 1


def test_four_discard_at_once(host_of):
    host = host_of(position("Ben roll 7", **dict.fromkeys(NAMES[:4], EIGHT)))
    phones, before = [RemotePhone(host, name) for name in NAMES[:4]], entry_count(host)
    for phone in phones[:3]:
        phone.answer("wood", "wood", "ore", "ore")
    phones[3].answer("wood", "brick")
    for phone in phones[:3]:
        phone.confirm()
    phones[3].look().answer("wool", "ore").confirm()
    assert entry_count(host) == before + 4
    assert last_entry(host) == "Dirk discard wood brick wool ore"


def test_a_picked_place_survives_somebody_elses_trade(host_of):
    host = host_of(position(Ben="wood"))
    anna = RemotePhone(host, "Anna").start("road")
    place = anna.buttons("role", "button")[0]["data-answer"]
    anna.answer(place)
    assert host.enter("Anna trade Ben ore for wood").status == 200
    anna.confirm()  # the phone has not heard of the trade yet
    assert "confirm yours again" in anna.last["notice"]
    assert host.enter("Anna trade Ben wood for ore").status == 200
    anna.look().confirm()
    assert last_entry(host) == f"Anna road {place.split()[1]}"


def test_a_question_closes_when_another_phone_has_entered_the_same(host_of):
    host = host_of(position())
    anna, table = (RemotePhone(host, seat).start("city") for seat in ("Anna", ""))
    for phone in (anna, table):
        phone.answer("corner B4.n")
    table.confirm()
    assert not anna.look().can_confirm and "closed" in anna.last["notice"]


def test_undo_takes_back_only_the_entry_that_it_named(host_of):
    host = host_of(position())
    anna = RemotePhone(host, "Anna").press("undo")
    host.enter("Ben roll 3")
    anna.confirm()
    assert last_entry(host) == "Ben roll 3"


def test_a_late_build_is_filed_in_its_turn_and_its_cards_are_settled(host_of):
    host = host_of(position("Ben roll 6"))
    anna = RemotePhone(host, "Anna").start("city")
    assert "This is filed in Anna's turn" in anna.text()
    anna.answer("corner B4.n").confirm()
    assert "1 wood" in anna.look().text()
    anna.press("save")
    assert [host.live.game.written(row.line).split(" @")[0].strip() for row in host.live.game.rows[-2:]] == [
        "Anna city B4.n",
        "Ben roll 6",
    ]


def test_a_phone_cannot_change_the_past_with_a_draft_of_its_own(host_of):
    host = host_of(position("Ben roll 3"))
    anna, before = RemotePhone(host, "Anna"), host.path.read_text()
    signature = anna.buttons("data-roll")[0]["data-tap"].split()[0]
    draft = Draft("delete", cursor=Cursor(entry_count(host) - 1, replaces=True))
    anna.send(anna.body(id="1", tap=f"{signature} {signed(Tap('enter', draft)).partition(' ')[2]}"))
    assert "not entered" in anna.last["notice"] and host.path.read_text() == before


@pytest.mark.parametrize("wrong", [{"tap": 1}, {"seen": None}, {"answer": []}, {"sheet": {}}, {"id": 3}])
def test_a_malformed_request_is_turned_down(host_of, wrong):
    host = host_of(position())
    assert fetch(host.play + "page/panel", RemotePhone(host, "Anna").body(**wrong)).status == 400


def test_an_answer_that_was_not_offered_enters_nothing(host_of):
    host = host_of(position())
    before = entry_count(host)
    for action in ("road", "trade", "wonder"):
        for answer in ("nonsense", "edge Z99.n", "hex A1", "done", "7"):
            anna = RemotePhone(host, "Anna").start(action)
            anna.send(anna.body(id=f"{action} {answer}", answer=answer))
    assert entry_count(host) == before


def seen_by_all_but_anna(host):
    """With what differs between two hosts taken out."""
    texts = []
    for link in (host.play, host.watch):
        with Events(link + "page/events") as events:
            texts.append(json.dumps(events.next()))
    for seat in ("Ben", ""):
        phone = RemotePhone(host, seat)
        for sheet in ("", "more 0", "wonders", "advice", "figures", "rates", "table", "menu"):
            texts.append(json.dumps(phone.look(sheet).parts))
        texts.append(json.dumps(phone.look("more 0").press("trade").parts))
        texts.append(json.dumps(phone.look("more 0").press("road").parts))
    return [text.replace(host.state()["version"], "") for text in texts]


def test_a_hands_make_up_shows_on_its_own_phone_alone(tmp_path):
    own, others = [], []
    for hand in ("2 grain 3 ore", "4 wood wool"):
        with hosted(position(Anna=hand), tmp_path) as host:
            own.append(RemotePhone(host, "Anna").text("hand"))
            others.append(seen_by_all_but_anna(host))
    assert "3ore" in own[0] and "4wood" in own[1]
    assert others[0] == others[1]


def test_a_refusal_on_another_phone_does_not_say_what_a_hand_lacks(host_of):
    host = host_of(position(Anna="2 grain 2 ore"))
    said = {}
    for seat in ("Anna", "Ben"):
        phone = RemotePhone(host, seat).look("more 0").press("city").answer("corner B4.n")
        said[seat] = words(phone.parts["dock"])
    assert "1 ore" in said["Anna"]
    assert "does not hold the cards" in said["Ben"] and "1 ore" not in said["Ben"]


def test_the_watch_link_shows_no_play_link_and_enters_nothing(host_of):
    host = host_of(position("Anna finish Anna"))
    secret = host.play.split("/")[-2]
    for route in ("", "page/script.js", "page/style.css", "page/ground", "page/bgstats.svg"):
        answer = fetch(host.watch + route)
        assert answer.status == 200 and secret.encode() not in answer.body
    with Events(host.watch + "page/events") as events:
        assert secret not in json.dumps(events.next())
    assert fetch(host.watch + "page/panel", RemotePhone(host, "Anna").body()).status == 403
    assert [fetch(host.watch + f"page/{name}").status for name in ("statistics", "history")] == [404, 404]


def test_every_turn_starts_the_pages_clock_anew(host_of):
    host = host_of(position())
    host.call(lambda: host.live.clock.set(True))
    with Events(host.watch + "page/events") as events:
        events.next()
        for entry in ("Ben roll 2", "Cleo roll 2", "Dirk roll 2"):
            host.enter(entry)
            assert "seconds" in events.next()["parts"]["clock"]
