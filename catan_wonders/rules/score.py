"""Points and the win. Points are worked out from the state, never stored."""

from typing import NamedTuple

from catan_wonders.model.state import State

AWARD = 2


class Score(NamedTuple):
    """One player's open points, by where they come from."""

    settlements: int
    cities: int
    wonders: int
    route: int
    army: int
    cards: int
    islands: int
    extra: int


def score(state: State, player: int) -> Score:
    settlements = cities = islands = 0
    for owner, piece, bonus in state.buildings.values():
        if owner == player:
            islands += bonus
            if piece == "city":
                cities += 1
            else:
                settlements += 1
    wonders = sum([standing.wonder.points for standing in state.wonders.values() if standing.owner == player])
    route = AWARD if state.longest == player else 0
    army = AWARD if state.army == player else 0
    cards, extra = state.point_cards[player], state.extra_points[player]
    return Score(settlements, 2 * cities, wonders, route, army, cards, islands, extra)


def points(state: State, player: int) -> int:
    return sum(score(state, player))


def holder(counts: tuple[int, ...], present: int | None, least: int) -> int | None:
    """Who holds an award: the holder keeps it in a tie, and anyone else must lead alone."""
    best = max(counts)
    if best < least:
        return None
    if present is not None and counts[present] == best:
        return present
    return counts.index(best) if counts.count(best) == 1 else None


def winner(state: State) -> int | None:
    candidates = [state.current] if state.settings.win == "own-turn" else state.round_from(state.current)
    return next((player for player in candidates if points(state, player) >= state.settings.target), None)


def may_differ(before: State, after: State) -> bool:
    """Whether the winner needs deciding again. Most moves change nothing that counts."""
    return (
        before.buildings is not after.buildings
        or before.wonders is not after.wonders
        or before.longest != after.longest
        or before.army != after.army
        or before.point_cards is not after.point_cards
        or before.extra_points is not after.extra_points
        or before.settings is not after.settings
        or (before.current != after.current and after.settings.win == "own-turn")
    )
