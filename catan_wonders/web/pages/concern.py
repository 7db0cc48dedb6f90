"""What a phone says first: all that its player must do, the most pressing on top."""

from collections.abc import Sequence
from typing import NamedTuple

from catan_wonders import play
from catan_wonders.kit.words import capitalised
from catan_wonders.model.state import State
from catan_wonders.play import LiveGame
from catan_wonders.play.call import Payout, RollView, roll_view
from catan_wonders.play.orders import Order, orders
from catan_wonders.text import pages as say
from catan_wonders.text.standing import headline


class Concern(NamedTuple):
    title: str
    below: str = ""
    payout: Order | None = None  # the cards to take, for a picture
    is_urgent: bool = False
    more: Sequence[str] = ()  # the other orders


def concern(live: LiveGame, seat: int | None) -> Concern:
    state = live.game.state
    roller = None if play.is_last_turn(live.game) else play.roller(live.game)
    if seat is not None and seat == state.winner:
        return Concern(say.YOU_WON(), is_urgent=True)
    if seat is None or state.finished or state.matching:
        return Concern(headline(state))
    roll = roll_view(live.game, len(live.game.rows))
    turn, remark = _whose_turn(state, seat, roller), _remark(roll.payouts[seat]) if roll else ""
    if own := orders(live, seat):
        first, *others = own
        # The remark is about these cards. After whose turn it is, it would seem to be about that player's.
        below = f"{remark}. {turn}" if remark and first.is_payout else turn
        payout = first if any(first.cards) or first.choices else None
        return Concern(first.text, below, payout, is_urgent=True, more=[order.text for order in others])
    nothing = remark or say.NOTHING_FOR_YOU() if roll and state.rolled and _pays_nothing(roll, seat) else ""
    if seat == state.current and not state.owed:
        return Concern(turn, nothing, is_urgent=True)
    if nothing:
        return Concern(nothing, turn)
    return Concern(headline(state), say.YOU_ARE_NEXT() if seat == roller and state.rolled else "")


def _pays_nothing(roll: RollView, seat: int) -> bool:
    payout = roll.payouts[seat]
    return roll.number != 7 and not (any(payout.cards) or payout.choices)


def _remark(payout: Payout) -> str:
    """Which wonder causes the player's cards, or why none come."""
    return capitalised(f"{payout.cause} {payout.remark}" if payout.cause else payout.remark.strip("()")).strip()


def _whose_turn(state: State, seat: int, roller: int | None) -> str:
    if seat == state.current:
        return say.YOUR_TURN() if state.rolled or state.owed or state.to_place else say.YOU_ROLL()
    if seat == roller and state.rolled:
        return f"{headline(state)}. {say.YOU_ARE_NEXT()}."
    return headline(state)
