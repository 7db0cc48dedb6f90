"""An app that writes down all that happens to it: python recorder.py LOG"""

import sys
from pathlib import Path
from typing import ClassVar

from textual.widgets import Static

from catan_wonders.kit.terminal.app import BaseApp
from catan_wonders.kit.terminal.dialogs import AskText, Choice, Menu
from catan_wonders.kit.terminal.keys import bind, pressed
from catan_wonders.kit.terminal.running import run
from catan_wonders.kit.terminal.screens import BaseScreen


def note(line):
    with Path(sys.argv[1]).open("a", encoding="utf-8") as log:
        print(line, file=log)


class Recording(BaseScreen):
    DEFAULT_CSS = "#sample { color: $light; background: $red; }"
    BINDINGS: ClassVar = [bind("m", "menu"), bind("t", "ask"), bind("ctrl+x", "crash"), bind("ctrl+b", "break")]
    is_broken = False

    def compose(self):
        if self.is_broken:
            raise ValueError("broken for good")
        yield Static("ready")
        yield Static("sample", id="sample")

    def on_key(self, event):
        note(pressed(event))

    def on_click(self, event):
        note(f"click {event.screen_x} {event.screen_y}")

    def action_menu(self):
        self.app.push_screen(Menu("", [Choice(key, key, lambda key=key: note(f"chose {key}")) for key in "abc"]))

    def action_ask(self):
        self.app.push_screen(AskText("", "Who?", lambda text: note(f"typed {text}")))

    def action_crash(self):
        raise ValueError("on purpose")

    def action_break(self):
        Recording.is_broken = True
        self.action_crash()


class Recorder(BaseApp):
    def on_mount(self):
        self.push_screen(Recording())

    def on_unmount(self):
        note("stopping")


if __name__ == "__main__":
    sys.exit(run(Recorder, lambda: note("rescue")))
