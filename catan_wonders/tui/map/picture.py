"""A scene at one scale: the lettering on its ground, from which each frame cuts a window."""

from itertools import groupby
from operator import itemgetter

from catan_wonders.board.places import Hex, edges_of
from catan_wonders.kit.rows import Row, Span
from catan_wonders.tui.colours import Look
from catan_wonders.tui.map import border, corners, edges, harbours, markers, names
from catan_wonders.tui.map.camera import Box, Scale
from catan_wonders.tui.map.ground import Cell, Ground, Pixel, blended
from catan_wonders.tui.map.lettering import Lettering, Sign
from catan_wonders.tui.map.scene import Scene
from catan_wonders.tui.map.scenery import Face, faces_of

_LIT = "bold $dark on $mark"


def lettered(scene: Scene, look: Look, scale: Scale, rotation: int, box: Box, gives_up: bool = False) -> Lettering:
    """What must be shown takes its cells first. Words and names get what is left.

    With `gives_up`, a crowded lettering is left unfinished.
    """
    lettering = Lettering(scale, rotation, box, look)
    faces = faces_of(lettering, scene)
    harbours.paint_piers(lettering, scene)
    edges.paint_links(lettering, scene)
    if scene.cursor:
        lettering.paint(_outline(lettering, scene, scene.cursor), "label")
    corners.write_corners(lettering, scene)
    for face in faces:
        face.write_essentials()
    edges.write_labels(lettering, scene)
    links = edges.begin_links(lettering, scene)
    begun = markers.begin_markers(lettering, scene)
    harbours.write_harbours(lettering, scene)

    for face in faces:
        face.write_words()
        if gives_up and lettering.is_crowded:
            return lettering
    markers.finish_markers(lettering, scene, begun)
    if scale.height > 2:
        lettering.widen_labels()
    edges.finish_links(lettering, scene, links)
    for face in faces:
        names.write_name(face)
    markers.write_on_hexes(lettering, scene, faces)
    names.write_row_names(lettering, scene)
    return lettering


def _outline(lettering: Lettering, scene: Scene, hex: Hex) -> list[Pixel]:
    links = scene.state.links if scene.state else {}
    return [pixel for edge in edges_of(hex) if edge not in links for pixel in lettering.seam(edge)]


def rows_of(scene: Scene, lettering: Lettering, ground: Ground, window: Box) -> list[Row]:
    """What the window shows, with the scene's hexes lit. A sign that its side would cut is left out."""
    left, top = window.left - lettering.box.left, window.top - lettering.box.top
    cells = [row[left : left + window.width] for row in ground.cells[top : top + window.height]]

    def write(column: int, row: int, text: str, style: str) -> None:
        if window.holds(column, row, len(text)):
            start = column - window.left
            cells[row - window.top][start : start + len(text)] = [(character, style) for character in text]

    pixels = {} if lettering.outlined else lettering.pixels | dict.fromkeys(_lit_pixels(scene, lettering), "mark")
    for column, row in {(column, half // 2) for column, half in pixels if window.holds(column, half // 2)}:
        upper, lower = (pixels.get((column, half)) or ground.colour(column, half) for half in (2 * row, 2 * row + 1))
        write(column, row, *blended(upper, lower))
    for sign in set(lettering.signs.values()):
        write(sign.column, sign.row, sign.text, _LIT if _is_lit(scene, lettering, sign) else sign.style)
    for pointer in border.pointers(lettering, ground, window):
        write(*pointer)
    return [border.with_clicks(_joined(row)) for row in cells]


def _lit_pixels(scene: Scene, lettering: Lettering) -> list[Pixel]:
    pixels = []
    for hex in scene.lit:
        if lettering.scale.height > 2:  # on the smallest map an outline would drown the hex
            pixels += [pixel for pixel in _outline(lettering, scene, hex) if pixel not in lettering.pixels]
        pixels += Face(lettering, scene, hex).rim()
    return [(column, half) for column, half in pixels if (column, half // 2) not in lettering.signs]


def _is_lit(scene: Scene, lettering: Lettering, sign: Sign) -> bool:
    if not isinstance(sign.place, Hex) or sign.place not in scene.lit:
        return False
    if sign.kind in ("terrain", "name"):
        return lettering.scale.height == 2 or not scene.board.tile(sign.place).chip
    return sign.kind in ("chip", "pips")


def _joined(cells: list[Cell]) -> Row:
    return [Span("".join([character for character, _ in run]), style) for style, run in groupby(cells, itemgetter(1))]
