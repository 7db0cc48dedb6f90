"""Whom the robber and the pirate block."""

from catan_wonders.board.places import Edge, Hex, hexes_at
from catan_wonders.model.state import State
from catan_wonders.model.wonder import Standing
from catan_wonders.rules import features


def shield(state: State, hex: Hex, player: int) -> Standing | None:
    return next((s for s in state.wonders.values() if s.wonder.shields(s, hex, player)), None)


def barrier(state: State, hex: Hex | None) -> Standing | None:
    """The wonder that keeps the robber out of this hex, or in it."""
    for standing in state.wonders.values():
        if standing.wonder.bars_robber and standing.site == hex:
            return standing
    return None


def is_trapped(state: State) -> bool:
    return barrier(state, state.robber) is not None


def is_beside_pirate(state: State, edge: Edge) -> bool:
    return state.pirate in hexes_at(edge) and not features.commander(state)


def is_awake(state: State, standing: Standing) -> bool:
    if not standing.wonder.sleeps or state.robber is None or standing.site != state.robber:
        return True
    return shield(state, state.robber, standing.owner) is not None
