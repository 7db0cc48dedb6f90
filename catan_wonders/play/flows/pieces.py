"""Putting pieces on the board, moving a ship, and turning over fog."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import TypeVar

from catan_wonders.board.places import Corner, Edge, P, Place, ends, spokes
from catan_wonders.board.tiles import CHIPS, PRODUCING, SEA, TERRAINS, Tile
from catan_wonders.maps.catalogue import start_note
from catan_wonders.model import entries as e
from catan_wonders.model.state import Link, State
from catan_wonders.play.interview import Interview, Pointless, good_answers, number_answers
from catan_wonders.play.pending import fog_in_reach, is_legal_place
from catan_wonders.play.questions import SWITCH, Answer
from catan_wonders.rules import links, pieces
from catan_wonders.text import questions as say
from catan_wonders.text import terms

T = TypeVar("T")


def legal_places(state: State, player: int, places: Sequence[P], make: Callable[[P], e.Move]) -> list[P]:
    return [place for place in places if is_legal_place(state, e.Entry(player, make(place)))]


def land_corners(state: State) -> list[Corner]:
    return [corner for corner in state.board.corners if state.board.touches_land(corner)]


def picked_piece(ask: Interview, text: str, things: Mapping[Place, Sequence[tuple[str, T]]]) -> T:
    """Each thing on a place has a name, and what it stands for. Where several share a place, it asks which."""
    places = list(things)
    there = things[ask.place("piece", text, places, lambda: places, player=None)]
    answers = [Answer(str(index), name) for index, (name, _) in enumerate(there)]
    index = int(ask.choose("choice", "which", text, answers, player=None)) if len(there) > 1 else 0
    return there[index][1]


def _reached(state: State, player: int) -> set[Corner]:
    """The corners at the player's buildings, roads and ships."""
    built = {corner for corner, building in state.buildings.items() if building.owner == player}
    return built.union(*(ends(edge) for edge, link in state.links.items() if link.owner == player))


def _corners_to_try(state: State, player: int) -> list[Corner]:
    must_connect = state.settings.routes and not state.matching and not state.to_place
    return sorted(_reached(state, player)) if must_connect else land_corners(state)


def _edges_to_try(state: State, player: int) -> Sequence[Edge]:
    if state.matching:
        return state.board.edges
    return sorted({edge for corner in _reached(state, player) for edge, _ in spokes(corner) if state.board.has(edge)})


def settlement(ask: Interview) -> None:
    state, player = ask.state, ask.player
    text, note = say.WHERE["settlement"], ""
    if state.to_place:
        placed = state.settings.starting_settlements - max(1, state.to_place.count(player))
        text = say.SETUP_SETTLEMENTS[max(0, placed)]
        note = start_note(state.board)

    def legal() -> list[Corner]:
        return legal_places(state, player, _corners_to_try(state, player), e.Settle)

    ask.enter(e.Settle(ask.place("corner", text(), land_corners(state), legal, e.Settle, note=note)))


def settlements(state: State, player: int) -> Iterator[e.Move]:
    return map(e.Settle, _corners_to_try(state, player))


def _upgradable(state: State) -> list[Corner]:
    return land_corners(state) if state.matching else sorted(state.buildings)


def city(ask: Interview) -> None:
    def legal() -> list[Corner]:
        return legal_places(ask.state, ask.player, _upgradable(ask.state), e.Upgrade)

    ask.enter(e.Upgrade(ask.place("corner", say.WHERE["city"](), land_corners(ask.state), legal, e.Upgrade)))


def cities(state: State, player: int) -> Iterator[e.Move]:
    return map(e.Upgrade, _upgradable(state))


def link(ask: Interview, piece: str) -> None:
    """A road or a ship. The question offers to change to the other."""
    state, player = ask.state, ask.player
    if not state.settings.routes:
        ask.enter(e.Lay(piece))
        return

    def edges_for(kind: str) -> list[Edge]:
        return legal_places(state, player, _edges_to_try(state, player), lambda edge: e.Lay(kind, edge))

    def can_lay(kind: str) -> bool:
        return pieces.left(state, player, kind) > 0 and bool(edges_for(kind))

    if ask.given("piece") in (["road"], ["ship"]):
        piece = ask.given("piece")[0]
    elif ask.pending and not can_lay(piece):
        piece = _other(piece)

    def switch() -> list[Answer]:
        other = _other(piece)
        label = say.INSTEAD(piece=terms.PIECES[other]())
        is_possible = any(ask.allows(e.Lay(other, edge)) for edge in edges_for(other))
        return [Answer(SWITCH, label, leads_to=ask.instead("piece", other))] if is_possible else []

    def lay(edge: Edge) -> e.Move:
        return e.Lay(piece, edge)

    text, edges = say.WHERE[piece](), state.board.edges
    ask.enter(lay(ask.place("edge", text, edges, lambda: edges_for(piece), lay, switch, always=not ask.pending)))


road, ship = partial(link, piece="road"), partial(link, piece="ship")


def _other(piece: str) -> str:
    return "ship" if piece == "road" else "road"


def links_of(piece: str, state: State, player: int) -> Iterator[e.Move]:
    if state.settings.routes:
        yield from (e.Lay(piece, edge) for edge in _edges_to_try(state, player))
    elif state.settings.hands:  # nothing is placed, but it is paid for
        yield e.Lay(piece)


roads, ships = partial(links_of, "road"), partial(links_of, "ship")


def _own_ships(state: State, player: int) -> list[Edge]:
    return sorted(edge for edge, found in state.links.items() if found == Link(player, "ship"))


def _targets(state: State, player: int, source: Edge) -> list[Edge]:
    lifted = links.lift(state, source)
    near = (edge for edge in _edges_to_try(lifted, player) if edge != source)
    return [edge for edge in near if not any(links.site_faults(lifted, player, "ship", edge))]


def _may_leave(state: State, player: int, ship: Edge) -> bool:
    return not any(links.departure_faults(state, player, ship))


def sail(ask: Interview) -> None:
    state, player = ask.state, ask.player
    if not state.settings.routes:
        ask.enter(e.Sail())
        return
    ships = _own_ships(state, player)
    movable = [ship for ship in ships if _may_leave(state, player, ship) and _targets(state, player, ship)]
    faults = (fault for ship in ships for fault in links.departure_faults(state, player, ship))
    why_not = "" if movable else ask.reader.reasons(state, faults) or say.NO_SHIPS()

    def anywhere(ship: Edge) -> e.Move:
        return e.Sail((ship, _targets(state, player, ship)[0]))

    source = ask.place("ship", say.WHICH_SHIP(), ships, lambda: movable, anywhere, warning=why_not)
    target = ask.place("edge", say.SHIP_TO(), state.board.edges, lambda: _targets(state, player, source))
    ask.enter(e.Sail((source, target)))


def sailings(state: State, player: int) -> Iterator[e.Move]:
    for ship in _own_ships(state, player) if state.settings.routes else ():
        if _may_leave(state, player, ship):
            yield from (e.Sail((ship, target)) for target in _targets(state, player, ship)[:1])


def reveal(ask: Interview) -> None:
    if not ask.state.board.fog:
        raise Pointless(say.NO_FOG())
    reached = fog_in_reach(ask.state, ask.player)
    # The terrain is always asked, so even a scribe who starts this has one more key to press.
    if len(reached) == 1 and not ask.given("hex") and not ask.draft.anywhere:
        hex = reached[0]
    else:
        hex = ask.place("hex", say.WHICH_FOG(), sorted(ask.state.board.fog), lambda: reached)
    terrains = good_answers(name for name in TERRAINS if name != "fog")
    terrain = ask.choose("choice", "terrain", say.WHAT_FOUND(), terrains, shows=(hex,))
    chip = 0
    if terrain in PRODUCING:
        chips = [*number_answers(CHIPS), Answer("0", say.NO_CHIP())]
        chip = int(ask.choose("number", "chip", say.WHICH_CHIP(), chips, shows=(hex,)))
    ask.enter(e.Reveal(hex, Tile(terrain, chip or None)))


def discoveries(state: State, player: int) -> Iterator[e.Move]:
    return (e.Reveal(hex, SEA) for hex in state.board.fog)
