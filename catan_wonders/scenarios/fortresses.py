"""Each player starts with a settlement and a ship, has a beachhead of their own, and must win back a fortress."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from catan_wonders.board.fixtures import Fixture, Mark
from catan_wonders.board.layout import Board
from catan_wonders.board.places import Corner, Edge, Place, ends, spokes
from catan_wonders.kit.names import COLOURS, Seat
from catan_wonders.model import entries as e
from catan_wonders.model.messages import Call, Fault, Note, fault, impossible, note
from catan_wonders.model.state import Building, Link, State, replace, without
from catan_wonders.rules import buildings, links, pieces, score, trails, turns
from catan_wonders.rules.features import Feature

TOKENS = 3
DIE = range(1, 7)
_MOST_PLAYERS_WITH_A_SMALLER_DECK = 3


@dataclass(frozen=True)
class Fortress(Fixture):
    syntax = ("fortress", tuple(COLOURS), Corner, Edge, Corner, Corner)
    colour: str
    settlement: Corner
    ship: Edge
    beachhead: Corner
    corner: Corner

    @property
    def corners(self) -> list[Corner]:
        return [self.settlement, self.beachhead, self.corner]

    def marks(self) -> Iterator[Mark]:
        yield Mark(self.settlement, "settlement", colour=self.colour)
        yield Mark(self.ship, "ship", colour=self.colour)
        yield Mark(self.beachhead, "beachhead", colour=self.colour)
        yield Mark(self.corner, "fortress", TOKENS, colour=self.colour)


@dataclass(frozen=True)
class Attack(e.FeatureMove):
    syntax = ("attack", DIE)
    die: int

    @classmethod
    def options(cls, state: State, player: int) -> list["Attack"]:
        return [cls(die) for die in DIE]

    @classmethod
    def is_in_use(cls, state: State) -> bool:
        return not state.matching and any(Fortresses.of(state).tokens.values())

    def when(self, state: State, player: int) -> Fault | None:
        return turns.may_end(state, player, self)

    def check(self, state: State, player: int) -> Iterator[Fault]:
        fortresses = Fortresses.of(state)
        if not fortresses.tokens.get(player):
            yield impossible("rule", "fortresses.none_left", player=player)
        elif state.settings.routes and not _ships_back(state, player, fortresses.lines[player]):
            yield fault("site", "fortresses.no_ship", player=player)

    def play(self, state: State, player: int, call: Call) -> State:
        fortresses, warships = Fortresses.of(state), state.knights[player]
        call.append(note("fortresses.attacked", player=player, n=warships, die=self.die))
        if warships > self.die:
            state = fortresses.with_tokens(state, player, fortresses.tokens[player] - 1, call)
        else:
            lost = 1 if warships == self.die else 2
            call.append(note("fortresses.one_sunk" if lost == 1 else "fortresses.two_sunk", player=player))
            for edge in _ships_back(state, player, fortresses.lines[player])[:lost]:
                state = links.lift(state, edge)
            state = trails.recount(state, {player}, call)
        if fortresses.tokens[player] == TOKENS:  # by a player's second success, the table has heard it
            call.append(note("fortresses.unchecked"))
        return state if score.winner(state) is not None else turns.end(state, player, e.End(), call)


def _ships_back(state: State, player: int, line: Fortress) -> tuple[Edge, ...]:
    """The player's ships from the fortress backwards: to the first settlement, or else as far as they reach."""
    ships = trails.ships_of(state, player) if state.settings.routes else set()
    runs: dict[Corner, tuple[Edge, ...]] = {line.corner: ()}
    waiting = [line.corner]
    for corner in waiting:
        for edge, reached in spokes(corner):
            if edge in ships and reached not in runs:
                runs[reached] = (*runs[corner], edge)
                waiting.append(reached)
    return runs.get(line.settlement, runs[waiting[-1]])


@dataclass(frozen=True)
class SetTokens(e.FeatureMove):
    syntax = ("fortress", range(TOKENS + 1))
    needs_matching = True
    count: int

    @classmethod
    def options(cls, state: State, player: int) -> list["SetTokens"]:
        return [cls(count) for count in range(TOKENS + 1)]

    def check(self, state: State, player: int) -> Iterator[Fault]:
        fortresses = Fortresses.of(state)
        if player not in fortresses.lines:
            yield impossible("rule", "fortresses.none_left", player=player)
        elif not fortresses.tokens[player]:
            building = state.buildings.get(fortresses.lines[player].corner)
            if building is None:
                yield from pieces.check_left(state, player, "settlement")
            elif self.count and (building.owner, building.piece) != (player, "settlement"):
                yield impossible("site", "site.taken", place=fortresses.lines[player].corner, other=building.owner)

    def play(self, state: State, player: int, call: Call) -> State:
        return Fortresses.of(state).with_tokens(state, player, self.count, call)


@dataclass(frozen=True)
class Fortresses(Feature):
    id = "fortresses"
    fixture = Fortress
    moves = (Attack, SetTokens)
    lines: Mapping[int, Fortress] = field(default_factory=dict)  # by player, like the tokens
    tokens: Mapping[int, int] = field(default_factory=dict)

    @classmethod
    def flaws(cls, board: Board, fixture: Fortress) -> Iterator[str]:
        others = [line for line in board.all(Fortress) if line.colour != fixture.colour]
        corners = [corner for line in (*others, fixture) for corner in line.corners]
        if not all(map(board.touches_land, fixture.corners)):
            yield "at_sea"
        if not board.touches_sea(fixture.corner) or not board.touches_sea(fixture.beachhead):
            yield "inland"
        if not board.touches_sea(fixture.ship) or fixture.settlement not in ends(fixture.ship):
            yield "ship"
        if any(corners.count(corner) > 1 for corner in fixture.corners):
            yield "shared"
        if any(near in corners for corner in fixture.corners for _, near in spokes(corner)):
            yield "too_close"

    @classmethod
    def seating_flaws(cls, board: Board, seats: Sequence[Seat]) -> Iterator[str]:
        if len(seats) > len(board.all(Fortress)):
            yield "too_many_players"

    @classmethod
    def begin(cls, state: State) -> State:
        by_colour = {line.colour: line for line in state.board.all(Fortress)}
        lines = {p: by_colour.pop(seat.colour) for p, seat in enumerate(state.seats) if seat.colour in by_colour}
        lines |= dict(zip([p for p in state.players if p not in lines], by_colour.values(), strict=False))
        settlements = {line.settlement: Building(player, "settlement") for player, line in lines.items()}
        fortresses = cls(lines, dict.fromkeys(lines, TOKENS))
        return fortresses.launch(fortresses.put(replace(state, buildings={**state.buildings, **settlements})))

    def launch(self, state: State) -> State:
        """The first ships, for the players who have none yet."""
        for player, line in self.lines.items() if state.settings.routes else ():
            if line.ship not in state.links and not trails.ships_of(state, player):
                state = replace(state, links={**state.links, line.ship: Link(player, "ship")})
        return trails.recount(state, state.players, [])

    def after(self, state: State, move: e.Move, call: Call) -> State:
        return self.launch(state) if move == e.Set("routes", "on") else state

    def starting_pieces(self, state: State) -> list[Place]:
        return [place for line in self.lines.values() for place in (line.settlement, line.ship)]

    def with_tokens(self, state: State, player: int, count: int, call: Call) -> State:
        corner, tokens = self.lines[player].corner, {**self.tokens, player: count}
        state = self.put(replace(state, pirate_beaten=not any(tokens.values())), tokens=tokens)
        if not count:
            call.append(note("fortresses.won", player=player))
            is_free = corner not in state.buildings
            return buildings.stand(state, corner, Building(player, "settlement"), call) if is_free else state
        call.append(note("fortresses.tokens", player=player, n=count))
        return trails.recount(replace(state, buildings=without(state.buildings, corner)), state.players, call)

    def objections(self, state: State, player: int, move: e.Move) -> Iterator[Fault]:
        match move:
            case e.Settle(corner) | e.Upgrade(corner) if corner not in state.buildings:
                yield from self._site_faults(state, player, corner)
            case e.ShowPoint():
                yield fault("cards", "fortresses.no_point_cards")

    def _site_faults(self, state: State, player: int, corner: Corner) -> Iterator[Fault]:
        for owner, line in self.lines.items():
            if corner == line.beachhead and owner != player:
                yield fault("site", "fortresses.others_beachhead", other=owner)
            elif corner == line.beachhead and player in state.to_place:
                yield fault("site", "fortresses.beachhead_later")
            elif self.tokens[owner] and corner == line.corner:
                yield impossible("site", "fortresses.stands_there", other=owner)
            elif self.tokens[owner] and corner in dict(spokes(line.corner)).values():
                yield fault("site", "fortresses.too_close", other=owner)

    def opens(self, state: State, player: int, corner: Corner) -> bool:
        # Who may settle there is for `objections` to say, with the better reason.
        line = self.lines.get(player)
        return any(corner == other.beachhead for other in self.lines.values()) or bool(line and corner == line.corner)

    def pieces_held(self, player: int, piece: str) -> int:
        return 1 if piece == "settlement" and self.tokens.get(player) else 0

    def deck(self, state: State, cards: Mapping[str, int]) -> dict[str, int]:
        more_knights = cards["point"] if len(state.seats) > _MOST_PLAYERS_WITH_A_SMALLER_DECK else 0
        return {**cards, "point": 0, "knight": cards["knight"] + more_knights}

    def far_shore(self, player: int) -> Corner | None:
        return self.lines[player].beachhead if player in self.lines else None

    def may_win(self, player: int) -> bool:
        return not self.tokens.get(player)

    def with_luck(self, state: State, player: int) -> State | None:
        attack = Attack(min(DIE))
        is_last = self.tokens.get(player) == 1 and state.knights[player] > attack.die
        return self.with_tokens(state, player, 0, []) if is_last and not any(attack.check(state, player)) else None

    def remarks(self, state: State) -> Iterator[Note]:
        for player, points in enumerate(score.totals(state)):
            if points >= state.settings.target and not self.may_win(player) and not state.finished:
                yield note("fortresses.still_to_win", player=player)

    def marks(self, state: State) -> Iterator[Mark]:
        for player, line in self.lines.items():
            if line.beachhead not in state.buildings:
                yield Mark(line.beachhead, "beachhead", owner=player)
            if self.tokens[player]:
                yield Mark(line.corner, "fortress", self.tokens[player], player)

    def holdings(self, state: State, player: int) -> dict[str, int]:
        return {"tokens": self.tokens.get(player, 0)}


FEATURE = Fortresses
