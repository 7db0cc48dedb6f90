"""Rolls, and putting right whose turn it is."""

from dataclasses import replace

from catan_wonders import referee
from catan_wonders.kit.lines import now
from catan_wonders.model import entries as e
from catan_wonders.notation.writing import Line
from catan_wonders.play import dice
from catan_wonders.play.drafts import Draft
from catan_wonders.play.interview import Correction, Interview, Pointless, number_answers
from catan_wonders.play.questions import NONE, Answer
from catan_wonders.rules import features, turns
from catan_wonders.text import corrections
from catan_wonders.text import questions as say
from catan_wonders.timeline import revision
from catan_wonders.timeline.revision import Edit

NUMBERS = range(2, 13)


def roll(ask: Interview) -> None:
    number = ask.number("number", say.WHICH_ROLL(), NUMBERS)
    _mind_the_last_turn(ask)
    _enter(ask, _with_dice(ask, number, "die"), say.WHO_ROLLED(n=number))


def _with_dice(ask: Interview, number: int, key: str) -> e.Roll:
    """The sum alone, unless a scenario's rules need more."""
    ways = {die: e.Roll(number, (die, number - die)) for die in range(max(1, number - 6), number // 2 + 1)}

    def objections(move: e.Roll) -> int:
        return len(list(features.objections(ask.state, ask.player, move)))

    if objections(e.Roll(number)) <= objections(ways[min(ways)]):
        return e.Roll(number)
    return ways[ask.number(key, say.LOWER_DIE(n=number), ways)]


def _mind_the_last_turn(ask: Interview) -> None:
    """Whoever reaches for the dice after it has not noticed that the game is over."""
    state = ask.state
    if ask.cursor or ask.draft.forced or state.finished or state.owed or not turns.is_last(state):
        return
    end = Answer("end", say.END_THE_GAME(), leads_to=Draft("end", state.current, waits=False))
    anyway = Answer("roll", say.ROLL_ANYWAY(), leads_to=replace(ask.draft, forced=True, waits=False))
    raise ask.unanswered("choice", "last", say.LAST_TURN(), [end, anyway], default=end, player=None)


def roll_dice(ask: Interview) -> None:
    if ask.state.settings.dice == "table":
        raise Pointless(say.DICE_OFF())
    _mind_the_last_turn(ask)
    thrown = dice.throw(ask.game)
    _enter(ask, e.Roll(sum(thrown), thrown), say.WHO_ROLLS())


def _enter(ask: Interview, move: e.Roll, who: str) -> None:
    if old := ask.replaced:
        ask.enter(move, old.player, forced=old.forced)
    elif ask.draft.player is not None:
        ask.enter(move)
    elif ask.state.matching:
        players = [ask.player_answer(player) for player in ask.state.players]
        ask.enter(move, int(ask.choose("player", "roller", who, players, player=None)))
    else:
        ask.enter(move, turns.roller(ask.state))


def whose_turn(ask: Interview) -> str:
    state = ask.state
    if state.to_place:
        return say.WHO_BEGINS()
    if state.rolled and state.last_roll and not state.matching:
        return say.WHO_ROLLED(n=state.last_roll.number)
    return say.WHO_ROLLS()


def turn(ask: Interview) -> None:
    """The interview's player is the one who really is on turn."""
    state, player = ask.state, ask.player
    if player == (0 if state.to_place else state.current):
        raise Pointless(say.NOTHING_CHANGES())
    if state.to_place:
        # The pieces stay in their order of placing, and so change hands.
        seats = tuple(state.seats[seat] for seat in state.round_from(player))
        ask.correction = Correction(revision=revision.with_seats(ask.game, seats, {p: p for p in state.players}))
    elif state.rolled and not state.matching:
        _give_the_roll_to(ask, player)
    else:
        for passed in _passed_over(ask, state.current, player, ""):
            ask.enter(passed.move, passed.player)
            if ask.state.owed:  # the rest follows once those steps are done
                ask.draft = replace(ask.draft, retry=replace(ask.draft, answers=(), retry=None))
                return
        if turns.roller(ask.state) != player:
            ask.enter(e.End(), (player - 1) % len(state.seats), forced=True)


def _passed_over(ask: Interview, first: int, player: int, why: str) -> list[e.Entry]:
    """The rolls from `first` up to the player's own, as far as the table remembers them."""
    found = []
    round = ask.state.round_from(first)
    for other in round[: round.index(player)] if not ask.state.matching else ():
        without = Answer(NONE, say.NO_ROLL_MISSING())
        answers = [*number_answers(NUMBERS), without]
        number = ask.choose(
            "number", f"roll {other}", say.MISSING_ROLL(), answers, default=without, player=other, note=why
        )
        if number == NONE:
            break
        found.append(e.Entry(other, _with_dice(ask, int(number), f"die {other}")))
    return found


def _give_the_roll_to(ask: Interview, player: int) -> None:
    game = ask.game
    index, old = next((i, entry) for i, entry in game.entries_backwards() if isinstance(entry.move, e.Roll))
    assert isinstance(old.move, e.Roll)
    line, before = game.rows[index].line, game.state_before(index)
    why = say.THEN_ROLLED(player=ask.name(player), n=old.move.number)
    missed = [] if before.matching else _passed_over(ask, turns.roller(before), player, why)
    entry = e.Entry(player, old.move)
    follows_on = ask.state.after(missed[-1].player) == player if missed else not referee.check(before, entry)
    lines = [
        *(Line(roll, line.time or now()) for roll in missed),
        line._replace(entry=entry._replace(forced=not follows_on)),
    ]
    edit = Edit(index, index + 1, lines)
    ask.correction = Correction([edit], shift=player - old.player, shift_is_optional=False, filed=corrections.CORRECTED)
