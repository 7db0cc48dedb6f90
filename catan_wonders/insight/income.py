"""Each player's cards from the dice, against what the odds promised."""

from typing import NamedTuple

from catan_wonders.insight.odds import OUTCOMES
from catan_wonders.insight.yields import Yields
from catan_wonders.model.cards import NOTHING, Counts
from catan_wonders.model.state import Production, State


class Income(NamedTuple):
    resources: Counts = NOTHING
    choices: int = 0
    expected: float = 0
    blocked: int = 0  # by the robber on a hex
    unpaid: int = 0  # by a bank that ran short

    @property
    def received(self) -> int:
        return sum(self.resources) + self.choices

    @property
    def luck(self) -> float:
        """The dice alone: what the bank could not pay was still rolled."""
        return self.received + self.unpaid - self.expected


class IncomeTally:
    """It only notes each roll and adds up at the end, which is several times faster over hundreds of games."""

    def __init__(self, start: State) -> None:
        self._players = start.players
        self._yields = Yields(start)
        self._rolls: list[tuple[tuple[Counts, ...], tuple[int, ...], list[int], list[int], list[int]]] = []

    def add_roll(self, before: State, roll: Production) -> None:
        yields, number = self._yields, roll.number
        yields.follow(before)
        self._rolls.append(
            (roll.paid, roll.choices, yields.in_36_rolls, yields.due[number], yields.without_robber[number])
        )

    def result(self) -> list[Income]:
        if not self._rolls:
            return [Income() for _ in self._players]
        by_player = [zip(*column, strict=True) for column in zip(*self._rolls, strict=True)]
        incomes = []
        for paid, choices, in_36_rolls, due, without_robber in zip(*by_player, strict=True):
            resources = tuple(map(sum, zip(*paid, strict=True)))
            blocked, unpaid = sum(without_robber) - sum(due), sum(due) - sum(resources) - sum(choices)
            incomes.append(Income(resources, sum(choices), sum(in_36_rolls) / OUTCOMES, blocked, unpaid))
        return incomes
