"""The player aid: prices and the rules of the wonders on one page."""

from typing import NamedTuple

from reportlab.lib.units import mm
from reportlab.platypus import Paragraph

from catan_wonders.model.settings import Settings
from catan_wonders.printing import aid_text, words
from catan_wonders.printing.figures import PRICES, WONDER
from catan_wonders.printing.page import BOLD, GREY, MARGIN, RULE, Page, paragraph
from catan_wonders.printing.pictures import PICTURES
from catan_wonders.text.rulebook.rule import RULING_EXPLAINED

_PICTURE = 19 * mm
_GUTTER = 4 * mm
_PADDING = 2 * mm
_PRICES_HEIGHT = 23 * mm


class _Texts(NamedTuple):
    wonders: dict[str, Paragraph]
    columns: list[Paragraph]
    house_rules: Paragraph

    @property
    def height(self) -> float:
        rows = sum(_row_height(text) for text in self.wonders.values())
        return rows + _PADDING + max(text.height for text in self.columns) + _padded(self.house_rules)


def draw_aid(page: Page, settings: Settings, players: int) -> None:
    top, bottom = page.head_and_foot(words.AID() if settings.wonders else words.PLAIN_AID())
    page.label(words.ALL_RULES(), page.width - MARGIN, top + 9, 8, colour=GREY, anchor=1)
    if settings.wonders:
        page.label(RULING_EXPLAINED(), MARGIN, bottom, 7, colour=aid_text.RULING)
    _prices(page, top, settings)
    top -= _PRICES_HEIGHT + _PADDING
    room = top - bottom - 12
    # The largest type that fits: German is longer, and Letter shorter.
    for tenths in range(95, 39, -1):
        texts = _texts(page, tenths / 10, settings, players)
        if texts.height <= room:
            break
    page.write(texts.house_rules, MARGIN, top)
    top -= _padded(texts.house_rules)
    for wonder, text in texts.wonders.items():
        height = _row_height(text) + (room - texts.height) / len(texts.wonders)
        page.picture(PICTURES[wonder], MARGIN, top - (height - _PICTURE) / 2, _PICTURE)
        page.write(text, MARGIN + _PICTURE + _GUTTER, top - (height - text.height) / 2)
        top -= height
        page.stroke(MARGIN, top, page.width - MARGIN, top, RULE, 0.5)
    for n, text in enumerate(texts.columns):
        page.write(text, MARGIN + n * (page.inner_width + _GUTTER) / 2, top - _PADDING)


def _row_height(text: Paragraph) -> float:
    return max(text.height, _PICTURE) + _PADDING


def _padded(text: Paragraph) -> float:
    return text.height + _PADDING if text.height else 0


def _texts(page: Page, size: float, settings: Settings, players: int) -> _Texts:
    beside, column = page.inner_width - _PICTURE - _GUTTER, (page.inner_width - _GUTTER) / 2
    return _Texts(
        {id: paragraph(aid_text.wonder(id, settings), size, beside) for id in PICTURES if settings.wonders},
        [paragraph(markup, size, column) for markup in aid_text.columns(settings, players)],
        paragraph(aid_text.other_house_rules(settings), size, page.inner_width),
    )


def _prices(page: Page, top: float, settings: Settings) -> None:
    prices = {piece: price for piece, price in PRICES.items() if settings.wonders or piece != WONDER}
    canvas = page.canvas
    canvas.setFillColor("#f6f0e2")
    canvas.roundRect(MARGIN, top - _PRICES_HEIGHT, page.inner_width, _PRICES_HEIGHT, 2 * mm, stroke=0, fill=1)
    column = (page.inner_width - 12 * mm) / len(prices)
    for n, (piece, price) in enumerate(prices.items()):
        x = MARGIN + 3 * mm + n * column
        page.label(piece(), x, top - 4.8 * mm, 8.5, BOLD)
        for row, (resource, count) in enumerate(price.items()):
            y = top - 9.2 * mm - row * 3.9 * mm
            canvas.setFillColor(resource.colour)
            for card in range(count):
                canvas.roundRect(x + card * 2.7 * mm, y - 0.6 * mm, 2.2 * mm, 3.1 * mm, 0.4 * mm, stroke=0, fill=1)
            page.label(f"{count} {resource.name()}", x + (max(price.values()) * 2.7 + 0.8) * mm, y, 8)
