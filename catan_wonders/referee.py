"""`check` gives every reason against an entry; `apply` plays it."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from catan_wonders.board.layout import Board
from catan_wonders.kit.errors import PRECEDENCE
from catan_wonders.kit.names import Seat
from catan_wonders.model import entries as e
from catan_wonders.model.cards import NOTHING, Hand, Stock
from catan_wonders.model.messages import Call, Fault, fault, impossible, note
from catan_wonders.model.settings import Settings
from catan_wonders.model.state import State, Step, replace
from catan_wonders.rules import (
    bank,
    buildings,
    corrections,
    crossing,
    development,
    dice,
    erecting,
    features,
    links,
    robber,
    score,
    steps,
    trade,
    turns,
)
from catan_wonders.scenarios import FEATURES, features_of


class Rule(NamedTuple):
    play: Callable[[State, int, Any, Call], State]
    check: Callable[[State, int, Any], Iterable[Fault]] | None = None
    when: Callable[[State, int, Any], Fault | None] | None = None  # None: only as a step
    meets: tuple[str, ...] = ()
    correction: bool = False  # needs no turn and leaves owed steps alone
    only_counts: bool = False  # while hands are off it is accepted unchecked and changes nothing


def _feature_rule(feature: str, kind: type[e.FeatureMove]) -> Rule:
    def check(state: State, player: int, move: e.FeatureMove) -> Iterator[Fault]:
        if feature not in state.features:
            yield impossible("rule", "feature.absent", feature=feature)
            return
        if kind.needs_matching:
            yield from corrections.check_matching(state, player, move)
        yield from move.check(state, player)

    def when(state: State, player: int, move: e.FeatureMove) -> Fault | None:
        return move.when(state, player) if feature in state.features else None

    def play(state: State, player: int, move: e.FeatureMove, call: Call) -> State:
        return move.play(state, player, call)

    return Rule(play, check, None if kind.meets else when, kind.meets)


RULES: dict[type, Rule] = {
    e.Roll: Rule(dice.roll, None, turns.may_roll),
    e.End: Rule(turns.end, None, turns.may_end),
    e.Settle: Rule(buildings.settle, buildings.check_settle, turns.may_settle),
    e.Upgrade: Rule(buildings.upgrade, buildings.check_upgrade, turns.may_build),
    e.Lay: Rule(links.lay, links.check_lay, turns.may_lay, meets=("road",)),
    e.Sail: Rule(links.sail, links.check_sail, turns.may_build),
    e.Reveal: Rule(links.reveal, links.check_reveal, turns.may_reveal),
    e.Erect: Rule(erecting.erect, erecting.check_erect, turns.may_build),
    e.Steal: Rule(erecting.steal, erecting.check_steal, turns.may_play),
    e.Destroy: Rule(erecting.destroy, erecting.check_destroy, turns.may_play),
    e.LayLine: Rule(crossing.lay_line, crossing.check_line, meets=("line",)),
    e.Over: Rule(dice.over, meets=("over",)),
    e.Discard: Rule(dice.discard, dice.check_discard, meets=("discard",), only_counts=True),
    e.Take: Rule(dice.take, dice.check_take, meets=("take",), only_counts=True),
    e.MoveRobber: Rule(robber.move_robber, robber.check_robber, meets=("robber",)),
    e.MovePirate: Rule(robber.move_pirate, robber.check_pirate, meets=("robber", "pirate")),
    e.Rob: Rule(robber.rob, robber.check_rob, meets=("rob",), only_counts=True),
    e.Trade: Rule(trade.trade, trade.check_trade, turns.may_trade, only_counts=True),
    e.Buy: Rule(development.buy, development.check_buy, turns.may_build, only_counts=True),
    e.Knight: Rule(development.knight, development.check_knight, turns.may_play),
    e.RoadBuilding: Rule(development.roads, development.check_roads, turns.may_play),
    e.Plenty: Rule(development.plenty, development.check_plenty, turns.may_play),
    e.Monopoly: Rule(development.monopoly, development.check_monopoly, turns.may_play),
    e.ShowPoint: Rule(development.point, development.check_point, correction=True),
    e.Longest: Rule(corrections.longest, corrections.check_longest, correction=True),
    e.Points: Rule(corrections.points, correction=True),
    e.SetHand: Rule(corrections.set_hand, correction=True),
    e.Set: Rule(corrections.set_value, corrections.check_set, correction=True),
    e.Finish: Rule(corrections.finish, correction=True),
    e.Match: Rule(corrections.match, correction=True),
    e.Skip: Rule(corrections.skip, None, turns.may_always),
    e.Remove: Rule(corrections.remove, corrections.check_remove, turns.may_always),
    e.RemoveWonder: Rule(corrections.remove_wonder, corrections.check_remove_wonder, turns.may_always),
    e.SetKnights: Rule(corrections.set_knights, corrections.check_knights, turns.may_always),
    **{kind: _feature_rule(id, kind) for id, feature in FEATURES.items() for kind in feature.moves},
}


def start(board: Board, seats: tuple[Seat, ...], settings: Settings) -> State:
    hands, zeros = (Hand(),) * len(seats), (0,) * len(seats)
    free = settings.setup == "free"
    state = State(
        board,
        seats,
        settings,
        hands=hands,
        held=zeros,
        knights=zeros,
        point_cards=zeros,
        extra_points=zeros,
        route_lengths=zeros,
        bank=Stock(NOTHING, NOTHING),
        matching=free,
        robber=board.robber,
        pirate=board.pirate if settings.pirate else None,
    )
    if not free:
        state = replace(state, to_place=corrections.snake(state))
    for feature in features_of(board):
        state = feature.begin(state)
    return bank.recounted(state)


def default_player(state: State, move: e.Move) -> int:
    """Whose entry it is if none is named: the first who owes that step, else the player on turn."""
    if isinstance(move, e.Roll):
        return turns.roller(state)
    if isinstance(move, e.Reveal):
        return links.finder(state, move.hex)
    step = steps.find(state, None, RULES[type(move)].meets)
    return step.player if step else state.current


def step_met_by(state: State, entry: e.Entry) -> Step | None:
    return steps.find(state, entry.player, RULES[type(entry.move)].meets)


def check(state: State, entry: e.Entry) -> list[Fault]:
    """Every reason against the entry, the weightiest first. Of a forced entry, those that forcing cannot waive."""
    player, move, forced = entry
    rule = RULES[type(move)]
    idle = rule.only_counts and not state.settings.hands
    faults = list(rule.check(state, player, move)) if rule.check and not idle else []
    if state.features:
        faults += features.objections(state, player, move)
    if forced:
        faults = [found for found in faults if found.binding]
    elif state.finished and not rule.correction and not _mends_a_win(state, rule, move):
        return [_game_over(state), *(found for found in faults if found.binding)]
    elif not rule.correction and not idle:
        faults = _timing_faults(state, player, move, rule) + faults
    return sorted(faults, key=lambda found: PRECEDENCE.index(found.code)) if len(faults) > 1 else faults


def _game_over(state: State) -> Fault:
    if state.winner is None:
        return fault("rule", "game.ended")
    return fault("rule", "game.over", player=state.winner)


def _mends_a_win(state: State, rule: Rule, move: e.Move) -> bool:
    """Matching the table is a correction too; it must be able to take back a win that never was."""
    only_mends = rule.when is turns.may_always or (isinstance(move, e.FeatureMove) and move.needs_matching)
    return state.matching and not isinstance(move, e.Roll) and (state.reopened or only_mends)


def _timing_faults(state: State, player: int, move: e.Move, rule: Rule) -> list[Fault]:
    step = steps.find(state, player, rule.meets) if rule.meets else None
    wrong = None
    if not step:
        wrong = rule.when(state, player, move) if rule.when else _not_due(state, player, move, rule)
    faults = [wrong] if wrong else []
    if state.owed and step not in steps.due(state) and not isinstance(move, e.Skip):
        faults.append(fault("owed", "step.owed", steps=steps.due(state)))
    return faults


def _not_due(state: State, player: int, move: e.Move, rule: Rule) -> Fault | None:
    """Why a player cannot enter a step that is not theirs."""
    if isinstance(move, e.LayLine) and (not state.settings.routes or (state.matching and not move.edges)):
        stole_before_roll = player == state.current and crossing.origin(state, player)
        return None if stole_before_roll else turns.may_build(state, player, move)
    if state.matching and isinstance(move, e.MoveRobber | e.MovePirate):
        return None
    others = steps.find(state, None, rule.meets)
    anyones = isinstance(move, e.Discard | e.Take)
    if others and (others.from_pool or not anyones):
        return fault("turn", "step.others", step=others, player=player)
    if not anyones and player != state.current and not state.is_large:
        return fault("turn", "turn.other", player=player, other=state.current)
    return fault("rule", "step.not_due", step=Step(rule.meets[-1], player))


def apply(before: State, entry: e.Entry) -> tuple[State, Call]:
    """The state after an entry that `check` accepted, and what the table is told."""
    player, move, forced = entry
    rule = RULES[type(move)]
    idle = rule.only_counts and not before.settings.hands
    call: Call = []
    dropped: Call = []
    state = before
    if (state.owed or state.offers) and not rule.correction and not isinstance(move, e.Skip):
        step = step_met_by(state, entry)
        if forced:
            state = steps.drop(state, [other for other in state.owed + state.offers if other != step], dropped)
        elif step is None and not idle:
            state = replace(state, offers=())
    if state.turn.free_links and not rule.correction and not idle:
        state = development.forfeit_free_links(state, entry, dropped)
    if idle:
        call.append(note("hands.uncounted"))
        state = steps.done(state, step_met_by(state, entry))
    else:
        state = rule.play(state, player, move, call)
    for feature in features.in_play(state):
        state = feature.after(state, move, call)
    if forced and isinstance(move, e.MoveRobber):  # he alone moves: the card that he may take is not owed
        state = replace(state, owed=(), offers=state.owed)
    call += dropped
    if state.owed or state.pool.size:
        state = steps.tidy(state)
    if not state.started and not state.matching and (turns.in_setup(before) or state.to_place):
        state = turns.advance_setup(state, call)
    return _decide(state, call), call


def _decide(state: State, call: Call) -> State:
    if not state.declared:
        result = features.result(state) or _by_the_target(state)
        if result is None:
            return replace(state, winner=None, finished=False) if state.finished else state
        if not state.finished or result.winner != state.winner:
            call.append(result.said)
        state = replace(state, winner=result.winner, finished=True)
    return steps.tidy(replace(state, owed=(), offers=()))


def _by_the_target(state: State) -> features.Result | None:
    winner = score.winner(state)
    if winner is None:
        return None
    return features.Result(winner, note("game.won", player=winner, n=score.points(state, winner)))
