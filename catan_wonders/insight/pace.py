"""How long the turns took, from the times of the rolls."""

from datetime import datetime
from statistics import fmean, median
from typing import NamedTuple

from catan_wonders.kit.lines import moment
from catan_wonders.model import entries as e
from catan_wonders.model.state import State

PAUSE_MINUTES = 15  # a longer turn was a break
_HALF_A_DAY = 12 * 60


class TimedTurn(NamedTuple):
    turn: int
    player: int
    minutes: float


class Summary(NamedTuple):
    turns: int
    mean: float
    median: float
    longest: float


class Pace(NamedTuple):
    turns: list[TimedTurn]
    pauses: int
    began: datetime | None  # the first time that has a date

    @property
    def minutes(self) -> float:
        return sum(turn.minutes for turn in self.turns)

    @property
    def by_player(self) -> dict[int, Summary]:
        """Of those who have a timed turn, in seating order."""
        players = sorted({turn.player for turn in self.turns})
        return {player: summary for player in players if (summary := self.of(player))}

    def of(self, player: int) -> Summary | None:
        own = [turn.minutes for turn in self.turns if turn.player == player]
        return Summary(len(own), fmean(own), median(own), max(own)) if own else None


class PaceTally:
    def __init__(self) -> None:
        self._turns: list[TimedTurn] = []
        self._pauses = 0
        self._began: datetime | None = None
        self._running: tuple[int, int, str] | None = None  # turn, player, the time of the roll
        self._finished: str | None = None

    def add(self, entry: e.Entry, time: str | None, after: State, turn: int) -> None:
        if time and self._began is None:
            self._began = moment(time)
        if isinstance(entry.move, e.Roll):
            self._stop(time)
            self._running, self._finished = (turn, entry.player, time) if time else None, None
        elif isinstance(entry.move, e.Match):  # turns went by unrecorded
            self._running = None
        self._finished = (self._finished or time) if after.finished else None

    def result(self) -> Pace:
        self._stop(self._finished)
        return Pace(self._turns, self._pauses, self._began)

    def _stop(self, end: str | None) -> None:
        running, self._running = self._running, None
        if running is None or end is None:
            return
        turn, player, start = running
        minutes = minutes_between(start, end)
        if minutes > PAUSE_MINUTES:
            self._pauses += 1
        elif minutes >= 0:
            self._turns.append(TimedTurn(turn, player, minutes))
        elif self._turns and self._turns[-1].turn == turn - 1:  # this roll was put in later, and did not end that turn
            self._turns.pop()


def minutes_between(start: str, end: str) -> float:
    """From one written time to another. Where a date is missing, they are taken to be within half a day.

    >>> minutes_between("23:59", "00:02"), minutes_between("2026-12-25T19:05+01:00", "19:04")
    (3.0, -1.0)
    """
    first, last = moment(start), moment(end)
    if first is None or last is None:
        minutes = (_seconds_of_day(end) - _seconds_of_day(start)) / 60
        return (minutes + _HALF_A_DAY) % (2 * _HALF_A_DAY) - _HALF_A_DAY
    if (first.tzinfo is None) != (last.tzinfo is None):  # a time without a zone is on the same wall clock
        first, last = first.replace(tzinfo=None), last.replace(tzinfo=None)
    return (last - first).total_seconds() / 60


def _seconds_of_day(time: str) -> int:
    full = moment(time)
    parts = (full.hour, full.minute, full.second) if full else map(int, time.split(":"))
    return sum(part * seconds for part, seconds in zip(parts, (3600, 60, 1), strict=False))
