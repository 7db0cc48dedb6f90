"""Each player's cards against what the odds promised."""

from catan_wonders.insight.income import Income
from catan_wonders.insight.statistics import Statistics
from catan_wonders.kit.rows import Row, Span, fit, paragraph, width_of
from catan_wonders.report.terminal.marks import BLANK, columns, heading, ink, merged, name_tags, share, signed
from catan_wonders.text import statistics as say

_SHORTEST_BAR = 12


def cards_chart(stats: Statistics, width: int) -> list[Row]:
    seats = stats.state.seats
    tags = name_tags(seats, width // 7)
    figures = [_figures(stats, player) for player in stats.state.players]
    spelled_out = (say.RECEIVED, say.EXPECTED, say.LUCK, say.BLOCKED, say.ROBBED, say.DISCARDED)
    for titles in (spelled_out, say.BRIEF_COLUMNS):
        table = columns([title() for title in titles[: len(figures[0])]], figures)
        room = max(0, width - width_of(tags[0]) - width_of(table[0]))
        if room >= _SHORTEST_BAR:
            break
    most = max(max(income.received, income.expected) for income in stats.incomes)
    rows = [
        heading(say.CARDS(), width, [Span(f"━ {say.RECEIVED()}  │ {say.EXPECTED()}", "$dim")]),
        [*fit([], width_of(tags[0]) + room), *table[0]],
    ]
    for seat, tag, income, cells in zip(seats, tags, stats.incomes, table[1:], strict=True):
        rows.append([*tag, *_bar(income, most, room, ink(seat)), *cells])
    if unpaid := sum(income.unpaid for income in stats.incomes):
        rows += paragraph(say.UNPAID_COUNTS(unpaid), width, "$dim")
    return rows


def _figures(stats: Statistics, player: int) -> Row:
    income, lost = stats.incomes[player], stats.exchanges[player]
    cells = [
        Span(str(income.received), "bold"),
        Span(say.number(income.expected)),
        signed(income.luck),
        Span(str(income.blocked)),
    ]
    return [*cells, Span(str(lost.robbed)), Span(str(lost.discarded))] if stats.counted_cards else cells


def _bar(income: Income, most: float, width: int, style: str) -> Row:
    if width < 2:
        return fit([], width)
    received, expected = (share(value, most, width - 1) for value in (income.received, income.expected))
    cells = [Span("━", style)] * received + [Span("·", "$dim")] * (expected - received)
    cells += [BLANK] * (width - 1 - len(cells))
    # The mark goes between two cells, so that it hides none of the bar.
    cells.insert(expected, Span("│", "bold") if income.expected else BLANK)
    return merged(cells)
