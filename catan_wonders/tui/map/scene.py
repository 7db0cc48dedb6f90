"""What a map is to show."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from catan_wonders.board.layout import Board
from catan_wonders.board.places import Edge, Hex, Place
from catan_wonders.kit.names import initials
from catan_wonders.model.state import State
from catan_wonders.text.markers import Marker, markers, plan_markers
from catan_wonders.tui.map.camera import Bounds, Scale


class Scene(NamedTuple):
    board: Board
    state: State | None = None  # without one, the board as the game begins
    lit: Collection[Hex] = ()
    marks: Mapping[Place, str] = {}  # labels of one character
    focus: Place | None = None  # kept in view
    names: bool = False  # whether the hexes show their names
    route: Collection[Edge] = ()  # the longest route
    uncounted: Collection[Edge] = ()  # ships that do not count for it
    cursor: Hex | None = None  # the editor's, which may be beyond the board
    open_harbours: Collection[Edge] = ()  # whose kind is still to be typed
    scale: Scale | None = None  # kept as long as it has room for everything

    def bounds(self, rotation: int) -> Bounds:
        hexes = [*self.board.tiles, *([self.cursor] if self.cursor else [])]
        return Bounds.of(hexes, self.piers, rotation)

    @property
    def piers(self) -> frozenset[Edge]:
        return frozenset((*self.board.harbours, *self.open_harbours))

    @property
    def figures(self) -> dict[str, Hex]:
        source = self.state or self.board
        return {name: hex for name, hex in (("robber", source.robber), ("pirate", source.pirate)) if hex}

    @property
    def markers(self) -> list[Marker]:
        """A board that is being edited is no longer the game's, and shows its own."""
        return markers(self.state) if self.state and self.state.board is self.board else plan_markers(self.board)

    @property
    def initials(self) -> list[str]:
        return initials(self.state.seats) if self.state else []

    @property
    def lettered(self) -> tuple[object, ...]:
        """All that the lettering depends on. A roll seldom changes any of it."""
        shown = self._replace(state=None, lit=(), focus=None)
        if not (state := self.state):
            return shown
        pieces = state.buildings, state.links, state.lit_ships, state.wonders
        return *shown, state.seats, *pieces, self.figures, self.markers
