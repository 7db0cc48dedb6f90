"""What every page has: fonts, margins, a title, the notice, and a way to draw pictures."""

from collections.abc import Callable, Iterable
from io import BytesIO
from itertools import chain
from typing import NamedTuple
from xml.sax.saxutils import escape

from reportlab.lib.colors import HexColor
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import registerFont, registerFontFamily
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

from catan_wonders.kit.words import language
from catan_wonders.printing import words
from catan_wonders.printing.shapes import SIDE, Picture, Shape

# Bitstream Vera comes with reportlab and is embedded, so the text is as wide on every printer as we measure it here.
REGULAR, BOLD = "Vera", "VeraBd"
registerFont(TTFont(REGULAR, "Vera.ttf"))
_BOLD_FONT = TTFont(BOLD, "VeraBd.ttf")
registerFont(_BOLD_FONT)
registerFontFamily(REGULAR, normal=REGULAR, bold=BOLD)

INK, GREY, RULE = "#1f1a17", "#5c5650", "#cfc8bd"
PAPERS = {"a4": A4, "letter": LETTER}
MARGIN = 13 * mm
ROUNDING = 0.04  # of a picture's corners, as a share of its side


class Page(NamedTuple):
    """Lengths are in points, and y runs up from the bottom edge."""

    canvas: Canvas
    width: float
    height: float
    output: BytesIO

    @property
    def inner_width(self) -> float:
        return self.width - 2 * MARGIN

    @property
    def room(self) -> tuple[float, float]:
        """Its top and bottom."""
        return self.height - MARGIN - 21, MARGIN + 11

    def finish(self) -> bytes:
        """Ends the document."""
        self.canvas.save()
        return self.output.getvalue()

    def head_and_foot(self, title: str) -> tuple[float, float]:
        """Draws the title and the notice. Returns the `room` between them."""
        self.label(self._fitted(title, 16), MARGIN, self.room[0] + 9, 16, BOLD)
        self.label(words.UNOFFICIAL(), MARGIN, MARGIN, 7, colour=GREY)
        return self.room

    def _fitted(self, title: str, size: float) -> str:
        """A map's name may be too long, or have letters that the font lacks."""
        whole = "".join(letter if ord(letter) in _BOLD_FONT.face.charToGlyph else "?" for letter in title)
        shown, length = whole, len(whole)
        while self.canvas.stringWidth(shown, BOLD, size) > self.inner_width:
            length -= 1
            shown = whole[:length] + "…"
        return shown

    def label(
        self, text: str, x: float, y: float, size: float, font: str = REGULAR, colour: str = INK, anchor: float = 0
    ) -> None:
        """One line. `anchor` is the share of it that lies left of x."""
        self.canvas.setFillColor(colour)
        self.canvas.setFont(font, size)
        self.canvas.drawString(x - anchor * self.canvas.stringWidth(text, font, size), y, text)

    def write(self, text: Paragraph, x: float, top: float) -> float:
        """Returns where the text ends."""
        text.drawOn(self.canvas, x, top - text.height)
        return top - text.height

    def stroke(self, x1: float, y1: float, x2: float, y2: float, colour: str = INK, width: float = 0.3) -> None:
        self.canvas.setStrokeColor(colour)
        self.canvas.setLineWidth(width)
        self.canvas.line(x1, y1, x2, y2)

    def picture(self, picture: Picture, x: float, top: float, side: float) -> None:
        canvas = self.canvas
        canvas.saveState()
        canvas.transform(side / SIDE, 0, 0, -side / SIDE, x, top)
        window = canvas.beginPath()
        window.roundRect(0, 0, SIDE, SIDE, SIDE * ROUNDING)
        canvas.clipPath(window, stroke=0)
        canvas.linearGradient(0, 0, 0, SIDE, [HexColor(colour) for colour in picture.sky])
        _draw_shapes(canvas, picture.shapes)
        canvas.restoreState()

    def shapes(self, shapes: Iterable[Shape], x: float, y: float, scale: float) -> None:
        """With their origin at x, y."""
        self.canvas.saveState()
        self.canvas.transform(scale, 0, 0, -scale, x, y)
        _draw_shapes(self.canvas, shapes)
        self.canvas.restoreState()


def first_page(size: tuple[float, float], title: str) -> Page:
    """Of a new document, which holds no date."""
    output = BytesIO()
    canvas = Canvas(
        output,
        pagesize=size,
        invariant=True,
        initialFontName=REGULAR,  # type: ignore[arg-type, unused-ignore]  # the stubs take it for a number
        lang=language(),
    )
    canvas.setTitle(title)
    canvas.setSubject(words.UNOFFICIAL())
    canvas.setAuthor("catan-wonders")
    canvas.setCreator("catan-wonders")
    return Page(canvas, *size, output)


def paragraph(markup: str, size: float, width: float) -> Paragraph:
    """Wrapped to that width, so its `height` is known."""
    style = ParagraphStyle("", fontName=REGULAR, fontSize=size, leading=size * 1.25, textColor=HexColor(INK))
    text = Paragraph(markup, style)
    text.wrap(width, float("inf"))
    return text


def bold(text: str, colour: str = INK) -> str:
    return f'<font color="{colour}"><b>{escape(text)}</b></font>'


def _draw_shapes(canvas: Canvas, shapes: Iterable[Shape]) -> None:
    canvas.setLineCap(1)
    canvas.setLineJoin(1)
    for shape in shapes:
        _draw_shape(canvas, shape)


def _draw_shape(canvas: Canvas, shape: Shape) -> None:
    path = canvas.beginPath()
    pens: dict[str, Callable[..., None]] = {"M": path.moveTo, "L": path.lineTo, "C": path.curveTo, "Z": path.close}
    for verb, points in shape.steps:
        pens[verb](*chain(*points))
    if shape.width is None:
        canvas.setFillColor(shape.colour, shape.opacity)
        canvas.drawPath(path, stroke=0, fill=1, fillMode=1)  # non-zero winding, as in SVG
    else:
        canvas.setStrokeColor(shape.colour, shape.opacity)
        canvas.setLineWidth(shape.width)
        canvas.drawPath(path, stroke=1, fill=0)
