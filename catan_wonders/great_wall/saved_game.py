"""A game and its file, kept in step: moves, undo and redo."""

from collections.abc import Sequence

from catan_wonders.great_wall import notation
from catan_wonders.great_wall.material import Level
from catan_wonders.great_wall.moves import Move
from catan_wonders.great_wall.record import replay
from catan_wonders.great_wall.state import State
from catan_wonders.great_wall.step import Step
from catan_wonders.kit.lines import split
from catan_wonders.kit.saved_file import SavedFile


class SavedGame:
    def __init__(self, file: SavedFile, lines: Sequence[str]) -> None:
        """Raises the first `Problem` in the lines. Writes nothing."""
        self.file = file
        self.record = replay(lines)
        self._lines = list(lines)
        self._undone: list[list[Move]] = []

    @property
    def state(self) -> State:
        return self.record.state

    @property
    def people(self) -> list[int]:
        return [seat for seat in range(self.state.players) if not self.level(seat)]

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def level(self, seat: int) -> Level | None:
        return self.record.levels.get(seat)

    def play(self, move: Move) -> None:
        self._add(move)
        self._undone.clear()
        self.save()

    def undo(self) -> Step | None:
        """Takes back the last move of a person, and what computer players did after it. Returns that move."""
        steps = self.record.steps
        own = [index for index, step in enumerate(steps) if not self.level(step.before.current)]
        if not own:
            return None
        undone = steps[own[-1] :]
        del steps[own[-1] :]
        for step in reversed(undone):
            comment = split(self._lines[step.line - 1]).comment
            self._lines[step.line - 1 : step.line] = [comment] if comment else []
        self._undone.append([step.move for step in undone])
        self.save()
        return undone[0]

    def redo(self) -> bool:
        if not self._undone:
            return False
        for move in self._undone.pop():
            self._add(move)
        self.save()
        return True

    def save(self) -> None:
        first = next(words[0] for line in self._lines if (words := split(line).words))
        header = [] if notation.verb_of(first) == "great-wall" else [notation.HEADER]
        self.file.write("".join(f"{line}\n" for line in (*header, *self._lines)))

    def _add(self, move: Move) -> None:
        seat = self.state.current
        self.record.play(seat, move, len(self._lines) + 1)
        self._lines.append(notation.move_line(self.record.names[seat], move))
