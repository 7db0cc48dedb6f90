"""One event at the table is one entry, even if two people enter it."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from typing import NamedTuple

from catan_wonders.model import entries as e

_SAME_NUMBER = 6  # seconds in which the same number from two people is one roll
_SAME_THROW = 3  # likewise for the product's dice
_SAME_MOVE = 90  # for any other move, which takes a slow thumb much longer to enter
_REMEMBERED = 32


class Made(NamedTuple):
    entry: e.Entry
    author: str
    when: float


class Doubles:
    """Who has entered what lately. An author is the screen, one page, or a script."""

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self.now = now
        self._made: deque[Made] = deque(maxlen=_REMEMBERED)
        self._warned: deque[tuple[str, Made]] = deque(maxlen=_REMEMBERED)

    def record(self, author: str, entries: Sequence[e.Entry]) -> None:
        self._made.extend(Made(entry, author, self.now()) for entry in entries)

    def keep_only(self, entries: Sequence[e.Entry]) -> None:
        """After the past has changed."""
        self._made = deque((made for made in self._made if made.entry in entries), maxlen=_REMEMBERED)

    def has_others(self, author: str) -> bool:
        return any(made.author != author for made in self._made)

    def twin(self, author: str, entry: e.Entry, is_thrown: bool = False) -> Made | None:
        """Somebody else's entry that is probably the same event."""
        if isinstance(entry.move, e.Roll):
            last = next((made for made in reversed(self._made) if isinstance(made.entry.move, e.Roll)), None)
            if last is None or last.author == author:
                return None
            assert isinstance(last.entry.move, e.Roll)
            if is_thrown:
                return last if self._age(last) < _SAME_THROW else None
            return last if self._age(last) < _SAME_NUMBER and last.entry.move.number == entry.move.number else None
        alike = (made for made in reversed(self._made) if _is_same_event(made.entry, entry))
        last = next(alike, None)
        return last if last and last.author != author and self._age(last) < _SAME_MOVE else None

    def warn(self, author: str, twin: Made) -> bool:
        """False if the author has been warned of it before."""
        is_new = (author, twin) not in self._warned
        if is_new:
            self._warned.append((author, twin))
        return is_new

    def _age(self, made: Made) -> float:
        return self.now() - made.when


def _is_same_event(one: e.Entry, other: e.Entry) -> bool:
    """Either partner may enter a trade, and may not have seen what the other has."""
    first, second = one.move, other.move
    if isinstance(first, e.Reveal) and isinstance(second, e.Reveal):
        return first.hex == second.hex
    if not (isinstance(first, e.Trade) and isinstance(second, e.Trade)):
        return (one.player, first) == (other.player, second)
    if (one.player, first.partner) == (second.partner, other.player):
        second = e.Trade(first.partner, second.gets, second.gives)
    elif (one.player, first.partner) != (other.player, second.partner):
        return False
    sides = ((first.gives, second.gives), (first.gets, second.gets))
    return all(
        ours == theirs or (ours.size == theirs.size and ours.unseen + theirs.unseen > 0) for ours, theirs in sides
    )
