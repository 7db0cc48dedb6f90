"""Cards and tiles as blocks of cells. Side by side, the cards' skylines make the wall."""

from typing import NamedTuple

from catan_wonders.great_wall.material import Card
from catan_wonders.great_wall.text.material import CARDS
from catan_wonders.kit.colours import badge
from catan_wonders.kit.rows import Row, Span
from catan_wonders.kit.words import capitalised

FULL_WIDTH = 7
TILE = "bold $dark on $yellow"
CURSOR = "bold underline $dark on $mark"

_LOW_SKYLINE: dict[Card, str] = {
    "wall": "▄ ▄ ▄ ▄",
    "gate": "▄█▀▀▀█▄",
    "tower": " █▄█▄█ ",
    "noble": " ▄▄█▄▄ ",
    "warrior": "  ▄▄ █ ",
    "rider": "▄▄▄▄█▀ ",
    "dragon": "▄▀▄▀▄█▀",
}
_HIGH_SKYLINE: dict[Card, tuple[str, str]] = {
    "wall": ("       ", "█▄█▄█▄█"),
    "gate": ("▄▄███▄▄", " █▀ ▀█ "),
    "tower": (" █▄█▄█ ", " ██▀██ "),
    "noble": (" ▄ █ ▄ ", " ▀███▀ "),
    "warrior": ("  ██ █ ", " ▄██▄█ "),
    "rider": ("    ▄█▄", "▀█▀▀█▀ "),
    "dragon": (" ▄▄  █▀", "▀ ▀▄▄█▀"),
}


class Face(NamedTuple):
    card: Card
    colour: str  # a role of the theme
    corner: str  # the owner's initial, or the card's key
    value: str
    style: str = ""  # in place of the colour's own
    click: str | None = None


def card_rows(face: Face, width: int, height: int) -> list[Row]:
    """A card 1 to 5 rows high. A narrow one gives up its skyline and shortens its name."""
    style = face.style or badge(face.colour)
    words = CARDS[face.card]
    name = capitalised(words.name())
    name = name if len(name) <= width else words.short()
    foot = face.corner + face.value[1 - width :].rjust(width - 1)
    if width >= FULL_WIDTH and len(face.value) < width - 3:
        foot = f" {face.corner}{face.value.rjust(width - 3)} "
    if height == 1:
        label = f"{face.corner} {words.short()}{face.value:>2}" if width > 5 else foot
        return [[Span(label.ljust(width)[:width], style, face.click)]]
    skyline = _skyline(face.card, width, min(2, height - 2))
    body = [""] * (height - 2 - len(skyline))
    return [
        *([Span(line, f"${face.colour}", face.click)] for line in skyline),
        *([Span(f"{line:^{width}}"[:width], style, face.click)] for line in (*body, name, foot)),
    ]


def _skyline(card: Card, width: int, height: int) -> list[str]:
    lines = [[], [_LOW_SKYLINE[card]], list(_HIGH_SKYLINE[card])][height]
    if width >= FULL_WIDTH or not lines:
        return lines
    return [*[" " * width] * (height - 1), ("▄ " * width)[:width]]


def tile_rows(text: str, width: int, height: int, style: str = TILE, click: str | None = None) -> list[Row]:
    """A tile, standing on the same line as the cards."""
    edge = "$" + style.rpartition("$")[2]
    label = [Span(text.center(width), style, click)]
    if height < 3:
        return [*[[Span("▄" * width, edge, click)]] * (height - 1), label]
    rows = [[Span("▄" * width, edge, click)], label, [Span("▀" * width, edge, click)]]
    return [*blank(width, height - 3), *rows]


def blank(width: int, height: int) -> list[Row]:
    return [[Span(" " * width)] for _ in range(height)]
