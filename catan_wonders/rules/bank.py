"""Moving cards between the hands and the bank. While hands are off, nothing moves."""

from collections.abc import Iterator

from catan_wonders.model.cards import KINDS, NOTHING, PRICES, Cards, Counts, Hand, Stock, minus, only
from catan_wonders.model.messages import Fault, fault
from catan_wonders.model.state import State, put, replace


def supply(state: State) -> int:
    """How many cards of each resource there are."""
    return 24 if state.has_big_box else 19


def _left_by_hands(state: State) -> Stock:
    full = supply(state)
    _, leasts, mosts = zip(*state.hands, state.pool, strict=True)
    least = [full - sum(held) for held in zip(*mosts, strict=True)]
    most = [full - sum(held) for held in zip(*leasts, strict=True)]
    return Stock(tuple(least), tuple(most))


def stock(state: State) -> Stock:
    """What the bank holds, as far as the table can know."""
    least, most = state.bank
    if least != most:
        left = _left_by_hands(state)
        least, most = tuple(map(max, least, left.least)), tuple(map(min, most, left.most))
    elif min(least) >= 0:
        return state.bank
    return Stock(tuple(map(max, least, NOTHING)), tuple(map(max, most, NOTHING)))


def stock_size(state: State) -> int:
    held = sum(hand.size for hand in state.hands) + state.pool.size
    return max(supply(state) * len(KINDS) - held, sum(stock(state).least))


def recounted(state: State) -> State:
    """After a hand was corrected, the bank holds whatever the players do not."""
    return replace(state, bank=_left_by_hands(state))


def check_stock(state: State, cards: Cards) -> Iterator[Fault]:
    if state.settings.hands:
        for resource, (wanted, most) in enumerate(zip(cards.seen, stock(state).most, strict=True)):
            if wanted > most:
                yield fault("cards", "bank.short", resource=resource, n=most)


def check_holds(state: State, player: int, cards: Cards) -> Iterator[Fault]:
    hand = state.hands[player]
    if state.settings.hands and not hand.can_pay(cards):
        lacking = Cards(tuple(map(max, minus(cards.seen, hand.most), NOTHING)))
        # Unseen cards may each be any of several that are needed, but cannot be all of them.
        coverable = sum(map(min, cards.seen, hand.least)) + hand.known.unseen
        if lacking.size and lacking.size >= sum(cards.seen) - coverable:
            yield fault("cards", "hand.lacks", player=player, cards=lacking)
        else:
            yield fault("cards", "hand.cannot", player=player, cards=cards, n=hand.size)


def check_price(state: State, player: int, item: str) -> Iterator[Fault]:
    return check_holds(state, player, PRICES[item]) if not state.matching else iter(())


def pay_price(state: State, player: int, item: str) -> State:
    return state if state.matching else pay(state, player, PRICES[item])


def pay(state: State, player: int, cards: Cards) -> State:
    if not state.settings.hands:
        return state
    rest, given = state.hands[player].split(cards)
    if state.hands[player].can_pay(cards):
        return replace(state, hands=put(state.hands, player, rest), bank=state.bank.plus(given))
    return recounted(replace(state, hands=put(state.hands, player, rest)))


def draw(state: State, player: int, cards: Cards) -> State:
    if not state.settings.hands:
        return state
    drawn = Hand.of(cards)
    return replace(state, hands=put(state.hands, player, state.hands[player].plus(drawn)), bank=state.bank.minus(drawn))


def hand_over(state: State, giver: int | None, taker: int | None, cards: Cards) -> State:
    """Between two hands. None is the pool of discards that wait to be shared out."""
    if not state.settings.hands:
        return state
    holders = [*state.hands, state.pool]
    source, target = (-1 if holder is None else holder for holder in (giver, taker))
    honest = holders[source].can_pay(cards)
    holders[source], given = holders[source].split(cards)
    holders[target] = holders[target].plus(given)
    state = replace(state, hands=tuple(holders[:-1]), pool=holders[-1])
    return state if honest else recounted(state)


def available(state: State, wanted: Counts) -> Counts:
    """As much of it as the bank can pay."""
    return tuple(map(min, wanted, stock(state).most)) if state.settings.hands else wanted


def one(resource: int) -> Cards:
    return Cards(only(resource))
