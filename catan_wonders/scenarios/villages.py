"""Villages give cloth to the players whose ships have reached them. Two cloth are a point."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from catan_wonders.board.fixtures import Fixture, Mark, Slot
from catan_wonders.board.layout import Board
from catan_wonders.board.places import Corner, Edge, ends
from catan_wonders.board.tiles import CHIPS
from catan_wonders.model import entries as e
from catan_wonders.model.messages import Call, Fault, Note, fault, impossible, note
from catan_wonders.model.state import State, added, put
from catan_wonders.rules import score, steps, turns
from catan_wonders.rules.features import Feature, Result, with_effect

STOCK = 5
RESERVE = 10
CLOTH_FOR_A_POINT = 2
EMPTY_TO_END = 5


@dataclass(frozen=True)
class Village(Fixture):
    syntax = ("village", Corner, CHIPS)
    corner: Corner
    chip: int

    def marks(self) -> Iterator[Mark]:
        yield Mark(self.corner, "village", STOCK, blanks={"chip": self.chip})


def _no_village(state: State, corner: Corner) -> Iterator[Fault]:
    if corner not in Villages.of(state).stocks:
        yield impossible("site", "villages.none", place=corner)


def _short_reserve(state: State, more: int) -> Iterator[Fault]:
    if more > (reserve := Villages.of(state).reserve):
        yield impossible("rule", "villages.reserve_short", n=reserve)


@dataclass(frozen=True)
class ReachVillage(e.FeatureMove):
    syntax = ("village", Corner)
    is_free = True
    corner: Corner

    @classmethod
    def options(cls, state: State, player: int) -> list["ReachVillage"]:
        return [cls(corner) for corner in Villages.of(state).stocks]

    @classmethod
    def is_in_use(cls, state: State) -> bool:
        return state.matching or not state.settings.routes

    def when(self, state: State, player: int) -> Fault | None:
        return turns.may_ship(state, player, self)

    def check(self, state: State, player: int) -> Iterator[Fault]:
        yield from _no_village(state, self.corner)
        if (self.corner, player) in Villages.of(state).traders:
            yield impossible("site", "villages.trades_already", player=player)
        if not self.is_in_use(state):
            yield fault("rule", "villages.by_ship")

    def play(self, state: State, player: int, call: Call) -> State:
        return Villages.of(state).reach(state, player, self.corner, call)


@dataclass(frozen=True)
class RobCloth(e.FeatureMove):
    syntax = ("rob", Slot.PLAYER, "cloth")
    meets = ("rob",)
    victim: int

    @classmethod
    def options(cls, state: State, player: int) -> list["RobCloth"]:
        return [cls(victim) for victim in state.players if victim != player]

    def check(self, state: State, player: int) -> Iterator[Fault]:
        step = steps.find(state, player, ("rob",))
        if not Villages.of(state).cloth[self.victim]:
            yield impossible("cards", "villages.no_cloth", other=self.victim)
        elif step and self.victim not in step.richer:
            yield fault("rule", "villages.not_victim", other=self.victim)

    def play(self, state: State, player: int, call: Call) -> State:
        call.append(note("villages.robbed", player=player, other=self.victim))
        villages = Villages.of(state)
        state = steps.done(state, steps.find(state, player, ("rob",)))
        return villages.put(state, cloth=added(added(villages.cloth, self.victim, -1), player, 1))


@dataclass(frozen=True)
class LeaveVillage(e.FeatureMove):
    syntax = ("remove", "village", Corner)
    needs_matching = True
    corner: Corner

    @classmethod
    def options(cls, state: State, player: int) -> list["LeaveVillage"]:
        return [cls(corner) for corner in Villages.of(state).anchors(player)]

    def check(self, state: State, player: int) -> Iterator[Fault]:
        if (self.corner, player) not in Villages.of(state).traders:
            yield impossible("site", "villages.no_trader", player=player, place=self.corner)

    def play(self, state: State, player: int, call: Call) -> State:
        villages = Villages.of(state)
        call.append(note("villages.left", player=player, chip=villages.chips[self.corner]))
        return villages.put(state, traders=villages.traders - {(self.corner, player)})


@dataclass(frozen=True)
class SetStock(e.FeatureMove):
    """The difference goes to the reserve or comes from it, so no cloth is ever lost."""

    syntax = ("stock", Corner, range(STOCK + 1))
    needs_matching = True
    corner: Corner
    count: int

    @classmethod
    def options(cls, state: State, player: int) -> list["SetStock"]:
        return [cls(corner, count) for corner in Villages.of(state).stocks for count in range(STOCK + 1)]

    def check(self, state: State, player: int) -> Iterator[Fault]:
        yield from _no_village(state, self.corner)
        yield from _short_reserve(state, self.count - Villages.of(state).stocks.get(self.corner, STOCK))

    def play(self, state: State, player: int, call: Call) -> State:
        villages = Villages.of(state)
        call.append(note("villages.stock_set", chip=villages.chips[self.corner], n=self.count))
        return villages.put(state, stocks={**villages.stocks, self.corner: self.count}, is_over=False)


@dataclass(frozen=True)
class SetCloth(e.FeatureMove):
    syntax = ("cloth", range(1000))
    needs_matching = True
    count: int

    @classmethod
    def options(cls, state: State, player: int) -> list["SetCloth"]:
        villages = Villages.of(state)
        return [cls(count) for count in range(villages.cloth[player] + villages.reserve + 1)]

    def check(self, state: State, player: int) -> Iterator[Fault]:
        return _short_reserve(state, self.count - Villages.of(state).cloth[player])

    def play(self, state: State, player: int, call: Call) -> State:
        call.append(note("villages.cloth_set", player=player, n=self.count))
        villages = Villages.of(state)
        return villages.put(state, cloth=put(villages.cloth, player, self.count))


@dataclass(frozen=True)
class Villages(Feature):
    id = "villages"
    fixture = Village
    moves = (ReachVillage, RobCloth, LeaveVillage, SetStock, SetCloth)
    chips: Mapping[Corner, int] = field(default_factory=dict)  # in the header's order, like the stocks
    stocks: Mapping[Corner, int] = field(default_factory=dict)
    cloth: tuple[int, ...] = ()  # each player's
    traders: frozenset[tuple[Corner, int]] = frozenset()
    is_over: bool = False  # the last turn has ended

    @classmethod
    def flaws(cls, board: Board, fixture: Village) -> Iterator[str]:
        if not board.may_touch_land(fixture.corner):
            yield "at_sea"
        if not board.may_touch_sea(fixture.corner):
            yield "inland"

    @classmethod
    def begin(cls, state: State) -> State:
        chips = {village.corner: village.chip for village in state.board.all(Village)}
        return cls(chips, dict.fromkeys(chips, STOCK), (0,) * len(state.seats)).put(state)

    @property
    def reserve(self) -> int:
        return RESERVE + STOCK * len(self.stocks) - sum(self.stocks.values()) - sum(self.cloth)

    @property
    def empty(self) -> int:
        return list(self.stocks.values()).count(0)

    def traders_at(self, corner: Corner, players: Sequence[int]) -> list[int]:
        return [player for player in players if (corner, player) in self.traders]

    def anchors(self, player: int) -> list[Corner]:
        return [corner for corner in self.stocks if (corner, player) in self.traders]

    def on_ship(self, state: State, player: int, edge: Edge, call: Call) -> State:
        for corner in ends(edge):
            if corner in self.stocks and (corner, player) not in self.traders:
                state = Villages.of(state).reach(state, player, corner, call)
        return state

    def reach(self, state: State, player: int, corner: Corner, call: Call) -> State:
        state = self.put(state, traders=self.traders | {(corner, player)})
        if state.matching or not self.stocks[corner]:
            call.append(note("villages.trades", player=player, chip=self.chips[corner]))
            return state
        call.append(note("villages.reached", player=player, chip=self.chips[corner]))
        return Villages.of(state).pay(state, corner, [player], call)

    def pay(self, state: State, corner: Corner, players: Sequence[int], call: Call) -> State:
        """One cloth for each. What the village lacks comes from the reserve."""
        cloth = tuple(count + 1 if player in players else count for player, count in enumerate(self.cloth))
        left = max(0, self.stocks[corner] - len(players))
        if not left:
            call.append(note("villages.emptied", chip=self.chips[corner]))
            if self.empty + 1 == EMPTY_TO_END:
                call.append(note("villages.last_turn"))
        return self.put(state, cloth=cloth, stocks={**self.stocks, corner: left})

    def on_roll(self, state: State, player: int, roll: e.Roll, call: Call) -> State:
        for corner, chip in self.chips.items():
            if chip == roll.number and self.stocks[corner]:
                now = Villages.of(state)
                paid = now.traders_at(corner, state.round_from(player))[: now.stocks[corner] + now.reserve]
                state = now.pay(state, corner, paid, call)
        for other, (old, new) in enumerate(zip(self.cloth, Villages.of(state).cloth, strict=True)):
            if new > old:
                state = with_effect(state, note("villages.paid", player=other, n=new - old))
        return state

    def objections(self, state: State, player: int, move: e.Move) -> Iterator[Fault]:
        if state.matching:
            return
        if isinstance(move, e.MovePirate) and not self.anchors(player):
            yield fault("rule", "villages.pirate", player=player)
        if self.empty >= EMPTY_TO_END and turns.begins_next_turn(state, player, move):
            yield fault("rule", "villages.no_more_turns", player=state.current)

    def pirate_victims(self, state: State, player: int, present: Sequence[int], call: Call) -> list[int]:
        victims = [victim for victim in present if self.cloth[victim]]
        if victims:
            call.append(note("villages.may_rob", player=player, either=victims))
        return victims

    def on_end(self, state: State) -> State:
        return self.put(state, is_over=self.empty >= EMPTY_TO_END)

    def points(self, state: State) -> list[int]:
        return [count // CLOTH_FOR_A_POINT for count in self.cloth]

    def result(self, state: State) -> Result | None:
        if not self.is_over:
            return None
        ranks = {p: (score.points(state, p), self.cloth[p]) for p in state.players if score.may_win(state, p)}
        best = [player for player, rank in ranks.items() if rank == max(ranks.values())]
        if len(best) != 1:
            return Result(None, note("villages.drawn"))
        points, cloth = ranks[best[0]]
        return Result(best[0], note("villages.won", player=best[0], n=points, cloth=cloth))

    def marks(self, state: State) -> Iterator[Mark]:
        for corner, chip in self.chips.items():
            traders = self.traders_at(corner, state.players)
            look = "trading" if traders else "village"
            yield Mark(corner, look, self.stocks[corner], blanks={"chip": chip, "players": traders})

    def holdings(self, state: State, player: int) -> dict[str, int]:
        return {"cloth": self.cloth[player]}

    def remarks(self, state: State) -> Iterator[Note]:
        if self.empty >= EMPTY_TO_END and not state.finished:
            yield note("villages.last_turn")


FEATURE = Villages
