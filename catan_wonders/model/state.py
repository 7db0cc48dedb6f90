"""Where a game stands. States are immutable and share all that did not change, so keeping each one is cheap.

`Wonder` stands here too: a state holds wonders, and a wonder's hooks take and return states.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, TypeVar

from catan_wonders.board.layout import Board
from catan_wonders.board.places import Corner, Edge, Hex
from catan_wonders.kit.names import Seat
from catan_wonders.model.cards import Counts, Hand, Stock
from catan_wonders.model.messages import Call, Fault, Note
from catan_wonders.model.settings import Settings

MAX_PLAYERS = 6
_LONGEST_TALLY = 15 * MAX_PLAYERS  # all ships; no legal turn needs more
T = TypeVar("T")
K = TypeVar("K")

Site = Hex | Corner


class Building(NamedTuple):
    owner: int
    piece: str  # "settlement" or "city"
    bonus: int = 0  # island points that it earned


class Link(NamedTuple):
    owner: int
    piece: str  # "road" or "ship"


class Step(NamedTuple):
    """Something that a player owes, or is offered."""

    name: str
    player: int
    amount: int | None = None  # of cards
    at: Corner | None = None  # road: the set-up settlement
    from_pool: bool = False  # take: a pick of the share-out
    dues: tuple[tuple[int, int], ...] = ()  # rob: each possible victim, and how many cards
    each: bool = False  # rob: every victim, not one of them
    richer: tuple[int, ...] = ()  # rob: the victims who have something else that may be taken


class Production(NamedTuple):
    """What a roll paid, player by player."""

    number: int
    player: int
    paid: tuple[Counts, ...]
    choices: tuple[int, ...]
    hexes: tuple[Hex, ...] = ()  # those that paid someone
    remarks: tuple[Note, ...] = ()  # each about the row of its `player`
    effects: tuple[Note, ...] = ()  # likewise: what a scenario's features gave or took

    def amounts(self, key: str) -> dict[int, int]:
        """The `n` of the effects with that key, by player."""
        return {effect.blanks["player"]: effect.blanks["n"] for effect in self.effects if effect.key == key}


class Seven(NamedTuple):
    to: str | None  # "bank", "owner" or "others"; None until the table has said who is over
    owner: int | None = None
    order: tuple[int, ...] = ()
    over: tuple[int, ...] | None = None  # None if nobody counted


class Turn(NamedTuple):
    """What is forgotten when the dice pass. A tuple of players names each once for every card, free piece or move."""

    played: tuple[int, ...] = ()
    bought: tuple[int, ...] = ()
    free_links: tuple[int, ...] = ()
    free_ships: tuple[int, ...] = ()  # who was given ships, by a card or a wonder, which need no roll
    new_ships: tuple[Edge, ...] = ()
    sailed: tuple[int, ...] = ()


NEW_TURN = Turn()


@dataclass(frozen=True)
class State:
    """The table after some entry."""

    board: Board
    seats: tuple[Seat, ...]
    settings: Settings

    # One item a player.
    hands: tuple[Hand, ...]
    held: tuple[int, ...]  # unplayed development cards
    knights: tuple[int, ...]
    point_cards: tuple[int, ...]
    extra_points: tuple[int, ...]
    route_lengths: tuple[int, ...]

    bank: Stock
    pool: Hand = field(default_factory=Hand)  # discards that wait to be shared out
    spent: tuple[str, ...] = ()  # played progress cards

    current: int = 0
    rolled: bool = False
    started: bool = False  # by the first roll of the game
    to_place: tuple[int, ...] = ()  # who still owes a set-up settlement, in order
    matching: bool = False
    reopened: bool = False  # matching began after a win
    turn: Turn = field(default_factory=Turn)
    owed: tuple[Step, ...] = ()
    offers: tuple[Step, ...] = ()
    robber_left_by: int | None = None  # who should have moved him and did not
    finished: bool = False  # by a win or by `finish`
    declared: bool = False  # by `finish`, so points no longer decide the winner
    winner: int | None = None  # a finished game may have none

    buildings: Mapping[Corner, Building] = field(default_factory=dict)
    links: Mapping[Edge, Link] = field(default_factory=dict)
    robber: Hex | None = None
    pirate: Hex | None = None
    pirate_beaten: bool = False  # by a scenario's rules, so he has left the game
    wonders: Mapping[str, Standing] = field(default_factory=dict)
    shelved: Mapping[str, Standing] = field(default_factory=dict)  # while wonders are off
    lit_ships: frozenset[Edge] = frozenset()  # a wonder's line
    dark_ships: frozenset[Edge] = frozenset()  # such a line, after the wonder was lost
    longest: int | None = None
    army: int | None = None
    features: Mapping[str, Any] = field(default_factory=dict)  # each a `rules.features.Feature`, by its id

    last_roll: Production | None = None
    last_seven: Seven | None = None
    last_oracle: tuple[tuple[int, int], ...] | None = None

    @property
    def players(self) -> range:
        return range(len(self.seats))

    @property
    def is_large(self) -> bool:
        """Five or six play."""
        return len(self.seats) > 4

    @property
    def has_big_box(self) -> bool:
        """The bank and the deck are those of five or six players."""
        return self.settings.big_box or self.is_large

    def after(self, player: int) -> int:
        return (player + 1) % len(self.seats)

    def round_from(self, player: int) -> list[int]:
        return [*range(player, len(self.seats)), *range(player)]


class Wonder:
    """What a wonder can do. Every hook does nothing until a wonder overrides it."""

    id: ClassVar[str]
    in_city: ClassVar[bool] = False  # else on a hex
    points: ClassVar[int] = 1
    sleeps: ClassVar[bool] = False  # under the robber
    directs_discards: ClassVar[bool] = False
    bars_robber: ClassVar[bool] = False  # from entering its hex, and from leaving it
    lays_line: ClassVar[bool] = False

    def __repr__(self) -> str:
        return self.id

    def site_faults(self, state: State, player: int, site: Site) -> Iterable[Fault]:
        """Its own conditions. `site` is of the right kind."""
        return ()

    def site_caveat(self, state: State) -> Note | None:
        """A condition that the table must check, because it is not tracked."""
        return None

    def extra_yield(self, standing: Standing, hex: Hex, player: int) -> int:
        """Cards more for each of that player's buildings on a hex that pays."""
        return 0

    def choices_after_production(self, state: State, standing: Standing, number: int) -> int:
        """Cards of choice for the owner."""
        return 0

    def direct_discards(self, state: State, standing: Standing, over: tuple[int, ...], call: Call) -> Seven:
        """Where the discards of a 7 go. Asked only if `directs_discards`."""
        raise NotImplementedError

    def trade_lots(self, state: State, standing: Standing) -> Iterable[Counts]:
        """Further lots, each of which buys one card from the bank."""
        return ()

    def trade_terms(self, state: State, standing: Standing) -> Iterable[Note]:
        """Those lots, as the table is told them."""
        return ()

    def shields(self, standing: Standing, hex: Hex, player: int) -> bool:
        """Whether the robber on that hex leaves the player alone."""
        return False

    def on_erect(self, state: State, standing: Standing, stolen: bool, call: Call) -> State:
        """Its one-time effect. It already stands in `state`."""
        return state

    def on_lose(self, state: State, standing: Standing, call: Call) -> State:
        """It is already gone from `state`."""
        return state


class Standing(NamedTuple):
    """A wonder on the board."""

    wonder: Wonder
    owner: int
    site: Site


if TYPE_CHECKING:
    from dataclasses import replace as replace
else:

    def replace(state, /, **changes):
        """`dataclasses.replace` without the call of `__init__`, which would be most of a move's time."""
        values = state.__dict__ | changes
        if len(values) != len(state.__dict__):
            raise TypeError(f"a state has no field {', '.join(changes.keys() - state.__dict__.keys())}")
        changed = object.__new__(State)
        object.__setattr__(changed, "__dict__", values)
        return changed


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def added(counts: tuple[int, ...], index: int, amount: int) -> tuple[int, ...]:
    return put(counts, index, counts[index] + amount)


def with_more(items: tuple[T, ...], *more: T) -> tuple[T, ...]:
    """For a turn's tallies. Each state keeps its own, so a run of forced entries must not grow them without end."""
    return (*items, *more)[-_LONGEST_TALLY:]


def less_one(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """Without the first such item, if there is one."""
    if item not in items:
        return items
    index = items.index(item)
    return items[:index] + items[index + 1 :]


def without(mapping: Mapping[K, T], key: K) -> dict[K, T]:
    rest = dict(mapping)
    rest.pop(key, None)
    return rest
