"""Points and the win. Points are worked out from the state, never stored."""

from collections.abc import Sequence

from catan_wonders.model.state import State
from catan_wonders.rules.features import in_play

AWARD = 2


def sources(state: State) -> dict[str, Sequence[int]]:
    """Everybody's open points, by where they come from. A feature's points stand under its id."""
    settlements, cities, wonders, route, army, islands = map(list.copy, [[0] * len(state.seats)] * 6)
    for owner, piece, bonus in state.buildings.values():
        if bonus:
            islands[owner] += bonus
        if piece == "city":
            cities[owner] += 2
        else:
            settlements[owner] += 1
    for standing in state.wonders.values():
        wonders[standing.owner] += standing.wonder.points
    if state.longest is not None:
        route[state.longest] = AWARD
    if state.army is not None:
        army[state.army] = AWARD
    found: dict[str, Sequence[int]] = {
        "settlements": settlements,
        "cities": cities,
        "wonders": wonders,
        "route": route,
        "army": army,
        "cards": state.point_cards,
        "islands": islands,
        "extra": state.extra_points,
    }
    for feature in in_play(state):
        if (given := feature.points(state)) is not None:
            found[feature.id] = given
    return found


def score(state: State, player: int) -> dict[str, int]:
    """One player's points by source."""
    return {source: row[player] for source, row in sources(state).items()}


def totals(state: State) -> list[int]:
    return list(map(sum, zip(*sources(state).values(), strict=True)))


def points(state: State, player: int) -> int:
    return totals(state)[player]


def holder(counts: tuple[int, ...], present: int | None, least: int) -> int | None:
    """Who holds an award: the holder keeps it in a tie, and anyone else must lead alone."""
    best = max(counts)
    if best < least:
        return None
    if present is not None and counts[present] == best:
        return present
    return counts.index(best) if counts.count(best) == 1 else None


def may_win(state: State, player: int) -> bool:
    return all(feature.may_win(player) for feature in in_play(state))


def winner(state: State) -> int | None:
    """Who has reached the target."""
    reached, target = totals(state), state.settings.target
    if max(reached) < target:
        return None
    candidates = [state.current] if state.settings.win == "own-turn" else state.round_from(state.current)
    return next((player for player in candidates if reached[player] >= target and may_win(state, player)), None)
