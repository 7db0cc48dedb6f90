"""The turn clock. It reads the log's times; only a pause is kept, in the data folder, until the turn ends."""

import time
from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from pydantic import BaseModel, ValidationError

from catan_wonders.kit.files import home
from catan_wonders.kit.lines import moment
from catan_wonders.kit.writing import write_private
from catan_wonders.store.preferences import Preferences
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


class _Pause(BaseModel):
    turn: str = ""  # tells the turn from all others
    start: float = 0  # moved on by the pauses that are over
    since: float | None = None  # when the pause began that is not


def _kept_pause() -> _Pause:
    try:
        return _Pause.model_validate_json((home() / "clock.json").read_bytes())
    except (OSError, ValidationError):
        return _Pause()


class TurnClock:
    def __init__(self, game: Game, changed: Callable[[], None], now: Callable[[], float] = time.time) -> None:
        self._game, self._changed, self._now = game, changed, now
        self.is_on, self.limit = False, 0
        self._opened = now()
        self._pause: _Pause | None = None  # read when the clock is first looked at

    def set(self, is_on: bool, limit: int = 0) -> None:
        self.is_on, self.limit = is_on, limit
        self._changed()

    def keep_in(self, preferences: Preferences) -> None:
        """Saves how it is set, if that is new."""
        if (preferences.clock, preferences.turn_limit) != (self.is_on, self.limit):
            preferences.clock, preferences.turn_limit = self.is_on, self.limit
            preferences.save()

    def reading(self) -> Reading | None:
        """None while it is off, and before the first roll and after the end."""
        state = self._game.state
        if not self.is_on or not state.started or state.finished or state.matching:
            return None
        pause = self._current_pause()
        return Reading(max(0, int((pause.since or self._now()) - pause.start)), self.limit, pause.since is not None)

    def pause(self) -> None:
        """Two people may ask for it at once, so the second changes nothing. Likewise for `resume`."""
        pause = self._current_pause()
        if pause.since is None:
            self._keep(_Pause(turn=pause.turn, start=pause.start, since=self._now()))

    def resume(self) -> None:
        pause = self._current_pause()
        if pause.since is not None:
            self._keep(_Pause(turn=pause.turn, start=pause.start + self._now() - pause.since))

    def _keep(self, pause: _Pause) -> None:
        self._pause = pause
        with suppress(OSError):  # the game's own file reports a disk that fails
            write_private(home() / "clock.json", pause.model_dump_json().encode())
        self._changed()

    def _current_pause(self) -> _Pause:
        self._pause = self._pause or _kept_pause()
        state, start = self._game.state, self._turn_start()
        turn = f"{state.seats[state.current].name} {start}"
        pause = self._pause if self._pause.turn == turn else _Pause(turn=turn, start=start or self._opened)
        if pause.since is None and pause.start < self._opened - _BREAK:
            return _Pause(turn=turn, start=self._opened)
        return pause

    def _turn_start(self) -> float | None:
        """The time of the entry with which the dice came to the player on turn."""
        start = None
        for index, _ in islice(self._game.entries_backwards(), _LONGEST_TURN):
            start = moment(self._game.rows[index].line.time) or start
            before = self._game.state_before(index)
            if before.current != self._game.state.current or not before.started:
                break
        return start.timestamp() if start else None
