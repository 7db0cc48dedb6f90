"""A roll, and all that a 7 brings before the robber moves."""

from collections.abc import Iterator

from catan_wonders.model import entries as e
from catan_wonders.model.cards import NOTHING
from catan_wonders.model.messages import Call, Fault, Note, fault, note
from catan_wonders.model.state import NEW_TURN, Production, Seven, State, Step, added, replace
from catan_wonders.model.wonder import Standing
from catan_wonders.rules import bank, blocking, features, production, robber, steps

HAND_LIMIT = 7


def roll(state: State, player: int, move: e.Roll, call: Call) -> State:
    count = len(state.seats)
    unpaid = Production(move.number, player, (NOTHING,) * count, (0,) * count)
    state = replace(
        state,
        turn=state.turn if player == state.current and not state.rolled else NEW_TURN,
        current=player,
        rolled=True,
        started=True,
        to_place=(),
        matching=False,
        reopened=False,
        last_roll=unpaid,
    )
    for feature in features.in_play(state):
        state = feature.on_roll(state, player, move, call)
    paid = unpaid if move.number == 7 else production.production(state, move.number, player)
    if state.last_roll and state.last_roll.effects:
        paid = _with_effects(paid, state.last_roll.effects)
    if move.number == 7:
        state = _seven(state, player, call)
    return production.pay_out(state, paid)


def _with_effects(paid: Production, effects: tuple[Note, ...]) -> Production:
    choices = paid.choices
    for effect in effects:
        choices = added(choices, effect.blanks["player"], effect.blanks.get("choices", 0))
    return paid._replace(choices=choices, effects=effects)


def _director(state: State) -> Standing | None:
    return next((standing for standing in state.wonders.values() if standing.wonder.directs_discards), None)


def _seven(state: State, player: int, call: Call) -> State:
    director = _director(state)
    if director and not blocking.is_awake(state, director):
        call.append(note(f"{director.wonder.id}.asleep", player=director.owner))
        director = None
    if state.settings.hands:
        over = tuple(other for other in state.players if state.hands[other].size > HAND_LIMIT)
        state = _direct(state, director, over, call)
        state = steps.owe(state, [Step("discard", other, state.hands[other].size // 2) for other in over])
    elif director:
        state = steps.owe(replace(state, last_seven=Seven(None)), [Step("over", player)])
    else:
        call.append(note("seven.uncounted"))
        state = replace(state, last_seven=Seven("bank"))
    return robber.summon(state, player, True, call)


def _direct(state: State, director: Standing | None, over: tuple[int, ...], call: Call) -> State:
    if over and director:
        return replace(state, last_seven=director.wonder.direct_discards(state, director, over, call))
    call.append(note("seven.bank", players=over) if over else note("seven.nobody"))
    return replace(state, last_seven=Seven("bank", over=over))


def over(state: State, player: int, move: e.Over, call: Call) -> State:
    state = steps.done(state, steps.find(state, player, ("over",)))
    director = _director(state)
    return _direct(state, director if director and blocking.is_awake(state, director) else None, move.players, call)


def check_discard(state: State, player: int, move: e.Discard) -> Iterator[Fault]:
    step = steps.find(state, player, ("discard",))
    if step and move.cards.size != step.amount:
        yield fault("cards", "discard.count", player=player, n=step.amount, given=move.cards.size)
    yield from bank.check_holds(state, player, move.cards)


def discard(state: State, player: int, move: e.Discard, call: Call) -> State:
    state = steps.done(state, steps.find(state, player, ("discard",)))
    on_seven = state.last_seven and state.last_roll and state.last_roll.number == 7
    seven = state.last_seven if on_seven and state.last_seven else Seven("bank")
    if seven.to == "owner" and seven.owner is not None and seven.owner != player:
        call.append(note("discard.owner", player=player, other=seven.owner, cards=move.cards))
        return bank.hand_over(state, player, seven.owner, move.cards)
    if seven.to == "others" and seven.owner == player:
        call.append(note("discard.shared", player=player, cards=move.cards))
        state = bank.hand_over(state, player, None, move.cards)
        return steps.owe(state, [Step("take", seven.order[0], 1, from_pool=True)])
    call.append(note("discard.bank", player=player, cards=move.cards))
    return bank.pay(state, player, move.cards)


def check_take(state: State, player: int, move: e.Take) -> Iterator[Fault]:
    step = steps.find(state, player, ("take",))
    if step and not 0 < move.cards.size <= (step.amount or 0):
        yield fault("cards", "take.count", player=player, n=step.amount, given=move.cards.size)
    if state.pool.size:
        if not state.pool.can_pay(move.cards):
            yield fault("cards", "take.not_in_pool", cards=state.pool.known)
    else:
        if move.cards.unseen:
            yield fault("cards", "bank.unseen")
        yield from bank.check_stock(state, move.cards)


def take(state: State, player: int, move: e.Take, call: Call) -> State:
    step = steps.find(state, player, ("take",))
    state = steps.done(state, step)
    if state.pool.size and state.last_seven and state.last_seven.order:
        order = state.last_seven.order
        following = order[(order.index(player) + 1) % len(order)] if player in order else order[0]
        call.append(note("take.shared", player=player, cards=move.cards))
        state = bank.hand_over(state, None, player, move.cards)
        return steps.owe(state, [Step("take", following, 1, from_pool=True)])
    call.append(note("take.bank", player=player, cards=move.cards))
    if step and step.amount and step.amount > move.cards.size:
        state = steps.owe(state, [step._replace(amount=step.amount - move.cards.size)])
    return bank.draw(state, player, move.cards)
