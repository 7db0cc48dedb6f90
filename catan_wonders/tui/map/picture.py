"""A scene at one scale: the lettering on its ground, from which each frame cuts a window."""

from collections.abc import Collection, Iterable, Mapping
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


class Picture:
    def __init__(self, lettering: Lettering, ground: Ground) -> None:
        self.lettering, self.box, self._ground = lettering, lettering.box, ground
        self._bare = list(ground.cells)
        self._paint(self._bare, lettering.pixels, ())
        signs = set(lettering.signs.values())
        self._cells = list(self._bare)
        self._write(self._cells, signs)
        self._to_light: dict[Hex, list[Sign]] = {}
        for sign in signs:
            if isinstance(sign.place, Hex) and sign.kind in ("chip", "pips", "terrain", "name"):
                self._to_light.setdefault(sign.place, []).append(sign)

    # Both change a list of rows by putting in copies, so the rows that it was made from stay as they are.
    def _paint(self, rows: list[list[Cell]], pixels: Mapping[Pixel, str], spared: Collection[tuple[int, int]]) -> None:
        if self.lettering.outlined:
            return
        left, top, *_ = self.box
        spots = {(column, half // 2) for column, half in pixels}
        spots = {spot for spot in spots if spot not in spared and self.box.holds(*spot)}
        for row in {row for _, row in spots}:
            rows[row - top] = rows[row - top].copy()
        painted, colours = {**self.lettering.pixels, **pixels}, self._ground.colours
        for column, row in spots:
            upper, lower = painted.get((column, 2 * row)), painted.get((column, 2 * row + 1))
            half, at = 2 * (row - top), column - left
            rows[row - top][at] = blended(upper or colours[half][at], lower or colours[half + 1][at])

    def _write(self, rows: list[list[Cell]], signs: Collection[Sign]) -> None:
        left, top, *_ = self.box
        for row in {sign.row for sign in signs}:
            rows[row - top] = rows[row - top].copy()
        for sign in signs:
            start = sign.column - left
            rows[sign.row - top][start : start + len(sign.text)] = [(character, sign.style) for character in sign.text]

    def _lit(self, scene: Scene) -> list[list[Cell]]:
        lettering, rows = self.lettering, list(self._cells)
        pixels: list[Pixel] = []
        signs: list[Sign] = []
        for hex in scene.lit:
            kinds = ["chip", "pips"]
            if lettering.scale.height == 2 or not scene.board.tile(hex).chip:
                kinds += ["terrain", "name"]
            signs += [sign._replace(style=_LIT) for sign in self._to_light.get(hex, ()) if sign.kind in kinds]
            if lettering.scale.height > 2:  # on the smallest map an outline would drown the hex
                pixels += [pixel for pixel in _outline(lettering, scene, hex) if pixel not in lettering.pixels]
            pixels += Face(lettering, scene, hex).rim()
        self._paint(rows, dict.fromkeys(pixels, "mark"), lettering.signs)
        self._write(rows, signs)
        return rows

    def rows(self, scene: Scene, window: Box) -> list[Row]:
        """What the window shows, with the scene's hexes lit."""
        shown = self._cut(self._lit(scene), window)
        for column, row, text, style in border.pointers(self.lettering, self._ground, window):
            start = column - window.left
            shown[row - window.top][start : start + len(text)] = [(character, style) for character in text]
        return [border.with_clicks(_joined(cells)) for cells in shown]

    def _cut(self, rows: list[list[Cell]], window: Box) -> list[list[Cell]]:
        """A sign that the window's side would cut is left out."""
        start = window.left - self.box.left
        shown = []
        for row in range(window.top, window.top + window.height):
            cells = rows[row - self.box.top][start : start + window.width]
            for column in self._cut_columns(window, row):
                cells[column - window.left] = self._bare[row - self.box.top][column - self.box.left]
            shown.append(cells)
        return shown

    def _cut_columns(self, window: Box, row: int) -> Iterable[int]:
        for side in (window.left, window.left + window.width - 1):
            sign = self.lettering.signs.get((side, row))
            if sign and not window.holds(sign.column, row, len(sign.text)):
                yield from (column for column, _ in sign.spots if window.holds(column, row))


def _joined(cells: list[Cell]) -> Row:
    return [Span("".join([character for character, _ in run]), style) for style, run in groupby(cells, itemgetter(1))]
