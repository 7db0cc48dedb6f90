"""The list of keys, and the list of all actions to search."""

from collections.abc import Callable
from pathlib import Path

from catan_wonders.kit import phrases
from catan_wonders.kit.lines import fold
from catan_wonders.kit.screen.dialogs import MOVES, Choice, LineEditor, Page, clicked, highlighted, moved
from catan_wonders.kit.screen.mode import Mode
from catan_wonders.kit.screen.rows import (
    KEY,
    Hint,
    Row,
    Span,
    beside,
    block,
    box,
    clickable,
    key_name,
    paragraph,
    window,
)
from catan_wonders.text import actions as names
from catan_wonders.text.screen import board
from catan_wonders.text.screen import table as say
from catan_wonders.tui.keys import COMMANDS, ROLL_HINT, Command
from catan_wonders.tui.panes.layout import heading
from catan_wonders.tui.why import rules_menu


def _row(key: str, name: str) -> Row:
    return [Span(f"{key:>4} ", KEY), Span(name)]


def _group(group: str, width: int) -> list[Row]:
    rows = [heading(names.GROUPS[group](), width - 2)]
    if group == "play":
        rows.append(_row(ROLL_HINT, say.HELP_ROLL()))
    rows += [_row(key_name(key), names.NAMES[id]()) for id, key, own, *_ in COMMANDS if own == group and key]
    if group == "program":
        rows.append(_row("←↑↓→", say.HELP_PAN()))
    return [*rows, []]


def help_page(saved_in: Path | None) -> Page:
    def content(width: int) -> list[Row]:
        half = min(50, width // 2)
        columns = [[*_group("play", half), *_group("program", half)], [*_group("ask", half), *_group("mend", half)]]
        rows = beside(*(block(column, half, max(map(len, columns))) for column in columns))
        texts = [say.HELP_PICKING(), board.LEGEND(), say.HELP_SCORES()]
        if saved_in:
            texts.append(say.SAVED_IN(path=saved_in))
        return rows + paragraph("\n\n".join(texts), min(100, width))

    every_rule = Choice("r", say.ALL_RULES(), lambda: page.stack.push(rules_menu(page.stack)))
    page: Page = Page(say.HELP(), content, [every_rule])
    return page


class Palette(Mode):
    takes_text = True

    def __init__(self, run: Callable[[str], None], switch_state: Callable[[str], str]) -> None:
        self.run, self.switch_state = run, switch_state
        self.editor = LineEditor(limit=40)
        self.cursor = 0

    def _found(self) -> list[Command]:
        """In either language."""
        words = fold(self.editor.text).split()
        return [action for action in COMMANDS if all(word in fold(" ".join(names.NAMES[action.id])) for word in words)]

    def press(self, key: str) -> None:
        found = self._found()
        if (row := clicked(key)) is not None:
            self.cursor, key = row, "enter"
        if key == "escape" or (key == "backspace" and not self.editor.text):
            self.close()
        elif key == "enter" and found:
            self.close()
            self.run(found[self.cursor].id)
        elif key in MOVES:
            self.cursor = moved(self.cursor, key, len(found))
        else:
            self.editor.press(key)
            self.cursor = 0

    def draw(self, width: int, height: int) -> list[Row]:
        found = self._found()
        rows: list[Row] = [[Span("› ", KEY), *self.editor.row(width - 6)], []]
        for index in window(len(found), self.cursor, height - 4):
            action = found[index]
            row = [Span(f"{key_name(action.key):>9}  ", KEY), Span(names.NAMES[action.id]())]
            row = clickable([*row, Span(f"  {self.switch_state(action.id)}", "$dim")], f"@{index}")
            rows.append(highlighted(row, width - 4) if index == self.cursor else row)
        rows += [] if found else paragraph(say.NO_ACTION(), width - 4, "$dim")
        hints = [Hint("enter", phrases.CHOOSE()), Hint("escape", phrases.BACK())]
        return box(say.ALL_ACTIONS(), rows, hints, width, height)
