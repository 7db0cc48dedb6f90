"""The call: what the table does now."""

from itertools import islice
from typing import NamedTuple

from catan_wonders.board.places import Hex
from catan_wonders.model import entries as e
from catan_wonders.model.cards import Counts
from catan_wonders.model.messages import Note
from catan_wonders.model.state import Production, State
from catan_wonders.play.pending import fog_in_reach
from catan_wonders.play.share_out import pool_as_shown
from catan_wonders.rules import steps
from catan_wonders.text import entries
from catan_wonders.text import view as say
from catan_wonders.text.rolls import effects, roll_line
from catan_wonders.text.sentences import clause, sentences
from catan_wonders.timeline.game import Game

_RECENT = 60  # entries; looking no further back keeps a key's cost from growing with the game
_EARLIER_ROLLS = 8
# The notes that give an order, and the steps with which it is carried out.
_CARD_ORDERS = {
    "seven.bank": ("discard",),
    "pyramids.bank": ("discard",),
    "pyramids.owner": ("discard",),
    "pyramids.others": ("discard", "take"),
    "income.gold": ("take",),
    "rob.among": ("rob",),
    "rob.any_ship": ("rob",),
    "fleet.may_rob": ("rob",),
    "villages.may_rob": ("rob",),
    "oracle.draws": ("rob",),
}


class Payout(NamedTuple):
    """One player's row. Both texts may be empty."""

    cards: Counts
    choices: int  # cards of choice
    does: str  # all of it in words; after a 7, what this player alone does
    cause: str  # the wonder behind a card of choice, which `does` names too
    remark: str  # which wonder causes it, or why nothing comes
    effects: str = ""  # what a scenario's features give or take, with which `does` begins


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
    row = game.rows[index]
    roll = row.state.last_roll if isinstance(row.move, e.Roll) else None
    return [*roll.effects, *roll.remarks, *row.call] if roll else list(row.call)


def _completes_a_seven(entry: e.Entry) -> bool:
    return isinstance(entry.move, e.Over) or (isinstance(entry.move, e.Roll) and entry.move.number == 7)


def _words(state: State, roll: Production, player: int) -> tuple[str, str, str, str]:
    does, remark = roll_line(state, roll, player)
    gifts = (note for note in roll.remarks if note.key == "roll.choice" and note.blanks["player"] == player)
    return does, ", ".join(clause(state, note) for note in gifts), remark, ", ".join(effects(state, roll, player))


def _skipped_discards(game: Game, since: list[tuple[int, e.Entry]]) -> set[int]:
    """Their players' rows would otherwise say that they have discarded."""
    notes = (note for index, _ in since for note in game.rows[index].call)
    dropped = (note.blanks["step"] for note in notes if note.key == "step.dropped")
    return {step.player for step in dropped if step.name == "discard"}


def roll_view(game: Game, end: int) -> RollView | None:
    state = game.state_before(end)
    roll = state.last_roll
    if roll is None:
        return None
    rolls = [entry.move for _, entry in islice(game.entries_backwards(end), _RECENT) if isinstance(entry.move, e.Roll)]
    payouts = tuple(Payout(roll.paid[p], roll.choices[p], *_words(state, roll, p)) for p in state.players)
    since = since_roll(game, end)
    if skipped := _skipped_discards(game, since):
        payouts = tuple(one._replace(does=one.effects) if p in skipped else one for p, one in enumerate(payouts))
    rows = [game.rows[index] for index, entry in reversed(since) if _completes_a_seven(entry)]
    for_all = sentences(state, [note for row in rows for note in row.call if not is_done(state, note)])
    earlier = tuple(move.number for move in rolls[1 : _EARLIER_ROLLS + 1])
    return RollView(roll.number, rolls[0].dice if rolls else None, roll.player, payouts, for_all, roll.hexes, earlier)


def is_done(now: State, note: Note) -> bool:
    """Whether it is an order whose steps have all been entered. Of what is not tracked, nobody can tell."""
    if note.key == "fog.reached":
        return not fog_in_reach(now, note.blanks["player"])
    if note.key.startswith("lighthouse.offer"):
        return now.settings.routes and not steps.find(now, None, ("line",))
    return now.settings.hands and note.key in _CARD_ORDERS and not steps.find(now, None, _CARD_ORDERS[note.key])


def news(game: Game, end: int, most: int = 4) -> list[News]:
    """The calls of this turn's last events, oldest first. The roll's own is in `roll_view`."""
    now = game.state_before(end)
    found = []
    events = 0
    for index, entry in since_roll(game, end):
        _, state, call = game.rows[index]
        said = "" if _completes_a_seven(entry) else sentences(state, [n for n in call if not is_done(now, n)])
        if entry.forced:
            said = say.FORCED(what=said or f"{entries.with_player(state, entry)}.")
        if said:
            found.append(News(said, is_latest=not events))
        events += not _goes_with_the_one_before(game, index, entry)
        if events and len(found) >= most:
            break
    return found[::-1]


def _goes_with_the_one_before(game: Game, index: int, entry: e.Entry) -> bool:
    """A drawn card or a line completes what came before, and house rules are changed together.

    The last cards of a share-out leave no choice if they are of one kind, so they are entered together too.
    """
    before = game.state_before(index)
    if isinstance(entry.move, e.Set):
        return any(isinstance(other.move, e.Set) for _, other in islice(game.entries_backwards(index), 1))
    if isinstance(entry.move, e.Take):
        return bool(before.pool.size) and before.pool.size in pool_as_shown(game, index).least
    return isinstance(entry.move, e.Rob | e.LayLine)
