"""The fleet takes the place of the robber and the pirate. It sails with each roll, and attacks where it stops."""

import dataclasses
from collections.abc import Iterator
from dataclasses import dataclass

from catan_wonders.board.fixtures import Fixture, Mark, Slot
from catan_wonders.board.layout import Board
from catan_wonders.board.places import Hex
from catan_wonders.model import entries as e
from catan_wonders.model.cards import Cards
from catan_wonders.model.messages import Call, Fault, fault, note
from catan_wonders.model.state import State, replace
from catan_wonders.rules import bank, erecting, robber
from catan_wonders.rules.features import Feature, with_effect

_LOWER_DIE_OF_SUM = {2: 1, 3: 1, 11: 5, 12: 6}


@dataclass(frozen=True)
class Course(Fixture):
    syntax = ("fleet", Slot.HEXES)
    hexes: tuple[Hex, ...]

    @property
    def key(self) -> object:
        return Course

    def marks(self) -> Iterator[Mark]:
        for hex in dict.fromkeys(self.hexes):
            yield Mark(hex, "course", blanks={"n": self.hexes.index(hex) + 1})


def _lower_die(roll: e.Roll) -> int | None:
    return min(roll.dice) if roll.dice else _LOWER_DIE_OF_SUM.get(roll.number)


@dataclass(frozen=True)
class Fleet(Feature):
    id = "fleet"
    fixture = Course
    commands_figures = True
    course: tuple[Hex, ...] = ()
    position: int = 0  # in the course, which may pass a hex twice

    @classmethod
    def flaws(cls, board: Board, fixture: Course) -> Iterator[str]:
        if not set(fixture.hexes) <= set(board.seas):
            yield "aground"

    @classmethod
    def prepare(cls, board: Board) -> Board:
        return dataclasses.replace(board, robber=None, pirate=board.all(Course)[0].hexes[0])

    @classmethod
    def begin(cls, state: State) -> State:
        fleet = cls(state.board.all(Course)[0].hexes)
        return fleet.moor(replace(state, robber=None), 0)

    def is_at_large(self, state: State) -> bool:
        return state.settings.pirate and not state.pirate_beaten

    def moor(self, state: State, position: int) -> State:
        hex = self.course[position] if self.is_at_large(state) else None
        return self.put(replace(state, pirate=hex), position=position)

    def objections(self, state: State, player: int, move: e.Move) -> Iterator[Fault]:
        match move:
            case e.Roll() if self.is_at_large(state) and not _lower_die(move):
                yield fault("rule", "fleet.needs_dice")
            case e.MoveRobber():
                yield fault("rule", "fleet.no_robber")
            case e.MovePirate(hex):
                if not state.matching or not self.is_at_large(state):
                    yield fault("rule", "fleet.sails_alone")
                if hex not in self.course:
                    yield fault("site", "fleet.off_course")

    def after(self, state: State, move: e.Move, call: Call) -> State:
        """The table may put the fleet elsewhere, and a setting or a fortress may send it away or bring it back."""
        if isinstance(move, e.MovePirate):
            is_elsewhere = move.hex in self.course and move.hex != self.course[self.position]
            return self.put(state, position=self.course.index(move.hex)) if is_elsewhere else state
        if self.is_at_large(state) == (state.pirate is not None):
            return state
        call.append(note("fleet.leaves" if state.pirate else "fleet.returns"))
        return self.moor(state, self.position)

    def on_roll(self, state: State, player: int, roll: e.Roll, call: Call) -> State:
        die = _lower_die(roll)
        if not self.is_at_large(state):
            return state
        if die is None:
            call.append(note("fleet.stays"))
            return state
        position = (self.position + die) % len(self.course)
        call.append(note("fleet.sails", n=die, place=self.course[position]))
        state = self.moor(state, position)
        attacked = sorted(robber.owners_at(state, self.course[position]))
        if attacked:
            call.append(note("fleet.attacks", die=die, scores=[(other, state.knights[other]) for other in attacked]))
        for other in attacked:
            state = _attack(state, other, die)
        return state

    def on_summons(self, state: State, player: int, is_seven: bool, call: Call) -> State:
        if not is_seven:
            call.append(note("fleet.warship", player=player, n=state.knights[player]))
            return state
        call.append(note("fleet.may_rob", player=player))
        return replace(state, offers=tuple(robber.robbery(state, player, state.players, [])))

    def marks(self, state: State) -> Iterator[Mark]:
        if self.is_at_large(state):
            yield from super().marks(state)

    def holdings(self, state: State, player: int) -> dict[str, int]:
        return {"warships": state.knights[player]}


def _attack(state: State, player: int, die: int) -> State:
    warships = state.knights[player]
    if warships > die:
        return with_effect(state, note("fleet.beaten", player=player, choices=1))
    if warships == die:
        return with_effect(state, note("fleet.held_off", player=player))
    lost = 1 + len(erecting.cities(state, player))
    if state.settings.hands:
        lost = min(lost, state.hands[player].size)
    if not lost:
        return with_effect(state, note("fleet.finds_nothing", player=player))
    return with_effect(bank.pay(state, player, Cards(unseen=lost)), note("fleet.lost", player=player, n=lost))


FEATURE = Fleet
