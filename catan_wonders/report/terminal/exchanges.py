"""Who traded with whom, who robbed whom, and what the Oracle and monopolies took."""

from catan_wonders.insight.statistics import Statistics
from catan_wonders.kit.rows import Row, Span, beside, block, paragraph, width_of
from catan_wonders.report.exchange_tables import Table, exchange_tables
from catan_wonders.report.terminal.marks import BLANK, heading, name_tags
from catan_wonders.text import statistics as say


def exchanges_chart(stats: Statistics, width: int) -> list[Row]:
    """The tables stand side by side as far as they fit."""
    rows, tables = [heading(say.EXCHANGES(), width)], exchange_tables(stats)
    if not tables:
        return [*rows, *paragraph(say.NO_EXCHANGES(), width, "$dim")]
    tags = name_tags(stats.state.seats, width // 7)
    names = block([[], [], *tags], width_of(tags[0]), len(tags) + 2)
    shown = names
    for table in tables:
        drawn = _table(table, [badge for badge, _ in tags])
        if shown is not names and width_of(shown[0]) + width_of(drawn[0]) > width:
            rows += [*shown, []]
            shown = names
        shown = beside(shown, drawn)
    return [*rows, *shown]


def _table(table: Table, badges: list[Span]) -> list[Row]:
    titles = [badges[column] if isinstance(column, int) else Span(f" {column} ", "$dim") for column in table.columns]
    cells = [titles, *([_count(count) for count in row] for row in table.rows)]
    widths = [max(len(cell.text) for cell in column) for column in zip(*cells, strict=True)]
    rows = [[Span(f" {table.title}", "$dim")]]
    for row in cells:
        pairs = zip(row, widths, strict=True)
        rows.append([span for cell, size in pairs for span in (Span(" " * (1 + size - len(cell.text))), cell)])
    return block(rows, 1 + max(map(width_of, rows)), len(rows))


def _count(count: int | None) -> Span:
    if count is None:
        return BLANK
    return Span(f"{count} ") if count else Span("· ", "$dim")
