"""What the dice pay on average. The bank is taken to be full, as what it holds now says little about later rolls."""

from collections.abc import Mapping

from catan_wonders.board.tiles import CHIPS, pips
from catan_wonders.insight.hypothetical import with_settings
from catan_wonders.model.state import Production, State
from catan_wonders.rules.production import production

OUTCOMES = 36


def payouts(state: State) -> dict[int, Production]:
    """What each number would pay."""
    if state.settings.hands:
        state = with_settings(state, hands=False)
    return {number: production(state, number, state.current) for number in CHIPS}


def cards_paid(roll: Production) -> list[int]:
    """To each player, cards of choice included."""
    return [sum(paid) + choices for paid, choices in zip(roll.paid, roll.choices, strict=True)]


def in_36_rolls(rolls: Mapping[int, Production]) -> list[int]:
    """Each player's cards if every throw of the two dice came up once. Whole numbers keep sums exact."""
    weighted = ([pips(number) * count for count in cards_paid(roll)] for number, roll in rolls.items())
    return [sum(counts) for counts in zip(*weighted, strict=True)]


def a_round(state: State, in_36: float) -> float:
    """A round is one roll by each player."""
    return in_36 * len(state.seats) / OUTCOMES


def resource_a_round(state: State, player: int, resource: int) -> float:
    return a_round(state, sum(pips(number) * roll.paid[player][resource] for number, roll in payouts(state).items()))
