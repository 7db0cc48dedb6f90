"""The app that both games build on."""

import asyncio
import os
import re
import sys
from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar

from textual import events
from textual.app import App, SystemCommand
from textual.binding import Binding, BindingType
from textual.command import CommandPalette
from textual.filter import LineFilter, Monochrome
from textual.notifications import SeverityLevel
from textual.reactive import var
from textual.screen import Screen
from textual.widgets import Input

from catan_wonders.kit import phrases as say
from catan_wonders.kit.colours import COLOURS, Colour, Shade, terminal_shade
from catan_wonders.kit.terminal import phrases
from catan_wonders.kit.terminal.keys import bind, displayed
from catan_wonders.kit.terminal.looks import Ascii, Colourless, Depth, Palette
from catan_wonders.kit.terminal.palette import Commands
from catan_wonders.kit.terminal.screens import BaseScreen
from catan_wonders.kit.terminal.settling import catch_up, finish_search, settle
from catan_wonders.kit.terminal.strays import AT_ONCE, Strays, may_begin_sequence
from catan_wonders.kit.words import Language, use_language

SMALLEST = (60, 20)
_QUIT = ("ctrl+q", "ctrl+c")
_IN_ORDER = (events.Key, events.Paste, events.MouseDown, events.MouseUp)
_ESCAPE_CODE = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]")


class BaseApp(App[None], inherit_bindings=False):
    """Ctrl+Q and Ctrl+C call `action_quit`. Show it with `running.run`."""

    TITLE = "Catan Wonders"
    ALLOW_SELECT = False
    COMMANDS: ClassVar = {Commands}
    COLOURS: ClassVar[Mapping[str, Colour]] = COLOURS
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("ctrl+q,ctrl+c", "quit", priority=True),
        bind("ctrl+p", "command_palette", phrases.COMMANDS, show=False, priority=True),
    ]
    CSS = "CommandPalette SearchIcon { display: none; }"

    warning = var("")
    """Stays at the bottom of every screen until it is empty again."""
    request_for_room = var("")

    def __init__(self, shade: Shade | None = None, ascii: bool | None = None) -> None:
        super().__init__()
        self.animation_level = "none"
        self.has_taken_input = False
        self._waiting: deque[events.Event] = deque()
        self._handing_over: asyncio.Task[None] | None = None
        self._strays = Strays()
        for built_in in list(self.available_themes):
            self.unregister_theme(built_in)
        self.register_theme(Palette("dark", self._depth(), self.COLOURS).theme())
        self.register_theme(Palette("light", self._depth(), self.COLOURS).theme())
        self.set_looks(shade, ascii)

    def before_input(self) -> bool:
        """Called before each key, click or paste acts. True drops it."""
        return False

    def after_input(self) -> None:
        """Called once it has had its effect."""

    def set_looks(self, shade: Shade | None, ascii: bool | None) -> None:
        """None leaves it to the terminal."""
        encoding = sys.__stdout__.encoding if sys.__stdout__ else "utf-8"
        self.ascii = bool(ascii) or not encoding.lower().startswith("utf")
        self.palette = Palette(shade or terminal_shade(), self._depth(), self.COLOURS)
        self.theme = self.palette.shade
        self._reword()

    def set_language(self, language: Language) -> None:
        use_language(language)
        self._reword()

    def _reword(self) -> None:
        for screen in self.screen_stack:
            if isinstance(screen, BaseScreen):
                screen.reword()

    def _depth(self) -> Depth:
        if self.no_color:
            return "none"
        is_claimed = "TERM" in os.environ or "TEXTUAL_COLOR_SYSTEM" in os.environ
        return "16" if is_claimed and self.console.color_system in ("standard", "windows") else "full"

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = [Colourless() if isinstance(each, Monochrome) else each for each in super().get_line_filters()]
        return [*filters, Ascii()] if self.ascii else filters

    def get_key_display(self, binding: Binding) -> str:
        own = displayed(binding.key)
        return super().get_key_display(binding) if binding.key_display or own == binding.key else own

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        yield SystemCommand(say.QUIT(), "", self.action_quit)

    def action_command_palette(self) -> None:
        if not isinstance(self.screen, CommandPalette):
            self.push_screen(CommandPalette(placeholder=phrases.SEARCH_COMMANDS()))

    def notify(
        self,
        message: str,
        *,
        title: str = "",
        severity: SeverityLevel = "information",
        timeout: float | None = None,
        markup: bool = False,
    ) -> None:
        """A toast is never markup, whatever a widget's `notify` passes on: it may hold a name or a path."""
        super().notify(message, title=title, severity=severity, timeout=timeout, markup=False)

    def on_resize(self, event: events.Resize) -> None:
        is_too_small = event.size.width < SMALLEST[0] or event.size.height < SMALLEST[1]
        self.request_for_room = say.TOO_SMALL() if is_too_small else ""

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, _IN_ORDER) or event.is_forwarded:
            await super().on_event(event)
        elif not self.request_for_room or (isinstance(event, events.Key) and event.key in _QUIT):
            self._waiting.append(event.set_sender(self))  # a key that a screen has sent would stop there, unbound
            if self._handing_over is None:
                self._handing_over = asyncio.create_task(self._hand_over_waiting())

    def on_unmount(self) -> None:
        if self._handing_over:
            self._handing_over.cancel()

    async def settled(self) -> None:
        """Returns when all input so far has had its effect."""
        await catch_up([self])
        if not self._handing_over:
            await settle(self)
        while self._handing_over and not self._handing_over.done():
            await asyncio.wait([self._handing_over])

    async def _hand_over_waiting(self) -> None:
        if not self.has_taken_input:
            await settle(self)  # keys may be typed before the first screen is there
        while self._waiting and self.return_code is None:
            event = self._waiting.popleft()
            if isinstance(event, events.Key):
                if await self._is_stray(event):
                    continue
                if event.key == "enter":
                    await finish_search(self)
            self.has_taken_input = True
            self.call_later(self._hand_over, event)
            await settle(self)
            self.call_later(self.after_input)
        self._handing_over = None

    async def _is_stray(self, key: events.Key) -> bool:
        in_text = isinstance(self.focused, Input)
        if may_begin_sequence(key, in_text) and not self._waiting:
            await asyncio.sleep(AT_ONCE)
            await settle(self)
        following = self._waiting[0] if self._waiting else None
        return self._strays.is_stray(key, following, in_text)

    async def _hand_over(self, event: events.Event) -> None:
        if isinstance(event, events.Paste):
            if not isinstance(self.focused, Input):
                return
            event = events.Paste(_printable_lines(event.text))
        if isinstance(event, events.MouseDown) or not self.before_input():  # a click acts when the button comes up
            await super().on_event(event)


def _printable_lines(pasted: str) -> str:
    r"""
    >>> _printable_lines("roll\t8\r\x1b[1mroll 9\x07\r\n")
    'roll 8\nroll 9\n'
    """
    lines = re.split(r"\r\n|\r|\n", _ESCAPE_CODE.sub("", pasted))
    return "\n".join("".join(filter(str.isprintable, re.sub(r"\s", " ", line))) for line in lines)
