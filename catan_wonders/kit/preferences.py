"""What is remembered between games. A broken file or value costs only that preference.

The first frame needs these values, and loading pydantic would delay it, so they are checked here by their annotations.
"""

import contextlib
import json
from dataclasses import dataclass, fields
from pathlib import Path
from types import UnionType
from typing import Annotated, Literal, Self, Union, get_args, get_origin

from catan_wonders.kit.files import home, write_atomically
from catan_wonders.kit.words import Language


@dataclass
class Looks:
    """None leaves it to the terminal or the system."""

    shade: Literal["dark", "light"] | None = None
    ascii: bool | None = None
    language: Language | None = None

    @classmethod
    def load(cls) -> Self:
        stored, loaded = _stored(), cls()
        for field in fields(cls):
            if field.name in stored and _fits(stored[field.name], field.type):
                setattr(loaded, field.name, stored[field.name])
        return loaded

    def save(self) -> None:
        # What the other game, or a later release, keeps in the file stays there.
        values = _stored() | {field.name: getattr(self, field.name) for field in fields(self)}
        with contextlib.suppress(OSError):  # the game's own file reports a disk that fails
            write_atomically(_path(), json.dumps(values, indent=1).encode())


def _path() -> Path:
    return home() / "preferences.json"


def _stored() -> dict[str, object]:
    try:
        stored = json.loads(_path().read_bytes()) if _path().is_file() else {}
    except (OSError, ValueError, RecursionError):
        return {}
    return stored if isinstance(stored, dict) else {}


def _fits(value: object, annotation: object) -> bool:
    """
    >>> _fits(5, Annotated[int, range(6)]), _fits(True, int), _fits(None, Literal["dark"] | None)
    (True, False, True)
    """
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _fits(value, arguments[0]) and value in arguments[1]
    if origin in (Union, UnionType):
        return any(_fits(value, option) for option in arguments)
    if origin is Literal:
        return value in arguments
    return type(value) is annotation
