"""The map as a widget."""

from collections.abc import Iterable
from dataclasses import dataclass

from textual import events, getters
from textual.geometry import Region
from textual.message import Message
from textual.reactive import reactive
from textual.strip import Strip
from textual.widget import Widget

from catan_wonders.board.places import Hex, P
from catan_wonders.kit.rows import Row
from catan_wonders.kit.terminal.app import BaseApp
from catan_wonders.kit.terminal.keys import bind
from catan_wonders.play.games import Preferences
from catan_wonders.tui.colours import Look
from catan_wonders.tui.map.lettering import MARK
from catan_wonders.tui.map.scene import Scene
from catan_wonders.tui.map.view import ARROW_KEYS, MapView

PANNING = [bind(key, f"pan({key!r})") for key in ARROW_KEYS]
"""Bindings for a screen or a widget whose `action_pan` moves its map."""


class BoardMap(Widget):
    """Shows a scene as large as it fits. One that does not fit follows the action, and can be panned."""

    DEFAULT_CSS = "BoardMap { width: 1fr; height: 1fr; }"

    app = getters.app(BaseApp)
    rotation = reactive(0)

    @dataclass
    class Clicked(Message):
        view: MapView
        x: int
        y: int

        @property
        def hex(self) -> Hex | None:
            """On the board or beyond it."""
            return self.view.camera.hex_at(self.x, self.y) if self.view.camera else None

        def among(self, places: Iterable[P]) -> P | None:
            return self.view.place_at(self.x, self.y, places)

    def __init__(self, rotation: int) -> None:
        super().__init__()
        self.view = MapView()
        self.scene: Scene | None = None
        self.rows: list[Row] = []
        self._covered = 0
        self.set_reactive(BoardMap.rotation, rotation)

    @property
    def look(self) -> Look:
        return Look(self.app.palette.depth, self.app.ascii)

    def show(self, scene: Scene, covered: int = 0) -> None:
        """It keeps the scale that it would have with `covered` more rows."""
        self.scene, self._covered = scene, covered
        self._draw()

    def pan(self, direction: str) -> None:
        """Left, right, up or down."""
        self.view.pan(direction)
        self._draw()

    def _draw(self) -> None:
        """Only the rows that have changed are painted again."""
        width, height = self.size
        if not (self.scene and width and height):
            return
        before = self.rows
        self.rows = self.view.draw(self.scene, self.look, self.rotation, width, height, self._covered)
        if len(before) != height:
            self.refresh()
        elif changed := [Region(0, y, width, 1) for y in range(height) if before[y] != self.rows[y]]:
            self.refresh(*changed)

    def render_line(self, y: int) -> Strip:
        row = self.rows[y] if y < len(self.rows) else []
        if self.look.depth == "none":  # the underline tells a label from the building beside it
            row = [span._replace(style=f"underline {MARK}") if span.style == MARK else span for span in row]
        return self.app.palette.strip(row)

    def watch_rotation(self) -> None:
        self._draw()

    def on_resize(self) -> None:
        self._draw()

    def on_click(self, event: events.Click) -> None:
        event.stop()
        if direction := event.style.meta.get("key"):  # an arrow at the border
            self.pan(direction)
        elif at := event.get_content_offset(self):
            self.post_message(self.Clicked(self.view, at.x, at.y))

    def on_mouse_scroll_up(self) -> None:
        self.pan("up")

    def on_mouse_scroll_down(self) -> None:
        self.pan("down")


class TurningMap(BoardMap):
    """The map, turned as the scribe sees the table."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__(preferences.rotation)
        self.preferences = preferences

    def turn(self) -> None:
        self.rotation = self.preferences.rotation = (self.rotation + 1) % 6
        self.preferences.save()
