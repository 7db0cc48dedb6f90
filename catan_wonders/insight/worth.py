"""What a wonder is worth to a player on a site. Each figure comes from the wonder's own hooks."""

from collections.abc import Iterator
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

from catan_wonders.board.places import Corner, Hex
from catan_wonders.board.tiles import RESOURCES, pips
from catan_wonders.insight import corners, hypothetical, odds
from catan_wonders.model.cards import KINDS, Cards
from catan_wonders.model.state import State, replace
from catan_wonders.model.wonder import Site, Standing, Wonder
from catan_wonders.rules import blocking, crossing, dice, erecting, features, score, trade

# Nobody knows the hands at a later 7, so a wonder that directs discards is valued on these two assumptions.
OVER_ONE_IN = 5
DISCARD = 4


class Line(NamedTuple):
    ships: int
    shore: Corner
    route: int | None  # the player's longest route after it; None while routes are off
    may_settle: bool  # at that shore; if not, then at none that the line could reach
    shore_for_longest: Corner | None = None  # another one that wins the longest route, if this one does not


class Rate(NamedTuple):
    """So many cards buy one: any cards, or one of a resource with others."""

    cards: int
    resource: int | None = None
    supply: float = 0  # cards of that resource that the dice bring the player a round


class Worth(NamedTuple):
    site: Site
    points: int
    a_round: float  # cards more, while it is awake
    asleep: bool = False
    frees: bool = False  # the robber stands there, and no longer blocks the player
    shuts_out: float = 0  # cards a round that the others lose while he is trapped
    protects: float = 0  # cards a round that he could otherwise block
    feeds: float = 0  # cards a round that it gives to the others
    on_a_seven: int | None = None  # cards that a 7 would bring with the hands as they are
    draws: tuple[tuple[int, int], ...] | None = None  # from whom, and how many
    line: Line | None = None
    rates: tuple[Rate, ...] = ()  # the best first

    @property
    def drawn(self) -> int:
        return sum(count for _, count in self.draws or ())

    @property
    def at_once(self) -> int:
        """Cards and free ships."""
        return self.drawn + (self.line.ships if self.line else 0)

    @property
    def rank(self) -> tuple[float, ...]:
        """Higher is better."""
        usable = [rate for rate in self.rates if rate.resource is None or rate.supply]
        rate = (1 / usable[0].cards, usable[0].supply) if usable else (0, 0)
        may_settle = self.line is not None and self.line.may_settle
        return self.points, round(self.a_round, 9), not self.asleep, may_settle, self.at_once, *rate


def ranked_sites(state: State, player: int, wonder: Wonder) -> list[Worth]:
    sites = hypothetical.open_sites(state, player, wonder)
    return sorted((worth(state, player, wonder, site) for site in sites), key=lambda one: one.rank, reverse=True)


def worth(state: State, player: int, wonder: Wonder, site: Site) -> Worth:
    """If the player built or stole it now. For one that they own, what it goes on yielding."""
    present = state.wonders.get(wonder.id)
    before = erecting.lose(state, wonder, [])
    after = hypothetical.with_wonder(before, player, wonder, site)
    standing = after.wonders[wonder.id]
    asleep = not blocking.is_awake(after, standing)
    found = Worth(site, wonder.points, 0, asleep, rates=tuple(_new_rates(before, after, player)))
    if asleep:
        before, after = replace(before, robber=None), replace(after, robber=None)
    found = found._replace(a_round=_income(after, player) - _income(before, player))
    if wonder.bars_robber and isinstance(site, Hex) and not features.commander(state):
        found = _against_the_robber(found, after, player, site)
    if wonder.directs_discards:
        found = _on_sevens(found, after, standing)
    if present is None or present.owner != player:
        found = _at_once(found, replace(after, robber=state.robber), standing, stolen=present is not None)
    return found


def _income(state: State, player: int) -> float:
    return odds.a_round(state, odds.in_36_rolls(odds.payouts(state))[player])


def _against_the_robber(found: Worth, after: State, player: int, hex: Hex) -> Worth:
    unguarded = replace(after, wonders={id: s for id, s in after.wonders.items() if not s.wonder.bars_robber})
    free, robbed = (odds.in_36_rolls(odds.payouts(replace(unguarded, robber=place))) for place in (None, hex))
    at_stake = [odds.a_round(after, with_it - without) for with_it, without in zip(free, robbed, strict=True)]
    if after.robber == hex:
        return found._replace(frees=True, shuts_out=sum(at_stake) - at_stake[player])
    # The robber is assumed to visit each player equally often, and always on this hex.
    return found._replace(protects=at_stake[player], a_round=found.a_round + at_stake[player] / len(after.seats))


def _on_sevens(found: Worth, state: State, standing: Standing) -> Worth:
    def shares(discards: dict[int, int]) -> tuple[int, int]:
        """What the owner gets, and what the others get."""
        to = standing.wonder.direct_discards(state, standing, tuple(discards), []).to if discards else "bank"
        own = discards.get(standing.owner, 0)
        return (sum(discards.values()) - own if to == "owner" else 0), (own if to == "others" else 0)

    gets = gives = 0.0
    count, chance = len(state.seats), 1 / OVER_ONE_IN
    for size in range(1, count + 1):
        weight = pips(7) * chance**size * (1 - chance) ** (count - size)
        for over in combinations(state.players, size):
            got, given = shares(dict.fromkeys(over, DISCARD))
            gets, gives = gets + weight * got, gives + weight * given
    due = {player: hand.size // 2 for player, hand in enumerate(state.hands) if hand.size > dice.HAND_LIMIT}
    return found._replace(
        a_round=found.a_round + odds.a_round(state, gets),
        feeds=odds.a_round(state, gives),
        on_a_seven=shares(due)[0] if state.settings.hands and not found.asleep else None,
    )


def _new_rates(before: State, after: State, player: int) -> Iterator[Rate]:
    """The patterns of mixed cards that the bank takes now and did not before."""
    old, new = trade.lots(before, player), trade.lots(after, player)
    for size in sorted(set(map(sum, new - old))):
        mixes = {Cards.of(names).seen for names in combinations_with_replacement(RESOURCES, size)}
        if mixes <= new:
            yield Rate(size)
            continue
        kinds = [kind for kind in KINDS if {mix for mix in mixes if mix[kind] == 1} <= new]
        unrobbed = replace(after, robber=None)
        rates = [Rate(size, kind, odds.resource_a_round(unrobbed, player, kind)) for kind in kinds]
        yield from sorted(rates, key=lambda rate: -rate.supply)


def _at_once(found: Worth, state: State, standing: Standing, stolen: bool) -> Worth:
    wonder, player, _ = standing
    erected = wonder.on_erect(replace(state, last_oracle=None, matching=False), standing, stolen, [])
    found = found._replace(draws=erected.last_oracle)
    if not wonder.lays_line:
        return found
    if not state.settings.routes:
        return found._replace(line=_untracked_line(erected, player))
    ways = crossing.crossings(erected, player)
    best = _best_way(erected, player, ways)
    if best is None:
        return found
    done = hypothetical.with_line(erected, player, best)
    line = Line(len(best.new), best.shore, done.route_lengths[player], corners.is_free(erected, player, best.shore))
    longest = hypothetical.longest_way(ways)
    if longest and done.longest != player and hypothetical.with_line(erected, player, longest).longest == player:
        line = line._replace(shore_for_longest=longest.shore)
    return found._replace(line=line, points=found.points + score.points(done, player) - score.points(state, player))


def _best_way(state: State, player: int, ways: list[crossing.Crossing]) -> crossing.Crossing | None:
    """To a shore with room for a settlement if there is one, then the most ships, then the best numbers."""

    def rank(way: crossing.Crossing) -> tuple[int, ...]:
        chances = corners.pips_at(state, way.shore)
        return corners.is_free(state, player, way.shore), len(way.new), len(way.old), chances

    return max(ways, key=rank, default=None)


def _untracked_line(state: State, player: int) -> Line | None:
    """While routes are off, the sea is taken to be empty but for the one ship that must leave the city."""
    empty = replace(hypothetical.with_settings(state, routes=True, lighthouse_needs_ship=False), links={})
    best = _best_way(state, player, crossing.crossings(empty, player))
    if best is None:
        return None
    already_there = 1 if state.settings.lighthouse_needs_ship else 0
    return Line(len(best.new) - already_there, best.shore, None, corners.is_free(state, player, best.shore))
