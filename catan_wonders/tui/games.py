"""The list of saved games."""

from __future__ import annotations

from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from catan_wonders.kit import phrases
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.screen.dialogs import clicked, highlighted, moved
from catan_wonders.kit.screen.mode import CANCEL, Mode
from catan_wonders.kit.screen.rows import Hint, Row, Span, box, clickable, clipped, paragraph, window
from catan_wonders.kit.screen.theme import badge
from catan_wonders.rules.score import points
from catan_wonders.store import saved_games
from catan_wonders.text import standing
from catan_wonders.text.screen import log as say
from catan_wonders.text.screen import table
from catan_wonders.tui.log import Log

if TYPE_CHECKING:
    from catan_wonders.tui.window import Window


def _summary(path: Path) -> list[Row]:
    written = ""
    with suppress(OSError):
        written = f"{datetime.fromtimestamp(path.stat().st_mtime):%Y-%m-%d %H:%M}"
    try:
        state = saved_games.read(path).state
    except Problem as problem:
        return [[Span(f"{written}  {path.name}")], [Span(f"  {say.DAMAGED(why=problem.message)}", "$bad")]]
    scores = [
        Span(f" {clipped(seat.name, 12)} {points(state, p)} ", badge(seat.colour)) for p, seat in enumerate(state.seats)
    ]
    head = [Span(f"{written}  "), Span(standing.headline(state), "bold"), Span(f"  {path.name}", "$dim")]
    return [head, [Span(" "), *(span for score in scores for span in (Span(" "), score))]]


class SavedGames(Mode):
    def __init__(self, window: Window) -> None:
        self.window = window
        self.in_bin = False
        self.cursor = 0
        self.notice = ""
        self._deleted: list[Path] = []
        self._list()

    def _list(self) -> None:
        self.paths = saved_games.deleted() if self.in_bin else saved_games.saved(self.window.preferences.last_file)
        self.cursor = moved(self.cursor, "", len(self.paths))
        self._summaries: dict[Path, list[Row]] = {}  # read only when they come into view

    def press(self, key: str) -> None:
        self.notice = ""
        if (row := clicked(key)) is not None:
            key, self.cursor = "enter" if self.cursor == row else "", row
        self.cursor = moved(self.cursor, key, len(self.paths))
        try:
            self._act(key, self.paths[self.cursor] if self.paths else None)
        except Problem as problem:
            self.notice = problem.message

    def _act(self, key: str, path: Path | None) -> None:
        is_open = self.window.file is not None and path == self.window.file.path
        if key in (*CANCEL, "q"):
            self.close()
        elif key == "tab":
            self.in_bin = not self.in_bin
            self._list()
        elif key == "u" and self._deleted:
            self._restore(self._deleted[-1])
        elif path and key == "l":
            self.stack.push(Log(self.window, saved_games.read(path), None))
        elif path and key == "enter" and self.in_bin:
            self._restore(path)
        elif key in ("enter", "x", "delete") and is_open:
            self.notice = say.IS_OPEN()
        elif path and key == "enter":
            self.window.open(path)
        elif path and key in ("x", "delete") and not self.in_bin:
            self._deleted.append(saved_games.delete(path))
            self.notice = say.DELETED()
            self._list()

    def _restore(self, path: Path) -> None:
        self._deleted = [other for other in self._deleted if other != path]
        saved_games.restore(path)
        self.notice = say.RESTORED()
        self._list()

    def draw(self, width: int, height: int) -> list[Row]:
        empty = "" if self.paths else (say.NONE_DELETED if self.in_bin else say.NO_GAMES)()
        rows = paragraph(self.notice or empty, width - 4, "$accent")
        for index in window(len(self.paths), self.cursor, (height - 1 - len(rows)) // 3):
            path = self.paths[index]
            if path not in self._summaries:
                self._summaries[path] = _summary(path)
            mark = Span("▶ " if index == self.cursor else "  ", "$accent")
            head, scores = self._summaries[path]
            own = [clickable(row, f"@{index}") for row in ([mark, *head], scores)]
            rows += [*(highlighted(row, width - 4) if index == self.cursor else row for row in own), []]
        hints = [Hint("enter", (say.RESTORE if self.in_bin else say.RESUME)()), Hint("l", say.LOOK())]
        hints += (
            [Hint("tab", say.SHOW_SAVED())]
            if self.in_bin
            else [Hint("x", say.DELETE()), Hint("tab", say.SHOW_DELETED())]
        )
        title = (say.DELETED_GAMES if self.in_bin else table.SAVED_GAMES)()
        return box(title, rows, [*hints, Hint("escape", phrases.BACK())], width, height)
