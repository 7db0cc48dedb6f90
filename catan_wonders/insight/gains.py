"""The points that lie within one turn of a player, and what each costs."""

from collections.abc import Iterator
from typing import NamedTuple

from catan_wonders.board.places import Corner, ends, hexes_at
from catan_wonders.insight import corners, hypothetical
from catan_wonders.model.cards import NOTHING, PRICES, Counts, plus
from catan_wonders.model.state import State, added
from catan_wonders.model.wonder import Wonder
from catan_wonders.rules import buildings, crossing, development, erecting, score, trails
from catan_wonders.wonders import WONDERS

MOST_NEW_LINKS = 3


class Gain(NamedTuple):
    kind: str  # "settlement", "city", "wonder", "route", "army", "theft", "point", "wait" or "scenario"
    points: int
    price: Counts = NOTHING
    wonder: Wonder | None = None
    feature: str = ""  # whose move a "scenario" gain is


CITY = Gain("city", 1, PRICES["city"].seen)
SETTLEMENT = Gain("settlement", 1, PRICES["settlement"].seen)
POINT_CARD = Gain("point", 1)


def is_on_turn(state: State, player: int) -> bool:
    return player == state.current and not state.matching


def playable_cards(state: State, player: int) -> int:
    """How many development cards the player could play in this turn, or in their coming one. Hands must be on."""
    if not is_on_turn(state, player):
        return state.held[player]
    return 0 if player in state.turn.played else development.ready(state, player)


def may_hold_knights(state: State, player: int, count: int) -> bool:
    """Whether nothing that the table saw rules out playing that many."""
    if development.unseen(state, "knight") < count:
        return False
    if state.settings.hands:
        return playable_cards(state, player) >= count
    return not (is_on_turn(state, player) and player in state.turn.played)


def card_gains(state: State, player: int) -> Iterator[Gain]:
    """What the turn's one development card could bring. Three knights at once need cards that were counted."""
    army = score.holder(added(state.knights, player, 1), state.army, development.SMALLEST_ARMY)
    if state.settings.army_card and army == player != state.army and may_hold_knights(state, player, 1):
        yield Gain("army", score.AWARD)
    if state.settings.hands and may_hold_knights(state, player, erecting.KNIGHTS_TO_STEAL):
        for wonder, owner, _ in state.wonders.values():
            if owner != player and hypothetical.open_sites(state, player, wonder):
                yield Gain("theft", wonder.points, wonder=wonder)


def settlement_gains(state: State, player: int, most: int) -> list[Gain]:
    """Settlements that fit on the board together. With routes on, each lies at most one new piece away."""
    prices: dict[Corner, Counts] = dict.fromkeys(() if state.settings.routes else state.board.corners, NOTHING)
    if state.settings.routes:
        reached = hypothetical.reached(state, player)
        prices = dict.fromkeys(sorted(reached), NOTHING)
        for edge, piece in hypothetical.next_links(state, player, reached):
            for corner in ends(edge):
                prices.setdefault(corner, PRICES[piece].seen)

    has_bonus = state.settings.routes and state.settings.island_bonus
    free = [corner for corner in prices if corner not in state.buildings]
    if has_bonus:
        free.sort(key=lambda corner: _island_bonus(state, player, corner), reverse=True)
    found: list[Gain] = []
    for corner in free:
        if len(found) == most:
            break
        if corners.is_free(state, player, corner):
            points = 1 + (_island_bonus(state, player, corner) if has_bonus else 0)
            found.append(Gain("settlement", points, plus(SETTLEMENT.price, prices[corner])))
            state = hypothetical.with_building(state, player, corner, "settlement")
    return found


def _island_bonus(state: State, player: int, corner: Corner) -> int:
    terrains = {state.board.tile(hex).terrain for hex in hexes_at(corner) if hex in state.board.land}
    if state.settings.desert_divides:
        terrains.discard("desert")
    return state.settings.island_bonus if terrains and not buildings.own_on_island(state, player, corner) else 0


def wonder_gains(state: State, player: int) -> list[Gain]:
    """Free wonders that fit on the player's sites together, the most points first."""
    found = []
    for wonder in sorted(WONDERS.values(), key=lambda wonder: -wonder.points):
        if wonder.id not in state.wonders and (sites := hypothetical.open_sites(state, player, wonder)):
            found.append(Gain("wonder", wonder.points, PRICES["wonder"].seen, wonder))
            state = hypothetical.with_wonder(state, player, wonder, sites[0])
    return found


def wonder_gains_after_a_city(state: State, player: int) -> list[Gain]:
    upgradable = hypothetical.upgradable(state, player)
    states = [hypothetical.with_building(state, player, corner, "city") for corner in upgradable] or [state]
    return max((wonder_gains(one, player) for one in states), key=lambda gains: sum(gain.points for gain in gains))


def route_gains(state: State, player: int) -> Iterator[Gain]:
    """Ways to the longest route: a few more pieces, or a wonder that lays a line. Routes must be on."""
    if price := _price_of_longest(state, player):
        yield Gain("route", score.AWARD, price)
    for wonder in WONDERS.values():
        if not wonder.lays_line or wonder.id in state.wonders:
            continue
        for site in hypothetical.open_sites(state, player, wonder):
            built = hypothetical.with_wonder(state, player, wonder, site)
            way = hypothetical.longest_way(crossing.crossings(built, player))
            if way and hypothetical.with_line(built, player, way).longest == player:
                yield Gain("route", score.AWARD + wonder.points, PRICES["wonder"].seen, wonder)
                break


def _price_of_longest(state: State, player: int) -> Counts | None:
    """Lays, piece by piece, whatever lengthens the route most at one of its ends."""
    others = (length for other, length in enumerate(state.route_lengths) if other != player)
    needed, length = max(trails.SHORTEST - 1, *others) + 1, state.route_lengths[player]
    if sum(link.owner == player for link in state.links.values()) + MOST_NEW_LINKS < needed:
        return None
    price = NOTHING
    for _ in range(MOST_NEW_LINKS):
        trail = trails.longest_trail(state, player).edges
        corners = [corner for edge in trail for corner in ends(edge)]
        tips = {corner for corner in corners if corners.count(corner) % 2} or set(corners)
        best = None
        for edge, piece in hypothetical.next_links(state, player, tips):
            longer = hypothetical.with_link(state, player, edge, piece)
            if (new_length := trails.longest_trail(longer, player).length) > length:
                length, best = new_length, (longer, piece)
        if best is None:
            return None
        state, price = best[0], plus(price, PRICES[best[1]].seen)
        if length >= needed:
            return price
    return None
