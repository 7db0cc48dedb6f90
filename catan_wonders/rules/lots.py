"""Splitting the cards of a bank trade into lots, each of which buys one card."""

from functools import lru_cache
from operator import truediv

from catan_wonders.model.cards import KINDS, Counts, minus

Lots = frozenset[Counts]
_ROUNDING = 1e-9


@lru_cache(maxsize=4096)
def splits(cards: Counts, count: int, lots: Lots, special: Lots = frozenset(), least_special: int = 0) -> bool:
    """Whether the cards make exactly `count` lots, at least `least_special` of which are among the special ones."""
    sizes = [[sum(lot) for lot in lots if lot[kind]] or [1] for kind in KINDS]
    smallest, largest = [min(own) for own in sizes], [max(own) for own in sizes]
    special_sizes = [sum(lot) for lot in special] or [0]

    def may_split(rest: Counts, wanted: int, missing: int) -> bool:
        """Rules out what mere sizes can. Without it, the search for a whole bank of cards takes a minute."""
        fewest, most = sum(map(truediv, rest, largest)), sum(map(truediv, rest, smallest))
        if not (missing <= wanted and fewest - _ROUNDING <= wanted <= most + _ROUNDING):
            return False
        others = wanted - missing
        least_cards = missing * min(special_sizes) + others * min(smallest)
        return least_cards <= sum(rest) <= missing * max(special_sizes) + others * max(largest)

    seen = {(cards, count, least_special)}
    waiting = [position for position in seen if may_split(*position)]
    while waiting:
        rest, wanted, missing = waiting.pop()
        if not wanted:
            return True
        # The first resource has to go into some lot, so only those lots are tried.
        first = next(kind for kind in KINDS if rest[kind])
        for lot in lots:
            if lot[first] and min(after := minus(rest, lot)) >= 0:
                position = (after, wanted - 1, missing - 1 if missing and lot in special else missing)
                if position not in seen and may_split(*position):
                    seen.add(position)
                    waiting.append(position)
    return False
