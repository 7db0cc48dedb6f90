"""Who held each wonder from when to when, and what it earned them."""

from dataclasses import dataclass
from functools import cache
from math import inf
from typing import Literal

from catan_wonders.insight.exchanges import cards_lost, is_wonders_draw
from catan_wonders.model import entries as e
from catan_wonders.model.cards import KINDS, Counts, minus
from catan_wonders.model.state import Production, State
from catan_wonders.model.wonder import Standing
from catan_wonders.rules import blocking, trade
from catan_wonders.rules.production import GOLD


@dataclass
class Ownership:
    """One owner's time with one wonder. A turn runs from one roll to the next, and turn 0 is all before the first."""

    standing: Standing
    began: Literal["built", "stolen", "placed"]  # placed: while matching the table
    first_turn: int
    began_before_roll: bool  # the dice had passed, so to the table it was the next turn already
    taken_from: int | None = None
    ended: Literal["stolen", "destroyed", "removed"] | None = None
    last_turn: int | None = None
    ended_before_roll: bool = False
    ended_by: int | None = None
    cards: int = 0
    sevens: int = 0  # on which the discards went to the owner
    trades: int = 0  # lots that the ordinary rates would not have allowed
    ships: int = 0
    rolls_asleep: int = 0


class OwnershipTally:
    def __init__(self) -> None:
        self.all: list[Ownership] = []
        self._current: dict[str, Ownership] = {}
        self._drawing: Ownership | None = None  # of the wonder that last let its owner draw

    def add(self, before: State, entry: e.Entry, after: State, turn: int) -> None:
        player, move, _ = entry
        if before.wonders is not after.wonders or before.shelved is not after.shelved:
            self._change_hands(before, entry, after, turn)
        if isinstance(move, e.Roll) and after.last_roll:
            self._roll(after, after.last_roll)
        elif isinstance(move, e.Erect | e.Steal) and after.last_oracle is not before.last_oracle:
            self._drawing = self._current[move.wonder.id]
            if not after.settings.hands:  # the draws are never entered, so what was due stands for them
                self._drawing.cards += sum(count for _, count in after.last_oracle or ())
        elif isinstance(move, e.Rob) and self._drawing and is_wonders_draw(before, player):
            self._drawing.cards += cards_lost(before, after, move.victim)
        elif isinstance(move, e.Trade) and move.partner is None and before.settings.hands and not entry.forced:
            if standing := trade.wonder_behind(before, player, move):
                self._current[standing.wonder.id].trades += _wonder_lots(before, player, move)
        elif isinstance(move, e.LayLine):
            for ownership in self._owned(after, player):
                if ownership.standing.wonder.lays_line:
                    ownership.ships += len(after.links) - len(before.links)
        self._discards(before, move, after)

    def _discards(self, before: State, move: e.Move, after: State) -> None:
        seven = after.last_seven
        if seven is None or seven.to != "owner" or seven.owner is None:
            return
        for ownership in self._owned(after, seven.owner):
            if not ownership.standing.wonder.directs_discards:
                continue
            if seven is not before.last_seven:
                ownership.sevens += 1
            if isinstance(move, e.Discard):
                ownership.cards += cards_lost(after, before, seven.owner)

    def _owned(self, state: State, player: int) -> list[Ownership]:
        return [self._current[id] for id, standing in state.wonders.items() if standing.owner == player]

    def _change_hands(self, before: State, entry: e.Entry, after: State, turn: int) -> None:
        # A wonder keeps its owner while wonders are switched off.
        standing = {**after.shelved, **after.wonders}
        is_attack = isinstance(entry.move, e.Steal | e.Destroy)
        before_roll = not after.rolled and (is_attack or (after.started and not after.matching))
        former = None
        for id, ownership in list(self._current.items()):
            if standing.get(id) != ownership.standing:
                ownership.ended, ownership.ended_by = _ending(entry.move), entry.player if is_attack else None
                ownership.last_turn, ownership.ended_before_roll = turn, before_roll
                former = self._current.pop(id).standing.owner
        for id in standing.keys() - self._current.keys():
            ownership = Ownership(standing[id], "placed" if before.matching else "built", turn, before_roll, former)
            if isinstance(entry.move, e.Steal) and former is not None:
                ownership.began = "stolen"
            self._current[id] = ownership
            self.all.append(ownership)

    def _roll(self, state: State, roll: Production) -> None:
        for id, standing in state.wonders.items():
            if not blocking.is_awake(state, standing):
                self._current[id].rolls_asleep += 1
        paid = [list(counts) for counts in roll.paid]
        for _, blanks in roll.remarks:
            if "wonder" in blanks and "n" in blanks:
                count, own, kind = blanks["n"], paid[blanks["player"]], blanks.get("kind", GOLD)
                if kind != GOLD:  # not a card of choice, so the bank may have paid less
                    count = min(count, own[kind])
                    own[kind] -= count
                self._current[blanks["wonder"].id].cards += count


def _ending(move: e.Move) -> Literal["stolen", "destroyed", "removed"]:
    if isinstance(move, e.Steal):
        return "stolen"
    return "destroyed" if isinstance(move, e.Destroy) else "removed"


def _wonder_lots(state: State, player: int, move: e.Trade) -> int:
    """How many lots of a legal bank trade needed a wonder, if as many as possible are ordinary ones."""
    allowed, ordinary = trade.lots(state, player), trade.ordinary_lots(trade.harbours(state, player))

    @cache
    def fewest(cards: Counts, count: int) -> float:
        if not 2 * count <= sum(cards) <= 4 * count:
            return inf
        if not count:
            return 0
        first = next(kind for kind in KINDS if cards[kind])  # it has to go into some lot
        best = inf
        for lot in allowed:
            if lot[first] and min(rest := minus(cards, lot)) >= 0:
                best = min(best, fewest(rest, count - 1) + (0 if lot in ordinary else 1))
        return best

    return int(fewest(move.gives.seen, move.gets.size))
