"""A game and its file, kept in step."""

from catan_wonders.kit.errors import Problem
from catan_wonders.kit.files import free_path
from catan_wonders.kit.lines import decode
from catan_wonders.kit.saved_file import SavedFile
from catan_wonders.notation.writing import Line
from catan_wonders.text import corrections as say
from catan_wonders.timeline.game import Game, Version


class Session:
    """Each change is on disk when its method returns, or `file.trouble` says why not."""

    def __init__(self, game: Game, file: SavedFile) -> None:
        self.game, self.file = game, file
        self._written = False  # until then the file may be in a looser form, or lack its last newline

    def add(self, line: Line) -> None:
        """Raises a `Problem` if the entry is refused."""
        self.game.add(line)
        self._save_last_row()

    def correct(self, version: Version, continues: bool = False) -> None:
        self.game.correct(version, continues)
        self.save()

    def undo(self) -> Line | Version | None:
        last = self.game.rows[-1].line if self.game.rows else None
        undone = self.game.undo()
        if self._written and last and undone is last and not last.comment:
            self.file.cut(self.game.written(last) + "\n")
        elif undone:
            self.save()
        return undone

    def redo(self) -> Line | Version | None:
        redone = self.game.redo()
        if isinstance(redone, Line) and not redone.comment:
            self._save_last_row()
        elif redone:
            self.save()
        return redone

    def _save_last_row(self) -> None:
        if self._written:
            self.file.append(self.game.written(self.game.rows[-1].line) + "\n")
        else:
            self.save()

    def save(self) -> None:
        self.file.write(self.game.text())
        self._written = True

    def follow_file(self) -> tuple[str | None, bool]:
        """Takes up what another program wrote, as a correction that can be undone.

        Returns the news, if any, and whether the game is another one now.
        """
        self.file.retry()
        if self.file.trouble or not self.file.changed_outside():
            return None, False
        path = self.file.path
        try:
            version = Game.read(decode(self.file.read())).version
        except Problem as problem:
            self.file.move_to(free_path(path))
            self.save()
            where = f"{path.name}:{problem.line}" if problem.line else path.name
            return say.BROKEN_OUTSIDE(problem=f"{where}: {problem.message}", path=self.file.path), False
        self._written = False
        before = self.game.text()
        if Game(*version).text() == before:
            return None, False
        self.game.correct(version)
        return say.CHANGED_OUTSIDE(), True
