"""Cards that left a hand without buying a piece: trades, robberies, discards, the Oracle and monopolies."""

from collections import Counter
from dataclasses import dataclass, field

from catan_wonders.model import entries as e
from catan_wonders.model.state import State
from catan_wonders.rules import steps


@dataclass
class Exchanges:
    """One player's. The counters go by the other player."""

    trades: Counter[int] = field(default_factory=Counter)
    cards_given: Counter[int] = field(default_factory=Counter)  # in those trades
    bank_trades: int = 0  # one for each card taken
    robberies: Counter[int] = field(default_factory=Counter)  # by this player, after the robber or the pirate
    robbed: int = 0  # cards lost that way, while hands were on
    discarded: int = 0
    lost_to_oracle: int = 0
    lost_to_monopoly: int = 0


class ExchangeTally:
    def __init__(self, start: State) -> None:
        self.players = [Exchanges() for _ in start.seats]
        self._uncounted_draws = False  # with hands off, `rob` entries after the Oracle are its draws

    def add(self, before: State, entry: e.Entry, after: State) -> None:
        player, move, _ = entry
        if isinstance(move, e.Trade):
            self._trade(player, move)
        elif isinstance(move, e.Rob) and move.victim != player:
            self._rob(before, player, move.victim, after)
        elif isinstance(move, e.Discard):
            self.players[player].discarded += cards_lost(before, after, player)
        elif isinstance(move, e.Monopoly):
            self._monopoly(before, player, move, after)
        elif isinstance(move, e.Roll | e.Knight | e.MoveRobber | e.MovePirate):
            self._uncounted_draws = False
        elif after.last_oracle is not before.last_oracle and not after.settings.hands:
            self._uncounted_draws = True
            for victim, due in after.last_oracle or ():
                self.players[victim].lost_to_oracle += due

    def _trade(self, player: int, move: e.Trade) -> None:
        if move.partner is None:
            self.players[player].bank_trades += move.gets.size
        elif move.partner != player:
            for giver, taker, cards in ((player, move.partner, move.gives), (move.partner, player, move.gets)):
                self.players[giver].trades[taker] += 1
                self.players[giver].cards_given[taker] += cards.size

    def _rob(self, before: State, player: int, victim: int, after: State) -> None:
        lost = cards_lost(before, after, victim)
        if is_wonders_draw(before, player):
            self.players[victim].lost_to_oracle += lost
        elif before.settings.hands or not self._uncounted_draws:
            self.players[player].robberies[victim] += 1
            self.players[victim].robbed += lost

    def _monopoly(self, before: State, player: int, move: e.Monopoly, after: State) -> None:
        named = dict(move.amounts)
        for other in before.round_from(player)[1:]:
            lost = cards_lost(before, after, other) if before.settings.hands else named.get(other, 0)
            self.players[other].lost_to_monopoly += lost


def cards_lost(before: State, after: State, player: int) -> int:
    return max(0, before.hands[player].size - after.hands[player].size)


def is_wonders_draw(before: State, player: int) -> bool:
    """Whether a `rob` entry is a wonder's draw from everyone, and not the robber's."""
    step = steps.find(before, player, ("rob",))
    return step is not None and step.each
