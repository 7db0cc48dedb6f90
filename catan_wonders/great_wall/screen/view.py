"""The widget that shows the table."""

from textual import getters
from textual.strip import Strip
from textual.widget import Widget

from catan_wonders.great_wall.screen import layout
from catan_wonders.kit.rows import Row
from catan_wonders.kit.terminal.app import BaseApp


class TableView(Widget):
    app = getters.app(BaseApp)

    def __init__(self, scene: layout.Scene) -> None:
        super().__init__()
        self._scene = scene
        self._rows: list[Row] = []

    def show(self, scene: layout.Scene) -> None:
        self._scene = scene
        self._lay_out()

    def on_resize(self) -> None:
        self._lay_out()

    def _lay_out(self) -> None:
        fits = self.size and not self.app.request_for_room
        self._rows = layout.draw(self._scene, *self.size) if fits else []
        self.refresh()

    def render_line(self, y: int) -> Strip:
        return self.app.palette.strip(self._rows[y] if y < len(self._rows) else [])
