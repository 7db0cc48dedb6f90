"""The plan from which to lay a board: the board, and below it a count of all that it takes."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple
from xml.sax.saxutils import escape

from reportlab.lib.units import mm

from catan_wonders.board.frame import laid_tiles
from catan_wonders.board.layout import Board
from catan_wonders.board.tiles import CHIPS, HARBOURS, TERRAINS
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.names import COLOURS
from catan_wonders.model.settings import Settings
from catan_wonders.notation.header import Header
from catan_wonders.printing import words
from catan_wonders.printing.aid_text import house_rules
from catan_wonders.printing.page import BOLD, MARGIN, REGULAR, Page, bold, paragraph
from catan_wonders.printing.plan_board import (
    BLACK,
    Area,
    BoardDrawing,
    colour_letter,
    draw_chip,
    draw_figure,
    draw_marker,
    draw_sign,
    hex_width,
)
from catan_wonders.scenarios import has_robber
from catan_wonders.text import maps as say
from catan_wonders.text import terms
from catan_wonders.text.markers import Marker, plan_markers

_TYPE = 9
_LINE = 6.5 * mm
_SIGN = 4.6 * mm
_GAP = 3 * mm
_HEADINGS = 39 * mm
_AROUND_THE_BOARD = 50 * mm  # about what the title, the counts and the notice take


class _Item(NamedTuple):
    text: str
    draw: Callable[[float, float], None] | None = None  # its sign, around that point


def best_way_up(board: Board, paper: tuple[float, float]) -> tuple[float, float]:
    """Upright, unless the hexes are larger on the paper's side."""
    if not board.tiles:
        raise Problem("syntax", say.NO_HEXES())

    def size(way: tuple[float, float]) -> float:
        return hex_width(board, way[0] - 2 * MARGIN, way[1] - 2 * MARGIN - _AROUND_THE_BOARD)

    return max(paper, (paper[1], paper[0]), key=size)


def draw_plan(page: Page, header: Header, title: str, notes: Iterable[str]) -> None:
    top, bottom = page.head_and_foot(words.PLAN_OF(name=title) if title else words.PLAN())
    remarks = [escape(note) for note in notes]
    if rules := house_rules(header.settings).values():
        remarks.append(f"{bold(words.RULES() + ':')} {escape(' · '.join(rules))}")
    if remarks:
        note = paragraph("<br/>".join(remarks), _TYPE, page.inner_width)
        page.write(note, MARGIN, bottom + note.height)
        bottom += note.height
    lines = [line for heading, items in _counts(page, header) for line in _wrapped(page, heading, items)]
    for heading, items in reversed(lines):
        _draw_line(page, heading, items, bottom + _LINE / 2)
        bottom += _LINE
    BoardDrawing(page, header.board, Area(MARGIN, bottom, page.inner_width, top - bottom)).draw()


def _counts(page: Page, header: Header) -> list[tuple[str, list[_Item]]]:
    board = header.board

    def sign(terrain: str) -> Callable[[float, float], None]:
        return partial(draw_sign, page, terrain, side=_SIGN)

    tiles = Counter(tile.terrain for tile in laid_tiles(board))
    chips = Counter(tile.chip for tile in board.tiles.values() if tile.chip)
    harbours = Counter(board.harbours.values())
    tile_items = [_Item(f"{tiles[kind]} {terms.GOODS[kind]()}", sign(kind)) for kind in TERRAINS if tiles[kind]]
    chip_items = [_Item(f"× {chips[n]}", partial(draw_chip, page, n, radius=0.58 * _SIGN)) for n in CHIPS if chips[n]]
    harbour_items = [
        _Item(f"{harbours[kind]} × {terms.GOODS[kind]()}", None if kind == "any" else sign(kind))
        for kind in HARBOURS
        if harbours[kind]
    ]
    return [
        (words.TILES(n=tiles.total()), tile_items),
        (words.CHIPS(n=chips.total()), chip_items),
        (words.HARBOURS(n=harbours.total()), harbour_items),
        (words.SCENARIO(), _legend(page, plan_markers(board))),
        (words.START(), _figures(page, board, header.settings)),
    ]


def _legend(page: Page, markers: Sequence[Marker]) -> list[_Item]:
    """Each kind of marker once, and what the letters of the colours stand for."""
    samples = {marker.name: replace(marker, sign="", colour=None) for marker in markers}
    counts = Counter(marker.name for marker in markers)
    items = [
        _Item(f"{name} ({counts[name]})", partial(draw_marker, page, sample, side=_SIGN))
        for name, sample in samples.items()
    ]
    colours = dict.fromkeys(marker.colour for marker in markers if marker.colour)
    if colours:
        items.append(_Item(", ".join(f"{colour_letter(colour)} = {COLOURS[colour]()}" for colour in colours)))
    return items


def _figures(page: Page, board: Board, settings: Settings) -> list[_Item]:
    def figure(letter: str) -> Callable[[float, float], None]:
        return partial(draw_figure, page, letter, side=0.85 * _SIGN)

    items = [_Item(words.ROBBER_OFF())] if has_robber(board) else []
    if board.robber:
        items = [_Item(words.ROBBER_ON(hex=board.name(board.robber)), figure(words.ROBBER_LETTER()))]
    if board.pirate:
        items.append(_Item(words.PIRATE_ON(hex=board.name(board.pirate)), figure(words.PIRATE_LETTER())))
    elif board.seas and settings.pirate:
        items.append(_Item(words.PIRATE_OFF()))
    return items


def _width(page: Page, item: _Item) -> float:
    return _indent(item) + page.canvas.stringWidth(item.text, REGULAR, _TYPE)


def _indent(item: _Item) -> float:
    return _SIGN + 1.4 * mm if item.draw else 0


def _wrapped(page: Page, heading: str, items: Iterable[_Item]) -> list[tuple[str, list[_Item]]]:
    """The heading stands on the first line. Without items there is none."""
    lines: list[tuple[str, list[_Item]]] = []
    room = 0.0
    for item in items:
        if _width(page, item) > room:
            lines.append(("" if lines else heading, []))
            room = page.inner_width - _HEADINGS
        lines[-1][1].append(item)
        room -= _width(page, item) + _GAP
    return lines


def _draw_line(page: Page, heading: str, items: list[_Item], middle: float) -> None:
    baseline = middle - 0.36 * _TYPE
    page.label(heading, MARGIN, baseline, _TYPE, BOLD, BLACK)
    x = MARGIN + _HEADINGS
    for item in items:
        if item.draw:
            item.draw(x + _SIGN / 2, middle)
        page.label(item.text, x + _indent(item), baseline, _TYPE, colour=BLACK)
        x += _width(page, item) + _GAP
