"""The log: every entry, with the game as it stood after it. Any entry can be changed, removed or inserted."""

from catan_wonders.kit import phrases
from catan_wonders.kit.screen.dialogs import MOVES, clicked, highlighted, moved
from catan_wonders.kit.screen.mode import CANCEL
from catan_wonders.kit.screen.rows import KEY, Hint, Row, Span, clickable, paragraph
from catan_wonders.play import Cursor, Draft, LiveGame, View, log
from catan_wonders.text import view as words
from catan_wonders.text.actions import SHORT
from catan_wonders.text.screen import log as say
from catan_wonders.tui import keys
from catan_wonders.tui.arrangement import Parts
from catan_wonders.tui.board_screen import BoardScreen
from catan_wonders.tui.help import help_page
from catan_wonders.tui.host import Host
from catan_wonders.tui.panes.layout import heading
from catan_wonders.tui.panes.spans import initial
from catan_wonders.tui.prompts.labels import KeptLetters
from catan_wonders.tui.prompts.prompt import Prompt, Reply

JUMPS = "abcdfghklmnors"  # one for each row of a page, latest first; none is a key of the log
_LOOKS = ("y", "p", "j", "z")
_CHANGES = ("u", "U", "P", "M")


def _roll_begun(draft: Draft, digit: str) -> Draft:
    """A 1 waits for its second digit."""
    return draft if digit == "1" else draft.answered("number", str(int(digit) or 10))


class _Insertion(Prompt):
    """Takes the key that would make the entry in the game."""

    def __init__(self, row: int) -> None:
        self.cursor = Cursor(row)

    def press(self, key: str) -> Reply:
        command = keys.BY_KEY.get(key)
        if key in keys.DIGITS:
            return _roll_begun(Draft("roll", cursor=self.cursor), key)
        if command and command.is_action and command.id not in ("turn", "misplaced", "may_stand"):
            return Draft(command.id, cursor=self.cursor)
        return key != "enter"

    def title(self) -> Row:
        return [Span(say.INSERT_WHAT(), "bold $accent")]

    def body(self, width: int) -> list[Row]:
        return paragraph(say.INSERT_HOW(), width)


class LogScreen(BoardScreen):
    def __init__(self, host: Host, live: LiveGame, letters: KeptLetters | None = None) -> None:
        super().__init__(host, live, letters)
        self.position = len(live.game.rows)  # 0 is the beginning, and n the nth row

    @property
    def end(self) -> int:
        return min(self.position, len(self.live.game.rows))

    @property
    def _page(self) -> range:
        """The positions that have a letter, latest first."""
        total = len(self.live.game.rows)
        latest = total - (total - self.end) // len(JUMPS) * len(JUMPS)
        return range(latest, max(-1, latest - len(JUMPS)), -1)

    def press(self, key: str) -> None:
        begins_a_roll = key == "1" and (self.prompt is None or isinstance(self.prompt, _Insertion))
        version = self.live.version
        super().press(key)
        if begins_a_roll and self.question and self.prompt:
            self.prompt.press(key)
        # A correction leads back to the game. Undo does not.
        if self.live.version != version and self.prompt is None and key not in (*keys.UNDO, *keys.REDO):
            self.close()

    def press_outside_a_prompt(self, key: str) -> None:
        total = len(self.live.game.rows)
        if (row := clicked(key)) is not None:
            self.position = row
        elif key in ("pageup", "pagedown"):
            self.position = max(0, min(total, self._page[0] + (len(JUMPS) if key == "pagedown" else -len(JUMPS))))
        elif key in MOVES:
            self.position = moved(self.end, key, total + 1)
        elif key in ("left", "right"):
            self._to_roll(1 if key == "right" else -1)
        elif key in tuple(JUMPS[: len(self._page)]):
            self.position = self._page[JUMPS.index(key)]
        elif key in (*CANCEL, "q", "e"):
            self.close()
        elif key == "?":
            self.stack.push(help_page(None))
        elif key in _LOOKS or (self.live.file and key in _CHANGES):
            self.run_common(keys.BY_KEY[key].id)
        elif key == "i":
            self._insert()
        elif self.live.file and self.end:
            self._change(key)

    def _insert(self) -> None:
        if self.live.file:
            self.prompt = _Insertion(self.end)
        else:
            self.run_common("statistics")

    def _change(self, key: str) -> None:
        index = self.end - 1
        cursor, row = Cursor(index, replaces=True), log.log_row(self.live.game, index)
        if key == "enter":
            self.go(log.change(self.live.game, index))
        elif key in keys.DIGITS and row.is_roll:
            self.go(_roll_begun(log.change(self.live.game, index), key))
        elif key == ":":
            self.go(Draft("typed", cursor=cursor))
        elif key in ("x", "delete"):
            self.go(Draft("delete", cursor=cursor))
        elif key == "tab" and row.player is not None:
            self.go(Draft("other_player", cursor=cursor))

    def _to_roll(self, step: int) -> None:
        total = len(self.live.game.rows)
        ahead = range(self.end + step, total + 1 if step > 0 else 0, step)
        rolls = (position for position in ahead if log.log_row(self.live.game, position - 1).is_roll)
        self.position = next(rolls, total if step > 0 else 0)

    def parts(self, view: View, width: int) -> Parts:
        time = log.log_row(self.live.game, self.end - 1).time if self.end else ""
        title = [*self._row(self.end), Span(f"  {time}".rstrip(), "$dim")]
        aside = [Span(say.POSITION(n=self.end, total=len(self.live.game.rows)), "$dim")]
        return Parts(title, aside, self._hints(), self._side)

    def _row(self, position: int) -> Row:
        if not position:
            return [Span(words.START(), "$dim")]
        row = log.log_row(self.live.game, position - 1)
        if row.player is None:
            return [Span(row.comment, "$bad" if row.is_flagged else "$dim")]
        return [
            initial(self.live.game.header.seats, row.player),
            Span("!" if row.is_forced else " ", "bold $bad"),
            Span(row.text, "bold" if row.is_roll else ""),
            Span(f" {row.comment}".rstrip(), "$dim"),
        ]

    def _side(self, width: int, height: int) -> list[Row]:
        page, room = self._page, height - 1
        last = min(len(self.live.game.rows), page[0] + max(0, room - len(JUMPS)) // 2, self.end + room - 1)
        rows = [heading(say.LOG(), width)]
        for position in range(max(0, last - room + 1), last + 1):
            jump = JUMPS[page.index(position)] if position in page and self.prompt is None else " "
            mark = Span("▶" if position == self.end else " ", "$accent")
            row = clickable([Span(jump, KEY), mark, *self._row(position)], f"@{position}")
            rows.append(highlighted(row, width) if position == self.end else row)
        return rows

    def _hints(self) -> list[Hint]:
        moving = [Hint("a–s", say.JUMP()), Hint("pageup", say.PAGE()), Hint("←→", say.TURN())]
        if self.live.file:
            hints = [Hint("enter", say.CHANGE()), Hint("x", say.REMOVE()), Hint("i", say.INSERT())]
            hints += [Hint("tab", say.PLAYER()), *moving, Hint("u", SHORT["undo"]()), Hint(":", say.AS_TEXT())]
            hints += [Hint("P", say.PLAYERS()), Hint("M", say.BOARD())]
        else:
            hints = [*moving, Hint("p", say.POINTS()), Hint("y", SHORT["why"]()), Hint("i", SHORT["statistics"]())]
        return [*hints, Hint("escape", phrases.BACK())]
