"""Who held each wonder when, and what it earned."""

from rich.cells import cell_len

from catan_wonders.insight.ownership import Ownership
from catan_wonders.insight.statistics import Statistics
from catan_wonders.kit.rows import Row, Span, fit, padded, paragraph, width_of
from catan_wonders.report import story
from catan_wonders.report.terminal.marks import heading, ink, name_tags, turn_axis
from catan_wonders.text import statistics as say
from catan_wonders.text.rulebook import WONDERS

_NAME = 11


def wonders_chart(stats: Statistics, width: int) -> list[Row]:
    legend = [Span(f"✗ {say.LOST()}", "$dim")] if any(held.ended for held in stats.ownerships) else []
    rows = [heading(say.WONDERS(), width, legend)]
    if not stats.ownerships:
        return [*rows, *paragraph(say.NO_WONDERS(), width, "$dim")]
    seats = stats.state.seats
    tags = name_tags(seats, width // 8)
    earned = [", ".join(story.earnings(held, brief=True)) or "–" for held in stats.ownerships]
    margin = _NAME + width_of(tags[0])
    length = width - margin - 1 - min(width // 4, max(map(cell_len, earned)))
    for held, earnings in zip(stats.ownerships, earned, strict=True):
        wonder, owner, _ = held.standing
        name = Span(padded(WONDERS[wonder.id].short(), _NAME), "$dim" if held.ended else "bold")
        span = _span(held, stats.turns, length, ink(seats[owner]))
        rows.append(fit([name, *tags[owner], *span, Span(f" {earnings}")], width))
    return [*rows, [Span(f"{say.TURN()} ".rjust(margin) + turn_axis(stats.turns, length), "$dim")]]


def _span(held: Ownership, turns: int, length: int, style: str) -> Row:
    def column(turn: int) -> int:
        return round(turn * (length - 1) / max(1, turns))

    first = column(held.first_turn)
    last = length - 1 if held.last_turn is None else column(held.last_turn)
    end = Span("✗", "bold $bad") if held.ended else Span("━", style)
    return fit([Span("·" * first, "$frame"), Span("━" * (last - first), style), end], length, "·", "$frame")
