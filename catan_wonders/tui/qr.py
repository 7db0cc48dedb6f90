"""QR codes out of a terminal's cells."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

import segno

from catan_wonders.kit.screen.rows import Row, Span
from catan_wonders.kit.screen.theme import Theme

Modules = Sequence[Sequence[int]]  # 1 is dark

MARGIN = 4  # modules. The standard asks for this much light around a code
SLIM_MARGIN = 2  # what cameras make do with

_BLOCKS = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}
# Many terminals leave a gap between the glyphs of two lines, but none between their backgrounds.
_PAINTED = {
    (0, 0): Span(" ", "on $light"),
    (1, 0): Span("▄", "$light on $dark"),
    (0, 1): Span("▄", "$dark on $light"),
    (1, 1): Span(" ", "on $dark"),
}


@lru_cache(maxsize=4)
def codes_for(*texts: str) -> list[Modules]:
    """All of one size, the smallest that holds them."""
    version = max(int(segno.make_qr(text, error="l").version) for text in texts)
    return [segno.make_qr(text, error="l", version=version).matrix for text in texts]


def with_margin(code: Modules, sides: int, ends: int) -> Modules:
    empty = [[0] * (len(code) + 2 * sides)] * ends
    return [*empty, *([*[0] * sides, *row, *[0] * sides] for row in code), *empty]


def in_blocks(code: Modules, ink: int = 1) -> list[str]:
    """Two rows of modules to a line. The glyphs stand for the modules whose value is `ink`."""
    return ["".join(_BLOCKS[top == ink, bottom == ink] for top, bottom in line) for line in _paired(code)]


def drawn(code: Modules, theme: Theme, is_inverted: bool = False) -> list[Row]:
    """Without colours it must guess the terminal's background, and `is_inverted` takes the other guess."""
    ink = int((theme.shade == "light") != is_inverted)
    if theme.ascii and theme.depth == "none":  # there any background colour stands for reverse video
        return [_joined([Span("  ", "on $ink" if module == ink else "") for module in row]) for row in code]
    if theme.ascii:
        return [_joined([_PAINTED[module, module]._replace(text="  ") for module in row]) for row in code]
    if theme.depth == "none":
        return [[Span(line)] for line in in_blocks(code, ink)]
    return [_joined([_PAINTED[pair] for pair in line]) for line in _paired(code)]


def _paired(code: Modules) -> list[list[tuple[int, int]]]:
    rows = [*code, [0] * len(code[0])]
    return [list(zip(top, bottom, strict=True)) for top, bottom in zip(rows[::2], rows[1::2], strict=False)]


def _joined(cells: Row) -> Row:
    return [cell._replace(text=cell.text * len(list(run))) for cell, run in groupby(cells)]
