"""The layer of places that can be tapped."""

from collections.abc import Container, Mapping

from markupsafe import Markup

from catan_wonders.board.layout import Board
from catan_wonders.board.places import Edge, Hex, Place
from catan_wonders.drawing.geometry import TurnedBoard, angle
from catan_wonders.drawing.templating import joined, macros
from catan_wonders.text import board_picture as say


def targets(board: Board, answers: Mapping[Place, str], rotation: int = 0, occupied: Container[Place] = ()) -> Markup:
    """A button for each place. One that is `occupied` gets a ring, which leaves its piece or marker in view."""
    turned = TurnedBoard(board, rotation)
    # Hexes first, so that the smaller targets lie above them.
    places = sorted(answers, key=lambda place: not isinstance(place, Hex))
    buttons = joined(_target(turned, place, answers[place], place in occupied) for place in places)
    return Markup(macros().targets(buttons))


def _target(turned: TurnedBoard, place: Place, answer: str, occupied: bool) -> Markup:
    if isinstance(place, Hex):
        shape = "hex"
    elif occupied:
        shape = "piece"
    elif isinstance(place, Edge):
        shape = f"edge-{angle(place, turned.rotation)}"
    else:
        shape = "corner"
    return Markup(macros().target(shape, turned.point(place), answer, say.place(turned.board, place)))
