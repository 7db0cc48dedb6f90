"""Where the bundled program begins. A double click brings no terminal on Linux, and none that stays on Windows."""

import contextlib
import os
import shutil
import subprocess
import sys

from catan_wonders.cli import main
from catan_wonders.kit import phrases as say

# The desktop's own choice comes first. Each is followed by the word after which it takes a command.
TERMINALS = (
    ("xdg-terminal-exec",),
    ("x-terminal-emulator", "-e"),
    ("gnome-terminal", "--"),
    ("ptyxis", "--"),
    ("konsole", "-e"),
    ("xfce4-terminal", "-x"),
    ("xterm", "-e"),
)


def restore_library_path() -> None:
    """PyInstaller points it at the bundle, whose libraries would break a browser or a terminal that we start."""
    if (before := os.environ.pop("LD_LIBRARY_PATH_ORIG", None)) is not None:
        os.environ["LD_LIBRARY_PATH"] = before
    else:
        os.environ.pop("LD_LIBRARY_PATH", None)


def start_in_terminal() -> int | None:
    """None if there is no desktop, or no terminal on it."""
    if os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        for terminal in TERMINALS:
            if shutil.which(terminal[0]):
                environment = {**os.environ, "PYINSTALLER_RESET_ENVIRONMENT": "1"}
                return subprocess.call([*terminal, sys.executable], env=environment)
    return None


def start() -> int:
    may_be_clicked = len(sys.argv) == 1
    if sys.platform == "linux":
        restore_library_path()
        if may_be_clicked and not any(map(os.isatty, range(3))) and (status := start_in_terminal()) is not None:
            return status
    status = main()
    if may_be_clicked and status in (1, 2) and all(map(os.isatty, range(3))):
        with contextlib.suppress(EOFError, KeyboardInterrupt, OSError):  # or the window would take the error with it
            input(say.ENTER_CLOSES())
    return status


if __name__ == "__main__":
    sys.exit(start())
