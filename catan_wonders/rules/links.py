"""Roads and ships: building them, moving a ship, and the fog that they find."""

from collections.abc import Iterator

from catan_wonders.board.places import Corner, Edge, Hex, corners_of, ends, hexes_at, spokes
from catan_wonders.model import entries as e
from catan_wonders.model.messages import Call, Fault, fault, impossible, note
from catan_wonders.model.state import Link, State, less_one, replace, with_more, without
from catan_wonders.rules import bank, blocking, features, pieces, production, steps, trails, turns


def ground_faults(state: State, piece: str, edge: Edge) -> Iterator[Fault]:
    """What speaks against any such piece on this edge, whoever lays it."""
    if edge in state.links:
        yield impossible("site", "site.taken", place=edge, other=state.links[edge].owner)
    if piece == "road":
        if not state.board.touches_land(edge):
            yield fault("site", "road.no_land")
    elif not state.board.touches_sea(edge):
        yield fault("site", "ship.no_sea")
    elif blocking.is_beside_pirate(state, edge) and not state.matching:
        yield fault("site", "ship.pirate")


def site_faults(state: State, player: int, piece: str, edge: Edge) -> Iterator[Fault]:
    yield from ground_faults(state, piece, edge)
    if state.matching:
        return
    if step := steps.find(state, player, ("road",)):
        if step.at not in ends(edge):
            yield fault("site", "link.setup", place=step.at)
        return
    own = Link(player, piece)
    blocker = None
    for corner in ends(edge):
        building = state.buildings.get(corner)
        if building and building.owner == player:
            return
        if any(other != edge and state.links.get(other) == own for other, _ in spokes(corner)):
            if not building:
                return
            blocker = building.owner
    if blocker is None:
        yield fault("site", f"{piece}.unconnected", player=player)
    else:
        yield fault("site", "link.blocked", other=blocker)


def _is_setup_piece(state: State, player: int) -> bool:
    if state.settings.routes:
        return steps.find(state, player, ("road",)) is not None
    return not state.started and player not in state.turn.free_links


def check_lay(state: State, player: int, move: e.Lay) -> Iterator[Fault]:
    if state.settings.routes:
        if move.edge is None:
            yield impossible("syntax", "link.needs_edge")
            return
        yield from site_faults(state, player, move.piece, move.edge)
        yield from pieces.check_left(state, player, move.piece)
    if player not in state.turn.free_links and not _is_setup_piece(state, player):
        yield from bank.check_price(state, player, move.piece)


def lay(state: State, player: int, move: e.Lay, call: Call) -> State:
    call.append(note(f"{move.piece}.built", player=player))
    if _is_setup_piece(state, player):
        state = steps.done(state, steps.find(state, player, ("road",)))
    elif player in state.turn.free_links:
        state = replace(state, turn=state.turn._replace(free_links=less_one(state.turn.free_links, player)))
    else:
        state = bank.pay_price(state, player, move.piece)
    if not state.settings.routes or move.edge is None:
        return state
    return trails.recount(place(state, Link(player, move.piece), (move.edge,), call), {player}, call)


def place(state: State, link: Link, edges: tuple[Edge, ...], call: Call) -> State:
    state = replace(state, links={**state.links, **dict.fromkeys(edges, link)})
    if link.piece == "ship" and turns.has_begun(state) and not state.matching:
        state = replace(state, turn=state.turn._replace(new_ships=with_more(state.turn.new_ships, *edges)))
    if not state.board.fog.isdisjoint([hex for edge in edges for end in ends(edge) for hex in hexes_at(end)]):
        call.append(note("fog.reached", player=link.owner))
    for edge in edges if link.piece == "ship" and state.features else ():
        for feature in features.in_play(state):
            state = feature.on_ship(state, link.owner, edge, call)
    return state


def lift(state: State, edge: Edge) -> State:
    """Takes a piece off the board. Wherever it goes next, it is an ordinary one."""
    return replace(
        state,
        links=without(state.links, edge),
        lit_ships=state.lit_ships - {edge},
        dark_ships=state.dark_ships - {edge},
    )


def is_open_end(state: State, player: int, corner: Corner) -> bool:
    building = state.buildings.get(corner)
    if building and building.owner == player:
        return False
    return [state.links.get(edge) for edge, _ in spokes(corner)].count(Link(player, "ship")) == 1


def departure_faults(state: State, player: int, edge: Edge) -> Iterator[Fault]:
    if state.links.get(edge) != Link(player, "ship"):
        yield impossible("site", "sail.no_ship", player=player, place=edge)
    elif not state.matching:
        moorings = trails.homes(state, player).union(*(f.anchors(player) for f in features.in_play(state)))
        is_tip = any(corner not in moorings and is_open_end(state, player, corner) for corner in ends(edge))
        if not is_tip and not trails.ends_a_loop(state, player, edge, moorings):
            yield fault("site", "sail.not_end")
        if blocking.is_beside_pirate(state, edge):
            yield fault("site", "sail.pirate")
        if edge in state.turn.new_ships:
            yield fault("rule", "sail.new")
        if player in state.turn.sailed:
            yield fault("rule", "sail.once", player=player)


def check_sail(state: State, player: int, move: e.Sail) -> Iterator[Fault]:
    if not state.settings.routes:
        return
    if not move.edges:
        yield impossible("syntax", "link.needs_edge")
        return
    source, target = move.edges
    yield from departure_faults(state, player, source)
    if source == target:
        yield fault("site", "sail.same")
    yield from site_faults(lift(state, source), player, "ship", target)


def sail(state: State, player: int, move: e.Sail, call: Call) -> State:
    call.append(note("sail.done", player=player))
    if not state.settings.routes:
        return state
    source, target = move.edges
    sailed = () if state.matching else with_more(state.turn.sailed, player)
    new_ships = state.turn.new_ships  # a moved ship is not a new one
    state = place(lift(state, source), Link(player, "ship"), (target,), call)
    return trails.recount(replace(state, turn=state.turn._replace(sailed=sailed, new_ships=new_ships)), {player}, call)


def reaches(state: State, player: int, hex: Hex) -> bool:
    """Whether a road or ship of the player's does, as far as that is checked."""
    if not state.settings.routes or state.matching:
        return True
    return any(player in trails.players_at(state, corner) for corner in corners_of(hex))


def finder(state: State, hex: Hex) -> int:
    """The player on turn if they reach that fog, else whoever laid the last road or ship."""
    if reaches(state, state.current, hex) or not state.links:
        return state.current
    return list(state.links.values())[-1].owner


def reached_fog(state: State) -> dict[Hex, int]:
    """The hexes that are still to be revealed, each with a player whose road or ship is there."""
    laid = state.links.items() if state.settings.routes and state.board.fog else ()
    near = {hex: link.owner for edge, link in laid for end in ends(edge) for hex in hexes_at(end)}
    return {hex: near[hex] for hex in sorted(near.keys() & state.board.fog)}


def check_reveal(state: State, player: int, move: e.Reveal) -> Iterator[Fault]:
    if move.hex not in state.board.fog:
        yield fault("site", "fog.none", place=move.hex)
    elif not reaches(state, player, move.hex):
        yield fault("site", "fog.unreached", player=player)


def reveal(state: State, player: int, move: e.Reveal, call: Call) -> State:
    state = replace(state, board=state.board.with_tile(move.hex, move.tile))
    call.append(note("fog.revealed", place=move.hex))
    return state if state.matching else production.one_card_each(state, player, [move.hex], call)
