"""Runs or tests this checkout with nothing but Python 3.11+.

    python3 run.py [ARGUMENT...]     catan-wonders, with those arguments
    python3 run.py test [ARGUMENT...]    the tests; arguments go to pytest

The first call installs the dependencies into .venv.
"""

from __future__ import annotations

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
NO_VENV = (
    "The folder must be writable, and Debian and Ubuntu need the package python3-venv. / "
    "Der Ordner muss beschreibbar sein, und Debian und Ubuntu brauchen das Paket python3-venv."
)


def install(extras: str) -> None:
    stamp = VENV / f"installed{extras}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing into / Installiere nach {VENV} ...", file=sys.stderr)
    if not PYTHON.exists() or not any(VENV.glob("installed*")):
        try:
            venv.create(VENV, with_pip=True, clear=True, symlinks=os.name != "nt")
        except (OSError, subprocess.CalledProcessError) as error:
            sys.exit(f"{error}\n{NO_VENV}")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", f".{extras}"]
    if subprocess.call(pip, cwd=ROOT, stdout=sys.stderr, stdin=subprocess.DEVNULL):
        sys.exit("The installation failed; it needs the internet once. / Die Installation braucht einmal Internet.")
    stamp.write_text(wanted)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this script is what an older Python meets first
        sys.exit("catan-wonders needs Python 3.11 or newer. / catan-wonders braucht Python 3.11 oder neuer.")
    if arguments[:1] == ["test"]:
        install("[test]")
        return subprocess.call([str(PYTHON), "-m", "pytest", "-n", "auto", "-rsfE", *arguments[1:]], cwd=ROOT)
    install("")
    command = [str(PYTHON), "-m", "catan_wonders", *arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
