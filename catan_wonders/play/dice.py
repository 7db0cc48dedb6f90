"""The product's own dice. What is left of a deck follows from the log, so nothing hidden is stored."""

from itertools import product
from random import SystemRandom

from catan_wonders.model.entries import Roll
from catan_wonders.timeline.game import Game

OUTCOMES = tuple(product(range(1, 7), range(1, 7)))
SET_ASIDE = 5  # the deck is shuffled anew when this many are left, so that nobody can count on the last ones

Dice = tuple[int, int]


def deck(game: Game) -> list[Dice]:
    """The outcomes that can still be drawn. A roll that was typed as a sum takes none."""
    left = list(OUTCOMES)
    for row in game.rows:
        if row.state.settings.dice != "deck":
            left = list(OUTCOMES)
        elif isinstance(row.move, Roll) and row.move.dice in left:
            left.remove(row.move.dice)
            if len(left) == SET_ASIDE:
                left = list(OUTCOMES)
    return left


def throw(game: Game) -> Dice:
    return SystemRandom().choice(deck(game) if game.state.settings.dice == "deck" else OUTCOMES)
