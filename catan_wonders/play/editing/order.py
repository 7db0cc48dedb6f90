"""The order in which a board is typed. It goes by how the board is turned."""

from collections.abc import Iterable

from catan_wonders.board.layout import Board
from catan_wonders.board.places import Corner, Edge, Hex, corners_of, edges_of, neighbours, turned


def reading_order(hexes: Iterable[Hex], rotation: int = 0) -> list[Hex]:
    return sorted(hexes, key=lambda hex: turned(hex, rotation))


def after(hex: Hex, hexes: Iterable[Hex], rotation: int = 0) -> Hex | None:
    seen = turned(hex, rotation)
    return next((other for other in reading_order(hexes, rotation) if turned(other, rotation) > seen), None)


def coast(board: Board, rotation: int = 0) -> list[Edge]:
    """Island by island, clockwise from the top left."""
    return list(_shores(board, rotation))


def coast_corners(board: Board, rotation: int = 0) -> list[Corner]:
    return list(_shores(board, rotation).values())


def _shores(board: Board, rotation: int) -> dict[Edge, Corner]:
    """Each edge of the coast, with the corner that it leads to."""
    onward: dict[Corner, tuple[Edge, Corner]] = {}
    for hex in board.land:
        corners = corners_of(hex)
        for side, (edge, beyond) in enumerate(zip(edges_of(hex), neighbours(hex), strict=True)):
            if beyond not in board.land:
                onward[corners[side]] = (edge, corners[(side + 1) % 6])
    found = {}
    for corner in sorted(onward, key=lambda corner: turned(onward[corner][0], rotation)):
        while corner in onward:
            edge, corner = onward.pop(corner)
            found[edge] = corner
    return found


def coast_after(board: Board, edge: Edge) -> list[Edge]:
    """The whole coast, from the next edge round to this one."""
    edges = coast(board)
    here = edges.index(edge) + 1 if edge in edges else 0
    return [*edges[here:], *edges[:here]]
