"""Saving that survives a kill, a full disk, a second window and an outside editor."""

import contextlib
import errno
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from catan_wonders.kit import phrases as say
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.files import free_path, signature
from catan_wonders.kit.lines import read_bytes
from catan_wonders.kit.writing import hidden_beside, sync, write_atomically


class InUse(Problem):
    """Another window holds the file."""


def _not_saved(error: OSError) -> str:
    return say.NOT_SAVED(cause=say.cause(error))


class SavedFile:
    """One window's hold on one file.

    Writing never raises. If it fails, `trouble` says why, the content stays in memory, and the next
    write or `retry` tries again. What another program wrote is never written over: the game moves to a copy.
    """

    def __init__(self, path: Path) -> None:
        self.path = Path(os.path.realpath(path))
        self.before_change: Callable[[], None] | None = None  # for what must reach the disk first
        # Worded when they are read: the write may have been for a phone in another language.
        self._trouble: Callable[[], str] | None = None
        self._news: Callable[[], str] | None = None
        self._content = bytearray()
        self._on_disk = False
        self._lock: BaseFileLock | None = None
        self._acquire()
        self._seen = signature(self.path)

    @property
    def trouble(self) -> str | None:
        return self._trouble() if self._trouble else None

    def read(self) -> bytes:
        self._seen = signature(self.path)
        if self._seen is not None and not self.path.is_file() and not self.path.is_dir():
            raise Problem("file", say.PLAY_NEEDS_FILE())  # reading a pipe would wait for ever
        self._content = bytearray(read_bytes(self.path))
        self._on_disk = True
        return bytes(self._content)

    @property
    def ends_in_mid_line(self) -> bool:
        return not self._content.rstrip(b"\0\x1a").endswith((b"\n", b"\r"))

    def write(self, text: str) -> None:
        if self.before_change:
            self.before_change()
        self._content = bytearray(text.encode())
        self._on_disk = False
        self.retry()

    def append(self, text: str) -> None:
        """Adds to the content, at a cost that does not grow with the game."""
        data = text.encode()
        self._content += data
        self._change_end(data)

    def cut(self, text: str) -> None:
        """Takes off the text that the content ends with, at the same cost."""
        del self._content[-len(text.encode()) :]
        self._change_end(b"")

    def _change_end(self, added: bytes) -> None:
        if self.before_change:
            self.before_change()
        if self._on_disk and self._seen is not None and signature(self.path) == self._seen:
            with contextlib.suppress(OSError):
                return self._write_end(added)
        self._on_disk = False
        return self.retry()

    def retry(self) -> None:
        """Writes what is not on disk, or is there no longer. When all is well, this costs one `stat`."""
        if not self._content or (self._on_disk and signature(self.path) is not None):
            return
        if self._on_disk and not self.trouble:
            self._news = lambda: say.SAVED_ANEW(path=self.path)
        self._on_disk = False
        try:
            if self.changed_outside():
                self.move_to(free_path(self.path))
                self._news = lambda: say.SAVED_ELSEWHERE(path=self.path)
            if not self._is_locked():
                self.close()
                self._acquire()
            write_atomically(self.path, bytes(self._content))
        except OSError as error:
            self._trouble, self._news = partial(_not_saved, error), None
        except InUse:
            self._trouble, self._news = lambda: say.NOT_SAVED(cause=say.OPEN_ELSEWHERE()), None
        else:
            if self.trouble and not self._news:
                self._news = lambda: say.SAVED_AGAIN()
            self._trouble, self._on_disk, self._seen = None, True, signature(self.path)

    def changed_outside(self) -> bool:
        return signature(self.path) not in (self._seen, None)

    def move_to(self, path: Path) -> None:
        """Leaves the present file as it is; the next write goes to `path`."""
        self.close()
        self.path, self._seen, self._on_disk = path, None, False

    def save_as(self, path: Path) -> str | None:
        """Goes on in a new file. If that cannot be written, returns why and keeps to the present one."""
        try:
            write_atomically(path, bytes(self._content))
        except OSError as error:
            return say.UNWRITABLE(path=path, cause=say.cause(error))
        self.move_to(Path(os.path.realpath(path)))
        self._seen = signature(self.path)
        self.retry()
        return self.trouble

    def take_news(self) -> str | None:
        """What the player should be told once."""
        news, self._news = self._news, None
        return news() if news else None

    def close(self) -> None:
        if self._is_locked():
            with contextlib.suppress(OSError):  # on Windows it is the release that deletes it
                self._lock_path.unlink()
        if self._lock:
            self._lock.release()
            self._lock = None

    def _write_end(self, added: bytes) -> None:
        size = len(self._content) - len(added)
        with self.path.open("ab", buffering=0) as file:
            try:
                if not added:
                    file.truncate(size)
                elif file.write(added) != len(added):
                    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
                sync(file.fileno())
            except OSError:
                file.truncate(size)  # half a line could read as another entry
                raise
            finally:
                self._seen = signature(self.path)

    def _acquire(self) -> None:
        lock = FileLock(self._lock_path, blocking=False, thread_local=False)
        try:
            lock.acquire()
            self._lock, self._lock_status = lock, self._lock_path.stat()
        except Timeout:
            raise InUse("file", say.IN_USE()) from None
        except OSError:
            return  # a read-only folder, or a drive without locks: `changed_outside` still guards the file

    def _is_locked(self) -> bool:
        """A lock whose file was deleted keeps nobody out, and a file of that name may be another window's."""
        try:
            return self._lock is not None and os.path.samestat(self._lock_path.stat(), self._lock_status)
        except OSError:
            return False

    @property
    def _lock_path(self) -> Path:
        return hidden_beside(self.path, "lock")
