"""The discards that wait to be shared out."""

from collections.abc import Sequence
from itertools import chain

from catan_wonders.model import entries as e
from catan_wonders.model.cards import Hand
from catan_wonders.timeline.game import Game


def pool_as_shown(game: Game, row: int, since: Sequence[e.Entry] = ()) -> Hand:
    """By what was named of them, after that many rows and the entries `since`.

    The referee's own count follows from their owner's whole hand, which is private.
    """
    taken = []
    for entry in chain(reversed(since), (entry for _, entry in game.entries_backwards(row))):
        match entry.move:
            case e.Take(cards):
                taken.append(cards)
            case e.Discard(cards):
                pool = Hand.of(cards)
                for picked in reversed(taken):
                    pool = pool.split(picked)[0]
                return pool
            case e.Roll():
                break
    return Hand()
