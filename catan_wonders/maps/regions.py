"""The parts of a board's land that its features set apart."""

from catan_wonders.board.layout import Board
from catan_wonders.board.places import Hex, corners_of
from catan_wonders.model.settings import Settings
from catan_wonders.scenarios import closed_hexes, home_hexes


def open_land(board: Board) -> frozenset[Hex]:
    """Where somebody may settle."""
    return board.land.difference(closed_hexes(board))


def home_land(board: Board, settings: Settings) -> frozenset[Hex]:
    """The open land on which the first settlements stand."""
    if not home_hexes(board):
        return open_land(board)
    divided = board.without_deserts if settings.desert_divides else board
    islands = {divided.island_at(corner) for hex in home_hexes(board) for corner in corners_of(hex)}
    return open_land(board).intersection(hex for hex, island in divided.islands.items() if island in islands)
