"""Where things lie in the drawing. A hex has a radius of 60, which puts every place on whole numbers."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from math import atan2, degrees
from typing import NamedTuple
from zlib import crc32

from catan_wonders.board.layout import Board
from catan_wonders.board.places import Edge, Hex, Place, ends, hexes_at, turned

CHIP_RADIUS = 23
SIGN_RADIUS = 26  # of a harbour
ROAD_ANGLES = (30, 90, 150)
_CHIP_BELOW = 14  # the centre, so that the landscape shows
_AROUND_CORNER = 26  # room for a city
_AROUND_SIGN = 33

Point = tuple[int, int]


class Spot(NamedTuple):
    x: int
    y: int
    size: float = 1


def point(place: Place, rotation: int = 0) -> Point:
    """
    >>> point(Hex(0, 4)), point(Hex(0, 4), 1)
    ((104, 0), (52, 90))
    """
    y, x = turned(place, rotation)
    return 26 * x, 15 * y


def chip_point(hex: Hex, rotation: int) -> Point:
    x, y = point(hex, rotation)
    return x, y + _CHIP_BELOW


def angle(edge: Edge, rotation: int) -> int:
    """One of `ROAD_ANGLES`."""
    (x1, y1), (x2, y2) = (point(corner, rotation) for corner in ends(edge))
    return round(degrees(atan2(y2 - y1, x2 - x1))) % 180


def between(start: Point, end: Point, share: float) -> Point:
    return round(start[0] + share * (end[0] - start[0])), round(start[1] + share * (end[1] - start[1]))


class TurnedBoard:
    """A board as one reader sees it."""

    def __init__(self, board: Board, rotation: int) -> None:
        self.board, self.rotation = board, rotation % 6

    def point(self, place: Place) -> Point:
        return point(place, self.rotation)

    @cached_property
    def key(self) -> str:
        contents = sorted(self.board.tiles.items()), sorted(self.board.harbours.items())
        return f"{crc32(repr(contents).encode()):08x}-{self.rotation}"

    @cached_property
    def chips(self) -> Mapping[Hex, Point]:
        return {hex: chip_point(hex, self.rotation) for hex in self.board.hexes if self.board.tile(hex).chip}

    @cached_property
    def harbour_signs(self) -> Mapping[Edge, Spot]:
        """Signs that share a hex are smaller, and keep near their own shores."""
        waters = {edge: self._water_at(edge) for edge in self.board.harbours}
        sharing = Counter(waters.values())
        signs = {}
        for edge, hex in waters.items():
            share, size = (0.88, 1.0) if sharing[hex] == 1 else (0.56, 0.78)
            signs[edge] = Spot(*between(self.point(edge), self.point(hex), share), size)
        return signs

    @cached_property
    def view_box(self) -> tuple[int, int, int, int]:
        discs = [(*self.point(corner), _AROUND_CORNER) for corner in self.board.corners]
        discs += [(x, y, _AROUND_SIGN) for x, y, _ in self.harbour_signs.values()]
        left, top = min(x - r for x, _, r in discs), min(y - r for _, y, r in discs)
        return left, top, max(x + r for x, _, r in discs) - left, max(y + r for _, y, r in discs) - top

    def _water_at(self, edge: Edge) -> Hex:
        return min(hexes_at(edge), key=lambda hex: (hex in self.board.land, hex in self.board.fog))
