"""Where a live game stands, as the object of `replay --json`."""

from typing import Any

from catan_wonders.kit.errors import Problem
from catan_wonders.kit.lines import decode, read_bytes, split, worded_lines
from catan_wonders.notation.habits import is_empty_item
from catan_wonders.notation.header import read_header, write_header
from catan_wonders.play.live import LiveGame
from catan_wonders.play.reader import Reader
from catan_wonders.report.position_json import position


class Positions:
    """After a new entry, the cost does not grow with the game."""

    def __init__(self, live: LiveGame) -> None:
        self.live = live
        self._version = ""
        self._size = self._line = 0
        self._whole: tuple[tuple[str, int], dict[str, Any]] | None = None
        self._extra_lines = 0  # in the file as the product writes it, beyond one for each row

    def seen_by(self, reader: Reader) -> dict[str, Any]:
        """Each hand that the reader may not know is None."""
        now = self.live.version, self.last_line()
        if self._whole is None or self._whole[0] != now:
            self._whole = now, position(self.live.game.state, now[1]).model_dump()
        whole = self._whole[1]
        players = enumerate(whole["players"].items())
        return whole | {
            "players": {name: one if reader.sees(p) else one | {"hand": None} for p, (name, one) in players}
        }

    def last_line(self) -> int:
        live, game, size = self.live, self.live.game, self._file_size()
        if (self._version, self._size) == (live.version, size):  # an editor can add empty lines to the same game
            return self._line
        rows = next(game.entries_backwards(), (-1, None))[0] + 1
        if live.added_since(self._version):  # an entry leaves the file in the product's own form
            self._line = self._extra_lines + rows
        else:
            comments = sum(row.line.comment.count("\n") for row in game.rows)
            self._extra_lines = write_header(game.header).count("\n") + comments
            self._line = self._last_line_on_disk(has_entries=rows > 0) or self._extra_lines + rows
        self._version, self._size = live.version, size
        return self._line

    def _file_size(self) -> int:
        try:
            return self.live.file.path.stat().st_size if self.live.file else 0
        except OSError:
            return 0

    def _last_line_on_disk(self, has_entries: bool) -> int | None:
        """A file that somebody typed keeps its own lines until the game changes."""
        file = self.live.file
        if file is None or file.trouble or file.changed_outside():
            return None
        try:
            lines = decode(read_bytes(file.path))
            if not has_entries:
                return read_header(lines)[1]
            latest_first = reversed(list(worded_lines(lines)))
            return next((number for number in latest_first if not is_empty_item(split(lines[number - 1]).words)), None)
        except Problem:
            return None
