"""A lock file that keeps a second window out, and that the system frees if the program is killed.

Loading filelock would delay the first frame by a twentieth, so it is used only on Windows, which has no `flock`.
"""

import contextlib
import os
import sys
from pathlib import Path


class Lock:
    def __init__(self, path: Path) -> None:
        """Raises `BlockingIOError` if another window holds it, and another `OSError` if there can be no lock there."""
        self._path = path
        path.parent.mkdir(parents=True, exist_ok=True)
        for _ in range(3):
            with contextlib.ExitStack() as holding:
                self._status = _acquire(path, holding)
                if self.is_held():  # if not, its last holder deleted the file just now
                    self._holding = holding.pop_all()
                    return
        raise OSError("the drive does not tell its files apart")

    def is_held(self) -> bool:
        """A lock whose file was deleted keeps nobody out, and a file of that name may be another window's."""
        try:
            return os.path.samestat(self._path.stat(), self._status)
        except OSError:
            return False

    def release(self) -> None:
        with self._holding, contextlib.suppress(OSError):
            if self.is_held():
                self._path.unlink()


def _acquire(path: Path, holding: contextlib.ExitStack) -> os.stat_result:
    if sys.platform == "win32":
        from filelock import FileLock, Timeout

        try:
            holding.enter_context(FileLock(path, timeout=0, thread_local=False))
        except Timeout:
            raise BlockingIOError from None
        return path.stat()
    import fcntl

    descriptor = os.open(path, os.O_RDWR | os.O_CREAT | os.O_NOFOLLOW, 0o644)
    holding.callback(os.close, descriptor)
    fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    return os.fstat(descriptor)
