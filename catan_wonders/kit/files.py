"""Saving that survives a kill, a full disk, a second window and an outside editor."""

import contextlib
import errno
import os
import shutil
import subprocess
import sys
import threading
import time
import zlib
from collections.abc import Callable, Iterable
from datetime import datetime
from functools import partial
from itertools import count
from pathlib import Path

from catan_wonders.kit import phrases as say
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.lines import read_bytes
from catan_wonders.kit.lock import Lock

_LONGEST_NAME = 255  # bytes


def home() -> Path:
    """The data folder. Raises a `Problem` if CATAN_WONDERS_HOME names a user who does not exist."""
    if chosen := os.environ.get("CATAN_WONDERS_HOME"):
        try:
            return Path(chosen).expanduser()
        except RuntimeError:
            raise Problem("file", say.NO_HOME(path=chosen)) from None
    if sys.platform == "darwin":
        return _home_on_macos()
    from platformdirs import user_data_path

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


def write_atomically(path: Path, data: bytes, private: bool = False) -> None:
    """At every moment the file holds either all of its old content or all of the new. A symbolic link stays one."""
    if not private:
        path = Path(os.path.realpath(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    exists = path.exists()
    if exists and not os.access(path, os.W_OK):
        raise _os_error(errno.EACCES)
    if path.is_dir():
        raise _os_error(errno.EISDIR)
    if path.is_symlink() and not private:
        raise _os_error(errno.ELOOP)
    draft = _hidden_beside(path, "tmp")
    try:
        draft.unlink(missing_ok=True)  # what a kill left there may have other permissions
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, 0o600 if private else 0o666)) as file:
            if exists and not private:
                with contextlib.suppress(OSError):  # some drives have no permissions
                    shutil.copymode(path, draft)
            file.write(data)
            file.flush()
            _sync(file.fileno())
        draft.replace(path)
    except OSError:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise
    with contextlib.suppress(OSError):  # Windows cannot open a folder
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            _sync(folder)
        finally:
            os.close(folder)


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # There, fsync leaves the data in the drive's cache. Not every drive takes the stronger request.
        with contextlib.suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _hidden_beside(path: Path, ending: str) -> Path:
    name = os.fsencode(path.name)
    if len(name) > _LONGEST_NAME - len(f"..{ending}"):
        return path.with_name(f".{path.name[:40]}-{zlib.crc32(name):08x}.{ending}")
    return path.with_name(f".{path.name}.{ending}")


def _os_error(number: int) -> OSError:
    return OSError(number, os.strerror(number))


def write_private(path: Path, data: bytes) -> None:
    """Writes atomically, and nobody but the owner can read the file at any moment. Raises `OSError`."""
    write_atomically(path, data, private=True)


def open_with_desktop(path: Path) -> bool:
    """Hands a file to the system's program for it, without waiting. False if there is no desktop to do that."""
    try:
        if sys.platform == "win32":
            os.startfile(path)
            return True
        if sys.platform != "darwin" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
            return False
        command = ["open" if sys.platform == "darwin" else "xdg-open", str(path.absolute())]
        nowhere = subprocess.DEVNULL
        opener = subprocess.Popen(command, stdin=nowhere, stdout=nowhere, stderr=nowhere, start_new_session=True)
    except OSError:
        return False
    threading.Thread(target=opener.wait, daemon=True).start()
    return True


def write_output(path: Path, data: bytes, magic: bytes) -> None:
    """Writes a command's result. Only a file of the same kind is replaced: a slip must not cost a saved game."""
    try:
        if path.is_fifo() or path.is_char_device():
            _write_to_pipe(path, data)
            return
        folder = Path(os.path.realpath(path)).parent if path.is_symlink() else path.parent
        if not folder.exists():
            raise Problem("file", say.NO_FOLDER(path=folder))
        if path.exists() and not path.is_dir() and not _is_replaceable(path, magic):
            raise Problem("file", say.OTHER_FILE(path=path))
        write_atomically(path, data)
    except BrokenPipeError:
        raise  # the command ends quietly
    except OSError as error:
        raise Problem("file", say.UNWRITABLE(path=path, cause=say.cause(error))) from error


def _is_replaceable(path: Path, magic: bytes) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(magic)).lower() in (b"", magic.lower())


def _write_to_pipe(path: Path, data: bytes) -> None:
    """Or to a device. Opening a pipe that nobody reads would wait for ever, so a reader gets one second to come."""
    if sys.platform == "win32":
        path.write_bytes(data)
        return
    deadline = time.monotonic() + 1
    while True:
        try:
            descriptor = os.open(path, os.O_WRONLY | os.O_NONBLOCK | os.O_NOCTTY)
            break
        except OSError as error:
            if error.errno != errno.ENXIO or time.monotonic() > deadline:
                raise
            time.sleep(0.02)
    os.set_blocking(descriptor, True)
    with os.fdopen(descriptor, "wb") as pipe:
        pipe.write(data)


def latest_first(paths: Iterable[Path]) -> list[Path]:
    """The ordinary files among them, by when they were last written."""
    found = []
    with contextlib.suppress(OSError):
        for path in paths:
            with contextlib.suppress(OSError):  # a dead link must not hide the other games
                if path.is_file():
                    found.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(set(found), reverse=True)]


def dated_path(folder: Path, suffix: str) -> Path:
    return free_path(folder / f"{datetime.now():%Y-%m-%d-%H%M%S}{suffix}")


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
        # Worded when they are read: the write may have been for a phone in another language.
        self._trouble: Callable[[], str] | None = None
        self._news: Callable[[], str] | None = None
        self._content = bytearray()
        self._on_disk = False
        self._lock: Lock | None = None
        self._acquire()
        self._seen = self._signature()

    @property
    def trouble(self) -> str | None:
        return self._trouble() if self._trouble else None

    def read(self) -> bytes:
        self._seen = self._signature()
        if self._seen is not None and not self.path.is_file() and not self.path.is_dir():
            raise Problem("file", say.PLAY_NEEDS_FILE())  # reading a pipe would wait for ever
        self._content = bytearray(read_bytes(self.path))
        self._on_disk = True
        return bytes(self._content)

    @property
    def ends_in_mid_line(self) -> bool:
        return not self._content.rstrip(b"\0\x1a").endswith((b"\n", b"\r"))

    def write(self, text: str) -> None:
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
        if self._on_disk and self._seen is not None and self._signature() == self._seen:
            with contextlib.suppress(OSError):
                return self._write_end(added)
        self._on_disk = False
        return self.retry()

    def retry(self) -> None:
        """Writes what is not on disk, or is there no longer. When all is well, this costs one `stat`."""
        if not self._content or (self._on_disk and self._signature() is not None):
            return
        if self._on_disk and not self.trouble:
            self._news = lambda: say.SAVED_ANEW(path=self.path)
        self._on_disk = False
        try:
            if self.changed_outside():
                self.move_to(free_path(self.path))
                self._news = lambda: say.SAVED_ELSEWHERE(path=self.path)
            if not (self._lock and self._lock.is_held()):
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
            self._trouble, self._on_disk, self._seen = None, True, self._signature()

    def changed_outside(self) -> bool:
        return self._signature() not in (self._seen, None)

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
        self._seen = self._signature()
        self.retry()
        return self.trouble

    def take_news(self) -> str | None:
        """What the player should be told once."""
        news, self._news = self._news, None
        return news() if news else None

    def close(self) -> None:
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
                    raise _os_error(errno.ENOSPC)
                _sync(file.fileno())
            except OSError:
                file.truncate(size)  # half a line could read as another entry
                raise
            finally:
                self._seen = self._signature()

    def _acquire(self) -> None:
        try:
            self._lock = Lock(_hidden_beside(self.path, "lock"))
        except BlockingIOError:
            raise InUse("file", say.IN_USE()) from None
        except OSError:
            return  # a read-only folder, or a drive without locks: `changed_outside` still guards the file

    def _signature(self) -> tuple[int, int, int] | None:
        """Changes when the file is written or replaced."""
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_ino, status.st_size, status.st_mtime_ns
