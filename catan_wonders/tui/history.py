"""The results of all saved games."""

import time
from collections.abc import Callable
from pathlib import Path

from catan_wonders.insight.history import History
from catan_wonders.kit import phrases
from catan_wonders.kit.screen.dialogs import Choice, Page
from catan_wonders.kit.screen.mode import CANCEL, Mode
from catan_wonders.kit.screen.rows import Hint, Row, box, paragraph
from catan_wonders.play import sharing
from catan_wonders.report.terminal.history import history_rows
from catan_wonders.report.terminal.marks import bar
from catan_wonders.text import history
from catan_wonders.text import sharing as say
from catan_wonders.tui.export import ExportPage

_WIDEST = 100
_BETWEEN_FRAMES = 0.1  # seconds


class _Left(Exception):
    """The page was closed before all games were read."""


class HistoryProgress(Mode):
    """Counts the games while they are read off the screen's thread, and then makes way for the history."""

    def __init__(self, also: Path | None) -> None:
        """The game `also` counts even if it lies outside the data folder."""
        self.also = also
        self.progress: tuple[int, int] | None = None
        self._shown_at = 0.0

    def opened(self) -> None:
        self.stack.run_slowly(self._read)

    def press(self, key: str) -> None:
        if key in (*CANCEL, "q"):
            self.close()

    def _read(self) -> Callable[[], None]:
        try:
            results = sharing.results(self._count)
        except _Left:
            return lambda: None
        return lambda: self._make_way(HistoryPage(results))

    def _count(self, count: int, total: int) -> None:
        if self not in self.stack.modes:
            raise _Left
        self.progress = count, total
        if time.monotonic() > self._shown_at + _BETWEEN_FRAMES:
            self._shown_at = time.monotonic()
            self.stack.redraw()

    def _make_way(self, page: Page) -> None:
        if self in self.stack.modes:
            page.stack = self.stack
            self.stack.modes[self.stack.modes.index(self)] = page

    def _rows(self, width: int) -> list[Row]:
        if self.progress is None:
            return [[], *paragraph(say.LOOKING(), width)]
        count, total = self.progress
        said = paragraph(history.READING(count=count, total=total), width)
        return [[], *said, [], bar(count, total, min(width, _WIDEST), "$accent")]

    def draw(self, width: int, height: int) -> list[Row]:
        return box(history.TITLE(), self._rows(width - 4), [Hint("escape", phrases.BACK())], width, height)


class HistoryPage(Page):
    def __init__(self, results: History) -> None:
        self.results = results
        choices = [Choice("w", say.AS_PAGE(), self._as_page)] if results.games else []
        if results.finished:
            choices.append(Choice("t", say.AS_TABLE(), self._as_table))
        super().__init__(history.TITLE(), lambda width: history_rows(results, min(width, _WIDEST)), choices)

    def _as_page(self) -> None:
        self._export(say.ABOUT_PAGE(), sharing.results_page_export(self.results))

    def _as_table(self) -> None:
        self._export(say.ABOUT_TABLE(), sharing.results_table_export(self.results))

    def _export(self, about: str, export: sharing.Export) -> None:
        self.stack.push(self)  # a choice has closed the page, and Esc is to lead back to it
        self.stack.push(ExportPage(history.TITLE(), about, export))
