"""Rows of styled text, and the few ways to lay them out. Widths are terminal cells."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rich.cells import cell_len, chop_cells, set_cell_size

from catan_wonders.kit.words import Text


class Span(NamedTuple):
    text: str
    style: str = ""
    click: str | None = None  # the key that a click on it presses


Row = list[Span]


class Hint(NamedTuple):
    key: str
    label: str


KEY = "bold $accent"
_KEY_NAMES = {"enter": "Enter", "escape": "Esc", "tab": "Tab", "backspace": "⌫", "delete": "Del"}
_KEY_NAMES |= {"left": "←", "right": "→", "up": "↑", "down": "↓", "pageup": "PgUp", "pagedown": "PgDn"}
_SPACE = Text("Space", "Leertaste")


def width_of(row: Iterable[Span]) -> int:
    return sum(cell_len(span.text) for span in row)


def plain(row: Iterable[Span]) -> str:
    return "".join(span.text for span in row)


def clipped(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, max(0, width - 1)) + "…"[:width]


def padded(text: str, width: int) -> str:
    return set_cell_size(clipped(text, width), width)


def fit(row: Sequence[Span], width: int, fill: str = " ", style: str = "") -> Row:
    """The row at exactly that width: filled up, or cut with an ellipsis."""
    missing = width - width_of(row)
    if missing >= 0:
        return [*row, Span(fill * missing, style)] if missing else list(row)
    kept: Row = []
    for span in row:
        size = cell_len(span.text)
        if size >= width:
            return [*kept, span._replace(text=padded(span.text + " ", max(0, width)))]
        kept.append(span)
        width -= size
    return kept


def centred(row: Sequence[Span], width: int) -> Row:
    return [Span(" " * max(0, (width - width_of(row)) // 2)), *row]


def wrap(row: Sequence[Span], width: int, indent: int = 0) -> list[Row]:
    """Breaks a row at spaces; the rows after the first are indented."""
    if width_of(row) <= width:
        return [list(row)]
    indent = min(indent, width // 2)
    rows: list[Row] = [[]]
    used = 0
    for span in row:
        for word in re.findall(r" +|[^ ]+ *", span.text):
            for piece in chop_cells(word, max(2, width - indent)):
                if used + cell_len(piece.rstrip()) > width:
                    rows.append([Span(" " * indent)])
                    used = indent
                rows[-1].append(span._replace(text=piece))
                used += cell_len(piece)
    return [_without_trailing_space(line) for line in rows]


def _without_trailing_space(row: Row) -> Row:
    while row and not row[-1].text.strip():
        row = row[:-1]
    return [*row[:-1], row[-1]._replace(text=row[-1].text.rstrip())] if row else row


def paragraph(text: str, width: int, style: str = "") -> list[Row]:
    return [row for line in text.split("\n") for row in wrap([Span(line, style)], width)]


def block(rows: Sequence[Row], width: int, height: int) -> list[Row]:
    return [fit(rows[y] if y < len(rows) else [], width) for y in range(height)]


def beside(*blocks: Sequence[Row]) -> list[Row]:
    return [[span for row in rows for span in row] for rows in zip(*blocks, strict=True)]


def key_name(key: str) -> str:
    return _SPACE() if key == " " else _KEY_NAMES.get(key, key.replace("ctrl+", "^"))


def flowed(parts: Iterable[Row], width: int, gap: int = 3) -> list[Row]:
    """Side by side, in as many rows as it takes; no part is broken."""
    rows: list[Row] = []
    for part in parts:
        if rows and width_of(rows[-1]) + gap + width_of(part) <= width:
            rows[-1] += [Span(" " * gap), *part]
        else:
            rows.append(list(part))
    return rows


def rule(title: Sequence[Span], width: int, ends: str = "├┤") -> Row:
    """A horizontal line with a title in it."""
    inner = [Span(" "), *fit(title, min(width - 4, width_of(title))), Span(" ")] if title else []
    return [Span(ends[0], "$frame"), *fit(inner, width - 2, "─", "$frame"), Span(ends[1], "$frame")]


def walled(rows: Sequence[Row], width: int, height: int) -> list[Row]:
    """Rows between two vertical lines, with a space on either side."""
    left, right = Span("│ ", "$frame"), Span(" │", "$frame")
    return [[left, *row, right] for row in block(rows, width - 4, height)]


def window(count: int, cursor: int, height: int) -> range:
    """The part of a list to show, so that the cursor is in view."""
    first = max(0, min(cursor - height // 2, count - height))
    return range(first, min(count, first + height))
