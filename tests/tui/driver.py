"""The screen without a terminal. It counts the keys, and draws after each one as the real program does."""

import re

from catan_wonders.tui.window import Window

from catan_wonders.board.places import Corner, Edge, Hex
from catan_wonders.kit.screen.app import frame
from catan_wonders.kit.screen.rows import plain, width_of
from catan_wonders.notation.places import named
from catan_wonders.tui.map.view import MARK
from catan_wonders.tui.prompts.labels import chips_of


class Screen:
    def __init__(self, path=None, size=(80, 24)):
        self.window, self.size, self.count = Window(), size, 0
        if path:
            self.window.open(path)
        else:
            self.window.resume()
        self._draw()

    def _draw(self):
        self.rows = frame(self.window, *self.size) if self.window.modes else []
        assert not self.rows or [width_of(row) for row in self.rows] == [self.size[0]] * self.size[1], self.text

    @property
    def text(self):
        return "\n".join(map(plain, self.rows))

    @property
    def words(self):
        """The text without frames and line breaks."""
        return " ".join(re.sub("[│█▀▄]", " ", self.text).split())

    @property
    def game(self):
        return self.window.screen.live.game

    @property
    def state(self):
        return self.game.state

    @property
    def saved(self):
        """The file's entries and comments, without their times."""
        lines = self.window.file.path.read_text(encoding="utf-8").splitlines()
        last = max(number for number, line in enumerate(lines) if line.startswith("start pirate"))
        return [re.sub(r" +@\S+", "", line) for line in lines[last + 1 :]]

    def press(self, keys):
        """Named keys stand in angle brackets: "e<up>9<enter>". Returns how many keys it took."""
        found = re.findall(r"<([a-z+0-9]+)>|(.)", keys)
        for name, character in found:
            self.window.press(name or character)
            self._draw()
        self.count += len(found)
        if not found:
            self._draw()
        return len(found)

    @property
    def prompt(self):
        return getattr(self.window.top, "prompt", None)

    @property
    def is_idle(self):
        """On the main screen, with nothing asked."""
        return self.window.top is self.window.screen and self.prompt is None

    def place(self, name):
        kinds = {type(place) for place in self.prompt.question.places} if self.prompt else {Corner}
        kind = Hex if "." not in name else Corner if Corner in kinds else Edge
        return named(self.state.board, name, kind)

    def label(self, place):
        """What the map shows at that place."""
        place = self.place(place) if isinstance(place, str) else place
        label = self.prompt.marks[place]
        column, row = self.window.top.map.label_cell(place)
        if not self.shows(place):
            assert self.window.top.map.is_partial
            return label
        cells = [(character, span.style) for span in self.rows[row] for character in span.text]
        assert cells[column] == (label, MARK), self.text
        return label

    def shows(self, place):
        column, row = self.window.top.map.label_cell(place)
        return 0 <= column < self.window.top.map.camera.width and 0 <= row < self.window.top.map.camera.height

    def pick(self, place):
        """By its letter, after a chip or a page if it takes one. Returns how many keys it took."""
        place, before = self.place(place) if isinstance(place, str) else place, self.count
        if place not in self.prompt.marks and self.prompt.needs_a_chip:
            self.press(str(min(chips_of(self.state.board, place), default=0)))
        while place not in self.prompt.marks:
            assert self.count - before < 6, self.text
            self.press("+")
        self.press(self.label(place))
        return self.count - before

    def click_place(self, place):
        self.click(*self.window.top.map.label_cell(self.place(place) if isinstance(place, str) else place))

    def enter(self, *lines):
        for line in lines:
            self.press(":")
            for character in line:
                self.window.press(character)
            self.press("<enter>")

    def click(self, x, y):
        spans = [span for span in self.rows[y] for _ in range(width_of([span]))]
        if spans[x].click:
            self.window.press(spans[x].click)
        else:
            self.window.click(x, y)
        self._draw()

    def click_on(self, text):
        y = next(y for y, row in enumerate(self.rows) if text in plain(row))
        self.click(plain(self.rows[y]).index(text), y)
