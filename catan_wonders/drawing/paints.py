"""The colours of players and resources."""

from typing import NamedTuple

_DARK = "#1b1712"


class Paint(NamedTuple):
    fill: str
    ink: str  # of an initial on it
    outline: str = _DARK


PAINTS = {
    "red": Paint("#dc2a25", "#fff"),
    "blue": Paint("#2259e0", "#fff"),
    "white": Paint("#ffffff", _DARK),
    "orange": Paint("#ff8c14", _DARK),
    "green": Paint("#27c561", _DARK),
    "brown": Paint("#7d4a24", "#fff"),
    "yellow": Paint("#fbe92f", _DARK),
    "purple": Paint("#9440d6", "#fff"),
    "black": Paint("#2b2b30", "#fff", "#000"),
    "pink": Paint("#ff94cb", _DARK),
    "grey": Paint("#9da2ab", _DARK),
}
NO_PLAYER = Paint("#e3b55c", _DARK)

# Behind a resource's sign, and around it on a card.
RESOURCE_COLOURS = {
    "wood": ("#8fd086", "#256b35"),
    "brick": ("#f4a878", "#b5461f"),
    "wool": ("#c4e585", "#74b033"),
    "grain": ("#fbd850", "#dc9f10"),
    "ore": ("#cfd6e2", "#5b6576"),
}

# Of a hex that is too small for its landscape.
TERRAIN_COLOURS = {
    "wood": "#2f7d3b",
    "brick": "#cf6234",
    "wool": "#a9d863",
    "grain": "#f6cf48",
    "ore": "#939cac",
    "gold": "#7a5a22",
    "desert": "#f6e7b8",
    "sea": "#2d86b8",
    "fog": "#d5dde5",
}
