"""Writing a file so that a kill or a power cut leaves it whole."""

import contextlib
import os
import shutil
import sys
import zlib
from functools import partial
from pathlib import Path

if sys.platform != "win32":
    import fcntl

_LONGEST_NAME = 255  # bytes


def write_atomically(path: Path, data: bytes) -> None:
    """At every moment the file holds either all of its old content or all of the new. A symbolic link stays one."""
    path = Path(os.path.realpath(path))
    with contextlib.suppress(FileNotFoundError):
        path.open("r+b").close()  # replacing it would succeed even where it is read-only
    _replace(path, data, is_private=False)


def write_private(path: Path, data: bytes) -> None:
    """Writes atomically, and nobody but the owner can read the file at any moment."""
    _replace(path, data, is_private=True)


def _replace(path: Path, data: bytes, is_private: bool) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = hidden_beside(path, "tmp")
    try:
        draft.unlink(missing_ok=True)  # what a kill left there may have other permissions
        with open(draft, "xb", opener=partial(os.open, mode=0o600 if is_private else 0o666)) as file:
            if not is_private:
                with contextlib.suppress(OSError):  # the file is new, or its drive has no permissions
                    shutil.copymode(path, draft)
            file.write(data)
            file.flush()
            sync(file.fileno())
        draft.replace(path)
    except OSError:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise
    with contextlib.suppress(OSError):  # Windows cannot open a folder
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            sync(folder)
        finally:
            os.close(folder)


def sync(descriptor: int) -> None:
    if sys.platform == "darwin":
        # There, fsync leaves the data in the drive's cache. Not every drive takes the stronger request.
        with contextlib.suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def hidden_beside(path: Path, ending: str) -> Path:
    name = os.fsencode(path.name)
    if len(name) > _LONGEST_NAME - len(f"..{ending}"):
        return path.with_name(f".{path.name[:40]}-{zlib.crc32(name):08x}.{ending}")
    return path.with_name(f".{path.name}.{ending}")
