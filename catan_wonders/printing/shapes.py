"""The few shapes that the pictures are made of, so that SVG and PDF show the same drawing.

A picture is 100 units square, with y running down. On a card a unit is 0.22 mm.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

SIDE = 100

Point = tuple[float, float]


class Step(NamedTuple):
    verb: str  # as in SVG: M, L, C or Z
    points: tuple[Point, ...]


class Shape(NamedTuple):
    steps: tuple[Step, ...]
    colour: str
    width: float | None = None  # of the line; None fills the shape
    opacity: float = 1


class Picture(NamedTuple):
    frame: str  # the colour of its card
    sky: tuple[str, str]  # top and bottom
    shapes: tuple[Shape, ...]


def fill(colour: str, path: str, opacity: float = 1) -> Shape:
    return Shape((*_steps(path), Step("Z", ())), colour, None, opacity)


def line(colour: str, width: float, path: str, opacity: float = 1) -> Shape:
    return Shape(_steps(path), colour, width, opacity)


def box(colour: str, x: float, y: float, width: float, height: float) -> Shape:
    return fill(colour, f"M{x} {y} L{x + width} {y} {x + width} {y + height} {x} {y + height}")


def oval(colour: str, x: float, y: float, rx: float, ry: float, opacity: float = 1) -> Shape:
    unit = "M1 0 C1 .552 .552 1 0 1 -.552 1 -1 .552 -1 0 -1 -.552 -.552 -1 0 -1 .552 -1 1 -.552 1 0"
    return placed([fill(colour, unit, opacity)], x, y, rx, ry)[0]


def disc(colour: str, x: float, y: float, radius: float, opacity: float = 1) -> Shape:
    return oval(colour, x, y, radius, radius, opacity)


def placed(shapes: Iterable[Shape], x: float, y: float, across: float = 1, down: float | None = None) -> list[Shape]:
    """Those shapes with their origin at x, y and scaled. A negative `across` mirrors them."""
    tall = abs(across) if down is None else down

    def moved(step: Step) -> Step:
        return Step(step.verb, tuple((x + px * across, y + py * tall) for px, py in step.points))

    return [
        shape._replace(steps=tuple(map(moved, shape.steps)), width=shape.width and shape.width * tall)
        for shape in shapes
    ]


def _steps(path: str) -> tuple[Step, ...]:
    """Reads SVG's absolute M, L, C and Q. PDF has no Q, so it becomes a C."""
    steps: list[Step] = []
    for verb, rest in re.findall(r"([MLCQ])([^MLCQ]*)", path):
        numbers = [float(number) for number in rest.split()]
        points = list(zip(numbers[::2], numbers[1::2], strict=True))
        size = {"C": 3, "Q": 2}.get(verb, 1)
        for start in range(0, len(points), size):
            if verb == "Q":
                control, end = points[start : start + 2]
                steps.append(Step("C", (_towards(steps[-1].points[-1], control), _towards(end, control), end)))
            else:
                steps.append(Step(verb, tuple(points[start : start + size])))
    return tuple(steps)


def _towards(end: Point, control: Point) -> Point:
    return (end[0] + 2 * control[0]) / 3, (end[1] + 2 * control[1]) / 3
