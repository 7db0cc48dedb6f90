"""Lays a desert on a board that has none for the Pyramids."""

from dataclasses import replace

from catan_wonders.board.layout import Board
from catan_wonders.board.places import Hex
from catan_wonders.board.tiles import PRODUCING, Tile, pips
from catan_wonders.maps.regions import home_land
from catan_wonders.model.settings import Settings
from catan_wonders.scenarios import has_robber


def poorest_home_hex(board: Board, settings: Settings) -> Hex | None:
    """The open home hex with the fewest pips. Of several, the robber's, and then one of the commonest terrain."""
    home = [hex for hex in sorted(home_land(board, settings)) if board.tile(hex).terrain in PRODUCING]

    def loss(hex: Hex) -> tuple[int, bool, int]:
        terrain, chip = board.tile(hex)
        return pips(chip), hex != board.robber, -sum(board.tile(other).terrain == terrain for other in home)

    return min(home, key=loss, default=None)


def with_desert(board: Board, hex: Hex) -> Board:
    """The robber starts there, unless the board is played without him."""
    return replace(board.with_tile(hex, Tile("desert")), robber=hex if has_robber(board) else None)
