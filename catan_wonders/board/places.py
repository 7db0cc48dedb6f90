"""Hexes, corners and edges as points of one lattice.

Hex centres lie 4 apart in x and 6 apart in y, odd rows shifted by 2. Corners and the midpoints of edges then
fall on whole numbers too, no two places share a point, and sorting gives top to bottom, left to right.
"""

from functools import cache
from itertools import combinations
from typing import NamedTuple, TypeVar


class Hex(NamedTuple):
    y: int
    x: int


class Corner(NamedTuple):
    y: int
    x: int


class Edge(NamedTuple):
    y: int
    x: int


Place = Hex | Corner | Edge
P = TypeVar("P", bound=Place)

# Both clockwise.
CORNER_OFFSETS = {"n": (-4, 0), "ne": (-2, 2), "se": (2, 2), "s": (4, 0), "sw": (2, -2), "nw": (-2, -2)}
EDGE_OFFSETS = {"ne": (-3, 1), "e": (0, 2), "se": (3, 1), "sw": (3, -1), "w": (0, -2), "nw": (-3, -1)}


def hex_at(row: int, column: int) -> Hex:
    """The hex in a grid whose odd rows sit half a hex to the right."""
    return Hex(6 * row, 4 * column + 2 * (row % 2))


def is_centre(y: int, x: int) -> bool:
    return y % 6 == 0 and (x - y // 3) % 4 == 0


@cache
def corners_of(hex: Hex) -> tuple[Corner, ...]:
    return tuple(Corner(hex.y + y, hex.x + x) for y, x in CORNER_OFFSETS.values())


@cache
def edges_of(hex: Hex) -> tuple[Edge, ...]:
    return tuple(Edge(hex.y + y, hex.x + x) for y, x in EDGE_OFFSETS.values())


@cache
def neighbours(hex: Hex) -> tuple[Hex, ...]:
    """In the order of `edges_of`."""
    return tuple(Hex(hex.y + 2 * y, hex.x + 2 * x) for y, x in EDGE_OFFSETS.values())


@cache
def hexes_at(place: Corner | Edge) -> tuple[Hex, ...]:
    """The three hexes at a corner or the two at an edge, in reading order, on the board or not."""
    offsets = CORNER_OFFSETS if isinstance(place, Corner) else EDGE_OFFSETS
    centres = [(place.y - y, place.x - x) for y, x in offsets.values()]
    return tuple(sorted([Hex(y, x) for y, x in centres if is_centre(y, x)]))


@cache
def ends(edge: Edge) -> tuple[Corner, Corner]:
    one, other = hexes_at(edge)
    first, second = sorted(set(corners_of(one)).intersection(corners_of(other)))
    return first, second


@cache
def spokes(corner: Corner) -> tuple[tuple[Edge, Corner], ...]:
    """The three edges that leave a corner, each with the corner that it leads to."""
    pairs = combinations(hexes_at(corner), 2)
    edges = sorted(Edge((one.y + other.y) // 2, (one.x + other.x) // 2) for one, other in pairs)
    return tuple((edge, other_end(edge, corner)) for edge in edges)


def other_end(edge: Edge, corner: Corner) -> Corner:
    return Corner(2 * edge.y - corner.y, 2 * edge.x - corner.x)


def squared_distance(one: tuple[float, float], other: tuple[float, float]) -> float:
    """The lattice's unit in x is √3 times that in y. Neighbouring hexes give 48."""
    return (one[0] - other[0]) ** 2 + 3 * (one[1] - other[1]) ** 2


def turned(place: P, steps: int) -> P:
    """The place after turning the lattice clockwise by 60° that many times."""
    if steps % 6 == 0:
        return place
    y, x = place
    for _ in range(steps % 6):
        y, x = (3 * x + y) // 2, (x - y) // 2
    return type(place)(y, x)


def shifted(place: P, by: Hex) -> P:
    return type(place)(place.y + by.y, place.x + by.x)
