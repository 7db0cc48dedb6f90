"""Settlements and cities, in set-up and after."""

from collections.abc import Iterator

from catan_wonders.board.layout import Board
from catan_wonders.board.places import Corner, hexes_at, spokes
from catan_wonders.model import entries as e
from catan_wonders.model.messages import Call, Fault, fault, impossible, note
from catan_wonders.model.state import Building, State, Step, less_one, replace
from catan_wonders.rules import bank, links, pieces, production, steps, trails, turns


def ground_faults(state: State, corner: Corner) -> Iterator[Fault]:
    """What speaks against any new building on this corner."""
    if corner in state.buildings:
        yield impossible("site", "site.taken", place=corner, other=state.buildings[corner].owner)
    if not state.board.touches_land(corner):
        yield fault("site", "settlement.no_land")
    for _, neighbour in spokes(corner):
        if neighbour in state.buildings:
            yield fault("site", "settlement.too_close", place=neighbour, other=state.buildings[neighbour].owner)


def check_settle(state: State, player: int, move: e.Settle) -> Iterator[Fault]:
    yield from ground_faults(state, move.corner)
    yield from pieces.check_left(state, player, "settlement")
    if not state.matching and not turns.in_setup(state):
        if state.settings.routes and player not in trails.players_at(state, move.corner):
            yield fault("site", "settlement.unconnected", player=player)
        yield from bank.check_price(state, player, "settlement")


def settle(state: State, player: int, move: e.Settle, call: Call) -> State:
    corner = move.corner
    call.append(note("settlement.built", player=player, place=corner))
    in_setup = player in state.to_place
    bonus = 0 if in_setup else _island_bonus(state, player, corner, call)
    state = stand(state, corner, Building(player, "settlement", bonus), call)
    if not in_setup:
        return bank.pay_price(state, player, "settlement")
    state = replace(state, to_place=less_one(state.to_place, player))
    if player not in state.to_place:
        state = production.one_card_each(state, player, hexes_at(corner), call)
    if state.settings.routes and _has_room_for_link(state, corner):
        state = steps.owe(state, [Step("road", player, at=corner)])
    return state


def _has_room_for_link(state: State, corner: Corner) -> bool:
    edges = [edge for edge, _ in spokes(corner) if state.board.has(edge)]
    return any(not any(links.ground_faults(state, piece, edge)) for edge in edges for piece in ("road", "ship"))


def bonus_board(state: State) -> Board:
    """The board whose islands count for the bonus."""
    return state.board.without_deserts if state.settings.desert_divides else state.board


def own_on_island(state: State, player: int, corner: Corner) -> list[Corner]:
    """The player's buildings on the island of this corner."""
    board = bonus_board(state)
    island = board.island_at(corner)
    return [c for c, b in state.buildings.items() if b.owner == player and board.island_at(c) == island]


def _island_bonus(state: State, player: int, corner: Corner, call: Call) -> int:
    bonus = state.settings.island_bonus
    if not bonus or state.matching:
        return 0
    if not bonus_board(state).touches_land(corner) or own_on_island(state, player, corner):
        return 0
    call.append(note("island.bonus", player=player, n=bonus))
    return bonus


def check_upgrade(state: State, player: int, move: e.Upgrade) -> Iterator[Fault]:
    building = state.buildings.get(move.corner)
    if building is None:
        if not state.matching:
            yield fault("site", "city.no_settlement", player=player, place=move.corner)
        else:
            yield from ground_faults(state, move.corner)
    elif building.owner != player or building.piece == "city":
        yield impossible("site", f"city.on_{building.piece}", place=move.corner, other=building.owner)
    yield from pieces.check_left(state, player, "city")
    yield from bank.check_price(state, player, "city")


def upgrade(state: State, player: int, move: e.Upgrade, call: Call) -> State:
    call.append(note("city.built", player=player, place=move.corner))
    settlement = state.buildings.get(move.corner)
    state = stand(state, move.corner, Building(player, "city", settlement.bonus if settlement else 0), call)
    return bank.pay_price(state, player, "city")


def stand(state: State, corner: Corner, building: Building, call: Call) -> State:
    touched = set() if corner in state.buildings else trails.players_at(state, corner)
    return trails.recount(replace(state, buildings={**state.buildings, corner: building}), touched, call)
