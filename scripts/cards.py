"""Writes the pictures to assets/wonders/ and the ready sheets to assets/cards/.

python scripts/cards.py
"""

from pathlib import Path
from typing import get_args

from catan_wonders.kit.words import Language, speaking, use_language
from catan_wonders.printing import Paper, sheet
from catan_wonders.printing.svg import wonder_svg
from catan_wonders.text.rulebook import WONDERS

ASSETS = Path(__file__).resolve().parent.parent / "assets"


def pictures() -> dict[Path, bytes]:
    with speaking("en"):
        return {ASSETS / "wonders" / f"{id}.svg": wonder_svg(id).encode() for id in WONDERS}


def sheets() -> dict[Path, bytes]:
    made = {}
    for language in get_args(Language):
        use_language(language)
        for paper in get_args(Paper):
            made[ASSETS / "cards" / f"wonders-{paper}-{language}.pdf"] = sheet(paper)
    return made


def main() -> None:
    for path, content in (pictures() | sheets()).items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


if __name__ == "__main__":
    main()
