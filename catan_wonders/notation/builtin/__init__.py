"""The built-in maps: each `NAME.wonders` in this folder."""

from pathlib import Path

_FOLDER = Path(__file__).parent
# `board NAME` brings the settings of these maps with it.
SCENARIO_MAPS = (
    "new-shores",
    "new-shores-3",
    "four-islands",
    "four-islands-3",
    "fog-islands",
    "fog-islands-3",
    "through-the-desert",
    "through-the-desert-3",
    "forgotten-tribe",
    "cloth-for-catan",
    "pirate-islands",
    "wonders-of-catan",
    "new-world",
)


def names() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.wonders"))


def lines(name: str) -> list[str]:
    return (_FOLDER / f"{name}.wonders").read_text(encoding="utf-8").splitlines()
