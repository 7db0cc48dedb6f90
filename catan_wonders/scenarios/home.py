"""Home land: each set-up settlement stands on the island of a home hex."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from catan_wonders.board.fixtures import Fixture, Mark
from catan_wonders.board.layout import Board
from catan_wonders.board.places import Corner, Hex, corners_of
from catan_wonders.model import entries as e
from catan_wonders.model.messages import Fault, fault
from catan_wonders.model.state import State
from catan_wonders.rules import buildings
from catan_wonders.rules.features import Feature


@dataclass(frozen=True)
class Home(Fixture):
    syntax = ("home", Hex)
    is_listed = True
    hex: Hex

    def marks(self) -> Iterator[Mark]:
        yield Mark(self.hex, "home")


@dataclass(frozen=True)
class HomeLand(Feature):
    id = "home"
    fixture = Home

    @classmethod
    def flaws(cls, board: Board, fixture: Home) -> Iterator[str]:
        if fixture.hex not in board.land:
            yield "no_land"

    def objections(self, state: State, player: int, move: e.Move) -> Iterator[Fault]:
        if isinstance(move, e.Settle) and player in state.to_place and not _is_home(state, move.corner):
            yield fault("site", "home.elsewhere")

    def marks(self, state: State) -> Iterable[Mark]:
        return super().marks(state) if state.to_place else ()


def _is_home(state: State, corner: Corner) -> bool:
    # A desert that divides the land is on no island, so its corners stand for it.
    shore = [near for home in state.board.all(Home) for near in corners_of(home.hex)]
    board = buildings.bonus_board(state)
    island = board.island_at(corner)
    return corner in shore or (island is not None and island in map(board.island_at, shore))


FEATURE = HomeLand
