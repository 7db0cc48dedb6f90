"""The board: tiles, harbours, islands, and the names of its places."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TypeVar

from catan_wonders.board.fixtures import Fixture
from catan_wonders.board.places import (
    CORNER_OFFSETS,
    EDGE_OFFSETS,
    Corner,
    Edge,
    Hex,
    Place,
    corners_of,
    edges_of,
    ends,
    hexes_at,
    neighbours,
    shifted,
    turned,
)
from catan_wonders.board.tiles import SEA, Tile

MAX_SIDE = 40
F = TypeVar("F", bound=Fixture)

_DIRECTIONS = {offset: name for offsets in (CORNER_OFFSETS, EDGE_OFFSETS) for name, offset in offsets.items()}


def row_letters(row: int) -> str:
    """
    >>> row_letters(0), row_letters(25), row_letters(26)
    ('A', 'Z', 'AA')
    """
    return (row_letters(row // 26 - 1) if row >= 26 else "") + chr(ord("A") + row % 26)


def first_desert(tiles: Mapping[Hex, Tile]) -> Hex | None:
    return min((hex for hex, tile in tiles.items() if tile.terrain == "desert"), default=None)


@dataclass(frozen=True)
class Board:
    """Row A lies at y = 0. `robber` and `pirate` are where they start."""

    tiles: Mapping[Hex, Tile]
    harbours: Mapping[Edge, str] = field(default_factory=dict)
    robber: Hex | None = None
    pirate: Hex | None = None
    fixtures: tuple[Fixture, ...] = ()  # in the header's order

    def all(self, kind: type[F]) -> list[F]:
        return [fixture for fixture in self.fixtures if isinstance(fixture, kind)]

    def tile(self, hex: Hex) -> Tile:
        """Beyond the listed hexes lies the frame, which counts as sea."""
        return self.tiles.get(hex, SEA)

    def has(self, place: Place) -> bool:
        return place in self.tiles if isinstance(place, Hex) else not self.tiles.keys().isdisjoint(hexes_at(place))

    def touches_land(self, place: Corner | Edge) -> bool:
        return not self.land.isdisjoint(hexes_at(place))

    def touches_sea(self, place: Corner | Edge) -> bool:
        return any(self.tile(hex).terrain == "sea" for hex in hexes_at(place))

    def may_touch_land(self, place: Corner | Edge) -> bool:
        """Fog may hide either."""
        return self.touches_land(place) or not self.fog.isdisjoint(hexes_at(place))

    def may_touch_sea(self, place: Corner | Edge) -> bool:
        return self.touches_sea(place) or not self.fog.isdisjoint(hexes_at(place))

    def is_coast(self, edge: Edge) -> bool:
        return self.touches_land(edge) and self.touches_sea(edge)

    def chips_at(self, corner: Corner) -> list[int]:
        return sorted(chip for hex in hexes_at(corner) if (chip := self.tile(hex).chip))

    def harbours_at(self, corner: Corner) -> tuple[str, ...]:
        return self.harbour_corners.get(corner, ())

    def island_at(self, corner: Corner) -> int | None:
        # The hexes at a corner share edges, so a corner never touches two islands.
        return next((self.islands[hex] for hex in hexes_at(corner) if hex in self.islands), None)

    def name(self, place: Place) -> str:
        """`C2`, or a corner or edge by the last hex in reading order that has it: `C2.nw`."""
        if isinstance(place, Hex):
            return self.hex_names[place]
        hex = next(hex for hex in reversed(hexes_at(place)) if hex in self.tiles)
        return f"{self.hex_names[hex]}.{_DIRECTIONS[place.y - hex.y, place.x - hex.x]}"

    def with_tile(self, hex: Hex, tile: Tile) -> "Board":
        changed = replace(self, tiles={**self.tiles, hex: tile})
        if hex in self.tiles:  # the shape is the same, so what follows from it alone can be shared
            shape = ("hexes", "corners", "edges", "hex_names", "hexes_by_name")
            vars(changed).update({name: vars(self)[name] for name in shape if name in vars(self)})
        return changed

    def moved(self, steps: int = 0, by: Hex = Hex(0, 0)) -> "Board":  # noqa: B008 - a tuple
        """The board turned clockwise in steps of 60°, then shifted."""
        return Board(
            {shifted(turned(hex, steps), by): tile for hex, tile in self.tiles.items()},
            {shifted(turned(edge, steps), by): kind for edge, kind in self.harbours.items()},
            self.robber and shifted(turned(self.robber, steps), by),
            self.pirate and shifted(turned(self.pirate, steps), by),
            tuple(fixture.with_places(lambda place: shifted(turned(place, steps), by)) for fixture in self.fixtures),
        )

    @property
    def offset_to_row_a(self) -> Hex:
        """The shift that makes the top row row A."""
        top = self.hexes[0].y
        return Hex(-top, top // 3 % 4)

    @property
    def is_too_large(self) -> bool:
        xs = [hex.x for hex in self.tiles]
        return self.hexes[-1].y - self.hexes[0].y >= 6 * MAX_SIDE or max(xs) - min(xs) >= 4 * MAX_SIDE

    @cached_property
    def hexes(self) -> tuple[Hex, ...]:
        return tuple(sorted(self.tiles))

    @cached_property
    def corners(self) -> tuple[Corner, ...]:
        return tuple(sorted({corner for hex in self.tiles for corner in corners_of(hex)}))

    @cached_property
    def edges(self) -> tuple[Edge, ...]:
        return tuple(sorted({edge for hex in self.tiles for edge in edges_of(hex)}))

    @cached_property
    def land(self) -> frozenset[Hex]:
        return frozenset(hex for hex, tile in self.tiles.items() if tile.is_land)

    @cached_property
    def fog(self) -> frozenset[Hex]:
        return frozenset(hex for hex, tile in self.tiles.items() if tile.terrain == "fog")

    @cached_property
    def seas(self) -> tuple[Hex, ...]:
        """The listed sea hexes. The pirate needs one."""
        return tuple(hex for hex in self.hexes if self.tiles[hex].terrain == "sea")

    @cached_property
    def hexes_by_chip(self) -> Mapping[int, list[Hex]]:
        found: dict[int, list[Hex]] = {}
        for hex in self.hexes:
            if chip := self.tiles[hex].chip:
                found.setdefault(chip, []).append(hex)
        return found

    @cached_property
    def own_chips(self) -> Mapping[Place, int]:
        """The places other than hexes on which a chip lies, such as villages."""
        marks = (mark for fixture in self.fixtures for mark in fixture.marks())
        return {mark.place: mark.blanks["chip"] for mark in marks if "chip" in mark.blanks}

    @cached_property
    def harbour_corners(self) -> Mapping[Corner, tuple[str, ...]]:
        found: dict[Corner, tuple[str, ...]] = {}
        for edge, kind in self.harbours.items():
            for corner in ends(edge):
                found[corner] = (*found.get(corner, ()), kind)
        return found

    @cached_property
    def islands(self) -> Mapping[Hex, int]:
        """Each land hex's island, numbered from 0 in reading order."""
        found: dict[Hex, int] = {}
        starts = (hex for hex in self.hexes if hex in self.land and hex not in found)
        for number, start in enumerate(starts):
            waiting = [start]
            while waiting:
                hex = waiting.pop()
                found[hex] = number
                waiting += [other for other in neighbours(hex) if other in self.land and other not in found]
        return found

    @cached_property
    def without_deserts(self) -> "Board":
        return Board({hex: tile for hex, tile in self.tiles.items() if tile.terrain != "desert"})

    @cached_property
    def hex_names(self) -> Mapping[Hex, str]:
        names: dict[Hex, str] = {}
        in_row: dict[int, int] = {}
        for hex in self.hexes:
            in_row[hex.y] = in_row.get(hex.y, 0) + 1
            names[hex] = f"{row_letters(hex.y // 6)}{in_row[hex.y]}"
        return names

    @cached_property
    def hexes_by_name(self) -> Mapping[str, Hex]:
        """By lower-case name."""
        return {name.lower(): hex for hex, name in self.hex_names.items()}
