"""Colours by role. In a style, `$role` stands for a colour: "bold $accent on $panel"."""

import os
from typing import Literal, NamedTuple

Shade = Literal["dark", "light"]


class Colour(NamedTuple):
    on_dark: str
    on_light: str
    of_sixteen: str  # the standard colour that stands in for it


COLOURS = {
    "ground": Colour("#14181f", "#faf6ec", "#000000"),
    "panel": Colour("#273040", "#e6dfcc", "#0000aa"),
    "ink": Colour("#e9e7e2", "#23262b", "#ffffff"),
    "dim": Colour("#929bab", "#65686e", "#aaaaaa"),
    "frame": Colour("#4a566b", "#b3a98f", "#555555"),
    "accent": Colour("#f2c14e", "#8a5a00", "#ffff55"),
    "good": Colour("#7fd28a", "#1d7332", "#55ff55"),
    "bad": Colour("#ff8272", "#b3261e", "#ff5555"),
    "dark": Colour("#15130f", "#15130f", "#000000"),
    "light": Colour("#fffdf5", "#fffdf5", "#ffffff"),
    "mark": Colour("#ffe93b", "#ffe93b", "#ffff55"),
    "hot": Colour("#c1160e", "#c1160e", "#aa0000"),
    "red": Colour("#f02a2a", "#e02626", "#ff5555"),
    "blue": Colour("#3d7dff", "#2f6fed", "#5555ff"),
    "white": Colour("#f7f7f7", "#dcdde0", "#ffffff"),
    "orange": Colour("#ff9422", "#ff9422", "#ffff55"),
    "green": Colour("#31c463", "#31c463", "#55ff55"),
    "brown": Colour("#8a562a", "#7d4c28", "#aa5500"),
    "yellow": Colour("#f5df3d", "#ecd21f", "#55ffff"),
    "purple": Colour("#9553d9", "#8644cc", "#aa00aa"),
    "black": Colour("#3a3a40", "#202024", "#555555"),
    "pink": Colour("#ff8fc7", "#ff8fc7", "#ff55ff"),
    "grey": Colour("#a5a9b0", "#a5a9b0", "#aaaaaa"),
}
_DARK = ("red", "blue", "brown", "purple", "black")


def badge(colour: str) -> str:
    """The style of text on a player's colour."""
    return f"bold {'$light' if colour in _DARK else '$dark'} on ${colour}"


def terminal_shade() -> Shade:
    return "light" if os.environ.get("COLORFGBG", "").rpartition(";")[2] in ("7", "15") else "dark"
