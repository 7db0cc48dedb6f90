"""Themes, and what becomes of them on a terminal with few colours or few characters."""

import re
from collections.abc import Iterable, Mapping
from typing import Literal

from rich.segment import Segment
from rich.style import Style as RichStyle
from textual.color import Color
from textual.content import Content
from textual.filter import LineFilter
from textual.strip import Strip
from textual.style import Style
from textual.theme import Theme

from catan_wonders.kit.ascii import in_ascii
from catan_wonders.kit.colours import COLOURS, Colour, Shade
from catan_wonders.kit.rows import Row, Span

Depth = Literal["full", "16", "none"]

_STANDS_OUT = 0.06  # in brightness; the tint of a widget that has the focus is less


class Palette:
    """The colours as this terminal shows them."""

    def __init__(self, shade: Shade = "dark", depth: Depth = "full", colours: Mapping[str, Colour] = COLOURS) -> None:
        self.shade, self.depth = shade, depth
        self.is_dark = shade == "dark" or depth != "full"
        self.colours = {role: self._shown(colour) for role, colour in colours.items()}

    def _shown(self, colour: Colour) -> str:
        if self.depth == "16":
            return colour.of_sixteen
        return colour.on_dark if self.is_dark else colour.on_light

    def style(self, description: str) -> RichStyle:
        """For widgets that draw their own lines. Style sheets and `Content` know `$role` from the theme."""
        return RichStyle.parse(re.sub(r"\$(\w+)", lambda role: self.colours[role[1]], description) or "none")

    def strip(self, row: Row) -> Strip:
        """A row for `render_line`, on the ground."""
        plain = self.style("$ink on $ground")
        return Strip(Segment(text, plain + self.style(style) + _clickable(key)) for text, style, key in row)

    def theme(self) -> Theme:
        colours = self.colours
        ground, ink, accent, dim = colours["ground"], colours["ink"], colours["accent"], colours["dim"]
        cursor = {"foreground": ground, "background": accent, "text-style": "bold"}
        return Theme(
            name=self.shade,
            dark=self.is_dark,
            primary=accent,
            accent=accent,
            foreground=ink,
            background=ground,
            surface=ground,
            panel=colours["panel"],
            success=colours["good"],
            warning=accent,
            error=colours["bad"],
            variables=colours
            | {f"block-cursor-{part}": value for part, value in cursor.items()}
            | {"footer-background": ground, "footer-description-foreground": dim, "text-muted": dim}
            | {"border-blurred": colours["frame"], "scrollbar": dim, "scrollbar-background": ground},
        )


def _clickable(key: str | None) -> RichStyle | None:
    return RichStyle.from_meta({"key": key}) if key else None


class Colourless(LineFilter):
    """For NO_COLOR. What stood out by its background stands out in reverse."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text, style and _colourless(style)) for text, style, _ in segments]


def _colourless(style: RichStyle) -> RichStyle:
    ground = Color.parse(COLOURS["ground"].on_dark)
    behind = Color.from_rich_color(style.bgcolor) if style.bgcolor else ground
    if abs(behind.brightness - ground.brightness) > _STANDS_OUT:
        return style.without_color + RichStyle(reverse=True)
    return style.without_color


class Ascii(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(in_ascii(text), style) for text, style, _ in segments]


def content(rows: Iterable[Row]) -> Content:
    """Rows for a `Static`, an option or a widget's `render`. A click on a span with a key presses that key."""
    return Content("\n").join(Content("").join(map(_span, row)) for row in rows)


def _span(span: Span) -> Content:
    styled = Content.styled(span.text, span.style) if span.style else Content(span.text)
    return styled.stylize(Style.from_meta({"key": span.click})) if span.click else styled
