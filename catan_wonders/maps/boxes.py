"""What the boxes hold, in the editions with a frame and 19 sea hexes."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from catan_wonders.board.frame import laid_tiles
from catan_wonders.board.layout import Board
from catan_wonders.board.tiles import CHIPS, LAND, RESOURCES
from catan_wonders.maps.spiral import PRINTED_CHIPS


@dataclass(frozen=True)
class Material:
    tiles: Counter[str]
    chips: Counter[int]
    harbours: Counter[str]

    def __add__(self, other: "Material") -> "Material":
        return Material(self.tiles + other.tiles, self.chips + other.chips, self.harbours + other.harbours)

    @property
    def land(self) -> int:
        return sum(self.tiles[terrain] for terrain in LAND)

    def holds(self, needed: "Material") -> bool:
        return needed.tiles <= self.tiles and needed.chips <= self.chips and needed.harbours <= self.harbours


def _box(chips: Iterable[int], harbours: Iterable[str], **tiles: int) -> Material:
    return Material(Counter(tiles), Counter(chips), Counter(harbours))


BASE = _box(PRINTED_CHIPS[18], [*RESOURCES, *["any"] * 4], wood=4, brick=3, wool=4, grain=4, ore=3, desert=1)
SEAFARERS = _box(CHIPS, [*RESOURCES, *["any"] * 5], wood=1, brick=2, wool=1, grain=1, ore=2, gold=2, desert=2, sea=19)
BASE_EXTENSION = _box(PRINTED_CHIPS[28], ["any", "wool"], wood=2, brick=2, wool=2, grain=2, ore=2, desert=1)
SEAFARERS_EXTENSION = _box([], ["any", "wool"], gold=2, desert=1, sea=7)


def boxes_for(players: int) -> Material:
    """One base game and one Seafarers box, with both extensions for five or six."""
    return BASE + SEAFARERS + BASE_EXTENSION + SEAFARERS_EXTENSION if players > 4 else BASE + SEAFARERS


def material_of(board: Board) -> Material:
    """What lies under fog is unknown, so it is not counted. Nor is a ring of sea that stands for the frame."""
    return Material(
        Counter(tile.terrain for tile in laid_tiles(board) if tile.terrain != "fog"),
        Counter(tile.chip for tile in board.tiles.values() if tile.chip),
        Counter(board.harbours.values()),
    )
