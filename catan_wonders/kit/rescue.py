"""Opening a file that may be damaged, and leaving one that could not be saved. Both games do it alike."""

import contextlib
import os
import stat
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

from catan_wonders.kit import phrases as say
from catan_wonders.kit.errors import NewerFormat, Problem
from catan_wonders.kit.files import free_path
from catan_wonders.kit.lines import decode, salvaged
from catan_wonders.kit.saved_file import SavedFile


class Damaged(Problem):
    """A file that is no game. It stays as it is; `salvage` is a game that can go on in a copy, if there is one."""

    def __init__(self, path: Path, problem: Problem, salvage: Sequence[str]) -> None:
        super().__init__(problem.code, problem.message, problem.line)
        self.path, self.salvage = path, list(salvage)

    @property
    def copy(self) -> Path:
        return free_path(self.path)


def open_file(
    path: Path, take_up: Callable[[SavedFile, list[str]], object], check: Callable[[list[str]], object]
) -> None:
    """Holds the file, which need not exist, and gives it with its lines to `take_up`.

    Both functions raise a `Problem` unless the lines are a game. Then this raises `Damaged`, and holds nothing.
    A file that is unreadable, in use or of a newer format raises a plain `Problem`.
    """
    file = _hold(path)
    with contextlib.ExitStack() as unless_taken:
        unless_taken.callback(file.close)
        data = file.read() if file.path.exists() else b""
        try:
            take_up(file, decode(data))
        except NewerFormat:
            raise
        except Problem as problem:
            raise Damaged(file.path, problem, _salvage(data, problem, check)) from problem
        unless_taken.pop_all()


def _hold(path: Path) -> SavedFile:
    try:
        with contextlib.suppress(FileNotFoundError):
            kind = path.stat().st_mode
            if not stat.S_ISREG(kind) and not stat.S_ISDIR(kind):
                raise Problem("file", say.PLAY_NEEDS_FILE())
        return SavedFile(path)
    except OSError as error:
        raise Problem("file", say.UNREADABLE(cause=say.cause(error))) from error


def _salvage(data: bytes, problem: Problem, check: Callable[[list[str]], object]) -> list[str]:
    if not problem.line:
        return []
    try:
        kept = salvaged(decode(data, despite_zeros=True), problem.line)
        check(kept)
    except Problem:
        return []
    return kept


def has_unsaved(file: SavedFile | None) -> bool:
    """After one more try."""
    if file is None:
        return False
    file.retry()
    return file.trouble is not None


def save_a_copy(file: SavedFile, data_folder: Callable[[], Path]) -> bool:
    """Goes on in a new file in the data folder, or else in the temporary folder. False if neither takes it."""
    with contextlib.suppress(OSError):  # there may be no temporary folder
        for folder in (data_folder, tempfile.gettempdir):
            if file.save_as(free_path(Path(folder(), file.path.name))) is None:
                return True
    return False


def rescue(file: SavedFile | None, data_folder: Callable[[], Path]) -> str | None:
    """For when the program must end, and nobody can be asked. Returns what the player should know."""
    if file is None or not has_unsaved(file):
        return None
    return say.RESCUED(path=file.path) if save_a_copy(file, data_folder) else say.MOVES_LOST(path=file.path)


def save_elsewhere(file: SavedFile, name: str) -> str | None:
    """Goes on in the new file that a player has named. Returns what went wrong, if anything did."""
    try:
        path = Path(os.path.expanduser(name)).absolute()  # noqa: PTH111 (Path.expanduser raises for an unknown user)
    except OSError as error:  # the working folder has been deleted
        return say.UNWRITABLE(path=name, cause=say.cause(error))
    if os.path.lexists(path):
        return say.EXISTS(path=path)
    return file.save_as(path)
