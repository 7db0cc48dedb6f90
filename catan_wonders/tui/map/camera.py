"""Where the board's places fall on the screen."""

from collections.abc import Iterable
from typing import NamedTuple

from catan_wonders.board.places import Corner, Edge, Hex, P, Place, is_centre, squared_distance, turned


class Scale(NamedTuple):
    """The cells from one hex to the next, across and down."""

    width: int
    height: int

    @property
    def tip(self) -> int:
        """How many rows a corner lies above or below the middle of its sloping edges."""
        return int(self.height > 3)

    def cell(self, seen: Place) -> tuple[int, int]:
        """The column and row of a place that is already turned. Where it has two middle rows, the upper one."""
        band, depth = divmod(seen.y + 3, 6)
        down = (0, self.tip, 0, self.height // 2, 0, self.height - self.tip)[depth]
        return seen.x * self.width // 4, band * self.height + down


_WIDTHS = {2: (6, 8), 3: (8, 10), 4: (10, 12), 5: (12, 14), 6: (14, 16), 7: (16, 18), 8: (18, 20)}
SCALES = tuple(Scale(width, height) for height, widths in _WIDTHS.items() for width in widths)
"""From the smallest to the largest."""

STRETCHED = (Scale(10, 2), Scale(12, 2))
"""Too flat to look like hexes, so they are used only where the labels need the room."""

_SIDE_MARGIN = 5  # columns for a harbour beside the outermost hexes
_LEAST_SIDE_MARGIN = 2  # for its shortest sign


class Box(NamedTuple):
    """A rectangle of cells."""

    left: int
    top: int
    width: int
    height: int

    def holds(self, column: int, row: int, length: int = 1) -> bool:
        return self.left <= column <= self.left + self.width - length and self.top <= row < self.top + self.height

    def cell(self, scale: Scale, seen: Place) -> tuple[int, int]:
        """As `Scale.cell`, but the outermost corners move in by a row if they have none of their own."""
        column, row = scale.cell(seen)
        if isinstance(seen, Corner):
            row = max(self.top, min(self.top + self.height - 1, row))
        return column, row


class Bounds(NamedTuple):
    """The outermost centres of some hexes."""

    left: int
    top: int
    right: int
    bottom: int
    signs_above: bool  # whether a harbour or a row's name stands above the top row
    signs_below: bool

    @staticmethod
    def of(hexes: Iterable[Hex], harbours: Iterable[Edge], rotation: int) -> "Bounds":
        ys, xs = zip(*(turned(hex, rotation) for hex in hexes), strict=True)
        top, bottom = min(ys), max(ys)
        shores = {turned(edge, rotation).y for edge in harbours}
        rows_slope = rotation % 3 != 0
        return Bounds(
            min(xs), top, max(xs), bottom, rows_slope or top - 3 in shores, rows_slope or bottom + 3 in shores
        )

    def _hexes(self, scale: Scale) -> Box:
        """From seam to seam, with the rows above and below that corners and harbours need."""
        width = (self.right - self.left + 4) * scale.width // 4 + 1
        height = ((self.bottom - self.top) // 6 + 1) * scale.height + 1
        rows = 2 if scale.height > 4 else 1
        above = rows if scale.tip or self.signs_above else 0
        below = rows if scale.tip or self.signs_below else 0
        left, top = (self.left - 2) * scale.width // 4, self.top // 6 * scale.height - above
        return Box(left, top, width, above + height + below)

    def roomy_width(self, scale: Scale) -> int:
        return self._hexes(scale).width + 2 * _SIDE_MARGIN

    def fits(self, scale: Scale, width: int, height: int) -> bool:
        hexes = self._hexes(scale)
        margin = _LEAST_SIDE_MARGIN if scale.height == 2 else _LEAST_SIDE_MARGIN + 1
        # The first scale with pointed hexes looks so much better that it may do without the harbours' rows.
        spared = 2 if scale.height == 4 else 0
        return hexes.width + 2 * margin <= width and hexes.height - spared <= height

    def box(self, scale: Scale, width: int, height: int) -> Box:
        """All that there is to draw: a pane of that size with the board in its middle, or more if it is too small."""
        hexes = self._hexes(scale)
        if hexes.width + 2 * _LEAST_SIDE_MARGIN > width:
            width = self.roomy_width(scale)
        if not self.fits(scale, width, height):
            height = max(height, hexes.height)
        left, top = hexes.left - (width - hexes.width + 1) // 2, hexes.top - (height - hexes.height + 1) // 2
        if height == hexes.height - 1 and self.signs_below:
            top += 1  # the one row to spare goes below, where less water lies between the hexes' tips
        return Box(left, top, width, height)


class Camera(NamedTuple):
    scale: Scale
    rotation: int
    left: int
    top: int
    width: int
    height: int

    @property
    def box(self) -> Box:
        return Box(self.left, self.top, self.width, self.height)

    def point(self, column: int, row: int) -> tuple[float, float]:
        """The y and x of a cell's middle, on the lattice as it is turned."""
        return (row + self.top) * 6 / self.scale.height - 3, (column + self.left) * 4 / self.scale.width

    def nearest(self, column: int, row: int, places: Iterable[P]) -> P | None:
        """The place that a click means, unless it is far from all of them."""
        point = self.point(column, row)

        def distance(place: Place) -> float:
            return squared_distance(turned(place, self.rotation), point)

        found = min(places, key=distance, default=None)
        return found if found and distance(found) <= 18 else None

    def hex_at(self, column: int, row: int) -> Hex | None:
        """On the board or beyond it."""
        y, x = map(round, self.point(column, row))
        near = (Hex(y + dy, x + dx) for dy in range(-4, 5) for dx in range(-3, 4) if is_centre(y + dy, x + dx))
        return self.nearest(column, row, (turned(hex, -self.rotation) for hex in near))
