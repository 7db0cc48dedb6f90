"""What lies on corners: buildings and labels."""

from catan_wonders.board.places import Corner, turned
from catan_wonders.tui.colours import badge
from catan_wonders.tui.map.lettering import Lettering, Sign, Spot, centred
from catan_wonders.tui.map.scene import Scene


def write_corners(lettering: Lettering, scene: Scene) -> None:
    state = scene.state
    buildings = {}
    if state:
        letters, sites = scene.initials, {standing.site for standing in state.wonders.values()}
        for corner, (owner, piece, _) in state.buildings.items():
            if scene.board.has(corner):
                text = _building_text(lettering, letters[owner], piece, corner in sites)
                buildings[corner] = _write_building(
                    lettering, corner, text, piece, state.seats[owner].colour, bool(state.links)
                )
    for place, label in scene.marks.items():
        if isinstance(place, Corner):
            lettering.label(place, label, _label_spots(lettering, place, buildings.get(place)))


def _building_text(lettering: Lettering, letter: str, piece: str, holds_wonder: bool) -> str:
    width, height = lettering.scale
    is_roomy = width >= 10 and height > 2
    if piece != "city":
        return f" {letter} " if is_roomy else letter
    text = f"★{letter}★" if holds_wonder else f"[{letter}]"
    # A city is told from a settlement by its roof or, where there are no roofs, by its width.
    return f" {text} " if is_roomy and height != 4 else text


def _write_building(
    lettering: Lettering, corner: Corner, text: str, piece: str, colour: str, has_roads: bool
) -> Sign | None:
    column, row = lettering.cell(corner)
    if lettering.scale.tip:
        reach = len(text) // 2
        around = range(column - reach - 1, column + reach + 2)
        gap = ((at, half) for at in around for half in range(2 * row - 1, 2 * row + 3))
        if has_roads:  # or it would melt into them
            lettering.paint(gap, "seam")
        roof = _battlements(reach, lettering.scale.height) if piece == "city" else [(0, 1)]
        lettering.paint([(column + across, 2 * row - up) for across, up in roof], colour)
    return lettering.require([centred("building", corner, column, row, text, badge(colour))])


def _battlements(reach: int, height: int) -> list[tuple[int, int]]:
    """Pixels across and up. They are low where they would hide the edge above them."""
    walls = range(-reach, reach + 1)
    if height == 4:
        return [(across, 1) for across in walls[::2]]
    return [(across, 1) for across in walls] + [(across, 2) for across in walls[::2]]


def _label_spots(lettering: Lettering, corner: Corner, building: Sign | None) -> list[Spot]:
    column, row = lettering.cell(corner)
    if not building:
        return [(column, row)]
    beside = [(building.column - 1, row), (building.column + len(building.text), row)]
    is_moved_in = (column, row) != lettering.scale.cell(turned(corner, lettering.rotation))
    if lettering.scale.tip and not is_moved_in:  # in the tip of the hex above or below, where no edge leaves the corner
        is_top_of_a_hex = turned(corner, lettering.rotation).y % 6 == 2
        return [(column, row + 1 if is_top_of_a_hex else row - 1), *beside]
    return beside
