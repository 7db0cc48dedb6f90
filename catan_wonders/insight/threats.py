"""Who could win this turn, judged by what the table can see. docs/advisor.md states the assumptions."""

from collections.abc import Iterator
from functools import cached_property, reduce
from itertools import product

from catan_wonders.insight import gains, odds
from catan_wonders.insight.affording import can_raise
from catan_wonders.insight.gains import Gain
from catan_wonders.model.cards import NOTHING, PRICES, Cards, Counts, Hand, plus
from catan_wonders.model.state import State
from catan_wonders.rules import development, pieces, score, trade
from catan_wonders.wonders import WONDERS

REACH = 5  # nobody who is further from the target is looked at
UNCOUNTED_HAND = 9  # while hands are off: the seven that are safe from the robber, and two from the roll
_MOST_FOR_A_WONDER = max(wonder.points for wonder in WONDERS.values())

Way = tuple[Gain, ...]


def could_win(state: State) -> frozenset[int]:
    """Who could reach the target in this turn or, if they are not on turn, in their coming one.

    It goes by the sizes of the hands, so a public screen may show it.
    """
    return frozenset(player for player in state.players if way_to_win(state, player))


def way_to_win(state: State, player: int, open_hand: bool = False) -> Way:
    """One way that the player may be able to pay for, or none. Only an open hand's make-up is looked at."""
    for feature in state.features.values():
        if (lucky := feature.with_luck(state, player)) and (way := way_to_win(lucky, player, open_hand)):
            last = Gain("scenario", score.points(lucky, player) - score.points(state, player), feature=feature.id)
            return (*(gain for gain in way if gain.kind != "wait"), last)
    short = state.settings.target - score.points(state, player)
    if state.winner is not None or not state.started or short > REACH or not score.may_win(state, player):
        return ()
    if short <= 0:  # with `win own-turn` the points may be there already
        return (Gain("wait", 0),)
    return next(_Turn(state, player, open_hand).ways(short), ())


def _points(way: Way) -> int:
    return sum([gain.points for gain in way])


def _price(way: Way) -> Counts:
    return reduce(plus, [gain.price for gain in way], NOTHING)


class _Turn:
    """One player's means. Whatever is costly to find is looked for only once a way depends on it."""

    def __init__(self, state: State, player: int, open_hand: bool) -> None:
        self.state, self.player, self.open_hand = state, player, open_hand
        self.hands = self._possible_hands()
        self.budget = max((hand.size + choices for hand, choices in self.hands), default=UNCOUNTED_HAND)

    def _possible_hands(self) -> set[tuple[Hand, int]]:
        """The hand after each roll that may still come, with its cards of choice."""
        state, player = self.state, self.player
        if not state.settings.hands:
            return set()
        hand = state.hands[player]
        if gains.is_on_turn(state, player) and state.rolled:
            return {(hand, sum(step.amount or 0 for step in state.owed if step[:2] == ("take", player)))}
        rolls = odds.payouts(state).values()
        return {(hand.plus(Hand.of(Cards(roll.paid[player]))), roll.choices[player]) for roll in rolls}

    def ways(self, short: int) -> Iterator[Way]:
        """The plainest first: building alone, then with a card, then with the longest route."""
        state, player = self.state, self.player
        cards = list(self._card_plays())
        unbuilt = short - max(map(_points, cards))
        route_open = state.settings.routes and state.settings.route_card and state.longest != player
        if unbuilt > self._most_by_building() + (score.AWARD if route_open else 0):
            return
        for played in cards:
            yield from self._completed(played, short)
        if route_open and max(map(_points, self._builds)) + score.AWARD + 1 >= unbuilt:
            for route, played in product(gains.route_gains(state, player), cards):
                yield from self._completed((route, *played), short)

    def _most_by_building(self) -> int:
        """A bound that needs no look at the board: all cards spent at the best rate of points a card."""
        settings = self.state.settings
        bonus = settings.island_bonus if settings.routes else 0
        settled = self.budget * (1 + bonus) // PRICES["settlement"].size
        return max(settled, self.budget * _MOST_FOR_A_WONDER // PRICES["wonder"].size)

    def _card_plays(self) -> Iterator[Way]:
        state, player = self.state, self.player
        plays: list[Way] = [(), *((gain,) for gain in gains.card_gains(state, player))]
        yield from plays
        if state.settings.hands and development.unseen(state, "point") > 0:
            for play in plays:
                used = sum({"army": 1, "theft": 3}[gain.kind] for gain in play)
                if state.held[player] > used:
                    yield (*play, gains.POINT_CARD)

    def _completed(self, begun: Way, short: int) -> Iterator[Way]:
        for builds in self._builds:
            way = builds + begun
            # A point card that wins by itself would have been shown.
            if _points(way) >= short and way != (gains.POINT_CARD,) and self._is_payable(way):
                wonders = [gain.wonder for gain in way if gain.wonder]
                if len(wonders) == len(set(wonders)):
                    yield way

    def _is_payable(self, way: Way) -> bool:
        price = _price(way)
        if not self.state.settings.hands:
            return sum(price) + sum(PRICES["card"].size for gain in way if gain.kind == "army") <= self.budget
        if not self.open_hand:
            return sum(price) <= self.budget
        return any(can_raise(hand, price, self._lots, choices) for hand, choices in self.hands)

    @cached_property
    def _lots(self) -> frozenset[Counts]:
        return trade.lots(self.state, self.player)

    @cached_property
    def _builds(self) -> list[Way]:
        """Every mix of settlements, cities and wonders within the budget and the supply, the cheapest first."""
        state, player, budget = self.state, self.player, self.budget
        city, wonder = PRICES["city"].size, PRICES["wonder"].size
        spare = pieces.left(state, player, "settlement")
        spots = gains.settlement_gains(state, player, min(REACH, budget // PRICES["settlement"].size))
        now = gains.wonder_gains(state, player) if budget >= wonder else []
        later = gains.wonder_gains_after_a_city(state, player) if budget >= city + wonder else []
        found: list[Way] = []
        for cities in range(min(pieces.left(state, player, "city"), budget // city) + 1):
            wonders = later if cities else now
            for settled, erected in product(range(len(spots) + 1), range(min(len(wonders), budget // wonder) + 1)):
                if 0 <= spare + cities - settled <= pieces.SUPPLY["settlement"]:
                    found.append((*[gains.CITY] * cities, *spots[:settled], *wonders[:erected]))
        costs = [(sum([sum(gain.price) for gain in way]), way) for way in found]
        return [way for cost, way in sorted(costs, key=lambda pair: pair[0]) if cost <= budget]
