"""Boards with pieces strewn on them. They need not be legal, since any entry can be forced."""

from functools import cache

from catan_wonders.board.places import spokes
from catan_wonders.maps.dealing import fair_board
from catan_wonders.model.state import Building, Link, replace
from catan_wonders.model.wonder import Standing
from catan_wonders.notation.header import builtin_map
from catan_wonders.timeline.game import Game
from catan_wonders.tui.map.scene import Scene
from catan_wonders.wonders import WONDERS
from tests.games import BASE

BUILT_IN = ["base", "base-large", "pharos", "nile", "cyclades"]
WITH_FEATURES = ["forgotten-tribe", "cloth-for-catan", "pirate-islands", "wonders-of-catan"]
DEALT = ["seafarers", "seafarers-wide", "seafarers-small", "seafarers-large", "seafarers-large-wide"]


@cache
def board_of(name):
    board = builtin_map(name).board
    return board if board.land else fair_board(board, 7)


@cache
def _start():
    # R and P begin the figures' names, and a name without a narrow letter gets a free one.
    return Game.read(["players Rosa Paul Ömer 明明 Sina Carl", *BASE.splitlines()]).state


def strewn(board, random, buildings=20, links=50, legal=True):
    """With `legal`, buildings keep their distance and a hex holds at most one wonder."""
    start = _start()
    built = {}
    for corner in random.sample([c for c in board.corners if board.touches_land(c)], buildings):
        if not legal or all(other not in built for _, other in spokes(corner)):
            built[corner] = Building(random.choice(start.players), random.choice(["settlement", "city"]))
    laid = {
        edge: Link(random.choice(start.players), "ship" if board.touches_sea(edge) else "road")
        for edge in random.sample(board.edges, links)
    }
    land = sorted(board.land)
    cities = [corner for corner, building in built.items() if building.piece == "city"]
    sites = [*cities[:2], *(random.sample(land, 5) if legal else random.choices(land[:3], k=5))] if buildings else []
    wonders = {id: Standing(WONDERS[id], 0, site) for id, site in zip(WONDERS, sites, strict=False)}
    ships = [edge for edge, link in laid.items() if link.piece == "ship"]
    state = replace(
        start,
        board=board,
        buildings=built,
        links=laid,
        wonders=wonders,
        lit_ships=frozenset(ships[:2]),
        robber=random.choice(land if legal else land[:3]),
        pirate=random.choice(board.seas) if board.seas else None,
    )
    return Scene(board, state, route=list(laid)[:6], uncounted=ships[2:4])
