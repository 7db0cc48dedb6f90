"""Every file that has been played or served, wherever it lies, so that the history counts it."""

import json
from contextlib import suppress
from pathlib import Path

from catan_wonders.kit.files import home


def opened() -> list[Path]:
    """Also those that are gone: their drive may come back."""
    paths = []
    with suppress(OSError):
        for line in _list().read_bytes().splitlines() if _list().is_file() else ():
            with suppress(ValueError, TypeError, RecursionError):
                paths.append(Path(json.loads(line)))
    return paths


def add(path: Path) -> None:
    """Appends a line, so that two windows do not undo each other's."""
    if path in opened():
        return
    with suppress(OSError):  # the game's own file reports a disk that fails
        home().mkdir(parents=True, exist_ok=True)
        with _list().open("a", encoding="ascii") as file:
            file.write(f"\n{json.dumps(str(path))}")  # the line before may have been cut off


def _list() -> Path:
    return home() / "opened.txt"
