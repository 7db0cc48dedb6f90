"""Pages in a browser, through lost connections and odd names."""

from catan_wonders.kit.lines import quoted
from catan_wonders.play import games
from tests.games import NAMES
from tests.web.hosting import served, until
from tests.web.pages.browsing import frozen
from tests.web.pages.positions import entry_count, last_entry, position

HOSTILE = ["<img src=x onerror=a=1>", "</text><script>b=1</script>", "\"'&amp;{{7*7}}", "]]>--><b>x"]
LISTENING = """
window.said = [];
speechSynthesis.speak = utterance => said.push([utterance.lang, utterance.text]);
"""
SLOW_TO_DRAW = """
const now = Date.now;
Date.now = () => now() + (window.delay || 0);
const setAttribute = Element.prototype.setAttribute;
SVGElement.prototype.setAttribute = function (...given) {
    window.delay = 5000;
    setAttribute.apply(this, given);
};
"""
HIDING = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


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
        ben, television = (page.with_own_timers() for page in (room.phone(host, "Ben"), room.television(host)))
        anna = room.phone(host, "Anna").start("road").place()
        ben.roll(3)
        for page in (ben, television):
            page.stop_timers()
        host.kill()
        for page in (ben, television):
            page.page.wait_for_selector("#link .lost")
            assert "weckt ihn auf" in page.text("#link")
        ben.page.evaluate("document.querySelector('[data-roll=\"5\"]').click()")
        host.start()
        host.enter("Cleo roll 9")
        for page in (ben, television):
            page.page.clock.run_for(1000)  # so it is back within a second of its own time
            page.page.wait_for_selector('[data-link="live"] #roll .n9')
        assert not ben.rest().find("#link").count()
        ben.roll(4)
        assert host.path.read_text().count("roll") == 4 and last_entry(host) == "Dirk roll 4"
        anna.page.wait_for_selector("#notice:has-text('neu gestartet')")
        assert not anna.rest().find("button.confirm").count() and not ben.text("#notice")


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
    television = room.television(host).with_own_timers()
    with frozen(host):
        television.page.clock.run_for(3500)
        television.page.wait_for_selector("#link .lost")
    television.page.wait_for_selector('[data-link="live"]')


def test_a_first_message_that_comes_late_is_waited_for(room, host_of):
    host = host_of(position())
    television, asked = room.television(host).with_own_timers().stop_timers(), []
    television.page.route("**/page/events*", lambda route: asked.append(route))
    television.page.evaluate("dispatchEvent(new Event('online'))")
    for attempt, milliseconds in ((1, 3300), (2, 5000)):
        # Playwright tells of a request only while it is asked something.
        until(lambda attempt=attempt: television.page.evaluate("true") and len(asked) == attempt)
        television.page.clock.run_for(milliseconds)
    assert television.find("#link .lost").count() and len(asked) == 2
    asked[-1].continue_()
    television.page.wait_for_selector('[data-link="live"]')


def test_a_first_message_that_takes_long_to_draw_fills_the_page(room, host_of):
    anna = room.phone(host_of(position()), "Anna", before=lambda page: page.add_init_script(SLOW_TO_DRAW))
    assert anna.page.evaluate("window.delay") and anna.find(".pad").count()


def test_pages_follow_a_rematch_and_a_phone_keeps_its_player(room, host_of):
    host = host_of(position())
    anna, dirk = room.phone(host, "Anna"), room.phone(host, "Dirk")
    header = games.game_in(["players Ben Anna", "board nile"]).game.header
    host.call(lambda: host.table.begin(header))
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
