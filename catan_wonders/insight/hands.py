"""What an attentive player knows of the hands, which is more than the referee does.

The referee keeps bounds for each hand by itself. But every card is somewhere: what one player turns out to hold,
another cannot. Here the game is played again with bounds that are narrowed against each other after every entry.
"""

from collections.abc import Sequence

from catan_wonders import referee
from catan_wonders.model import entries as e
from catan_wonders.model.cards import KINDS, NOTHING, Counts, Hand, Stock
from catan_wonders.model.state import State, replace
from catan_wonders.rules import bank
from catan_wonders.timeline.replay import Row


def known_hands(start: State, rows: Sequence[Row]) -> tuple[Hand, ...]:
    """Each player's hand after these rows. The bounds are never wider than the referee's."""
    first = len(rows)
    while first and not _is_certain(rows[first - 1].state):
        first -= 1
    before = rows[first - 1].state if first else start
    known = before
    for line, state, _ in rows[first:]:
        if line.entry and _cards_moved(before, state):
            known = _after(_with_cards(before, known), line.entry, state)
        before = state
    return known.hands


def _is_certain(state: State) -> bool:
    return all(hand.least == hand.most for hand in (*state.hands, state.pool))


def _cards_moved(before: State, after: State) -> bool:
    return before.hands is not after.hands or before.pool is not after.pool or before.bank is not after.bank


def _with_cards(state: State, known: State) -> State:
    return replace(state, hands=known.hands, pool=known.pool, bank=known.bank)


def _after(known: State, entry: e.Entry, recorded: State) -> State:
    """What is known after an entry. `recorded` is the referee's own state after it.

    A correction, a forced entry, or one that our bounds rule out shows that the record was wrong. Then all that was
    concluded from it is given up.
    """
    is_doubtful = entry.forced or isinstance(entry.move, e.SetHand | e.Set) or referee.check(known, entry)
    narrower = None if is_doubtful else _narrowed(referee.apply(known, entry)[0], recorded)
    return narrower or _narrowed(recorded, recorded) or recorded


def _holders(state: State) -> list[Hand]:
    """All places where a card can be, the bank last."""
    holders = [*state.hands, state.pool]
    size = bank.supply(state) * len(KINDS) - sum(holder.size for holder in holders)
    return [*holders, Hand(size, tuple(map(max, state.bank.least, NOTHING)), state.bank.most)]


def _narrowed(known: State, recorded: State) -> State | None:
    """The recorded state with the narrowest bounds that follow from both. None if they contradict each other."""
    holders = []
    for ours, theirs in zip(_holders(known), _holders(recorded), strict=True):
        if ours.size != theirs.size:
            return None
        holders.append(_within(ours, theirs.least, theirs.most))
    while all(map(_is_possible, holders)):
        narrower = _against_each_other(holders, bank.supply(recorded))
        if narrower == holders:
            *hands, pool, stock = holders
            return replace(recorded, hands=tuple(hands), pool=pool, bank=Stock(stock.least, stock.most))
        holders = narrower
    return None


def _against_each_other(holders: list[Hand], supply: int) -> list[Hand]:
    """Each holds what the others leave of the supply."""
    unplaced = [supply - sum(counts) for counts in zip(*(holder.least for holder in holders), strict=True)]
    excess = [sum(counts) - supply for counts in zip(*(holder.most for holder in holders), strict=True)]
    return [
        _within(
            holder,
            tuple([holder.most[kind] - excess[kind] for kind in KINDS]),
            tuple([holder.least[kind] + unplaced[kind] for kind in KINDS]),
        )
        for holder in holders
    ]


def _within(hand: Hand, least: Counts, most: Counts) -> Hand:
    return Hand.narrowed(hand.size, tuple(map(max, hand.least, least)), tuple(map(min, hand.most, most)))


def _is_possible(hand: Hand) -> bool:
    in_order = all(least <= most for least, most in zip(hand.least, hand.most, strict=True))
    return in_order and sum(hand.least) <= hand.size <= sum(hand.most)
