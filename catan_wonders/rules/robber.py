"""The robber, the pirate, and drawing cards from another hand."""

from collections.abc import Iterable, Iterator

from catan_wonders.board.places import Hex, corners_of, edges_of
from catan_wonders.model import entries as e
from catan_wonders.model.cards import Cards
from catan_wonders.model.messages import Call, Fault, fault, note
from catan_wonders.model.state import State, Step, replace
from catan_wonders.rules import bank, blocking, features, steps


def summon(state: State, player: int, is_seven: bool, call: Call) -> State:
    """After a 7 or a knight."""
    if feature := features.commander(state):
        return feature.on_summons(state, player, is_seven, call)
    has_pirate = may_move_pirate(state, player)
    has_other_sea = has_pirate and _has_other_sea(state)
    offers = [Step("pirate", player)] if has_other_sea or (has_pirate and state.pirate) else []
    if state.robber and (wall := blocking.barrier(state, state.robber)):
        call.append(note("robber.trapped_pirate" if offers else "robber.trapped_stays", player=player))
        if state.settings.trapped_robber_steals != "off":
            spared = {wall.owner} if state.settings.trapped_robber_steals == "others" else set()
            offers += robbery(state, player, owners_at(state, state.robber) - spared, call)
        return replace(state, offers=tuple(offers))
    if has_other_sea or any(_may_enter(state, player, hex) for hex in state.board.land):
        return steps.owe(state, [Step("robber", player)])
    # The frame may be left for the pirate. Stored games owe nothing here, so that move is only offered.
    call.append(note("robber.nowhere"))
    return replace(state, offers=tuple(offers))


def may_move_pirate(state: State, player: int) -> bool:
    return state.settings.pirate and not any(features.objections(state, player, e.MovePirate(None)))


def _may_enter(state: State, player: int, hex: Hex) -> bool:
    if hex == state.robber or blocking.barrier(state, hex):
        return False
    return not any(features.objections(state, player, e.MoveRobber(hex)))


def _has_other_sea(state: State) -> bool:
    return any(hex != state.pirate for hex in state.board.seas)


def owners_at(state: State, hex: Hex) -> set[int]:
    return {state.buildings[corner].owner for corner in corners_of(hex) if corner in state.buildings}


def robbery(state: State, player: int, present: Iterable[int], call: Call) -> list[Step]:
    """Announces who can be robbed. With hands on, there is a step for it."""
    victims = sorted(set(present) - {player})
    holding = [victim for victim in victims if state.hands[victim].size or not state.settings.hands]
    if holding:
        call.append(note("rob.among", player=player, either=holding))
    else:
        call.append(note("rob.empty" if victims else "rob.nobody"))
    return [Step("rob", player, 1, dues=tuple((v, 1) for v in victims))] if victims and state.settings.hands else []


def check_robber(state: State, player: int, move: e.MoveRobber) -> Iterator[Fault]:
    if move.hex not in state.board.land:
        yield fault("site", "robber.not_land", place=move.hex)
    if state.matching and not steps.find(state, player, ("robber",)):
        return
    if blocking.is_trapped(state):
        yield fault("site", "robber.trapped")
    elif move.hex == state.robber:
        yield fault("site", "robber.same")
    elif blocking.barrier(state, move.hex):
        yield fault("site", "robber.barred", place=move.hex)


def move_robber(state: State, player: int, move: e.MoveRobber, call: Call) -> State:
    step = steps.find(state, player, ("robber",))
    before = state
    state = replace(steps.done(state, step), robber=move.hex, robber_left_by=None)
    call.append(note("robber.moved", place=move.hex))
    if step:
        state = steps.owe(state, robbery(state, player, owners_at(state, move.hex), call))
    announce_sleep(before, state, call)
    return state


def announce_sleep(before: State, after: State, call: Call) -> None:
    """Names the wonders that fell asleep or woke."""
    for id, standing in after.wonders.items():
        awake = blocking.is_awake(after, standing)
        if awake != (before.wonders.get(id) != standing or blocking.is_awake(before, standing)):
            call.append(note(f"{id}.awake" if awake else f"{id}.asleep", player=standing.owner))


def check_pirate(state: State, player: int, move: e.MovePirate) -> Iterator[Fault]:
    if not state.settings.pirate:
        yield fault("rule", "pirate.none")
    elif move.hex and state.board.tiles[move.hex].terrain != "sea":
        yield fault("site", "pirate.not_sea", place=move.hex)
    elif move.hex == state.pirate and not state.matching:
        yield fault("site", "pirate.same" if move.hex else "pirate.already_off")


def move_pirate(state: State, player: int, move: e.MovePirate, call: Call) -> State:
    step = steps.find(state, player, ("robber", "pirate"))
    # Where only the frame was on offer, a move forced onto a hex robs nobody either.
    robs = step and (step.name == "robber" or _has_other_sea(state))
    state = replace(steps.done(state, step), pirate=move.hex, offers=(), robber_left_by=None)
    if move.hex is None:
        call.append(note("pirate.off"))
        return state
    call.append(note("pirate.moved", place=move.hex))
    if not robs:
        return state
    return _after_pirate(state, player, move.hex, call)


def _after_pirate(state: State, player: int, hex: Hex, call: Call) -> State:
    """The robbery is owed only if hands and routes are both counted."""
    told: Call = []
    if state.settings.routes:
        links = [state.links[edge] for edge in edges_of(hex) if edge in state.links]
        present = sorted({link.owner for link in links if link.piece == "ship"} - {player})
        found = robbery(state, player, present, told)
    else:
        present = [other for other in state.players if other != player]
        found = robbery(state, player, present, [])
        told.append(note("rob.any_ship", player=player))
    richer = tuple(
        v for feature in features.in_play(state) for v in feature.pirate_victims(state, player, present, told)
    )
    if richer:
        found = [Step("rob", player, 1, dues=tuple((victim, 1) for victim in present), richer=richer)]
    call += told
    if state.settings.routes and state.settings.hands:
        return steps.owe(state, found)
    return replace(state, offers=tuple(found))


def _drawn(state: State, step: Step | None, move: e.Rob) -> Cards:
    if move.cards is not None:
        return move.cards
    due = dict(step.dues).get(move.victim, 1) if step else 1
    return Cards(unseen=max(1, min(due, state.hands[move.victim].size)))


def check_rob(state: State, player: int, move: e.Rob) -> Iterator[Fault]:
    step = steps.find(state, player, ("rob",))
    if step is None:
        return
    due = dict(step.dues).get(move.victim)
    if due is None:
        possible = list(steps.victims(state, step))
        key = "rob.not_victim" if possible else "rob.no_victim"
        yield fault("rule", key, other=move.victim, either=possible)
    elif not state.hands[move.victim].size:
        yield fault("cards", "rob.no_cards", other=move.victim)
    else:
        cards = _drawn(state, step, move)
        if not 0 < cards.size <= due:
            yield fault("cards", "rob.count", other=move.victim, n=due)
        yield from bank.check_holds(state, move.victim, cards)


def _still_due(step: Step, move: e.Rob) -> tuple[tuple[int, int], ...]:
    """Where every victim is robbed, the cards may be entered one by one. A move that names none takes them all."""
    dues = dict(step.dues)
    due = dues.get(move.victim, 0)
    if move.cards and 0 < move.cards.size < due:
        dues[move.victim] = due - move.cards.size
    else:
        dues.pop(move.victim, None)
    return tuple(dues.items())


def rob(state: State, player: int, move: e.Rob, call: Call) -> State:
    step = steps.find(state, player, ("rob",))
    cards = _drawn(state, step, move)
    rest = _still_due(step, move) if step and step.each else ()
    state = replace(steps.done(state, step), offers=(step._replace(dues=rest),) if step and rest else ())
    call.append(note("rob.each" if step and step.each else "rob.done", player=player, other=move.victim, n=cards.size))
    return bank.hand_over(state, move.victim, player, cards)
