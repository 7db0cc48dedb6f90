"""Resource cards: lists of them, and what is known about a hand."""

from collections.abc import Iterable
from operator import le
from typing import NamedTuple

from catan_wonders.board.tiles import RESOURCES

Counts = tuple[int, ...]
"""One number for each of `RESOURCES`."""

NOTHING: Counts = (0, 0, 0, 0, 0)
KINDS = range(len(RESOURCES))


def plus(first: Counts, second: Counts) -> Counts:
    # Written out, because a counted game adds and subtracts cards at nearly every move.
    return first[0] + second[0], first[1] + second[1], first[2] + second[2], first[3] + second[3], first[4] + second[4]


def minus(first: Counts, second: Counts) -> Counts:
    return first[0] - second[0], first[1] - second[1], first[2] - second[2], first[3] - second[3], first[4] - second[4]


def only(resource: int, count: int = 1) -> Counts:
    return (*NOTHING[:resource], count, *NOTHING[resource + 1 :])


class Cards(NamedTuple):
    seen: Counts = NOTHING
    unseen: int = 0

    @property
    def size(self) -> int:
        return sum(self.seen) + self.unseen

    @staticmethod
    def of(names: Iterable[str]) -> "Cards":
        """From one name a card; `?` is an unseen one."""
        names = list(names)
        return Cards(tuple(names.count(name) for name in RESOURCES), names.count("?"))


class Hand(NamedTuple):
    """Some cards of exactly known number. Each resource's true count lies between its least and its most."""

    size: int = 0
    least: Counts = NOTHING
    most: Counts = NOTHING

    @staticmethod
    def of(cards: Cards) -> "Hand":
        seen, unseen = cards
        return Hand(sum(seen) + unseen, seen, tuple(count + unseen for count in seen) if unseen else seen)

    @staticmethod
    def narrowed(size: int, least: Counts, most: Counts) -> "Hand":
        """The bounds, made as tight as the size allows."""
        spare, excess = size - sum(least), sum(most) - size
        return Hand(
            size,
            tuple([max(low, high - excess) for low, high in zip(least, most, strict=True)]),
            tuple([min(high, low + spare) for low, high in zip(least, most, strict=True)]),
        )

    @property
    def known(self) -> Cards:
        return Cards(self.least, self.size - sum(self.least))

    def can_pay(self, cards: Cards) -> bool:
        """Whether any hand within the bounds holds these cards."""
        seen, unseen = cards
        if not all(map(le, seen, self.most)) or (unseen and sum(seen) + unseen > self.size):
            return False
        return self.least == self.most or sum(map(max, self.least, seen)) <= self.size

    def plus(self, other: "Hand") -> "Hand":
        least = plus(self.least, other.least)
        exact = self.least == self.most and other.least == other.most
        return Hand(self.size + other.size, least, least if exact else plus(self.most, other.most))

    def split(self, cards: Cards) -> tuple["Hand", "Hand"]:
        """What stays and what leaves when the hand gives these cards.

        A payment that cannot be made proves the count wrong, so the make-up of what stays is unknown.
        """
        if not self.can_pay(cards):
            return Hand.of(Cards(unseen=max(0, self.size - cards.size))), Hand.of(cards)
        seen, unseen = cards
        given = Hand(sum(seen), seen, seen)
        most = minus(self.most, seen)
        if self.least == self.most:
            rest = Hand(self.size - given.size, most, most)
        else:
            rest = Hand.narrowed(self.size - given.size, tuple([max(0, n) for n in minus(self.least, seen)]), most)
        if not unseen:
            return rest, given
        return rest._part(rest.size - unseen), given.plus(rest._part(unseen))

    def knowing(self, resource: int, count: int) -> "Hand":
        """The hand once one resource's count, which lies within its bounds, is known."""
        least, most = list(self.least), list(self.most)
        least[resource] = most[resource] = count
        return Hand.narrowed(self.size, tuple(least), tuple(most))

    def _part(self, size: int) -> "Hand":
        """Any `size` of these cards."""
        others = self.size - size
        return Hand.narrowed(size, tuple([max(0, n - others) for n in self.least]), self.most)


class Stock(NamedTuple):
    """Bounds on what the bank holds. They fall below zero if corrections hand out more than there is."""

    least: Counts
    most: Counts

    def plus(self, cards: Hand) -> "Stock":
        least = plus(self.least, cards.least)
        exact = self.least == self.most and cards.least == cards.most
        return Stock(least, least if exact else plus(self.most, cards.most))

    def minus(self, cards: Hand) -> "Stock":
        least = minus(self.least, cards.most)
        exact = self.least == self.most and cards.least == cards.most
        return Stock(least, least if exact else minus(self.most, cards.least))


PRICES = {
    "road": Cards.of(["wood", "brick"]),
    "ship": Cards.of(["wood", "wool"]),
    "settlement": Cards.of(["wood", "brick", "wool", "grain"]),
    "city": Cards.of(2 * ["grain"] + 3 * ["ore"]),
    "card": Cards.of(["wool", "grain", "ore"]),
    "wonder": Cards.of(2 * ["wool", "brick", "ore"] + ["grain"]),
}
