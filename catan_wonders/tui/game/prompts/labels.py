"""The keys that name places: chips as players say them, and letters that stay where they are."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence

from catan_wonders.board.layout import Board
from catan_wonders.board.places import Corner, Edge, Hex, Place, corners_of, edges_of, hexes_at, squared_distance
from catan_wonders.board.tiles import CHIPS
from catan_wonders.tui.keys import LETTERS

LABELS = LETTERS + "."  # u stays undo, so the 26th place gets a full stop
_BESIDE = 48  # the squared distance of neighbouring hexes


def reading_key(place: Place) -> tuple[int, int]:
    """A zigzag of corners or edges reads as one row."""
    return (place.y + 1) // 3, place.x


def chips_of(board: Board, place: Place) -> list[int]:
    hexes = (place,) if isinstance(place, Hex) else hexes_at(place)
    return sorted(chip for hex in hexes if (chip := board.tile(hex).chip))


def read_chips(digits: str) -> tuple[list[int], bool] | None:
    """The chips in digits typed without spaces, and whether a 1 waits for its second digit.

    >>> read_chips("69111")
    ([6, 9, 11], True)
    """
    chips = []
    while digits not in ("", "1"):
        length = 2 if digits[0] == "1" else 1
        chips.append(int(digits[:length]))
        digits = digits[length:]
    return (chips, digits == "1") if all(chip in CHIPS for chip in chips) else None


def with_chips(board: Board, places: Iterable[Place], chips: list[int]) -> list[Place]:
    """Those that have these chips, and perhaps more."""
    wanted = Counter(chips)
    return [place for place in places if wanted <= Counter(chips_of(board, place))]


def oldest_first(hexes: Iterable[Hex], revealed: Sequence[Hex]) -> list[Hex]:
    """Hexes found in the fog come last, so that they move no other hex's letter."""
    return sorted(hexes, key=lambda hex: (revealed.index(hex) if hex in revealed else -1, hex))


def around(hexes: Sequence[Hex], kinds: set[type]) -> list[Place]:
    """The places of those kinds, hex by hex and clockwise. Their order depends on the board alone."""
    places: list[Place] = []
    for hex in hexes:
        near: dict[type, Sequence[Place]] = {Hex: [hex], Corner: corners_of(hex), Edge: edges_of(hex)}
        places += [place for kind, own in near.items() if kind in kinds for place in own]
    return list(dict.fromkeys(places))


def pages(order: Sequence[Place], offered: Iterable[Place]) -> list[dict[Place, str]]:
    """Each offered place with the letter of its position. Places that share a letter go on different pages."""
    wanted = set(offered)
    found: list[dict[Place, str]] = []
    for position, place in enumerate(order):
        label = LABELS[position % len(LABELS)]
        if place in wanted:
            page = next((page for page in found if label not in page.values()), None)
            if page is None:
                found.append(page := {})
            page[place] = label
    return found or [{}]


class KeptLetters:
    """Letters for places that no chip has narrowed down. One object serves a whole game."""

    def __init__(self) -> None:
        self._held: dict[tuple[Hashable, int | None], dict[Place, str]] = {}
        self._given: dict[Hashable, dict[Place, str]] = {}  # each place's latest letter, for any player

    def begin_with(self, topic: Hashable, letters: dict[Place, str]) -> None:
        self._given.setdefault(topic, letters)

    def letters(self, topic: Hashable, player: int | None, places: Sequence[Place]) -> dict[Place, str] | None:
        """A place keeps its letter while it is offered, and no letter goes to a place beside its last one.

        None if the letters do not suffice for that.
        """
        if len(places) > len(LABELS):
            return None
        given = self._given.setdefault(topic, {})
        held = {place: label for place, label in self._held.get((topic, player), {}).items() if place in places}
        for place in places:
            if place not in held and place in given and given[place] not in held.values():
                held[place] = given[place]
        for place in sorted(set(places).difference(held), key=reading_key):
            near = (label for other, label in given.items() if squared_distance(other, place) <= _BESIDE)
            barred = {*held.values(), *near}
            label = next((label for label in LABELS if label not in barred), None)
            if label is None:
                return None
            held[place] = label
        self._held[topic, player] = held
        given.update(held)
        return held
