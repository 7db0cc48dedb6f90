"""The terrain: one colour for each pixel, or outlines where the terminal has no colours or no half blocks."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import product
from math import floor
from typing import NamedTuple

from catan_wonders.board.layout import Board
from catan_wonders.board.places import Edge, Hex, edges_of, ends, hexes_at, turned
from catan_wonders.tui.colours import Look
from catan_wonders.tui.map.camera import Box, Scale

Cell = tuple[str, str]
"""A character and its style."""

Pixel = tuple[int, int]
"""A column and a half row."""


def _drops(height: int, aside: float) -> list[int]:
    """The pixels of a sloping seam in one column, down from its middle. `aside` runs from -1 at its top to 1."""
    if height == 4:  # four steps would make diamonds, and two would make bricks
        return [round(aside * 1.4)]
    if not aside:
        return [-1, 0]
    if height < 4:  # corners and edges share a row, so the seam keeps to its two pixels
        return [-1 if aside < 0 else 0]
    return [floor(aside * max(1.8, height / 3))]


def _owner(scale: Scale, column: int, half: int) -> Hex | Edge:
    """The hex that a pixel lies in, or the edge on whose seam it lies."""
    width, height = scale
    x = column * 4 / width
    band = (half + height - 1) // (2 * height)  # of the nearest line of sloping edges
    apex = round((x - 2 * band) / 4) * 4 + 2 * band  # the x of the nearest hex below that line
    # A corner's own column goes with its neighbours, or each hex would end in a spike.
    aside = max(4 / width, min(2 - 4 / width, abs(x - apex))) - 1
    drops = _drops(height, aside)
    seam = 2 * band * height + 1 + drops[-1]
    if seam - len(drops) < half <= seam:
        return Edge(6 * band - 3, apex + (1 if x >= apex else -1))
    row = band if half >= seam else band - 1
    centre = round((x - 2 * row) / 4) * 4 + 2 * row
    return Edge(6 * row, round(x)) if abs(x - centre) == 2 else Hex(6 * row, centre)


@cache
def _shapes(scale: Scale) -> dict[tuple[int, int], list[Pixel]]:
    """The pixels of each hex and edge in one repeat of the pattern: a hex across, and two down."""
    shapes: dict[tuple[int, int], list[Pixel]] = {}
    for column, half in product(range(scale.width), range(4 * scale.height)):
        place = _owner(scale, column, half)
        (down, y), (across, x) = divmod(place.y, 12), divmod(place.x, 4)
        shapes.setdefault((y, x), []).append((column - across * scale.width, half - down * 4 * scale.height))
    return shapes


def pixels_of(scale: Scale, seen: Hex | Edge) -> list[Pixel]:
    """Of a hex, or of the seam along an edge, that is already turned."""
    right, down = seen.x // 4 * scale.width, seen.y // 12 * 4 * scale.height
    return [(column + right, half + down) for column, half in _shapes(scale)[seen.y % 12, seen.x % 4]]


@lru_cache(maxsize=64)
def cells_under(scale: Scale, rotation: int, places: frozenset[Hex | Edge]) -> frozenset[tuple[int, int]]:
    """The columns and rows that show any part of these hexes or seams."""
    cells: set[tuple[int, int]] = set()
    for place in places:
        cells |= {(column, half // 2) for column, half in pixels_of(scale, turned(place, rotation))}
    return frozenset(cells)


def blended(top: str, bottom: str) -> Cell:
    return (" ", f"on ${top}") if top == bottom else ("▀", f"${top} on ${bottom}")


class Ground(NamedTuple):
    box: Box
    colours: list[list[str]]  # by half row and column
    cells: list[list[Cell]]

    def colour(self, column: int, half: int) -> str:
        return self.colours[half - 2 * self.box.top][column - self.box.left]


def is_outlined(look: Look) -> bool:
    return look.ascii or look.depth == "none"


def _colours(places: Iterable[tuple[Hex | Edge, str]], scale: Scale, box: Box) -> list[list[str]]:
    """The ocean, with each of the places in its colour."""
    left, top, width, halves = box.left, 2 * box.top, box.width, 2 * box.height
    colours = [["ocean"] * width for _ in range(halves)]
    for place, colour in places:
        for column, half in pixels_of(scale, place):
            if 0 <= half - top < halves and 0 <= column - left < width:
                colours[half - top][column - left] = colour
    return colours


def painted(board: Board, scale: Scale, rotation: int, box: Box, look: Look) -> Ground:
    terrains = {turned(hex, rotation): tile.terrain for hex, tile in board.tiles.items()}
    seams = {edge for hex, terrain in terrains.items() if terrain != "sea" for edge in edges_of(hex)}
    colours = _colours([*terrains.items(), *((edge, "seam") for edge in seams)], scale, box)
    if not is_outlined(look):
        pairs = zip(colours[::2], colours[1::2], strict=True)
        return Ground(box, colours, [list(map(blended, *pair)) for pair in pairs])

    cells = [[(" ", "" if look.depth == "none" else f"on ${name}") for name in row] for row in colours[::2]]
    line = "" if look.depth == "none" else "$wave on $ocean"
    # The coast comes last, because it shares its corners with the open sea.
    for edge in sorted((turned(edge, rotation) for edge in board.edges), key=lambda edge: edge in seams):
        for (column, row), character in _outline(scale, edge, at_sea=edge not in seams).items():
            if box.holds(column, row):
                cells[row - box.top][column - box.left] = (character, line)
    return Ground(box, colours, cells)


def _outline(scale: Scale, seen: Edge, at_sea: bool) -> dict[tuple[int, int], str]:
    upper, lower = map(scale.cell, ends(seen))
    if at_sea:
        return {upper: "·", lower: "·"}
    if upper[0] == lower[0]:
        return dict.fromkeys(between(scale, seen), "│")
    if scale.tip:
        return {upper: "·", lower: "·", between(scale, seen)[0]: stroke(seen)}
    return dict.fromkeys(between(scale, seen), "-") | {upper: "'", lower: "."}


@lru_cache(maxsize=4096)
def between(scale: Scale, seen: Edge) -> Sequence[tuple[int, int]]:
    """The cells of an edge between its corners, in one row or one column, from the middle outwards."""
    (left, top), (right, bottom) = sorted(map(scale.cell, ends(seen)))
    column, row = scale.cell(seen)
    if left == right:
        return sorted(((column, at) for at in range(top + 1, bottom)), key=lambda cell: abs(cell[1] - row))
    inset = 2 if scale.tip else 1
    return [
        (at, row) for at in sorted(range(left + inset, right - inset + 1), key=lambda at: abs(2 * at - left - right))
    ]


def stroke(seen: Edge) -> str:
    """The character that runs along an edge."""
    upper, lower = hexes_at(seen)
    if upper.y == lower.y:
        return "|"
    return "/" if lower.x > upper.x else "\\"
