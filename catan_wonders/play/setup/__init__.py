"""A game that is being set up."""

from dataclasses import dataclass

from catan_wonders.notation.header import Header


@dataclass(frozen=True)
class Setup:
    last: Header | None = None  # the table of the last game
    map: Header | None = None  # a board that is given


def start(last: Header | None, map: Header | None) -> Setup:
    return Setup(last, map)


def rematch(last: Header) -> Setup:
    return Setup(last, last)
