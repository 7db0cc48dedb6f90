"""What stands at the border of the window: arrows where the map goes on, and a compass if it is turned."""

from collections.abc import Iterable, Iterator
from itertools import chain, product
from typing import NamedTuple

from catan_wonders.kit.rows import Row
from catan_wonders.text.screen import board as say
from catan_wonders.tui.map.camera import Box
from catan_wonders.tui.map.ground import Ground
from catan_wonders.tui.map.lettering import Lettering, Spot

ARROW = "bold $ocean on $wave"  # in no player's colour
COMPASS = "bold $ink on $panel"

_CLICKS = {"←": "left", "→": "right", "↑": "up", "↓": "down"}

_NORTH = "↑↗↘↓↙↖"  # by rotation


class Pointer(NamedTuple):
    column: int
    row: int
    text: str
    style: str


def pointers(lettering: Lettering, ground: Ground, window: Box) -> list[Pointer]:
    border = _Border(lettering, ground, window)
    if window != lettering.box:
        border.write_arrows()
    if lettering.rotation:
        border.write_compass()
    return border.written


def with_clicks(row: Row) -> Row:
    return [run._replace(click=_CLICKS[run.text.strip()]) if run.style == ARROW else run for run in row]


class _Border:
    def __init__(self, lettering: Lettering, ground: Ground, window: Box) -> None:
        self.lettering, self.ground, self.window = lettering, ground, window
        self.columns = range(window.left, window.left + window.width)
        self.rows = range(window.top, window.top + window.height)
        self.written: list[Pointer] = []
        self._taken: set[Spot] = set()

    def write_arrows(self) -> None:
        """Hidden water is not worth an arrow."""
        if not (self.lettering.signs and self.columns and self.rows):
            return
        columns, rows = zip(*self.lettering.signs, strict=True)
        left, right, top, bottom = self.columns[0], self.columns[-1], self.rows[0], self.rows[-1]
        for arrow, column, goes_on in (("←", left, min(columns) < left), ("→", right, max(columns) > right)):
            if goes_on:
                self._offer(Pointer(column, row, arrow, ARROW) for row in _from_the_middle(self.rows))
        for arrow, row, goes_on in (("↑", top, min(rows) < top), ("↓", bottom, max(rows) > bottom)):
            if goes_on:
                starts = _from_the_middle(self.columns)
                self._offer(Pointer(start, row, text, ARROW) for text in (f" {arrow} ", arrow) for start in starts)

    def write_compass(self) -> None:
        """In a corner with open water, else as near to a corner as there is room."""
        text = say.NORTH() + _NORTH[self.lettering.rotation]
        corners = filter(self._is_in_water, self._around_the_corners(f" {text} ", 1))
        self._offer(chain(corners, self._around_the_corners(text, self.window.width // 2)))

    def _around_the_corners(self, text: str, reach: int) -> Iterator[Pointer]:
        left, top, width, height = self.window
        for down in range(min(reach, height // 2)):
            for across in range(reach):
                for row in (top + down, top + height - 1 - down):
                    for column in (left + across, left + width - len(text) - across):
                        if self.window.holds(column, row, len(text)):
                            yield Pointer(column, row, text, COMPASS)

    def _is_in_water(self, pointer: Pointer) -> bool:
        column, row, text, _ = pointer
        pixels = product(range(column, column + len(text)), (2 * row, 2 * row + 1))
        return all(self.ground.colour(*pixel) == "ocean" for pixel in pixels)

    def _offer(self, forms: Iterable[Pointer]) -> None:
        if pointer := next(filter(self._has_room, forms), None):
            self.written.append(pointer)
            self._taken.update((pointer.column + step, pointer.row) for step in range(len(pointer.text)))

    def _has_room(self, pointer: Pointer) -> bool:
        """It covers no sign, road or pier, and touches no sign, whose arrow it might seem to be."""
        column, row, text, _ = pointer
        end, pixels = column + len(text), self.lettering.pixels
        around = [(at, row) for at in range(column - 1, end + 1) if at in self.columns]
        return (
            self.window.holds(column, row, len(text))
            and not any(spot in self.lettering.signs or spot in self._taken for spot in around)
            and not any((at, half) in pixels for at in range(column, end) for half in (2 * row, 2 * row + 1))
        )


def _from_the_middle(line: range) -> list[int]:
    return sorted(line, key=lambda at: abs(2 * at - line.start - line.stop + 1))
