"""Places by what lies around them, for readers whose map has no rows and positions on it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from catan_wonders.board.layout import Board
from catan_wonders.board.places import Corner, Edge, Hex, Place, hexes_at, neighbours, squared_distance
from catan_wonders.kit.words import Text, Wording, in_both_languages, language, listed

_are_used = ContextVar("landmarks are used", default=False)

_BESIDE = Text("beside {what}", "neben {what}")
# Each with its form after a preposition.
_CORNER = Text("the corner of {what}", "Kreuzung an {what}"), Text("the corner of {what}", "der Kreuzung an {what}")
_AT_SEA = Text("the corner off {what}", "Kreuzung vor {what}"), Text("the corner off {what}", "der Kreuzung vor {what}")
_EDGE = Text("the edge of {what}", "Weg an {what}"), Text("the edge of {what}", "dem Weg an {what}")
_SEAWAY = Text("the sea off {what}", "Seeweg vor {what}"), Text("the sea off {what}", "dem Seeweg vor {what}")

HexWords = Callable[[Hex], str]


def are_used() -> bool:
    return _are_used.get()


@contextmanager
def used(is_on: bool = True) -> Iterator[None]:
    """Inside the block, no place is called by a name such as `D1.nw`."""
    token = _are_used.set(is_on)
    try:
        yield
    finally:
        _are_used.reset(token)


def for_every_reader(words: Wording) -> Wording:
    """For what is worded now, and read later in either language, with or without landmarks."""
    worded = {}
    for is_on in (False, True):
        with used(is_on):
            worded[is_on] = in_both_languages(words)
    return lambda: worded[are_used()][language()]


def around(board: Board, place: Corner | Edge, words: HexWords, dative: bool) -> str:
    """By the land that it touches, or else by the nearest."""
    land = [hex for hex in hexes_at(place) if hex in board.land]
    on_land, at_sea = (_CORNER, _AT_SEA) if isinstance(place, Corner) else (_EDGE, _SEAWAY)
    alone, after_preposition = on_land if land else at_sea
    what = listed(dict.fromkeys(map(words, land or _nearest_land(board, place))))
    return (after_preposition if dative else alone)(what=what)


def beside(board: Board, place: Hex, words: HexWords) -> str:
    """What tells a hex from those that look the same."""
    twins = [hex for hex in board.hexes if hex != place and board.tile(hex) == board.tile(place)]
    near = [hex for hex in neighbours(place) if hex in board.land] or _nearest_land(board, place)
    elsewhere = {board.tile(hex) for twin in twins for hex in neighbours(twin)}
    telling = [hex for hex in near if board.tile(hex) not in elsewhere]
    return _BESIDE(what=listed(dict.fromkeys(map(words, telling[:1] or near[:2]))))


def _nearest_land(board: Board, place: Place) -> list[Hex]:
    return sorted(board.land, key=lambda hex: (squared_distance(hex, place), hex))[:1]
