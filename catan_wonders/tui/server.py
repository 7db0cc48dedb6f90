"""What the screen needs of the host that serves the phones. The command line brings the two together."""

from collections.abc import Callable
from pathlib import Path
from typing import Literal, Protocol

from catan_wonders.play import LiveGame


class Server(Protocol):
    is_overdue: bool

    @property
    def is_local(self) -> bool: ...

    def url(self, link: Literal["play", "watch"]) -> str: ...

    def where(self) -> str: ...

    def who_has_joined(self) -> dict[str, bool]: ...

    def switch_to(self, live: LiveGame) -> None: ...

    def try_next_address(self) -> bool: ...

    def renew(self) -> None: ...

    def stop(self, for_good: bool = False) -> None: ...

    async def run(self) -> None: ...


class Hosting(Protocol):
    def served_on(self, path: Path) -> str | None:
        """None if that game was not being served. Otherwise the address that was named for it, or "" for any."""

    def start(self, live: LiveGame, address: str, tell: Callable[[str], None], changed: Callable[[], None]) -> Server:
        """Raises a `Problem` if it cannot listen."""
