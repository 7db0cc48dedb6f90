"""The layers put together."""

from importlib.resources import files

from markupsafe import Markup

from catan_wonders.board.layout import Board
from catan_wonders.drawing.geometry import TurnedBoard
from catan_wonders.drawing.playing_pieces import pieces, starting_pieces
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


def svg(state: State, *layers: Markup, rotation: int = 0, interactive: bool = False) -> Markup:
    """Screen readers reach the targets only if it is `interactive`. Otherwise it is one image to them."""
    role = "group" if interactive else "img"
    return Markup(macros().board(view_box(state.board, rotation), say.TITLE(), say.description(state), role, layers))


def plan(board: Board, *more_layers: Markup, rotation: int = 0, interactive: bool = False) -> Markup:
    """The whole board as it is to be laid, before there is a game."""
    layers = ground(board, rotation), starting_pieces(board, rotation), *more_layers
    role = "group" if interactive else "img"
    return Markup(macros().board(view_box(board, rotation), say.TITLE(), say.plan_description(board), role, layers))


def board_picture(state: State) -> Markup:
    """The board with its own style and symbols, for a page that allows inline style and shows one board."""
    sprites = symbols(), wonder_symbols(state.wonders)
    board = svg(state, ground(state.board), pieces(state))
    return Markup(macros().standalone(Markup(stylesheet()), sprites, board))
