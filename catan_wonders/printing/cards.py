"""The page of cards, with cutting marks and rulers."""

from xml.sax.saxutils import escape

from reportlab.lib.units import mm

from catan_wonders import wonders
from catan_wonders.printing import words
from catan_wonders.printing.page import BOLD, INK, MARGIN, ROUNDING, Page, paragraph
from catan_wonders.printing.pictures import PICTURES
from catan_wonders.text.rulebook import RULES, WONDERS

WIDTH, HEIGHT = 24 * mm, 31 * mm
_BORDER = 1 * mm
_GAP = 12 * mm
_COLUMNS = 4
_RULER_MM = 100
_TICKS = {0: 3, 5: 2.2}  # the longer ones, by the last digit of the millimetre
_GOLD = "#ffd95a"


def draw_cards(page: Page) -> None:
    top, _ = page.head_and_foot(words.CARDS())
    for text in (words.HOW_TO_PRINT(), f"{RULES['wonders.card'].text()} {words.BADGE()}"):
        top = page.write(paragraph(escape(text), 9.5, page.inner_width), MARGIN, top - 4)
    left = (page.width - _COLUMNS * WIDTH - (_COLUMNS - 1) * _GAP) / 2
    top -= 32 * mm
    for n, wonder in enumerate(WONDERS):
        row, column = divmod(n, _COLUMNS)
        x, y = left + column * (WIDTH + _GAP), top - HEIGHT - row * (HEIGHT + _GAP)
        _card(page, wonder, x, y)
        _cutting_marks(page, x, y)
    # A printer may stretch one direction alone, so there is a ruler for each.
    page.label(words.RULER(), left, top + 21 * mm, 8)
    _ruler(page, left, top + 12 * mm, upright=False)
    _ruler(page, left - 12 * mm, top - _RULER_MM * mm, upright=True)


def _card(page: Page, wonder: str, x: float, y: float) -> None:
    canvas, picture = page.canvas, PICTURES[wonder]
    canvas.setFillColor(picture.frame)
    canvas.rect(x, y, WIDTH, HEIGHT, stroke=0, fill=1)
    side = WIDTH - 2 * _BORDER
    page.picture(picture, x + _BORDER, y + HEIGHT - _BORDER, side)
    canvas.setStrokeColor(_GOLD)
    canvas.setLineWidth(0.25 * mm)
    canvas.roundRect(x + _BORDER, y + HEIGHT - _BORDER - side, side, side, side * ROUNDING, stroke=1, fill=0)
    page.label(WONDERS[wonder].short(), x + WIDTH / 2, y + 2.9 * mm, 9, BOLD, "#ffffff", anchor=0.5)
    badge_x, badge_y = x + WIDTH - 2.9 * mm, y + HEIGHT - 2.9 * mm
    canvas.setFillColor(_GOLD)
    canvas.setStrokeColor(picture.frame)
    canvas.setLineWidth(0.5 * mm)
    canvas.circle(badge_x, badge_y, 2.4 * mm, stroke=1, fill=1)
    page.label(str(wonders.WONDERS[wonder].points), badge_x, badge_y - 2.9, 8, BOLD, INK, anchor=0.5)


def _cutting_marks(page: Page, x: float, y: float) -> None:
    for corner_x, across in ((x, -mm), (x + WIDTH, mm)):
        for corner_y, up in ((y, -mm), (y + HEIGHT, mm)):
            page.stroke(corner_x + across, corner_y, corner_x + 5 * across, corner_y)
            page.stroke(corner_x, corner_y + up, corner_x, corner_y + 5 * up)


def _ruler(page: Page, x: float, y: float, upright: bool) -> None:
    page.canvas.saveState()
    page.canvas.translate(x, y)
    page.canvas.rotate(90 if upright else 0)
    page.stroke(0, 0, _RULER_MM * mm, 0)
    for n in range(_RULER_MM + 1):
        page.stroke(n * mm, 0, n * mm, _TICKS.get(n % 10, 1.3) * mm)
        if n % 10 == 0:
            page.label(str(n // 10), n * mm, 3.8 * mm, 7, anchor=0.5)
    page.canvas.restoreState()
