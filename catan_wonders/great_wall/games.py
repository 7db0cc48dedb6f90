"""The game that is open, if any: resuming, opening, beginning and leaving games."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

from catan_wonders.great_wall import notation
from catan_wonders.great_wall.material import Level
from catan_wonders.great_wall.record import replay
from catan_wonders.great_wall.saved_game import SavedGame
from catan_wonders.great_wall.state import shuffled
from catan_wonders.kit import rescue
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.files import dated_path, home, latest_first
from catan_wonders.kit.lines import decode, is_blank, read_bytes
from catan_wonders.kit.saved_file import InUse, SavedFile

Player = tuple[str, Level | None]


def folder() -> Path:
    return home() / "wall"


class Games:
    def __init__(self, random: Random | None = None) -> None:
        self.game: SavedGame | None = None
        self.file: SavedFile | None = None  # the game's, or an empty one that waits for a game
        self.obstacle: tuple[Path, Problem] | None = None  # why the file that was to be opened is not
        self.rematch: list[Player] = []  # the latest players, with the next one starting
        self._comments: list[str] = []
        self._random = random or Random()

    def resume(self) -> None:
        """Opens the latest game of the data folder, unless it is over."""
        latest = next(iter(latest_first(folder().glob("*.wall"))), None)
        if latest is None:
            return
        try:
            self.open(latest)
        except Problem as problem:
            if not (isinstance(problem, InUse) and _is_finished(latest)):
                self.obstacle = latest, problem
        if self.game and self.game.state.phase == "over":
            self.release()

    def open(self, path: Path) -> None:
        """Raises a `Problem` if the file is unreadable, in use or of a newer format."""
        try:
            rescue.open_file(path, self._take_up, replay)
        except rescue.Damaged as damage:
            self.obstacle = damage.path, damage

    def go_on_in_copy(self, damage: rescue.Damaged) -> None:
        self._hold(SavedGame(SavedFile(damage.copy), damage.salvage)).save()

    def begin(self, players: Sequence[Player]) -> None:
        deal = shuffled(len(players), self._random)
        lines = notation.opening_lines([name for name, _ in players], [level for _, level in players], deal)
        if self.file and not self.game:
            self._hold(SavedGame(self.file, [*lines, *self._comments])).save()
        else:
            self._hold(SavedGame(SavedFile(dated_path(folder(), ".wall")), lines)).save()

    def rescue(self) -> str | None:
        return rescue.rescue(self.file, folder)

    def release(self) -> None:
        if self.file:
            self.file.retry()
            self.file.close()
        self.game = self.file = None

    def _take_up(self, file: SavedFile, lines: list[str]) -> None:
        if is_blank(lines):
            self.file, self._comments = file, [line.strip() for line in lines if line.strip()]
        else:
            self._hold(SavedGame(file, lines))

    def _hold(self, game: SavedGame) -> SavedGame:
        if self.file is not game.file:
            self.release()
        self.game, self.file, self.obstacle = game, game.file, None
        first, *others = [(name, game.level(seat)) for seat, name in enumerate(game.record.names)]
        self.rematch = [*others, first]
        return game


def _is_finished(path: Path) -> bool:
    try:
        return replay(decode(read_bytes(path))).state.phase == "over"
    except Problem:
        return False
