"""Entries: who does what. A game is a list of them. Players are seat numbers."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Self

from catan_wonders.board.fixtures import Worded
from catan_wonders.board.places import Corner, Edge, Hex
from catan_wonders.board.tiles import Tile
from catan_wonders.model.cards import Cards
from catan_wonders.model.messages import Call, Fault
from catan_wonders.model.state import State
from catan_wonders.model.wonder import Site, Wonder


@dataclass(frozen=True)
class Roll:
    number: int
    dice: tuple[int, int] | None = None


@dataclass(frozen=True)
class End:
    pass


@dataclass(frozen=True)
class Settle:
    corner: Corner


@dataclass(frozen=True)
class Upgrade:
    corner: Corner


@dataclass(frozen=True)
class Lay:
    """A road or a ship. While routes are off it needs no edge."""

    piece: str
    edge: Edge | None = None


@dataclass(frozen=True)
class Sail:
    edges: tuple[Edge, ...] = ()  # from and to; may be empty while routes are off


@dataclass(frozen=True)
class Erect:
    wonder: Wonder
    site: Site


@dataclass(frozen=True)
class Steal:
    wonder: Wonder
    site: Site


@dataclass(frozen=True)
class Destroy:
    wonder: Wonder


@dataclass(frozen=True)
class LayLine:
    edges: tuple[Edge, ...] = ()


@dataclass(frozen=True)
class Discard:
    cards: Cards


@dataclass(frozen=True)
class Over:
    players: tuple[int, ...]


@dataclass(frozen=True)
class MoveRobber:
    hex: Hex


@dataclass(frozen=True)
class MovePirate:
    hex: Hex | None  # None: the frame


@dataclass(frozen=True)
class Rob:
    victim: int
    cards: Cards | None = None  # None: all that is due, unseen


@dataclass(frozen=True)
class Take:
    cards: Cards


@dataclass(frozen=True)
class Trade:
    partner: int | None  # None: the bank
    gives: Cards
    gets: Cards


@dataclass(frozen=True)
class Buy:
    pass


@dataclass(frozen=True)
class Knight:
    pass


@dataclass(frozen=True)
class RoadBuilding:
    pass


@dataclass(frozen=True)
class Plenty:
    cards: Cards


@dataclass(frozen=True)
class Monopoly:
    resource: int | None  # may be left out while hands are off
    amounts: tuple[tuple[int, int], ...] = ()  # player, cards


@dataclass(frozen=True)
class ShowPoint:
    pass


@dataclass(frozen=True)
class Longest:
    holder: int | None


@dataclass(frozen=True)
class Reveal:
    hex: Hex
    tile: Tile


@dataclass(frozen=True)
class Points:
    amount: int
    why: str = ""


@dataclass(frozen=True)
class SetHand:
    cards: Cards


@dataclass(frozen=True)
class Set:
    name: str
    value: str


@dataclass(frozen=True)
class Finish:
    """The table ends the game as it stands."""

    winner: int | None


@dataclass(frozen=True)
class Skip:
    step: str | None = None


@dataclass(frozen=True)
class Match:
    pass


@dataclass(frozen=True)
class Remove:
    piece: str
    place: Corner | Edge


@dataclass(frozen=True)
class RemoveWonder:
    wonder: Wonder


@dataclass(frozen=True)
class SetKnights:
    count: int


@dataclass(frozen=True)
class FeatureMove(Worded):
    """A move that a scenario's feature brings. It holds its own notation and rules."""

    meets: ClassVar[tuple[str, ...]] = ()  # if it answers these steps, it is legal at no other time
    is_free: ClassVar[bool] = False  # it may come between the two pieces of road building
    needs_matching: ClassVar[bool] = False

    @classmethod
    def id(cls) -> str:
        """Its fixed words, such as `remove-gift`."""
        return "-".join(part for part in cls.syntax if isinstance(part, str))

    @classmethod
    def options(cls, state: State, player: int) -> Iterable[Self]:
        """Moves of this kind, among which are all the legal ones."""
        raise NotImplementedError

    @classmethod
    def is_in_use(cls, state: State) -> bool:
        """Whether a table should be offered it."""
        return state.matching or not cls.needs_matching

    def when(self, state: State, player: int) -> Fault | None:
        """Why it is not that player's move."""
        return None

    def check(self, state: State, player: int) -> Iterable[Fault]:
        return ()

    def play(self, state: State, player: int, call: Call) -> State:
        raise NotImplementedError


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
    | FeatureMove
)


class Entry(NamedTuple):
    player: int
    move: Move
    forced: bool = False
