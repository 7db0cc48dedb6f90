"""Where a player could settle, and what a corner brings."""

from collections.abc import Iterator

from catan_wonders.board.places import Corner, ends, hexes_at, spokes
from catan_wonders.board.tiles import pips
from catan_wonders.insight import hypothetical, odds
from catan_wonders.model import entries as e
from catan_wonders.model.state import State
from catan_wonders.model.wonder import Wonder
from catan_wonders.rules import buildings, features, trails
from catan_wonders.wonders import WONDERS

MOST_LINKS = 3


def is_free(state: State, player: int, corner: Corner) -> bool:
    """Whether the player may settle there, once they reach it."""
    is_barred = any(buildings.ground_faults(state, corner))
    return not (is_barred or any(features.objections(state, player, e.Settle(corner))))


def within_reach(state: State, player: int) -> dict[Corner, int]:
    """The free corners, each with the roads or ships that must be built first."""
    reached = _by_links(state, player) if state.settings.routes else _by_distance(state, player)
    return {corner: links for corner, links in reached if is_free(state, player, corner)}


def _by_links(state: State, player: int) -> Iterator[tuple[Corner, int]]:
    ways = dict.fromkeys(sorted({*hypothetical.reached(state, player), *trails.homes(state, player)}), state)
    seen = set(ways)
    for links in range(MOST_LINKS + 1):
        yield from ((corner, links) for corner in ways)
        further: dict[Corner, State] = {}
        for corner, laid in ways.items() if links < MOST_LINKS else ():
            for edge, piece in hypothetical.next_links(laid, player, {corner}):
                for end in set(ends(edge)) - seen:
                    further.setdefault(end, hypothetical.with_link(laid, player, edge, piece))
        ways = further
        seen.update(ways)


def _by_distance(state: State, player: int) -> Iterator[tuple[Corner, int]]:
    """Roads and ships are not entered, so one is taken to lead from each building towards the corner."""
    ring = trails.homes(state, player)
    seen = set(state.buildings)
    for links in range(MOST_LINKS + 1):
        ring = {near for corner in ring for edge, near in spokes(corner) if state.board.has(edge)} - seen
        seen |= ring
        yield from ((corner, links) for corner in sorted(ring))


def pips_at(state: State, corner: Corner) -> int:
    return sum(map(pips, state.board.chips_at(corner)))


def cards_a_round(state: State, corner: Corner) -> float:
    """What a settlement there yields."""
    return odds.a_round(state, pips_at(state, corner))


def first_corners(state: State, player: int) -> list[Corner]:
    """For the set-up, the best first: by yield, and a little by resources that the player still lacks."""

    def terrains(corner: Corner) -> set[str]:
        return {state.board.tile(hex).terrain for hex in hexes_at(corner) if state.board.tile(hex).chip}

    held = set().union(*map(terrains, trails.homes(state, player)))
    free = [corner for corner in state.board.corners if is_free(state, player, corner)]
    return sorted(free, key=lambda corner: -pips_at(state, corner) - len(terrains(corner) - held))


def wonders_opened(state: State, player: int, corner: Corner) -> list[Wonder]:
    """Those that a city there would give a site."""
    city = hypothetical.with_building(hypothetical.bare(state), player, corner, "city")
    return [wonder for wonder in WONDERS.values() if hypothetical.open_sites(city, player, wonder)]
