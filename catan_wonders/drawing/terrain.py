"""The layers that depend on the board alone: the ground, the hexes' names, and the lit hexes."""

from collections.abc import Iterable

from markupsafe import Markup

from catan_wonders.board.layout import Board
from catan_wonders.board.places import Edge, Hex, ends, hexes_at
from catan_wonders.drawing.geometry import TurnedBoard, between, chip_point, point
from catan_wonders.drawing.templating import coordinates, macros
from catan_wonders.kit.words import language
from catan_wonders.text import board_picture as say
from catan_wonders.text import terms

_OPEN_SEA = 4000  # beyond the view box, so that water fills an element of any shape


def ground_key(board: Board, rotation: int = 0) -> str:
    """Changes whenever `ground` does. The layer carries it as `data-key`."""
    return f"{TurnedBoard(board, rotation).key}-{language()}"


def ground(board: Board, rotation: int = 0) -> Markup:
    turned = TurnedBoard(board, rotation)
    at = {hex: point(hex, rotation) for hex in board.hexes}
    titles = {hex: f"{board.name(hex)}: {terms.tile(board.tile(hex))}" for hex in board.hexes}
    signs = turned.harbour_signs
    return Markup(
        macros().ground(
            key=ground_key(board, rotation),
            water=_water(turned),
            coast="".join(_shore(board, edge, rotation) for edge in board.edges),
            seas=[(at[hex], titles[hex]) for hex in board.seas],
            jetties="".join(_jetties(turned, edge) for edge in board.harbours),
            land=[at[hex] for hex in board.hexes if hex in board.land],
            tiles=[(board.tile(hex).terrain, at[hex], titles[hex]) for hex in board.hexes if hex not in board.seas],
            chips=[(board.tile(hex).chip, spot) for hex, spot in turned.chips.items()],
            harbours=[(kind, signs[edge], say.harbour(kind)) for edge, kind in board.harbours.items()],
        )
    )


def _water(turned: TurnedBoard) -> tuple[int, int, int, int]:
    left, top, width, height = turned.view_box
    return left - _OPEN_SEA, top - _OPEN_SEA, width + 2 * _OPEN_SEA, height + 2 * _OPEN_SEA


def _shore(board: Board, edge: Edge, rotation: int) -> str:
    """A curve that bulges unevenly into the water, or nothing if the edge is no shore."""
    waters = [hex for hex in hexes_at(edge) if hex not in board.land]
    if len(waters) != 1:
        return ""
    start, end = (point(corner, rotation) for corner in ends(edge))
    water = point(waters[0], rotation)
    first = between(between(start, end, 0.25), water, (edge.x * 7 + edge.y * 3) % 5 / 16)
    second = between(between(start, end, 0.75), water, (edge.x * 3 + edge.y * 11) % 7 / 24)
    return f"M{coordinates([start])}C{coordinates([first, second, end])}"


def _jetties(turned: TurnedBoard, edge: Edge) -> str:
    x, y, _ = turned.harbour_signs[edge]
    return "".join(f"M{coordinates([turned.point(corner), (x, y)])}" for corner in ends(edge))


def names(board: Board, rotation: int = 0) -> Markup:
    labels = []
    for hex, name in board.hex_names.items():
        x, y = point(hex, rotation)
        labels.append((name, (x, y - 18)))
    return Markup(macros().names(labels))


def lit(board: Board, hexes: Iterable[Hex], rotation: int = 0) -> Markup:
    paying = sorted(set(hexes))
    chips = [(chip, chip_point(hex, rotation)) for hex in paying if (chip := board.tile(hex).chip)]
    return Markup(macros().lit([point(hex, rotation) for hex in paying], chips))
