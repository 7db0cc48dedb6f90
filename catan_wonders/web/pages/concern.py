"""What a phone says first: all that its player must do, the most pressing on top."""

from collections.abc import Sequence
from typing import NamedTuple

from catan_wonders.kit.words import capitalised
from catan_wonders.play import View
from catan_wonders.play.orders import Order
from catan_wonders.text import pages as say


class Concern(NamedTuple):
    title: str
    below: str = ""
    payout: Order | None = None  # the cards to take, for a picture
    is_urgent: bool = False
    more: Sequence[str] = ()  # the other orders


def concern(view: View, seat: int | None, orders: Sequence[Order], roller: int) -> Concern:
    state = view.state
    if seat is not None and seat == state.winner:
        return Concern(say.YOU_WON(), is_urgent=True)
    if seat is None or state.finished or state.matching:
        return Concern(view.headline)
    turn, remark = _whose_turn(view, seat, roller), _remark(view, seat)
    if orders:
        first, *others = orders
        # The remark is about these cards. After whose turn it is, it would seem to be about that player's.
        below = f"{remark}. {turn}" if remark and first.is_payout else turn
        payout = first if any(first.cards) or first.choices else None
        return Concern(first.text, below, payout, is_urgent=True, more=[order.text for order in others])
    nothing = remark or say.NOTHING_FOR_YOU() if _got_nothing(view, seat) else ""
    if seat == state.current and not state.owed:
        return Concern(turn, nothing, is_urgent=True)
    if nothing:
        return Concern(nothing, turn)
    return Concern(view.headline, say.YOU_ARE_NEXT() if seat == roller and state.rolled else "")


def _got_nothing(view: View, seat: int) -> bool:
    if view.roll is None or view.roll.number == 7 or not view.state.rolled:
        return False
    payout = view.roll.payouts[seat]
    return not (any(payout.cards) or payout.choices)


def _remark(view: View, seat: int) -> str:
    """Which wonder causes the player's cards, or why none come."""
    if view.roll is None:
        return ""
    payout = view.roll.payouts[seat]
    return capitalised(f"{payout.cause} {payout.remark}" if payout.cause else payout.remark.strip("()")).strip()


def _whose_turn(view: View, seat: int, roller: int) -> str:
    state = view.state
    if seat == state.current:
        return say.YOUR_TURN() if state.rolled or state.owed or state.to_place else say.YOU_ROLL()
    if seat == roller and state.rolled:
        return f"{view.headline}. {say.YOU_ARE_NEXT()}."
    return view.headline
