"""A move of a recorded game, with the states around it."""

from typing import NamedTuple

from catan_wonders.great_wall.moves import Move
from catan_wonders.great_wall.state import State


class Step(NamedTuple):
    line: int
    before: State
    move: Move
    after: State
