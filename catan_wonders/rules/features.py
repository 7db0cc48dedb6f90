"""What a scenario's feature can do, and asking those that a game has."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from catan_wonders.board.fixtures import Fixture, Mark
from catan_wonders.board.layout import Board
from catan_wonders.board.places import Corner, Edge, Place
from catan_wonders.kit.names import Seat
from catan_wonders.model import entries as e
from catan_wonders.model.messages import Call, Fault, Note
from catan_wonders.model.state import State, replace


@dataclass(frozen=True)
class Result:
    """How a game has ended other than by the target."""

    winner: int | None
    said: Note


@dataclass(frozen=True)
class Feature:
    """A subclass is the feature's rules, and its fields are its state in one game. Hooks do nothing by default."""

    id: ClassVar[str]
    fixture: ClassVar[type[Fixture]]  # a board with one of these has the feature
    moves: ClassVar[tuple[type[e.FeatureMove], ...]] = ()
    commands_figures: ClassVar[bool] = False  # there is no robber, and the pirate is the feature's and hinders no ship

    @classmethod
    def of(cls, state: State) -> Self:
        feature: Self = state.features[cls.id]
        return feature

    def put(self, state: State, **changes: Any) -> State:
        """The state with this feature in it, changed like that."""
        return replace(state, features={**state.features, self.id: dataclasses.replace(self, **changes)})

    # Before a game.

    @classmethod
    def flaws(cls, board: Board, fixture: Any) -> Iterable[str]:
        """Why one of its fixtures makes no sense, as keys of its words' `flaws`."""
        return ()

    @classmethod
    def seating_flaws(cls, board: Board, seats: Sequence[Seat]) -> Iterable[str]:
        return ()

    @classmethod
    def prepare(cls, board: Board) -> Board:
        """The board with all else that its fixtures imply."""
        return board

    @classmethod
    def begin(cls, state: State) -> State:
        return cls().put(state)

    def starting_pieces(self, state: State) -> Iterable[Place]:
        """Where it puts pieces before anybody has placed one."""
        return ()

    # What may be done.

    def objections(self, state: State, player: int, move: e.Move) -> Iterable[Fault]:
        """Its reasons against any move."""
        return ()

    def opens(self, state: State, player: int, corner: Corner) -> bool:
        """Whether the player may settle there although the land is closed."""
        return False

    def pieces_held(self, player: int, piece: str) -> int:
        """How many of the player's pieces are neither on the board nor in their supply."""
        return 0

    def deck(self, state: State, cards: Mapping[str, int]) -> Mapping[str, int]:
        """The game's development cards, by kind."""
        return cards

    def cards_set_aside(self, state: State) -> int:
        return 0

    def anchors(self, player: int) -> Iterable[Corner]:
        """Corners that close a ship line as an own building does, when ships are moved."""
        return ()

    def far_shore(self, player: int) -> Corner | None:
        """The one corner that a wonder's ship line may lead to."""
        return None

    def pirate_victims(self, state: State, player: int, present: Sequence[int], call: Call) -> Iterable[int]:
        """Those at the pirate who have something that may be taken in place of a card."""
        return ()

    def wanted(self, state: State, player: int) -> type[e.FeatureMove] | None:
        """A move to ask for as soon as it is legal, though it is never owed."""
        return None

    # What happens.

    def on_roll(self, state: State, player: int, roll: e.Roll, call: Call) -> State:
        """Before the hexes pay, or a 7 counts the hands. `with_effect` adds to a player's row."""
        return state

    def on_summons(self, state: State, player: int, is_seven: bool, call: Call) -> State:
        """What a 7 or a knight does in place of moving the robber. Asked only if `commands_figures`."""
        return state

    def on_ship(self, state: State, player: int, edge: Edge, call: Call) -> State:
        """A ship was built on that edge, or moved there."""
        return state

    def on_end(self, state: State) -> State:
        """A turn ends, and the dice have not passed yet."""
        return state

    def after(self, state: State, move: e.Move, call: Call) -> State:
        """Any move has been played."""
        return state

    # Who wins.

    def points(self, state: State) -> Sequence[int] | None:
        """Each player's, if it is a source of points."""
        return None

    def may_win(self, player: int) -> bool:
        return True

    def with_luck(self, state: State, player: int) -> State | None:
        """After a move of the feature that the player could make now, if its dice let it bring a win nearer."""
        return None

    def result(self, state: State) -> Result | None:
        return None

    # What is shown.

    def marks(self, state: State) -> Iterable[Mark]:
        return [mark for fixture in state.board.all(self.fixture) for mark in fixture.marks()]

    def holdings(self, state: State, player: int) -> Mapping[str, int]:
        """What the player has of it, by keys of its words' `holdings`."""
        return {}

    def remarks(self, state: State) -> Iterable[Note]:
        """What the table should keep in mind."""
        return ()


def in_play(state: State) -> Iterable[Feature]:
    return state.features.values()


def objections(state: State, player: int, move: e.Move) -> Iterator[Fault]:
    for feature in in_play(state):
        yield from feature.objections(state, player, move)


def commander(state: State) -> Feature | None:
    """The feature that takes the place of the robber and the pirate."""
    for feature in in_play(state):
        if feature.commands_figures:
            return feature
    return None


def result(state: State) -> Result | None:
    for feature in in_play(state):
        if found := feature.result(state):
            return found
    return None


def with_effect(state: State, effect: Note) -> State:
    """Adds a clause to the row of its `player` in the roll that is being made. `choices` counts cards of choice."""
    assert state.last_roll
    return replace(state, last_roll=state.last_roll._replace(effects=(*state.last_roll.effects, effect)))
