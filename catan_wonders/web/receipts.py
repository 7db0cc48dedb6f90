"""The ids of the requests that have changed the game, so that none does so twice, not even after a kill."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import zip_longest
from pathlib import Path

from catan_wonders.kit.files import home
from catan_wonders.kit.writing import write_private
from catan_wonders.play import LiveGame

_REMEMBERED = 5000


class Receipts:
    """Each is written before its entry, and names the entry's row and what stands there, time included.

    So one from an earlier run counts only if the game has that entry.
    """

    def __init__(self, live: LiveGame | None) -> None:
        self.live = live
        self._kept: dict[str, str] = {}
        self._appended = _REMEMBERED  # the first receipt writes the file afresh
        if live and live.file:
            with suppress(OSError):
                self._load(live, live.file.path)

    def __contains__(self, id: str) -> bool:
        return _digest(id) in self._kept

    @contextmanager
    def issuing(self, id: str) -> Iterator[None]:
        """The id gets a receipt if the game changes inside the block."""
        live = self.live
        if not (live and (file := live.file)):
            yield
            return
        before = [row.line for row in live.game.rows]

        def issue() -> None:
            file.before_change = None
            now = (row.line for row in live.game.rows)
            first_new = next((row for row, (old, new) in enumerate(zip_longest(before, now)) if old != new), None)
            if first_new is not None and first_new < len(live.game.rows):
                self._add(_digest(id), _proof(live, first_new))
            else:  # as after an undo: no row shows that it was done, so it counts in this run only
                self._add(_digest(id), "")

        file.before_change = issue
        try:
            yield
        finally:
            file.before_change = None

    def save(self) -> None:
        with suppress(OSError):  # the game's own file reports a disk that fails
            write_private(_path(), "".join(f"{key} {proof}\n" for key, proof in self._kept.items()).encode())
            self._appended = 0

    def _add(self, key: str, proof: str) -> None:
        self._kept[key] = proof
        if len(self._kept) > _REMEMBERED:
            del self._kept[next(iter(self._kept))]
        if self._appended >= _REMEMBERED:
            self.save()
            return
        self._appended += 1
        try:
            with _path().open("r+b") as file:
                file.seek(0, os.SEEK_END)
                file.write(f"{key} {proof}\n".encode())
        except OSError:
            self.save()

    def _load(self, live: LiveGame, path: Path) -> None:
        for receipt in _path().read_text("ascii", "replace").splitlines() if _path().is_file() else ():
            key, _, proof = receipt.partition(" ")
            with suppress(ValueError, IndexError):
                row = int(proof.partition(" ")[0])
                if proof in (_proof(live, row), _proof(live, row, str(path))):
                    self._kept[key] = _proof(live, row)


def _proof(live: LiveGame, row: int, path: str = "") -> str:
    """Earlier releases put the path in, so theirs did not outlast a move to a copy."""
    return f"{row} {_digest(ascii((path, live.game.written(live.game.rows[row].line))))}"


def _digest(text: str) -> str:
    return hashlib.blake2b(text.encode(), digest_size=12).hexdigest()


def _path() -> Path:
    return home() / "receipts.txt"
