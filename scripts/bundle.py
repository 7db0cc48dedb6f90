"""Builds a zip of the program for the system that this runs on. A player needs no Python for it.

pip install ".[bundle]"
python scripts/bundle.py [FOLDER]    # the zip goes there, or into dist
"""

import argparse
import os
import platform
import re
import runpy
import shutil
import stat
import sys
import sysconfig
import tempfile
import tomllib
import zipfile
from importlib import metadata
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PACKAGE = ROOT / "catan_wonders"
NAME = "catan-wonders"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
LARGEST = 40_000_000  # bytes

# These load their parts by name, which PyInstaller cannot follow.
LOADED_BY_NAME = ("textual.widgets", "rich._unicode_data", "uvicorn", "wakepy")
# Libraries use these if they happen to be installed. The program needs none of them.
LEFT_OUT = (
    "hypothesis",
    "lxml",
    "mypy",
    "numpy",
    "pytest",
    "readline",
    "setuptools",
    "tkinter",
    "PIL._avif",
    "PIL._webp",
)


def dependencies() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [re.split(r"[^\w.-]", requirement)[0] for requirement in project["dependencies"]]


def own_files() -> list[str]:
    """Every module and every other file of the package, as options for PyInstaller."""
    options = []
    for path in sorted(PACKAGE.rglob("*")):
        inside = path.relative_to(ROOT)
        if path.suffix == ".py" and path.stem != "__main__":
            options.append("--hidden-import=" + ".".join(inside.with_suffix("").parts).removesuffix(".__init__"))
        elif path.is_file() and path.suffix not in (".py", ".pyc"):
            options.append(f"--add-data={path}{os.pathsep}{inside.parent}")
    return options


def freeze(work: Path) -> Path:
    """A folder and not one file, which would be unpacked anew at every start."""
    import PyInstaller.__main__

    PyInstaller.__main__.run(
        [
            str(ROOT / "scripts" / "bundle_start.py"),
            *("--onedir", "--console", "--noupx", "--log-level=WARN", f"--name={NAME}", f"--paths={ROOT}"),
            *(f"--specpath={work}", f"--workpath={work / 'build'}", f"--distpath={work}"),
            *own_files(),
            "--collect-data=reportlab",  # the PDFs' font
            *(["--strip"] if sys.platform == "linux" else []),
            *(f"--collect-submodules={package}" for package in LOADED_BY_NAME),
            *(f"--exclude-module={module}" for module in LEFT_OUT),
            *(f"--recursive-copy-metadata={name}" for name in dependencies()),  # it holds their licences
        ]
    )
    return work / NAME


def add_papers(folder: Path) -> None:
    shutil.copy(ROOT / "LICENSE", folder / "LICENSE.txt")
    shutil.copy(ROOT / "scripts" / "bundle_readme.txt", folder / "README.txt")
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    for licence in [path for place in places for path in place.glob("LICENSE*.txt")][:1]:
        shutil.copy(licence, folder / "_internal" / "LICENSE-Python.txt")


def pack(folder: Path, target: Path) -> None:
    """Keeps symbolic links, without which macOS takes the signature of its Python for broken."""
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in sorted(folder.rglob("*")):
            name = path.relative_to(folder.parent).as_posix()
            if path.is_symlink():
                link = zipfile.ZipInfo(name)
                link.external_attr = (stat.S_IFLNK | 0o755) << 16
                archive.writestr(link, str(path.readlink()))
            else:
                archive.write(path, name)


def main() -> None:
    parser = argparse.ArgumentParser(description="Builds a zip of the program for this system.")
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "dist", help="where the zip goes")
    folder = parser.parse_args().folder
    try:
        for name in ("pyinstaller", *dependencies()):
            metadata.version(name)
        folder.mkdir(parents=True, exist_ok=True)
    except metadata.PackageNotFoundError as missing:
        sys.exit(f'{missing.name} is not installed. Run this in {ROOT}: pip install ".[bundle]"')
    except OSError as error:
        sys.exit(f"The folder {folder} cannot be made: {error.strerror}")
    version = runpy.run_path(str(PACKAGE / "__init__.py"))["__version__"]
    target = folder / f"{NAME}-{version}-{SYSTEM}-{platform.machine().lower()}.zip"
    with tempfile.TemporaryDirectory() as work:
        frozen = freeze(Path(work))
        add_papers(frozen)
        pack(frozen, target)
    size = target.stat().st_size
    print(f"{target}: {size / 1e6:.1f} MB")
    if size > LARGEST:
        sys.exit(f"That is over {LARGEST / 1e6:.0f} MB. Build it in an environment that holds nothing else.")


if __name__ == "__main__":
    main()
