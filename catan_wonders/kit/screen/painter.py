"""Turns rows into what the terminal must be sent: the cells that differ from the frame before, and no others."""

from functools import lru_cache
from itertools import compress, count
from operator import ne
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from rich.color import ColorSystem

from catan_wonders.kit.errors import printable
from catan_wonders.kit.screen.rows import Row
from catan_wonders.kit.screen.theme import Theme

_BEGIN_FRAME, _END_FRAME = "\x1b[?2026h", "\x1b[0m\x1b[?2026l"  # terminals that can, show a frame all at once
_ATTRIBUTES = {"bold": "1", "dim": "2", "italic": "3", "underline": "4", "reverse": "7", "strike": "9"}
_SHORTEST_JUMP = 4  # moving the cursor over fewer cells takes more bytes than writing them again

Cell = tuple[str, str]  # the escape code of its style, and its text


class _Line(NamedTuple):
    cells: list[Cell]
    # Terminals disagree on the width of wide and combining characters, so a line with one is always written whole.
    is_regular: bool


class Painter:
    """Paints the frames of one theme and size. The first frame is written in full."""

    def __init__(self, theme: Theme, colours: ColorSystem, width: int, height: int) -> None:
        self.made_for = (theme, width, height)
        self._theme, self._colours, self._width = theme, colours, width
        self._rows: list[Row | None] = [None] * height
        self._lines = [_Line([], False)] * height
        self._code = lru_cache(maxsize=None)(self._escape_code)
        self._span = lru_cache(maxsize=8192)(self._span_cells)

    def paint(self, rows: list[Row]) -> str:
        output, style = [], ""
        for y, shown in enumerate(self._rows):
            row = rows[y] if y < len(rows) else []
            if row == shown:
                continue
            line = self._line(row)
            for start, end in _changes(self._lines[y], line):
                output.append(f"\x1b[{y + 1};{start + 1}H")
                for code, text in line.cells[start:end]:
                    if code != style:
                        output.append(style := code)
                    output.append(text)
            self._rows[y], self._lines[y] = list(row), line
        return f"{_BEGIN_FRAME}{''.join(output)}{_END_FRAME}" if output else ""

    def _line(self, row: Row) -> _Line:
        cells: list[Cell] = []
        is_regular = True
        for span in row:
            part = self._span(span.text, span.style)
            if not part.is_regular and len(cells) < self._width:
                is_regular = False
                if len(cells) + len(part.cells) > self._width:
                    part = self._span(set_cell_size(printable(span.text), self._width - len(cells)), span.style)
            cells += part.cells
        cells += [(self._code(""), " ")] * (self._width - len(cells))
        return _Line(cells[: self._width], is_regular)

    def _span_cells(self, text: str, style: str) -> _Line:
        text, code = self._theme.text(printable(text)), self._code(style)
        if text.isascii() or all(cell_len(character) == 1 for character in set(text)):
            return _Line([(code, character) for character in text], True)
        # The first cell holds all of the text.
        return _Line([(code, text), *[(code, "")] * (cell_len(text) - 1)][: cell_len(text)], False)

    def _escape_code(self, description: str) -> str:
        style = self._theme.style(description)
        codes = ["0", *(code for name, code in _ATTRIBUTES.items() if getattr(style, name))]
        if style.color:
            codes += style.color.downgrade(self._colours).get_ansi_codes()
        if style.bgcolor:
            codes += style.bgcolor.downgrade(self._colours).get_ansi_codes(foreground=False)
        return f"\x1b[{';'.join(codes)}m"


def _changes(old: _Line, new: _Line) -> list[tuple[int, int]]:
    """From where to where the cells differ."""
    if not (old.is_regular and new.is_regular):
        return [(0, len(new.cells))]
    runs: list[tuple[int, int]] = []
    start = end = -_SHORTEST_JUMP
    for x in compress(count(), map(ne, old.cells, new.cells)):
        if x - end >= _SHORTEST_JUMP:
            runs.append((start, end))
            start = x
        end = x + 1
    return [*runs, (start, end)][1:]
