"""The two secrets, the port and the games being served, kept so that open pages find their way back."""

import json
import os
import secrets
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from catan_wonders.kit.files import home
from catan_wonders.kit.writing import write_private

Link = Literal["play", "watch"]

_SIGNS = "0123456789abcdefghjkmnpqrstvwxyz"  # 5 bits each, without the letters that look like others
_LOOK_ALIKES = str.maketrans("oil", "011")
_WATCH_LENGTH = 6
_PLAY_LENGTH = 20  # the longest link of an IPv4 address still fits a QR code of 29 modules
_REMEMBERED_GAMES = 20
HIGHEST_PORT = 65535


def _secret(length: int) -> str:
    return "".join(secrets.choice(_SIGNS) for _ in range(length))


class Links(BaseModel):
    model_config = ConfigDict(strict=True)

    watch: str = Field(default_factory=lambda: _secret(_WATCH_LENGTH), pattern=f"^[{_SIGNS}]{{{_WATCH_LENGTH}}}$")
    play: str = Field(default_factory=lambda: _secret(_PLAY_LENGTH), pattern=f"^[{_SIGNS}]{{{_PLAY_LENGTH}}}$")
    port: int = Field(default=0, ge=0, le=HIGHEST_PORT)  # 0: none yet
    address: str = ""  # the one that the table chose, if any
    games: dict[str, str] = {}  # each file being served, with the address named for it

    @staticmethod
    def load() -> "Links":
        """A missing or damaged file gives new secrets."""
        try:
            return Links.model_validate(json.loads(_path().read_bytes())) if Links.are_on_disk() else Links()
        except (OSError, ValueError, RecursionError):
            return Links()

    @staticmethod
    def are_on_disk() -> bool:
        return os.path.isfile(_path())  # noqa: PTH113 (Path.is_file can raise)

    def save(self) -> None:
        """Raises `OSError`."""
        write_private(_path(), json.dumps(dict(self), indent=1).encode())  # pydantic's JSON refuses some file names

    def add_game(self, path: str, address: str) -> None:
        others = [game for game in self.games.items() if game[0] != path]
        self.games = dict([*others, (path, address)][-_REMEMBERED_GAMES:])

    def renew(self) -> None:
        self.watch, self.play = _secret(_WATCH_LENGTH), _secret(_PLAY_LENGTH)

    def opened_by(self, typed: str) -> Link | None:
        """Forgives what a remote control does to a secret: capitals, and a letter for the digit that looks like it."""
        secret = typed.lower().translate(_LOOK_ALIKES).encode(errors="replace")
        if secrets.compare_digest(secret, self.play.encode()):
            return "play"
        return "watch" if secrets.compare_digest(secret, self.watch.encode()) else None


def _path() -> Path:
    return home() / "links.json"
