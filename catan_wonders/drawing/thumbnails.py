"""A small picture of a board, for choosing among several."""

from markupsafe import Markup

from catan_wonders.board.layout import Board
from catan_wonders.drawing.geometry import TurnedBoard, point
from catan_wonders.drawing.paints import TERRAIN_COLOURS
from catan_wonders.drawing.templating import rendered

_SHAPE = 1.2  # all are equally wide for their height, so that they line up


def thumbnail(board: Board, label: str = "") -> Markup:
    """It needs no symbols. Without a label, screen readers pass over it."""
    hexes = {
        colour: [point(hex) for hex in board.hexes if board.tile(hex).terrain == terrain]
        for terrain, colour in TERRAIN_COLOURS.items()
    }
    left, top, width, height = TurnedBoard(Board(board.tiles), 0).view_box
    across = max(width, round(height * _SHAPE))
    down = round(across / _SHAPE)
    view_box = left - (across - width) // 2, top - (down - height) // 2, across, down
    return rendered("thumbnail.svg", view_box=view_box, hexes=hexes, label=label)
