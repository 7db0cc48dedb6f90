"""What `replay --json` prints, and the host's `api/state` holds.

`python -m catan_wonders.report.position_json > docs/replay.schema.json` writes its JSON Schema.
"""

import json
from typing import Any, Literal

from pydantic import BaseModel, SerializerFunctionWrapHandler, model_serializer

from catan_wonders.board.tiles import RESOURCES
from catan_wonders.model.state import State
from catan_wonders.report.json_fields import where, who
from catan_wonders.rules import blocking, development, score, steps
from catan_wonders.scenarios.fleet import Fleet
from catan_wonders.scenarios.fortresses import Fortresses
from catan_wonders.scenarios.gifts import Gifts
from catan_wonders.scenarios.villages import Villages
from catan_wonders.wonders import WONDERS


class Player(BaseModel):
    points: int
    route: int | None
    knights: int
    development_cards: int | None
    cards: int | None
    hand: dict[str, tuple[int, int]] | None
    cloth: int
    harbours: int
    fortress: int | None


class Gift(BaseModel):
    place: str
    kind: Literal["point", "card", "harbour"]
    player: str | None


class Village(BaseModel):
    place: str
    chip: int
    cloth: int
    players: list[str]


class StandingWonder(BaseModel):
    owner: str
    site: str
    awake: bool


class OwedStep(BaseModel):
    player: str
    step: Literal["over", "discard", "take", "road", "robber", "rob"]
    count: int | None


class LastRoll(BaseModel):
    number: int
    paid: dict[str, dict[str, int]]
    choices: dict[str, int]
    cloth: dict[str, int] = {}
    lost: dict[str, int] = {}

    @model_serializer(mode="wrap")
    def _without_absent_features(self, serialize: SerializerFunctionWrapHandler) -> dict[str, Any]:
        return {name: value for name, value in serialize(self).items() if name in self.model_fields_set}


class LastSeven(BaseModel):
    to: Literal["bank", "owner", "others"] | None
    order: list[str]


class Position(BaseModel):
    """Where a game of catan-wonders stands after one line of its file."""

    line: int
    current: str
    winner: str | None
    finished: bool
    robber: str | None
    pirate: str | None
    longest_route: str | None
    largest_army: str | None
    players: dict[str, Player]
    deck: int | None
    wonders: dict[str, StandingWonder | None]
    owed: list[OwedStep]
    last_roll: LastRoll | None
    last_seven: LastSeven | None
    last_oracle: dict[str, int] | None
    gifts: list[Gift]
    villages: list[Village]


def position(state: State, line: int) -> Position:
    names = [seat.name for seat in state.seats]
    wonders: dict[str, StandingWonder | None] = dict.fromkeys(WONDERS)
    for id, standing in state.wonders.items():
        awake = blocking.is_awake(state, standing)
        wonders[id] = StandingWonder(owner=names[standing.owner], site=state.board.name(standing.site), awake=awake)
    seven = state.last_seven
    gifts: Gifts = state.features.get(Gifts.id, Gifts())
    villages: Villages = state.features.get(Villages.id, Villages())
    return Position.model_validate(
        {
            "line": line,
            "current": who(state, state.current),
            "winner": who(state, state.winner),
            "finished": state.finished,
            "robber": where(state, state.robber),
            "pirate": where(state, state.pirate),
            "longest_route": who(state, state.longest),
            "largest_army": who(state, state.army),
            "players": {name: _player(state, player) for player, name in enumerate(names)},
            "deck": development.deck_size(state) if state.settings.hands else None,
            "wonders": wonders,
            "owed": [{"player": who(state, s.player), "step": s.name, "count": s.amount} for s in steps.due(state)],
            "last_roll": _last_roll(state, names),
            "last_seven": seven and {"to": seven.to, "order": [names[player] for player in seven.order]},
            "last_oracle": state.last_oracle and {names[player]: due for player, due in state.last_oracle},
            "gifts": [
                {"place": where(state, edge), "kind": kind, "player": who(state, gifts.takers.get(edge))}
                for edge, kind in gifts.kinds.items()
            ],
            "villages": [
                {
                    "place": where(state, corner),
                    "chip": chip,
                    "cloth": villages.stocks[corner],
                    "players": [names[player] for player in villages.traders_at(corner, state.players)],
                }
                for corner, chip in villages.chips.items()
            ],
        }
    )


def _player(state: State, player: int) -> Player:
    counted, hand = state.settings.hands, state.hands[player]
    return Player(
        points=score.points(state, player),
        route=state.route_lengths[player] if state.settings.routes else None,
        knights=state.knights[player],
        development_cards=state.held[player] if counted else None,
        cards=hand.size if counted else None,
        hand=dict(zip(RESOURCES, zip(hand.least, hand.most, strict=True), strict=True)) if counted else None,
        cloth=Villages.of(state).cloth[player] if Villages.id in state.features else 0,
        harbours=Gifts.of(state).harbours[player] if Gifts.id in state.features else 0,
        fortress=Fortresses.of(state).tokens.get(player) if Fortresses.id in state.features else None,
    )


def _last_roll(state: State, names: list[str]) -> LastRoll | None:
    roll = state.last_roll
    if roll is None:
        return None
    paid = {
        name: {resource: count for resource, count in zip(RESOURCES, counts, strict=True) if count}
        for name, counts in zip(names, roll.paid, strict=True)
        if any(counts)
    }
    choices = {name: count for name, count in zip(names, roll.choices, strict=True) if count}
    effects = {
        field: {names[player]: count for player, count in roll.amounts(key).items()}
        for field, feature, key in (("cloth", Villages, "villages.paid"), ("lost", Fleet, "fleet.lost"))
        if feature.id in state.features
    }
    return LastRoll(number=roll.number, paid=paid, choices=choices, **effects)


if __name__ == "__main__":
    print(json.dumps(Position.model_json_schema(), indent=2))
