"""What the menu and the end of a game offer to take home."""

from functools import partial
from typing import ClassVar

from textual.app import App, ComposeResult
from textual.widgets import Static

from catan_wonders.kit.terminal.dialogs import Choice, Menu, Scroll
from catan_wonders.kit.terminal.keys import bind
from catan_wonders.kit.words import capitalised
from catan_wonders.play import LiveGame, exports
from catan_wonders.text import exports as say
from catan_wonders.text.actions import NAMES
from catan_wonders.tui.screens.export import ExportScreen, PrintScreen
from catan_wonders.tui.screens.sheet import Sheet


def keepsakes(app: App[None], live: LiveGame) -> list[Choice]:
    def page() -> None:
        app.push_screen(ExportScreen(say.STATISTICS_PAGE(), say.ABOUT_PAGE(), exports.statistics_export(live)))

    def cards() -> None:
        app.push_screen(PrintScreen(say.CARDS(), say.ABOUT_CARDS(), partial(exports.cards_export, live)))

    return [
        Choice("h", say.HISTORY(), partial(app.run_action, "history")),
        Choice("w", say.STATISTICS_PAGE(), page),
        Choice("k", say.CARDS(), cards),
        Choice("b", say.BGSTATS(), lambda: app.push_screen(_bgstats_menu(app, live))),
    ]


def _bgstats_menu(app: App[None], live: LiveGame) -> Menu:
    def write() -> None:
        app.push_screen(ExportScreen(say.BGSTATS(), say.ABOUT_LINK(), exports.bgstats_export(live)))

    choices = [
        Choice("l", say.SHOW_LINK(), lambda: app.push_screen(LinkScreen(exports.bgstats_link(live)))),
        Choice("t", say.LINK_AS_FILE(), write),
        Choice("Q", capitalised(NAMES["phones"]()), partial(app.run_action, "phones")),
    ]
    about = say.ABOUT_BGSTATS() if live.game.state.finished else f"{say.ABOUT_BGSTATS()}\n\n{say.UNFINISHED()}"
    return Menu(say.BGSTATS(), choices, about)


class LinkScreen(Sheet):
    """It has nothing at its sides, which would be copied with the link."""

    BINDINGS: ClassVar = [bind("c", "copy", say.COPY), bind("enter", "close")]

    def __init__(self, link: str) -> None:
        super().__init__(say.HOW_TO_COPY())
        self.link = link

    def body(self) -> ComposeResult:
        yield Scroll(Static(self.link, markup=False))

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(self.link)
        self.notify(say.COPIED())
