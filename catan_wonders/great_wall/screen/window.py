"""One window on the card game: opening, starting and leaving games."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

from catan_wonders.great_wall import notation
from catan_wonders.great_wall.record import replay
from catan_wonders.great_wall.saved_game import SavedGame
from catan_wonders.great_wall.screen.setup import Player, Setup
from catan_wonders.great_wall.screen.table import Table
from catan_wonders.great_wall.state import shuffled
from catan_wonders.kit.files import dated_path, home, latest_first
from catan_wonders.kit.preferences import Looks
from catan_wonders.kit.saved_file import SavedFile
from catan_wonders.kit.screen.window import FileWindow


class Window(FileWindow):
    def __init__(self, random: Random | None = None) -> None:
        super().__init__(Looks.load())
        self.table: Table | None = None
        self._random = random or Random()

    def resume(self) -> None:
        """The latest game of the data folder if it is unfinished, else a new one."""
        self.open_latest(latest_first(self.data_folder().glob("*.wall")))
        if self.table and self.table.game.state.phase == "over":
            last = self._rematch()
            self.release()
            self.reset(Setup(self._begin, last))

    def set_up(self, file: SavedFile | None = None, notes: Sequence[str] = ()) -> None:
        self.push(Setup(lambda players: self._begin(players, file, notes), self._rematch()))

    def take_up(self, file: SavedFile, lines: list[str], unsaved: bool = False) -> None:
        game = SavedGame(file, lines)
        if unsaved:
            game.save()
        self.hold(file)
        self.table = Table(game, lambda: self.once_saved(self.set_up), paused=not unsaved)
        self.reset(self.table)

    def check(self, lines: list[str]) -> None:
        replay(lines)

    def is_finished(self, lines: list[str]) -> bool:
        return replay(lines).state.phase == "over"

    def data_folder(self) -> Path:
        return home() / "wall"

    def press(self, key: str) -> None:
        if self.file:
            self.file.retry()
        super().press(key)

    def release(self) -> None:
        if self.table:
            self.table.close()
        self.table = None
        super().release()

    def _rematch(self) -> list[Player]:
        """The same players, with the next one starting."""
        if self.table is None:
            return []
        players = [(name, self.table.game.level(seat)) for seat, name in enumerate(self.table.game.record.names)]
        return [*players[1:], players[0]]

    def _begin(self, players: list[Player], file: SavedFile | None = None, notes: Sequence[str] = ()) -> None:
        deal = shuffled(len(players), self._random)
        lines = notation.opening_lines([name for name, _ in players], [level for _, level in players], deal)
        self.take_up(file or SavedFile(dated_path(self.data_folder(), ".wall")), [*lines, *notes], unsaved=True)
