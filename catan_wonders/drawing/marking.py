"""Draws the markers of a scenario's features, by their shapes alone."""

from collections.abc import Iterator, Sequence
from math import atan2, degrees, dist
from statistics import fmean

from markupsafe import Markup

from catan_wonders.board.places import Hex, hexes_at
from catan_wonders.drawing.geometry import Point, TurnedBoard, between
from catan_wonders.drawing.paints import NO_PLAYER, PAINTS
from catan_wonders.drawing.templating import joined, macros
from catan_wonders.printing.marker_signs import legs
from catan_wonders.text.markers import Marker

PICTURES = ("point", "card", "harbour", "cloth")
_COUNT_AWAY = 35


def on_hexes(turned: TurnedBoard, markers: Sequence[Marker]) -> Markup:
    drawn = (_marker(turned, marker, "") for marker in markers if isinstance(marker.place, Hex))
    return joined([*_arrows(turned, markers), *drawn])


def between_hexes(turned: TurnedBoard, markers: Sequence[Marker], initials: Sequence[str] = ()) -> Markup:
    """Those on corners and edges. `initials` are the players'."""
    return joined(
        _marker(turned, marker, "" if marker.owner is None else initials[marker.owner])
        for marker in markers
        if not isinstance(marker.place, Hex)
    )


def _arrows(turned: TurnedBoard, markers: Sequence[Marker]) -> Iterator[Markup]:
    for start, end in legs(markers):
        (x1, y1), (x2, y2) = turned.point(start), turned.point(end)
        yield macros().arrow((x1, y1), round(degrees(atan2(y2 - y1, x2 - x1))))


def _marker(turned: TurnedBoard, marker: Marker, initial: str) -> Markup:
    shape: str = marker.shape
    if shape == "hatch" and marker.place in turned.chips:
        shape = "hatch-round-chip"
    paint = PAINTS[marker.colour] if marker.colour else NO_PLAYER
    picture = marker.picture if marker.picture in PICTURES else ""
    at = turned.point(marker.place)
    return Markup(macros().marker(marker, shape, at, paint, initial, picture, _inland(turned, marker)))


def _inland(turned: TurnedBoard, marker: Marker) -> Point:
    """The way from a marker to its count: onto the land, where ships hide least of it."""
    x, y = turned.point(marker.place)
    around = () if isinstance(marker.place, Hex) else hexes_at(marker.place)
    land = [turned.point(hex) for hex in around if hex in turned.board.land]
    if len(land) in (0, len(around)):
        return 0, _COUNT_AWAY
    way = round(fmean(at[0] for at in land)) - x, round(fmean(at[1] for at in land)) - y
    return between((0, 0), way, _COUNT_AWAY / dist((0, 0), way))
