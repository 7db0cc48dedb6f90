"""A scenario's markers. Each first takes one cell, and in the end its longest form that has room."""

from collections.abc import Iterator, Sequence

from catan_wonders.board.places import Corner, Edge, Hex
from catan_wonders.text.markers import Marker
from catan_wonders.text.screen.board import MARKER_SIGNS
from catan_wonders.tui.colours import badge
from catan_wonders.tui.map.lettering import Lettering, Sign, Spot
from catan_wonders.tui.map.scene import Scene
from catan_wonders.tui.map.scenery import Face, ink


def forms(marker: Marker, initial: str = "") -> list[str]:
    """The longest first. What stands left of the shape's sign says which one it is, and its count stands right."""
    shape, count = MARKER_SIGNS[marker.shape], "" if marker.count is None else str(marker.count)
    if isinstance(marker.place, Hex):  # a number would be taken for a chip
        return [shape]
    if isinstance(marker.place, Edge):
        return [marker.sign or shape, shape]
    which = marker.sign or initial
    return list(dict.fromkeys([which + shape + count, which + shape, shape]))


def legend(markers: Sequence[Marker]) -> str:
    """One example of each kind, a line each."""
    return "\n".join(f"{forms(marker)[0]} {name}" for name, marker in {one.name: one for one in markers}.items())


def begin_markers(lettering: Lettering, scene: Scene) -> dict[Marker, Sign]:
    """On corners and edges. A piece that stands there hides the marker, and a label moves it aside."""
    taken = {*scene.state.buildings, *scene.state.links} if scene.state else set()
    begun = {}
    for marker in scene.markers:
        place = marker.place
        if isinstance(place, Hex) or place in taken or not scene.board.has(place):
            continue
        spots = [lettering.cell(place)] if isinstance(place, Corner) else list(lettering.between(place))
        if place in scene.marks:
            column, row = lettering.labels.get(place, spots[0])
            spots += [(column - 1, row), (column + 1, row)]
        signs = (Sign("marker", place, *spot, forms(marker)[-1], _style(lettering, marker)) for spot in spots)
        if sign := lettering.offer(signs) if place in scene.marks else lettering.require(signs):
            begun[marker] = sign
    return begun


def finish_markers(lettering: Lettering, scene: Scene, begun: dict[Marker, Sign]) -> None:
    for marker, first in begun.items():
        # While labels show, they are the only small letters.
        initial = "" if marker.owner is None or scene.marks else scene.initials[marker.owner].lower()
        lettering.erase([first])
        lettering.offer(sign for text in forms(marker, initial) for sign in _covering(first, text))


def write_on_hexes(lettering: Lettering, scene: Scene, faces: Sequence[Face]) -> None:
    on_hexes = {marker.place: marker for marker in scene.markers}
    for face in faces:
        if face.hex in on_hexes:
            text, style = forms(on_hexes[face.hex])[0], lettering.quiet(f"bold {ink(face.ground)}")
            lettering.offer(Sign("marker", face.hex, *spot, text, style) for spot in _spots_inside(face))


def _style(lettering: Lettering, marker: Marker) -> str:
    return lettering.quiet(badge(marker.colour or "chip"))


def _covering(first: Sign, text: str) -> Iterator[Sign]:
    """The text wherever it still lies on the marker's cell, the most central first."""
    for shift in sorted(range(len(text)), key=lambda shift: abs(shift - len(text) // 2)):
        yield first._replace(column=first.column - shift, text=text)


def _spots_inside(face: Face) -> list[Spot]:
    """From the rim inwards."""
    offsets = sorted(range(-face.reach, face.reach + 1), key=abs, reverse=True)
    return [(face.column + offset, face.row) for offset in offsets]
