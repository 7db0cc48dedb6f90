"""On Windows, Textual's driver reads the console. This puts our decoder in the place of its parser."""

import contextlib
import time
from collections.abc import Iterable
from importlib import import_module

from textual.message import Message

from catan_wonders.kit.screen.decoder import Decoder
from catan_wonders.kit.screen.keys import Input


class Decoded(Message):
    def __init__(self, inputs: list[Input]) -> None:
        super().__init__()
        self.inputs = inputs


class Parser:
    """The two methods that the driver calls."""

    def __init__(self, *_: object, **__: object) -> None:
        self._decoder = Decoder()

    def feed(self, data: str) -> Iterable[Message]:
        # The console reports a modifier pressed alone as a zero.
        typed = data.replace("\0", "").encode(errors="replace")
        now = time.monotonic()
        return [Decoded(self._decoder.expire(now) + self._decoder.feed(typed, now))] if typed else []

    def tick(self) -> Iterable[Message]:
        inputs = self._decoder.expire(time.monotonic())
        return [Decoded(inputs)] if inputs else []


def replace_parser() -> None:
    """The name is private to Textual. If it goes, the screen still starts, with Textual's own keys."""
    with contextlib.suppress(ImportError):
        vars(import_module("textual.drivers.win32"))["XTermParser"] = Parser
