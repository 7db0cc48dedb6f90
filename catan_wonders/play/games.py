"""Starting a game, and finding and opening the saved ones."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from catan_wonders.kit.errors import Problem
from catan_wonders.kit.lines import clock, moment
from catan_wonders.kit.names import Seat
from catan_wonders.kit.saved_file import SavedFile
from catan_wonders.maps.official import scenario_of
from catan_wonders.maps.pioneers import is_pioneers
from catan_wonders.notation.header import Header, read_header, write_header
from catan_wonders.notation.writing import Line
from catan_wonders.play.live import LiveGame
from catan_wonders.rules.score import points
from catan_wonders.store import saved_games
from catan_wonders.store.preferences import Preferences
from catan_wonders.store.saved_games import delete, deleted, restore
from catan_wonders.text import corrections as say
from catan_wonders.text import standing
from catan_wonders.text.statistics import DATE
from catan_wonders.timeline.game import Game
from catan_wonders.timeline.replay import Replay

__all__ = ["Preferences", "delete", "deleted", "restore"]


class Summary(NamedTuple):
    written: str
    headline: str = ""
    scores: Sequence[tuple[Seat, int]] = ()
    damage: str = ""


def new_game(header: Header, file: SavedFile | None = None, comments: Sequence[str] = ()) -> LiveGame:
    """It is on disk at once: in `file`, or in a new one in the data folder."""
    game = Game(replace(header, board=header.board.moved(by=header.board.offset_to_row_a)))
    for comment in comments:
        game.add(Line(None, None, comment))
    live = LiveGame(game, file or SavedFile(saved_games.new_path()))
    live.save()
    return live


def game_in(lines: list[str], file: SavedFile | None = None) -> LiveGame:
    """Raises the first `Problem` in the lines."""
    return LiveGame(Game.read(lines), file)


def look_at(path: Path) -> LiveGame:
    return LiveGame(saved_games.read(path))


def check(lines: list[str]) -> None:
    Replay(lines).finish()


def is_finished(path: Path) -> bool:
    try:
        return saved_games.read(path).state.finished
    except Problem:
        return False


def is_same_file(path: Path, held: Path) -> bool:
    return os.path.realpath(path) == str(held)


def is_map(lines: list[str]) -> bool:
    try:
        return not read_header(lines)[0].seats
    except Problem:
        return is_pioneers(lines)


def summary(path: Path) -> Summary:
    written = ""
    with suppress(OSError):
        written = _day_and_time(datetime.fromtimestamp(path.stat().st_mtime))
    try:
        state = saved_games.read(path).state
    except Problem as problem:
        return Summary(
            written, damage=say.IN_LINE(line=problem.line, why=problem.message) if problem.line else problem.message
        )
    scenario = scenario_of(state.board)
    headline = " · ".join(filter(None, [scenario.title() if scenario else "", standing.headline(state)]))
    return Summary(written, headline, [(seat, points(state, p)) for p, seat in enumerate(state.seats)])


def _day_and_time(when: datetime) -> str:
    return f"{DATE(date=when)} {when:%H:%M}"


def where_it_stood(game: Game) -> str:
    """For a game that is resumed. Empty if nothing has happened in it."""
    last = next(game.entries_backwards(), None)
    where = standing.whereabouts(game.state)
    if last is None or not where:
        return ""
    time = game.rows[last[0]].line.time
    when = moment(time)
    said = _day_and_time(when) if when and when.date() != datetime.now().date() else clock(time)
    return say.RESUMED(standing=", ".join(filter(None, [said, *where])))


def may_be_cut_off(live: LiveGame, lines: list[str]) -> bool:
    """People leave out the last newline; the product, which writes times and the whole header, never does."""
    if live.file is None or not live.file.ends_in_mid_line:
        return False
    game = live.game
    return any(row.line.time for row in game.rows) or "\n".join(lines).startswith(write_header(game.header))
