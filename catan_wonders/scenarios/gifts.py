"""Gifts lie on edges. The first ship there takes a point, a development card or a harbour, for good."""

import dataclasses
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from catan_wonders.board.fixtures import Fixture, Mark
from catan_wonders.board.layout import Board
from catan_wonders.board.places import Edge, ends, spokes
from catan_wonders.board.tiles import HARBOURS
from catan_wonders.model.entries import FeatureMove
from catan_wonders.model.messages import Call, Fault, fault, impossible, note
from catan_wonders.model.state import State, added, put, replace, without
from catan_wonders.rules import development, turns
from catan_wonders.rules.features import Feature

GIFT_KINDS = ("point", "card", "harbour")


@dataclass(frozen=True)
class Gift(Fixture):
    syntax = ("gift", Edge, GIFT_KINDS)
    edge: Edge
    kind: str

    def marks(self) -> Iterator[Mark]:
        yield Mark(self.edge, self.kind)


@dataclass(frozen=True)
class TakeGift(FeatureMove):
    syntax = ("gift", Edge)
    is_free = True
    edge: Edge

    @classmethod
    def options(cls, state: State, player: int) -> list["TakeGift"]:
        return [cls(edge) for edge in Gifts.of(state).waiting]

    @classmethod
    def is_in_use(cls, state: State) -> bool:
        return state.matching or not state.settings.routes

    def when(self, state: State, player: int) -> Fault | None:
        return turns.may_ship(state, player, self)

    def check(self, state: State, player: int) -> Iterator[Fault]:
        gifts = Gifts.of(state)
        if self.edge not in gifts.kinds:
            yield impossible("site", "gifts.none", place=self.edge)
        elif self.edge in gifts.takers:
            yield impossible("site", "gifts.taken", other=gifts.takers[self.edge])
        if not self.is_in_use(state):
            yield fault("rule", "gifts.by_ship")

    def play(self, state: State, player: int, call: Call) -> State:
        return Gifts.of(state).give(state, player, self.edge, call)


@dataclass(frozen=True)
class PlaceHarbour(FeatureMove):
    syntax = ("harbour", Edge, HARBOURS)
    is_free = True
    edge: Edge
    kind: str

    @classmethod
    def options(cls, state: State, player: int) -> list["PlaceHarbour"]:
        own = (corner for corner, building in state.buildings.items() if building.owner == player)
        edges = sorted({edge for corner in own for edge, _ in spokes(corner) if state.board.has(edge)})
        return [cls(edge, kind) for edge in edges for kind in HARBOURS]

    @classmethod
    def is_in_use(cls, state: State) -> bool:
        return state.matching or any(Gifts.of(state).harbours)

    def when(self, state: State, player: int) -> Fault | None:
        return turns.may_ship(state, player, self)

    def check(self, state: State, player: int) -> Iterator[Fault]:
        if self.edge in state.board.harbours:
            yield impossible("site", "gifts.harbour_there", place=self.edge)
        elif any(map(state.board.harbours_at, ends(self.edge))):
            yield fault("site", "gifts.harbour_near")
        if not state.board.is_coast(self.edge):
            yield fault("site", "gifts.no_coast")
        if player not in (state.buildings[end].owner for end in ends(self.edge) if end in state.buildings):
            yield fault("site", "gifts.no_building", player=player)
        if not Gifts.of(state).harbours[player] and not state.matching:
            yield fault("rule", "gifts.no_harbour", player=player)

    def play(self, state: State, player: int, call: Call) -> State:
        call.append(note("gifts.harbour_placed", player=player, place=self.edge, harbour=self.kind))
        gifts = Gifts.of(state)
        held = put(gifts.harbours, player, max(0, gifts.harbours[player] - 1))
        state = gifts.put(state, harbours=held, placers={**gifts.placers, self.edge: player})
        return _with_harbours(state, {**state.board.harbours, self.edge: self.kind})


@dataclass(frozen=True)
class ReturnGift(FeatureMove):
    syntax = ("remove", "gift", Edge)
    needs_matching = True
    edge: Edge

    @classmethod
    def options(cls, state: State, player: int) -> list["ReturnGift"]:
        return [cls(edge) for edge in Gifts.of(state).takers]

    def check(self, state: State, player: int) -> Iterator[Fault]:
        if self.edge not in Gifts.of(state).takers:
            yield impossible("site", "gifts.not_taken", place=self.edge)

    def play(self, state: State, player: int, call: Call) -> State:
        call.append(note("gifts.returned", place=self.edge))
        gifts = Gifts.of(state)
        taker, held = gifts.takers[self.edge], gifts.harbours
        if gifts.kinds[self.edge] == "harbour" and held[taker]:
            held = added(held, taker, -1)
        return gifts.put(state, takers=without(gifts.takers, self.edge), harbours=held)


@dataclass(frozen=True)
class LiftHarbour(FeatureMove):
    syntax = ("remove", "harbour", Edge)
    needs_matching = True
    edge: Edge

    @classmethod
    def options(cls, state: State, player: int) -> list["LiftHarbour"]:
        return [cls(edge) for edge in Gifts.of(state).placers]

    def check(self, state: State, player: int) -> Iterator[Fault]:
        if self.edge not in Gifts.of(state).placers:
            yield impossible("site", "gifts.not_placed", place=self.edge)

    def play(self, state: State, player: int, call: Call) -> State:
        gifts = Gifts.of(state)
        owner, placers = gifts.placers[self.edge], without(gifts.placers, self.edge)
        given = gifts.taken_by(owner, "harbour") - list(placers.values()).count(owner)
        call.append(note("gifts.harbour_lifted", place=self.edge))
        state = gifts.put(state, harbours=put(gifts.harbours, owner, max(0, given)), placers=placers)
        return _with_harbours(state, without(state.board.harbours, self.edge))


def _with_harbours(state: State, harbours: Mapping[Edge, str]) -> State:
    return replace(state, board=dataclasses.replace(state.board, harbours=harbours))


@dataclass(frozen=True)
class Gifts(Feature):
    id = "gifts"
    fixture = Gift
    moves = (TakeGift, PlaceHarbour, ReturnGift, LiftHarbour)
    kinds: Mapping[Edge, str] = field(default_factory=dict)
    harbours: tuple[int, ...] = ()  # how many each player has still to place
    takers: Mapping[Edge, int] = field(default_factory=dict)
    placers: Mapping[Edge, int] = field(default_factory=dict)  # who placed each given harbour

    @classmethod
    def flaws(cls, board: Board, fixture: Gift) -> Iterator[str]:
        if not board.may_touch_sea(fixture.edge):
            yield "inland"

    @classmethod
    def begin(cls, state: State) -> State:
        return cls({gift.edge: gift.kind for gift in state.board.all(Gift)}, (0,) * len(state.seats)).put(state)

    @property
    def waiting(self) -> dict[Edge, str]:
        return {edge: kind for edge, kind in self.kinds.items() if edge not in self.takers}

    def taken_by(self, player: int, kind: str) -> int:
        return sum(taker == player and self.kinds[edge] == kind for edge, taker in self.takers.items())

    def on_ship(self, state: State, player: int, edge: Edge, call: Call) -> State:
        if edge not in self.waiting:
            return state
        if state.matching:
            call.append(note("gifts.still_there"))
            return state
        return self.give(state, player, edge, call)

    def give(self, state: State, player: int, edge: Edge, call: Call) -> State:
        kind = self.kinds[edge]
        held = added(self.harbours, player, 1) if kind == "harbour" else self.harbours
        state = self.put(state, takers={**self.takers, edge: player}, harbours=held)
        if kind == "card" and state.matching:  # it may have been played long ago
            call.append(note("gifts.card_matched", player=player))
            return state
        call.append(note(f"gifts.{kind}_given", player=player))
        return development.with_new_card(state, player, not turns.has_begun(state)) if kind == "card" else state

    def cards_set_aside(self, state: State) -> int:
        return list(self.waiting.values()).count("card")

    def wanted(self, state: State, player: int) -> type[FeatureMove] | None:
        return PlaceHarbour if self.harbours[player] else None

    def points(self, state: State) -> list[int]:
        return [self.taken_by(player, "point") for player in state.players]

    def marks(self, state: State) -> list[Mark]:
        return [Mark(edge, kind) for edge, kind in self.waiting.items()]

    def holdings(self, state: State, player: int) -> dict[str, int]:
        return {"harbours": self.harbours[player]}


FEATURE = Gifts
