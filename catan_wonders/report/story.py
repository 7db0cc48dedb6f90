"""The statistics in sentences, for the terminal and the web page alike."""

from catan_wonders.insight.luck import Dice
from catan_wonders.insight.ownership import Ownership
from catan_wonders.insight.pace import PAUSE_MINUTES
from catan_wonders.insight.statistics import Statistics
from catan_wonders.kit.words import listed
from catan_wonders.model.state import State
from catan_wonders.rules import score
from catan_wonders.text import statistics as say
from catan_wonders.text import terms
from catan_wonders.text.rulebook import WONDERS


def outcome(state: State) -> str:
    if state.winner is None:
        return say.NO_WINNER() if state.finished else say.UNFINISHED()
    return say.WINS(score.points(state, state.winner), player=state.seats[state.winner].name)


def facts(stats: Statistics) -> list[str]:
    """The date, the length, and how often the rules were waived."""
    found = [say.DATE(date=stats.pace.began)] if stats.pace.began else []
    found.append(say.TURNS(stats.turns))
    if stats.pace.turns:
        found.append(say.duration(stats.pace.minutes))
    if stats.forced:
        found.append(say.FORCED(stats.forced))
    return found


def fairness(dice: Dice) -> str:
    if not dice.rolls:
        return say.NO_ROLLS()
    if dice.p_value is None:
        return say.TOO_FEW_ROLLS(rolls=say.ROLLS(dice.rolls))
    share = say.UNDER_ONE() if dice.p_value < 0.01 else round(100 * dice.p_value)
    return say.FAIRNESS(rolls=say.ROLLS(dice.rolls), share=share)


def timing(stats: Statistics) -> str:
    pace = stats.pace
    timed = say.TIMED(duration=say.duration(pace.minutes), timed=len(pace.turns), turns=stats.turns)
    pauses = [say.PAUSES(pace.pauses, minutes=PAUSE_MINUTES)] if pace.pauses else []
    return " ".join([timed, *pauses] if pace.turns else pauses or [say.NO_TIMES()])


def when(held: Ownership) -> str:
    if held.began_before_roll:
        return say.BEFORE_THE_ROLL(n=held.first_turn + 1)
    return say.IN_TURN(n=held.first_turn) if held.first_turn else say.AT_THE_START()


def beginning(state: State, held: Ownership) -> str:
    wonder, owner, site = held.standing
    return say.BEGAN[held.began](
        player=_name(state, owner),
        other=_name(state, held.taken_from),
        wonder=terms.wonder_as_object(wonder),
        where=(say.IN_A_CITY if wonder.in_city else say.ON_A_HEX)(
            place=terms.place(state.board, site, dative=wonder.in_city)
        ),
    )


def earnings(held: Ownership, brief: bool = False) -> list[str]:
    found = [terms.CARDS(held.cards)] if held.cards else []
    if held.sevens and not held.cards:  # with hands off, nobody counted the discards
        found.append(say.BRIEF_SEVENS(n=held.sevens) if brief else say.SEVENS(held.sevens))
    if held.trades:
        found.append((say.BRIEF_TRADES if brief else say.TRADES)(held.trades))
    return [*found, say.SHIPS(held.ships)] if held.ships else found


def course(state: State, held: Ownership) -> list[str]:
    """What followed the beginning."""
    earned = earnings(held)
    found = [say.EARNED(what=listed(earned)) if earned else say.EARNED_NOTHING()]
    if held.rolls_asleep:
        found.append(say.SLEPT(held.rolls_asleep))
    if held.ended and held.last_turn is not None:
        turn = held.last_turn + 1 if held.ended_before_roll else held.last_turn
        found.append(say.ENDED[held.ended](other=_name(state, held.ended_by), n=turn))
    return found


def never_built(stats: Statistics) -> str:
    built = {held.standing.wonder.id for held in stats.ownerships}
    if not built:
        return say.NO_WONDERS()
    names = [words.short() for id, words in WONDERS.items() if id not in built]
    return say.NEVER_BUILT(wonders=listed(names)) if names else ""


def has_wonders(stats: Statistics) -> bool:
    """False for plain Catan."""
    return stats.state.settings.wonders or bool(stats.ownerships)


def _name(state: State, player: int | None) -> str:
    return "" if player is None else state.seats[player].name
