"""The layers put together."""

from importlib.resources import files

from markupsafe import Markup

from catan_wonders.board.layout import Board
from catan_wonders.drawing.geometry import TurnedBoard
from catan_wonders.drawing.playing_pieces import pieces
from catan_wonders.drawing.sprites import symbols, wonder_symbols
from catan_wonders.drawing.templating import macros
from catan_wonders.drawing.terrain import ground
from catan_wonders.model.state import State
from catan_wonders.text import board_picture as say


def stylesheet() -> str:
    return files(__package__).joinpath("board.css").read_text(encoding="utf-8")


def view_box(board: Board, rotation: int = 0) -> tuple[int, int, int, int]:
    """Left, top, width and height."""
    return TurnedBoard(board, rotation).view_box


def svg(state: State, *layers: Markup) -> Markup:
    """To a screen reader it is one image."""
    return Markup(macros().board(view_box(state.board), say.TITLE(), say.description(state), layers))


def board_picture(state: State) -> Markup:
    """The board with its own style and symbols, for a page that allows inline style and shows one board."""
    sprites = symbols(), wonder_symbols(state.wonders)
    board = svg(state, ground(state.board), pieces(state))
    return Markup(macros().standalone(Markup(stylesheet()), sprites, board))
