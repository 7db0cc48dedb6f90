"""Draws islands into an empty frame, and finds places for harbours."""

from collections.abc import Sequence

from catan_wonders.board.layout import Board
from catan_wonders.board.places import Edge, Hex, edges_of, ends, hexes_at, neighbours, squared_distance
from catan_wonders.maps.boxes import BASE, BASE_EXTENSION, boxes_for
from catan_wonders.maps.chance import Chance
from catan_wonders.maps.regions import open_land

_TRIES = 20
_SMALLEST_ISLAND = 2


def draw_islands(frame: Sequence[Hex], land: int, chance: Chance) -> list[Hex]:
    """That many hexes of the frame, as four islands or as many as fit."""
    for count in range(chance.pick((3, 4)), 0, -1):
        for _ in range(_TRIES if len(frame) < 100 else 1):
            islands = _grow(frame, chance.shuffled(frame)[:count], land, chance)
            if sum(map(len, islands)) == land and min(map(len, islands)) >= _SMALLEST_ISLAND:
                return sorted(hex for island in islands for hex in island)
    return sorted(chance.shuffled(frame)[:land])  # the frame itself is in pieces


def _grow(frame: Sequence[Hex], starts: list[Hex], land: int, chance: Chance) -> list[list[Hex]]:
    """The islands take a hex in turn, never one that touches another island."""
    free = set(frame)
    owners: dict[Hex, int] = {}
    islands: list[list[Hex]] = [[] for _ in starts]
    shores = [[start] for start in starts]  # a hex is listed once for each neighbour on the island
    while len(owners) < land and any(shores):
        for number, shore in enumerate(shores):
            while shore and len(owners) < land:
                hex = max((chance.pick(shore) for _ in range(3)), key=shore.count)  # keeps the island round
                shore.remove(hex)
                if hex in free and all(owners.get(other, number) == number for other in neighbours(hex)):
                    free.remove(hex)
                    owners[hex] = number
                    islands[number].append(hex)
                    shore += [other for other in neighbours(hex) if other in free]
                    break
    return islands


def proposed_harbours(board: Board) -> list[Edge]:
    """Places for the harbours of a board that was typed into an empty frame."""
    usual = BASE if len(board.land) <= boxes_for(4).land else BASE + BASE_EXTENSION
    return harbour_places(board, min(len(board.land) // 2 + 1, usual.harbours.total()), Chance(0))


def harbour_places(board: Board, count: int, chance: Chance) -> list[Edge]:
    """Up to that many coast edges, spread out. No two share a corner, or the sea hex that the marker lies on."""
    coast = chance.shuffled(
        sorted({edge for hex in open_land(board) for edge in edges_of(hex) if board.is_coast(edge)})
    )
    gaps = dict.fromkeys(coast, float("inf"))
    chosen: list[Edge] = []
    while gaps and len(chosen) < count:
        chosen.append(place := max(gaps, key=gaps.__getitem__))
        taken = {*ends(place), *(hex for hex in hexes_at(place) if hex not in board.land)}
        gaps = {
            edge: min(gap, squared_distance(edge, place))
            for edge, gap in gaps.items()
            if taken.isdisjoint((*ends(edge), *hexes_at(edge)))
        }
    return sorted(chosen)
