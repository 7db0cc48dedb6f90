"""Finds room for the robber, the pirate and the wonders, so that none of them covers a chip."""

from collections.abc import Iterator, Mapping
from math import cos, hypot, radians, sin

from catan_wonders.board.places import Corner, Edge, Hex, edges_of, hexes_at, spokes
from catan_wonders.drawing.geometry import CHIP_RADIUS, SIGN_RADIUS, Point, Spot, TurnedBoard
from catan_wonders.model.state import Link, State

CARD_REACH = 21  # from the middle of a wonder's card to its sides
_LINK_RADIUS = 14
_FIGURE_RADIUS = 24

Disc = tuple[int, int, float]


def robber_spot(turned: TurnedBoard, hex: Hex, state: State | None) -> Spot:
    """Left of the chip or wonder, or right of it if he hides less there. Before a game there is no state."""
    x, y = turned.point(hex)
    has_wonder = state is not None and any(standing.site == hex for standing in state.wonders.values())
    if hex not in turned.chips and not has_wonder:
        return Spot(x, y, 1.3)
    return Spot(x + 37 * _clearer_side(turned, hex, state.links if state else {}), y + 4)


def _clearer_side(turned: TurnedBoard, hex: Hex, links: Mapping[Edge, Link]) -> int:
    """-1 for the left of the hex, 1 for the right: where a road or ship is less in the way."""
    x, y = turned.point(hex)
    pieces = {turned.point(edge): links[edge].piece for edge in edges_of(hex) if edge in links}
    widths = {None: 0, "road": 1, "ship": 2}
    return min((-1, 1), key=lambda side: widths[pieces.get((x + 52 * side, y))])


def pirate_spot(turned: TurnedBoard, hex: Hex) -> Spot:
    x, y = centre = turned.point(hex)
    signs: list[Disc] = [
        (sign.x, sign.y, SIGN_RADIUS) for sign in turned.harbour_signs.values() if hypot(sign.x - x, sign.y - y) < 40
    ]
    if not signs:
        return Spot(x, y + 2, 1.2)
    return max(_around(centre, 36, 0.8), key=lambda spot: _room(spot, signs))


def wonder_spots(turned: TurnedBoard, state: State) -> tuple[Spot, ...]:
    """In the order of `state.wonders`."""
    sites = tuple(standing.site for standing in state.wonders.values())
    cities = [site for site in sites if isinstance(site, Corner)]
    links = tuple(edge for city in cities for edge, _ in spokes(city) if edge in state.links)
    figures = []
    if state.robber:
        figures.append(robber_spot(turned, state.robber, state))
    if state.pirate:
        figures.append(pirate_spot(turned, state.pirate))
    spots = {
        index: _on_hex(turned, state, site, sites[:index].count(site), sites.count(site))
        for index, site in enumerate(sites)
        if isinstance(site, Hex)
    }
    taken: list[Disc] = [(*turned.point(edge), _LINK_RADIUS) for edge in links]
    taken += [(x, y, SIGN_RADIUS) for x, y, _ in turned.harbour_signs.values()]
    taken += [(x, y, _FIGURE_RADIUS) for x, y, _ in figures]
    for index, site in enumerate(sites):
        if isinstance(site, Corner):
            cards = [(x, y, CARD_REACH * size) for x, y, size in spots.values()]
            spots[index] = _beside_city(turned, site, taken + cards)
    return tuple(spots[index] for index in range(len(sites)))


def _on_hex(turned: TurnedBoard, state: State, hex: Hex, index: int, count: int) -> Spot:
    """Two fit above the chip. The third stands beside it, across from the robber."""
    x, y = turned.point(hex)
    if count == 1:
        return Spot(x, y - 30, 0.96) if hex in turned.chips else Spot(x + 2, y, 1.25)
    side = _clearer_side(turned, hex, state.links)
    if state.robber == hex:
        side = -side
    across, down = ((-19, -28), (19, -28), (41 * side, 4), (-41 * side, 4))[index % 4]
    return Spot(x + across, y + down, 0.88)


def _beside_city(turned: TurnedBoard, city: Corner, taken: list[Disc]) -> Spot:
    """Clear of the chips, inside the picture, and then where it hides least."""
    chips: list[Disc] = [(*turned.chips[hex], CHIP_RADIUS) for hex in hexes_at(city) if hex in turned.chips]
    left, top, width, height = turned.view_box
    centre = turned.point(city)

    def merit(spot: Spot) -> tuple[float, bool, float]:
        inside = CARD_REACH <= spot.x - left <= width - CARD_REACH and CARD_REACH <= spot.y - top <= height - CARD_REACH
        return min(0, _room(spot, chips)), inside, _room(spot, taken)

    return max(_around(centre, 39, 0.96), key=merit)


def _around(centre: Point, radius: int, size: float) -> Iterator[Spot]:
    x, y = centre
    for turn in map(radians, range(0, 360, 15)):
        yield Spot(round(x + radius * sin(turn)), round(y - radius * cos(turn)), size)


def _room(card: Spot, discs: list[Disc]) -> float:
    """The gap between a card and the nearest disc, negative if they overlap."""
    reach = CARD_REACH * card.size
    gaps = []
    for x, y, radius in discs:
        across, down = abs(x - card.x) - reach, abs(y - card.y) - reach
        outside = hypot(max(0, across), max(0, down))
        gaps.append((outside or max(across, down)) - radius)
    return min(gaps, default=0)
