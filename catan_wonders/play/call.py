"""The call: what the table does now."""

from itertools import islice
from typing import NamedTuple

from catan_wonders.board.places import Hex
from catan_wonders.model import entries as e
from catan_wonders.model.cards import Counts
from catan_wonders.model.messages import Note
from catan_wonders.model.state import Production, State
from catan_wonders.text import entries
from catan_wonders.text import view as say
from catan_wonders.text.rolls import roll_line
from catan_wonders.text.sentences import clause, sentences
from catan_wonders.timeline.game import Game

_RECENT = 60  # entries; looking no further back keeps a key's cost from growing with the game
_EARLIER_ROLLS = 8


class Payout(NamedTuple):
    """One player's row. Both texts may be empty."""

    cards: Counts
    choices: int  # cards of choice
    does: str  # all of it in words; after a 7, what this player alone does
    cause: str  # the wonder behind a card of choice, which `does` names too
    remark: str  # which wonder causes it, or why nothing comes


class RollView(NamedTuple):
    number: int
    dice: tuple[int, int] | None
    player: int
    payouts: tuple[Payout, ...]
    for_all: str  # after a 7: what holds for everyone
    hexes: tuple[Hex, ...]  # those that pay
    earlier: tuple[int, ...]  # the rolls before it, latest first


class News(NamedTuple):
    text: str
    is_latest: bool


def since_roll(game: Game, end: int) -> list[tuple[int, e.Entry]]:
    """The last roll and the entries after it, latest first."""
    found = []
    for index, entry in islice(game.entries_backwards(end), _RECENT):
        found.append((index, entry))
        if isinstance(entry.move, e.Roll):
            break
    return found


def notes_of(game: Game, index: int) -> list[Note]:
    """All that an entry's call rests on."""
    line, state, call = game.rows[index]
    is_roll = line.entry is not None and isinstance(line.entry.move, e.Roll)
    return [*(state.last_roll.remarks if is_roll and state.last_roll else ()), *call]


def _completes_a_seven(entry: e.Entry) -> bool:
    return isinstance(entry.move, e.Over) or (isinstance(entry.move, e.Roll) and entry.move.number == 7)


def _words(state: State, roll: Production, player: int) -> tuple[str, str, str]:
    does, remark = roll_line(state, roll, player)
    gifts = (note for note in roll.remarks if note.key == "roll.choice" and note.blanks["player"] == player)
    return does, ", ".join(clause(state, note) for note in gifts), remark


def roll_view(game: Game, end: int) -> RollView | None:
    state = game.state_before(end)
    roll = state.last_roll
    if roll is None:
        return None
    rolls = [entry.move for _, entry in islice(game.entries_backwards(end), _RECENT) if isinstance(entry.move, e.Roll)]
    payouts = tuple(Payout(roll.paid[p], roll.choices[p], *_words(state, roll, p)) for p in state.players)
    rows = [game.rows[index] for index, entry in reversed(since_roll(game, end)) if _completes_a_seven(entry)]
    for_all = sentences(state, [note for row in rows for note in row.call])
    earlier = tuple(move.number for move in rolls[1 : _EARLIER_ROLLS + 1])
    return RollView(roll.number, rolls[0].dice if rolls else None, roll.player, payouts, for_all, roll.hexes, earlier)


def news(game: Game, end: int, most: int = 4) -> list[News]:
    """The calls of this turn's last entries, oldest first. The roll's own is in `roll_view`."""
    found = []
    is_latest, has_drawn = True, False
    for index, entry in since_roll(game, end)[:most]:
        _, state, call = game.rows[index]
        if has_drawn:  # said again, it would read as a second card
            call = [note for note in call if note.key != "rob.among"]
        has_drawn = isinstance(entry.move, e.Rob)
        said = "" if _completes_a_seven(entry) else sentences(state, call)
        if entry.forced:
            said = say.FORCED(what=said or f"{entries.with_player(state, entry)}.")
        if said:
            found.append(News(said, is_latest))
        is_latest = is_latest and _goes_with_the_one_before(game, index, entry)
    return found[::-1]


def _goes_with_the_one_before(game: Game, index: int, entry: e.Entry) -> bool:
    """A drawn card or a line completes what came before, and house rules are changed together."""
    if isinstance(entry.move, e.Set):
        return any(isinstance(before.move, e.Set) for _, before in islice(game.entries_backwards(index), 1))
    return isinstance(entry.move, e.Rob | e.LayLine)
