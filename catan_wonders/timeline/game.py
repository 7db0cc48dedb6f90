"""The rows of one game, with undo and redo."""

from collections.abc import Iterator
from typing import NamedTuple

from catan_wonders.kit import phrases
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.lines import MAX_ENTRIES
from catan_wonders.model.entries import Entry
from catan_wonders.model.state import State
from catan_wonders.notation.header import Header, write_header
from catan_wonders.notation.writing import Line, write_line
from catan_wonders.timeline.replay import Replay, Row, first_state, play


class Version(NamedTuple):
    """A whole game, as it was before or after a correction."""

    header: Header
    rows: tuple[Row, ...]


class Game:
    def __init__(self, header: Header, rows: tuple[Row, ...] = ()) -> None:
        self._become(Version(header, rows))
        # For each correction: the version before it, and how many entries it left.
        self._corrections: list[tuple[Version, int]] = []
        self._undone: list[Line | Version] = []

    @staticmethod
    def read(lines: list[str]) -> "Game":
        replay = Replay(lines)
        return Game(replay.header, tuple(replay))

    def _become(self, version: Version) -> None:
        self.header, self.rows = version.header, list(version.rows)
        self.start = first_state(self.header)
        self.entry_count = sum(row.line.entry is not None for row in self.rows)

    @property
    def version(self) -> Version:
        return Version(self.header, tuple(self.rows))

    @property
    def state(self) -> State:
        return self.state_before(len(self.rows))

    def state_before(self, index: int) -> State:
        return self.rows[index - 1].state if index else self.start

    def entries_backwards(self, before: int | None = None) -> Iterator[tuple[int, Entry]]:
        """Each entry with the index of its row, latest first."""
        last = len(self.rows) if before is None else before
        return ((index, entry) for index in range(last - 1, -1, -1) if (entry := self.rows[index].line.entry))

    def written(self, line: Line) -> str:
        return write_line(line, self.header.board, self.header.seats)

    def text(self) -> str:
        return write_header(self.header) + "".join(f"{self.written(row.line)}\n" for row in self.rows)

    def add(self, line: Line) -> Row:
        """Raises `Refusal` if the rules are against it."""
        if self.entry_count >= MAX_ENTRIES - 1000:  # the header's lines count too, and the file must still open
            raise Problem("limit", phrases.TOO_MANY_ENTRIES())
        row = self._append(line)
        self._undone.clear()
        return row

    def _append(self, line: Line) -> Row:
        self.rows.append(play(self.state, line))
        self.entry_count += line.entry is not None
        return self.rows[-1]

    def correct(self, version: Version, continues: bool = False) -> None:
        """With `continues` it completes the correction just made, and one undo takes back both."""
        is_one = continues and self.ends_in_a_correction
        self._correct(version)
        if is_one:
            self._corrections[-2:] = [(self._corrections[-2][0], self.entry_count)]
        self._undone.clear()

    @property
    def ends_in_a_correction(self) -> bool:
        return bool(self._corrections) and self._corrections[-1][1] == self.entry_count

    def before_last_correction(self) -> "Game":
        return Game(*self._corrections[-1][0]) if self.ends_in_a_correction else self

    @property
    def next_redo(self) -> Line | Version | None:
        return self._undone[-1] if self._undone else None

    def _correct(self, version: Version) -> None:
        before = self.version
        self._become(version)
        self._corrections.append((before, self.entry_count))

    def undo(self) -> Line | Version | None:
        """Takes back the last entry or correction, and returns it. An entry's comment stays."""
        if self.ends_in_a_correction:
            self._undone.append(self.version)
            self._become(self._corrections.pop()[0])
            return self._undone[-1]
        index, _ = next(self.entries_backwards(), (None, None))
        if index is None:
            return None
        line, state = self.rows[index].line, self.state_before(index)
        self.rows[index:] = [
            Row(Line(None, None, row.line.comment), state) for row in self.rows[index:] if row.line.comment
        ]
        self.entry_count -= 1
        self._undone.append(line)
        return line

    def redo(self) -> Line | Version | None:
        if not self._undone:
            return None
        undone = self._undone.pop()
        if isinstance(undone, Version):
            self._correct(undone)
        else:
            self._put_back(undone)
        return undone

    def _put_back(self, line: Line) -> None:
        """An entry that left its comment behind gets it again."""
        first = next(self.entries_backwards(), (-1, None))[0] + 1
        comments = [row.line for row in self.rows[first:]]
        orphan = Line(None, None, line.comment)
        at = comments.index(orphan) if orphan in comments else len(comments)
        del self.rows[first + at :]
        for later in (line, *comments[at + 1 :]):
            self._append(later)
