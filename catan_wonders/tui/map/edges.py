"""What lies on edges: roads, ships and labels.

A road or ship first takes one cell, and in the end whatever is still free of its edge.
"""

from catan_wonders.board.places import Edge, ends, turned
from catan_wonders.model.state import State
from catan_wonders.tui.colours import badge
from catan_wonders.tui.map.ground import stroke
from catan_wonders.tui.map.lettering import Lettering, Sign
from catan_wonders.tui.map.scene import Scene

_FLAT_ROADS = {"|": "┃", "/": "━", "\\": "━"}
_SLOPING_ROADS = {"|": "┃", "/": "╱", "\\": "╲"}
_SHIP, _LIT_SHIP, _UNCOUNTED = "≈", "*", "×"


def _are_bars(lettering: Lettering) -> bool:
    """On a large map in colour, roads and ships are bars of pixels."""
    return bool(lettering.scale.tip) and not lettering.outlined


def paint_links(lettering: Lettering, scene: Scene) -> None:
    if scene.state and _are_bars(lettering):
        for edge, link in scene.state.links.items():
            if scene.board.has(edge):
                lettering.paint(lettering.seam(edge), scene.state.seats[link.owner].colour)


def write_labels(lettering: Lettering, scene: Scene) -> None:
    for place, label in scene.marks.items():
        if isinstance(place, Edge):
            spots = lettering.between(place)
            if len(spots) == 1 and scene.state and place in scene.state.links:  # the piece keeps the only cell
                column, row = spots[0]
                spots = [(column - 1, row), (column + 1, row)]
            lettering.label(place, label, spots)


def begin_links(lettering: Lettering, scene: Scene) -> dict[Edge, Sign]:
    """Returns the cell that each got."""
    begun: dict[Edge, Sign] = {}
    if not (state := scene.state):
        return begun
    styles = [_style(lettering, seat.colour) for seat in state.seats]
    for edge in filter(scene.board.has, state.links):
        text, style = _text(lettering, scene, state, edge), styles[state.links[edge].owner]
        if sign := lettering.require(Sign("link", edge, *spot, text, style) for spot in lettering.between(edge)):
            begun[edge] = sign
    return begun


def _style(lettering: Lettering, colour: str) -> str:
    is_solid = _are_bars(lettering) or colour == "black"  # a black line would not show on the seam
    return lettering.quiet(badge(colour) if is_solid else f"bold ${colour} on $seam")


def _text(lettering: Lettering, scene: Scene, state: State, edge: Edge) -> str:
    if edge in scene.uncounted:
        return _UNCOUNTED
    if state.links[edge].piece == "ship":
        return _LIT_SHIP if edge in state.lit_ships else _SHIP
    if _are_bars(lettering):
        return " "
    roads = _SLOPING_ROADS if lettering.scale.tip else _FLAT_ROADS
    return roads[stroke(turned(edge, lettering.rotation))]


def finish_links(lettering: Lettering, scene: Scene, begun: dict[Edge, Sign]) -> None:
    if not (state := scene.state):
        return
    letters, are_bars = [initial.lower()[0] for initial in scene.initials], _are_bars(lettering)
    for edge, first in begun.items():
        spots = lettering.between(edge)
        if are_bars:
            spots = [] if first.text == " " else spots[:2]
        free = [spot for spot in spots if spot not in lettering.signs]
        more = [lettering.offer([Sign("link", edge, *spot, first.text, first.style)]) for spot in free]
        # While labels show, they are the only small letters.
        if not scene.marks and not _leaves_own_building(state, edge):
            _write_initial(lettering, first, letters[state.links[edge].owner], is_alone=not any(more))
    style = lettering.quiet("bold $mark on $seam")
    for corner in {corner for edge in scene.route if edge in begun for corner in ends(edge)}:
        lettering.offer([Sign("link", corner, *lettering.cell(corner), "•", style)])


def _leaves_own_building(state: State, edge: Edge) -> bool:
    """Then the building's initial serves for both."""
    owners = [state.buildings[corner].owner for corner in ends(edge) if corner in state.buildings]
    return owners == [state.links[edge].owner]


def _write_initial(lettering: Lettering, first: Sign, letter: str, is_alone: bool) -> None:
    """Where it takes a ship's only cell, it is underlined."""
    if is_alone and first.text in (_LIT_SHIP, _UNCOUNTED):
        return
    style = f"underline {first.style}" if is_alone and first.text == _SHIP else first.style
    lettering.erase([first])
    lettering.offer([first._replace(text=letter, style=style), first])
