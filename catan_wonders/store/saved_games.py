"""The saved games. Deleting one moves it into a folder from which it can be brought back."""

import shutil
from pathlib import Path

from catan_wonders.kit import phrases
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.files import dated_path, free_path, home, latest_first
from catan_wonders.kit.lines import decode, read_bytes
from catan_wonders.kit.saved_file import SavedFile
from catan_wonders.timeline.game import Game

SUFFIX = ".wonders"
TOUR = Path(__file__).with_name("tour.wonders")  # where the guided tour begins; its steps depend on this position


def _bin() -> Path:
    return home() / "deleted"


def new_path() -> Path:
    return dated_path(home(), SUFFIX)


def saved(also: str = "") -> list[Path]:
    """Those of the data folder, and the file `also`; the latest first."""
    in_the_folder = sorted(home().resolve().glob(f"*{SUFFIX}"), reverse=True)
    return latest_first([Path(also), *in_the_folder] if also else in_the_folder)


def deleted() -> list[Path]:
    return latest_first(_bin().glob("*"))


def read(path: Path) -> Game:
    return Game.read(decode(read_bytes(path)))


def delete(path: Path) -> Path:
    """Returns where it lies now. Raises a `Problem` if a window has it open."""
    return _move(path, _bin())


def restore(path: Path) -> Path:
    return _move(path, home())


def _move(path: Path, folder: Path) -> Path:
    hold = SavedFile(path)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        return Path(shutil.move(path, free_path((folder / path.name).with_suffix(SUFFIX))))
    except OSError as error:
        raise Problem("file", phrases.UNWRITABLE(path=path, cause=phrases.cause(error))) from error
    finally:
        hold.close()
