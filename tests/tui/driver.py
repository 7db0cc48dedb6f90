"""The app under Textual's Pilot, with what a test needs to play Catan on it. It counts the keys."""

import re
from contextlib import AsyncExitStack

from catan_wonders.board.places import Corner, Edge, Hex
from catan_wonders.notation.places import named
from catan_wonders.play import Table
from catan_wonders.tui.app import CatanApp
from catan_wonders.tui.game.prompts.labels import chips_of
from catan_wonders.tui.game.prompts.places import PlacePrompt
from catan_wonders.tui.game.screen import GameScreen
from catan_wonders.tui.map.lettering import MARK
from tests.piloting import in_background, lines_of
from tests.tui.map.cells import label_cell


def app_for(path=None):
    """Without a file, as `catan-wonders` starts."""
    table = Table()
    if path:
        table.open(path)
    return CatanApp(table)


class Screen:
    def __init__(self, app, size=(80, 24)):
        self.app, self.table, self.size, self.count = app, app.table, size, 0
        self._running = AsyncExitStack()

    async def start(self):
        self._running.callback(self.table.rescue)
        self.player = await self._running.enter_async_context(in_background(self.app, self.size))
        await self.drawn()
        return self

    async def close(self):
        """Raises what the app has crashed with, if it has."""
        await self._running.aclose()

    async def drawn(self):
        if not self.app.return_code:
            await self.player.drawn()
        if self.app.return_code:
            await self.close()

    # What can be seen.

    @property
    def lines(self):
        return lines_of(self.app)

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def words(self):
        """The text without frames and line breaks."""
        return " ".join(re.sub("[│▌█▀▄]", " ", self.text).split())

    @property
    def main(self):
        return next((screen for screen in self.app.screen_stack if isinstance(screen, GameScreen)), None)

    @property
    def map(self):
        """Of the game or the log, whichever is on top."""
        return self.app.screen.map.view

    @property
    def prompt(self):
        return getattr(self.app.screen, "prompt", None)

    @property
    def picks_place(self):
        return isinstance(self.prompt, PlacePrompt)

    @property
    def is_idle(self):
        """On the main screen, with nothing asked."""
        return self.app.screen is self.main and self.prompt is None

    # The game.

    @property
    def live(self):
        return self.table.live

    @property
    def game(self):
        return self.live.game

    @property
    def state(self):
        return self.game.state

    @property
    def path(self):
        return self.table.file.path

    @property
    def saved(self):
        """The file's entries and comments, without their times."""
        lines = self.path.read_text(encoding="utf-8").splitlines()
        return [re.sub(r" +@\S+", "", line) for line in lines[len(lines) - len(self.game.rows) :]]

    # Keys and clicks.

    async def press(self, keys):
        """In one burst. Named keys stand in angle brackets: "e<up>9<enter>". Returns how many keys it took."""
        found = [name or character for name, character in re.findall(r"<([a-z+0-9]+)>|(.)", keys)]
        await self.player.press(*found)
        await self.drawn()
        self.count += len(found)
        return len(found)

    async def on_the_app(self, work, *arguments):
        """Runs it on the app's own task, as a key's handler would be."""
        self.app.call_later(work, *arguments)
        await self.drawn()

    async def paste(self, lines):
        await self.player.paste("\n".join(lines))
        await self.drawn()

    async def enter(self, *lines):
        """On the command line."""
        for line in lines:
            await self.player.press(":")
            await self.player.paste(line)
            await self.press("<enter>")

    async def click(self, x, y):
        await self.player.click_at(x, y)
        await self.drawn()

    async def click_on(self, text):
        await self.player.click(text)
        await self.drawn()

    # Places.

    def place(self, place):
        if not isinstance(place, str):
            return place
        kinds = {type(known) for known in self.prompt.question.places} if self.prompt else {Corner}
        if "." not in place:
            return named(self.state.board, place, Hex)
        return named(self.state.board, place, Corner if Corner in kinds else Edge)

    def label(self, place):
        """What the map shows at that place."""
        place = self.place(place)
        label = self.prompt.marks[place]
        column, row = label_cell(self.map, place)
        if not self.shows(place):
            assert self.map.is_partial
            return label
        cells = [(character, span.style) for span in self.app.screen.map.rows[row] for character in span.text]
        assert cells[column] == (label, MARK) and self.lines[row][column] == label, self.text
        return label

    def shows(self, place):
        column, row = label_cell(self.map, place)
        return 0 <= column < self.map.camera.width and 0 <= row < self.map.camera.height

    async def pick(self, place):
        """By its letter, after a chip or a page if it takes one. Returns how many keys it took."""
        place, before = self.place(place), self.count
        if place not in self.prompt.marks and self.prompt.needs_a_chip:
            await self.press(str(min(chips_of(self.state.board, place), default=0)))
        while place not in self.prompt.marks:
            assert self.count - before < 6, self.text
            await self.press("+")
        await self.press(self.label(place))
        return self.count - before

    async def click_place(self, place):
        await self.click(*label_cell(self.map, self.place(place)))
