"""Closed land: nobody ever settles at it, and the robber never moves onto it."""

from collections.abc import Iterator
from dataclasses import dataclass

from catan_wonders.board.fixtures import Fixture, Mark
from catan_wonders.board.layout import Board
from catan_wonders.board.places import Hex, hexes_at
from catan_wonders.model import entries as e
from catan_wonders.model.messages import Fault, fault
from catan_wonders.model.state import State
from catan_wonders.rules.features import Feature, in_play


@dataclass(frozen=True)
class Closed(Fixture):
    syntax = ("closed", Hex)
    is_listed = True
    hex: Hex

    def marks(self) -> Iterator[Mark]:
        yield Mark(self.hex, "closed")


@dataclass(frozen=True)
class ClosedLand(Feature):
    id = "closed"
    fixture = Closed
    hexes: frozenset[Hex] = frozenset()

    @classmethod
    def flaws(cls, board: Board, fixture: Closed) -> Iterator[str]:
        if fixture.hex in board.seas:
            yield "at_sea"

    @classmethod
    def begin(cls, state: State) -> State:
        return cls(frozenset(closed.hex for closed in state.board.all(Closed))).put(state)

    def objections(self, state: State, player: int, move: e.Move) -> Iterator[Fault]:
        match move:
            case e.Settle(corner) | e.Upgrade(corner) if not self.hexes.isdisjoint(hexes_at(corner)):
                if corner not in state.buildings and not any(f.opens(state, player, corner) for f in in_play(state)):
                    yield fault("site", "closed.settlement")
            case e.MoveRobber(hex) if hex in self.hexes:
                # He may never have left the hex on which he started, and the book lets him start on any desert.
                if not (state.matching and (hex == state.board.robber or not state.started)):
                    yield fault("site", "closed.robber")


FEATURE = ClosedLand
