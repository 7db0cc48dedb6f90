"""The list of saved games."""

from collections.abc import Callable
from pathlib import Path

from catan_wonders.kit import phrases
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.screen.dialogs import clicked, highlighted, moved
from catan_wonders.kit.screen.mode import CANCEL, Mode
from catan_wonders.kit.screen.rows import Hint, Row, Span, block, box, clickable, clipped, hint_row, paragraph, window
from catan_wonders.kit.screen.theme import badge
from catan_wonders.play import games
from catan_wonders.text.screen import log as say
from catan_wonders.text.screen import table
from catan_wonders.text.sharing import SHORT_HISTORY
from catan_wonders.tui.host import Host
from catan_wonders.tui.log import LogScreen
from catan_wonders.tui.sharing import show_history


def _summary(path: Path) -> list[Row]:
    written, headline, scores, damage = games.summary(path)
    if damage:
        return [[Span(f"{written}  {path.name}")], [Span(f"  {say.DAMAGED(why=damage)}", "$bad")]]
    badges = [Span(f" {clipped(seat.name, 12)} {points} ", badge(seat.colour)) for seat, points in scores]
    head = [Span(f"{written}  "), Span(headline, "bold"), Span(f"  {path.name}", "$dim")]
    return [head, [Span(" "), *(span for score in badges for span in (Span(" "), score))]]


class SavedGames(Mode):
    def __init__(self, window: Host, open_now: Path | None, resume: Callable[[Path], None]) -> None:
        self.window, self.open_now, self.resume = window, open_now, resume
        self.in_bin = False
        self.cursor = 0
        self.notice = ""
        self._deleted: list[Path] = []
        self._list()

    def _list(self) -> None:
        self.paths = games.deleted() if self.in_bin else games.saved(self.window.preferences)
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
        is_open = path == self.open_now
        if key in (*CANCEL, "q"):
            self.close()
        elif key == "tab":
            self.in_bin = not self.in_bin
            self._list()
        elif key == "h":
            last = Path(self.window.preferences.last_file)
            show_history(self.window, self.open_now or (last if last in games.saved(self.window.preferences) else None))
        elif key == "u" and self._deleted:
            self._restore(self._deleted[-1])
        elif path and key == "l":
            self.stack.push(LogScreen(self.window, games.look_at(path)))
        elif path and key == "enter" and self.in_bin:
            self._restore(path)
        elif key in ("enter", "x", "delete") and is_open:
            self.notice = say.IS_OPEN()
        elif path and key == "enter":
            self.resume(path)
        elif path and key in ("x", "delete") and not self.in_bin:
            self._deleted.append(games.delete(path))
            self.notice = say.DELETED()
            self._list()

    def _restore(self, path: Path) -> None:
        self._deleted = [other for other in self._deleted if other != path]
        games.restore(path)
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
        if self.in_bin:
            hints.append(Hint("tab", say.SHOW_SAVED()))
        else:
            hints += [Hint("h", SHORT_HISTORY()), Hint("x", say.DELETE()), Hint("tab", say.SHOW_DELETED())]
        title = (say.DELETED_GAMES if self.in_bin else table.SAVED_GAMES)()
        hints.append(Hint("escape", phrases.BACK()))
        in_the_foot = {span.click for span in hint_row(hints, width - 4)}
        if others := [hint for hint in hints if hint.key not in in_the_foot]:
            rows = [*block(rows, width - 4, height - 3), hint_row(others, width - 4)]
        return box(title, rows, hints, width, height)
