"""The advisor, for every front end."""

from catan_wonders.insight.advisor import Advice, advice
from catan_wonders.model.state import State
from catan_wonders.wonders import WONDERS


def advice_for(state: State, player: int) -> Advice:
    """Its `means` tell what the player's hand lacks. Give it a reader's masked state to keep that private."""
    return advice(state, player, WONDERS.values())
