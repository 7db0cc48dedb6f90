"""A player's best moves: what each does to their lead in the race, for its price. No hand's make-up is looked at."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from catan_wonders.insight import corners, gains, hypothetical, threats
from catan_wonders.insight.race import Race, dearness, missing_points
from catan_wonders.insight.worth import Worth, ranked_sites, worth
from catan_wonders.model import entries as e
from catan_wonders.model.cards import PRICES
from catan_wonders.model.state import State
from catan_wonders.model.wonder import Site, Standing, Wonder
from catan_wonders.rules import buildings, development, erecting, features, pieces, score
from catan_wonders.wonders import WONDERS

BEST = 3
_BETTER_RATES = 0.15  # of a player's income

Kind = Literal["wonder", "steal", "destroy", "city", "settlement", "buy"]
Purpose = Literal["points", "army", "theft", "warships"]


class Move(NamedTuple):
    kind: Kind
    gain: float  # rounds of lead
    cost: float  # cards
    wonder: Wonder | None = None
    place: Site | None = None
    wins: bool = False
    victim: int | None = None
    hinders: int | None = None  # a player who could win
    links: int = 0  # to be built first
    asleep: bool = False
    costs_army: bool = False  # the same knights could win it
    purpose: Purpose = "points"  # of buying
    opens: tuple[Wonder, ...] | None = None  # only in the set-up

    @property
    def rank(self) -> tuple[bool, bool, float]:
        return self.wins, self.hinders is not None, -self.cost if self.wins else self.gain / self.cost


def best_moves(state: State, player: int) -> list[Move]:
    if state.finished:
        return []
    if player in state.to_place:
        return list(_first_settlements(state, player))
    found = _Moves(state, player).all()
    useful = (move for move in found if move.wins or move.hinders is not None or move.gain > 0)
    return sorted(useful, key=lambda move: move.rank, reverse=True)[:BEST]


def _first_settlements(state: State, player: int) -> Iterator[Move]:
    for corner in corners.first_corners(state, player)[:BEST]:
        opens = corners.wonders_opened(state, player, corner) if state.settings.wonders else []
        yield Move("settlement", 0, 0, place=corner, opens=tuple(opens))


class _Moves:
    def __init__(self, state: State, player: int) -> None:
        self.state, self.player, self.race = state, player, Race.of(state)
        self.dearness = dearness(state, player)
        rivals = state.round_from(player)[1:]
        self.threats = [rival for rival in rivals if threats.way_to_win(state, rival) or self._lacks_one_point(rival)]

    def _lacks_one_point(self, rival: int) -> bool:
        return self.race.missing[rival] <= 1 and score.may_win(self.state, rival)

    def all(self) -> Iterator[Move]:
        """The best of each kind and for each wonder, and of the settlements both a near and a far one."""
        settlements = list(self._settlements())
        fewest = min((move.links for move in settlements), default=0)
        near, far = ([move for move in settlements if (move.links == fewest) == is_near] for is_near in (True, False))
        groups: list[Iterable[Move]] = [self._cities(), near, far, self._buying()]
        for wonder in WONDERS.values() if self.state.settings.wonders else ():
            standing = self.state.wonders.get(wonder.id)
            if standing is None:
                groups.append(self._erections(wonder))
            elif standing.owner != self.player:
                groups.append(self._attacks(standing))
        for group in groups:
            if moves := list(group):
                yield max(moves, key=lambda move: move.rank)

    def _move(self, kind: Kind, after: Race, cost: float) -> Move:
        wins = after.missing[self.player] <= 0 < self.race.missing[self.player] and score.may_win(
            self.state, self.player
        )
        return Move(kind, after.lead(self.player) - self.race.lead(self.player), cost, wins=wins)

    def _cost(self, piece: str) -> float:
        return sum(count * factor for count, factor in zip(PRICES[piece].seen, self.dearness, strict=True))

    def _with_points_of(self, after: State) -> Race:
        return self.race._replace(missing=missing_points(after))

    def _cities(self) -> Iterator[Move]:
        state, player = self.state, self.player
        for corner in hypothetical.upgradable(state, player):
            after = self.race.after(player, 1, corners.cards_a_round(state, corner))
            yield self._move("city", after, self._cost("city"))._replace(place=corner)

    def _settlements(self) -> Iterator[Move]:
        state, player = self.state, self.player
        if pieces.left(state, player, "settlement") <= 0:
            return
        unpaid = hypothetical.unpaid(state)
        for corner, links in corners.within_reach(state, player).items():
            settled = buildings.settle(unpaid, player, e.Settle(corner), [])
            after = self._with_points_of(settled).after(player, 0, corners.cards_a_round(state, corner))
            move = self._move("settlement", after, self._cost("settlement") + links * self._cost("road"))
            yield move._replace(place=corner, links=links, wins=move.wins and not (links and state.settings.routes))

    def _cards_a_round(self, site: Worth, player: int) -> float:
        rates = _BETTER_RATES * self.race.income[player] if site.rates else 0
        return (site.a_round + rates) / (2 if site.asleep else 1)

    def _taking(self, kind: Kind, wonder: Wonder, site: Worth, before: Race, cost: float) -> Move:
        after = before.after(self.player, site.points, self._cards_a_round(site, self.player))
        move = self._move(kind, after, max(cost / 2, cost - site.at_once))
        return move._replace(wonder=wonder, place=site.site, asleep=site.asleep)

    def _erections(self, wonder: Wonder) -> Iterator[Move]:
        for site in ranked_sites(self.state, self.player, wonder)[:1]:
            built = hypothetical.with_wonder(self.state, self.player, wonder, site.site)
            stopped = (rival for rival in self.threats if not self._lacks_one_point(rival))
            hinders = next((rival for rival in stopped if not threats.way_to_win(built, rival)), None)
            yield self._taking("wonder", wonder, site, self.race, self._cost("wonder"))._replace(hinders=hinders)

    def _attacks(self, standing: Standing) -> Iterator[Move]:
        state, player, (wonder, owner, place) = self.state, self.player, standing
        if not gains.may_hold_knights(state, player, erecting.KNIGHTS_TO_DESTROY):
            return
        lost = self._cards_a_round(worth(state, owner, wonder, place), owner)
        without = self._with_points_of(erecting.lose(state, wonder, [])).after(owner, 0, -lost)
        moves = {erecting.KNIGHTS_TO_DESTROY: self._move("destroy", without, self._price(erecting.KNIGHTS_TO_DESTROY))}
        if gains.may_hold_knights(state, player, erecting.KNIGHTS_TO_STEAL):
            for site in ranked_sites(state, player, wonder)[:1]:
                price = self._price(erecting.KNIGHTS_TO_STEAL)
                moves[erecting.KNIGHTS_TO_STEAL] = self._taking("steal", wonder, site, without, price)
        for knights, move in moves.items():
            costs_army = self._costs_the_army(knights)
            forgone = self._move("buy", self.race.after(player, score.AWARD), 0).gain if costs_army else 0
            hinders = owner if owner in self.threats else None
            yield move._replace(
                gain=move.gain - forgone, wonder=wonder, victim=owner, hinders=hinders, costs_army=costs_army
            )

    def _price(self, knights: int) -> float:
        """Cards that are counted have been paid for, and are worth what they cost. Others must still be drawn."""
        return knights * self._cost("card") / (1 if self.state.settings.hands else self._chance("knight") or 1)

    def _chance(self, kind: str) -> float:
        kinds = development.full_deck(self.state)
        return development.unseen(self.state, kind) / max(1, sum(development.unseen(self.state, one) for one in kinds))

    def _knights_to_the_army(self) -> int:
        """0 if it is not to be had, or is the player's."""
        state, player = self.state, self.player
        if not state.settings.army_card or state.army == player:
            return 0
        return max(development.SMALLEST_ARMY, max(state.knights) + 1) - state.knights[player]

    def _costs_the_army(self, knights: int) -> bool:
        held = self.state.held[self.player]
        return self.state.settings.hands and held - knights < self._knights_to_the_army() <= held

    def _buying(self) -> Iterator[Move]:
        state, player = self.state, self.player
        if state.settings.hands and not development.deck_size(state):
            return
        for purpose, points_a_knight in self._uses_of_knights():
            points = self._chance("point") + self._chance("knight") * points_a_knight
            yield self._move("buy", self.race.after(player, points), self._cost("card"))._replace(
                wins=False, purpose=purpose
            )

    def _uses_of_knights(self) -> Iterator[tuple[Purpose, float]]:
        state, player = self.state, self.player
        yield "points", 0
        if features.commander(state) and not score.may_win(state, player):
            yield "warships", 1
        if needed := self._knights_to_the_army():
            yield "army", score.AWARD / (needed + 1)  # the others do not stand still
        for wonder, owner, _ in state.wonders.values():
            if owner != player and hypothetical.open_sites(state, player, wonder):
                yield "theft", wonder.points / erecting.KNIGHTS_TO_STEAL
