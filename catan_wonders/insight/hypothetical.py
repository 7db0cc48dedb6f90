"""States that might be, for the rules to judge."""

import dataclasses
from collections.abc import Iterable, Iterator
from typing import Any

from catan_wonders.board.places import Corner, Edge, ends, spokes
from catan_wonders.model.entries import LayLine
from catan_wonders.model.state import Building, Link, State, replace
from catan_wonders.model.wonder import Site, Standing, Wonder
from catan_wonders.rules import crossing, erecting, links, pieces
from catan_wonders.scenarios import closed_hexes


def settlements(state: State, player: int) -> list[Corner]:
    return sorted(c for c, b in state.buildings.items() if b.owner == player and b.piece == "settlement")


def upgradable(state: State, player: int) -> list[Corner]:
    return settlements(state, player) if pieces.left(state, player, "city") > 0 else []


def with_settings(state: State, **changes: Any) -> State:
    return replace(state, settings=dataclasses.replace(state.settings, **changes))


def with_building(state: State, player: int, corner: Corner, piece: str) -> State:
    return replace(state, buildings={**state.buildings, corner: Building(player, piece)})


def with_wonder(state: State, player: int, wonder: Wonder, site: Site) -> State:
    """The wonder stands there and nowhere else. Nothing is paid, and it has no one-time effect."""
    return replace(state, wonders={**state.wonders, wonder.id: Standing(wonder, player, site)})


def with_link(state: State, player: int, edge: Edge, piece: str) -> State:
    return replace(state, links={**state.links, edge: Link(player, piece)})


def reached(state: State, player: int) -> set[Corner]:
    """The corners at the player's roads and ships."""
    return {corner for edge, link in state.links.items() if link.owner == player for corner in ends(edge)}


def next_links(state: State, player: int, corners: set[Corner]) -> Iterator[tuple[Edge, str]]:
    """The roads and ships that the player may lay at these corners."""
    edges = sorted({edge for corner in corners for edge, _ in spokes(corner)} - state.links.keys())
    for piece in ("road", "ship"):
        for edge in edges if pieces.left(state, player, piece) > 0 else ():
            if state.board.has(edge) and not any(links.site_faults(state, player, piece, edge)):
                yield edge, piece


def with_line(state: State, player: int, way: crossing.Crossing) -> State:
    return crossing.lay_line(state, player, LayLine(way.new), [])


def longest_way(ways: Iterable[crossing.Crossing]) -> crossing.Crossing | None:
    return max(ways, key=lambda way: (len(way.new), len(way.old)), default=None)


def open_sites(state: State, player: int, wonder: Wonder) -> list[Site]:
    """The legal sites, but for closed land, which no advice names."""
    closed = closed_hexes(state.board)
    return [site for site in erecting.sites(state, player, wonder) if site not in closed]


def bare(state: State) -> State:
    """Without any piece, and with no need for one but a city."""
    return replace(with_settings(state, routes=False), buildings={}, wonders={})


def unpaid(state: State) -> State:
    """A move in it costs nothing, and counts as one of a running game."""
    return replace(with_settings(state, hands=False), matching=False)
