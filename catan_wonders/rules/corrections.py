"""Entries that bring the record in line with the table."""

from collections.abc import Iterator

from catan_wonders.board.places import Corner, hexes_at
from catan_wonders.model import entries as e
from catan_wonders.model.cards import Hand
from catan_wonders.model.messages import Call, Fault, fault, impossible, note
from catan_wonders.model.state import NEW_TURN, State, added, put, replace, without
from catan_wonders.rules import bank, blocking, buildings, development, erecting, links, pieces, robber, steps, trails


def check_longest(state: State, player: int, move: e.Longest) -> Iterator[Fault]:
    if not state.settings.route_card and move.holder is not None:
        yield fault("rule", "route.no_card")
    elif state.settings.routes:
        yield fault("rule", "route.counted")


def longest(state: State, player: int, move: e.Longest, call: Call) -> State:
    call.append(note("route.nobody") if move.holder is None else note("route.declared", player=move.holder))
    return replace(state, longest=move.holder)


def points(state: State, player: int, move: e.Points, call: Call) -> State:
    call.append(note("points.given", player=player, amount=move.amount, why=move.why))
    return replace(state, extra_points=added(state.extra_points, player, move.amount))


def set_hand(state: State, player: int, move: e.SetHand, call: Call) -> State:
    if not state.settings.hands:
        call.append(note("hands.uncounted"))
        return state
    state = bank.recounted(replace(state, hands=put(state.hands, player, Hand.of(move.cards))))
    call.append(note("hand.set", player=player, n=move.cards.size))
    call += [note("hand.too_many", resource=kind) for kind, most in enumerate(state.bank.most) if most < 0]
    return state


def check_set(state: State, player: int, move: e.Set) -> Iterator[Fault]:
    starts_tracking = move.name in ("hands", "routes") and move.value == "on" != state.settings.value(move.name)
    has_pieces = pieces.any_placed(state)
    if starts_tracking and has_pieces and not state.matching:
        yield fault("rule", f"set.{move.name}_late")
    if has_pieces and move.value != state.settings.value(move.name):
        if move.name == "big-box":
            yield fault("rule", "set.box_late")
        elif move.name == "starting-settlements":
            yield fault("rule", "set.settlements_late")


def set_value(state: State, player: int, move: e.Set, call: Call) -> State:
    call.append(note("set.done", setting=(move.name, move.value)))
    old, new = state.settings, state.settings.with_value(move.name, move.value)
    state = replace(state, settings=new)
    if old.hands != new.hands:
        count = len(state.seats)
        turn = state.turn._replace(bought=())
        state = replace(state, hands=(Hand(),) * count, held=(0,) * count, pool=Hand(), turn=turn)
        state = steps.forget(bank.recounted(state), ("discard", "take", "rob"))
    elif old.routes and not new.routes:
        state = steps.forget(state, ("road", "line"))
    elif old.wonders != new.wonders:
        built = {**state.shelved, **state.wonders}
        state = replace(state, wonders=built, shelved={}) if new.wonders else replace(state, wonders={}, shelved=built)
        state = steps.forget(state, ("over", "line", "robber") if blocking.is_trapped(state) else ("over", "line"))
    elif old.setup != new.setup and not state.started:
        if new.setup == "free":
            state = match(state, player, e.Match(), call)
        elif not _has_settled(state):
            state = replace(state, matching=False, to_place=snake(state))
    elif old.starting_settlements != new.starting_settlements and state.to_place and not pieces.any_placed(state):
        state = replace(state, to_place=snake(state))
    elif old.pirate and not new.pirate:
        state = steps.forget(replace(state, pirate=None), ("pirate",))
    elif old.big_box != new.big_box:
        state = bank.recounted(state)
    elif old.army_card != new.army_card:
        state = development.award_army(state, call)
    elif old.route_card and not new.route_card and state.longest is not None:
        state = longest(state, player, e.Longest(None), call)
    if old != new and move.name in ("routes", "open-lines-count", "wonders", "route-card"):
        state = trails.recount(state, state.players, call)
    return state


def _has_settled(state: State) -> bool:
    return pieces.any_placed(replace(state, links={}))


def snake(state: State) -> tuple[int, ...]:
    """Who places the set-up settlements, in order."""
    third_round = state.players if state.settings.starting_settlements == 3 else ()
    return (*state.players, *reversed(state.players), *third_round)


def finish(state: State, player: int, move: e.Finish, call: Call) -> State:
    call.append(note("game.drawn") if move.winner is None else note("game.declared", player=move.winner))
    return replace(state, finished=True, declared=True, winner=move.winner)


def skip(state: State, player: int, move: e.Skip, call: Call) -> State:
    names = ("robber", "pirate") if move.step == "robber" else (move.step,)
    return steps.drop(state, [s for s in state.owed + state.offers if move.step is None or s.name in names], call)


def match(state: State, player: int, move: e.Match, call: Call) -> State:
    call.append(note("match.begun"))
    reopened = state.finished
    return replace(
        state, matching=True, reopened=reopened, owed=(), offers=(), to_place=(), turn=NEW_TURN, robber_left_by=None
    )


def check_matching(state: State, player: int, move: e.Move) -> Iterator[Fault]:
    if not state.matching:
        yield fault("rule", "match.needed")


def check_remove(state: State, player: int, move: e.Remove) -> Iterator[Fault]:
    yield from check_matching(state, player, move)
    place = move.place
    found = state.buildings.get(place) if isinstance(place, Corner) else state.links.get(place)
    if (found is None or found.piece != move.piece) and (isinstance(place, Corner) or state.settings.routes):
        yield impossible("site", "remove.nothing", piece=move.piece, place=place)


def remove(state: State, player: int, move: e.Remove, call: Call) -> State:
    place = move.place
    call.append(note("remove.done", piece=move.piece, place=place))
    if not isinstance(place, Corner):
        return trails.recount(links.lift(state, place), state.players, call)
    gone = state.buildings[place]
    state = replace(state, buildings=without(state.buildings, place))
    if gone.bonus and (heirs := buildings.own_on_island(state, gone.owner, place)):
        heir = state.buildings[heirs[0]]
        state = replace(state, buildings={**state.buildings, heirs[0]: heir._replace(bonus=heir.bonus + gone.bonus)})
    for standing in state.wonders.values():
        footing = {site for city in erecting.cities(state, standing.owner) for site in (city, *hexes_at(city))}
        if standing.owner == gone.owner and standing.site not in footing:
            call.append(note("remove.stranded", wonder=standing.wonder))
    return trails.recount(state, trails.players_at(state, place), call)


def check_remove_wonder(state: State, player: int, move: e.RemoveWonder) -> Iterator[Fault]:
    yield from check_matching(state, player, move)
    if move.wonder.id not in state.wonders and move.wonder.id not in state.shelved:
        yield fault("rule", "wonder.unbuilt", wonder=move.wonder)


def remove_wonder(state: State, player: int, move: e.RemoveWonder, call: Call) -> State:
    call.append(note("remove.wonder", wonder=move.wonder))
    after = erecting.lose(state, move.wonder, call)
    robber.announce_sleep(state, after, call)
    return after


def check_knights(state: State, player: int, move: e.SetKnights) -> Iterator[Fault]:
    yield from check_matching(state, player, move)
    more = move.count - state.knights[player]
    if state.settings.hands and more > max(0, min(development.unseen(state, "knight"), development.deck_size(state))):
        yield fault("cards", "card.all_out", card="knight")


def set_knights(state: State, player: int, move: e.SetKnights, call: Call) -> State:
    call.append(note("knights.set", player=player, n=move.count))
    return development.with_knights(state, player, move.count, call)
