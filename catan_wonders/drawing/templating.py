"""The Jinja templates of the drawing."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from jinja2 import Environment
from markupsafe import Markup

from catan_wonders.kit.jinja import environment_of


def coordinates(points: Iterable[tuple[float, float]]) -> str:
    """
    >>> coordinates([(1.0, 2.26), (-3, 4)])
    '1 2.3 -3 4'
    """
    return " ".join(f"{round(number, 1):g}" for point in points for number in point)


@cache
def _environment() -> Environment:
    environment = environment_of(__package__, lstrip_blocks=False)
    environment.filters["coordinates"] = coordinates
    return environment


def rendered(template: str, **values: object) -> Markup:
    return Markup(_environment().get_template(template).render(values))


@cache
def macros() -> Any:
    """Those of layers.svg, as functions that return `Markup`."""
    return _environment().get_template("layers.svg").module


def joined(parts: Iterable[Markup]) -> Markup:
    """Faster than `Markup.join`, because it escapes nothing."""
    return Markup("".join(parts))
