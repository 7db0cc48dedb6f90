"""The markers of a scenario's features in black and white, at the size of the terrains' signs."""

from collections.abc import Iterable

from catan_wonders.board.places import Hex, neighbours
from catan_wonders.printing.shapes import Shape, box, disc, fill, line
from catan_wonders.text.markers import Marker

_BLACK, _WHITE = "#000000", "#ffffff"
STRIPES = "#c4c4c4"
_TOWER = "M-8 10 L-7 -3 -9 -5 -9 -11 -5 -11 -5 -8 -2 -8 -2 -11 2 -11 2 -8 5 -8 5 -11 9 -11 9 -5 7 -3 8 10 -8 10"


def _outlined(path: str) -> tuple[Shape, ...]:
    """`path` ends where it began."""
    return fill(_WHITE, path), line(_BLACK, 1.2, path)


SHAPES: dict[str, tuple[Shape, ...]] = {
    "hatch": (
        line(STRIPES, 2.2, "M-8 0 L0 -8 M-8 8 L8 -8 M0 8 L8 0"),
        line(_BLACK, 0.8, "M-9 -9 L9 -9 9 9 -9 9 -9 -9"),
    ),
    "flag": (line(_BLACK, 1.5, "M-4 9 L-4 -9"), fill(_BLACK, "M-4 -9 L8 -4.5 -4 0")),
    "dot": (disc(_BLACK, 0, 0, 3),),
    "cross": (disc(_BLACK, 0, 0, 6.5), disc(_WHITE, 0, 0, 5.8), line(_BLACK, 1.8, "M-3 -3 L3 3 M3 -3 L-3 3")),
    "ring": (disc(_BLACK, 0, 0, 10), disc(_WHITE, 0, 0, 9.2), disc(_BLACK, 0, 0, 8), disc(_WHITE, 0, 0, 7.2)),
    "tower": (line(_WHITE, 2.6, _TOWER), fill(_BLACK, _TOWER)),
    "house": _outlined("M0 -11 L8 -4 8 7 -8 7 -8 -4 0 -11"),
    "boat": _outlined("M-10 4 L-6 4 -6 -7 5 -7 Q8 -1 6 4 L10 4 6 9 -6 9 -10 4"),
    "disc": (disc(_BLACK, 0, 0, 10), disc(_WHITE, 0, 0, 8.4)),
}
# Drawn on a disc, in place of the marker's sign.
PICTURES: dict[str, tuple[Shape, ...]] = {
    "point": (fill(_BLACK, "M0 -7 L2 -2.6 6.7 -2.2 3.1 1 4.1 5.7 0 3.3 -4.1 5.7 -3.1 1 -6.7 -2.2 -2 -2.6"),),
    "card": (box(_BLACK, -4, -5.6, 8, 11.2), fill(_WHITE, "M0 -3 L2.2 0 0 3 -2.2 0")),
    "harbour": (line(_BLACK, 1.4, "M0 -6 L0 6 M-2.6 -3 L2.6 -3 M-5.4 1.6 Q-4.6 6 0 6 Q4.6 6 5.4 1.6"),),
}
ARROW = (fill(_BLACK, "M-3 -3.5 L5 0 -3 3.5"),)


def legs(markers: Iterable[Marker]) -> list[tuple[Hex, Hex]]:
    """The dots make a round trip, in their order. These are its steps from a hex to the next."""
    dots = [Hex(*marker.place) for marker in markers if marker.shape == "dot"]
    return [(start, end) for start, end in zip(dots, dots[1:] + dots[:1], strict=True) if end in neighbours(start)]
