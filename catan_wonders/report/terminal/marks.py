"""What the charts are drawn with."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from rich.cells import cell_len

from catan_wonders.kit.colours import badge
from catan_wonders.kit.names import Seat, initials
from catan_wonders.kit.rows import Row, Span, fit, padded, width_of
from catan_wonders.report.scales import round_numbers
from catan_wonders.text.statistics import number

BLANK = Span(" ")


def heading(title: str, width: int, legend: Sequence[Span] = ()) -> Row:
    """A line with a title at the left and, if there is room, a legend at the right."""
    left = [Span(title, "bold $accent"), BLANK]
    right = [BLANK, *legend] if legend and width_of([*left, *legend]) + 3 <= width else []
    return [*fit(left, width - width_of(right), "─", "$frame"), *right]


def share(value: float, most: float, size: int) -> int:
    """How many of `size` steps the value fills. Anything is more than nothing."""
    return max(1, round(size * value / most)) if value > 0 else 0


def bar(value: float, most: float, width: int, style: str) -> Row:
    return fit([Span("━" * share(value, most, width), style)], width)


def column_cell(halves: int, level: int, fills: str = " ▄█") -> str:
    """One cell of a column that is so many half cells high. Level 0 is the lowest."""
    return fills[max(0, min(2, halves - 2 * level))]


def merged(cells: Iterable[Span]) -> Row:
    return [Span("".join(c.text for c in run), style) for style, run in groupby(cells, lambda cell: cell.style)]


def ink(seat: Seat) -> str:
    return f"${seat.colour}"


def name_tags(seats: Sequence[Seat], most: int) -> list[Row]:
    """Each player's initial on their colour, and their name, all of one width and ending in a space."""
    room = min(most, max(cell_len(seat.name) for seat in seats))
    return [
        [Span(f" {initial} ", badge(seat.colour)), Span(f" {padded(seat.name, room)} ")]
        for seat, initial in zip(seats, initials(seats), strict=True)
    ]


def signed(luck: float) -> Span:
    if round(luck, 1) == 0:
        return Span(number(0))
    return Span(number(luck, signed=True), "$good" if luck > 0 else "$bad")


def columns(titles: Sequence[str], cells: Sequence[Sequence[Span]]) -> list[Row]:
    """A table of figures, flush right. The first row holds the titles."""
    table = [[Span(title, "$dim") for title in titles], *cells]
    widths = [1 + max(len(cell.text) for cell in column) for column in zip(*table, strict=True)]
    return [[c._replace(text=c.text.rjust(width)) for c, width in zip(row, widths, strict=True)] for row in table]


def turn_axis(turns: int, width: int) -> str:
    """Round turn numbers, each under its own column."""
    text = ""
    for turn in round_numbers(0, turns, max(1, width // 7)):
        x = min(round(turn * (width - 1) / max(1, turns)), width - len(str(turn)))
        if x > len(text) or not text:
            text = text.ljust(x) + str(turn)
    return text
