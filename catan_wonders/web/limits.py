"""How often one address may do something."""

import time
from collections import deque
from collections.abc import Callable

ENTRIES_A_SECOND = 100
_ADDRESSES = 1024  # remembered at most


def _make_room(by_address: dict[str, deque[float]] | dict[str, float]) -> None:
    if len(by_address) > _ADDRESSES:
        del by_address[next(iter(by_address))]


class EntryRate:
    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._latest: dict[str, deque[float]] = {}

    def allows(self, address: str) -> bool:
        now, latest = self._now(), self._latest.setdefault(address, deque(maxlen=ENTRIES_A_SECOND))
        _make_room(self._latest)
        if len(latest) == ENTRIES_A_SECOND and now - latest[0] < 1:
            return False
        latest.append(now)
        return True


class WrongGuesses:
    """Each address is told of one wrong secret a second."""

    LONGEST_WAIT = 20  # seconds

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._next_turn: dict[str, float] = {}

    def wait(self, address: str) -> float | None:
        """The seconds until this guess may be answered. None if too many are waiting already."""
        now = self._now()
        turn = max(now, self._next_turn.get(address, now))
        if turn - now > self.LONGEST_WAIT:
            return None
        self._next_turn[address] = turn + 1
        _make_room(self._next_turn)
        return turn - now
