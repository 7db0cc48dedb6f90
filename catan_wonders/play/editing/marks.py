"""What a scenario puts on a board: home and closed hexes, gifts and villages."""

from collections.abc import Sequence
from dataclasses import replace

from catan_wonders.board.fixtures import Fixture
from catan_wonders.board.layout import Board
from catan_wonders.board.places import Corner, Edge, Hex, Place
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.names import Seat
from catan_wonders.notation.fixtures import check_seats, flaws, with_fixture, without_fixture
from catan_wonders.play.editing.sketch import Sketch
from catan_wonders.scenarios import Closed, Gift, Home, Village, has_robber, proposed_colours
from catan_wonders.text import editing as say

__all__ = ["has_robber", "proposed_colours"]

_MARKED = {Home: say.HOME_LAND, Closed: say.CLOSED_LAND, Gift: say.GIFTS, Village: say.VILLAGES}


def gift_at(board: Board, edge: Edge) -> str | None:
    return next((gift.kind for gift in board.all(Gift) if gift.edge == edge), None)


def with_home_switched(sketch: Sketch, hex: Hex) -> Sketch:
    return _switched(sketch, Home(hex))


def with_closed_switched(sketch: Sketch, hex: Hex) -> Sketch:
    return _switched(sketch, Closed(hex))


def with_gift(sketch: Sketch, edge: Edge, kind: str | None) -> Sketch:
    return _with(sketch, Gift(edge, kind)) if kind else _without(sketch, Gift, edge)


def with_village(sketch: Sketch, corner: Corner, chip: int | None) -> Sketch:
    return _with(sketch, Village(corner, chip)) if chip else _without(sketch, Village, corner)


def _switched(sketch: Sketch, fixture: Fixture) -> Sketch:
    change = without_fixture if fixture in sketch.board.fixtures else with_fixture
    return replace(sketch, board=change(sketch.board, fixture))


def _with(sketch: Sketch, fixture: Fixture) -> Sketch:
    return replace(sketch, board=with_fixture(sketch.board, fixture))


def _without(sketch: Sketch, kind: type[Fixture], place: Place) -> Sketch:
    found = next((fixture for fixture in sketch.board.all(kind) if place in fixture.places), None)
    return _switched(sketch, found) if found else sketch


def faults(board: Board, seats: Sequence[Seat]) -> list[str]:
    """Why no game can begin with these marks."""
    found = [cause for _, cause in flaws(board)]
    try:
        check_seats(board, tuple(seats))
    except Problem as problem:
        found.append(problem.message)
    return found


def lacking(board: Board, model: Board) -> list[str]:
    """The names of the marks that the model has and the board has not."""
    return [name() for kind, name in _MARKED.items() if model.all(kind) and not board.all(kind)]
