"""The frame round a board."""

from catan_wonders.board.layout import Board
from catan_wonders.board.places import neighbours
from catan_wonders.board.tiles import SEA, Tile


def laid_tiles(board: Board) -> list[Tile]:
    """Those that come from the boxes. An outer ring of sea stands for the frame, so it takes none."""
    rim = {hex for hex in board.tiles if not all(other in board.tiles for other in neighbours(hex))}
    is_frame = all(board.tile(hex) == SEA for hex in rim)
    return [tile for hex, tile in board.tiles.items() if not (is_frame and hex in rim)]
