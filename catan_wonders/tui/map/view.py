"""One pane that shows a board. It picks the scale, follows the action, and keeps what it has drawn."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import NamedTuple

from catan_wonders.board.layout import Board
from catan_wonders.board.places import Edge, Hex, P, Place
from catan_wonders.kit.screen.rows import Row
from catan_wonders.kit.screen.theme import Theme
from catan_wonders.kit.words import language
from catan_wonders.model.state import State
from catan_wonders.tui.map import ground, pieces, scenery
from catan_wonders.tui.map.camera import LEGIBLE, Bounds, Camera, Scale
from catan_wonders.tui.map.canvas import Canvas, as_row

MARK = scenery.MARK
PANS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Scene(NamedTuple):
    board: Board
    state: State | None = None  # without one, the board as the game begins
    lit: Collection[Hex] = ()
    marks: Mapping[Place, str] = {}
    focus: Place | None = None  # kept in view
    extra: Callable[[Canvas], None] | None = None
    also: Collection[Hex] = ()  # beyond the board, and to be in view too
    names: bool = False  # whether each hex shows its name
    route: Collection[Edge] = ()  # the longest route
    uncounted: Collection[Edge] = ()  # ships that do not count for it


class MapView:
    def __init__(self) -> None:
        self.camera: Camera | None = None
        self.is_partial = False
        self._focus: Place | None = None
        self._bounds: tuple[Board, object, Bounds] | None = None
        self._printed: tuple[Board, object, Canvas] | None = None
        self._routed: tuple[object, Canvas] | None = None
        self._rows: list[tuple[list[ground.Cell], Row]] = []

    def bounds(self, scene: Scene, rotation: int) -> Bounds:
        key = (rotation, scene.also)
        if not self._bounds or self._bounds[0] is not scene.board or self._bounds[1] != key:
            self._bounds = (scene.board, key, Bounds.of([*scene.board.tiles, *scene.also], rotation))
        return self._bounds[2]

    def pan(self, key: str) -> None:
        if self.camera and self.is_partial:
            across, down = PANS[key]
            self.camera = self.camera._replace(left=self.camera.left + 12 * across, top=self.camera.top + 4 * down)

    def label_cell(self, place: Place) -> tuple[int, int]:
        """The column and row of the place's label in the last drawing."""
        assert self.camera
        column, row = self.camera.cell(place)
        width, height = self.camera.scale
        if isinstance(place, Hex):
            return column - width // 2 + 1 + (height > 3), row + height % 2
        return column, row

    def place_at(self, x: int, y: int, places: Iterable[P]) -> P | None:
        """Which of the places a click means."""
        if not self.camera or x >= self.camera.width or y >= self.camera.height:
            return None
        places = list(places)
        return next((place for place in places if self.label_cell(place) == (x, y)), self.camera.nearest(x, y, places))

    def _aim(self, scene: Scene, rotation: int, width: int, height: int, least: Scale | None) -> Camera:
        bounds = self.bounds(scene, rotation)
        best = bounds.best_scale(width, height)
        scale = best if best and (not least or best >= least) else LEGIBLE
        self.is_partial = scale != best
        middle_left = (bounds.left + bounds.right) * scale.width // 8 - width // 2
        middle_top = ((bounds.top + bounds.bottom + 6) * scale.height // 6 + 1 - height) // 2
        camera = Camera(scale, rotation, middle_left, middle_top, width, height)
        if not self.is_partial:
            return camera
        if self.camera and self.camera[:2] == camera[:2]:
            camera = self.camera._replace(width=width, height=height)
        if scene.focus and (scene.focus != self._focus or camera[4:] != (self.camera or camera)[4:]):
            if not camera.shows(scene.focus, 2):
                column, row = camera.cell(scene.focus)
                camera = camera._replace(left=camera.left + column - width // 2, top=camera.top + row - height // 2)
            self._focus = scene.focus
        full_width, full_height = bounds.size(scale)
        return camera._replace(
            left=_within(camera.left, middle_left, (full_width + 8 - width) // 2),
            top=_within(camera.top, middle_top, (full_height + 3 - height) // 2),
        )

    def _board(self, scene: Scene, camera: Camera, theme: Theme) -> Canvas:
        board = scene.board
        built = board.harbour_corners.keys() & scene.state.buildings if scene.state and not camera.scale.tip else set()
        key = (camera, theme, language(), built)
        if not self._printed or self._printed[0] is not board or self._printed[1] != key:
            canvas = Canvas(camera, theme, ground.painted(board, camera, theme))
            scenery.draw_board(canvas, board, built)
            self._printed = (board, key, canvas)
        return self._printed[2]

    def _with_routes(self, printed: Canvas, scene: Scene) -> Canvas:
        state = scene.state
        if not state or not state.links:
            return printed
        key = (printed, pieces.route_facts(state), scene.route, scene.uncounted)
        if not self._routed or self._routed[0] != key:
            self._routed = (key, printed.copy())
            pieces.draw_routes(self._routed[1], state, scene.route, scene.uncounted)
        return self._routed[1]

    def draw(
        self, scene: Scene, theme: Theme, rotation: int, width: int, height: int, least: Scale | None = None
    ) -> list[Row]:
        """Where the board would only fit below the scale `least`, a part of it is shown."""
        self.camera = self._aim(scene, rotation, width, height, least)
        canvas = self._with_routes(self._board(scene, self.camera, theme), scene).copy()
        for hex in scene.lit:
            if self.camera.scale.tip:
                scenery.outline(canvas, hex, "mark", scene.state.links if scene.state else ())
            scenery.draw_chip(canvas, hex, scene.board.tile(hex), "mark")
        if scene.state:
            pieces.draw_pieces(canvas, scene.state)
        else:
            for start, name in ((scene.board.robber, "robber"), (scene.board.pirate, "pirate")):
                if start:
                    scenery.draw_figure(canvas, start, name)
        if scene.extra:
            scene.extra(canvas)
        for hex in scene.board.hexes if scene.names else ():
            _draw_mark(canvas, scene, hex, scene.board.name(hex))
        for place, label in scene.marks.items():
            _draw_mark(canvas, scene, place, label)
        known = self._rows if len(self._rows) == height else [([], [])] * height
        self._rows = [
            old if old[0] == cells else (cells, as_row(cells)) for old, cells in zip(known, canvas.cells, strict=True)
        ]
        return [row for _, row in self._rows]


def _within(value: int, middle: int, reach: int) -> int:
    return max(middle - reach, min(middle + reach, value)) if reach > 0 else middle


def _draw_mark(canvas: Canvas, scene: Scene, place: Place, label: str) -> None:
    on_building = scene.state is not None and place in scene.state.buildings
    width, height = canvas.camera.scale
    column, row = canvas.camera.cell(place)
    if not isinstance(place, Hex):
        canvas.centre(column, row, f" {label} " if height > 3 or on_building else label, scenery.MARK)
    elif height == 2:
        if width > 4 and place in scene.board.land:  # the label takes the place of the terrain's sign
            scenery.draw_terrain_letter(canvas, column, row, scene.board.tile(place), width=3)
        canvas.write(column - width // 2 + 1, row, label, scenery.MARK)
    else:
        column, row = scenery.chip_cell(canvas, place)
        label = f"{label:2}" if height == 3 else f" {label} "
        canvas.write(column - width // 2 + 1, row, label, scenery.MARK)
