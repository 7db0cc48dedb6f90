"""How one game came out: all that the history keeps of it."""

import unicodedata
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

from catan_wonders.insight.income import IncomeTally
from catan_wonders.insight.pace import PaceTally
from catan_wonders.model import entries as e
from catan_wonders.model.state import State
from catan_wonders.rules import score
from catan_wonders.timeline.replay import Row


class PlayerResult(NamedTuple):
    name: str
    colour: str
    points: int
    rank: int
    won: bool
    rolled: int  # cards from the dice, with those that the bank could not pay
    expected: float
    wonders: tuple[str, ...]  # those held at the end

    @property
    def luck(self) -> float:
        return self.rolled - self.expected


class Result(NamedTuple):
    players: tuple[PlayerResult, ...]  # by seat
    finished: bool
    played_out: bool  # won by reaching the target, with no turns left unrecorded
    with_wonders: bool  # else it was plain Catan
    turns: int
    began: datetime | None
    minutes: float | None  # None unless most turns are timed

    @property
    def winner(self) -> PlayerResult | None:
        return next((player for player in self.players if player.won), None)

    @property
    def ranking(self) -> list[PlayerResult]:
        return sorted(self.players, key=lambda player: player.rank)


def result(start: State, rows: Iterable[Row]) -> Result:
    """It tallies less than `statistics` does, as the history reads hundreds of games."""
    incomes, timing = IncomeTally(start), PaceTally()
    state, turns, has_gap = start, 0, False
    for line, after, _ in rows:
        if line.entry is None:
            continue
        if isinstance(line.entry.move, e.Roll) and after.last_roll:
            turns += 1
            incomes.add_roll(state, after.last_roll)
        elif isinstance(line.entry.move, e.Match) and not state.finished:
            has_gap = True
        timing.add(line.entry, line.time, after, turns)
        state = after
    points, pace = score.totals(state), timing.result()
    players = tuple(
        PlayerResult(
            name=unicodedata.normalize("NFC", seat.name),
            colour=seat.colour,
            points=points[player],
            rank=rank(points, state.winner, player),
            won=player == state.winner,
            rolled=income.received + income.unpaid,
            expected=income.expected,
            wonders=tuple(id for id, standing in state.wonders.items() if standing.owner == player),
        )
        for player, (seat, income) in enumerate(zip(state.seats, incomes.result(), strict=True))
    )
    reached_target = state.winner is not None and points[state.winner] >= state.settings.target
    return Result(
        players=players,
        finished=state.finished,
        played_out=reached_target and turns > 0 and not has_gap,
        with_wonders=state.settings.wonders or bool(state.wonders),
        turns=turns,
        began=pace.began,
        minutes=pace.minutes if 2 * len(pace.turns) > turns else None,
    )


def rank(points: Sequence[int], winner: int | None, player: int) -> int:
    """The winner is first alone, whatever the points. Equal points share a rank.

    >>> [rank((9, 8, 9, 4), 1, player) for player in range(4)]
    [2, 1, 2, 4]
    """
    if player == winner:
        return 1
    return 1 + len([other for other, theirs in enumerate(points) if other == winner or theirs > points[player]])
