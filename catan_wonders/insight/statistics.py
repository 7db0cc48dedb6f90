"""A game in figures. Each tally sees every entry once, with the states before and after it."""

from collections.abc import Iterable
from typing import NamedTuple

from catan_wonders.insight.exchanges import Exchanges, ExchangeTally
from catan_wonders.insight.income import Income, IncomeTally
from catan_wonders.insight.luck import Dice
from catan_wonders.insight.ownership import Ownership, OwnershipTally
from catan_wonders.insight.pace import Pace, PaceTally
from catan_wonders.model.entries import Roll
from catan_wonders.model.state import State
from catan_wonders.rules import score
from catan_wonders.timeline.replay import Row


class Statistics(NamedTuple):
    state: State
    forced: int  # entries
    dice: Dice
    incomes: list[Income]
    exchanges: list[Exchanges]
    counted_cards: bool  # hands were on at some time, so robberies and discards are known
    ownerships: list[Ownership]  # in the order in which they began
    points: list[list[int]]  # everyone's, before the first roll and after each turn
    pace: Pace

    @property
    def turns(self) -> int:
        """A turn runs from one roll to the next."""
        return self.dice.rolls


def statistics(start: State, rows: Iterable[Row]) -> Statistics:
    incomes, exchanges, ownerships, pace = IncomeTally(start), ExchangeTally(start), OwnershipTally(), PaceTally()
    rolled = dict.fromkeys(range(2, 13), 0)
    points = [score.totals(start)]
    before, forced, counted_cards = start, 0, start.settings.hands
    for line, after, _ in rows:
        if line.entry is None:
            continue
        if isinstance(line.entry.move, Roll) and after.last_roll:
            rolled[line.entry.move.number] += 1
            incomes.add_roll(before, after.last_roll)
            points.append(points[-1])
        points[-1] = score.totals(after)
        exchanges.add(before, line.entry, after)
        ownerships.add(before, line.entry, after, len(points) - 1)
        pace.add(line.entry, line.time, after, len(points) - 1)
        if line.entry.forced:
            forced += 1
        counted_cards |= after.settings.hands
        before = after
    return Statistics(
        state=before,
        forced=forced,
        dice=Dice(rolled),
        incomes=incomes.result(),
        exchanges=exchanges.players,
        counted_cards=counted_cards,
        ownerships=ownerships.all,
        points=points,
        pace=pace.result(),
    )
