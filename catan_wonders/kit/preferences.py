"""What is remembered between games. People edit the file too, so a save changes only the fields that were set."""

import json
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, ValidationError

from catan_wonders.kit import phrases as say
from catan_wonders.kit.files import home
from catan_wonders.kit.lines import text_of
from catan_wonders.kit.words import Language, listed
from catan_wonders.kit.writing import write_atomically


class Looks(BaseModel):
    """None leaves it to the terminal or the system."""

    model_config = ConfigDict(strict=True)

    shade: Literal["dark", "light"] | None = None
    ascii: bool | None = None
    language: Language | None = None

    _trouble: Callable[[], str] | None = None  # worded when it is read, by which time the language is known

    @property
    def trouble(self) -> str | None:
        """What a load or a save has found wrong with the file."""
        return self._trouble() if self._trouble else None

    @classmethod
    def load(cls) -> Self:
        """A wrong value costs only that preference."""
        loaded = cls()
        stored = loaded._stored() or {}
        try:
            loaded = cls.model_validate(stored) if stored else loaded
        except ValidationError as error:
            wrong = sorted({str(mistake["loc"][0]) for mistake in error.errors()})
            loaded = cls.model_validate({name: value for name, value in stored.items() if name not in wrong})
            loaded._trouble = lambda: say.PREFERENCES_WRONG(path=_path(), names=listed(map(json.dumps, wrong)))
        loaded.model_fields_set.clear()
        return loaded

    def save(self) -> None:
        """Writes the fields that were set since the last save. A file that cannot be understood is left alone."""
        stored = self._stored()
        if stored is None:
            return
        values = stored | self.model_dump(exclude_unset=bool(stored))  # a new file names every field
        with suppress(OSError):  # the game's own file reports a disk that fails
            write_atomically(_path(), json.dumps(values, indent=1).encode())
            self.model_fields_set.clear()

    def _stored(self) -> dict[str, object] | None:
        """None if there is trouble."""
        path, line = _path(), 1
        try:
            text = text_of(path.read_bytes()) if path.is_file() else ""
            stored = json.loads(text.rstrip() or "{}")
        except OSError as error:
            self._trouble = partial(_unreadable, error)
            return None
        except (ValueError, RecursionError) as error:
            stored, line = None, getattr(error, "lineno", 1)
        if not isinstance(stored, dict):
            self._trouble = lambda: say.PREFERENCES_BROKEN(path=path, line=line)
            return None
        return stored


def _unreadable(error: OSError) -> str:
    return say.PREFERENCES_UNREADABLE(path=_path(), cause=say.cause(error))


def _path() -> Path:
    return home() / "preferences.json"
