"""The queue of owed steps, and the offers that lapse."""

from collections.abc import Collection, Iterable

from catan_wonders.model.cards import Hand
from catan_wonders.model.messages import Call, note
from catan_wonders.model.state import State, Step, less_one, replace
from catan_wonders.rules import bank

ORDER = ("over", "discard", "take", "road", "robber", "rob")
OFFERS = ("line", "pirate")


def owe(state: State, steps: Iterable[Step]) -> State:
    def rank(step: Step) -> tuple[int, bool, int]:
        return ORDER.index(step.name), not step.from_pool, (step.player - state.current) % len(state.seats)

    return replace(state, owed=tuple(sorted([*state.owed, *steps], key=rank)))


def due(state: State) -> list[Step]:
    """The compulsory steps that can be entered now. Discards are shared out before anybody takes from the bank."""
    return [step for step in state.owed if (step.name, step.from_pool) == (state.owed[0].name, state.owed[0].from_pool)]


def find(state: State, player: int | None, names: Collection[str]) -> Step | None:
    """The first step or offer of those names; that player's, if one is given."""
    for step in state.owed + state.offers:
        if step.name in names and player in (None, step.player):
            return step
    return None


def done(state: State, step: Step | None) -> State:
    if step is None:
        return state
    return replace(state, owed=less_one(state.owed, step), offers=less_one(state.offers, step))


def drop(state: State, steps: Collection[Step], call: Call) -> State:
    """Gives up steps and offers without their being met."""
    for step in steps:
        if step in state.owed:
            call.append(note("step.dropped", step=step))
            if step.name == "robber":
                state = replace(state, robber_left_by=step.player)
        state = done(state, step)
    return state


def forget(state: State, names: Collection[str]) -> State:
    """Drops the steps of something that is no longer tracked."""
    owed, offers = (tuple(step for step in steps if step.name not in names) for steps in (state.owed, state.offers))
    return replace(state, owed=owed, offers=offers)


def victims(state: State, step: Step) -> dict[int, int]:
    """Who can be robbed, and of how many cards."""
    dues = {victim: min(count, state.hands[victim].size) for victim, count in step.dues}
    return {victim: count for victim, count in dues.items() if count}


def open_offers(state: State) -> list[Step]:
    """Those that can be taken up."""
    return [step for step in state.offers if step.name != "rob" or step.richer or victims(state, step)]


def tidy(state: State) -> State:
    """A step that nobody can meet is not owed, and nobody owes more cards than there are."""
    while state.owed:
        front = due(state)
        possible = [met for step in front if (met := _possible(state, step))]
        if possible != front:
            state = replace(state, owed=(*possible, *state.owed[len(front) :]))
        if possible:
            break
    if state.pool.size and not any(step.from_pool for step in state.owed):
        state = replace(state, pool=Hand(), bank=state.bank.plus(state.pool))
    return state


def _possible(state: State, step: Step) -> Step | None:
    if step.name == "discard":
        most = state.hands[step.player].size
    elif step.name == "take":
        most = state.pool.size if step.from_pool else bank.stock_size(state)
    elif step.name == "rob":
        most = max(victims(state, step).values(), default=1 if step.richer else 0)
    else:
        return step
    if not most:
        return None
    return step._replace(amount=most) if step.amount and step.amount > most else step
