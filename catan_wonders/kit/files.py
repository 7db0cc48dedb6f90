"""Where files lie: the data folder, free names, and which were written last."""

import contextlib
import os
import sys
from collections.abc import Iterable
from datetime import datetime
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from catan_wonders.kit import phrases as say
from catan_wonders.kit.errors import Problem


def home() -> Path:
    """The data folder. Raises a `Problem` if CATAN_WONDERS_HOME names a user who does not exist."""
    if chosen := os.environ.get("CATAN_WONDERS_HOME"):
        try:
            return Path(chosen).expanduser()
        except RuntimeError:
            raise Problem("file", say.NO_HOME(path=chosen)) from None
    if sys.platform == "darwin":
        return _home_on_macos()
    return user_data_path("catan-wonders", appauthor=False)


def _home_on_macos() -> Path:
    """Newer releases of platformdirs follow XDG_DATA_HOME there and older ones do not, so games may lie in either."""
    usual = Path.home() / "Library/Application Support/catan-wonders"
    if not (xdg := os.environ.get("XDG_DATA_HOME", "").strip()):
        return usual
    folders = (usual, Path(xdg, "catan-wonders"))
    owners = {
        path: folder for folder in folders for games in ("*.wonders", "wall/*.wall") for path in folder.glob(games)
    }
    if games := latest_first(owners):
        return owners[games[0]]
    return next((folder for folder in folders if folder.is_dir()), usual)


def free_path(path: Path) -> Path:
    """`path`, or the first of `name-2`, `name-3`… that does not exist."""
    numbered = (path if n == 1 else path.with_stem(f"{path.stem}-{n}") for n in count(1))
    return next(candidate for candidate in numbered if not os.path.lexists(candidate))


def dated_path(folder: Path, suffix: str) -> Path:
    return free_path(folder / f"{datetime.now():%Y-%m-%d-%H%M%S}{suffix}")


def latest_first(paths: Iterable[Path]) -> list[Path]:
    """The ordinary files among them, by when they were last written. Those of one age keep their order."""
    written = {}
    for path in paths:
        with contextlib.suppress(OSError):  # a dead link must not hide the other games
            if path.is_file():
                written[path] = path.stat().st_mtime_ns
    return sorted(written, key=lambda path: -written[path])


def signature(path: Path) -> tuple[int, int, int] | None:
    """Changes when the file is written or replaced. None if there is none."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns
