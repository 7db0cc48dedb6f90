"""Points over time: a line of steps for each player, with their initial at each step."""

from collections import defaultdict
from itertools import pairwise

from catan_wonders.insight.statistics import Statistics
from catan_wonders.kit.colours import badge
from catan_wonders.kit.names import initials
from catan_wonders.kit.rows import Row, Span, flowed
from catan_wonders.report.terminal.marks import BLANK, heading, ink, merged, name_tags, turn_axis
from catan_wonders.text import statistics as say

Cell = tuple[int, int]  # level and column


def points_chart(stats: Statistics, width: int, height: int) -> list[Row]:
    target = stats.state.settings.target
    legend = _legend(stats, width)
    low, high = min(map(min, stats.points)), max(map(max, stats.points))
    room = max(4, height - len(legend) - 4)
    if target - low < room or target <= high + 2:  # a far target would flatten the lines
        high = max(high, target)
    a_level = -(-(high - low + 1) // room)
    stretch = max(1, min(3, (room - 1) // max(1, high - low)))

    def level_of(points: int) -> int:
        return (points - low) // a_level * stretch

    margin = max(len(str(low)), len(str(high))) + 1
    length = width - margin - 1
    times = [stats.points[round(x * stats.turns / (length - 1))] for x in range(length)]
    cells = _lines(stats, [list(map(level_of, moment)) for moment in times])
    rows = [heading(say.POINTS(), width, [Span(f"┄ {say.TARGET()} {target}", "$dim")])]
    for level in range(level_of(high), -1, -1):
        is_target = level == level_of(target)
        ground = Span("┄", "$dim") if is_target else BLANK
        figure, tick = ("", "│") if level % stretch else (f"{low + level // stretch * a_level} ", "┤")
        label = Span(figure.rjust(margin), "bold" if is_target else "$dim")
        rows.append([label, Span(tick, "$frame"), *merged(cells.get((level, x), ground) for x in range(length))])
    rows.append(
        [Span(" " * margin + "╰" + "─" * (length - len(say.TURN()) - 1), "$frame"), Span(f" {say.TURN()}", "$dim")]
    )
    return [*rows, [Span(" " * (margin + 1) + turn_axis(stats.turns, length), "$dim")], [], *legend]


def _lines(stats: Statistics, levels: list[list[int]]) -> dict[Cell, Span]:
    seats = stats.state.seats
    strokes: dict[Cell, list[Span]] = defaultdict(list)
    labels: dict[Cell, Span] = {}
    for player, (seat, initial) in enumerate(zip(seats, initials(seats), strict=True)):
        own = [moment[player] for moment in levels]
        for x, (before, now) in enumerate(pairwise([own[0], *own])):
            for level in range(min(before, now), max(before, now) + 1):
                strokes[level, x].append(Span(_stroke(before, now, level), ink(seat)))
            if before != now or x in (0, len(own) - 1):
                # Where several step at once, the later initials move along their own line.
                way = range(x, -1, -1) if x == len(own) - 1 else range(x, len(own))
                free = (column for column in way if own[column] == now and (now, column) not in labels)
                labels[now, next(free, x)] = Span(initial, badge(seat.colour))
    return {cell: _topmost(spans, cell[1]) for cell, spans in strokes.items()} | labels


def _stroke(before: int, now: int, level: int) -> str:
    if before == now:
        return "─"
    if level == before:
        return "╯" if now > before else "╮"
    if level == now:
        return "╭" if now > before else "╰"
    return "│"


def _topmost(spans: list[Span], column: int) -> Span:
    """A bend before a straight piece. Lines that run together take turns."""
    shown = [span for span in spans if span.text != "─"] or spans
    return shown[column % len(shown)]


def _legend(stats: Statistics, width: int) -> list[Row]:
    final = stats.points[-1]
    entries = [
        [initial, Span(name.text.rstrip()), Span(f" {points}", "bold")]
        for (initial, name), points in zip(name_tags(stats.state.seats, 12), final, strict=True)
    ]
    return flowed((entries[player] for player in sorted(stats.state.players, key=lambda p: -final[p])), width, 2)
