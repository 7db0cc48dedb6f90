"""The end of a game."""

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.containers import Center
from textual.content import Content
from textual.widgets import Static

from catan_wonders.kit.rows import clipped
from catan_wonders.kit.terminal.dialogs import Scroll
from catan_wonders.kit.terminal.keys import bind, pressed
from catan_wonders.play import LiveGame, log, tables, view
from catan_wonders.text import terms
from catan_wonders.text.actions import SHORT
from catan_wonders.text.screen import table as say
from catan_wonders.tui.colours import badge
from catan_wonders.tui.content import DIM, KEY, STRONG, pressing
from catan_wonders.tui.screens.keepsakes import keepsakes
from catan_wonders.tui.screens.points import PlayersTable
from catan_wonders.tui.screens.sheet import Sheet

_TEMPLE = """\
      ▄▄███▄▄
  ▄▄███████████▄▄
 ▀██▀▀██▀▀▀██▀▀██▀
  ██  ██   ██  ██
▄█████████████████▄"""
_AROUND_THE_TABLE = 15  # rows, with the temple


class VictoryScreen(Sheet):
    BINDINGS: ClassVar = [
        bind("r", "app.rematch", say.REMATCH),
        bind("i", "app.statistics", SHORT["statistics"]),
        bind("u", "undo", SHORT["undo"]),
        bind("q", "app.menu", SHORT["menu"]),
        bind("escape,backspace,enter", "close", say.TO_BOARD),
    ]

    def __init__(self, live: LiveGame) -> None:
        super().__init__("")
        self.live = live
        self._points = tables.points_table(live.game.state)

    def body(self) -> ComposeResult:
        offers = (pressing(key, (key, KEY), f" {label}") for key, label, _, _ in keepsakes(self.app, self.live))
        with Scroll():
            yield Center(Static(_TEMPLE), id="temple")
            yield Static(self._headline(), id="headline")
            yield Center(PlayersTable(self.live.game.state.seats, self._points))
        yield Center(Static(id="keepsakes", content=Content("\n").join(offers)))

    def _headline(self) -> Content:
        shown, rolls = view(self.live.game), log.roll_count(self.live.game)
        if shown.state.winner is None:
            return Content.assemble((say.ENDED(), "bold"), "\n", (say.ROLLS(rolls=rolls), DIM))
        winner = shown.players[shown.state.winner]
        banner = (f"  {say.WINS(player=clipped(winner.name, 28))}  ", badge(winner.colour))
        summary = say.WIN_SUMMARY(points=terms.POINTS(winner.points), rolls=rolls)
        return Content.assemble(("★ ★ ★  ", STRONG), banner, ("  ★ ★ ★", STRONG), "\n", (summary, DIM))

    def on_resize(self) -> None:
        self.query_one("#temple").display = self.size.height > len(self._points) + _AROUND_THE_TABLE

    def on_key(self, event: events.Key) -> None:
        for choice in keepsakes(self.app, self.live):
            if choice.key == pressed(event):
                self.app.call_later(choice.then)

    def action_undo(self) -> None:
        self.live.undo()
