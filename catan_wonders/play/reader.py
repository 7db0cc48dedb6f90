"""Who is looking, and so whose cards they may know. Their language is the one that `speaking` has set."""

from collections.abc import Iterable
from typing import NamedTuple

from catan_wonders.model.cards import Cards, Hand
from catan_wonders.model.messages import Fault
from catan_wonders.model.state import State, replace
from catan_wonders.text import questions as say
from catan_wonders.text.sentences import sentence

# The reasons that tell what a hand is made of: the blank that names its holder, and what everyone else is told.
_ABOUT_A_HAND = {
    "hand.lacks": ("player", say.CANNOT_PAY),
    "hand.cannot": ("player", say.CANNOT_PAY),
    "monopoly.uncertain": ("other", say.COUNT_DIFFERS),
    "monopoly.amount": ("other", say.AMOUNT_DIFFERS),
}
_NOT_IN_POOL = "take.not_in_pool"  # what hidden discards can be follows from their owner's hand


class Reader(NamedTuple):
    seat: int | None = None  # None: the table, which sees only the sizes of the hands
    sees_all: bool = False
    is_watched: bool = False  # at the laptop, where nothing can be tried out unnoticed

    def sees(self, player: int) -> bool:
        return self.sees_all or player == self.seat

    def may_know(self, fault: Fault) -> bool:
        if fault.note.key == _NOT_IN_POOL:
            return self.sees_all
        about = _ABOUT_A_HAND.get(fault.note.key)
        return about is None or self.sees(fault.note.blanks[about[0]])

    def reasons(self, state: State, faults: Iterable[Fault]) -> str:
        return " ".join(dict.fromkeys(self._reason(state, fault) for fault in faults))

    def _reason(self, state: State, fault: Fault) -> str:
        if self.may_know(fault):
            return sentence(state, fault.note)
        if fault.note.key == _NOT_IN_POOL:
            return say.NOT_DISCARDED()
        blank, text = _ABOUT_A_HAND[fault.note.key]
        return text(player=state.seats[fault.note.blanks[blank]].name)

    def masked(self, state: State) -> State:
        """The state in which every hand that this reader may not know holds unseen cards only.

        Their own keeps just its known cards: what a stolen card may be would tell what its owner held.
        """
        if not state.settings.hands or self.sees_all:
            return state
        hands = (Hand.of(hand.known if self.sees(p) else Cards(unseen=hand.size)) for p, hand in enumerate(state.hands))
        return replace(state, hands=tuple(hands), pool=Hand.of(Cards(unseen=state.pool.size)))


TABLE = Reader(is_watched=True)
