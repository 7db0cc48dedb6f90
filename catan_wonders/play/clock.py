"""The turn clock. It reads the log's times; only a pause is kept here, and it ends with the turn."""

import time
from collections.abc import Callable
from itertools import islice
from typing import NamedTuple, Protocol

from catan_wonders.kit.lines import moment
from catan_wonders.model.state import State
from catan_wonders.timeline.game import Game

_LONGEST_TURN = 60  # entries
_BREAK = 3600  # seconds. A game that is taken up after longer than this starts its turn anew


class Reading(NamedTuple):
    seconds: int
    limit: int  # 0: none
    is_paused: bool

    @property
    def is_over(self) -> bool:
        return 0 < self.limit <= self.seconds

    @property
    def text(self) -> str:
        """
        >>> Reading(75, 120, False).text
        '1:15 / 2:00'
        """
        return " / ".join(f"{n // 60}:{n % 60:02}" for n in (self.seconds, *filter(None, [self.limit])))


class ClockPreferences(Protocol):
    clock: bool
    turn_limit: int

    def save(self) -> None: ...


class TurnClock:
    def __init__(self, game: Game, changed: Callable[[], None], now: Callable[[], float] = time.time) -> None:
        self._game, self._changed, self._now = game, changed, now
        self.is_on, self.limit = False, 0
        self._opened = now()
        self._pause: tuple[float, float, float | None] = (0, 0, None)  # the turn's start, its pauses, an open one

    def set(self, is_on: bool, limit: int = 0) -> None:
        self.is_on, self.limit = is_on, limit
        self._changed()

    def keep_in(self, preferences: ClockPreferences) -> None:
        """Saves how it is set, if that is new."""
        if (preferences.clock, preferences.turn_limit) != (self.is_on, self.limit):
            preferences.clock, preferences.turn_limit = self.is_on, self.limit
            preferences.save()

    def reading(self) -> Reading | None:
        """None while it is off, and before the first roll and after the end."""
        state = self._game.state
        if not self.is_on or not state.started or state.finished or state.matching:
            return None
        start, paused, since = self._current_pause()
        return Reading(max(0, int((since or self._now()) - start - paused)), self.limit, since is not None)

    def toggle_pause(self) -> None:
        start, paused, since = self._current_pause()
        self._pause = (start, paused, self._now()) if since is None else (start, paused + self._now() - since, None)
        self._changed()

    def _current_pause(self) -> tuple[float, float, float | None]:
        start = self._turn_start(self._game.state)
        return self._pause if self._pause[0] == start else (start, 0, None)

    def _turn_start(self, state: State) -> float:
        """The time of the entry with which the dice came to the player on turn."""
        start = None
        for index, _ in islice(self._game.entries_backwards(), _LONGEST_TURN):
            start = moment(self._game.rows[index].line.time) or start
            before = self._game.state_before(index)
            if before.current != state.current or not before.started:
                break
        if start is None or start.timestamp() < self._opened - _BREAK:
            return self._opened
        return start.timestamp()
