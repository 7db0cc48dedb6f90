"""Small things that many panes show: a player, and cards."""

import re
from functools import cache

from catan_wonders.board.tiles import RESOURCES
from catan_wonders.kit.names import Seat, initials
from catan_wonders.kit.screen.rows import Row, Span, clipped
from catan_wonders.kit.screen.theme import badge
from catan_wonders.text import terms

_initials = cache(initials)


def initial(seats: tuple[Seat, ...], player: int) -> Span:
    return Span(f" {_initials(seats)[player]} ", badge(seats[player].colour))


def player_row(seats: tuple[Seat, ...], player: int, width: int = 20, style: str = "bold") -> Row:
    return [initial(seats, player), Span(" " + clipped(seats[player].name, width), style)]


def with_cards(text: str, style: str = "") -> Row:
    """Each "2 wood" in the text gets its resource's colour."""
    colours = {terms.resource(kind): name for kind, name in enumerate(RESOURCES)}
    parts = re.split(rf"(\b\d+ (?:{'|'.join(colours)})\b)", text)
    return [
        Span(f" {part} ", badge(colours[part.split()[1]])) if index % 2 else Span(part, style)
        for index, part in enumerate(parts)
        if part
    ]
