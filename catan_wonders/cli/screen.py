"""`catan-wonders` and `play`."""

import gc
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from catan_wonders.kit import phrases
from catan_wonders.kit.console import require_terminal
from catan_wonders.kit.errors import Problem

if TYPE_CHECKING:
    from catan_wonders.play import LiveGame
    from catan_wonders.tui.window import Window
    from catan_wonders.web.host import Host


class Hosting:
    """Gives the screen a host. Its libraries are loaded only when the table asks for it."""

    def served_on(self, path: Path) -> str | None:
        from catan_wonders.web.links import Links

        return Links.load().games.get(str(path))

    def start(self, live: "LiveGame", address: str, tell: Callable[[str], None], changed: Callable[[], None]) -> "Host":
        from catan_wonders.web.host import Host

        return Host(live, address, None, tell, changed)


def _show(options: Namespace, begin: Callable[["Window"], None]) -> int:
    require_terminal()
    gc.disable()  # what is loaded now stays, so searching it for garbage would only delay the first frame
    from catan_wonders.kit.screen.app import run
    from catan_wonders.tui.window import Window

    window = Window(hosting=Hosting())
    window.speak(options.language)
    try:
        begin(window)
        gc.freeze()
        gc.set_threshold(20_000)  # by default, one map or one preview sets off several searches
        gc.enable()
        return run(window)
    finally:
        gc.enable()
        window.release()


def resume(options: Namespace) -> int:
    return _show(options, lambda window: window.resume())


def play(options: Namespace) -> int:
    if options.file in ("", "-"):
        raise Problem("file", phrases.PLAY_NEEDS_FILE())
    return _show(options, lambda window: window.open(Path(options.file)))
