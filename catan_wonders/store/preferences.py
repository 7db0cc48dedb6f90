"""What the table chose last time."""

from dataclasses import dataclass
from typing import Annotated

from catan_wonders.kit.errors import Problem
from catan_wonders.kit.preferences import Looks
from catan_wonders.notation.header import Header, read_header, write_header


@dataclass
class Preferences(Looks):
    advisor: bool = True
    rotation: Annotated[int, range(6)] = 0
    last_table: str = ""  # the header of the latest new game
    last_file: str = ""  # so that a game outside the data folder is resumed too
    host: str = ""  # the address to serve the phones on
    turn_limit: Annotated[int, range(24 * 3600 + 1)] = 0  # in seconds; 0 is none
    clock: bool = False

    def table(self) -> Header | None:
        try:
            return read_header(self.last_table.split("\n"))[0]
        except Problem:
            return None

    def remember(self, header: Header) -> None:
        self.last_table = write_header(header.for_new_game())
        self.save()
