"""What a phone says first: the one thing that concerns its player now."""

from typing import NamedTuple

from catan_wonders.kit.words import capitalised, listed
from catan_wonders.model.cards import Cards
from catan_wonders.model.state import State
from catan_wonders.play import ACTIONS, Due, View
from catan_wonders.play.call import Payout
from catan_wonders.text import pages as say
from catan_wonders.text import terms
from catan_wonders.text.sentences import step_words


class Concern(NamedTuple):
    title: str
    below: str = ""
    payout: Payout | None = None
    is_urgent: bool = False


def concern(view: View, seat: int | None, due: list[Due], roller: int, starting_cards: Payout | None) -> Concern:
    state = view.state
    if seat is not None and seat == state.winner:
        return Concern(say.YOU_WON(), is_urgent=True)
    if seat is None or state.finished or state.matching:
        return Concern(view.headline)
    turn = _whose_turn(view, seat, roller)
    payout = view.roll.payouts[seat] if view.roll and state.rolled else None
    own = next((step for step in due if step.player == seat and (step.is_owed or state.to_place)), None)
    if starting_cards:
        if own:
            turn = capitalised(due_words(state, own))
        elif seat == state.current and not (state.owed or state.to_place):
            turn = say.YOU_ROLL()
        return _after_a_roll(starting_cards, turn, seat == state.current)
    takes_a_choice = own is not None and own.draft.action == "take" and payout is not None and payout.choices > 0
    if own and not takes_a_choice:
        return Concern(capitalised(due_words(state, own)), turn, is_urgent=True)
    if payout and view.roll and view.roll.number != 7:
        return _after_a_roll(payout, turn, seat == state.current)
    if payout and payout.does and not state.settings.hands:  # no step says so where cards are not counted
        return Concern(f"{view.players[seat].name} {payout.does}", turn, is_urgent=True)
    if seat == state.current and not state.owed:
        return Concern(say.YOUR_TURN() if state.rolled else say.YOU_ROLL(), is_urgent=True)
    return Concern(view.headline, say.YOU_ARE_NEXT() if seat == roller and state.rolled else "")


def _after_a_roll(payout: Payout, turn: str, is_on_turn: bool) -> Concern:
    taken = [terms.cards(Cards(payout.cards))] if any(payout.cards) else []
    if payout.choices:
        taken.append(terms.CHOICES(payout.choices))
    remark = capitalised(f"{payout.cause} {payout.remark}" if payout.cause else payout.remark.strip("()")).strip()
    if taken:
        # The remark is about these cards. After whose turn it is, it would seem to be about that player's.
        return Concern(say.TAKE(cards=listed(taken)), f"{remark}. {turn}" if remark else turn, payout, is_urgent=True)
    if is_on_turn:
        return Concern(turn, remark or say.NOTHING_FOR_YOU(), is_urgent=True)
    return Concern(remark or say.NOTHING_FOR_YOU(), turn)


def _whose_turn(view: View, seat: int, roller: int) -> str:
    if seat == view.state.current:
        return say.YOUR_TURN()
    if seat == roller and view.state.rolled:
        return f"{view.headline}. {say.YOU_ARE_NEXT()}."
    return view.headline


def due_words(state: State, step: Due) -> str:
    action = step.draft.action
    for known in (*state.owed, *state.offers):
        if (known.name, known.player) == (action, step.player):
            return step_words(known)
    return ACTIONS[action].name()
