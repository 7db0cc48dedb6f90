"""The parts of a board's land that its features set apart."""

from catan_wonders.board.layout import Board
from catan_wonders.board.places import Hex
from catan_wonders.model.settings import Settings


def open_land(board: Board) -> frozenset[Hex]:
    """Where somebody may settle."""
    return board.land


def home_land(board: Board, settings: Settings) -> frozenset[Hex]:
    """The open land on which the first settlements stand."""
    return open_land(board)
