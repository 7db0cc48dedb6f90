"""Plays a file's lines."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from catan_wonders import referee
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.lines import MAX_ENTRIES, check_entry_count, comments_in, moment, split, worded_lines
from catan_wonders.model.entries import Entry, Move
from catan_wonders.model.messages import Fault, Note
from catan_wonders.model.state import State
from catan_wonders.notation.habits import is_empty_item
from catan_wonders.notation.header import Header, read_header
from catan_wonders.notation.reading import is_plain_name, read_line
from catan_wonders.notation.writing import Line
from catan_wonders.text import syntax as say
from catan_wonders.text.corrections import FLAG
from catan_wonders.text.sentences import sentences

_SAVED_TIME = re.compile(r"[0-9T:+-]+")
_AROUND_FLAGGED = re.compile(f"\n((?:{re.escape(FLAG.en)}|{re.escape(FLAG.de)}).*)")


class Row(NamedTuple):
    """A line, the state after it, and what the table was told."""

    line: Line
    state: State
    call: Sequence[Note] = ()

    @property
    def move(self) -> Move | None:
        return self.line.entry.move if self.line.entry else None


class Refusal(Problem):
    def __init__(self, state: State, faults: list[Fault]) -> None:
        super().__init__(faults[0].code, sentences(state, (fault.note for fault in faults)))
        self.faults = faults


def first_state(header: Header) -> State:
    return referee.start(header.board, header.seats, header.settings)


def play(state: State, line: Line) -> Row:
    if line.entry is None:
        return Row(line, state)
    if faults := referee.check(state, line.entry):
        raise Refusal(state, faults)
    return Row(line, *referee.apply(state, line.entry))


def _without_saved_time(text: str) -> tuple[str, str | None]:
    """Takes off a time that ends the line as the product writes it. `split` copes with all else, but is slower."""
    bare, mark, time = text.rpartition(" @")
    is_saved_time = mark and _SAVED_TIME.fullmatch(time) and "#" not in bare and moment(time)
    return (bare, time) if is_saved_time else (text, None)


class Replay:
    """Iterating yields a row for each line below the header, and raises `Problem` at the first bad one."""

    def __init__(self, lines: list[str]) -> None:
        check_entry_count(lines)
        self.lines = lines
        self.header, self._header_length = read_header(lines)
        if not self.header.seats:
            raise Problem("syntax", say.NO_PLAYERS(), self._header_length)
        self.state = first_state(self.header)
        self.number = self._header_length  # the line of the last entry played
        # Most lines come again and again, and mean the same each time. So does "roll 8" after any plain name.
        self._entries: dict[str, Entry] = {}
        self._moves: dict[str, Move] = {}
        self._players = {seat.name: player for player, seat in enumerate(self.header.seats) if is_plain_name(seat.name)}

    def __iter__(self) -> Iterator[Row]:
        seen = self._header_length
        for number in worded_lines(self.lines):
            if number <= seen:
                continue
            if number > seen + 1:
                yield from self._comment_rows(self.lines[seen : number - 1])
            seen = number
            try:
                line = self._read(self.lines[number - 1])
                if line.entry is None and not line.comment:
                    continue
                row = play(self.state, line)
            except Problem as problem:
                raise problem.at(number) from None
            if line.entry:
                self.state, self.number = row.state, number
            yield row
        yield from self._comment_rows(self.lines[seen:])

    def _comment_rows(self, lines: list[str]) -> list[Row]:
        """A row for each comment. In a file with more lines than a game may have entries, a run of them shares one."""
        comments = comments_in(lines)
        if len(self.lines) > MAX_ENTRIES and comments:
            # A flagged entry keeps its own row, so that it can still be put right.
            comments = _AROUND_FLAGGED.split("\n" + "\n".join(comments))
            comments = [stripped for run in comments if (stripped := run.strip())]
        return [Row(Line(None, None, comment), self.state) for comment in comments]

    def _read(self, text: str) -> Line:
        bare, saved_time = _without_saved_time(text)
        if bare in self._entries:
            return Line(self._entries[bare], saved_time)
        name, _, action = bare.partition(" ")
        action = action.rstrip(" ")  # the times stand in a column
        if name in self._players and action in self._moves:
            self._entries[bare] = entry = Entry(self._players[name], self._moves[action])
            return Line(entry, saved_time)
        words, time, comment = split(bare)
        if is_empty_item(words):
            return Line(None, None, comment)
        entry, needs_state = read_line(words, self.state)
        if not (needs_state or comment or time):
            self._entries[bare] = entry
            if name in self._players:
                self._moves[action] = entry.move
        return Line(entry, saved_time or time, comment)

    def finish(self) -> State:
        for _ in self:
            pass
        return self.state
