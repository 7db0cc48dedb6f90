"""Minutes a turn: each player's mean, and turn by turn."""

from catan_wonders.insight.pace import Summary
from catan_wonders.insight.statistics import Statistics
from catan_wonders.kit.rows import Row, Span, fit, paragraph, width_of
from catan_wonders.report import story
from catan_wonders.report.terminal.marks import (
    BLANK,
    bar,
    column_cell,
    columns,
    heading,
    ink,
    merged,
    name_tags,
    share,
    turn_axis,
)
from catan_wonders.text import statistics as say

_MOST_LEVELS = 6


def minutes_chart(stats: Statistics, width: int, height: int) -> list[Row]:
    rows, verdict = [heading(say.TIME(), width)], paragraph(story.timing(stats), width, "$dim")
    if stats.pace.turns:
        rows += _by_player(stats, width)
        levels = min(_MOST_LEVELS, height - len(rows) - len(verdict) - 2)
        rows += [[], *_by_turn(stats, width, levels)] if levels > 1 else []
    return rows + verdict


def _by_player(stats: Statistics, width: int) -> list[Row]:
    seats = stats.state.seats
    tags = name_tags(seats, width // 7)
    times = [stats.pace.of(player) for player in stats.state.players]
    table = columns([say.MEAN(), say.MEDIAN(), say.LONGEST()], [_figures(time) for time in times])
    room = width - width_of(tags[0]) - width_of(table[0])
    most = max(time.mean for time in times if time)
    rows = [[*fit([], width_of(tags[0]) + room), *table[0]]]
    for seat, tag, time, cells in zip(seats, tags, times, table[1:], strict=True):
        rows.append([*tag, *bar(time.mean if time else 0, most, room, ink(seat)), *cells])
    return rows


def _figures(time: Summary | None) -> Row:
    if time is None:
        return [Span("–", "$dim")] * 3
    return [Span(say.clock(time.mean), "bold"), Span(say.clock(time.median)), Span(say.clock(time.longest))]


def _by_turn(stats: Statistics, width: int, levels: int) -> list[Row]:
    """Where turns share a column, it shows the longest."""
    most = max(turn.minutes for turn in stats.pace.turns)
    label = f"{say.clock(most)} "
    length = width - len(label)
    tops = [(0.0, "")] * length
    for turn, player, minutes in stats.pace.turns:
        first, end = ((n * length) // stats.turns for n in (turn - 1, turn))
        for x in range(first, max(first + 1, end)):
            tops[x] = max(tops[x], (minutes, ink(stats.state.seats[player])))
    heights = [(share(minutes, most, 2 * levels), style) for minutes, style in tops]
    rows = []
    for level in range(levels - 1, -1, -1):
        cells = (Span(column_cell(halves, level), style) if halves > 2 * level else BLANK for halves, style in heights)
        rows.append([Span(label if level == levels - 1 else " " * len(label), "$dim"), *merged(cells)])
    return [*rows, [Span(f"{say.TURN()} ".rjust(len(label)) + turn_axis(stats.turns, length), "$dim")]]
