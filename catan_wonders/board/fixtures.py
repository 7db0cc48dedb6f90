"""What a scenario adds to a board, such as a village: plain values that each stand for a line of the notation."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from enum import Enum
from typing import Any, ClassVar, Self

from catan_wonders.board.places import Place


class Slot(Enum):
    PLAYER = "a player"
    HEXES = "one hex or more, to the end of the line"


Part = str | type[Place] | Sequence[int] | Sequence[str] | Slot
"""A fixed word, or what a field takes: a kind of place, one of some numbers or words, or a `Slot`."""


@dataclass(frozen=True)
class Worded:
    """A value that knows its own notation: each part of `syntax` that is no fixed word fills the next field."""

    syntax: ClassVar[tuple[Part, ...]]

    @classmethod
    def slots(cls) -> dict[str, Part]:
        """What each field takes."""
        parts = [part for part in cls.syntax if not isinstance(part, str)]
        return {field.name: part for field, part in zip(fields(cls), parts, strict=True)}

    @property
    def values(self) -> list[Any]:
        return [getattr(self, field.name) for field in fields(self)]

    @property
    def places(self) -> list[Place]:
        found: list[Place] = []
        for part, value in zip(self.slots().values(), self.values, strict=True):
            if part is Slot.HEXES:
                found += value
            elif isinstance(part, type):
                found.append(value)
        return found

    def with_places(self, change: Callable[[Any], Place]) -> Self:
        def changed(part: Part, value: Any) -> Any:
            if part is Slot.HEXES:
                return tuple(map(change, value))
            return change(value) if isinstance(part, type) else value

        return type(self)(*map(changed, self.slots().values(), self.values))


@dataclass(frozen=True)
class Mark:
    """Something to draw. The feature's words say what that `look` is like, and take `blanks`."""

    place: Place
    look: str
    count: int | None = None
    owner: int | None = None
    colour: str | None = None  # where there is no player yet
    blanks: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Fixture(Worded):
    """What follows `start` in a header."""

    is_listed: ClassVar[bool] = False  # one line holds many of them

    @property
    def key(self) -> object:
        """A board has one fixture for each key."""
        return type(self), self.values[0]

    def marks(self) -> Iterable[Mark]:
        """How it shows before a game."""
        return ()
