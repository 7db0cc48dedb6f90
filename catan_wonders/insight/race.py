"""The race to the target, in rounds. docs/advisor.md gives the method."""

from typing import NamedTuple

from catan_wonders.board.tiles import pips
from catan_wonders.insight import odds
from catan_wonders.model.cards import KINDS
from catan_wonders.model.state import State, replace
from catan_wonders.rules import blocking, score, trade

CARDS_A_POINT = 7  # with what trading and sevens waste
_OTHER_CARDS = 1  # a round, from the robber and from trades


class Race(NamedTuple):
    """One item a player."""

    missing: tuple[float, ...]  # points
    income: tuple[float, ...]  # cards a round

    @classmethod
    def of(cls, state: State) -> "Race":
        """The robber is taken to move on, unless he is trapped."""
        paying = state if state.robber and blocking.is_trapped(state) else replace(state, robber=None)
        income = (odds.a_round(state, cards) for cards in odds.in_36_rolls(odds.payouts(paying)))
        return cls(missing_points(state), tuple(income))

    def rounds(self, player: int) -> float:
        """
        >>> Race(missing=(4,), income=(3,)).rounds(0)
        7.0
        """
        return max(0, self.missing[player]) * CARDS_A_POINT / (self.income[player] + _OTHER_CARDS)

    def lead(self, player: int) -> float:
        """Over the quickest rival. It is negative for everyone but the leader."""
        return min(self.rounds(other) for other in range(len(self.missing)) if other != player) - self.rounds(player)

    def after(self, player: int, points: float, cards_a_round: float = 0) -> "Race":
        missing, income = list(self.missing), list(self.income)
        missing[player] -= points
        income[player] = max(0, income[player] + cards_a_round)
        return Race(tuple(missing), tuple(income))


def missing_points(state: State) -> tuple[int, ...]:
    return tuple(state.settings.target - points for points in score.totals(state))


def dearness(state: State, player: int) -> list[float]:
    """What a card of each resource costs the player: 1 if it is a fifth of their income, and up to a trade if less."""
    rolls = odds.payouts(replace(state, robber=None)).items()
    supply = [sum(pips(number) * roll.paid[player][kind] for number, roll in rolls) for kind in KINDS]
    fair_share = max(1, sum(supply)) / len(KINDS)
    rates = trade.rates(state, player)
    traded = rates[supply.index(max(supply))]
    return [1 + (traded - 1) * max(0, 1 - cards / fair_share) for cards in supply]
