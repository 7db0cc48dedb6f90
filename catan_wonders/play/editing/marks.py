"""What a scenario puts on a board: home and closed hexes, gifts and villages."""

from collections.abc import Sequence

from catan_wonders.board.fixtures import Fixture
from catan_wonders.board.layout import Board
from catan_wonders.board.places import Corner, Edge, Hex, Place
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.names import Seat
from catan_wonders.notation.fixtures import check_seats, flaws, with_fixture, without_fixture
from catan_wonders.scenarios import (
    GIFT_KINDS,
    Closed,
    Gift,
    Home,
    Village,
    closed_hexes,
    has_robber,
    home_hexes,
    proposed_colours,
)
from catan_wonders.text import editing as say

__all__ = ["GIFT_KINDS", "closed_hexes", "has_robber", "home_hexes", "proposed_colours"]

_MARKED = {Home: say.HOME_LAND, Closed: say.CLOSED_LAND, Gift: say.GIFTS, Village: say.VILLAGES}


def gift_at(board: Board, edge: Edge) -> str | None:
    return next((gift.kind for gift in board.all(Gift) if gift.edge == edge), None)


def with_home_switched(board: Board, hex: Hex) -> Board:
    return _switched(board, Home(hex))


def with_closed_switched(board: Board, hex: Hex) -> Board:
    return _switched(board, Closed(hex))


def _switched(board: Board, fixture: Fixture) -> Board:
    return without_fixture(board, fixture) if fixture in board.fixtures else with_fixture(board, fixture)


def with_gift(board: Board, edge: Edge, kind: str | None) -> Board:
    return with_fixture(board, Gift(edge, kind)) if kind else _without(board, Gift, edge)


def with_village(board: Board, corner: Corner, chip: int | None) -> Board:
    return with_fixture(board, Village(corner, chip)) if chip else _without(board, Village, corner)


def _without(board: Board, kind: type[Fixture], place: Place) -> Board:
    found = next((fixture for fixture in board.all(kind) if place in fixture.places), None)
    return without_fixture(board, found) if found else board


def without_senseless(board: Board) -> Board:
    """Without the marks whose land has gone. Raises a `Problem` for a fleet or fortress, which no editor can move."""
    for fixture, cause in flaws(board):
        if len(fixture.places) > 1:
            raise Problem("rule", cause)
        board = without_fixture(board, fixture)
    return board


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
