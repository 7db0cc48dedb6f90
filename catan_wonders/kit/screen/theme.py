"""Colours by role. A style is Rich's syntax in which `$role` stands for a colour: "bold $accent on $panel"."""

import os
import re
from dataclasses import dataclass
from functools import cache
from typing import Literal

from rich.style import Style

Shade = Literal["dark", "light"]
Depth = Literal["full", "16", "none"]

# Per role: on dark, on light, and the one of the 16 standard colours that stands in for it.
_ROLES = {
    "ground": ("#14181f", "#faf6ec", "#000000"),
    "panel": ("#273040", "#e6dfcc", "#0000aa"),
    "ink": ("#e9e7e2", "#23262b", "#ffffff"),
    "dim": ("#929bab", "#65686e", "#aaaaaa"),
    "frame": ("#4a566b", "#b3a98f", "#555555"),
    "accent": ("#f2c14e", "#8a5a00", "#ffff55"),
    "good": ("#7fd28a", "#1d7332", "#55ff55"),
    "bad": ("#ff8272", "#b3261e", "#ff5555"),
    "dark": ("#15130f", "#15130f", "#000000"),
    "light": ("#fffdf5", "#fffdf5", "#ffffff"),
    "mark": ("#ffe93b", "#ffe93b", "#ffff55"),
    "label": ("#5ffbff", "#5ffbff", "#ff55ff"),  # of a place on the map: no terrain or player has this colour
    "red": ("#f02a2a", "#e02626", "#ff5555"),
    "blue": ("#3d7dff", "#2f6fed", "#5555ff"),
    "white": ("#f7f7f7", "#dcdde0", "#ffffff"),
    "orange": ("#ff9422", "#ff9422", "#ffff55"),
    "green": ("#31c463", "#31c463", "#55ff55"),
    "brown": ("#8a562a", "#7d4c28", "#aa5500"),
    "yellow": ("#f5df3d", "#ecd21f", "#55ffff"),
    "purple": ("#9553d9", "#8644cc", "#aa00aa"),
    "black": ("#3a3a40", "#202024", "#555555"),
    "pink": ("#ff8fc7", "#ff8fc7", "#ff55ff"),
    "grey": ("#a5a9b0", "#a5a9b0", "#aaaaaa"),
    # The landscape is muted, so that the players' colours stand out on it.
    "wood": ("#27762e", "#27762e", "#00aa00"),
    "brick": ("#a85a3c", "#b36445", "#aa0000"),
    "wool": ("#93bd62", "#93bd62", "#55ff55"),
    "grain": ("#e6c866", "#e6c866", "#aa5500"),
    "ore": ("#737b91", "#64686f", "#555555"),
    "gold": ("#b38a12", "#b38a12", "#ffff55"),
    "desert": ("#d6c5a0", "#dfcfab", "#aaaaaa"),
    "fog": ("#464c5c", "#9a9ca4", "#000000"),
    "sea": ("#1b4976", "#8fc3e6", "#00aaaa"),
    "ocean": ("#10263f", "#c4e0f2", "#0000aa"),
    "wave": ("#7aa7d6", "#2f6491", "#ffffff"),
    "seam": ("#10263f", "#1c2b3d", "#000000"),
    "pier": ("#85745c", "#8f7a5c", "#aaaaaa"),
    "chip": ("#f6edd5", "#fffaea", "#ffffff"),
    "hot": ("#c1160e", "#c1160e", "#aa0000"),
}
_DARK_COLOURS = ("red", "blue", "brown", "purple", "black", "wood", "brick", "ore")

# One character for one, so that columns keep their width.
_ASCII = str.maketrans(
    "─│╭╮╰╯├┤┬┴┼█▀▄░▌▶◀·•–—…→←↑↓↔×✓✗★♜●○◆▲“”„’⏎⌫╱╲━┃┄┆≈›",
    '-|+++++++++###.|><.*--.><^v=x+x*W*o*^"""\'</' + "/\\=|.:~>",
) | str.maketrans("♣■‡∴☻⚑⅓✪↖↗↙↘", '&#":!%3+' + "\\//\\")


@dataclass(frozen=True)
class Theme:
    """What the terminal can show, and on which background."""

    shade: Shade = "dark"
    depth: Depth = "full"
    ascii: bool = False

    def style(self, description: str) -> Style:
        return _style(self, description)

    def text(self, text: str) -> str:
        return text.translate(_ASCII) if self.ascii else text


@cache
def _style(theme: Theme, description: str) -> Style:
    column = 2 if theme.depth == "16" else int(theme.shade == "light")
    resolved = Style.parse(re.sub(r"\$(\w+)", lambda role: _ROLES[role[1]][column], description) or "none")
    if theme.depth == "none":
        # What stood out by its background now stands out in reverse.
        # A label is underlined as well, which tells it from the building beside it.
        underline = resolved.underline or "$label" in description
        return Style(bold=resolved.bold, underline=underline, reverse=resolved.bgcolor is not None)
    return Style(color=_ROLES["ink"][column], bgcolor=_ROLES["ground"][column]) + resolved


@cache
def badge(colour: str) -> str:
    """The style of text on a player's colour, or on a terrain's."""
    return f"bold {'$light' if colour in _DARK_COLOURS else '$dark'} on ${colour}"


def terminal_shade() -> Shade:
    return "light" if os.environ.get("COLORFGBG", "").rpartition(";")[2] in ("7", "15") else "dark"
