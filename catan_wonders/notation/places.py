"""Finding the place that some words mean."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import cast

from catan_wonders.board.layout import Board
from catan_wonders.board.places import CORNER_OFFSETS, EDGE_OFFSETS, Corner, Edge, Hex, P, Place, corners_of
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.lines import fold, is_number, shortened
from catan_wonders.kit.words import Text
from catan_wonders.model.messages import Fault
from catan_wonders.model.wonder import Site, Wonder
from catan_wonders.notation import vocabulary
from catan_wonders.notation.words import Words, as_tile, unknown
from catan_wonders.text import syntax as say

EXPECTED: dict[type, Text] = {Hex: say.A_HEX, Corner: say.A_CORNER, Edge: say.AN_EDGE}
_CHIPS = re.compile(r"[0-9]{1,2}([-–/][0-9]{1,2}){0,2}")

Judge = Callable[[P], Iterable[Fault]]


def named(board: Board, word: str, kind: type[P]) -> P | None:
    """`C2`, or `C2.ne` as a corner or as an edge."""
    name, dot, direction = word.lower().partition(".")
    hex = board.hexes_by_name.get(name)
    if hex is None or kind is Hex:
        return None if dot else cast(P | None, hex)
    offset = (CORNER_OFFSETS if kind is Corner else EDGE_OFFSETS).get(vocabulary.DIRECTIONS.get(direction, ""))
    return kind(hex.y + offset[0], hex.x + offset[1]) if offset else None


def spoken(board: Board, word: str, kind: type[P]) -> list[P]:
    """All that `6-9-11` or `wood11` fits."""
    found: Sequence[Place] = []
    if kind is Corner and _CHIPS.fullmatch(word):
        chips = sorted(map(int, re.findall("[0-9]+", word)))
        near = {corner for hex in board.hexes_by_chip.get(chips[0], ()) for corner in corners_of(hex)}
        found = sorted(corner for corner in near if board.chips_at(corner) == chips)
    elif kind is Hex and (tile := as_tile(word)):
        pool = board.hexes_by_chip.get(tile.chip, []) if tile.chip else board.hexes
        found = [hex for hex in pool if board.tiles[hex] == tile]
    return cast(list[P], found)


def take_word(words: Words, kind: type) -> str:
    """One place's words as one: `6 9 11` and `wood 11` too."""
    word = words.next(EXPECTED[kind])
    if kind is not Edge and (is_number(word) or fold(word) in vocabulary.TERRAINS):
        while is_number(words.peek()) and len(word) < 12:
            word += "-" + words.next(EXPECTED[kind])
    return word


def resolve(board: Board, word: str, kind: type[P], judge: Judge[P] = lambda _: (), forced: bool = False) -> P:
    """The place meant. Of several that fit, the legal one; if none is legal, one whose refusal tells the most."""
    if place := named(board, word, kind):
        return place
    fits = spoken(board, word, kind)
    if not fits:
        raise unknown(word, EXPECTED[kind]())
    if len(fits) > 1:
        faults = {place: [fault for fault in judge(place) if fault.code == "site"] for place in fits}
        legal = [place for place in fits if not faults[place]]
        if forced and not legal:
            legal = [place for place in fits if not any(fault.binding for fault in faults[place])]
        fits = legal or [min(fits, key=lambda place: len(faults[place]))]
    if len(fits) > 1:
        raise Problem("ambiguous", say.SEVERAL_PLACES(word=shortened(word), places=", ".join(map(board.name, fits))))
    return fits[0]


def resolve_site(board: Board, word: str, wonder: Wonder, judge: Judge[Site], forced: bool = False) -> Site:
    """A hex where a corner is wanted, or the reverse, is still found: the referee then says what is wrong."""
    is_corner, is_hex = (bool(named(board, word, kind) or spoken(board, word, kind)) for kind in (Corner, Hex))
    if is_corner or (wonder.in_city and not is_hex):
        return resolve(board, word, Corner, judge, forced)
    return resolve(board, word, Hex, judge, forced)
