"""The players' pieces. Each carries its owner's initial, so that nothing depends on colour."""

from collections.abc import Collection

from catan_wonders.board.places import Corner, Edge, Hex, ends, turned
from catan_wonders.kit.names import initials
from catan_wonders.kit.screen.theme import badge
from catan_wonders.model.state import Building, Link, State
from catan_wonders.text.rulebook import WONDERS
from catan_wonders.tui.map import scenery
from catan_wonders.tui.map.canvas import Canvas
from catan_wonders.tui.map.ground import seam, stroke

_LINES = {"|": "┃", "/": "╱", "\\": "╲"}


def route_facts(state: State) -> tuple[object, ...]:
    """All that `draw_routes` depends on."""
    return state.links, state.buildings, state.lit_ships, state.dark_ships, state.longest, state.seats, state.settings


def draw_routes(canvas: Canvas, state: State, route: Collection[Edge], uncounted: Collection[Edge]) -> None:
    letters = initials(state.seats)
    for edge, link in state.links.items():
        sign = "×" if edge in uncounted else "*" if edge in state.lit_ships else "~" if link.piece == "ship" else ""
        _draw_link(canvas, state, edge, link, letters[link.owner], sign, edge in route)


def draw_pieces(canvas: Canvas, state: State) -> None:
    """All but roads and ships."""
    letters = initials(state.seats)
    for hex, name in ((state.robber, "robber"), (state.pirate, "pirate")):
        if hex:
            scenery.draw_figure(canvas, hex, name)
    sites = [standing.site for standing in state.wonders.values()]
    for corner, building in state.buildings.items():
        _draw_building(canvas, state, corner, building, letters[building.owner], corner in sites)
    for index, (id, standing) in enumerate(state.wonders.items()):
        if isinstance(standing.site, Hex):
            style = badge(state.seats[standing.owner].colour)
            _draw_wonder(canvas, standing.site, WONDERS[id].short(), style, sites[:index].count(standing.site))


def _draw_link(canvas: Canvas, state: State, edge: Edge, link: Link, letter: str, sign: str, lit: bool) -> None:
    camera, colour = canvas.camera, state.seats[link.owner].colour
    pixels = seam(camera, edge)
    column, row = camera.cell(edge)
    # On a small map only the longest route is solid, so that the buildings still stand out.
    is_solid = lit or colour == "black" or (camera.scale.tip and not canvas.outlined)
    style = badge(colour) if is_solid else canvas.quiet(f"bold ${colour} on $dark")
    beside = sorted({(at, half // 2) for at, half in pixels if half // 2 == row or at == column} - {(column, row)})
    if is_solid:
        canvas.paint(pixels, colour)
    else:
        for cell in beside:
            canvas.write(*cell, _LINES[stroke(turned(edge, camera.rotation))], style)
    canvas.write(column, row, letter.lower()[0], f"underline {style}" if sign and not beside else style)
    for cell in beside if sign else ():
        canvas.write(*cell, sign, style)
    for corner in ends(edge) if lit else ():
        canvas.write(*camera.cell(corner), "•", "bold $mark on $dark")


def _draw_building(canvas: Canvas, state: State, at: Corner, building: Building, letter: str, wonder: bool) -> None:
    colour = state.seats[building.owner].colour
    column, row = canvas.camera.cell(at)
    width, height = canvas.camera.scale
    is_city = building.piece == "city"
    if is_city:
        text = f"★{letter}★" if wonder else f"[{letter}]"
        text = f" {text} " if height > 4 else text
    else:
        text = f" {letter} " if width > 6 else letter
    if height > 3:
        reach = len(text) // 2
        walls = range(-reach, reach + 1)
        if state.links:  # a gap between the building and its roads
            around = range(column - reach - 1, column + reach + 2)
            canvas.paint([(at, half) for at in around for half in range(2 * row - 1, 2 * row + 3)], "seam")
        roof = [*((across, 1) for across in walls), *((across, 2) for across in walls[::2])] if is_city else [(0, 1)]
        canvas.paint([(column + across, 2 * row - up) for across, up in roof], colour)
    canvas.centre(column, row, text, badge(colour))


def _draw_wonder(canvas: Canvas, hex: Hex, name: str, style: str, earlier: int) -> None:
    """Where a hex holds several, the later ones get only a star."""
    width, height = canvas.camera.scale
    column, row = scenery.chip_cell(canvas, hex)
    if height < 3:
        canvas.write(column - 1 + (width == 4), row + (width == 4), "★", style)
    elif height == 3 or earlier:
        canvas.write(column + width // 2 - 1, row - max(0, earlier - (height > 3)), "★", style)
    else:
        canvas.centre(column, row + 1 + (height > 5), f"★{name}"[: width - 3], style)
