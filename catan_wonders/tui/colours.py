"""Catan's colours, beside those that both games have."""

from dataclasses import dataclass

from catan_wonders.kit import colours
from catan_wonders.kit.colours import Colour
from catan_wonders.kit.terminal.looks import Depth

COLOURS = colours.COLOURS | {
    "label": Colour("#5ffbff", "#5ffbff", "#ff55ff"),  # of a place on the map: no terrain or player has this colour
    # The landscape is muted, so that the players' colours stand out on it.
    "wood": Colour("#27762e", "#27762e", "#00aa00"),
    "brick": Colour("#a85a3c", "#b36445", "#aa0000"),
    "wool": Colour("#93bd62", "#93bd62", "#55ff55"),
    "grain": Colour("#e6c866", "#e6c866", "#aa5500"),
    "ore": Colour("#737b91", "#64686f", "#555555"),
    "gold": Colour("#b38a12", "#b38a12", "#ffff55"),
    "desert": Colour("#d6c5a0", "#dfcfab", "#aaaaaa"),
    "fog": Colour("#464c5c", "#9a9ca4", "#000000"),
    "sea": Colour("#1b4976", "#8fc3e6", "#00aaaa"),
    "ocean": Colour("#10263f", "#c4e0f2", "#0000aa"),
    "wave": Colour("#7aa7d6", "#2f6491", "#ffffff"),
    "seam": Colour("#10263f", "#1c2b3d", "#000000"),
    "pier": Colour("#85745c", "#8f7a5c", "#aaaaaa"),
    "chip": Colour("#f6edd5", "#fffaea", "#ffffff"),
}
_DARK_TERRAINS = ("wood", "brick", "ore")


@dataclass(frozen=True)
class Look:
    """What the terminal can show, as far as that changes what is drawn."""

    depth: Depth = "full"
    ascii: bool = False


def badge(colour: str) -> str:
    """The style of text on a player's colour, or on a terrain's."""
    return f"bold $light on ${colour}" if colour in _DARK_TERRAINS else colours.badge(colour)
