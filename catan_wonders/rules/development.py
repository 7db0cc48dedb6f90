"""Development cards. What a held card is stays unknown until it is played."""

from collections.abc import Iterator, Mapping

from catan_wonders.model import entries as e
from catan_wonders.model.cards import Cards, only
from catan_wonders.model.messages import Call, Fault, fault, impossible, note
from catan_wonders.model.state import State, added, less_one, put, replace, with_more
from catan_wonders.rules import bank, robber, turns
from catan_wonders.rules.features import in_play
from catan_wonders.rules.score import holder

SMALLEST_ARMY = 3
DECK = {"knight": 14, "point": 5, "roads": 2, "plenty": 2, "monopoly": 2}
LARGE_DECK = {"knight": 20, "point": 5, "roads": 3, "plenty": 3, "monopoly": 3}


def full_deck(state: State) -> Mapping[str, int]:
    cards: Mapping[str, int] = LARGE_DECK if state.has_big_box else DECK
    for feature in in_play(state):
        cards = feature.deck(state, cards)
    return cards


def unseen(state: State, kind: str) -> int:
    """How many cards of a kind are neither face up nor played."""
    shown = {"knight": state.knights, "point": state.point_cards}.get(kind)
    return full_deck(state)[kind] - (sum(shown) if shown else state.spent.count(kind))


def deck_size(state: State) -> int:
    total = sum(full_deck(state).values()) - sum([feature.cards_set_aside(state) for feature in in_play(state)])
    return max(0, total - sum(state.held) - sum(state.knights) - sum(state.point_cards) - len(state.spent))


def ready(state: State, player: int) -> int:
    """The player's cards that were not bought this turn."""
    return state.held[player] - state.turn.bought.count(player)


def check_buy(state: State, player: int, move: e.Buy) -> Iterator[Fault]:
    yield from bank.check_price(state, player, "card")
    if not deck_size(state):
        yield fault("cards", "deck.empty")


def buy(state: State, player: int, move: e.Buy, call: Call) -> State:
    call.append(note("card.bought", player=player))
    return bank.pay_price(with_new_card(state, player), player, "card")


def with_new_card(state: State, player: int, is_early: bool = False) -> State:
    """It is ready in the next turn, unless it `is_early` or the table is being matched."""
    if not state.settings.hands:
        return state
    if not state.matching and not is_early:
        state = replace(state, turn=state.turn._replace(bought=with_more(state.turn.bought, player)))
    return replace(state, held=added(state.held, player, 1))


def check_play(state: State, player: int, kind: str, count: int = 1) -> Iterator[Fault]:
    state = turns.for_card(state, player)
    if player in state.turn.played and not state.matching:
        yield fault("rule", "card.second", player=player)
    if state.settings.hands:
        if state.held[player] < count:
            yield fault("cards", "card.too_few", player=player, n=state.held[player], needed=count)
        elif ready(state, player) < count:
            yield fault("cards", "card.new", player=player)
        if unseen(state, kind) < count:
            yield fault("cards", "card.all_out", card=kind)


def play(state: State, player: int, kind: str, call: Call, count: int = 1) -> State:
    """Takes cards from the hand as the turn's one development card."""
    state = turns.for_card(state, player)
    if unseen(state, kind) < count:
        call.append(note("card.all_out", card=kind))
    return replace(
        state,
        held=put(state.held, player, max(0, state.held[player] - count)),
        turn=state.turn._replace(played=with_more(state.turn.played, player)),
        spent=state.spent if kind == "knight" or unseen(state, kind) < 1 else (*state.spent, kind),
    )


def check_knight(state: State, player: int, move: e.Knight) -> Iterator[Fault]:
    return check_play(state, player, "knight")


def knight(state: State, player: int, move: e.Knight, call: Call) -> State:
    call.append(note("knight.played", player=player, n=state.knights[player] + 1))
    state = play(state, player, "knight", call)
    return robber.summon(with_knights(state, player, state.knights[player] + 1, call), player, False, call)


def with_knights(state: State, player: int, count: int, call: Call) -> State:
    return award_army(replace(state, knights=put(state.knights, player, count)), call)


def award_army(state: State, call: Call) -> State:
    army = holder(state.knights, state.army, SMALLEST_ARMY) if state.settings.army_card else None
    if army == state.army:
        return state
    call.append(note("army.nobody") if army is None else note("army.largest", player=army, n=state.knights[army]))
    return replace(state, army=army)


def check_roads(state: State, player: int, move: e.RoadBuilding) -> Iterator[Fault]:
    return check_play(state, player, "roads")


def roads(state: State, player: int, move: e.RoadBuilding, call: Call) -> State:
    call.append(note("roads.played", player=player))
    state = play(state, player, "roads", call)
    turn = state.turn._replace(free_links=with_more(state.turn.free_links, player, player))
    return turns.with_free_ships(replace(state, turn=turn), player)


def may_come_between(move: e.Move) -> bool:
    """Whether it belongs to what a free piece found, such as fog or a gift."""
    return isinstance(move, e.Reveal | e.Take) or (isinstance(move, e.FeatureMove) and move.is_free)


def forfeit_free_links(state: State, entry: e.Entry, call: Call) -> State:
    """Road building's pieces are placed at once."""
    is_placing = isinstance(entry.move, e.Lay) and entry.player in state.turn.free_links
    if state.settings.road_building == "turn" or is_placing or may_come_between(entry.move):
        return state
    if state.settings.routes:  # otherwise the pieces may well stand on the table without having been entered
        call.append(note("roads.forfeited", player=state.turn.free_links[0]))
    return replace(state, turn=state.turn._replace(free_links=()))


def check_plenty(state: State, player: int, move: e.Plenty) -> Iterator[Fault]:
    yield from check_play(state, player, "plenty")
    counted = state.settings.hands
    if move.cards.size > 2 or (counted and move.cards.size < min(2, bank.stock_size(state))):
        yield fault("cards", "plenty.count")
    if counted and move.cards.unseen:
        yield fault("cards", "bank.unseen")
    yield from bank.check_stock(state, move.cards)


def plenty(state: State, player: int, move: e.Plenty, call: Call) -> State:
    call.append(note("plenty.played", player=player))
    if move.cards.size:
        call.append(note("take.bank", player=player, cards=move.cards))
    return bank.draw(play(state, player, "plenty", call), player, move.cards)


def check_monopoly(state: State, player: int, move: e.Monopoly) -> Iterator[Fault]:
    yield from check_play(state, player, "monopoly")
    if not state.settings.hands:
        return
    if move.resource is None:
        yield impossible("syntax", "monopoly.needs_resource")
        return
    amounts = dict(move.amounts)
    for other, hand in enumerate(state.hands):
        least, most = hand.least[move.resource], hand.most[move.resource]
        if other == player:
            if other in amounts:
                yield fault("rule", "monopoly.self", player=player)
        elif other not in amounts:
            if least != most:
                yield fault("cards", "monopoly.uncertain", other=other, resource=move.resource, least=least, most=most)
        elif not least <= amounts[other] <= most:
            yield fault("cards", "monopoly.amount", other=other, resource=move.resource, span=(least, most))


def monopoly(state: State, player: int, move: e.Monopoly, call: Call) -> State:
    state = play(state, player, "monopoly", call)
    if move.resource is None:
        call.append(note("monopoly.played_unnamed", player=player))
        return state
    call.append(note("monopoly.played", player=player, resource=move.resource))
    amounts = dict(move.amounts)
    for other in state.round_from(player)[1:] if state.settings.hands else ():
        hand = state.hands[other]
        amount = amounts.get(other, hand.least[move.resource])
        if other in amounts and amount <= hand.most[move.resource]:
            state = _after_showing(state, other, move.resource, amount)
        if amount:
            cards = Cards(only(move.resource, amount))
            call.append(note("monopoly.given", other=other, cards=cards))
            state = bank.hand_over(state, other, player, cards)
    return state


def _after_showing(state: State, player: int, resource: int, amount: int) -> State:
    hand = state.hands[player]
    if amount >= hand.least[resource]:
        return replace(state, hands=put(state.hands, player, hand.knowing(resource, amount)))
    # Fewer than we counted: the count was wrong.
    unknown = hand.of(Cards(only(resource, amount), hand.size - amount)).knowing(resource, amount)
    return bank.recounted(replace(state, hands=put(state.hands, player, unknown)))


def check_point(state: State, player: int, move: e.ShowPoint) -> Iterator[Fault]:
    if state.settings.hands:
        if not state.held[player] and not state.matching:
            yield fault("cards", "card.too_few", player=player, n=0, needed=1)
        elif state.matching and not deck_size(state):
            yield fault("cards", "deck.empty")
        if unseen(state, "point") < 1:
            yield fault("cards", "card.all_out", card="point")


def point(state: State, player: int, move: e.ShowPoint, call: Call) -> State:
    call.append(note("point.shown", player=player))
    if unseen(state, "point") < 1:
        call.append(note("card.all_out", card="point"))
    if state.held[player] and not state.matching:
        # It may have been the card just bought, so an older one stays playable.
        turn = state.turn._replace(bought=less_one(state.turn.bought, player))
        state = replace(state, held=added(state.held, player, -1), turn=turn)
    return replace(state, point_cards=added(state.point_cards, player, 1))
