"""The layer of all that the players put on the board."""

from collections.abc import Collection, Iterator, Sequence

from markupsafe import Markup

from catan_wonders.board.layout import Board
from catan_wonders.board.places import Corner, Edge, Hex, Place, ends
from catan_wonders.drawing import marking, placing
from catan_wonders.drawing.geometry import Point, TurnedBoard, angle, point
from catan_wonders.drawing.paints import PAINTS
from catan_wonders.drawing.templating import coordinates, joined, macros
from catan_wonders.kit.names import Seat, initials
from catan_wonders.model.state import Building, Link, State
from catan_wonders.rules import blocking, trails
from catan_wonders.text import board_picture as say
from catan_wonders.text.markers import markers, plan_markers
from catan_wonders.text.rulebook import WONDERS

_LINK_FONT, _BUILDING_FONT = 12, 18
_BASELINES = {"road": 4, "ship": 0, "settlement": 8, "city": 10}


def pieces(state: State, rotation: int = 0) -> Markup:
    return Markup(macros().pieces(joined(piece_groups(state, rotation))))


def starting_pieces(board: Board, rotation: int = 0) -> Markup:
    """In place of `pieces` before a game: the markers, the robber and the pirate."""
    turned, shown = TurnedBoard(board, rotation), plan_markers(board)
    figures = _figures(turned, board.robber, board.pirate, None)
    parts = [marking.on_hexes(turned, shown), *figures, marking.between_hexes(turned, shown)]
    return Markup(macros().pieces(joined(parts)))


def piece_groups(state: State, rotation: int = 0) -> list[Markup]:
    """The layer's contents from the bottom up, in groups of which a move changes few. Some may be empty."""
    turned = TurnedBoard(state.board, rotation)
    uncounted = {edge for player in state.players for edge in trails.uncounted_ships(state, player)}
    lighthouse_ships = sorted(state.lit_ships & state.links.keys()) if state.settings.wonders else []

    shown = markers(state)
    below = [marking.on_hexes(turned, shown)]
    if state.robber and state.robber in turned.chips:
        below.append(_use("blocked", point(state.robber, rotation)))
    if state.longest is not None and state.settings.routes:
        below.append(_route(tuple(trails.longest_trail(state, state.longest).edges), rotation))
    marks = [_use("star", point(edge, rotation)) for edge in lighthouse_ships]
    marks += [_use("cross", point(edge, rotation)) for edge in sorted(uncounted)]
    return [
        joined(below),
        joined([marking.between_hexes(turned, shown, initials(state.seats)), *_wonders(turned, state)]),
        *_by_player(turned, state.seats, state.links.items(), _LINK_FONT),
        joined(_figures(turned, state.robber, state.pirate, state)),
        *_by_player(turned, state.seats, state.buildings.items(), _BUILDING_FONT),
        joined(marks),
    ]


def _by_player(
    turned: TurnedBoard, seats: Sequence[Seat], placed: Collection[tuple[Place, Link | Building]], font_size: int
) -> Iterator[Markup]:
    for player, (seat, initial) in enumerate(zip(seats, initials(seats), strict=True)):
        shapes, letters = [], []
        own = ((place, piece) for place, (owner, piece, *_) in placed if owner == player)
        for place, piece in own:
            x, y = turned.point(place)
            shapes.append(_use(f"road-{angle(Edge(*place), turned.rotation)}" if piece == "road" else piece, (x, y)))
            letters.append(macros().letter(initial, (x, y + _BASELINES[piece])))
        group = macros().owned(seat.name, PAINTS[seat.colour], font_size, joined(shapes), joined(letters))
        yield group if shapes else Markup()


def _use(name: str, at: Point) -> Markup:
    return Markup(macros().use(name, at))


def _route(edges: tuple[Edge, ...], rotation: int) -> Markup:
    path = "".join(f"M{coordinates(point(corner, rotation) for corner in ends(edge))}" for edge in edges)
    return Markup(macros().route(path))


def _wonders(turned: TurnedBoard, state: State) -> Iterator[Markup]:
    for (id, standing), spot in zip(state.wonders.items(), placing.wonder_spots(turned, state), strict=True):
        seat, asleep = state.seats[standing.owner], not blocking.is_awake(state, standing)
        site = turned.point(standing.site)
        city = site if isinstance(standing.site, Corner) else None
        inwards = 1 if spot.x < site[0] else -1  # the side on which no piece hides the owner's initial
        title = (say.SLEEPING_WONDER if asleep else say.WONDER)(wonder=WONDERS[id].name(), name=seat.name)
        yield macros().wonder(
            id, spot, city, inwards, PAINTS[seat.colour], initials(state.seats)[standing.owner], asleep, title
        )


def _figures(turned: TurnedBoard, robber: Hex | None, pirate: Hex | None, state: State | None) -> Iterator[Markup]:
    if robber:
        yield macros().sized("robber", placing.robber_spot(turned, robber, state), say.ROBBER())
    if pirate:
        yield macros().sized("pirate", placing.pirate_spot(turned, pirate), say.PIRATE())
