"""A live game's version, and what has happened since an earlier one."""

import os
from collections import deque
from typing import NamedTuple
from zlib import crc32

from catan_wonders.model import entries as e

_REMEMBERED = 64  # changes; far more than the discards and picks of one 7


class Change(NamedTuple):
    """What a subscriber is told."""

    added: tuple[e.Entry, ...] = ()  # at the end of the game
    is_rewritten: bool = False  # by a correction, an undo or a redo. With neither, no entry came, went or moved


def fingerprint(value: object) -> str:
    """A version for what keeps no count of its changes."""
    return f"{crc32(repr(value).encode(errors='replace')):08x}"


class Versions:
    def __init__(self) -> None:
        self._run = os.urandom(6).hex()  # so that no version stands for two games, even after a restart
        self._count = 0
        self._changes: deque[Change] = deque(maxlen=_REMEMBERED)

    @property
    def current(self) -> str:
        return f"{self._run}-{self._count}"

    def record(self, change: Change) -> None:
        self._count += 1
        self._changes.append(change)

    def added_since(self, seen: str) -> list[e.Entry] | None:
        """The entries made since that version. None if it is unknown or too old, or the past has changed since."""
        changes: list[Change] = []
        earlier = reversed(self._changes)
        while seen != f"{self._run}-{self._count - len(changes)}":
            change = next(earlier, None)
            if change is None or change.is_rewritten:
                return None
            changes.append(change)
        return [entry for change in reversed(changes) for entry in change.added]

    def only_others_cards_since(self, seen: str, player: int) -> bool:
        """All may discard and take at once, so another player's cards make neither stale."""
        added = self.added_since(seen) or []
        return bool(added) and all(isinstance(one.move, e.Discard | e.Take) and one.player != player for one in added)
