"""Pages in a browser, through double taps, lost connections and odd names."""

import time

from catan_wonders.kit.lines import quoted
from catan_wonders.play import games
from tests.games import NAMES
from tests.web.hosting import served
from tests.web.pages.positions import entry_count, last_entry, position

HOSTILE = ["<img src=x onerror=a=1>", "</text><script>b=1</script>", "\"'&amp;{{7*7}}", "]]>--><b>x"]
LISTENING = """
window.said = [];
speechSynthesis.speak = utterance => said.push([utterance.lang, utterance.text]);
"""
HIDING = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def middle_of(page, selector):
    box = page.find(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def with_a_stopped_clock(page):
    """Its timers run only as far as the test says, however slow the machine is."""
    page.page.clock.install()
    page.page.reload()
    page.rest()
    page.page.clock.pause_at(page.page.evaluate("Date.now()") / 1000 + 1)
    return page


def test_a_double_tap_is_not_the_next_players_roll(room, host_of):
    host = host_of(position())
    ben, before = with_a_stopped_clock(room.phone(host, "Ben")), entry_count(host)
    eight = middle_of(ben, '[data-roll="8"]')
    ben.page.touchscreen.tap(*eight)
    ben.page.touchscreen.tap(*eight)
    ben.page.wait_for_selector(".has-rolled:not([data-busy])", state="attached")
    ben.page.clock.run_for(600)
    ben.page.touchscreen.tap(*eight)
    assert ben.page.get_attribute("html", "data-busy") is None
    ben.page.clock.resume()
    ben.rest().roll(9)
    assert entry_count(host) == before + 2 and last_entry(host) == "Cleo roll 9"


def test_a_double_tap_on_confirm_is_no_roll(room, host_of):
    host = host_of(position())
    anna, before = with_a_stopped_clock(room.phone(host, "Anna")), entry_count(host)
    anna.page.clock.resume()
    anna.start("road").place()
    anna.page.clock.pause_at(anna.page.evaluate("Date.now()") / 1000 + 1)
    confirm = middle_of(anna, "button.confirm")
    anna.page.touchscreen.tap(*confirm)
    anna.page.wait_for_selector(".pad")
    anna.page.touchscreen.tap(*confirm)
    anna.page.clock.resume()
    anna.rest()
    assert entry_count(host) == before + 1


def test_four_phones_discard_at_once(room, host_of):
    host = host_of(position("Ben roll 7", **dict.fromkeys(NAMES[:4], "4 wood 4 ore")))
    phones, before = [room.phone(host, name) for name in NAMES[:4]], entry_count(host)
    for phone in phones:
        phone.answer("wood", "wood", "ore", "ore")
    for phone in phones:
        phone.find("button.confirm").tap()
    phones[1].page.wait_for_selector('#targets [data-answer^="hex"]')
    assert entry_count(host) == before + 4


def test_a_killed_host_is_missed_at_once_and_found_again(room, tmp_path):
    with served(position(), tmp_path) as host:
        ben, television = room.phone(host, "Ben"), room.television(host)
        ben.roll(3)
        host.kill()
        for page in (ben, television):
            page.page.wait_for_selector("#link .lost")
        ben.page.evaluate("document.querySelector('[data-roll=\"5\"]').click()")
        host.start()
        back = time.monotonic()
        host.enter("Cleo roll 9")
        for page in (ben, television):
            page.page.wait_for_selector('[data-link="live"] #roll .n9')
        assert time.monotonic() - back < 3 + slack(ben)
        assert not ben.rest().find("#link").count()
        ben.roll(4)
        assert host.path.read_text().count("roll") == 4 and last_entry(host) == "Dirk roll 4"
    for page in (ben, television):
        page.errors[:] = [error for error in page.errors if "net::ERR_" not in error]


def slack(page):
    """What a busy machine adds: ten round trips to the browser."""
    start = time.monotonic()
    for _ in range(10):
        page.page.evaluate("new Promise(requestAnimationFrame)")
    return time.monotonic() - start


def test_a_phone_that_slept_closes_its_stream_and_catches_up(room, host_of):
    host = host_of(position())
    anna = room.phone(host, "Anna")
    anna.page.evaluate(HIDING, True)
    anna.page.wait_for_selector("#link .connecting")
    for turn in range(1, 11):
        assert host.enter(f"{NAMES[turn % 4]} roll {3 if turn == 10 else 2}").status == 200
    assert not host.host.site.streams.open and anna.text("#roll") == "2"
    anna.page.evaluate(HIDING, False)
    assert anna.rest().text("#roll") == "3" and "Nimm" in anna.text("#concern")


def test_a_host_that_falls_silent_is_noticed(room, host_of):
    host = host_of(position())
    television = room.television(host)
    host.loop.call_soon_threadsafe(time.sleep, 5)
    television.page.wait_for_selector("#link .lost")
    television.page.wait_for_selector('[data-link="live"]')


def test_pages_follow_a_rematch_and_a_phone_keeps_its_player(room, host_of):
    host = host_of(position())
    anna, dirk = room.phone(host, "Anna"), room.phone(host, "Dirk")
    header = games.game_in(["players Ben Anna", "board nile"]).game.header
    first = host.live
    host.call(lambda: host.table.begin(header))
    first.file.close()
    assert "Anna" in anna.rest().text("#bar") and anna.find(".player").count() == 2
    assert anna.page.locator("#pieces text").count() == 0
    assert "Wem gehört" in dirk.rest().text("#sheet section")


def test_a_disk_that_fails_is_shown(room, host_of):
    host = host_of(position())
    television = room.television(host)
    assert not television.find("#unsaved").count()
    kept = host.live.file
    host.call(lambda: setattr(host.live, "file", None) or host.host.site.streams.update())
    television.page.wait_for_selector("#unsaved")
    host.call(lambda: setattr(host.live, "file", kept))


def test_names_stay_text_in_pages_pictures_and_speech(room, host_of):
    host = host_of(position(names=[quoted(name) for name in HOSTILE]))
    television = room.television(host, before=lambda page: page.add_init_script(LISTENING))
    phone = room.phone(host, HOSTILE[0])
    television.find("#aloud").click()
    phone.roll(3)
    for sheet in ("wonders", "advice", "figures", "rates", "menu", "table"):
        phone.tap(f'[data-sheet="{sheet}"]')
        assert not phone.page.locator("main img, main script").count()
    assert television.rest().find(".player .name").all_text_contents() == HOSTILE
    assert set(television.page.locator("#pieces title").all_text_contents()) >= set(HOSTILE)
    assert not television.page.locator("main img, main script").count()
    language, said = television.page.evaluate("said.pop()")
    assert language == "de-DE" and "hat eine 3 gewürfelt" in said and "2 Getreide" in said and "<" not in said
