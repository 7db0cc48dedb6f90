"""What each number would pay, kept up to date through a game. The bank is taken to be full."""

import dataclasses
from collections.abc import Iterable

from catan_wonders.board.places import Hex
from catan_wonders.board.tiles import CHIPS, pips
from catan_wonders.insight.odds import cards_paid
from catan_wonders.model.state import State, replace
from catan_wonders.rules.production import production


class Yields:
    """A building or the robber changes only what the numbers beside them pay, so only those are worked out again.

    Every list holds one count of cards for each player.
    """

    def __init__(self, start: State) -> None:
        self._state = start
        self._full_bank = dataclasses.replace(start.settings, hands=False)
        nothing = [0] * len(start.seats)
        self.without_robber = dict.fromkeys(range(2, 13), nothing)
        self.due = dict(self.without_robber)
        self.in_36_rolls = nothing
        self._work_out(start, CHIPS)

    def follow(self, state: State) -> None:
        # States share what did not change, so identity tells.
        last, self._state = self._state, state
        if last.board is not state.board or last.wonders is not state.wonders:
            self._work_out(state, CHIPS)
            return
        if last.buildings is not state.buildings:
            corners = {corner for corner, _ in last.buildings.items() ^ state.buildings.items()}
            self._work_out(state, {chip for corner in corners for chip in state.board.chips_at(corner)})
        if last.robber != state.robber:
            for number in {_chip(state, last.robber), _chip(state, state.robber)}:
                if number:
                    self._place_robber(state, number)

    def _work_out(self, state: State, numbers: Iterable[int]) -> None:
        unrobbed = replace(state, settings=self._full_bank, robber=None)
        for number in numbers:
            self.without_robber[number] = cards_paid(production(unrobbed, number, state.current))
            self._place_robber(state, number)

    def _place_robber(self, state: State, number: int) -> None:
        due = self.without_robber[number]
        if number == _chip(state, state.robber):
            due = cards_paid(production(replace(state, settings=self._full_bank), number, state.current))
        if due != self.due[number]:
            changes = zip(self.in_36_rolls, due, self.due[number], strict=True)
            self.in_36_rolls = [total + pips(number) * (now - before) for total, now, before in changes]
            self.due[number] = due


def _chip(state: State, hex: Hex | None) -> int | None:
    return None if hex is None else state.board.tile(hex).chip
