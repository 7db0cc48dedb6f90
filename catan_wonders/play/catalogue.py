"""Every action. A new one is a flow, a line here and a name; no front end needs to know it."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from catan_wonders import referee
from catan_wonders.kit.words import Text
from catan_wonders.model import entries as e
from catan_wonders.model.state import State
from catan_wonders.play import occasions
from catan_wonders.play.flows import corrections, development, past, pieces, rolls, seven, trade, wonders
from catan_wonders.play.interview import Interview, Pointless
from catan_wonders.play.occasions import Timing, around_own_roll, at_the_summons, before_an_open_seven, in_own_turn
from catan_wonders.play.reader import Reader
from catan_wonders.text import questions as say

Examples = Callable[[State, int], Iterable[e.Move]]


class Action(NamedTuple):
    flow: Callable[[Interview], None]
    timing: Timing = occasions.now
    examples: Examples | None = None  # moves of which one is legal if any is. None: no move of a turn
    whose: Callable[[Interview], str] | None = None  # asks for the player first, where the draft names none

    def is_possible(self, state: State, player: int, reader: Reader) -> bool:
        """As far as the reader may know."""
        for move in self.examples(state, player) if self.examples else ():
            faults = list(filter(reader.may_know, referee.check(state, e.Entry(player, move))))
            if not faults:
                return True
            if not isinstance(move, e.Trade) and any(fault.code in ("turn", "owed") for fault in faults):
                break  # it is the same for every place
        return False


def _only(move: e.Move, timing: Timing = occasions.now, whose: Text | None = None) -> Action:
    """An action without questions of its own."""
    return Action(lambda ask: ask.enter(move), timing, lambda *_: [move], (lambda _: whose()) if whose else None)


def _if(is_on: Callable[[State], object], move: e.Move) -> Examples:
    return lambda state, _: [move] if is_on(state) else []


def _whose_knight(ask: Interview) -> str:
    return say.WHOSE_KNIGHTS() if ask.state.matching else say.WHOSE_KNIGHT()


def _who_attacks(text: Text, ask: Interview) -> str:
    if not ask.state.wonders:
        raise Pointless(say.NO_WONDER_STANDS())
    return text()


def _whose_hand(ask: Interview) -> str:
    if not ask.state.settings.hands:
        raise Pointless(say.NEEDS_HANDS())
    return say.WHOSE_HAND()


_A_PURCHASE = _if(lambda state: state.settings.hands, e.Buy())

ACTIONS: dict[str, Action] = {
    "roll": Action(rolls.roll, examples=lambda *_: [e.Roll(2)]),
    "dice": Action(rolls.roll_dice, examples=_if(lambda state: state.settings.dice != "table", e.Roll(2))),
    "settlement": Action(pieces.settlement, in_own_turn, pieces.settlements),
    "city": Action(pieces.city, in_own_turn, pieces.cities),
    "road": Action(partial(pieces.link, piece="road"), in_own_turn, partial(pieces.links_of, "road")),
    "ship": Action(partial(pieces.link, piece="ship"), in_own_turn, partial(pieces.links_of, "ship")),
    "sail": Action(pieces.sail, in_own_turn, pieces.sailings),
    "wonder": Action(wonders.build, in_own_turn, wonders.buildings),
    "trade": Action(trade.trade, occasions.in_any_turn, trade.trades),
    "buy": _only(e.Buy(), in_own_turn)._replace(examples=_A_PURCHASE),
    "buy_for": _only(e.Buy(), in_own_turn, say.WHO_BUYS)._replace(examples=None),
    "knight": Action(development.knight, around_own_roll, development.knights, _whose_knight),
    "card": Action(development.progress_card, around_own_roll, development.progress_cards, lambda _: say.WHOSE_CARD()),
    "steal": Action(wonders.steal, around_own_roll, wonders.thefts, partial(_who_attacks, say.WHO_STEALS)),
    "destroy": Action(wonders.destroy, around_own_roll, wonders.destructions, partial(_who_attacks, say.WHO_DESTROYS)),
    "reveal": Action(pieces.reveal, in_own_turn, pieces.discoveries),
    "longest": Action(corrections.longest, examples=_if(lambda state: not state.settings.routes, e.Longest(None))),
    "point": _only(e.ShowPoint(), whose=say.WHOSE_POINT),
    "end": _only(e.End()),
    "may_stand": Action(wonders.may_stand),
    # Steps: `due` says when they are asked.
    "over": Action(seven.over),
    "discard": Action(seven.discard),
    "take": Action(seven.take),
    "robber": Action(seven.robber, at_the_summons),
    "pirate": Action(seven.robber),
    "rob": Action(seven.rob),
    "line": Action(wonders.line),
    # Corrections.
    "turn": Action(rolls.turn, whose=rolls.whose_turn),
    "match": _only(e.Match())._replace(examples=None),
    "remove": Action(corrections.remove),
    "hand": Action(corrections.hand, before_an_open_seven, whose=_whose_hand),
    "extra": Action(corrections.extra_points, whose=lambda _: say.WHOSE_POINTS()),
    "settings": Action(corrections.settings),
    "finish": Action(corrections.finish),
    "typed": Action(corrections.typed),
    # These change a past entry.
    "misplaced": Action(past.misplaced),
    "other_place": Action(past.other_place),
    "other_player": Action(past.other_player, whose=past.whose_entry),
    "delete": Action(past.delete),
}
