"""Fair random boards."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from catan_wonders.board.layout import Board, first_desert
from catan_wonders.board.places import Hex, neighbours
from catan_wonders.board.tiles import HARBOURS, LAND, RESOURCES, SEA, Tile, pips
from catan_wonders.maps.boxes import BASE, BASE_EXTENSION, Material, boxes_for, material_of
from catan_wonders.maps.chance import Chance
from catan_wonders.maps.coasts import draw_islands, harbour_places
from catan_wonders.maps.regions import home_land, open_land
from catan_wonders.maps.spiral import PRINTED_CHIPS
from catan_wonders.maps.survey import RED, is_blank, wonders_without_site
from catan_wonders.model.settings import Settings

T = TypeVar("T")

# Where only part of a box is needed, the earlier kinds are taken first. Two hexes already serve all hex wonders.
_TERRAIN_ORDER = ("wood", "desert", "brick", "wool", "grain", "ore", "gold")
_CHIP_ORDER = (4, 9, 10, 5, 6, 11, 8, 3, 2, 12)

_LARGEST_ISLAND = (BASE + BASE_EXTENSION).land
_RICHEST_CORNER = 12  # pips
_HEXES_TO_TRY = 600  # a small board gets many deals; a large one is even by itself
_SWAPS_A_HEX = 12
_FORBIDDEN = 1000


def fair_board(board: Board, seed: int, settings: Settings | None = None) -> Board:
    """Fills a blank shape from the boxes, or deals a filled board's land, chips and harbours afresh.

    No 6 or 8 lies beside a 6 or 8, and every wonder has a site if the shape allows it. A filled board keeps its
    sea, its fog and the places of its harbours, and its own tiles and chips if a fair board can be made of them.
    One with a scenario's features gets the variable set-up, for which `settings` say whether deserts divide it.
    """
    if board.fixtures and board.land:
        return variable_set_up(board, seed, settings or Settings())
    chance = Chance(seed)
    shape = _with_land(board, chance) if is_blank(board) else board
    if not shape.land:
        return board
    shape = _with_harbours(shape, is_blank(board), chance)
    if not is_blank(board):
        dealt = _fairest(shape, lambda: _deal(shape, material_of(shape), chance))
        if dealt and not wonders_without_site(dealt):
            return dealt
    return _fairest(shape, lambda: _deal(shape, _from_boxes(shape), chance)) or shape


def variable_set_up(board: Board, seed: int, settings: Settings) -> Board:
    """Shuffles the home land and the other open land apart, and the kinds of the harbours. All else stays."""
    chance = Chance(seed)
    home = home_land(board, settings)
    movable = [hex for hex in sorted(open_land(board)) if board.tile(hex).terrain != "desert"]
    parts = [[hex for hex in movable if hex in home], [hex for hex in movable if hex not in home]]
    places = sorted(board.harbours)
    kinds = chance.shuffled(board.harbours[edge] for edge in places)
    shape = replace(board, harbours=dict(zip(places, kinds, strict=True)))
    dealt = _fairest(shape, lambda: _shuffle_parts(shape, parts, chance)) or shape
    return replace(dealt, robber=_robber_start(dealt))


def _shuffle_parts(board: Board, parts: list[list[Hex]], chance: Chance) -> Board | None:
    """None if a 6 or 8 is left beside another."""
    terrains = {hex: board.tile(hex).terrain for hex in board.land}
    chips = {hex: chip for hex, (_, chip) in board.tiles.items() if chip}
    for part in parts:
        numbered = [hex for hex in part if hex in chips]
        terrains.update(zip(part, chance.shuffled(terrains[hex] for hex in part), strict=True))
        chips.update(zip(numbered, chance.shuffled(chips[hex] for hex in numbered), strict=True))
        _stir(terrains, part, lambda hex: _clumping(terrains, hex), chance)
        _stir(chips, numbered, lambda hex: _red_clash(chips, hex), chance)
        _stir(chips, numbered, lambda hex: _unfairness(chips, terrains, hex), chance)
    if any(_red_clash(chips, hex) for part in parts for hex in part if hex in chips):
        return None
    return replace(board, tiles={**board.tiles, **{hex: Tile(terrains[hex], chips.get(hex)) for hex in terrains}})


def _robber_start(board: Board) -> Hex | None:
    """On his desert or off the board he stays. Otherwise he goes to a 12, or to the poorest hex if there is none."""
    if board.robber is None or board.tile(board.robber).terrain == "desert":
        return board.robber
    chips = {hex: board.tile(hex).chip for hex in sorted(open_land(board))}
    return min(chips, key=lambda hex: (chips[hex] != 12, pips(chips[hex])), default=board.robber)


def _with_land(blank: Board, chance: Chance) -> Board:
    """Fog becomes land. A frame too large for one island, with no sea drawn in, becomes islands and sea."""
    land = fog = sorted(blank.fog)
    if len(fog) > _LARGEST_ISLAND and not blank.seas:
        boxes = boxes_for(4 if len(fog) <= boxes_for(4).tiles.total() else 6)
        least = min(len(fog) - boxes.tiles["sea"], boxes.land)
        land = draw_islands(fog, max(len(fog) * 3 // 5, least), chance)
    return replace(blank, tiles={**blank.tiles, **dict.fromkeys(fog, SEA), **dict.fromkeys(land, Tile("desert"))})


def _boxes_for_shape(shape: Board) -> Material:
    """The fewest boxes that hold its land."""
    if len(shape.land) <= BASE.land:
        return BASE
    if len(shape.land) > _LARGEST_ISLAND:
        return boxes_for(6)
    return boxes_for(4) if max(shape.islands.values()) else BASE + BASE_EXTENSION


def _with_harbours(shape: Board, from_boxes: bool, chance: Chance) -> Board:
    places = [edge for edge in sorted(shape.harbours) if shape.is_coast(edge)]
    kinds = [shape.harbours[edge] for edge in places]
    if from_boxes or not places:
        boxes = _boxes_for_shape(shape)
        usual = (BASE if boxes_for(4).holds(boxes) else BASE + BASE_EXTENSION).harbours
        places = places or harbour_places(shape, min(len(shape.land) // 2 + 1, usual.total()), chance)
        kinds = _portion(usual if len(places) <= usual.total() else boxes.harbours, HARBOURS, len(places))
    return replace(shape, harbours=dict(zip(places, chance.shuffled(kinds), strict=True)))


def _from_boxes(shape: Board) -> Material:
    boxes = _boxes_for_shape(shape)
    terrains = Counter(_portion(boxes.tiles, _TERRAIN_ORDER, len(shape.land)))
    count = terrains.total() - terrains["desert"]
    chips = PRINTED_CHIPS.get(count) or _portion(boxes.chips, _CHIP_ORDER, count)
    return Material(terrains, Counter(chips), Counter())


def _portion(box: Counter[T], order: Sequence[T], count: int) -> list[T]:
    """That many pieces, in the box's proportions. An empty box is followed by another."""
    ranks = sorted((nth / box[kind], index) for index, kind in enumerate(order) for nth in range(box[kind]))
    return [order[ranks[nth % len(ranks)][1]] for nth in range(count)]


def _fairest(shape: Board, deal: Callable[[], Board | None]) -> Board | None:
    """The first deal without a flaw, else the one with the fewest. None if the chips cannot be laid."""
    best: tuple[tuple[int, int], Board] | None = None
    for _ in range(_HEXES_TO_TRY // max(len(shape.land), 10) + 1):
        if dealt := deal():
            flaws = len(wonders_without_site(dealt)), _uneven_resources(dealt)
            if best is None or flaws < best[0]:
                best = flaws, dealt
            if not any(flaws):
                break
    return best[1] if best else None


def _uneven_resources(board: Board) -> int:
    """How many resources yield, hex for hex, over a quarter more or less than the average."""
    yields = [[pips(tile.chip) for tile in board.tiles.values() if tile.terrain == kind] for kind in RESOURCES]
    hexes, total = sum(map(len, yields)), sum(map(sum, yields))
    return sum(4 * abs(sum(own) * hexes - total * len(own)) > total * len(own) for own in yields)


def _deal(shape: Board, material: Material, chance: Chance) -> Board | None:
    pile = [terrain for terrain in LAND for _ in range(material.tiles[terrain])]
    terrains = dict(zip(sorted(shape.land), chance.shuffled(pile), strict=True))
    _stir(terrains, terrains, lambda hex: _clumping(terrains, hex), chance)
    chips = _lay_chips(terrains, sorted(material.chips.elements()), chance)
    if chips is None:
        return None
    tiles = {**shape.tiles, **{hex: Tile(terrain, chips.get(hex)) for hex, terrain in terrains.items()}}
    return replace(shape, tiles=tiles, robber=first_desert(tiles))


def _lay_chips(terrains: Mapping[Hex, str], pile: list[int], chance: Chance) -> dict[Hex, int] | None:
    """Starts from a layout that keeps the red numbers apart, and never gives that up."""
    hexes = chance.shuffled(hex for hex, terrain in terrains.items() if terrain != "desert")
    if len(pile) != len(hexes):
        return None
    # Neighbours never share x modulo 3, so each such class is a third of the board with no two hexes touching.
    apart = Counter(hex.x % 3 for hex in hexes)
    hexes.sort(key=lambda hex: (-apart[hex.x % 3], hex.x % 3))
    chips = dict(zip(hexes, sorted(chance.shuffled(pile), key=lambda chip: chip not in RED), strict=True))
    if any(_red_clash(chips, hex) for hex in hexes):
        return None
    _stir(chips, chips, lambda hex: _red_clash(chips, hex), chance)
    _stir(chips, chips, lambda hex: _unfairness(chips, terrains, hex), chance)
    return chips


def _stir(layout: dict[Hex, T], among: Iterable[Hex], cost: Callable[[Hex], int], chance: Chance) -> None:
    """Swaps pairs at random, and takes back each swap that makes their places worse."""
    hexes = sorted(among)
    for _ in range(_SWAPS_A_HEX * len(hexes)):
        one, other = chance.pick(hexes), chance.pick(hexes)
        before = cost(one) + cost(other)
        layout[one], layout[other] = layout[other], layout[one]
        if cost(one) + cost(other) > before:
            layout[one], layout[other] = layout[other], layout[one]


def _at_corners(layout: Mapping[Hex, T], hex: Hex) -> Iterator[tuple[T | None, T | None]]:
    """What lies on the two other hexes at each of its corners."""
    around = [layout.get(other) for other in neighbours(hex)]
    return zip(around, around[1:] + around[:1], strict=True)


def _clumping(terrains: Mapping[Hex, str], hex: Hex) -> int:
    return sum(one == other == terrains[hex] for one, other in _at_corners(terrains, hex))


def _red_clash(chips: Mapping[Hex, int], hex: Hex) -> bool:
    return chips[hex] in RED and any(chips.get(other) in RED for other in neighbours(hex))


def _unfairness(chips: Mapping[Hex, int], terrains: Mapping[Hex, str], hex: Hex) -> int:
    return _FORBIDDEN * _red_clash(chips, hex) + _blemishes(chips, terrains, hex)


def _blemishes(chips: Mapping[Hex, int], terrains: Mapping[Hex, str], hex: Hex) -> int:
    """Twin numbers side by side, corners that are too rich, and gold on a red number."""
    chip = chips[hex]
    spare = _RICHEST_CORNER - pips(chip)
    count = sum((one == chip) + (pips(one) + pips(other) > spare) for one, other in _at_corners(chips, hex))
    return count + (terrains[hex] == "gold" and chip in RED)
