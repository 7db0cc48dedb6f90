"""The log: every entry, with the game as it stood after it. Any entry can be changed, removed or inserted."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import ClassVar

from textual.containers import Vertical
from textual.content import Content
from textual.widgets import OptionList

from catan_wonders.kit import phrases
from catan_wonders.kit.rows import Hint
from catan_wonders.kit.terminal.keys import bind
from catan_wonders.kit.terminal.lines import Lines
from catan_wonders.play import Cursor, Draft, LiveGame, Table, log
from catan_wonders.text import view as words
from catan_wonders.text.actions import SHORT
from catan_wonders.text.screen import log as say
from catan_wonders.tui import keys
from catan_wonders.tui.content import BAD, DIM, KEY, heading, initial
from catan_wonders.tui.game import commands
from catan_wonders.tui.game.pages import CommandScreen
from catan_wonders.tui.game.prompting import Prompting
from catan_wonders.tui.game.prompts.insertion import Insertion, roll_begun
from catan_wonders.tui.game.prompts.labels import KeptLetters
from catan_wonders.tui.game.prompts.pauses import Interrupted

JUMPS = "abcdfghklmnors"  # one for each row of a page, latest first; none is a key of the log
_CHANGES = ("undo", "redo", "players", "board")


class Entries(OptionList, can_focus=False):
    """The screen moves its cursor, since the keys mean other things while a prompt is open."""


class LogScreen(CommandScreen):
    """A game without a file can only be looked through."""

    BINDINGS: ClassVar = [
        bind("escape,backspace,q,e", "dismiss"),
        *commands.bindings("why", "points", "journal", "rotate", "help", *_CHANGES),
    ]

    def __init__(self, table: Table, live: LiveGame, letters: KeptLetters | None = None) -> None:
        self.entries, self._title = Entries(compact=True), Lines()
        prompting = Prompting(live, letters or KeptLetters(), asks_steps=False)
        super().__init__(table, live, prompting, Vertical(self._title, self.entries, id="side"))
        self.position = len(live.game.rows)  # 0 is the beginning, and n the nth row
        self._lines = [row.line for row in live.game.rows]
        self._title_of_cursor = ""
        self._listed: tuple[str, dict[int, str]] = ("", {})  # the version, and the signs before its rows

    @property
    def end(self) -> int:
        return min(self.position, len(self.live.game.rows))

    @property
    def _page(self) -> range:
        """The positions that have a letter, latest first."""
        total = len(self.live.game.rows)
        latest = total - (total - self.end) // len(JUMPS) * len(JUMPS)
        return range(latest, max(-1, latest - len(JUMPS)), -1)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in _CHANGES or self.live.file is not None

    def take(self, key: str) -> bool:
        begins_a_roll = key == "1" and (self.prompt is None or isinstance(self.prompt, Insertion))
        is_taken = super().take(key)
        if begins_a_roll and self.prompting.question:
            self.prompting.press(key)
        return is_taken

    def press(self, key: str) -> bool:
        total, page = len(self.live.game.rows), self._page
        moves = {"up": self.end - 1, "down": self.end + 1, "home": 0, "end": total}
        moves |= {"pageup": page[0] - len(JUMPS), "pagedown": page[0] + len(JUMPS)} | dict(
            zip(JUMPS, page, strict=False)
        )
        if key in moves:
            self.position = max(0, min(total, moves[key]))
        elif key in ("left", "right"):
            self._to_roll(1 if key == "right" else -1)
        elif key == "i" and self.live.file:
            self.prompting.prompt = Insertion(self.end, self.view.state)
        elif key == "i":
            self.app.call_later(self.app.run_action, "statistics")
        elif self.live.file and self.end and (draft := self._change(key)):
            self.prompting.go(draft)
        else:
            return key in keys.TABS
        return True

    def _change(self, key: str) -> Draft | None:
        game, index = self.live.game, self.end - 1
        cursor, row = Cursor(index, replaces=True), log.log_row(game, index)
        if key == "enter":
            return log.change(game, index)
        if key in keys.DIGITS and row.is_roll:
            return roll_begun(log.change(game, index), key)
        if key == "tab" and row.player is not None:
            return Draft("other_player", cursor=cursor)
        action = {":": "typed", "x": "delete", "delete": "delete"}.get(key)
        return Draft(action, cursor=cursor) if action else None

    def _to_roll(self, step: int) -> None:
        total = len(self.live.game.rows)
        ahead = range(self.end + step, total + 1 if step > 0 else 0, step)
        rolls = (position for position in ahead if log.log_row(self.live.game, position - 1).is_roll)
        self.position = next(rolls, total if step > 0 else 0)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if self.prompt is None:
            self.position = event.option_index
        self.redraw()

    def catch_up(self) -> None:
        """If the cursor's entry is gone, the keys that were meant for it go nowhere."""
        is_behind, entry = self.prompting.conversation.is_behind, self._title_of_cursor
        super().catch_up()
        if is_behind and not self._keep_the_cursor() and self.prompt is None:
            self.prompting.prompt = Interrupted(entry)

    def _keep_the_cursor(self) -> bool:
        before, self._lines = self._lines, [row.line for row in self.live.game.rows]
        position = position_after(before, self._lines, self.position)
        self.position = self.end if position is None else position
        return position is not None

    def changed(self) -> None:
        """A saved correction leads back to the game. Undo does not."""
        self._keep_the_cursor()
        if self.prompting.has_entered and self.prompt is None and self.app.screen is self:
            self.dismiss()
        else:
            super().changed()

    def reword(self) -> None:
        self._listed = "", {}
        super().reword()

    def headline(self) -> tuple[Content, Content]:
        time = log.log_row(self.live.game, self.end - 1).time if self.end else ""
        title = Content.assemble(self._row(self.end), (f"  {time}".rstrip(), DIM))
        self._title_of_cursor = title.plain.strip()
        return title, Content.styled(say.POSITION(n=self.end, total=len(self.live.game.rows)), DIM)

    def _row(self, position: int) -> Content:
        if not position:
            return Content.styled(words.START(), DIM)
        row = log.log_row(self.live.game, position - 1)
        if row.player is None:
            return Content.styled(row.comment, BAD if row.is_flagged else DIM)
        return Content.assemble(
            initial(self.live.game.header.seats, row.player),
            ("!" if row.is_forced else " ", "bold $bad"),
            (row.text, "bold" if row.is_roll else ""),
            (f" {row.comment}".rstrip(), DIM),
        )

    def draw_side(self) -> None:
        letters = dict(zip(self._page, JUMPS, strict=False)) if self.prompt is None else {}
        signs = letters | {self.end: letters.get(self.end, " ") + "▶"}
        (version, before), self._listed = self._listed, (self.live.version, signs)

        def option(position: int) -> Content:
            return Content.assemble((f"{signs.get(position, ''):2}", KEY), self._row(position))

        if version != self.live.version:
            self.entries.set_options(map(option, range(len(self.live.game.rows) + 1)))
        else:
            for position in {position for position, _ in signs.items() ^ before.items()}:
                self.entries.replace_option_prompt_at_index(position, option(position))
        self._title.word(lambda width: [heading(say.LOG(), width)])
        self.entries.highlighted = self.end
        self.call_after_refresh(self._scroll_to_the_page)

    def _scroll_to_the_page(self) -> None:
        room = self.entries.size.height
        last = min(self._page[0] + max(0, room - len(JUMPS)) // 2, self.end + room - 1)
        self.entries.scroll_to(y=last - room + 1, animate=False, immediate=True)

    def idle_hints(self) -> list[Hint]:
        moving = [Hint("a–s", say.JUMP()), Hint("pageup", say.PAGE()), Hint("←→", say.TURN())]
        if self.live.file:
            hints = [Hint("enter", say.CHANGE()), Hint("x", say.REMOVE()), Hint("i", say.INSERT())]
            hints += [Hint("tab", say.PLAYER()), *moving, Hint("u", SHORT["undo"]()), Hint(":", say.AS_TEXT())]
            hints += [Hint("P", say.PLAYERS()), Hint("M", say.BOARD())]
        else:
            hints = [*moving, Hint("p", say.POINTS()), Hint("y", SHORT["why"]()), Hint("i", SHORT["statistics"]())]
        return [*hints, Hint("escape", phrases.BACK())]


def position_after(before: Sequence[object], after: Sequence[object], position: int) -> int | None:
    """Where the entry at that position has gone. None if it is no longer there.

    >>> position_after("abc", "axbc", 2), position_after("abc", "ac", 2), position_after("abc", "", 0)
    (3, None, 0)
    """
    if before[:position] == after[:position]:
        return position
    for old, new, length in SequenceMatcher(None, before, after, autojunk=False).get_matching_blocks():
        if old < position <= old + length:
            return position - old + new
    return None
