"""What lies on corners and edges: buildings, roads, ships, and their labels."""

from catan_wonders.board.places import Corner, Edge, ends, turned
from catan_wonders.kit.names import initials
from catan_wonders.kit.screen.theme import badge
from catan_wonders.model.state import State
from catan_wonders.tui.map.ground import stroke
from catan_wonders.tui.map.lettering import Lettering, Sign, Spot, centred
from catan_wonders.tui.map.scene import Scene

_SLOPING_ROADS = {"/": "╱", "\\": "╲"}


def write_corners(lettering: Lettering, scene: Scene) -> None:
    state = scene.state
    buildings = {}
    if state:
        letters, sites = initials(state.seats), {standing.site for standing in state.wonders.values()}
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
        walls = range(-reach, reach + 1)
        roof = [(across, 1) for across in walls] + [(across, 2) for across in walls[::2]]
        roof = roof if piece == "city" else [(0, 1)]
        lettering.paint([(column + across, 2 * row - up) for across, up in roof], colour)
    return lettering.require([centred("building", corner, column, row, text, badge(colour))])


def _label_spots(lettering: Lettering, corner: Corner, building: Sign | None) -> list[Spot]:
    column, row = lettering.cell(corner)
    if not building:
        return [(column, row)]
    beside = [(building.column - 1, row), (building.column + len(building.text), row)]
    if lettering.scale.tip:  # in the tip of the hex above or below, where no edge leaves the corner
        is_top_of_a_hex = turned(corner, lettering.rotation).y % 6 == 2
        return [(column, row + 1 if is_top_of_a_hex else row - 1), *beside]
    return beside


class Links:
    """Roads and ships. Each first takes one cell, and in the end whatever is still free of its edge."""

    def __init__(self, lettering: Lettering, scene: Scene) -> None:
        self.lettering, self.scene = lettering, scene
        links = scene.state.links if scene.state else {}
        self.edges = [edge for edge in links if scene.board.has(edge)]
        self._first: dict[Edge, Sign] = {}

    def paint(self) -> None:
        """On a large map they are bars of pixels."""
        state = self.scene.state
        for edge in self.edges if state and self._are_bars else ():
            assert state
            self.lettering.paint(self.lettering.seam(edge), state.seats[state.links[edge].owner].colour)

    @property
    def _are_bars(self) -> bool:
        return bool(self.lettering.scale.tip) and not self.lettering.outlined

    def write_essentials(self) -> None:
        lettering, state = self.lettering, self.scene.state
        labels = {place: label for place, label in self.scene.marks.items() if isinstance(place, Edge)}
        for edge, label in labels.items():
            spots = lettering.between(edge)
            if len(spots) == 1 and edge in self.edges:
                column, row = spots[0]
                spots = [(column - 1, row), (column + 1, row)]
            lettering.label(edge, label, spots)
        for edge in self.edges:
            assert state
            text, style = self._look(state, edge)
            if sign := lettering.require(Sign("link", edge, *spot, text, style) for spot in lettering.between(edge)):
                self._first[edge] = sign

    def _look(self, state: State, edge: Edge) -> tuple[str, str]:
        owner, piece = state.links[edge]
        colour = state.seats[owner].colour
        if self._are_bars or colour == "black":
            style = self.lettering.quiet(badge(colour))
        else:
            style = self.lettering.quiet(f"bold ${colour} on $seam")
        if edge in self.scene.uncounted:
            return "×", style
        if piece == "ship":
            return "○" if edge in state.lit_ships else "≈", style
        if self._are_bars:
            return " ", style
        slope = stroke(turned(edge, self.lettering.rotation))
        if slope == "|":
            return "┃", style
        return _SLOPING_ROADS[slope] if self.lettering.scale.tip else "━", style

    def write_rest(self) -> None:
        lettering, state = self.lettering, self.scene.state
        if not state:
            return
        letters = initials(state.seats)
        for edge, first in self._first.items():
            spots = lettering.between(edge)[: 2 if self._are_bars else None]
            if not self._are_bars or first.text != " ":
                for column, row in spots:
                    lettering.offer([first._replace(column=column, row=row)])
            letter = letters[state.links[edge].owner].lower()[0]
            if self._needs_initial(state, edge) and not letter.isdigit():  # a seat's number would look like a chip
                self._write_initial(first, letter, spots)
        for corner in {corner for edge in self.scene.route if edge in self._first for corner in ends(edge)}:
            style = lettering.quiet("bold $mark on $seam")
            lettering.offer([Sign("link", corner, *lettering.cell(corner), "•", style)])

    def _needs_initial(self, state: State, edge: Edge) -> bool:
        """While labels show, they are the only small letters. Beside its owner's building a piece needs none."""
        owners = [state.buildings[corner].owner for corner in ends(edge) if corner in state.buildings]
        return not self.scene.marks and owners != [state.links[edge].owner]

    def _write_initial(self, first: Sign, letter: str, spots: list[Spot]) -> None:
        lettering = self.lettering
        is_alone = sum(lettering.signs.get(spot, first._replace(kind="")).kind == "link" for spot in spots) == 1
        is_ship = first.text in "≈○"
        if is_alone and first.text == "×":
            return
        lettering.erase([first])
        style = f"underline {first.style}" if is_alone and is_ship else first.style
        lettering.offer([first._replace(text=letter, style=style), first])
