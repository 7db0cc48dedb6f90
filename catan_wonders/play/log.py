"""The entries of a game as they are listed, and the drafts that change one."""

from bisect import bisect_left
from itertools import islice
from typing import NamedTuple

from catan_wonders.board.places import Hex, Place
from catan_wonders.kit.lines import clock
from catan_wonders.model import entries as e
from catan_wonders.play import naming
from catan_wonders.play.drafts import Cursor, Draft
from catan_wonders.text import corrections, entries, standing
from catan_wonders.timeline import mapping
from catan_wonders.timeline.game import Game

_JOURNAL_LENGTH = 300
# The actions that ask for such an entry afresh.
_ASKED_BY = {
    e.Roll: "roll",
    e.Trade: "trade",
    e.Over: "over",
    e.Discard: "discard",
    e.Take: "take",
    e.Rob: "rob",
    e.Plenty: "card",
    e.Monopoly: "card",
    e.RoadBuilding: "card",
    e.Destroy: "destroy",
    e.Longest: "longest",
    e.LayLine: "line",
    e.Points: "extra",
    e.Sail: "sail",
    e.Reveal: "reveal",
}


class LogRow(NamedTuple):
    player: int | None  # None: a comment alone
    text: str
    comment: str
    time: str
    is_roll: bool = False
    is_forced: bool = False
    is_flagged: bool = False


class Turn(NamedTuple):
    title: str  # empty for what came before the first roll
    time: str
    calls: list[str]


def log_row(game: Game, index: int) -> LogRow:
    line, state, _ = game.rows[index]
    if line.entry is None:
        return LogRow(None, "", title(game, index), "", is_flagged=line.comment.startswith(corrections.FLAG))
    player, move, forced = line.entry
    return LogRow(player, entries.brief(state, move), line.comment, clock(line.time), isinstance(move, e.Roll), forced)


def title(game: Game, index: int) -> str:
    """The row as a sentence, with its player."""
    return naming.of_row(game.rows[index])


def places(game: Game, index: int) -> list[Place]:
    move = game.rows[index].move
    return list(mapping.places_of(move)) if move else []


def change(game: Game, index: int) -> Draft:
    """Asks for that entry again, in the way that it was made."""
    (line, state, _), cursor = game.rows[index], Cursor(index, replaces=True)
    if line.entry and (action := _asked_by(line.entry.move, state.settings.hands)):
        return Draft(action, line.entry.player, cursor=cursor)
    return Draft("typed", cursor=cursor)


def _asked_by(move: e.Move, counts_cards: bool) -> str | None:
    if isinstance(move, e.FeatureMove):
        return "rob" if "rob" in move.meets else move.id()
    if isinstance(move, e.Skip):
        return move.step
    if len(mapping.places_of(move)) == 1 and not isinstance(move, e.LayLine | e.Reveal):
        return "other_place"
    if isinstance(move, e.Trade | e.Discard | e.Take | e.Rob) and not counts_cards:
        return None
    return _ASKED_BY.get(type(move))


def journal(game: Game, end: int | None = None) -> list[Turn]:
    """The earlier calls by turn, the latest first."""
    turns: list[Turn] = []
    calls: list[str] = []
    for index, entry in islice(game.entries_backwards(end), _JOURNAL_LENGTH):
        line, state, call = game.rows[index]
        calls = [*standing.told(state, entry, call), *calls]
        if isinstance(entry.move, e.Roll):
            title = standing.ROLLED(player=state.seats[entry.player].name, n=entry.move.number)
            turns.append(Turn(title, clock(line.time), calls))
            calls = []
    return [*turns, Turn("", "", calls)] if calls else turns


def roll_count(game: Game) -> int:
    return sum(isinstance(entry.move, e.Roll) for _, entry in game.entries_backwards())


def revealed(game: Game) -> list[Hex]:
    """The fog hexes that were turned over, in that order."""
    hexes, index, board = [], 0, game.start.board
    # Rows share their board until one changes it, so a long game need not be read row by row.
    while (index := bisect_left(game.rows, True, index, key=lambda row: row.state.board is not board)) < len(game.rows):
        board = game.rows[index].state.board
        if isinstance(move := game.rows[index].move, e.Reveal):
            hexes.append(move.hex)
    return hexes
