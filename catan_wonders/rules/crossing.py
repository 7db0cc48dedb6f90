"""Completing an open ship line as far as the other shore, for a wonder that `lays_line`."""

from collections.abc import Iterator
from typing import NamedTuple

from catan_wonders.board.places import Corner, Edge, ends, hexes_at, other_end, spokes
from catan_wonders.model import entries as e
from catan_wonders.model.messages import Call, Fault, fault, impossible, note
from catan_wonders.model.state import Link, State, replace
from catan_wonders.rules import features, links, pieces, steps, trails

Edges = tuple[Edge, ...]


class Crossing(NamedTuple):
    start: Corner  # the open end
    shore: Corner
    old: Edges  # the ships from the city to the open end
    new: Edges


def origin(state: State, player: int) -> Corner | None:
    """The city of the player's wonder that lays a line."""
    sites = (s.site for s in state.wonders.values() if s.wonder.lays_line and s.owner == player)
    return next((site for site in sites if isinstance(site, Corner)), None)


def goal(state: State, player: int) -> Corner | None:
    """The one other shore, where a scenario names it."""
    return next(filter(None, (feature.far_shore(player) for feature in features.in_play(state))), None)


def _is_foreign(state: State, city: Corner, corner: Corner) -> bool:
    return state.board.island_at(corner) not in (None, state.board.island_at(city))


def _ends_the_way(state: State, player: int, city: Corner, corner: Corner) -> bool:
    return _is_foreign(state, city, corner) and not goal(state, player)


def _is_at_fog(state: State, corner: Corner) -> bool:
    return not state.board.fog.isdisjoint(hexes_at(corner))


def _is_shore(state: State, player: int, city: Corner, corner: Corner) -> bool:
    if named := goal(state, player):
        return corner == named != city
    if state.settings.lighthouse_shore == "any":
        return corner != city and state.board.touches_land(corner)
    return _is_foreign(state, city, corner)


def _is_rivals(state: State, player: int, corner: Corner) -> bool:
    return corner in state.buildings and state.buildings[corner].owner != player


def _open_ends(state: State, player: int, city: Corner) -> dict[Corner, Edges]:
    runs = trails.runs_from(state, player, city)
    found = {corner: run for corner, run in runs.items() if links.is_open_end(state, player, corner)}
    return found if state.settings.lighthouse_needs_ship else {**found, city: ()}


def _shortest_ways(state: State, player: int, city: Corner, start: Corner) -> dict[Corner, Edges]:
    ways: dict[Corner, Edges] = {start: ()}
    waiting = [start]
    for corner in waiting:
        if _is_rivals(state, player, corner) or _ends_the_way(state, player, city, corner):
            continue
        for edge, reached in spokes(corner):
            if reached not in ways and state.board.has(edge) and not any(links.ground_faults(state, "ship", edge)):
                ways[reached] = (*ways[corner], edge)
                waiting.append(reached)
    return ways


def _ways_to_shore(state: State, player: int, city: Corner, start: Corner) -> dict[Corner, Edges]:
    """A shortest way from this open end to each corner that counts as the other shore."""
    ways = _shortest_ways(state, player, city, start)
    ways = {corner: way for corner, way in ways.items() if _is_shore(state, player, city, corner)}
    return _nearest(ways) if state.settings.lighthouse_shore == "nearest" else ways


def _ways_to_fog(state: State, player: int, city: Corner, start: Corner) -> dict[Corner, Edges]:
    ways = _shortest_ways(state, player, city, start) if state.board.fog else {}
    return _nearest({corner: way for corner, way in ways.items() if corner != city and _is_at_fog(state, corner)})


def _nearest(ways: dict[Corner, Edges]) -> dict[Corner, Edges]:
    fewest = min(map(len, ways.values()), default=0)
    return {corner: way for corner, way in ways.items() if len(way) == fewest}


def _arrived(state: State, player: int, city: Corner) -> Crossing | None:
    """The line that reaches the other shore already; of several, an open one, then the longest."""
    runs = trails.runs_from(state, player, city)
    shores = [corner for corner in runs if _is_shore(state, player, city, corner)]
    shores = shores or [corner for corner in runs if corner != city and _is_at_fog(state, corner)]
    shore = max(shores, key=lambda c: (links.is_open_end(state, player, c), len(runs[c])), default=None)
    return shore and Crossing(shore, shore, runs[shore], ())


def crossings(state: State, player: int) -> list[Crossing]:
    """One shortest way for each open end and each shore that the player's ships suffice for."""
    city = origin(state, player)
    if city is None:
        return []
    ships = pieces.left(state, player, "ship")
    found = [
        Crossing(start, shore, old, new)
        for start, old in _open_ends(state, player, city).items()
        for shore, new in (
            _ways_to_shore(state, player, city, start) | _ways_to_fog(state, player, city, start)
        ).items()
        if 0 < len(new) <= ships
    ]
    arrived = _arrived(state, player, city)
    return [arrived, *found] if arrived else found


def _walk(start: Corner, edges: Edges) -> list[Corner] | None:
    corners = [start]
    for edge in edges:
        if corners[-1] not in ends(edge):
            return None
        corners.append(other_end(edge, corners[-1]))
    return corners


def _route(state: State, player: int, city: Corner, edges: Edges) -> tuple[Edges, list[Corner]] | None:
    """The old ships of the line that these edges continue, and the corners that the edges pass."""
    for start, old in _open_ends(state, player, city).items():
        if corners := _walk(start, edges):
            return old, corners
    return None


def check_line(state: State, player: int, move: e.LayLine) -> Iterator[Fault]:
    if not state.settings.routes:
        return
    if len(set(move.edges)) < len(move.edges):
        yield impossible("site", "line.twice")
    for edge in move.edges:
        yield from links.ground_faults(state, "ship", edge)
    yield from pieces.check_left(state, player, "ship", len(move.edges))
    city = origin(state, player)
    if city is None:
        return
    if not move.edges:
        if not _arrived(state, player, city):
            yield fault("site", "line.no_shore")
    elif route := _route(state, player, city, move.edges):
        yield from _way_faults(state, player, city, route[1])
    else:
        yield fault("site", "line.unconnected", place=city)


def _way_faults(state: State, player: int, city: Corner, corners: list[Corner]) -> Iterator[Fault]:
    *passed, shore = corners
    for corner in passed:
        if _is_rivals(state, player, corner):
            yield fault("site", "link.blocked", other=state.buildings[corner].owner)
    if any(_ends_the_way(state, player, city, corner) for corner in passed):
        yield fault("site", "line.past_island")
    to_fog = _ways_to_fog(state, player, city, corners[0])
    if shore in to_fog and len(to_fog[shore]) == len(passed):
        return
    ways = _ways_to_shore(state, player, city, corners[0])
    shortest, nearest = ways.get(shore), min(ways.values(), key=len, default=())
    if not _is_shore(state, player, city, shore):
        if _is_at_fog(state, shore) and (way := next(iter(to_fog.values()), None)):
            yield fault("site", "line.nearer_fog", n=len(way), edges=way)
        elif named := goal(state, player):
            yield fault("site", "line.not_goal", place=named)
        else:
            yield fault("site", "line.no_shore")
    elif shortest is not None and len(shortest) < len(passed):
        yield fault("site", "line.detour", edges=shortest)
    elif state.settings.lighthouse_shore == "nearest" and 0 < len(nearest) < len(passed):
        yield fault("site", "line.not_nearest", n=len(nearest), edges=nearest)


def lay_line(state: State, player: int, move: e.LayLine, call: Call) -> State:
    if not state.settings.routes:
        return state
    old: Edges = ()
    if city := origin(state, player):
        if move.edges:
            old, _ = _route(state, player, city, move.edges) or ((), [])
        elif arrived := _arrived(state, player, city):
            old = arrived.old
    state = links.place(steps.done(state, steps.find(state, player, ("line",))), Link(player, "ship"), move.edges, call)
    call.append(note("line.laid", player=player, n=len(move.edges), total=len(old) + len(move.edges)))
    if city:
        line = frozenset(old + move.edges)
        state = replace(state, lit_ships=line, dark_ships=state.dark_ships - line)
    return trails.recount(state, {player}, call)
