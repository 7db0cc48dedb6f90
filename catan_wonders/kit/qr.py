"""QR codes out of a terminal's cells, for the screen and for `serve`."""

from collections.abc import Sequence
from dataclasses import dataclass

import segno
from rich.text import Text

Modules = Sequence[Sequence[int]]  # 1 is dark

# Light modules at the sides and at the ends. The standard asks for four, and cameras make do with two.
_MARGINS = ((4, 4), (4, 2), (2, 2))
_LIGHT, _DARK = "#ffffff", "#000000"
_BLOCKS = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}


@dataclass(frozen=True)
class Terminal:
    """What the terminal can show. Its background matters only without colours."""

    has_colours: bool = True
    is_ascii: bool = False
    is_light: bool = False


def codes(urls: Sequence[str], width: int, height: int, terminal: Terminal) -> list[list[Text]]:
    """The lines of each code, with the widest margin that keeps it within that size. No code if none does."""
    version = max(int(segno.make_qr(url, error="l").version) for url in urls)
    bare = [segno.make_qr(url, error="l", version=version).matrix for url in urls]
    for sides, ends in _MARGINS:
        drawn = [_lines(_with_margin(code, sides, ends), terminal) for code in bare]
        if len(drawn[0]) <= height and len(drawn[0][0]) <= width:
            return drawn
    return []


def _with_margin(code: Modules, sides: int, ends: int) -> Modules:
    empty = [[0] * (len(code) + 2 * sides)] * ends
    return [*empty, *([*[0] * sides, *row, *[0] * sides] for row in code), *empty]


def _lines(code: Modules, terminal: Terminal) -> list[Text]:
    if terminal.is_ascii:
        return [Text.assemble(*(_two_spaces(module, terminal) for module in row)) for row in code]
    rows = [*code, [0] * len(code[0])]
    return [
        Text.assemble(*(_half_blocks(top, bottom, terminal) for top, bottom in zip(tops, bottoms, strict=True)))
        for tops, bottoms in zip(rows[::2], rows[1::2], strict=False)
    ]


def _two_spaces(module: int, terminal: Terminal) -> tuple[str, str]:
    if terminal.has_colours:
        return "  ", f"on {_colour(module)}"
    return "  ", "reverse" if _is_ink(module, terminal) else ""


def _half_blocks(top: int, bottom: int, terminal: Terminal) -> tuple[str, str]:
    if terminal.has_colours:
        # Many terminals leave a gap between the glyphs of two lines, but none between their backgrounds.
        return " " if top == bottom else "▄", f"{_colour(bottom)} on {_colour(top)}"
    return _BLOCKS[_is_ink(top, terminal), _is_ink(bottom, terminal)], ""


def _colour(module: int) -> str:
    return _DARK if module else _LIGHT


def _is_ink(module: int, terminal: Terminal) -> bool:
    return bool(module) == terminal.is_light
