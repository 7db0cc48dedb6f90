"""Tables with a column for each player: the points in detail, and the hands."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.text import Text
from textual import getters
from textual.widgets import DataTable

from catan_wonders.kit.colours import badge
from catan_wonders.kit.names import Seat
from catan_wonders.kit.rows import clipped
from catan_wonders.kit.terminal.app import BaseApp
from catan_wonders.kit.terminal.dialogs import Page
from catan_wonders.kit.terminal.looks import Palette
from catan_wonders.model.state import State
from catan_wonders.play import LiveGame, tables
from catan_wonders.text.screen import table as say

_STYLES = {"item": "", "total": "bold $accent", "aside": "$dim"}
_WIDEST_NAME = 16
_FRAME = 6  # columns, with the scrollbar


class PlayersTable(DataTable[Text], can_focus=False):
    app = getters.app(BaseApp)

    def __init__(self, seats: Sequence[Seat], rows: Sequence[tables.TableRow]) -> None:
        super().__init__(cursor_type="none", cell_padding=0)
        self._seats, self._table = seats, rows

    def on_mount(self) -> None:
        palette = self.app.palette
        titles = 2 + max(cell_len(row.title) for row in self._table)
        column = min(_WIDEST_NAME + 3, (self.app.size.width - _FRAME - titles) // len(self._seats))
        self.add_column("", width=titles)
        for seat in self._seats:
            name = f" {clipped(seat.name, column - 3)} "
            label = Text.assemble((name, palette.style(badge(seat.colour))))
            self.add_column(label, width=min(column, max(9, cell_len(name) + 1)))
        self.add_rows(_cells(row, palette) for row in self._table)


def _cells(row: tables.TableRow, palette: Palette) -> list[Text]:
    style, nothing = palette.style(_STYLES[row.kind]), Text("  ·", palette.style("$dim"))
    return [Text(row.title, style), *(Text(f" {value:>2}", style) if value else nothing for value in row.values)]


class PointsScreen(Page):
    def __init__(self, state: State) -> None:
        super().__init__(say.POINTS_TO(n=state.settings.target), PlayersTable(state.seats, tables.points_table(state)))


class HandsScreen(Page):
    def __init__(self, live: LiveGame) -> None:
        super().__init__(say.HANDS(), PlayersTable(live.game.header.seats, tables.hands_table(live.game)))
