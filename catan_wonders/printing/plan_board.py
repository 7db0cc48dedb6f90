"""The board on the plan. Shapes, signs and names tell the hexes apart, so that it needs no colour."""

from math import atan2, degrees, sqrt
from statistics import fmean
from typing import NamedTuple

from reportlab.lib.units import mm
from reportlab.pdfgen.pathobject import PDFPathObject

from catan_wonders.board.layout import Board, row_letters
from catan_wonders.board.places import Edge, Hex, Place, corners_of, ends, hexes_at
from catan_wonders.board.tiles import pips
from catan_wonders.kit.names import COLOURS
from catan_wonders.printing import words
from catan_wonders.printing.marker_signs import ARROW, PICTURES, SHAPES, STRIPES, legs
from catan_wonders.printing.page import BOLD, REGULAR, Page
from catan_wonders.printing.shapes import Point
from catan_wonders.printing.terrain_signs import SIGN_SIDE, SIGNS
from catan_wonders.text import terms
from catan_wonders.text.markers import Marker, plan_markers

BLACK, WHITE = "#000000", "#ffffff"
_GROUND = {"sea": "#e2e2e2", "fog": "#b8b8b8"}
_WIDEST_HEX = 32 * mm
_NARROWEST_NAMED_HEX = 14 * mm
# The lattice's units and the room around the outermost centres, in widths of a hex.
_ACROSS, _DOWN = 1 / 4, 1 / (4 * sqrt(3))
_ROOM_BESIDE, _ROOM_ABOVE = 1.02, 0.92
_ROW_LETTERS = 7 * mm


class Area(NamedTuple):
    left: float
    bottom: float
    width: float
    height: float


def hex_width(board: Board, width: float, height: float) -> float:
    """The largest at which the board fits, with its harbours."""
    ys, xs = zip(*board.hexes, strict=True)
    across = (max(xs) - min(xs)) * _ACROSS + 2 * _ROOM_BESIDE
    down = (max(ys) - min(ys)) * _DOWN + 2 * _ROOM_ABOVE
    return min((width - _ROW_LETTERS) / across, height / down, _WIDEST_HEX)


def draw_sign(page: Page, terrain: str, x: float, y: float, side: float) -> None:
    page.shapes(SIGNS[terrain], x, y, side / SIGN_SIDE)


def draw_chip(page: Page, chip: int, x: float, y: float, radius: float) -> None:
    """The red numbers are white on black."""
    ground, ink = (BLACK, WHITE) if pips(chip) == 5 else (WHITE, BLACK)
    _disc(page, x, y, radius, ground)
    _centred(page, str(chip), x, y, 1.12 * radius, BOLD, ink)


def draw_figure(page: Page, letter: str, x: float, y: float, side: float) -> None:
    """A square, so that nobody takes it for a chip."""
    page.canvas.setFillColor(BLACK)
    page.canvas.rect(x - side / 2, y - side / 2, side, side, stroke=0, fill=1)
    _centred(page, letter, x, y, 0.85 * side, BOLD, WHITE)


def draw_marker(page: Page, marker: Marker, x: float, y: float, side: float) -> None:
    page.shapes(SHAPES[marker.shape], x, y, side / SIGN_SIDE)
    if marker.picture in PICTURES:
        page.shapes(PICTURES[marker.picture], x, y, side / SIGN_SIDE)
    elif marker.colour:
        _centred(
            page, colour_letter(marker.colour), x, y, 0.5 * side, BOLD, WHITE if marker.shape == "tower" else BLACK
        )
    elif marker.shape == "disc":
        _centred(page, marker.sign, x, y, 0.48 * side, BOLD)


def colour_letter(colour: str) -> str:
    return COLOURS[colour]()[0].upper()


def _disc(page: Page, x: float, y: float, radius: float, colour: str) -> None:
    page.canvas.setFillColor(colour)
    page.canvas.setStrokeColor(BLACK)
    page.canvas.setLineWidth(radius / 14)
    page.canvas.circle(x, y, radius, stroke=1, fill=1)


def _centred(page: Page, text: str, x: float, y: float, size: float, font: str, colour: str = BLACK) -> None:
    page.label(text, x, y - 0.36 * size, size, font, colour, anchor=0.5)


class BoardDrawing:
    def __init__(self, page: Page, board: Board, area: Area) -> None:
        self.page, self.board = page, board
        self.size = hex_width(board, area.width, area.height)
        ys, xs = zip(*board.hexes, strict=True)
        self._x = area.left + (area.width + _ROW_LETTERS) / 2 - (min(xs) + max(xs)) / 2 * _ACROSS * self.size
        self._y = area.bottom + area.height / 2 + (min(ys) + max(ys)) / 2 * _DOWN * self.size

    def draw(self) -> None:
        board, markers = self.board, plan_markers(self.board)
        hatched = {marker.place for marker in markers if marker.shape == "hatch"}
        # The land comes last, so that its heavier outline is whole.
        for hex in sorted(board.hexes, key=lambda hex: hex in board.land):
            self._outline(hex)
            if hex in hatched:
                self._hatch(hex)
            if board.tile(hex).terrain != "sea":
                self._contents(hex)
        for edge, kind in board.harbours.items():
            self._harbour(edge, kind)
        for start, end in legs(markers):
            self._arrow(start, end)
        for marker in markers:
            self._marker(marker)
        self._figures()
        self._row_letters()

    def _point(self, place: Place) -> Point:
        return self._x + place.x * _ACROSS * self.size, self._y - place.y * _DOWN * self.size

    def _hexagon(self, hex: Hex) -> PDFPathObject:
        first, *others = map(self._point, corners_of(hex))
        path = self.page.canvas.beginPath()
        path.moveTo(*first)
        for point in others:
            path.lineTo(*point)
        path.close()
        return path

    def _outline(self, hex: Hex) -> None:
        canvas = self.page.canvas
        canvas.setFillColor(_GROUND.get(self.board.tile(hex).terrain, WHITE))
        canvas.setStrokeColor(BLACK)
        canvas.setLineWidth(self.size / (45 if hex in self.board.land else 130))
        canvas.drawPath(self._hexagon(hex), stroke=1, fill=1)

    def _hatch(self, hex: Hex) -> None:
        page, (x, y), size = self.page, self._point(hex), self.size
        page.canvas.saveState()
        page.canvas.clipPath(self._hexagon(hex), stroke=0)
        for step in range(-4, 5):
            middle = x + step * size / 5
            page.stroke(middle - size / 2, y - size / 2, middle + size / 2, y + size / 2, STRIPES, size / 28)
        page.canvas.restoreState()
        page.canvas.drawPath(self._hexagon(hex), stroke=1, fill=0)

    def _arrow(self, start: Hex, end: Hex) -> None:
        page, (x1, y1), (x2, y2) = self.page, self._point(start), self._point(end)
        page.stroke(x1, y1, x2, y2, BLACK, self.size / 70)
        page.canvas.saveState()
        page.canvas.translate(x1 + 0.68 * (x2 - x1), y1 + 0.68 * (y2 - y1))
        page.canvas.rotate(degrees(atan2(y2 - y1, x2 - x1)))
        page.shapes(ARROW, 0, 0, self.size / 55)
        page.canvas.restoreState()

    def _marker(self, marker: Marker) -> None:
        x, y = self._point(marker.place)
        if marker.shape == "flag":  # beside the terrain's sign
            x, y = x + 0.3 * self.size, y + 0.24 * self.size
        if marker.shape != "hatch":
            draw_marker(self.page, marker, x, y, 0.33 * self.size)

    def _contents(self, hex: Hex) -> None:
        (x, y), size = self._point(hex), self.size
        terrain, chip = self.board.tile(hex)
        if not chip and hex != self.board.robber:
            y -= 0.19 * size  # into the middle, clear of the markers on its rim
        if size >= _NARROWEST_NAMED_HEX:
            draw_sign(self.page, terrain, x, y + 0.32 * size, 0.28 * size)
            _centred(self.page, terms.GOODS[terrain](), x, y + 0.07 * size, 0.155 * size, REGULAR)
            radius = 0.2 * size
        else:
            draw_sign(self.page, terrain, x, y + 0.25 * size, 0.4 * size)
            radius = 0.25 * size
        if chip:
            draw_chip(self.page, chip, x, y - 0.24 * size, radius)

    def _water_at(self, edge: Edge) -> Hex:
        return min(hexes_at(edge), key=lambda hex: (self.board.tile(hex).terrain != "sea", hex in self.board.land))

    def _harbour(self, edge: Edge, kind: str) -> None:
        page, size = self.page, self.size
        (edge_x, edge_y), (sea_x, sea_y) = self._point(edge), self._point(self._water_at(edge))
        x, y = edge_x + 0.6 * (sea_x - edge_x), edge_y + 0.6 * (sea_y - edge_y)
        for corner in map(self._point, ends(edge)):
            page.stroke(x, y, *corner, BLACK, size / 22)
            _disc(page, *corner, size / 24, BLACK)
        _disc(page, x, y, 0.21 * size, WHITE)
        if kind == "any":
            _centred(page, "3:1", x, y, 0.17 * size, BOLD)
        else:
            draw_sign(page, kind, x, y + 0.06 * size, 0.21 * size)
            _centred(page, "2:1", x, y - 0.12 * size, 0.11 * size, BOLD)

    def _figures(self) -> None:
        board, side = self.board, 0.22 * self.size
        if board.robber:
            x, y = self._point(board.robber)
            aside = 0.34 * self.size if board.tile(board.robber).chip else 0
            draw_figure(self.page, words.ROBBER_LETTER(), x + aside, y - 0.18 * self.size, side)
        if board.pirate:
            x, y = self._point(board.pirate)
            if harbours := [self._point(edge) for edge in board.harbours if self._water_at(edge) == board.pirate]:
                # He gives way to the harbours on his hex.
                x, y = x + 0.5 * (x - fmean(p[0] for p in harbours)), y + 0.5 * (y - fmean(p[1] for p in harbours))
            draw_figure(self.page, words.PIRATE_LETTER(), x, y, side)

    def _row_letters(self) -> None:
        hexes = self.board.hexes
        x = min(self._point(hex)[0] for hex in hexes) - _ROOM_BESIDE * self.size - _ROW_LETTERS / 2
        for row, y in {hex.y // 6: self._point(hex)[1] for hex in hexes}.items():
            _centred(self.page, row_letters(row), x, y, min(11, 0.6 * self.size), BOLD)
