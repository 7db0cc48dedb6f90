"""Frozen dataclasses that are quick to define.

`dataclass` compiles each of a class's methods from source at every start, which the first frame has to wait for.
"""

from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(kind: type[T]) -> type[T]:
    """The same as `@dataclass(frozen=True)`.

    >>> @frozen
    ... class Chip:
    ...     number: int
    >>> Chip(8), Chip(8) == Chip(8), Chip(8) == Chip(6), len({Chip(8), Chip(8)})
    (Chip(number=8), True, False, 1)
    """
    made: Any = dataclass(frozen=True, eq=False, repr=False)(kind)
    names = [one.name for one in fields(made)]
    values = attrgetter("__class__", *names)
    made.__eq__ = lambda one, other: type(other) is kind and values(one) == values(other)
    made.__hash__ = lambda one: hash(values(one))
    made.__repr__ = lambda one: f"{kind.__name__}({', '.join(f'{name}={getattr(one, name)!r}' for name in names)})"
    return kind
