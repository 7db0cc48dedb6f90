"""Whether a hand can raise a price, with the bank's help."""

from collections.abc import Iterator
from functools import lru_cache

from catan_wonders.model.cards import KINDS, NOTHING, Counts, Hand, minus, only, plus


def lacking(held: Counts, price: Counts) -> Counts:
    return tuple(map(max, minus(price, held), NOTHING))


def can_raise(hand: Hand, price: Counts, lots: frozenset[Counts], choices: int = 0) -> bool:
    """Whether any hand within the bounds pays the price, after bank trades and `choices` cards of choice."""
    if hand.size + choices < sum(price):
        return False
    # An unseen card is worth most as a card of the price itself.
    useful = tuple(map(max, hand.least, map(min, hand.most, price)))
    spare = hand.size - sum(useful)
    to_buy = sum(lacking(useful, price)) + max(0, -spare) - choices
    if to_buy <= 0:
        return True
    surplus = lacking(price, useful)
    return any(_buys(plus(surplus, more), to_buy, lots) for more in _spreads(max(0, spare), minus(hand.most, useful)))


def _spreads(count: int, room: Counts, kind: int = 0) -> Iterator[Counts]:
    """Every way to make `count` cards from the resources from `kind` on."""
    if kind not in KINDS:
        yield NOTHING
        return
    for taken in range(min(count, room[kind]), max(0, count - sum(room[kind + 1 :])) - 1, -1):
        for rest in _spreads(count - taken, room, kind + 1):
            yield plus(rest, only(kind, taken))


@lru_cache(maxsize=4096)
def _buys(cards: Counts, count: int, lots: frozenset[Counts]) -> bool:
    if sum(held // 4 for held in cards) >= count:
        return True
    if sum(cards) < count * min(map(sum, lots)):
        return False
    rests = (minus(cards, lot) for lot in sorted(lots, key=sum))
    return any(min(rest) >= 0 and _buys(rest, count - 1, lots) for rest in rests)
