"""Entries: who does what. A game is a list of them. Players are seat numbers."""

from dataclasses import dataclass
from typing import NamedTuple, TypeVar, dataclass_transform

from catan_wonders.board.places import Corner, Edge, Hex
from catan_wonders.board.tiles import Tile
from catan_wonders.model.cards import Cards
from catan_wonders.model.wonder import Site, Wonder

M = TypeVar("M")


def _equal(move: object, other: object) -> bool:
    return type(move) is type(other) and vars(move) == vars(other)


def _hash(move: object) -> int:
    return hash((type(move), *vars(move).values()))


def _repr(move: object) -> str:
    return f"{type(move).__name__}({', '.join(map(repr, vars(move).values()))})"


@dataclass_transform(frozen_default=True)
def _move(kind: type[M]) -> type[M]:
    """A dataclass that only mypy holds frozen. Generating all methods for every move would delay the start by 20 ms."""
    for name, shared in (("__eq__", _equal), ("__hash__", _hash), ("__repr__", _repr), ("__doc__", kind.__name__)):
        setattr(kind, name, shared)
    return dataclass(eq=False, repr=False)(kind)


@_move
class Roll:
    number: int
    dice: tuple[int, int] | None = None


@_move
class End:
    pass


@_move
class Settle:
    corner: Corner


@_move
class Upgrade:
    corner: Corner


@_move
class Lay:
    """A road or a ship. While routes are off it needs no edge."""

    piece: str
    edge: Edge | None = None


@_move
class Sail:
    edges: tuple[Edge, ...] = ()  # from and to; may be empty while routes are off


@_move
class Erect:
    wonder: Wonder
    site: Site


@_move
class Steal:
    wonder: Wonder
    site: Site


@_move
class Destroy:
    wonder: Wonder


@_move
class LayLine:
    edges: tuple[Edge, ...] = ()


@_move
class Discard:
    cards: Cards


@_move
class Over:
    players: tuple[int, ...]


@_move
class MoveRobber:
    hex: Hex


@_move
class MovePirate:
    hex: Hex | None  # None: the frame


@_move
class Rob:
    victim: int
    cards: Cards | None = None  # None: all that is due, unseen


@_move
class Take:
    cards: Cards


@_move
class Trade:
    partner: int | None  # None: the bank
    gives: Cards
    gets: Cards


@_move
class Buy:
    pass


@_move
class Knight:
    pass


@_move
class RoadBuilding:
    pass


@_move
class Plenty:
    cards: Cards


@_move
class Monopoly:
    resource: int | None  # may be left out while hands are off
    amounts: tuple[tuple[int, int], ...] = ()  # player, cards


@_move
class ShowPoint:
    pass


@_move
class Longest:
    holder: int | None


@_move
class Reveal:
    hex: Hex
    tile: Tile


@_move
class Points:
    amount: int
    why: str = ""


@_move
class SetHand:
    cards: Cards


@_move
class Set:
    name: str
    value: str


@_move
class Finish:
    """The table ends the game as it stands."""

    winner: int | None


@_move
class Skip:
    step: str | None = None


@_move
class Match:
    pass


@_move
class Remove:
    piece: str
    place: Corner | Edge


@_move
class RemoveWonder:
    wonder: Wonder


@_move
class SetKnights:
    count: int


Move = (
    Roll
    | End
    | Settle
    | Upgrade
    | Lay
    | Sail
    | Erect
    | Steal
    | Destroy
    | LayLine
    | Discard
    | Over
    | MoveRobber
    | MovePirate
    | Rob
    | Take
    | Trade
    | Buy
    | Knight
    | RoadBuilding
    | Plenty
    | Monopoly
    | ShowPoint
    | Longest
    | Reveal
    | Points
    | SetHand
    | Set
    | Finish
    | Skip
    | Match
    | Remove
    | RemoveWonder
    | SetKnights
)


class Entry(NamedTuple):
    player: int
    move: Move
    forced: bool = False
