"""The text on a map. No cell is given away twice, and no two signs touch with letters or digits."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from catan_wonders.board.places import Edge, Hex, Place, turned
from catan_wonders.tui.colours import Look
from catan_wonders.tui.map import ground
from catan_wonders.tui.map.camera import Box, Scale

MARK = "bold $dark on $label"

Spot = tuple[int, int]
"""A column and a row."""


class Sign(NamedTuple):
    """Text that is shown whole or not at all."""

    kind: str  # such as "chip" or "label"
    place: Place
    column: int
    row: int
    text: str
    style: str

    @property
    def spots(self) -> list[Spot]:
        return [(self.column + step, self.row) for step in range(len(self.text))]


class Lettering:
    def __init__(self, scale: Scale, rotation: int, box: Box, look: Look) -> None:
        self.scale, self.rotation, self.box, self.look = scale, rotation, box, look
        self.outlined = ground.is_outlined(look)
        self.signs: dict[Spot, Sign] = {}  # under each of its cells
        self.labels: dict[Place, Spot] = {}
        self.pixels: dict[ground.Pixel, str] = {}  # painted on the ground, beneath the signs
        self.is_crowded = False  # something that must be shown found no room

    def cell(self, place: Place) -> Spot:
        return self.box.cell(self.scale, turned(place, self.rotation))

    def label_cell(self, place: Place) -> Spot:
        return self.labels.get(place) or self.cell(place)

    def between(self, edge: Edge) -> Sequence[Spot]:
        return ground.between(self.scale, turned(edge, self.rotation))

    def seam(self, edge: Edge) -> list[ground.Pixel]:
        return ground.pixels_of(self.scale, turned(edge, self.rotation))

    def has_room(self, sign: Sign, apart: bool = False) -> bool:
        """With `apart`, it also needs an empty cell on either side, unless a road or ship lies there."""
        _, _, column, row, text, _ = sign
        signs, length = self.signs, len(text)
        if not signs.keys().isdisjoint(sign.spots) or not self.box.holds(column, row, length):
            return False
        if not (apart or text[0].isalnum() or text[-1].isalnum()):  # most are lines, which may touch anything
            return True
        before, after = signs.get((column - 1, row)), signs.get((column + length, row))
        if apart and ((before and before.kind != "link") or (after and after.kind != "link")):
            return False
        return not (before and _read_as_one(before, sign)) and not (after and _read_as_one(sign, after))

    def offer(self, forms: Iterable[Sign], apart: bool = False) -> Sign | None:
        """Writes the first of the forms that has room, if any has."""
        for sign in forms:
            if self.has_room(sign, apart):
                for spot in sign.spots:
                    self.signs[spot] = sign
                return sign
        return None

    def offer_all(self, things: Iterable[Iterable[Sign]], apart: bool = False) -> list[Sign]:
        """Writes one form of each thing, or nothing at all."""
        written: list[Sign] = []
        for forms in things:
            if not (sign := self.offer(forms, apart)):
                self.erase(written)
                return []
            written.append(sign)
        return written

    def require(self, forms: Iterable[Sign]) -> Sign | None:
        sign = self.offer(forms)
        if not sign:
            self.is_crowded = True
        return sign

    def erase(self, signs: Iterable[Sign]) -> None:
        for sign in signs:
            for spot in sign.spots:
                del self.signs[spot]

    def label(self, place: Place, text: str, spots: Sequence[Spot]) -> None:
        if sign := self.require(Sign("label", place, *spot, text, MARK) for spot in spots):
            self.labels[place] = (sign.column, sign.row)

    def widen_labels(self) -> None:
        """Once all else has its cells, a label takes a space on either side if that is free."""
        for spot in self.labels.values():
            sign = self.signs[spot]
            self.erase([sign])
            wide = sign._replace(column=sign.column - 1, text=f" {sign.text} ")
            may_touch_its_chip = isinstance(sign.place, Hex) and self.scale.width > 10
            if not self.offer([wide], apart=not may_touch_its_chip):
                self.offer([sign])

    def paint(self, pixels: Iterable[ground.Pixel], colour: str) -> None:
        self.pixels.update(dict.fromkeys(pixels, colour))

    def quiet(self, style: str) -> str:
        """Without colours a background shows in reverse, which is kept for what must stand out."""
        return "" if self.look.depth == "none" else style


def centred(kind: str, place: Place, column: int, row: int, text: str, style: str) -> Sign:
    return Sign(kind, place, column - len(text) // 2, row, text, style)


def _read_as_one(left: Sign, right: Sign) -> bool:
    if left.place == right.place and {left.kind, right.kind} == {"label", "building"}:
        return False  # these two belong together
    return left.text[-1].isalnum() and right.text[0].isalnum()
