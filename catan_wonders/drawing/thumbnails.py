"""A small picture of a board, for choosing among several."""

from markupsafe import Markup

from catan_wonders.board.layout import Board
from catan_wonders.drawing.geometry import TurnedBoard, point
from catan_wonders.drawing.paints import TERRAIN_COLOURS
from catan_wonders.drawing.templating import rendered


def thumbnail(board: Board, label: str = "") -> Markup:
    """It needs no symbols. Without a label, screen readers pass over it."""
    hexes = {
        colour: [point(hex) for hex in board.hexes if board.tile(hex).terrain == terrain]
        for terrain, colour in TERRAIN_COLOURS.items()
    }
    return rendered("thumbnail.svg", view_box=TurnedBoard(Board(board.tiles), 0).view_box, hexes=hexes, label=label)
