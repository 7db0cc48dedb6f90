"""An entry in the making. It is plain data, so a phone can hold it and the host none."""

from __future__ import annotations

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Cursor:
    """A place among the past entries: before that row, or in its place."""

    row: int
    replaces: bool = False


@dataclass(frozen=True)
class Draft:
    """An action with the answers so far.

    >>> Draft("city", player=1).answered("corner", "C2.n").given("corner")
    ['C2.n']
    """

    action: str
    player: int | None = None  # None: whoever it most likely is, or the action asks
    answers: tuple[tuple[str, str], ...] = ()  # each with its question's key, in the order given
    earlier: int = 0  # how many occasions before the likeliest one it happened; below 0, after it
    cursor: Cursor | None = None  # None: at the end, or on the occasion that `earlier` names
    waits: bool = True  # the next question is asked even if it has only one answer
    anywhere: bool = False  # every question is asked, because the table did something that the rules forbid
    forced: bool = False
    due: bool = False  # the rules ask for it; nobody started it
    cards_stand: bool = False  # a correction has left this step open, and the table lets its cards stand
    retry: Draft | None = None  # a refused entry, to be tried again after this one

    def given(self, key: str) -> list[str]:
        return [value for name, value in self.answers if name == key]

    def answered(self, key: str, value: str) -> Draft:
        return replace(self, answers=(*self.answers, (key, value)), waits=False)

    def with_only(self, key: str, value: str) -> Draft:
        """With that answer in place of any earlier one to the same question."""
        return replace(self, answers=(*(pair for pair in self.answers if pair[0] != key), (key, value)))

    def taken_back(self) -> Draft | None:
        """Without its last answer, if it has one."""
        return replace(self, answers=self.answers[:-1], waits=True) if self.answers else None
