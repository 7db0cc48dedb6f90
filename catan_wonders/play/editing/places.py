"""Editing by pointing: what can be said about a place, and which place comes next."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

from catan_wonders.board.layout import Board
from catan_wonders.board.places import Corner, Edge, Hex, Place
from catan_wonders.board.tiles import CHIPS, HARBOURS, PRODUCING, TERRAINS
from catan_wonders.play.editing import harbours, marks
from catan_wonders.play.editing import sketch as edits
from catan_wonders.play.editing.order import coast, coast_corners
from catan_wonders.play.editing.sketch import Sketch
from catan_wonders.scenarios import GIFT_KINDS, closed_hexes, has_robber, home_hexes
from catan_wonders.text import editing as say
from catan_wonders.text import terms

Subject = Literal["tiles", "chips", "harbours", "figures", "gifts", "villages"]


@dataclass(frozen=True)
class Edit:
    """It says how the place shall be, so making it twice does no harm. `then` may raise a `Problem`."""

    id: str
    label: str
    then: Callable[[], Sketch]
    is_so: bool = False
    good: str | None = None  # a terrain, or a harbour's kind
    chip: int | None = None


def next_open(sketch: Sketch) -> tuple[Subject, Place] | None:
    """The first thing that has still to be named."""
    if sketch.blank:
        return "tiles", min(sketch.blank)
    if lacking := edits.lacking_chips(sketch.board):
        return "chips", min(lacking)
    expected = harbours.expected(sketch)
    return ("harbours", expected[0]) if expected else None


def places_for(board: Board, subject: Subject) -> Sequence[Place]:
    match subject:
        case "tiles" | "figures":
            return board.hexes
        case "chips":
            return [hex for hex in board.hexes if board.tile(hex).terrain in PRODUCING]
        case "harbours":
            return list(dict.fromkeys([*coast(board), *board.harbours]))
        case "gifts":
            return coast(board)
        case "villages":
            return coast_corners(board)


def edits_at(sketch: Sketch, subject: Subject, place: Place) -> list[Edit]:
    if place not in places_for(sketch.board, subject):
        return []
    if isinstance(place, Hex):
        return list({"tiles": _tiles, "chips": _chips, "figures": _figures}[subject](sketch, place))
    if isinstance(place, Edge):
        return list(_harbours(sketch, place) if subject == "harbours" else _gifts(sketch, place))
    return list(_villages(sketch, place))


def _tiles(sketch: Sketch, hex: Hex) -> Iterator[Edit]:
    for terrain in TERRAINS:
        is_so = sketch.board.tile(hex).terrain == terrain and hex not in sketch.blank
        yield Edit(terrain, terms.GOODS[terrain](), partial(edits.with_tile, sketch, hex, terrain), is_so, terrain)


def _chips(sketch: Sketch, hex: Hex) -> Iterator[Edit]:
    lying = sketch.board.tile(hex).chip
    for chip in CHIPS:
        yield Edit(str(chip), str(chip), partial(edits.with_chip, sketch, hex, chip), chip == lying, chip=chip)
    if lying:
        yield Edit("none", say.NO_CHIP(), partial(edits.with_chip, sketch, hex, None))
    if hex in (starts := edits.spiral_starts(sketch.board)):
        for id, label, clockwise in (("spiral", say.SPIRAL, False), ("clockwise", say.SPIRAL_CLOCKWISE, True)):
            yield Edit(id, label(), partial(edits.with_spiral, sketch, starts.index(hex), clockwise))


def _harbours(sketch: Sketch, edge: Edge) -> Iterator[Edit]:
    for kind in HARBOURS:
        is_so = sketch.board.harbours.get(edge) == kind
        yield Edit(kind, terms.GOODS[kind](), partial(harbours.with_harbour, sketch, edge, kind), is_so, kind)
    if edge in sketch.board.harbours or edge in sketch.open_harbours:
        yield Edit("none", say.NO_HARBOUR(), partial(harbours.with_harbour, sketch, edge, None))


def _figures(sketch: Sketch, hex: Hex) -> Iterator[Edit]:
    def switch(id: str, label: str, is_so: bool, switched: Callable[[Sketch, Hex], Sketch]) -> Edit:
        return Edit(f"not {id}" if is_so else id, label, partial(switched, sketch, hex), is_so)

    board = sketch.board
    if hex in board.seas:
        yield switch("pirate", say.PIRATE_HERE(), board.pirate == hex, edits.with_pirate_switched)
    if hex not in board.land:
        return
    if has_robber(board):
        yield switch("robber", say.ROBBER_HERE(), board.robber == hex, edits.with_robber_switched)
    yield switch("home", say.HOME(), hex in home_hexes(board), marks.with_home_switched)
    yield switch("closed", say.CLOSED(), hex in closed_hexes(board), marks.with_closed_switched)


def _gifts(sketch: Sketch, edge: Edge) -> Iterator[Edit]:
    lying = marks.gift_at(sketch.board, edge)
    for kind in GIFT_KINDS:
        yield Edit(kind, say.GIFT_KINDS[kind](), partial(marks.with_gift, sketch, edge, kind), kind == lying)
    if lying:
        yield Edit("none", say.NO_GIFT(), partial(marks.with_gift, sketch, edge, None))


def _villages(sketch: Sketch, corner: Corner) -> Iterator[Edit]:
    lying = sketch.board.own_chips.get(corner)
    for chip in CHIPS:
        yield Edit(str(chip), str(chip), partial(marks.with_village, sketch, corner, chip), chip == lying, chip=chip)
    if lying:
        yield Edit("none", say.NO_VILLAGE(), partial(marks.with_village, sketch, corner, None))
