"""What the table chose last time."""

from pathlib import Path

from pydantic import Field

from catan_wonders.kit.errors import Problem
from catan_wonders.kit.preferences import Looks
from catan_wonders.notation.header import Header, read_header, write_header
from catan_wonders.store import opened_games


class Preferences(Looks):
    advisor: bool = True
    rotation: int = Field(default=0, ge=0, le=5)
    last_table: str = ""  # the header of the latest new game
    last_file: str = ""  # so that a game outside the data folder is resumed too
    host: str = ""  # the address to serve the phones on
    turn_limit: int = Field(default=0, ge=0, le=24 * 3600)  # in seconds; 0 is none
    clock: bool = False

    def table(self) -> Header | None:
        try:
            return read_header(self.last_table.split("\n"))[0]
        except Problem:
            return None

    def remember(self, header: Header) -> None:
        self.last_table = write_header(header.for_new_game())
        self.save()

    def remember_file(self, path: Path) -> None:
        """For the next start, and for the history."""
        if self.last_file:  # an earlier release kept no list
            opened_games.add(Path(self.last_file))
        opened_games.add(path)
        self.last_file = str(path)
        self.save()
