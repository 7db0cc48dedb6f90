"""A few things to choose from, each with its key."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from catan_wonders.kit.screen.rows import KEY, Row, Span, clickable, flowed, key_name


class Option(NamedTuple):
    key: str
    label: Row
    then: Callable[[], object]


def option_rows(options: Sequence[Option], width: int) -> list[Row]:
    return flowed((clickable([Span(f"{key_name(key)} ", KEY), *label], key) for key, label, _ in options), width, 2)
