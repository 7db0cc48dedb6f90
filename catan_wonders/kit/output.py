"""What a command makes for its user: writing it where they asked, and showing it."""

import errno
import os
import subprocess
import sys
import threading
import time
from pathlib import Path

from catan_wonders.kit import phrases as say
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.writing import write_atomically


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
