"""The player aid: prices and the rules of the wonders on one page."""

from bisect import bisect_left
from typing import NamedTuple

from reportlab.lib.units import mm
from reportlab.platypus import Paragraph

from catan_wonders.board.layout import Board
from catan_wonders.board.tiles import RESOURCES
from catan_wonders.kit.words import capitalised
from catan_wonders.model.cards import PRICES
from catan_wonders.model.settings import Settings
from catan_wonders.printing import aid_text, words
from catan_wonders.printing.page import BOLD, GREY, MARGIN, RULE, Page, paragraph
from catan_wonders.printing.pictures import PICTURES
from catan_wonders.text import terms
from catan_wonders.text.rulebook.rule import RULING_EXPLAINED

_PICTURE = 19 * mm
_GUTTER = 4 * mm
_PADDING = 2 * mm
_PRICES_HEIGHT = 23 * mm
_SIZES = [tenths / 10 for tenths in range(95, 39, -1)]
_SMALLEST_WITH_FEATURES = 6.8
_CARD_COLOURS = {"wood": "#24662f", "brick": "#c2512b", "wool": "#a5d15a", "grain": "#f2c22e", "ore": "#7d8794"}


class _Texts(NamedTuple):
    size: float
    wonders: dict[str, Paragraph]
    columns: list[Paragraph]
    lead: Paragraph  # the house rules, and the scenario's if they fit

    @property
    def height(self) -> float:
        rows = sum(_row_height(text) for text in self.wonders.values())
        return rows + _PADDING + max(text.height for text in self.columns) + _padded(self.lead)


def draw_aids(page: Page, copies: int, settings: Settings, board: Board) -> None:
    """One for each player. A scenario's rules get a second page if the type would be too small with them."""
    features = aid_text.features(board, settings)
    texts = _fitted(page, settings, board, copies, features)
    needs_second_page = bool(features) and texts.size < _SMALLEST_WITH_FEATURES
    if needs_second_page:
        texts = _fitted(page, settings, board, copies, [])
    for _ in range(copies):
        _draw_aid(page, texts, settings)
        page.canvas.showPage()
        if needs_second_page:
            _draw_scenario(page, aid_text.features_in_full(board, settings))
            page.canvas.showPage()


def _room(page: Page) -> float:
    top, bottom = page.room
    return top - _PRICES_HEIGHT - _PADDING - bottom - 12


def _fitted(page: Page, settings: Settings, board: Board, players: int, features: list[str]) -> _Texts:
    """In the largest type that fits: German is longer, and Letter shorter."""
    beside, column = page.inner_width - _PICTURE - _GUTTER, (page.inner_width - _GUTTER) / 2
    wonders = {id: aid_text.wonder(id, settings, board) for id in PICTURES if settings.wonders}
    columns = aid_text.columns(settings, players, board)
    lead = "<br/>".join(filter(None, [aid_text.other_house_rules(settings), *features]))

    def texts(size: float) -> _Texts:
        return _Texts(
            size,
            {id: paragraph(markup, size, beside) for id, markup in wonders.items()},
            [paragraph(markup, size, column) for markup in columns],
            paragraph(lead, size, page.inner_width),
        )

    first = bisect_left(_SIZES, True, hi=len(_SIZES) - 1, key=lambda size: texts(size).height <= _room(page))
    return texts(_SIZES[first])


def _draw_aid(page: Page, texts: _Texts, settings: Settings) -> None:
    top, bottom = page.head_and_foot(words.AID() if settings.wonders else words.PLAIN_AID())
    page.label(words.ALL_RULES(), page.width - MARGIN, top + 9, 8, colour=GREY, anchor=1)
    if settings.wonders:
        page.label(RULING_EXPLAINED(), MARGIN, bottom, 7, colour=aid_text.RULING)
    _prices(page, top, settings)
    top -= _PRICES_HEIGHT + _PADDING
    page.write(texts.lead, MARGIN, top)
    top -= _padded(texts.lead)
    for wonder, text in texts.wonders.items():
        height = _row_height(text) + (_room(page) - texts.height) / len(texts.wonders)
        page.picture(PICTURES[wonder], MARGIN, top - (height - _PICTURE) / 2, _PICTURE)
        page.write(text, MARGIN + _PICTURE + _GUTTER, top - (height - text.height) / 2)
        top -= height
        page.stroke(MARGIN, top, page.width - MARGIN, top, RULE, 0.5)
    for n, text in enumerate(texts.columns):
        page.write(text, MARGIN + n * (page.inner_width + _GUTTER) / 2, top - _PADDING)


def _draw_scenario(page: Page, features: list[str]) -> None:
    top, bottom = page.head_and_foot(words.SCENARIO_AID())
    for size in _SIZES:
        texts = [paragraph(markup, size, page.inner_width) for markup in features]
        if sum(text.height + 2 * _GUTTER for text in texts) <= top - bottom:
            break
    for text in texts:
        top = page.write(text, MARGIN, top - _GUTTER) - _GUTTER
        page.stroke(MARGIN, top, page.width - MARGIN, top, RULE, 0.5)


def _row_height(text: Paragraph) -> float:
    return max(text.height, _PICTURE) + _PADDING


def _padded(text: Paragraph) -> float:
    return text.height + _PADDING if text.height else 0


def prices_shown(settings: Settings) -> dict[str, dict[str, int]]:
    """By piece and resource. The wonder's comes first, in the order in which the rulebook gives it."""
    prices = {
        piece: {resource: count for resource, count in zip(RESOURCES, price.seen, strict=True) if count}
        for piece, price in PRICES.items()
    }
    wonder = {resource: prices["wonder"][resource] for resource in ("wool", "grain", "brick", "ore")}
    del prices["wonder"]
    return {"wonder": wonder, **prices} if settings.wonders else prices


def _prices(page: Page, top: float, settings: Settings) -> None:
    prices = prices_shown(settings)
    canvas = page.canvas
    canvas.setFillColor("#f6f0e2")
    canvas.roundRect(MARGIN, top - _PRICES_HEIGHT, page.inner_width, _PRICES_HEIGHT, 2 * mm, stroke=0, fill=1)
    column = (page.inner_width - 12 * mm) / len(prices)
    for n, (piece, price) in enumerate(prices.items()):
        x = MARGIN + 3 * mm + n * column
        page.label(capitalised(terms.PIECES[piece]()), x, top - 4.8 * mm, 8.5, BOLD)
        for row, (resource, count) in enumerate(price.items()):
            y = top - 9.2 * mm - row * 3.9 * mm
            canvas.setFillColor(_CARD_COLOURS[resource])
            for card in range(count):
                canvas.roundRect(x + card * 2.7 * mm, y - 0.6 * mm, 2.2 * mm, 3.1 * mm, 0.4 * mm, stroke=0, fill=1)
            page.label(f"{count} {terms.GOODS[resource]()}", x + (max(price.values()) * 2.7 + 0.8) * mm, y, 8)
