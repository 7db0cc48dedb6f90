"""Whose move it is. Each `may_…` returns the reason why it is not that player's, or None."""

from catan_wonders.model import entries as e
from catan_wonders.model.messages import Call, Fault, fault, note
from catan_wonders.model.state import NEW_TURN, State, replace, with_more
from catan_wonders.rules import features, steps

_CARDS = (e.Knight, e.RoadBuilding, e.Plenty, e.Monopoly, e.Steal, e.Destroy)


def roller(state: State) -> int:
    """Who rolls next."""
    return state.after(state.current) if state.rolled else state.current


def in_setup(state: State) -> bool:
    return bool(state.to_place) or any(step.name == "road" for step in state.owed)


def has_begun(state: State) -> bool:
    """Whether the first turn has, by a roll or a card. What is placed before that belongs to the set-up."""
    return state.started or bool(state.turn.played)


def begins_next_turn(state: State, player: int, move: e.Move) -> bool:
    if isinstance(move, e.Roll):
        return state.rolled
    return isinstance(move, _CARDS) and for_card(state, player).current != state.current


def with_free_ships(state: State, player: int) -> State:
    return replace(state, turn=state.turn._replace(free_ships=with_more(state.turn.free_ships, player)))


def pass_to(state: State, player: int) -> State:
    return replace(state, current=player, rolled=False, turn=NEW_TURN)


def for_card(state: State, player: int) -> State:
    """The state in which a development card is played: the next player's card passes the turn."""
    if state.matching:
        return state if (player, False) == (state.current, state.rolled) else pass_to(state, player)
    passes = state.rolled and not state.is_large and player == state.after(state.current)
    return pass_to(state, player) if passes else state


def _setup_first(state: State, player: int) -> Fault:
    if player == state.to_place[0] != state.current:  # the one before still owes a road
        return fault("turn", "turn.other", player=player, other=state.current)
    return fault("turn", "turn.setup", player=state.to_place[0])


def may_always(state: State, player: int, move: e.Move) -> Fault | None:
    return None


def may_roll(state: State, player: int, move: e.Move) -> Fault | None:
    if state.matching:
        return None
    if state.to_place:
        return _setup_first(state, player)
    return None if player == roller(state) else fault("turn", "turn.roller", player=player, other=roller(state))


def may_act(state: State, player: int, move: e.Move) -> Fault | None:
    """On one's own turn, after the roll."""
    if state.matching:
        return None
    if state.to_place:
        return _setup_first(state, player)
    if player != state.current:
        return fault("turn", "turn.other", player=player, other=state.current)
    return None if state.rolled else fault("turn", "turn.unrolled", player=player)


def may_end(state: State, player: int, move: e.Move) -> Fault | None:
    return fault("turn", "turn.matching") if state.matching else may_act(state, player, move)


def may_build(state: State, player: int, move: e.Move) -> Fault | None:
    return None if state.is_large and state.rolled else may_act(state, player, move)


def may_settle(state: State, player: int, move: e.Move) -> Fault | None:
    return None if in_setup(state) and player == state.current else may_build(state, player, move)


def may_lay(state: State, player: int, move: e.Move) -> Fault | None:
    if player in state.turn.free_links or not (state.started or state.settings.routes):
        return None
    return may_build(state, player, move)


def may_ship(state: State, player: int, move: e.Move) -> Fault | None:
    """For what a ship finds. A card or a stolen wonder may bring ships before the roll."""
    return None if player in state.turn.free_ships else may_build(state, player, move)


def may_reveal(state: State, player: int, move: e.Move) -> Fault | None:
    # With routes on, the piece at the fog shows who found it. Free roads may reach it before the roll.
    if state.settings.routes or not state.started or player == state.current:
        return None
    return may_build(state, player, move)


def may_trade(state: State, player: int, move: e.Trade) -> Fault | None:
    if move.partner is None:
        return may_build(state, player, move)
    return may_act(state, state.current if move.partner == state.current else player, move)


def may_play(state: State, player: int, move: e.Move) -> Fault | None:
    if state.to_place:
        return _setup_first(state, player)
    if (state.is_large and state.rolled) or for_card(state, player).current == player:
        return None
    return fault("turn", "turn.other", player=player, other=state.current)


def is_last(state: State) -> bool:
    """Whether the game ends with the turn under way."""
    return state.rolled and not state.matching and features.result(end(state, state.current, e.End(), [])) is not None


def end(state: State, player: int, move: e.End, call: Call) -> State:
    for feature in features.in_play(state):
        state = feature.on_end(state)
    if features.result(state):
        return state
    call.append(note("turn.passed", player=state.after(player)))
    return state if state.to_place else pass_to(state, state.after(player))


def advance_setup(state: State, call: Call) -> State:
    """While no roll has been made: `current` is whoever places next, then the first player."""
    road = steps.find(state, None, ("road",))
    player = road.player if road else next(iter(state.to_place), 0)
    if not road and not state.to_place:
        call.append(note("setup.over", player=player))
    return replace(state, current=player)
