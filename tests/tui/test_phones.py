"""The page with the two links. tests/web/test_screen.py has it with a real host."""

import re
from types import SimpleNamespace

import pytest
import segno

from catan_wonders.kit.terminal.app import BaseApp
from catan_wonders.kit.words import use_language
from catan_wonders.tui.screens.phones import PhonesScreen
from tests.piloting import strips_of
from tests.tui.tables import under_way

LONGEST = {"play": f"http://192.168.178.200:65535/{'z' * 20}/", "watch": "http://192.168.178.200:65535/zzzzzz/"}


@pytest.fixture
def page(show, monkeypatch):
    async def open_page(size, shade="dark", depth="full", ascii=False):
        if depth == "none":
            monkeypatch.setenv("NO_COLOR", "1")
        monkeypatch.setattr(BaseApp, "_depth", lambda _: depth)
        screen = await show(under_way(), size)
        screen.app.set_looks(shade, ascii)
        host = SimpleNamespace(url=LONGEST.get, where=lambda: "here", who_has_joined=dict, is_overdue=True)
        await screen.on_the_app(lambda: screen.app.push_screen(PhonesScreen(host, lambda: None)))
        await screen.drawn()
        return screen

    return open_page


def as_seen(screen, background="dark"):
    """Two lines of "#" for dark and "." for light for each row. Without colours, the terminal's own show."""
    lines = []
    for strip in strips_of(screen.app):
        halves = ["", ""]
        for text, style, _ in strip:
            if screen.app.no_color:
                assert not (style and style.bgcolor)
                ink, ground = "#." if (background == "light") != bool(style and style.reverse) else ".#"
            else:
                colours = (style.color or style.bgcolor, style.bgcolor)
                ink, ground = (".#"[sum(colour.get_truecolor()) < 384] for colour in colours)
            for half, inked in enumerate(("▀█", "▄█")):
                halves[half] += "".join(ink if sign in inked else ground for sign in text)
        lines += halves
    return lines


def shows_code(lines, url, scale=1):
    """Whole, and with a light margin of two modules."""
    modules = segno.make_qr(url, error="l", version=3).matrix_iter(scale=scale, border=2)
    code = ["".join(".#"[module] for module in row) for row in modules]
    return any(
        [line[x : x + len(code)] for line in lines[y : y + len(code)]] == code
        for y in range(len(lines))
        for x in range(len(lines[0]))
    )


@pytest.mark.parametrize(("chosen", "shade"), [("en", "light"), ("de", "dark")])
@pytest.mark.parametrize("depth", ["full", "16", "none"])
async def test_both_codes_both_links_and_the_hint_fit_80_by_24(page, chosen, shade, depth):
    use_language(chosen)
    screen = await page((80, 24), shade, depth)
    assert re.search(r"blocks it\.|blockiert es\.", screen.words) and "Esc" in screen.lines[-1]
    for url in LONGEST.values():
        assert url in screen.text and shows_code(as_seen(screen, shade), url)


async def test_a_wrong_guess_at_the_background_can_be_put_right(page):
    screen = await page((80, 24), "dark", "none")
    await screen.press("i")
    assert shows_code(as_seen(screen, "light"), LONGEST["play"])


async def test_the_smallest_window_shows_one_code_at_a_time(page):
    screen = await page((60, 20))
    for link in LONGEST.values():
        assert shows_code(as_seen(screen), link) and link in screen.lines[-2]
        await screen.press("<tab>")


@pytest.mark.parametrize("depth", ["full", "none"])
async def test_ascii_needs_a_larger_window(page, depth):
    screen = await page((80, 24), depth=depth, ascii=True)
    assert "larger window" in screen.text and all(url in screen.text for url in LONGEST.values())
    await screen.player.resize(80, 40)
    assert shows_code(as_seen(screen), LONGEST["play"], scale=2)
