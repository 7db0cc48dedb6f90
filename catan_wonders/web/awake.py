"""Keeps the laptop from falling asleep while the table plays on phones."""

import asyncio
from collections.abc import Callable
from threading import Event

import wakepy

from catan_wonders.kit.background import in_background


class Awake:
    def __init__(self, cannot: Callable[[], None]) -> None:
        """`cannot` is called once at most."""
        self._cannot = cannot
        self._is_needed = asyncio.Event()
        self._may_sleep = Event()

    def keep(self, is_needed: bool) -> None:
        if is_needed:
            self._is_needed.set()
        else:
            self._is_needed.clear()
            self._may_sleep.set()

    async def run(self) -> None:
        try:
            while await self._is_needed.wait():
                if not self._is_needed.is_set():  # it was needed only for a moment
                    continue
                self._may_sleep.clear()
                if not await in_background(self._stay_awake):
                    self._cannot()
                    return
        finally:
            self._may_sleep.set()

    def _stay_awake(self) -> bool:
        """The system may take seconds to answer, and wakepy wants one thread from beginning to end."""
        with wakepy.keep.running(on_fail="pass") as mode:
            is_kept_awake = bool(mode.active)
            if is_kept_awake:
                self._may_sleep.wait()
        return is_kept_awake
