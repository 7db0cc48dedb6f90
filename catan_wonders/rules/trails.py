"""The longest trade route."""

from typing import NamedTuple

from catan_wonders.board.places import Corner, Edge, ends, other_end, spokes
from catan_wonders.model.messages import Call, note
from catan_wonders.model.state import Link, State, put, replace
from catan_wonders.rules.score import holder

SHORTEST = 5


class Trail(NamedTuple):
    length: int
    edges: tuple[Edge, ...]


def ships_of(state: State, player: int) -> set[Edge]:
    ship = Link(player, "ship")
    return {edge for edge, link in state.links.items() if link == ship}


def homes(state: State, player: int) -> set[Corner]:
    return {corner for corner, building in state.buildings.items() if building.owner == player}


def closed_ships(state: State, player: int, moorings: set[Corner]) -> set[Edge]:
    """The ships on a line between two moorings, such as own buildings. A rival's on the way does not open it."""
    ships = ships_of(state, player)
    closed: set[Edge] = set()

    def follow(corners: list[Corner], line: list[Edge]) -> None:
        for edge, corner in spokes(corners[-1]):
            if edge in ships and corner not in corners:
                if corner in moorings:
                    closed.update(line, [edge])
                else:
                    follow([*corners, corner], [*line, edge])

    for mooring in moorings:
        follow([mooring], [])
    return closed


def ends_a_loop(state: State, player: int, edge: Edge, moorings: set[Corner]) -> bool:
    """Whether the ship lies in a ring without a mooring, or beside the one mooring on its loop."""
    others = ships_of(state, player) - {edge}
    start, goal = ends(edge)
    reached = {start}
    waiting = [start]
    while waiting and goal not in reached:
        for ship, corner in spokes(waiting.pop()):
            if ship in others and corner not in reached:
                reached.add(corner)
                if corner not in moorings:
                    waiting.append(corner)
    return goal in reached and edge not in closed_ships(state, player, moorings)


def uncounted_ships(state: State, player: int) -> set[Edge]:
    """The ships that connect but count for nothing."""
    lit, dark = (state.lit_ships, state.dark_ships) if state.settings.wonders else (frozenset(), frozenset())
    if state.settings.open_lines_count and not dark:
        return set()
    ships = ships_of(state, player)
    doubtful = ships & dark if state.settings.open_lines_count else ships - lit
    return doubtful and doubtful - closed_ships(state, player, homes(state, player))


def longest_trail(state: State, player: int) -> Trail:
    uncounted = uncounted_ships(state, player)
    pieces = tuple(
        [(edge, piece, edge not in uncounted) for edge, (owner, piece) in state.links.items() if owner == player]
    )
    return _longest(pieces, {corner: building.owner == player for corner, building in state.buildings.items()})


def _node(corner: Corner, is_own: bool | None, piece: str, index: int) -> object:
    """An own building joins all pieces, a bare corner those of one kind, and a rival's building none."""
    if is_own is None:
        return corner, piece
    return corner if is_own else (corner, index)


def _longest(pieces: tuple[tuple[Edge, str, bool], ...], is_own: dict[Corner, bool]) -> Trail:
    exits: dict[object, list[tuple[int, bool, object]]] = {}
    for index, (edge, piece, counts) in enumerate(pieces):
        first, second = [_node(corner, is_own.get(corner), piece, index) for corner in ends(edge)]
        exits.setdefault(first, []).append((1 << index, counts, second))
        exits.setdefault(second, []).append((1 << index, counts, first))

    best = best_used = walked = 0

    def walk(node: object, used: int, length: int) -> None:
        nonlocal best, best_used, walked
        if length > best:
            best, best_used = length, used
        walked |= used
        for bit, counts, target in exits[node]:
            if not used & bit:
                walk(target, used | bit, length + counts)

    # A longest trail need not start in the middle of a chain, unless the chain is a bare ring.
    for node, ways in exits.items():
        if len(ways) != 2:
            walk(node, 0, 0)
    for node, ways in exits.items():
        if not walked & ways[0][0]:
            walk(node, 0, 0)
    return Trail(best, tuple([piece[0] for index, piece in enumerate(pieces) if best_used >> index & 1]))


def players_at(state: State, corner: Corner) -> set[int]:
    """Those whose routes a building on this corner can change."""
    return {state.links[edge].owner for edge, _ in spokes(corner) if edge in state.links}


def recount(state: State, players: set[int] | range, call: Call) -> State:
    """Measures those players' routes again and moves the card."""
    if not state.settings.routes or not players:
        return state
    lengths = state.route_lengths
    for player in players:
        lengths = put(lengths, player, longest_trail(state, player).length)
    longest = holder(lengths, state.longest, SHORTEST) if state.settings.route_card else None
    if longest is not None and longest != state.longest:
        call.append(note("route.longest", player=longest, n=lengths[longest]))
    elif longest != state.longest:
        call.append(note("route.nobody"))
    return replace(state, route_lengths=lengths, longest=longest)


def runs_from(state: State, player: int, start: Corner) -> dict[Corner, tuple[Edge, ...]]:
    """Each corner that an unbroken run of own ships reaches from `start`, with the shortest such run."""
    ships = ships_of(state, player)
    runs: dict[Corner, tuple[Edge, ...]] = {start: ()}
    waiting = [start]
    for corner in waiting:
        for edge, _ in spokes(corner) if corner == start or corner not in state.buildings else ():
            if edge in ships and (reached := other_end(edge, corner)) not in runs:
                runs[reached] = (*runs[corner], edge)
                waiting.append(reached)
    return runs
