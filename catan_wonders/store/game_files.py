"""Finding the games among files and folders."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from catan_wonders.kit.errors import Problem
from catan_wonders.kit.files import latest_first
from catan_wonders.kit.lines import decode, read_bytes
from catan_wonders.notation.header import read_header
from catan_wonders.store.opened_games import opened
from catan_wonders.store.preferences import Preferences
from catan_wonders.store.saved_games import SUFFIX, saved

_DELETED = "deleted"


def game_files(paths: Sequence[Path] = ()) -> list[Path]:
    """The files named and the games in the folders named, each once; without paths, all games that were played."""
    found = [] if paths else [file for file in sorted(_played()) if _may_be_game(file)]
    for path in paths:
        found += _games_under(path) if os.path.isdir(path) else [path]  # noqa: PTH112 (Path.is_dir can raise)
    once: dict[object, Path] = {}
    for file in found:
        once.setdefault(_identity(file), file)
    return list(once.values())


def _played() -> list[Path]:
    return [*saved(Preferences.load().last_file), *latest_first(opened())]


def latest_game(also: str = "") -> Path | None:
    """The saved game that was written last. The file `also` counts as saved."""
    return next(filter(_may_be_game, saved(also)), None)


def _games_under(folder: Path) -> Iterator[Path]:
    """A folder that cannot be read is among them, so that whoever tries to read it says why."""
    errors: list[OSError] = []
    for parent, folders, names in os.walk(folder, onerror=errors.append):
        folders[:] = sorted(name for name in folders if name != _DELETED and not name.startswith("."))
        files = (Path(parent, name) for name in sorted(names) if name.lower().endswith(SUFFIX))
        yield from filter(_may_be_game, files)
    yield from (Path(error.filename) for error in errors)


def _may_be_game(file: Path) -> bool:
    """False for a map, a pipe, and the hidden twin that macOS leaves on other disks. A damaged game is a game."""
    try:
        if file.name.startswith("._") or (file.exists() and not file.is_file()):
            return False
        return bool(read_header(decode(read_bytes(file)))[0].seats)
    except (Problem, OSError):
        return True


def _identity(file: Path) -> object:
    """The same for every path to one file, also through links and in other letter case."""
    try:
        status = file.stat()
    except OSError:
        return file
    return (status.st_dev, status.st_ino) if status.st_ino else os.path.realpath(file)
