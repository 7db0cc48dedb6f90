"""The two secrets, the port and the games being served, kept so that open pages find their way back."""

import json
import re
import secrets
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Literal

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


@dataclass
class Links:
    watch: str = field(default_factory=lambda: _secret(_WATCH_LENGTH))
    play: str = field(default_factory=lambda: _secret(_PLAY_LENGTH))
    port: int = 0  # 0: none yet
    address: str = ""  # the one that the table chose, if any
    games: dict[str, str] = field(default_factory=dict)  # each file being served, with the address named for it

    @staticmethod
    def load() -> "Links":
        """A missing or damaged file gives new secrets."""
        try:
            stored = json.loads(_path().read_bytes()) if _path().is_file() else {}
            links = Links(*(stored[name] for name in ("watch", "play", "port", "address", "games")))
            return links if links._is_sound() else Links()
        except (OSError, ValueError, TypeError, KeyError, RecursionError):
            return Links()

    def _is_sound(self) -> bool:
        return bool(
            re.fullmatch(f"[{_SIGNS}]{{{_WATCH_LENGTH}}}", self.watch)
            and re.fullmatch(f"[{_SIGNS}]{{{_PLAY_LENGTH}}}", self.play)
            and type(self.port) is int
            and 0 <= self.port <= HIGHEST_PORT
            and isinstance(self.address, str)
            and isinstance(self.games, dict)
            and all(isinstance(address, str) for address in self.games.values())
        )

    def save(self) -> None:
        """Raises `OSError`."""
        write_private(_path(), json.dumps(asdict(self), indent=1).encode())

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
