"""Barred corners take no set-up settlement. Later ones may stand there."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from catan_wonders.board.fixtures import Fixture, Mark
from catan_wonders.board.layout import Board
from catan_wonders.board.places import Corner
from catan_wonders.model import entries as e
from catan_wonders.model.messages import Fault, fault
from catan_wonders.model.state import State
from catan_wonders.rules.features import Feature


@dataclass(frozen=True)
class Barred(Fixture):
    syntax = ("barred", Corner)
    is_listed = True
    corner: Corner

    def marks(self) -> Iterator[Mark]:
        yield Mark(self.corner, "barred")


@dataclass(frozen=True)
class BarredCorners(Feature):
    id = "barred"
    fixture = Barred

    @classmethod
    def flaws(cls, board: Board, fixture: Barred) -> Iterator[str]:
        if not board.may_touch_land(fixture.corner):
            yield "at_sea"

    def objections(self, state: State, player: int, move: e.Move) -> Iterator[Fault]:
        if isinstance(move, e.Settle) and player in state.to_place and Barred(move.corner) in state.board.fixtures:
            yield fault("site", "barred.corner")

    def marks(self, state: State) -> Iterable[Mark]:
        return super().marks(state) if state.to_place else ()


FEATURE = BarredCorners
