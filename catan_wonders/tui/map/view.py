"""One pane that shows a board. It picks the scale, follows the action, and keeps what it has drawn."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from catan_wonders.board.places import P, Place
from catan_wonders.kit.rows import Row
from catan_wonders.kit.words import language
from catan_wonders.tui.colours import Look
from catan_wonders.tui.map import ground
from catan_wonders.tui.map.camera import SCALES, STRETCHED, Camera
from catan_wonders.tui.map.lettering import Lettering
from catan_wonders.tui.map.picture import lettered, rows_of
from catan_wonders.tui.map.scene import Scene

ARROW_KEYS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
T = TypeVar("T")
_LABEL_MARGIN = 2  # columns
_RESULTS_KEPT = 12  # enough that a picker which is opened again need not be lettered again


class _Recent(Generic[T]):
    """The last few results. Unlike `lru_cache`, it takes keys that cannot be hashed, such as a board."""

    def __init__(self) -> None:
        self._kept: list[tuple[object, T]] = []

    def get(self, key: object, make: Callable[[], T]) -> T:
        for index, (known, result) in enumerate(self._kept):
            if known == key:
                del self._kept[index]
                self._kept.insert(0, (key, result))
                return result
        result = make()
        self._kept = [(key, result), *self._kept][:_RESULTS_KEPT]
        return result


class MapView:
    def __init__(self) -> None:
        self.camera: Camera | None = None
        self.is_partial = False
        self.lettering: Lettering | None = None
        self._followed: object = None
        self._letterings: _Recent[Lettering] = _Recent()
        self._grounds: _Recent[ground.Ground] = _Recent()

    def pan(self, key: str) -> None:
        if self.camera and self.is_partial:
            across, down = ARROW_KEYS[key]
            self.camera = self.camera._replace(left=self.camera.left + 12 * across, top=self.camera.top + 4 * down)

    def place_at(self, x: int, y: int, places: Iterable[P]) -> P | None:
        """Which of the places a click means: the one whose label or piece it hit, else the nearest."""
        camera = self.camera
        if not camera or not self.lettering or not (0 <= x < camera.width and 0 <= y < camera.height):
            return None
        places = list(places)
        sign = self.lettering.signs.get((x + camera.left, y + camera.top))
        hit = (place for place in places if sign and sign.kind != "row" and place == sign.place)
        return next(hit, None) or camera.nearest(x, y, places)

    def letter(self, scene: Scene, look: Look, rotation: int, width: int, height: int) -> Lettering:
        """At the largest scale that fits the pane and has room for everything, else at the smallest with room."""

        def find() -> Lettering:
            bounds = scene.bounds(rotation)
            usable = [scale for scale in (*reversed(SCALES), *STRETCHED) if bounds.fits(scale, width, height)]
            larger = sorted({*SCALES, *STRETCHED}.difference(usable), key=lambda scale: (scale.height, scale.width))
            preferred = [scene.scale] if scene.scale else []
            *scales, last = *preferred, *usable, *larger
            for scale in scales:
                lettering = lettered(scene, look, scale, rotation, bounds.box(scale, width, height), gives_up=True)
                if not lettering.is_crowded:
                    return lettering
            return lettered(scene, look, last, rotation, bounds.box(last, width, height))

        return self._letterings.get((scene.lettered, look, language(), rotation, width, height), find)

    def _aim(self, scene: Scene, lettering: Lettering, width: int, height: int) -> Camera:
        """It stays where it was until the action changes, and then moves no further than it must."""
        box = lettering.box
        left, top = box.left + (box.width - width) // 2, box.top + (box.height - height) // 2
        if self.camera and (self.camera.scale, self.camera.rotation) == (lettering.scale, lettering.rotation):
            left, top = self.camera.left, self.camera.top
        action = (scene.focus, list(scene.lit), list(scene.marks), lettering.scale, lettering.rotation, width, height)
        if self.is_partial and action != self._followed:
            # Where they do not all fit, the later ones win.
            for place in (*scene.lit, *scene.marks, *([scene.focus] if scene.focus else [])):
                column, row = lettering.label_cell(place)
                margin = _LABEL_MARGIN if place in scene.marks else lettering.scale.width + 1
                left = _within(left, column + margin + 1 - width, column - margin)
                top = _within(top, row + margin // 3 + 1 - height, row - margin // 3)
        self._followed = action
        left = _within(left, box.left, box.left + box.width - width)
        top = _within(top, box.top, box.top + box.height - height)
        return Camera(lettering.scale, lettering.rotation, left, top, width, height)

    def draw(self, scene: Scene, look: Look, rotation: int, width: int, height: int, covered: int = 0) -> list[Row]:
        """The map keeps the scale that it would have with `covered` more rows, and shows the part with the action."""
        self.lettering = lettering = self.letter(scene, look, rotation, width, height + covered)
        self.is_partial = (lettering.box.width, lettering.box.height) != (width, height)
        self.camera = self._aim(scene, lettering, width, height)
        painting = (scene.board, lettering.scale, rotation, lettering.box, look)
        painted = self._grounds.get(painting, lambda: ground.painted(*painting))
        return rows_of(scene, lettering, painted, self.camera.box)


def has_room_for(places: Iterable[Place], lettering: Lettering, width: int, height: int) -> bool:
    """Whether a pane of that size could show all of the places at once."""
    cells = [lettering.label_cell(place) for place in places]
    if not cells or (lettering.box.width, lettering.box.height) == (width, height):
        return True
    columns, rows = zip(*cells, strict=True)
    return bool(max(columns) - min(columns) + 2 * _LABEL_MARGIN < width and max(rows) - min(rows) < height)


def _within(value: int, least: int, most: int) -> int:
    return max(least, min(most, value))
