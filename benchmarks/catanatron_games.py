"""Seeded base games, played by catanatron and written in our notation. Nothing here asks our referee."""

import random
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from catanatron.game import TURNS_LIMIT, Game
from catanatron.models.enums import CITY, Action, ActionType
from catanatron.models.map import PORT_DIRECTION_TO_NODEREFS, CatanMap, Port
from catanatron.models.player import Color, RandomPlayer
from catanatron.state import State
from catanatron.state_functions import get_dev_cards_in_hand, player_deck_to_array

RESOURCES = {"WOOD": "wood", "BRICK": "brick", "SHEEP": "wool", "WHEAT": "grain", "ORE": "ore"}

# Every second game leans towards building, as catanatron's weighted player does. The others are long and full of
# roads, which is where routes are cut and the bank runs short.
BUILDER = {ActionType.BUILD_CITY: 10_000, ActionType.BUILD_SETTLEMENT: 1000, ActionType.BUY_DEVELOPMENT_CARD: 100}

SOLE_CLAIMANT = "pays a sole claimant nothing in a shortage"
NEW_CARD = "lets a card be played in the turn it was bought"
HALF_PLENTY = "lets year of plenty take one card though the bank has two"


class Move(NamedTuple):
    """One action of catanatron's. Where it breaks a rule, the entries are forced, or `mend` follows them."""

    action: Action
    entries: list[str]
    breach: str | None = None
    mend: str | None = None
    unpaid: tuple[Color, str, int] | None = None  # what the sole claimant should have got

    @property
    def lines(self) -> list[str]:
        if self.mend:
            return [*self.entries, self.mend]
        return [f"! {entry}" for entry in self.entries] if self.breach else self.entries


def new_game(seed: int) -> Game:
    return Game([RandomPlayer(color) for color in Color], seed=seed + 1)  # catanatron takes 0 for "no seed"


def name(color: Color) -> str:
    return color.name.title()


def cards(resources: list[str]) -> str:
    return " ".join(f"{count} {RESOURCES[kind]}" for kind, count in Counter(resources).items()) or "none"


def _compass(direction: str) -> str:
    return direction.replace("NORTH", "n").replace("SOUTH", "s").replace("EAST", "e").replace("WEST", "w")


class Names:
    """Our names for catanatron's coordinates, nodes and edges."""

    def __init__(self, map: CatanMap) -> None:
        self.rows = [sorted(cube for cube in map.land_tiles if cube[2] == z) for z in range(-2, 3)]
        self.hexes = {cube: f"{'ABCDE'[y]}{x}" for y, row in enumerate(self.rows) for x, cube in enumerate(row, 1)}
        self.nodes: dict[int, str] = {}
        self.edges: dict[frozenset[int], str] = {}
        for cube, hex in self.hexes.items():
            tile = map.land_tiles[cube]
            self.nodes |= {node: f"{hex}.{_compass(at.name)}" for at, node in tile.nodes.items()}
            self.edges |= {frozenset(edge): f"{hex}.{_compass(at.name)}" for at, edge in tile.edges.items()}


class Scribe:
    """Iterating plays the game; `game` is then where it stands after each move."""

    def __init__(self, seed: int) -> None:
        self.game = new_game(seed)
        self.names = Names(self.game.state.board.map)
        self.random = random.Random(seed)
        self.weights = BUILDER if seed % 2 else {}
        self.bought = 0  # this turn, point cards aside

    def header(self) -> list[str]:
        state = self.game.state
        map = state.board.map
        lines = ["catan-wonders 2", f"players {' '.join(name(color) for color in state.colors)}"]
        lines += ["set hands on", "set routes on", "set wonders off", "set target 99"]  # catanatron ends the game
        for row in self.names.rows:
            tiles = [map.land_tiles[cube] for cube in row]
            lines.append("row " + " ".join(f"{RESOURCES.get(t.resource, 'desert')}{t.number or ''}" for t in tiles))
        for port in (tile for tile in map.tiles.values() if isinstance(tile, Port)):
            edge = frozenset(port.nodes[at] for at in PORT_DIRECTION_TO_NODEREFS[port.direction])
            lines.append(f"harbour {self.names.edges[edge]} {RESOURCES.get(port.resource, 'any')}")
        return lines

    def __iter__(self) -> Iterator[Move]:
        state = self.game.state
        while self.game.winning_color() is None and state.num_turns < TURNS_LIMIT:
            actions = sorted(state.playable_actions, key=repr)  # their order depends on Python's hash seed
            action = self.random.choices(actions, [self.weights.get(a.action_type, 1) for a in actions])[0]
            stock, breach = list(state.resource_freqdeck), self._breach(action)
            action = self.game.execute(action)
            move = Move(action, [f"{name(action.color)} {entry}" for entry in self._entries(action)], breach)
            if action.action_type == ActionType.END_TURN:
                self.bought = 0
            elif action.action_type == ActionType.BUY_DEVELOPMENT_CARD:
                self.bought += action.value != "VICTORY_POINT"
            elif action.action_type == ActionType.ROLL and (unpaid := _unpaid(state, stock, sum(action.value))):
                mend = f"{name(unpaid[0])} hand {cards(player_deck_to_array(state, unpaid[0]))}"
                move = move._replace(breach=SOLE_CLAIMANT, mend=mend, unpaid=unpaid)
            yield move

    def _breach(self, action: Action) -> str | None:
        state = self.game.state
        if not action.action_type.name.startswith("PLAY_"):
            return None
        held = get_dev_cards_in_hand(state, action.color) - get_dev_cards_in_hand(state, action.color, "VICTORY_POINT")
        if held == self.bought:
            return NEW_CARD
        if action.action_type == ActionType.PLAY_YEAR_OF_PLENTY and len(action.value) < 2:
            return HALF_PLENTY if sum(state.resource_freqdeck) > 1 else None
        return None

    def _entries(self, action: Action) -> list[str]:
        value = action.value
        match action.action_type:
            case ActionType.ROLL:
                return [f"roll {value[0]} {value[1]}"]
            case ActionType.END_TURN:
                return ["end"]
            case ActionType.BUILD_SETTLEMENT:
                return [f"settlement {self.names.nodes[value]}"]
            case ActionType.BUILD_CITY:
                return [f"city {self.names.nodes[value]}"]
            case ActionType.BUILD_ROAD:
                return [f"road {self.names.edges[frozenset(value)]}"]
            case ActionType.BUY_DEVELOPMENT_CARD:
                return ["buy", "point"] if value == "VICTORY_POINT" else ["buy"]
            case ActionType.DISCARD:
                return [f"discard {cards(value)}"]
            case ActionType.MOVE_ROBBER:
                cube, victim, card = value
                return [f"robber {self.names.hexes[cube]}", *([f"rob {name(victim)} {cards([card])}"] if card else [])]
            case ActionType.MARITIME_TRADE:
                return [f"trade bank {cards([card for card in value[:-1] if card])} for {cards(value[-1:])}"]
            case ActionType.PLAY_KNIGHT_CARD:
                return ["knight"]
            case ActionType.PLAY_ROAD_BUILDING:
                return ["roads"]
            case ActionType.PLAY_YEAR_OF_PLENTY:
                return [f"plenty {cards(value)}"]
            case ActionType.PLAY_MONOPOLY:
                return [f"monopoly {RESOURCES[value]}"]
        raise ValueError(action)


def _unpaid(state: State, stock: list[int], number: int) -> tuple[Color, str, int] | None:
    """The only player with a claim to a resource of which the bank held some, but too little."""
    board = state.board
    claims: dict[str, Counter[Color]] = {}
    for cube, tile in board.map.land_tiles.items():
        if tile.number == number and cube != board.robber_coordinate:
            for color, piece in filter(None, map(board.buildings.get, tile.nodes.values())):
                claims.setdefault(tile.resource, Counter())[color] += 2 if piece == CITY else 1
    for resource, left in zip(RESOURCES, stock, strict=True):
        if len(claims.get(resource, ())) == 1 and 0 < left < claims[resource].total():
            return next(iter(claims[resource])), resource, left
    return None
