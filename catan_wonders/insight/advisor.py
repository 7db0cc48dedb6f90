"""A player's options: each wonder's sites by their worth, and what is missing for more."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from catan_wonders.board.places import Corner, Edge
from catan_wonders.insight import affording, hypothetical
from catan_wonders.insight.worth import Worth, ranked_sites, worth
from catan_wonders.model.cards import NOTHING, PRICES, Counts
from catan_wonders.model.state import State
from catan_wonders.model.wonder import Site, Standing, Wonder
from catan_wonders.rules import erecting, trade
from catan_wonders.scenarios import closed_hexes

PICKS = 3


class Opening(NamedTuple):
    """What to build first, and the best site that it opens."""

    upgrade: Corner | None
    ship: Edge | None
    worth: Worth


class Prospect(NamedTuple):
    wonder: Wonder
    standing: Standing | None
    sites: list[Worth]  # the best first; for the owner, the one where it stands
    openings: list[Opening]  # only those that beat every present site
    fits_board: bool

    @property
    def best(self) -> Worth | None:
        if self.sites:
            return self.sites[0]
        return self.openings[0].worth if self.openings else None


class Means(NamedTuple):
    """How a hand stands to the price of a wonder."""

    verdict: Literal["yes", "maybe", "trade", "maybe-trade", "no"]
    lacks: Counts  # for certain
    short: int  # cards in all, at least
    may_be_more: bool = False  # depending on unseen cards


class Advice(NamedTuple):
    player: int
    means: Means | None  # None while hands are off
    prospects: list[Prospect]  # those to build now, those after another piece, those of others, the rest

    @property
    def picks(self) -> list[Prospect]:
        """The best three that the player could get. Each has a `best` site."""
        others = [one for one in self.prospects if not (one.standing and one.standing.owner == self.player)]
        return [one for one in others if one.best][:PICKS]


def advice(state: State, player: int, wonders: Iterable[Wonder]) -> Advice:
    prospects = [_prospect(state, player, wonder) for wonder in wonders] if state.settings.wonders else []

    def order(prospect: Prospect) -> tuple[float, ...]:
        if prospect.best is None:
            return (0,)
        if prospect.standing:
            return (1 if prospect.standing.owner == player else 2, bool(prospect.sites), *prospect.best.rank)
        return (3, bool(prospect.sites), *prospect.best.rank)

    return Advice(player, _means(state, player), sorted(prospects, key=order, reverse=True))


def _means(state: State, player: int) -> Means | None:
    if not state.settings.hands:
        return None
    hand, price = state.hands[player], PRICES["wonder"]
    certain = affording.lacking(hand.least, price.seen)
    if hand.can_pay(price):
        return Means("yes" if certain == NOTHING else "maybe", NOTHING, 0)
    lacks = affording.lacking(hand.most, price.seen)
    short = max(sum(lacks), sum(certain) - hand.known.unseen)
    may_be_more = sum(certain) > short
    if affording.can_raise(hand, price.seen, trade.lots(state, player)):
        return Means("maybe-trade" if hand.known.unseen else "trade", lacks, short, may_be_more)
    return Means("no", lacks, short, may_be_more)


def _prospect(state: State, player: int, wonder: Wonder) -> Prospect:
    standing = state.wonders.get(wonder.id)
    if standing and standing.owner == player:
        return Prospect(wonder, standing, [worth(state, player, wonder, standing.site)], [], True)
    sites = ranked_sites(state, player, wonder)
    openings = [one for one in _openings(state, player, wonder) if not sites or one.worth.rank > sites[0].rank]
    openings.sort(key=lambda one: (one.worth.rank, not (one.upgrade and one.ship)), reverse=True)
    return Prospect(wonder, standing, sites, openings, bool(sites or openings) or _fits_board(state, player, wonder))


def _openings(state: State, player: int, wonder: Wonder) -> Iterator[Opening]:
    present = hypothetical.open_sites(state, player, wonder)

    def opened(changed: State) -> list[Worth]:
        new = [site for site in hypothetical.open_sites(changed, player, wonder) if site not in present]
        return [worth(changed, player, wonder, site) for site in new]

    upgradable = hypothetical.upgradable(state, player)
    for corner in (*erecting.cities(state, player), *upgradable):
        upgrade = corner if corner in upgradable else None
        with_city = hypothetical.with_building(state, player, corner, "city")
        found = [Opening(upgrade, None, one) for one in opened(with_city)]
        if not found and wonder.lays_line and state.settings.routes:
            for edge, piece in hypothetical.next_links(with_city, player, {corner}):
                if piece == "ship":
                    sites = opened(hypothetical.with_link(with_city, player, edge, piece))
                    found += [Opening(upgrade, edge, one) for one in sites if one.site == corner]
        if found:
            yield max(found, key=lambda one: one.worth.rank)


def _fits_board(state: State, player: int, wonder: Wonder) -> bool:
    """Whether any place meets its own conditions, whoever has built there. Fog may hide one."""
    bare, land = hypothetical.bare(state), state.board.land.difference(closed_hexes(state.board))
    places: Iterable[Site] = state.board.corners if wonder.in_city else land
    hidden = bool(state.board.fog) and not wonder.in_city
    return hidden or any(not any(wonder.site_faults(bare, player, place)) for place in places)
