"""The pages fit their screens, fingers and budgets."""

import gzip

import pytest

from catan_wonders.notation.header import write_header
from catan_wonders.play import LiveGame, Table
from catan_wonders.timeline.game import Game
from catan_wonders.web.pages.scene import Audience, Scenes
from tests.random_games import random_game
from tests.web.hosting import fetch
from tests.web.pages.browsing import PHONE, SMALL, TELEVISION
from tests.web.pages.positions import crowded_game, position
from tests.web.pages.remote_phone import RemotePhone

LONG_NAMES = [f"{letter}aximiliane-Friederike-Wilhelmine" for letter in "MNOP"]
MISFITS = """() => {
    const found = [], width = innerWidth;
    for (const element of document.querySelectorAll("button, a, summary")) {
        const box = element.getBoundingClientRect();
        if (!element.checkVisibility({visibilityProperty: true})) continue;
        if (box.width < 43.9 || box.height < 43.9) found.push(element.outerHTML);
        if (box.left < 0 || box.right > width + 0.1) found.push(element.outerHTML);
        if (!(element.getAttribute("aria-label") || element.textContent).trim()) found.push(element.outerHTML);
    }
    for (const element of document.querySelectorAll("html, main, nav, header, #dock, section, #hand, #players")) {
        if (element.scrollWidth > element.clientWidth + 1) found.push(`${element.id || element.tagName} is too wide`);
    }
    return found;
}"""
CUT_OFF = """() => [...document.querySelectorAll("#map, header, .player, .wonder, #news p, .pile")].filter(element => {
    const box = element.getBoundingClientRect();
    const room = (element.parentNode.closest(".player, #side") || document.body).getBoundingClientRect();
    return box.height && (box.bottom > Math.min(innerHeight, room.bottom) + 1 || box.right > room.right + 1);
}).map(element => element.outerHTML)"""


@pytest.mark.parametrize("size", [SMALL, PHONE, SMALL[::-1]])
def test_every_button_fits_a_finger_and_nothing_scrolls_sideways(room, host_of, size):
    host = host_of(position(names=LONG_NAMES))
    phone = room.phone(host, None, size)
    leave = '[data-action="leave"]'
    steps = ['[data-seat^="M"]', '[data-action="road"]', "#dock summary", leave, '[data-action="trade"]']
    steps += ['[data-answer="wood"]', "#dock summary", leave, '[data-sheet="more"]', '#sheet [data-action="wonder"]']
    steps += [leave, *(f'[data-sheet="{name}"]' for name in ("wonders", "advice", "figures", "rates", "menu", "table"))]
    steps += ['[data-sheet=""]', '[data-roll="7"]', leave, '[data-action="undo"]']
    assert phone.page.evaluate(MISFITS) == []
    for step in steps:
        assert phone.tap(step).page.evaluate(MISFITS) == [], step


def test_six_players_fit_the_smallest_phone(room, host_of):
    host = host_of(crowded_game().text())
    phone = room.phone(host, "Eva")
    assert phone.page.evaluate(MISFITS) == []
    for sheet in ("table", "", "more"):
        assert phone.tap(f'[data-sheet="{sheet}"]').page.evaluate(MISFITS) == []
    assert room.television(host, SMALL).page.evaluate(MISFITS) == []


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_the_television_shows_all_without_scrolling(room, host_of, players):
    game = crowded_game(players) if players == 6 else random_game(3, players, target=99, entries=500)
    wordiest = max(range(len(game.rows)), key=lambda n: len(game.rows[n].call) + len(game.rows[n].state.owed))
    host = host_of(Game(game.header, tuple(game.rows[: wordiest + 1])).text())
    television = room.television(host)
    for width, height in (TELEVISION, (1280, 720), (960, 540), (1024, 768)):
        television.page.set_viewport_size({"width": width, "height": height})
        television.page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
        assert television.page.evaluate(CUT_OFF) == []
        assert television.find(".player").count() == players


def test_the_first_load_is_under_150_kb(host_of):
    host = host_of(crowded_game().text())
    packed = {"accept-encoding": "gzip"}
    sizes = [
        len(fetch(host.play + route, headers=packed).body)
        for route in ("", "page/style.css", "page/script.js", "page/browser.js")
    ]
    sizes.append(len(fetch(host.play + "page/ground?language=de", headers=packed).body))
    sizes.append(len(fetch(host.play + "page/panel", RemotePhone(host, "Anna").body(), packed).body))
    sizes.append(len(Scenes(host.table).stream(Audience("de", 0), False)().encode()))
    assert 30_000 < sum(sizes) < 150_000


def test_no_update_is_over_20_kb(host_of):
    """That is an event, and what the phone then fetches."""
    game = crowded_game()
    table = Table()
    table.live = LiveGame(Game(game.header))
    event = Scenes(table).stream(Audience("de", 0), True)
    event()
    sizes = []
    for end in range(1, len(game.rows) + 1):
        table.live = LiveGame(Game(game.header, tuple(game.rows[:end])))
        sizes.append(len(event().encode()))
    host = host_of(write_header(game.header))  # the first settlement has the most targets
    packed = {"accept-encoding": "gzip"}
    panel = fetch(host.play + "page/panel?language=de", RemotePhone(host, "Anna").body(), packed).body
    ground = fetch(host.play + "page/ground?language=de", headers=packed).body
    assert b"corner" in gzip.decompress(panel)
    assert max(sizes) + len(panel) + len(ground) < 20_000
