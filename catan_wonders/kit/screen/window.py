"""A stack of modes that holds one file: what both games do to open it, and to leave it without loss."""

import contextlib
import os
import stat
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from catan_wonders.kit import phrases as say
from catan_wonders.kit.errors import NewerFormat, Problem
from catan_wonders.kit.files import free_path, home
from catan_wonders.kit.lines import decode, is_blank, read_bytes, salvaged
from catan_wonders.kit.preferences import Looks
from catan_wonders.kit.saved_file import InUse, SavedFile
from catan_wonders.kit.screen.dialogs import AskText, Choice, Menu
from catan_wonders.kit.screen.mode import Stack
from catan_wonders.kit.screen.theme import Theme, terminal_shade
from catan_wonders.kit.words import Language, language, use_language


class FileWindow(Stack):
    def __init__(self, looks: Looks) -> None:
        plain = not (sys.stdout.encoding or "").lower().startswith("utf")
        super().__init__(Theme(looks.shade or terminal_shade(), ascii=plain or bool(looks.ascii)))
        self.looks = looks
        self.file: SavedFile | None = None
        self._leaving: Menu | None = None

    @property
    def warning(self) -> str | None:
        return self.file.trouble if self.file else None

    def speak(self, chosen: Language | None) -> None:
        """The language of the command line, else the one that was switched to last time, else the system's."""
        use_language(chosen or self.looks.language or language())

    def set_up(self, file: SavedFile | None = None, notes: Sequence[str] = ()) -> None:
        """Asks for a new game. It goes into `file`, if one is given, together with the comments that stood there."""
        raise NotImplementedError

    def take_up(self, file: SavedFile, lines: list[str], unsaved: bool = False) -> None:
        """Shows the game in these lines. Raises the first `Problem` in them before it changes anything."""
        raise NotImplementedError

    def check(self, lines: list[str]) -> None:
        """Raises a `Problem` unless the lines are a game."""
        raise NotImplementedError

    def is_finished(self, lines: list[str]) -> bool:
        """Whether the game in these lines is over. May raise a `Problem`."""
        return False

    def data_folder(self) -> Path:
        """Where this window's games are looked for."""
        return home()

    def ways_out(self) -> list[Choice]:
        return [Choice("n", say.NEW_GAME(), self.set_up), Choice("q", say.QUIT(), self.quit)]

    def open(self, path: Path) -> None:
        """Raises a `Problem` if the file is unreadable, in use or of a newer format."""
        try:
            with contextlib.suppress(FileNotFoundError):
                kind = path.stat().st_mode
                if not stat.S_ISREG(kind) and not stat.S_ISDIR(kind):
                    raise Problem("file", say.PLAY_NEEDS_FILE())
            file = SavedFile(path)
        except OSError as error:
            raise Problem("file", say.UNREADABLE(cause=say.cause(error))) from error
        try:
            self._read(file)
        except Problem:
            file.close()
            raise

    def open_latest(self, paths: Sequence[Path]) -> None:
        """The first of them, or a new game if there is none."""
        if not paths:
            self.set_up()
            return
        try:
            self.open(paths[0])
        except Problem as problem:
            if isinstance(problem, InUse) and self._holds_finished_game(paths[0]):
                self.set_up()
            else:
                self.offer_way_out(paths[0], problem)

    def _holds_finished_game(self, path: Path) -> bool:
        try:
            return self.is_finished(decode(read_bytes(path)))
        except Problem:
            return False

    def _read(self, file: SavedFile) -> None:
        data = file.read() if file.path.exists() else b""
        try:
            lines = decode(data)
            if is_blank(lines):
                self.hold(file)
                self.set_up(file, [line.strip() for line in lines if line.strip()])
            else:
                self.take_up(file, lines)
        except NewerFormat:
            raise
        except Problem as problem:
            file.close()
            self.offer_way_out(file.path, problem, decode(data, despite_zeros=True))

    def hold(self, file: SavedFile) -> None:
        if self.file is not file:
            self.release()
            self.file = file

    def release(self) -> None:
        if self.file:
            self.file.retry()
            self.file.close()
        self.file = None

    def quit(self) -> None:
        self.once_saved(super().quit)

    def rescue(self) -> str | None:
        import tempfile  # slow to load, and seldom needed

        file = self.file
        if file:
            file.retry()
        if not file or not file.trouble:
            return None
        with contextlib.suppress(OSError):  # there may be no temporary folder
            for folder in (self.data_folder, tempfile.gettempdir):
                if file.save_as(free_path(Path(folder(), file.path.name))) is None:
                    return say.RESCUED(path=file.path)
        return say.MOVES_LOST(path=file.path)

    def offer_way_out(self, path: Path, problem: Problem, lines: Sequence[str] = ()) -> None:
        """For a file that cannot be played on. It stays as it is."""
        choices = self.ways_out()
        if lines and problem.line and self._is_game(kept := salvaged(lines, problem.line)):

            def go_on() -> None:
                self.take_up(SavedFile(free_path(path)), kept, unsaved=True)

            choices.insert(0, Choice("c", say.GO_ON_IN_COPY(line=problem.line), go_on, free_path(path).name))
        where = f"{path}:{problem.line}" if problem.line else path
        self.push(Menu(path.name, choices, f"{where}: {problem.message}\n\n{say.LEFT_ALONE()}"))

    def _is_game(self, lines: list[str]) -> bool:
        try:
            self.check(lines)
        except Problem:
            return False
        return True

    def once_saved(self, leave: Callable[[], None]) -> None:
        """Leaves the game, but asks first if that would lose entries."""
        file = self.file
        if file:
            file.retry()
        if not file or not file.trouble or (self.modes and self.top is self._leaving):
            leave()
            return
        choices = [
            Choice("p", say.PLAY_ON(), lambda: None),
            Choice("s", say.SAVE_ELSEWHERE(), self.save_elsewhere),
            Choice("x", say.LEAVE_UNSAVED(), leave),
        ]
        self._leaving = Menu(file.path.name, choices, say.UNSAVED_MOVES())
        self.push(self._leaving)

    def save_elsewhere(self) -> None:
        if file := self.file:
            self.push(AskText(say.SAVE_ELSEWHERE(), say.WHICH_FILE(), lambda name: _save_as(file, name)))


def _save_as(file: SavedFile, name: str) -> str | None:
    """Returns what went wrong, if anything did."""
    try:
        path = Path(os.path.expanduser(name)).absolute()  # noqa: PTH111 (Path.expanduser raises for an unknown user)
    except OSError as error:  # the working folder has been deleted
        return say.UNWRITABLE(path=name, cause=say.cause(error))
    if os.path.lexists(path):
        return say.EXISTS(path=path)
    return file.save_as(path)
