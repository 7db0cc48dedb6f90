"""Widgets whose wording depends on their width."""

from collections.abc import Callable, Sequence

from textual.content import Content
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from catan_wonders.kit.rows import Row
from catan_wonders.kit.terminal.looks import content

Wording = Callable[[int], Sequence[Content]]


class Lines(Widget):
    """As high as the lines that it makes for its width."""

    DEFAULT_CSS = "Lines { height: auto; }"

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self.lines: Sequence[Content] = ()
        self._wording: Wording = lambda _: ()
        self._width = 0

    def word(self, wording: Wording) -> None:
        before, self._wording = self.lines, wording
        self.lines = wording(self._width) if self._width else ()
        if len(before) != len(self.lines) or not self._width:
            self.refresh(layout=True)
        elif changed := [y for y, line in enumerate(self.lines) if not line.is_same(before[y])]:
            self.refresh(*(Region(0, y, self._width, 1) for y in changed))

    def put(self, lines: Sequence[Content]) -> None:
        self.word(lambda _: lines)

    def renew(self) -> None:
        """Words the lines again when they are next laid out."""
        self._width = 0
        self.refresh(layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        if width and width != self._width:
            self._width, self.lines = width, self._wording(width)
        return len(self.lines)

    def render_line(self, y: int) -> Strip:
        line = self.lines[y] if y < len(self.lines) else Content()
        return Strip(line.truncate(self.size.width, ellipsis=True, pad=True).render_segments(self.visual_style))


class Rows(Lines):
    """For the rows of a report, which is also printed without Textual."""

    def __init__(self, rows: Callable[[int], Sequence[Row]]) -> None:
        super().__init__()
        self.rows = rows
        self.word(lambda width: [content([row]) for row in rows(width)])
