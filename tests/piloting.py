"""Drives an app through Textual's Pilot, and reads its screen."""

import asyncio
import re
import sys
from contextlib import asynccontextmanager

from rich.cells import cell_len
from textual import events
from textual.strip import Strip

from catan_wonders.kit.terminal.keys import key_event
from catan_wonders.kit.terminal.settling import catch_up

# On Windows each of Textual's timers holds a thread while it waits, and with `frames_on_demand` they would run out.
# A frame that comes while a test looks for one can start a scroll, so the test looks twice.
FRAMES_COME_BY_THE_CLOCK = sys.platform == "win32"


class Player:
    """A key is its character, or a name such as "enter". `keys` counts them."""

    def __init__(self, pilot):
        self.pilot, self.app, self.keys = pilot, pilot.app, 0

    async def press(self, *keys):
        """All in one burst, which is both stricter and much quicker than `pilot.press`."""
        for key in keys:
            self.keys += 1
            self.app.post_message(key_event(key))
            if key in tuple("[]^_()"):  # with a key at its heels, it would pass for an escape sequence
                await self.app.settled()
        await self.app.settled()

    async def type(self, text):
        await self.press(*text)

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.app.settled()

    async def drawn(self):
        """Lays out frames until none is due, and paints the last. One can lead to another, as for a new footer."""
        while await self._is_frame_due() or (FRAMES_COME_BY_THE_CLOCK and await self._is_frame_due()):
            with self.app._context():  # a fixture's app is not the test's active one
                await self.pilot.wait_for_animation()  # it draws as `pause` does, without a message to each widget
        if self.app.return_code is None:
            strips_of(self.app)  # a widget that cannot be painted fails the test, even if nobody reads it

    async def _is_frame_due(self):
        await self.app.animator.wait_until_complete()
        await self.app.settled()
        if self.app.return_code is not None:
            return False
        is_drawn = asyncio.Event()
        self.app.screen.call_after_refresh(is_drawn.set)
        await catch_up([self.app.screen])
        return not is_drawn.is_set()

    async def lines(self):
        await self.drawn()
        return lines_of(self.app)

    async def text(self):
        return "\n".join(await self.lines())

    async def prose(self):
        """The screen's words without frames and line breaks."""
        return " ".join(re.sub("[\u2500-\u259f]", " ", await self.text()).split())

    async def picture(self):
        """The screen with its colours, to compare with the `snapshot` fixture. `pytest --snapshot-update` renews."""
        await self.drawn()
        with self.app._context():
            return re.sub(r"terminal-\d+-", "terminal-", self.app.export_screenshot(simplify=True))

    async def click(self, words, which=0):
        """On the first place where the screen shows them, unless `which` counts to another."""
        lines = await self.lines()
        places = [
            (cell_len(line[: found.start()]), y)
            for y, line in enumerate(lines)
            for found in re.finditer(re.escape(words), line)
        ]
        assert places, "\n".join([f"no {words!r} in:", *lines])
        await self.click_at(*places[which])

    async def click_at(self, x, y):
        self.keys += 1
        for kind in (events.MouseDown, events.MouseUp):
            self.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False, x, y))
        await self.app.settled()

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        await self.drawn()


@asynccontextmanager
async def playing(app, size=(80, 24), player=Player):
    async with app.run_test(size=size, notifications=True) as pilot:
        player = player(pilot)
        await player.drawn()
        yield player


@asynccontextmanager
async def in_background(app, size=(80, 24), player=Player):
    """`playing` for fixtures, which begin and end in different tasks, and for several apps at once."""
    started, finished = asyncio.get_running_loop().create_future(), asyncio.Event()

    async def keep_running():
        async with playing(app, size, player) as playing_now:
            started.set_result(playing_now)
            await finished.wait()

    running = asyncio.create_task(keep_running())
    await asyncio.wait([started, running], return_when=asyncio.FIRST_COMPLETED)
    try:
        yield started.result() if started.done() else running.result()
    finally:
        finished.set()
        await running


def strips_of(app):
    """The screen's rows, with toasts, and with what shows behind a dialog."""
    with app._context():  # Textual has no public way to read a screen but as SVG, which is ten times slower
        update = app.screen._compositor.render_update(full=True, screen_stack=app._background_screens)
    return [Strip.join(line) for line in update.strips]


def lines_of(app):
    return [strip.text.rstrip() for strip in strips_of(app)]
