"""The player aid: prices and the rules of the wonders on one page."""

from typing import NamedTuple
from xml.sax.saxutils import escape

from reportlab.lib.units import mm
from reportlab.platypus import Paragraph

from catan_wonders.printing import words
from catan_wonders.printing.figures import POINTS, PRICES
from catan_wonders.printing.page import BOLD, GREY, MARGIN, RULE, Page, bold, paragraph
from catan_wonders.printing.pictures import PICTURES
from catan_wonders.text.rulebook import RULES, SOURCES, WONDERS, Rule, find_topic
from catan_wonders.text.rulebook.rule import RULING_EXPLAINED

# What a player needs during a game; the finer points stay in the rulebook.
SHOWN = {
    "wonders": ("wonders.target", "wonders.once", "wonders.robber", "wonders.suspend", "wonders.when"),
    "theft": ("theft.steal", "theft.destroy", "theft.deck", "theft.knights"),
} | {id: about.on_aid for id, about in WONDERS.items()}
_RULING = "#1b4f9c"
_PICTURE = 19 * mm
_GUTTER = 4 * mm
_PADDING = 2 * mm
_PRICES_HEIGHT = 23 * mm


class _Texts(NamedTuple):
    wonders: dict[str, Paragraph]
    columns: list[Paragraph]

    @property
    def height(self) -> float:
        rows = sum(_row_height(text) for text in self.wonders.values())
        return rows + _PADDING + max(text.height for text in self.columns)


def draw_aid(page: Page) -> None:
    top, bottom = page.head_and_foot(words.AID())
    page.label(words.ALL_RULES(), page.width - MARGIN, top + 9, 8, colour=GREY, anchor=1)
    page.label(RULING_EXPLAINED(), MARGIN, bottom, 7, colour=_RULING)
    _prices(page, top)
    top -= _PRICES_HEIGHT + _PADDING
    room = top - bottom - 12
    # The largest type that fits: German is longer, and Letter shorter.
    sizes = (_texts(page, tenths / 10) for tenths in range(95, 50, -1))
    texts = next(texts for texts in sizes if texts.height <= room)
    spare = (room - texts.height) / len(texts.wonders)
    for wonder, text in texts.wonders.items():
        height = _row_height(text) + spare
        page.picture(PICTURES[wonder], MARGIN, top - (height - _PICTURE) / 2, _PICTURE)
        page.write(text, MARGIN + _PICTURE + _GUTTER, top - (height - text.height) / 2)
        top -= height
        page.stroke(MARGIN, top, page.width - MARGIN, top, RULE, 0.5)
    for n, text in enumerate(texts.columns):
        page.write(text, MARGIN + n * (page.inner_width + _GUTTER) / 2, top - _PADDING)


def _row_height(text: Paragraph) -> float:
    return max(text.height, _PICTURE) + _PADDING


def _texts(page: Page, size: float) -> _Texts:
    beside, column = page.inner_width - _PICTURE - _GUTTER, (page.inner_width - _GUTTER) / 2
    return _Texts(
        {wonder: paragraph(_wonder(wonder), size, beside) for wonder in WONDERS},
        [paragraph(_topic(topic), size, column) for topic in ("wonders", "theft")],
    )


def _wonder(wonder: str) -> str:
    about = WONDERS[wonder]
    head = f"{bold(about.name(), PICTURES[wonder].frame)} · {words.POINTS(POINTS[wonder])}"
    return f"{head}<br/>{bold(words.SITE() + ':')} {escape(about.site())}<br/>{' '.join(_rules(wonder))}"


def _topic(topic: str) -> str:
    return "<br/>• ".join([bold(find_topic(topic).title()), *_rules(topic)])


def _rules(topic: str) -> list[str]:
    return [_marked(RULES[id]) for id in SHOWN[topic]]


def _marked(rule: Rule) -> str:
    text = escape(rule.text())
    return f'<font color="{_RULING}"><b>{SOURCES["ruling"]()}:</b> {text}</font>' if rule.source == "ruling" else text


def _prices(page: Page, top: float) -> None:
    canvas = page.canvas
    canvas.setFillColor("#f6f0e2")
    canvas.roundRect(MARGIN, top - _PRICES_HEIGHT, page.inner_width, _PRICES_HEIGHT, 2 * mm, stroke=0, fill=1)
    column = (page.inner_width - 12 * mm) / len(PRICES)
    for n, (piece, price) in enumerate(PRICES.items()):
        x = MARGIN + 3 * mm + n * column
        page.label(piece(), x, top - 4.8 * mm, 8.5, BOLD)
        for row, (resource, count) in enumerate(price.items()):
            y = top - 9.2 * mm - row * 3.9 * mm
            canvas.setFillColor(resource.colour)
            for card in range(count):
                canvas.roundRect(x + card * 2.7 * mm, y - 0.6 * mm, 2.2 * mm, 3.1 * mm, 0.4 * mm, stroke=0, fill=1)
            page.label(f"{count} {resource.name()}", x + (max(price.values()) * 2.7 + 0.8) * mm, y, 8)
