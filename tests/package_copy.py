"""A copy of the package with something added to it, run in a process of its own."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import catan_wonders

PACKAGE = Path(catan_wonders.__file__).parent


def copy_with(folder, files, register, after, id):
    """The id gets its line in that package's list."""
    copy = shutil.copytree(PACKAGE, folder / "catan_wonders")
    for name, source in files.items():
        (copy / name).write_text(source, encoding="utf-8")
    listing = copy / register / "__init__.py"
    lines = listing.read_text(encoding="utf-8").replace(f'    "{after}",\n', f'    "{after}",\n    "{id}",\n')
    listing.write_text(lines, encoding="utf-8")


def python(folder, *arguments):
    # The copy comes first on the path, and the repository gives `tests`.
    path = os.pathsep.join([str(folder), str(PACKAGE.parent), os.environ.get("PYTHONPATH", "")])
    environment = os.environ | {"PYTHONPATH": path, "PYTHONUTF8": "1"}
    command = [sys.executable, *arguments]
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def run(folder, command):
    return python(folder, "-m", "catan_wonders", *command.split())
