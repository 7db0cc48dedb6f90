"""What both games get from the base app and its dialogs."""

from typing import ClassVar

import pytest
from textual.app import SystemCommand
from textual.widgets import Footer

from catan_wonders.kit.rows import Span, paragraph
from catan_wonders.kit.terminal.app import BaseApp
from catan_wonders.kit.terminal.dialogs import AskText, Choice, Menu, Page
from catan_wonders.kit.terminal.keys import bind, pressed
from catan_wonders.kit.terminal.lines import Rows
from catan_wonders.kit.terminal.screens import BaseScreen
from catan_wonders.kit.words import Text
from tests.piloting import playing


class Main(BaseScreen):
    BINDINGS: ClassVar = [bind("m", "menu", Text("menu", "Menü")), bind("t", "ask"), bind("?", "page")]

    def compose(self):
        yield Rows(lambda width: [[Span("● [/]x ", "bold $light on $red"), Span("seven", "$dim", "7")]])
        yield Footer()

    def on_key(self, event):
        if pressed(event).isdigit():
            self.app.done.append(pressed(event))

    def action_menu(self):
        choices = [Choice(key, f"[/]{key}", lambda key=key: self.app.done.append(key), "detail") for key in "abc"]
        more = [Choice("", f"line {n}", lambda n=n: self.app.done.append(n)) for n in range(40)]
        self.app.push_screen(Menu("[/]title", [*choices, Choice("t", "Text", self.action_ask), *more], "Which [/]?"))

    def action_ask(self):
        self.app.push_screen(AskText("Name", "Who?", lambda name: self.app.done.append(name) if name else "No name."))

    def action_page(self):
        text = "\n".join(f"row {n}." for n in range(100))
        self.app.push_screen(Page("Help", lambda width: paragraph(text, width), [Choice("t", "ask", self.action_ask)]))


class Trial(BaseApp):
    def __init__(self, **looks):
        super().__init__(**looks)
        self.done = []

    def on_mount(self):
        self.push_screen(Main())

    def get_system_commands(self, screen):
        yield SystemCommand("Roll [/]", "", lambda: self.done.append("roll"))
        yield from super().get_system_commands(screen)


async def test_a_burst_acts_in_order_across_dialogs():
    async with playing(Trial()) as player:
        await player.press(*"4mb5ma6mtAnna", "enter", *"9m", "down", "down", "enter", "?", "escape", "2")
        await player.press("ctrl+p", *"roll", "enter", "3")
        assert player.app.done == [*"4b5a6", "Anna", "9", "c", "2", "roll", "3"]


async def test_a_menu_lies_over_the_screen_scrolls_and_takes_clicks():
    async with playing(Trial(), (100, 24)) as player:
        await player.click("seven")
        await player.press("m")
        for shown in ("[/]title", "Which [/]?", "a  [/]a  detail", "● [/]x", "Enter choose", "Esc back"):
            assert shown in await player.text()
        await player.press("end")
        await player.click("line 39")
        assert player.app.done == ["7", 39]


async def test_a_question_stays_open_with_its_complaint_and_takes_one_pasted_line():
    async with playing(Trial()) as player:
        await player.paste("8m")
        await player.press("t", "enter")
        assert "No name." in await player.text()
        await player.type("[/]")
        await player.paste("\nJö\trg\x07\x1b[1m\nBen")
        assert "only the first line" in await player.prose()
        await player.press("enter")
        assert player.app.done == ["[/]Jö rg"]


async def test_a_page_scrolls_to_its_end_above_its_choices():
    async with playing(Trial()) as player:
        await player.press("?")
        assert "row 0." in await player.text()
        await player.press("end")
        assert "row 99." in await player.text()
        await player.click("t ask")
        assert "Who?" in await player.text()


async def test_the_footer_and_the_palette_follow_the_language():
    async with playing(Trial()) as player:
        assert "m menu" in await player.text()
        player.app.set_language("de")
        footer = (await player.lines())[-1]
        assert "m Menü" in footer and "^p Befehle" in footer
        await player.press("ctrl+p")
        assert "Befehl suchen" in await player.text()


async def test_a_warning_stays_below_every_screen():
    async with playing(Trial()) as player:
        player.app.warning = "NOT SAVED [/]"
        for key in ("4", "m", "t"):
            await player.press(key)
            *_, footer, banner = await player.lines()
            assert banner == " NOT SAVED [/]" and footer
        player.app.warning = ""
        assert "NOT SAVED" not in await player.text()


@pytest.mark.parametrize("first", ["escape", "m"])
async def test_keys_change_nothing_while_the_window_is_too_small(first):
    async with playing(Trial()) as player:
        await player.press(first)
        await player.resize(50, 12)
        await player.press("a", "4")
        assert await player.prose() == "The window is too small. Make it 80×24 or larger. Until then, keys do nothing."
        await player.resize(80, 24)
        await player.press("b", "5")
        assert player.app.done == (["b", "5"] if first == "m" else ["5"])


async def test_looks_change_while_the_app_runs():
    async with playing(Trial()) as player:
        assert player.app.screen.styles.background.brightness < 0.2
        await player.press("m")
        player.app.set_looks("light", ascii=True)
        assert (await player.text()).isascii()
        await player.press("escape")
        assert (await player.text()).isascii()
        assert player.app.screen.styles.background.brightness > 0.8
