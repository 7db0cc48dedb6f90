"""What looks wrong with a board, where its wonders could stand, and what it takes from the boxes."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import TypeVar

from catan_wonders import referee
from catan_wonders.board.layout import Board, first_desert
from catan_wonders.board.places import Edge, Place, corners_of, hexes_at, neighbours
from catan_wonders.board.tiles import CHIPS, HARBOURS, PRODUCING, TERRAINS, Tile
from catan_wonders.kit.names import Seat
from catan_wonders.kit.words import Text
from catan_wonders.maps.boxes import boxes_for, material_of
from catan_wonders.maps.regions import open_land
from catan_wonders.model.settings import Settings
from catan_wonders.model.wonder import Site, Wonder
from catan_wonders.scenarios import Gift
from catan_wonders.text import maps as say
from catan_wonders.text.terms import GOODS
from catan_wonders.wonders import WONDERS

RED = (6, 8)
_MOST_NAMED = 6
T = TypeVar("T")


def is_blank(board: Board) -> bool:
    """A shape whose fog waits to be filled, not to be explored."""
    return bool(board.fog) and not board.land


def lacks_desert(board: Board) -> bool:
    """A closed desert is no site for the Pyramids."""
    return not any(board.tile(hex).terrain == "desert" for hex in open_land(board))


def warnings(board: Board, players: int = 4) -> list[str]:
    """Sentences about what may be a slip. None of it stops a game."""
    found = [*_about_land(board, players), *_about_places(board)]
    needed, boxes = material_of(board), boxes_for(players)
    shortages = {
        say.TOO_MANY_TILES: _over(needed.tiles, boxes.tiles, TERRAINS, lambda terrain: say.TILES[terrain]()),
        say.TOO_MANY_CHIPS: _over(needed.chips, boxes.chips, CHIPS, str),
        say.TOO_MANY_HARBOURS: _over(needed.harbours, boxes.harbours, HARBOURS, lambda kind: GOODS[kind]()),
    }
    return found + [text(items=items) for text, items in shortages.items() if items]


def _about_land(board: Board, players: int) -> Iterator[str]:
    if not board.land:
        if not board.fog:
            yield say.NO_LAND()
        return
    if lacks_desert(board):
        yield say.NO_OPEN_DESERT() if first_desert(board.tiles) else say.NO_DESERT()
    # The distance rule leaves at best every second corner.
    corners = {corner for hex in open_land(board) | board.fog for corner in corners_of(hex)}
    if len(corners) // 2 < 2 * players:
        yield say.CRAMPED(n=players)


def _about_places(board: Board) -> Iterator[str]:
    red = {hex for chip in RED for hex in board.hexes_by_chip.get(chip, ())}
    doubtful: dict[Text, list[Place]] = {
        say.NO_CHIP: [hex for hex in open_land(board) if _needs_chip(board.tile(hex))],
        say.RED_NEIGHBOURS: [hex for hex in red if not red.isdisjoint(neighbours(hex))],
        say.OFF_COAST: [edge for edge in board.harbours if not _may_be_coast(board, edge)],
        say.SHARED_CORNER: [corner for corner, kinds in board.harbour_corners.items() if len(kinds) > 1],
    }
    for text, places in doubtful.items():
        if nameable := sorted(filter(board.has, places)):
            first, more = ", ".join(map(board.name, nameable[:_MOST_NAMED])), len(nameable) - _MOST_NAMED
            yield text(places=say.AND_MORE(first=first, n=more) if more > 0 else first)


def _needs_chip(tile: Tile) -> bool:
    return tile.terrain in PRODUCING and not tile.chip


def _may_be_coast(board: Board, edge: Edge) -> bool:
    return board.is_coast(edge) or not board.fog.isdisjoint(hexes_at(edge))


def _over(needed: Counter[T], held: Counter[T], kinds: Iterable[T], name: Callable[[T], str]) -> str:
    return ", ".join(
        say.OVER(n=needed[kind], what=name(kind), most=held[kind]) for kind in kinds if needed[kind] > held[kind]
    )


def sites(board: Board, wonder: Wonder) -> Iterator[Site]:
    """Where the wonder could stand, given a city in the right place. Routes are off, so no ship is asked for."""
    state = referee.start(_with_given_harbours(board), (Seat("", ""),), Settings(routes=False))
    land = open_land(board)
    corners = (corner for corner in board.corners if not land.isdisjoint(hexes_at(corner)))
    places: Iterable[Site] = corners if wonder.in_city else sorted(land)
    return (place for place in places if not any(wonder.site_faults(state, 0, place)))


def _with_given_harbours(board: Board) -> Board:
    """A harbour that is a gift may come to lie on any coast."""
    if all(gift.kind != "harbour" for gift in board.all(Gift)):
        return board
    return replace(board, harbours=dict.fromkeys(filter(board.is_coast, board.edges), "any"))


def wonders_without_site(board: Board) -> list[Wonder]:
    return [wonder for wonder in WONDERS.values() if next(sites(board, wonder), None) is None]


def tile_list(board: Board) -> list[str]:
    """A line each for the tiles, the chips and the harbours, where the board has any."""
    needed = material_of(board)
    tiles = needed.tiles + Counter(fog=len(board.fog))
    chips = needed.chips + Counter(board.own_chips.values())
    lines = {
        say.TILE_LIST: [f"{tiles[terrain]} {say.TILES[terrain]()}" for terrain in TERRAINS if tiles[terrain]],
        say.CHIP_LIST: [_times(chips[chip], str(chip)) for chip in CHIPS if chips[chip]],
        say.HARBOUR_LIST: [_times(needed.harbours[kind], GOODS[kind]()) for kind in HARBOURS if needed.harbours[kind]],
    }
    return [text(items=", ".join(items)) for text, items in lines.items() if items]


def _times(count: int, what: str) -> str:
    return f"{what} ({count}×)" if count > 1 else what
