"""When an entry happened: now, or in an earlier turn, because the scribe noticed it late."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from catan_wonders.kit.words import Text, Wording
from catan_wonders.model import entries as e
from catan_wonders.model.state import State
from catan_wonders.play.drafts import Cursor
from catan_wonders.rules import steps
from catan_wonders.text import questions as say
from catan_wonders.timeline.game import Game

ROUNDS = 3  # how far back an entry can be filed without the log
_FIGURE_STEPS = ("robber", "pirate")


class Occasion(NamedTuple):
    cursor: Cursor | None = None  # None: now
    when: Wording = str
    player: int | None = None  # whose entry it must be


class Occasions(NamedTuple):
    latest_first: list[Occasion]
    likeliest: int = 0

    def position(self, earlier: int) -> int:
        return max(0, min(len(self.latest_first) - 1, self.likeliest + earlier))


Timing = Callable[[Game, int], Occasions]
NOW = Occasion()


def now(game: Game, player: int) -> Occasions:
    return Occasions([NOW])


def builds_now(state: State, player: int) -> bool:
    """With five or six, everyone may build after the roll."""
    return player == state.current or (state.is_large and state.rolled) or state.matching or not state.started


def in_own_turn(game: Game, player: int) -> Occasions:
    past = [occasion for occasion, _ in _past(game, player, with_starts=False)]
    return Occasions([NOW, *past], 0 if builds_now(game.state, player) else 1)


def in_any_turn(game: Game, player: int) -> Occasions:
    """Anyone may trade with the player on turn."""
    return Occasions([NOW, *(occasion for occasion, _ in _past(game, None, with_starts=False))])


def own_last_turn(game: Game, player: int) -> int:
    """Its position among those of `in_any_turn`."""
    if builds_now(game.state, player):
        return 0
    return next((index for index, (_, turn) in enumerate(_past(game, None, False), 1) if turn == player), 0)


def around_own_roll(game: Game, player: int) -> Occasions:
    """A development card may also be played before the roll."""
    state = game.state
    past = list(_past(game, player, with_starts=True))
    is_now = builds_now(state, player) or player == state.after(state.current)
    own_turn = next((index for index, (_, turn) in enumerate(past, 1) if turn == player), 0)
    return Occasions([NOW, *(occasion for occasion, _ in past)], 0 if is_now else own_turn)


def _when(text: Text, rolls: int, is_over: bool = False, **blanks: object) -> Callable[[], str]:
    """A turn can be over before the next roll."""
    turn = say.TURN_BEFORE if is_over else say.THIS_TURN
    return lambda: text(ago=say.ROLLS_AGO(rolls) if rolls else turn(), **blanks)


def recent(game: Game) -> Iterator[tuple[int, e.Entry, int]]:
    """The entries since the table was last matched, latest first, each with the number of rolls after it."""
    rolls = 0
    for index, entry in game.entries_backwards():
        if game.rows[index].state.matching or rolls > ROUNDS * len(game.start.seats):
            return
        yield index, entry, rolls
        rolls += isinstance(entry.move, e.Roll)


def _past(game: Game, player: int | None, with_starts: bool) -> Iterator[tuple[Occasion, int]]:
    """The ends of the turns in which the player could act, and the starts of their own; each with whose turn it is.

    Without a player, the ends of all turns.
    """
    turn_is_listed = game.state.rolled  # the end of the turn under way is now
    for index, entry, rolls in recent(game):
        state = game.rows[index].state
        name = state.seats[state.current].name
        if state.last_roll and state.rolled and not (turn_is_listed or state.owed or state.finished):
            turn_is_listed = True
            if player is None or builds_now(state, player):
                when = _when(say.IN_TURN, rolls, not game.state.rolled, player=name, n=state.last_roll.number)
                yield Occasion(Cursor(index + 1), when), state.current
        if isinstance(entry.move, e.Roll):
            turn_is_listed = False
            if with_starts and entry.player == player:
                yield (
                    Occasion(Cursor(index), _when(say.BEFORE_ROLL, rolls, player=name, n=entry.move.number)),
                    entry.player,
                )


def at_the_summons(game: Game, player: int) -> Occasions:
    """The robber's move belongs to the 7 or the knight that called for it, however long ago that was."""
    state = game.state
    if state.matching or steps.find(state, None, _FIGURE_STEPS):
        return Occasions([NOW])
    return Occasions([NOW, *islice(_summonses(game), ROUNDS + 1)], 1)


def _summonses(game: Game) -> Iterator[Occasion]:
    rolls = 0
    answer: Cursor | None = None
    mover = 0
    for index, entry in game.entries_backwards():
        before, after = game.state_before(index), game.rows[index].state
        if after.matching:
            return
        if answer and (isinstance(entry.move, e.Knight | e.Roll)):
            text = say.AT_KNIGHT if isinstance(entry.move, e.Knight) else say.AT_SEVEN
            yield Occasion(answer, _when(text, rolls, player=after.seats[mover].name), mover)
            answer = None
        step = steps.find(before, None, _FIGURE_STEPS)
        if step and step != steps.find(after, None, _FIGURE_STEPS):
            answers_it = isinstance(entry.move, e.MoveRobber | e.MovePirate | e.Skip)
            answer, mover = Cursor(index, replaces=answers_it), step.player
        elif entry.forced and isinstance(entry.move, e.MoveRobber):  # he was put right since, so nothing before counts
            return
        rolls += isinstance(entry.move, e.Roll)


def before_an_open_seven(game: Game, player: int) -> Occasions:
    """While cards are to be discarded, a corrected hand belongs before the 7: it decides who owes how many."""
    state = game.state
    if steps.find(state, None, ("discard",)):
        seven = next((index for index, entry in game.entries_backwards() if isinstance(entry.move, e.Roll)), None)
        if seven is not None and game.state_before(seven).hands[player] == state.hands[player]:
            return Occasions([Occasion(Cursor(seven), say.BEFORE_SEVEN)])
    return Occasions([NOW])
