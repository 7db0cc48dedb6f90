"""The Jinja templates of the drawing."""

from collections.abc import Iterable
from typing import Any

from markupsafe import Markup

from catan_wonders.kit.jinja import environment_of


def coordinates(points: Iterable[tuple[float, float]]) -> str:
    """
    >>> coordinates([(1.0, 2.26), (-3, 4)])
    '1 2.3 -3 4'
    """
    return " ".join(f"{round(number, 1):g}" for point in points for number in point)


_TEMPLATES = environment_of(__package__, lstrip_blocks=False)
_TEMPLATES.filters["coordinates"] = coordinates


def rendered(template: str, **values: object) -> Markup:
    return Markup(_TEMPLATES.get_template(template).render(values))


def macros() -> Any:
    """Those of the layers, as functions that return `Markup`."""
    return _TEMPLATES.get_template("layers.svg").module


def joined(parts: Iterable[Markup]) -> Markup:
    return Markup().join(parts)
