"""Whose wonder could be stolen or destroyed, by whom, and to where."""

from typing import NamedTuple

from catan_wonders.insight.worth import ranked_sites
from catan_wonders.model.state import State
from catan_wonders.model.wonder import Site, Wonder
from catan_wonders.rules import development, erecting, score


class Attack(NamedTuple):
    wonder: Wonder
    owner: int
    attacker: int
    sites: tuple[Site, ...]  # the best first; none if it could only be destroyed


def attacks(state: State) -> list[Attack]:
    """With hands on, by those who hold enough cards. With hands off anyone may, so only thefts are worth naming."""
    found = []
    for wonder, owner, _ in state.wonders.values():
        for attacker in state.round_from(owner)[1:]:
            cards = state.held[attacker] if state.settings.hands else None
            most = min(development.unseen(state, "knight"), erecting.KNIGHTS_TO_STEAL if cards is None else cards)
            sites = ranked_sites(state, attacker, wonder) if most >= erecting.KNIGHTS_TO_STEAL else []
            if sites or (cards is not None and most >= erecting.KNIGHTS_TO_DESTROY):
                found.append(Attack(wonder, owner, attacker, tuple(one.site for one in sites)))
    return found


def is_real(state: State, attack: Attack) -> bool:
    """The cards for it were counted, or else it would win the game."""
    missing = state.settings.target - score.points(state, attack.attacker)
    return state.settings.hands or missing <= attack.wonder.points
