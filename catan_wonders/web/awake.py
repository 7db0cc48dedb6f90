"""Keeps the laptop from falling asleep while the table plays on phones."""

import asyncio
from collections.abc import Callable
from threading import Event

import wakepy

from catan_wonders.kit.background import in_background


class Awake:
    def __init__(self, cannot: Callable[[], None]) -> None:
        """`cannot` is called once at most."""
        self._cannot, self._has_failed = cannot, False
        self._holding: tuple[Event, asyncio.Task[None]] | None = None

    def keep(self, is_needed: bool) -> None:
        if is_needed and not self._holding and not self._has_failed:
            may_sleep = Event()
            self._holding = may_sleep, asyncio.create_task(self._hold(may_sleep))
        elif self._holding and not is_needed:
            self._holding[0].set()
            self._holding = None

    async def _hold(self, may_sleep: Event) -> None:
        if not await in_background(_stay_awake, may_sleep) and not self._has_failed:
            self._has_failed = True
            self._cannot()


def _stay_awake(may_sleep: Event) -> bool:
    """The system may take seconds to answer, and wakepy wants one thread from beginning to end."""
    with wakepy.keep.running(on_fail="pass") as mode:
        return bool(mode.active) and may_sleep.wait()
