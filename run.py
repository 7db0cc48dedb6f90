"""Runs or tests this checkout with nothing but Python 3.11+.

    python3 run.py [ARGUMENT...]     catan-wonders, with those arguments
    python3 run.py test [ARGUMENT...]    the tests; arguments go to pytest

The first call installs the dependencies into .venv.
"""

from __future__ import annotations

import os
import signal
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
TOO_OLD = """\
catan-wonders needs Python 3.11 or newer, and this is {version}. Get one from https://www.python.org/downloads/,
or run one of these lines in {folder}. Both fetch a Python by themselves.

catan-wonders braucht Python 3.11 oder neuer, und dies ist {version}. Hol es dir von https://www.python.org/downloads/,
oder führe eine dieser Zeilen in {folder} aus. Beide laden selbst ein Python herunter.

    uv tool install .
    pipx install --python 3.13 --fetch-missing-python ."""


def requirements(extra: str) -> list[str]:
    import tomllib  # an older Python lacks it, and must get as far as being told so

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [*project["dependencies"], *project["optional-dependencies"].get(extra, [])]


def install(extra: str = "") -> None:
    """Only the dependencies: Python 3.11 on Windows cannot read an editable install's path if it has an umlaut."""
    needed = requirements(extra)
    stamp, wanted = VENV / f"installed{extra}", "\n".join(needed)
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing into / Installiere nach {VENV} ...", file=sys.stderr)
    if not PYTHON.exists() or not any(VENV.glob("installed*")):
        try:
            venv.create(VENV, with_pip=True, clear=True, symlinks=os.name != "nt")
        except (OSError, subprocess.CalledProcessError) as error:
            sys.exit(f"{error}\n{NO_VENV}")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *needed]
    if subprocess.call(pip, cwd=ROOT, stdout=sys.stderr, stdin=subprocess.DEVNULL):
        sys.exit("The installation failed; it needs the internet once. / Die Installation braucht einmal Internet.")
    stamp.write_text(wanted)


def hand_over(module: str, arguments: list[str]) -> int:
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    command = [str(PYTHON), "-P", "-m", module, *arguments]  # -P: no file in the player's folder is taken for a module
    if sys.platform != "win32":
        os.execv(command[0], command)
    for number in (signal.SIGINT, signal.SIGBREAK):  # the console sends these to the program too, which ends by itself
        signal.signal(number, lambda *_: None)
    return subprocess.call(command)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this script is what an older Python meets first
        sys.exit(TOO_OLD.format(version=sys.version.split()[0], folder=ROOT))
    if arguments[:1] == ["test"]:
        install("test")
        os.chdir(ROOT)
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # many tests start the program, and would compile it each time
        return hand_over("pytest", ["-n", "auto", "--dist", "worksteal", "-rsfE", *arguments[1:]])
    install()
    return hand_over("catan_wonders", arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
