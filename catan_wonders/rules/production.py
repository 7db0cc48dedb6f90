"""Who gets what."""

from collections.abc import Iterable

from catan_wonders.board.places import Hex, corners_of, hexes_at
from catan_wonders.board.tiles import PRODUCING, RESOURCES
from catan_wonders.model.cards import KINDS, NOTHING, Cards, Hand, plus
from catan_wonders.model.messages import Call, Note, note
from catan_wonders.model.state import Building, Production, State, Step, replace
from catan_wonders.model.wonder import Wonder
from catan_wonders.rules import bank, blocking, steps

GOLD = PRODUCING.index("gold")

Claims = dict[int, list[int]]
"""For each player who has any, one number for each of `PRODUCING`."""


def production(state: State, number: int, roller: int) -> Production:
    """What a roll of this number pays. It changes nothing."""
    claims: Claims = {}
    remarks: list[Note] = []
    hexes = [hex for hex in _rolled_hexes(state, number) if _claim(state, hex, claims, remarks)]
    if claims and state.settings.hands:
        _ration(state, claims, remarks)
    paid = [NOTHING] * len(state.seats)
    choices = [0] * len(state.seats)
    for player, claim in claims.items():
        paid[player], choices[player] = tuple(claim[:GOLD]), claim[GOLD]
    for standing in state.wonders.values():
        if count := standing.wonder.choices_after_production(state, standing, number):
            if blocking.is_awake(state, standing):
                choices[standing.owner] += count
                remarks.append(note("roll.choice", player=standing.owner, wonder=standing.wonder, n=count))
            else:
                remarks.append(note(f"{standing.wonder.id}.asleep", player=standing.owner))
    return Production(number, roller, tuple(paid), tuple(choices), tuple(hexes), tuple(remarks))


def _rolled_hexes(state: State, number: int) -> list[Hex]:
    hexes = state.board.hexes_by_chip.get(number, [])
    if len(hexes) <= len(state.buildings):
        return hexes
    # On a large map, nearly all of them are unsettled.
    return sorted({h for corner in state.buildings for h in hexes_at(corner) if state.board.tile(h).chip == number})


def _claim(state: State, hex: Hex, claims: Claims, remarks: list[Note]) -> bool:
    """Adds what one hex yields. False if nobody gets anything from it."""
    buildings = [state.buildings[corner] for corner in corners_of(hex) if corner in state.buildings]
    if not buildings:
        return False
    kind = PRODUCING.index(state.board.tiles[hex].terrain)
    yields: dict[int, int] = {}
    for owner, piece, _ in buildings:
        yields[owner] = yields.get(owner, 0) + (2 if piece == "city" else 1)
    pays = False
    for player, count in yields.items():
        extras = _extras(state, hex, player, buildings) if state.wonders else []
        extra = sum([n for _, n in extras]) if extras else 0
        if hex == state.robber:
            shield = blocking.shield(state, hex, player)
            if shield is None:
                remarks.append(note("roll.blocked", player=player, kind=kind, n=count + extra))
                remarks += [note(f"{wonder.id}.asleep", player=player) for wonder, _ in extras]
                continue
            remarks.append(note("roll.shielded", player=player, wonder=shield.wonder, kind=kind, n=count))
        for wonder, n in extras:
            remarks.append(note("roll.extra", player=player, wonder=wonder, kind=kind, n=n))
        claims.setdefault(player, [0] * len(PRODUCING))[kind] += count + extra
        pays = True
    return pays


def _extras(state: State, hex: Hex, player: int, buildings: list[Building]) -> list[tuple[Wonder, int]]:
    own = [building.owner for building in buildings].count(player)
    return [(s.wonder, own * n) for s in state.wonders.values() if (n := s.wonder.extra_yield(s, hex, player))]


def _ration(state: State, claims: Claims, remarks: list[Note]) -> None:
    """If the bank is short of a resource, a sole claimant gets what is left, and several get nothing."""
    least, most = bank.stock(state)
    for kind, total in zip(KINDS, map(sum, zip(*claims.values(), strict=True)), strict=False):
        if total <= least[kind]:
            continue
        claimants = [player for player, claim in claims.items() if claim[kind]]
        for player in claimants:
            if total > most[kind]:
                paid = most[kind] if len(claimants) == 1 else 0
                remarks.append(note("roll.short", player=player, kind=kind, n=claims[player][kind] - paid))
                claims[player][kind] = paid
            if claims[player][kind] and least[kind] < most[kind]:
                remarks.append(note("roll.uncertain", player=player, resource=kind, least=least[kind], most=most[kind]))


def pay_out(state: State, roll: Production) -> State:
    if not state.settings.hands:
        return replace(state, last_roll=roll)
    hands, total, choices = list(state.hands), NOTHING, roll.choices
    for player, counts in enumerate(roll.paid):
        if counts != NOTHING:
            hands[player] = hands[player].plus(Hand(sum(counts), counts, counts))
            total = counts if total is NOTHING else plus(total, counts)
    stock = state.bank if total is NOTHING else state.bank.minus(Hand(sum(total), total, total))
    state = replace(state, last_roll=roll, hands=tuple(hands), bank=stock)
    if any(choices):
        state = steps.owe(state, [Step("take", player, count) for player, count in enumerate(choices) if count])
    return state


def one_card_each(state: State, player: int, hexes: Iterable[Hex], call: Call) -> State:
    """The income of a second settlement, or of a hex found in the fog."""
    terrains = [state.board.tile(hex).terrain for hex in hexes]
    cards = Cards(bank.available(state, tuple(terrains.count(name) for name in RESOURCES)))
    gold = terrains.count("gold")
    if cards.size:
        call.append(note("income.cards", player=player, cards=cards))
    if gold:
        call.append(note("income.gold", player=player, n=gold))
    state = bank.draw(state, player, cards)
    return steps.owe(state, [Step("take", player, gold)]) if gold and state.settings.hands else state
