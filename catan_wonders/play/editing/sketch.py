"""A board that is being laid, and the edits of its tiles, chips and figures."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from catan_wonders.board.layout import Board, first_desert
from catan_wonders.board.places import Edge, Hex
from catan_wonders.board.tiles import PRODUCING, Tile
from catan_wonders.kit.errors import Problem
from catan_wonders.maps.spiral import PRINTED_CHIPS, spiral
from catan_wonders.notation.fixtures import flaws, without_fixture
from catan_wonders.scenarios import closed_hexes, has_robber
from catan_wonders.text import editing as say
from catan_wonders.text import maps, syntax

_FOG, _DESERT = Tile("fog"), Tile("desert")


@dataclass(frozen=True)
class Sketch:
    """A board, and what is still to be said about it."""

    board: Board
    blank: frozenset[Hex] = frozenset()  # their tiles are still to be named, and show as fog meanwhile
    # Where a harbour is expected, and the kind that it gets if nobody names one.
    open_harbours: Mapping[Edge, str | None] = field(default_factory=dict)
    robber_stays_off: bool = False  # else he takes the first desert that is laid


def sketch_of(board: Board) -> Sketch:
    """A robber who is off although there is a desert is so on purpose."""
    return Sketch(board, robber_stays_off=board.robber is None and first_desert(board.tiles) is not None)


def to_fill(frame: Board) -> Sketch:
    """Its fog is typed over, and its harbours only say where some are expected."""
    return Sketch(replace(frame, harbours={}), frame.fog, dict.fromkeys(frame.harbours))


def without_tiles(sketch: Sketch) -> Sketch:
    """The land is to be named afresh. Sea, fog and closed hexes that yield nothing stay."""
    board = sketch.board
    blank = board.land - {hex for hex in closed_hexes(board) if not board.tile(hex).chip}
    tiles = {**board.tiles, **dict.fromkeys(blank, _FOG)}
    robber = None if board.robber in blank else board.robber
    return replace(sketch, board=replace(board, tiles=tiles, robber=robber), blank=sketch.blank | blank)


def without_chips(sketch: Sketch) -> Sketch:
    """Closed hexes keep theirs, since nobody would be asked for them again."""
    for hex in sketch.board.land.difference(closed_hexes(sketch.board)):
        sketch = with_chip(sketch, hex, None)
    return sketch


def with_tile(sketch: Sketch, hex: Hex, terrain: str | None) -> Sketch:
    """None leaves no hex there. A chip stays if the terrain takes one."""
    old = sketch.board
    tiles = {other: tile for other, tile in old.tiles.items() if other != hex}
    if terrain:
        tiles[hex] = Tile(terrain, old.tile(hex).chip if terrain in PRODUCING else None)
    board = replace(old, tiles=tiles)
    if tiles and board.is_too_large:
        raise Problem("limit", syntax.MAP_TOO_LARGE())
    board = replace(
        board,
        harbours={edge: kind for edge, kind in old.harbours.items() if board.has(edge)},
        robber=_robber_on(board, sketch),
        pirate=old.pirate if old.pirate in board.seas else None,
    )
    if not sketch.blank:  # until all are named, a mark may only seem to have lost its land
        board = _without_senseless_marks(board)
    return replace(sketch, board=board, blank=sketch.blank - {hex})


def _without_senseless_marks(board: Board) -> Board:
    """Without those whose land has gone. Raises a `Problem` for a fleet or fortress, which no editor can move."""
    for fixture, cause in flaws(board):
        if len(fixture.places) > 1:
            raise Problem("rule", cause)
        board = without_fixture(board, fixture)
    return board


def _robber_on(board: Board, before: Sketch) -> Hex | None:
    """He stays where he is, unless his land or his desert has gone."""
    hex = before.board.robber
    if hex is None:
        return None if before.robber_stays_off or not has_robber(board) else first_desert(board.tiles)
    lost_his_desert = before.board.tile(hex) == _DESERT != board.tile(hex)
    return first_desert(board.tiles) if lost_his_desert or hex not in board.land else hex


def with_chip(sketch: Sketch, hex: Hex, chip: int | None) -> Sketch:
    terrain = sketch.board.tile(hex).terrain
    if terrain not in PRODUCING:
        return sketch
    return replace(sketch, board=sketch.board.with_tile(hex, Tile(terrain, chip)))


def chip_hexes(board: Board) -> list[Hex]:
    """Those that have a chip or lack one. Closed land needs none."""
    closed = closed_hexes(board)
    return [hex for hex, tile in board.tiles.items() if tile.terrain in PRODUCING and (tile.chip or hex not in closed)]


def lacking_chips(board: Board) -> list[Hex]:
    return [hex for hex in chip_hexes(board) if not board.tile(hex).chip]


def spiral_starts(board: Board) -> list[Hex]:
    """The six corners where the printed spiral may start, clockwise from the top left. None if it does not fit."""
    if len(chip_hexes(board)) not in PRINTED_CHIPS:
        return []
    return [spiral(board.land, corner, True)[0] for corner in range(6)]


def with_spiral(sketch: Sketch, corner: int, clockwise: bool) -> Sketch:
    hexes = chip_hexes(sketch.board)
    path = [hex for hex in spiral(sketch.board.land, corner, clockwise) if hex in hexes]
    for hex, chip in zip(path, PRINTED_CHIPS.get(len(hexes), ()), strict=False):
        sketch = with_chip(sketch, hex, chip)
    return sketch


def with_robber(sketch: Sketch, hex: Hex | None) -> Sketch:
    if hex and not has_robber(sketch.board):
        raise Problem("rule", say.NO_ROBBER())
    if hex and hex not in sketch.board.land:
        raise Problem("rule", syntax.ROBBER_START())
    return replace(sketch, board=replace(sketch.board, robber=hex), robber_stays_off=hex is None)


def with_robber_switched(sketch: Sketch, hex: Hex) -> Sketch:
    """He starts there, or beside the board if he did already."""
    return with_robber(sketch, None if hex == sketch.board.robber else hex)


def with_pirate_switched(sketch: Sketch, hex: Hex) -> Sketch:
    if not has_robber(sketch.board):
        raise Problem("rule", say.FLEET_HAS_ITS_COURSE())
    if hex not in sketch.board.seas:
        raise Problem("rule", syntax.PIRATE_START())
    return replace(sketch, board=replace(sketch.board, pirate=None if hex == sketch.board.pirate else hex))


def finished(sketch: Sketch) -> Sketch:
    """What nobody has named stays as it is proposed. Raises a `Problem` if no game can have that board."""
    board = sketch.board
    if not board.tiles:
        raise Problem("syntax", maps.NO_HEXES())
    proposed = {edge: kind for edge, kind in sketch.open_harbours.items() if kind and board.is_coast(edge)}
    board = replace(board, harbours={**proposed, **board.harbours})
    board = _without_senseless_marks(board)
    return Sketch(board, robber_stays_off=sketch.robber_stays_off)
