"""All of a game's charts, one below the other."""

from collections.abc import Iterator

from catan_wonders.insight.statistics import Statistics
from catan_wonders.kit.rows import Row, Span, paragraph, wrap
from catan_wonders.report import story
from catan_wonders.report.terminal.cards import cards_chart
from catan_wonders.report.terminal.dice import dice_chart
from catan_wonders.report.terminal.exchanges import exchanges_chart
from catan_wonders.report.terminal.minutes import minutes_chart
from catan_wonders.report.terminal.points import points_chart
from catan_wonders.report.terminal.wonders import wonders_chart


def statistics_rows(stats: Statistics, width: int) -> Iterator[Row]:
    yield from paragraph(" · ".join([story.outcome(stats.state), *story.facts(stats)]), width)
    charts = [
        dice_chart(stats.dice, width, 12),
        cards_chart(stats, width),
        exchanges_chart(stats, width),
        points_chart(stats, width, 24),
    ]
    if story.has_wonders(stats):
        charts.append(wonders_chart(stats, width))
        for held in stats.ownerships:
            told = [f"{story.when(held)}:", story.beginning(stats.state, held), *story.course(stats.state, held)]
            charts[-1] += wrap([Span(" ".join(told))], width, 2)
    for chart in (*charts, minutes_chart(stats, width, 16)):
        yield []
        yield from chart
