"""Something that can be entered, with all that a front end needs to offer it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

from catan_wonders import referee
from catan_wonders.kit.words import Text
from catan_wonders.model import entries as e
from catan_wonders.model.state import State
from catan_wonders.play import occasions
from catan_wonders.play.interview import Interview
from catan_wonders.play.occasions import Timing
from catan_wonders.play.reader import Reader

Examples = Callable[[State, int], Iterable[e.Move]]

Group = Literal["move", "play", "ask", "mend", "program", "step", "log"]
"""A move is one of a player's turn. Nobody starts a step, and an action of the log needs a row."""


@dataclass(frozen=True)
class Action:
    flow: Callable[[Interview], None]
    name: Text  # in a list
    short: Text  # for a hint or a button
    group: Group = "move"
    key: str = ""  # on the screen; without one it is in the palette alone
    timing: Timing = occasions.now
    in_use: Callable[[State], object] = lambda state: True  # false: this game has no use for it
    examples: Examples | None = None  # moves of which one is legal if any is
    whose: Callable[[Interview], str] | None = None  # asks for the player first, where the draft names none
    writes: tuple[type, ...] = ()  # somebody else's entry of such a move makes a draft for that player needless
    any_time: bool = False  # it may be started while a step is owed
    takes_one_key: bool = False  # it is common and has no question, so the screen asks for no second key
    for_matching: bool = False  # it counts among the moves while the table is matched

    @property
    def is_offered(self) -> bool:
        return self.group not in ("step", "log")

    def is_possible(self, state: State, player: int, reader: Reader) -> bool:
        """As far as the reader may know."""
        if not self.in_use(state):
            return False
        for move in self.examples(state, player) if self.examples else ():
            faults = list(filter(reader.may_know, referee.check(state, e.Entry(player, move))))
            if not faults:
                return True
            if not isinstance(move, e.Trade) and any(fault.code in ("turn", "owed") for fault in faults):
                break  # it is the same for every place
        return False
