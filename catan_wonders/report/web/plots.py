"""Where the lines and labels of a plot go. A plot is 100 by 100, and the page stretches it."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from catan_wonders.insight.pace import Pace
from catan_wonders.printing.svg import short
from catan_wonders.report.scales import round_numbers


class Steps(NamedTuple):
    """A line of steps for each player. Heights are measured from the top."""

    paths: list[str]
    grid: dict[int, str]  # a value and its height
    goal: str | None
    ends: dict[str, list[int]]  # a height and the lines that end there


def steps(moments: Sequence[Sequence[int]], target: int | None = None) -> Steps:
    """Each moment has one value for each player."""
    low, high = min(0, *map(min, moments)), max(map(max, moments))
    if target is not None and target <= 2 * high + 15:  # a far target would flatten the lines
        high = max(high, target)
    high = max(high, low + 1)
    players, last = len(moments[0]), max(1, len(moments) - 1)

    def height(value: float, shift: float = 0) -> str:
        return short(100 * (high - value) / (high - low) + shift)

    def path(player: int) -> str:
        # Lines at the same value run side by side, so that none hides another.
        shift = 1.3 * (player - (players - 1) / 2) * min(1, 15 / (high - low), 4 / players)
        own = [values[player] for values in moments]
        changes = (
            f"H{short(100 * x / last)}V{height(now, shift)}"
            for x, (before, now) in enumerate(pairwise(own), 1)
            if before != now
        )
        return f"M0 {height(own[0], shift)}{''.join(changes)}H100"

    ends: dict[str, list[int]] = {}
    for player, value in enumerate(moments[-1]):
        ends.setdefault(height(value), []).append(player)
    return Steps(
        paths=[path(player) for player in range(players)],
        grid={value: height(value) for value in round_numbers(low, high, 5)},
        goal=height(target) if target is not None and target <= high else None,
        ends=ends,
    )


def turn_columns(pace: Pace, turns: int) -> dict[int, str]:
    """For each player, one path with a column for each of their timed turns."""
    longest, width = max(turn.minutes for turn in pace.turns) or 1, 100 / turns
    paths: dict[int, str] = {}
    for turn, player, minutes in pace.turns:
        column = f"M{(turn - 1) * width:.4g} 100v{short(-100 * minutes / longest)}h{0.8 * width:.3g}V100z"
        paths[player] = paths.get(player, "") + column
    return paths


def percent(value: float, whole: float) -> str:
    """
    >>> percent(1, 3), percent(1, 0)
    ('33.33%', '0%')
    """
    return f"{short(100 * value / whole) if whole else 0}%"
