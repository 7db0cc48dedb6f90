"""The ids of the entries made through `api/entries`, so that none is made twice, not even after a restart."""

import hashlib
from contextlib import suppress
from pathlib import Path

from catan_wonders.kit.files import home
from catan_wonders.kit.writing import write_private
from catan_wonders.play import LiveGame

_REMEMBERED = 5000


def _digest(text: str) -> str:
    return hashlib.blake2b(text.encode(), digest_size=12).hexdigest()


class Receipts:
    """Each names its entry's row and what stands there, time included.

    So one from an earlier run counts only if this game has that entry, and its file needs no syncing: without a
    receipt, a request from before a restart is stale.
    """

    def __init__(self, live: LiveGame) -> None:
        self._live = live
        self._kept: dict[str, str] = {}
        self._appended = _REMEMBERED  # the first receipt writes the file afresh
        with suppress(OSError, ValueError):
            for receipt in _path().read_text("ascii").splitlines() if _path().is_file() else ():
                id, _, rest = receipt.partition(" ")
                row = int(rest.partition(" ")[0])
                if 0 <= row < len(live.game.rows) and receipt == self._receipt(id, row):
                    self._kept[id] = receipt

    def __contains__(self, id: str) -> bool:
        return _digest(id) in self._kept

    def add(self, id: str) -> None:
        """For the entry that has just been made."""
        key = _digest(id)
        receipt = self._kept[key] = self._receipt(key, len(self._live.game.rows) - 1)
        while len(self._kept) > _REMEMBERED:
            del self._kept[next(iter(self._kept))]
        with suppress(OSError):  # the game's own file reports a disk that fails
            if self._appended >= _REMEMBERED or not _path().is_file():
                write_private(_path(), "".join(f"{kept}\n" for kept in self._kept.values()).encode())
                self._appended = 0
            else:
                with _path().open("ab", buffering=0) as file:
                    file.write(f"{receipt}\n".encode())
                self._appended += 1

    def _receipt(self, key: str, row: int) -> str:
        game = self._live.game
        where = self._live.file.path if self._live.file else ""
        return f"{key} {row} {_digest(ascii((str(where), game.written(game.rows[row].line))))}"


def _path() -> Path:
    return home() / "receipts.txt"
