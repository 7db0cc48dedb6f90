"""Trades with the bank and between players."""

from collections.abc import Iterator
from itertools import combinations

from catan_wonders.board.tiles import RESOURCES
from catan_wonders.model import entries as e
from catan_wonders.model.cards import KINDS, Cards, Counts, minus, only
from catan_wonders.model.messages import Call, Fault, Note, fault, note
from catan_wonders.model.state import State, replace
from catan_wonders.model.wonder import Standing
from catan_wonders.rules import bank
from catan_wonders.rules.lots import splits as splits

_WITHOUT_A_HARBOUR = frozenset(only(kind, 4) for kind in KINDS)
_AT_HARBOUR = {"any": [only(kind, 3) for kind in KINDS]} | {RESOURCES[kind]: [only(kind, 2)] for kind in KINDS}


def harbours(state: State, player: int) -> frozenset[str]:
    at = state.board.harbour_corners
    return frozenset([kind for c, b in state.buildings.items() if b.owner == player and c in at for kind in at[c]])


def ordinary_lots(harbours: frozenset[str]) -> frozenset[Counts]:
    return _WITHOUT_A_HARBOUR.union(*[_AT_HARBOUR[kind] for kind in harbours])


def wonder_lots(state: State, player: int) -> frozenset[Counts]:
    return frozenset(
        [lot for s in state.wonders.values() if s.owner == player for lot in s.wonder.trade_lots(state, s)]
    )


def lots(state: State, player: int) -> frozenset[Counts]:
    """Everything for which the bank gives this player one card."""
    ordinary = ordinary_lots(harbours(state, player))
    return ordinary | wonder_lots(state, player) if state.wonders else ordinary


def _on_both_sides(gives: Counts, gets: Counts) -> list[int]:
    return [kind for kind in KINDS if gives[kind] and gets[kind]]


def _buys_back(state: State, player: int, gives: Counts, gets: Counts) -> bool:
    """Whether a bank trade with a resource on both sides is legal, which takes a wonder's lots.

    Each such resource is either given in the wonder's lots alone, or taken for the wonder's lots alone.
    """
    ordinary, special = ordinary_lots(harbours(state, player)), wonder_lots(state, player)
    both = _on_both_sides(gives, gets)
    for size in range(len(both) + 1) if special else ():
        for taken_for_special in combinations(both, size):
            barred = [kind for kind in both if kind not in taken_for_special]
            usable = special.union(lot for lot in ordinary if not any(lot[kind] for kind in barred))
            if splits(gives, sum(gets), usable, special, sum(gets[kind] for kind in taken_for_special)):
                return True
    return False


def check_trade(state: State, player: int, move: e.Trade) -> Iterator[Fault]:
    gives, gets = move.gives, move.gets
    yield from bank.check_holds(state, player, gives)
    if not gives.size or not gets.size:
        yield fault("rule", "trade.one_way")
    elif move.partner == player:
        yield fault("rule", "trade.self")
    elif move.partner is None:
        yield from _bank_faults(state, player, gives, gets)
    else:
        yield from bank.check_holds(state, move.partner, gets)
        if not state.settings.like_for_like and (both := _on_both_sides(gives.seen, gets.seen)):
            yield fault("rule", "trade.like_for_like", resource=both[0])


def _bank_faults(state: State, player: int, gives: Cards, gets: Cards) -> Iterator[Fault]:
    buys_back = any(map(min, gives.seen, gets.seen))
    # The bank can hand back what it is given.
    yield from bank.check_stock(state, Cards(minus(gets.seen, gives.seen)) if buys_back else gets)
    if gives.unseen or gets.unseen:
        yield fault("cards", "bank.unseen")
        return
    fits_rates = max(gives.seen) <= bank.supply(state) and splits(gives.seen, gets.size, lots(state, player))
    if buys_back and (fits_rates or not wonder_lots(state, player)):
        if not fits_rates or not _buys_back(state, player, gives.seen, gets.seen):
            yield fault("rule", "trade.same")
    elif not fits_rates:
        yield fault("rule", "trade.rate", player=player, cards=gives, n=gets.size, rates=rates(state, player))
        yield from (Fault("rule", terms) for terms in wonder_terms(state, player))


def wonder_terms(state: State, player: int) -> list[Note]:
    return [terms for s in state.wonders.values() if s.owner == player for terms in s.wonder.trade_terms(state, s)]


def wonder_behind(state: State, player: int, move: e.Trade) -> Standing | None:
    """The wonder without which the bank would not make this trade."""
    own = (s for s in state.wonders.values() if s.owner == player and any(s.wonder.trade_lots(state, s)))
    standing = next(own, None)
    gives, gets = move.gives.seen, move.gets
    if standing is None or max(gives) > bank.supply(state) or not splits(gives, gets.size, lots(state, player)):
        return None
    if not splits(gives, gets.size, ordinary_lots(harbours(state, player))):
        return standing
    return standing if _on_both_sides(gives, gets.seen) and _buys_back(state, player, gives, gets.seen) else None


def rates(state: State, player: int) -> Counts:
    """The best ordinary rate for each resource."""
    own = ordinary_lots(harbours(state, player))
    return tuple(min(lot[kind] for lot in own if lot[kind]) for kind in KINDS)


def trade(state: State, player: int, move: e.Trade, call: Call) -> State:
    if move.partner is None:
        call.append(note("trade.bank", player=player, cards=move.gives, gets=move.gets))
        if state.wonders and (standing := wonder_behind(state, player, move)):
            call.append(note("trade.wonder", wonder=standing.wonder))
        return bank.draw(bank.pay(state, player, move.gives), player, move.gets)
    call.append(note("trade.players", player=player, other=move.partner, cards=move.gives, gets=move.gets))
    # Both sides leave before either arrives: nobody pays with what they are about to get.
    hands = list(state.hands)
    honest = hands[player].can_pay(move.gives) and hands[move.partner].can_pay(move.gets)
    hands[player], given = hands[player].split(move.gives)
    hands[move.partner], got = hands[move.partner].split(move.gets)
    hands[player] = hands[player].plus(got)
    hands[move.partner] = hands[move.partner].plus(given)
    state = replace(state, hands=tuple(hands))
    return state if honest else bank.recounted(state)
