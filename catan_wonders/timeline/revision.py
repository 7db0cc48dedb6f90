"""Changing the past. What follows a change is played again, and nothing is dropped.

An entry that no longer fits is forced. One that has become impossible turns into a flagged comment. A step whose
cause is gone, such as the robber's move without its 7, is taken out only on request. A discard or a pick from the
discards gets other cards instead, because forcing it would drop all else that its 7 calls for.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from catan_wonders import referee
from catan_wonders.board.layout import Board
from catan_wonders.board.tiles import RESOURCES
from catan_wonders.kit.names import Seat
from catan_wonders.model import entries as e
from catan_wonders.model.cards import Cards, Hand
from catan_wonders.model.messages import Fault
from catan_wonders.model.settings import Settings
from catan_wonders.model.state import State
from catan_wonders.notation.header import Header
from catan_wonders.notation.writing import Line
from catan_wonders.text.corrections import FLAG, board_changes, from_the_start, seating
from catan_wonders.timeline import mapping
from catan_wonders.timeline.game import Game, Version
from catan_wonders.timeline.replay import Row, first_state

CARD_STEPS = (e.Take, e.Discard, e.Rob)
CARD_STEP_NAMES = ("take", "discard", "rob")
_BOARD_STEPS = (e.MoveRobber, e.MovePirate, e.Over, e.LayLine, e.FeatureMove)
_OF_ONE_PLAYER = ("trade.rate", "card.too_few")
_GOES_WITH_THE_DICE = (e.Roll, e.End, e.Skip, e.MoveRobber, e.MovePirate, e.Over, e.Rob)


class Misfit(NamedTuple):
    was: Row  # as it stood before the correction
    state: State  # in which it failed
    faults: list[Fault]  # none if its place or player is gone
    forced: bool  # else flagged


class Revision(NamedTuple):
    version: Version
    first: int  # the rows before this one are the same
    misfits: list[Misfit]
    handed_on: list[tuple[Row, int]]  # pieces and cards that a shift gave to another player
    causeless: list[Row]  # steps whose 7, knight or wonder is gone
    refitted: list[tuple[Row, Row]]  # discards and picks with other cards: as they were, and as they are
    replayed: list[tuple[Row, Row]]  # likewise, all later entries that stay with their players
    concerned: set[int]  # whose hands the table has changed otherwise than was entered, apart from the payouts
    about: str = ""  # what changed, if not an entry

    @property
    def state(self) -> State:
        return self.version.rows[-1].state if self.version.rows else first_state(self.version.header)


class Edit(NamedTuple):
    """These lines in place of the rows from `start` up to `stop`."""

    start: int
    stop: int
    lines: Sequence[Line]


class _Rewrite:
    def __init__(self, game: Game, first: int, header: Header | None = None) -> None:
        self.game, self.first, self.header = game, first, header or game.header
        self.rows = game.rows[:first]
        self.state = first_state(header) if header else game.state_before(first)
        self.misfits: list[Misfit] = []
        self.handed_on: list[tuple[Row, int]] = []
        self.causeless: list[Row] = []
        self.refitted: list[tuple[Row, Row]] = []
        self.replayed: list[tuple[Row, Row]] = []
        self.concerned: set[int] = set()

    def replay(self, index: int, entry: e.Entry | None) -> None:
        """The game's row, which the table has played as it was entered."""
        self._add(self.game.rows[index], entry, _needed_force(self.game, index))
        self.replayed.append((self.game.rows[index], self.rows[-1]))

    def put_in(self, was: Row, entry: e.Entry | None, needed_force: bool = False) -> None:
        """What the table has done, although it was not entered so."""
        before = self.state
        self._add(was, entry, needed_force)
        self._concern(before, self.rows[-1])

    def take_out(self, index: int) -> None:
        """What was entered, although the table has not done it."""
        self._concern(self.game.state_before(index), self.game.rows[index])

    def _concern(self, before: State, row: Row) -> None:
        if not isinstance(row.move, e.Roll):
            self.concerned |= {player for player in before.players if before.hands[player] != row.state.hands[player]}

    def _add(self, was: Row, entry: e.Entry | None, needed_force: bool) -> None:
        """Plays `entry` in the place of that row's own. One that needed force and fits now is no longer forced."""
        line = was.line
        if line.entry is None:
            self.rows.append(Row(line, self.state))
            return
        if entry and entry.forced and needed_force and not referee.check(self.state, entry._replace(forced=False)):
            entry = entry._replace(forced=False)
        faults = referee.check(self.state, entry) if entry else []
        if entry and faults and (refitted := _with_cards_that_fit(self.state, entry)):
            self._play(line, refitted)
            self.refitted.append((was, self.rows[-1]))
            return
        if entry and faults:
            entry = entry._replace(forced=True)
            if referee.check(self.state, entry) or _is_undue(self.state, entry, faults):
                entry = None
        if faults or entry is None:
            self.misfits.append(Misfit(was, self.state, faults, entry is not None))
        if entry is None:
            self.rows.append(Row(Line(None, None, FLAG() + self.game.written(line)), self.state))
        else:
            self._play(line, entry)

    def _play(self, line: Line, entry: e.Entry) -> None:
        self.state, call = referee.apply(self.state, entry)
        self.rows.append(Row(line if entry is line.entry else line._replace(entry=entry), self.state, call))

    def finish(self) -> Revision:
        version = Version(self.header, tuple(self.rows))
        found = self.misfits, self.handed_on, self.causeless, self.refitted, self.replayed, self.concerned
        return Revision(version, self.first, *found)


def _with_cards_that_fit(state: State, entry: e.Entry) -> e.Entry | None:
    move, step = entry.move, referee.step_met_by(state, entry)
    if not (step and step.amount and isinstance(move, e.Discard | e.Take)):
        return None
    source = state.pool if step.from_pool else state.hands[entry.player]
    refitted = entry._replace(move=type(move)(_part_of(move.cards, source, step.amount)))
    is_from_the_bank = isinstance(move, e.Take) and not step.from_pool
    return None if is_from_the_bank or referee.check(state, refitted) else refitted


def _part_of(cards: Cards, source: Hand, count: int) -> Cards:
    """That many: those of the named cards that the source holds, and unseen ones for the rest."""
    kept: list[str] = []
    for name, named in zip(RESOURCES, cards.seen, strict=True):
        for _ in range(named):
            if len(kept) < count and source.can_pay(Cards.of([*kept, name])):
                kept.append(name)
    return Cards.of(kept)._replace(unseen=count - len(kept))


def _is_undue(state: State, entry: e.Entry, faults: list[Fault]) -> bool:
    """Cards that changed hands for a step that no longer exists. They go back with that roll's other cards."""
    if not isinstance(entry.move, CARD_STEPS):
        return False
    wrong = ("take.count", "rob.not_victim", "rob.no_victim")
    return not referee.step_met_by(state, entry) or any(fault.note.key in wrong for fault in faults)


def _has_cause(state: State, entry: e.Entry) -> bool:
    """Whether the entry answers a step, or skips one."""
    if isinstance(entry.move, e.Skip):
        after, _ = referee.apply(state, entry)
        return (after.owed, after.offers) != (state.owed, state.offers)
    return isinstance(entry.move, _BOARD_STEPS) and referee.step_met_by(state, entry) is not None


def unflagged(line: Line) -> tuple[str, str | None] | None:
    """The entry that a flagged comment holds, as it would be typed, and its time."""
    flag = next(filter(line.comment.startswith, FLAG), None)
    if line.entry or flag is None:
        return None
    text = line.comment.removeprefix(flag)
    time = re.search(r" +@([0-9][0-9T:+-]+)", text)
    return (text[: time.start()] + text[time.end() :], time[1]) if time else (text, None)


def spliced(game: Game, start: int, stop: int, lines: Sequence[Line], shift: int = 0) -> Revision:
    return edited(game, [Edit(start, stop, lines)], shift)


def edited(game: Game, edits: Sequence[Edit], shift: int = 0, drops_causeless: bool = False) -> Revision:
    """The game after edits that do not overlap. The turns after the first edit move `shift` seats on."""
    waiting = {edit.start: edit for edit in edits}
    index = min(waiting)
    rewrite = _Rewrite(game, index)
    while waiting or index < len(game.rows):
        if edit := waiting.pop(index, None):
            for replaced in range(edit.start, edit.stop):
                rewrite.take_out(replaced)
            for line in edit.lines:
                rewrite.put_in(Row(line, rewrite.state), line.entry)
            index = edit.stop
            continue
        row = game.rows[index]
        entry = row.line.entry
        if not waiting and not shift and _is_as_before(rewrite.state, game.state_before(index)):
            rewrite.rows += game.rows[index:]  # the change has left no trace, so the rest plays as it did
            break
        if entry and (isinstance(entry.move, e.Match) or (isinstance(entry.move, e.Roll) and entry.forced)):
            shift = 0  # from here on the scribe had put the turn right
        moved = _shifted(rewrite.state, row, entry, shift) if entry and shift else entry
        if entry and moved and moved.player != entry.player and not isinstance(entry.move, _GOES_WITH_THE_DICE):
            rewrite.handed_on.append((row, moved.player))
        if entry and moved and _has_cause(game.state_before(index), entry) and not _has_cause(rewrite.state, moved):
            rewrite.causeless.append(row)
            if drops_causeless:
                waiting[index] = removal(game, index)
                continue
        if moved == entry:
            rewrite.replay(index, entry)
        else:
            rewrite.take_out(index)
            rewrite.put_in(row, moved, _needed_force(game, index))
        index += 1
    return rewrite.finish()


def _is_as_before(state: State, old: State) -> bool:
    """The hands come first, because that is where a change usually shows."""
    return state.hands == old.hands and state == old


def _needed_force(game: Game, index: int) -> bool:
    entry = game.rows[index].line.entry
    return bool(entry and entry.forced and referee.check(game.state_before(index), entry._replace(forced=False)))


def _shifted(state: State, row: Row, entry: e.Entry, shift: int) -> e.Entry:
    """The entry for whoever was really on turn, unless its place, partner, rate or card speaks against that."""
    is_anyones = referee.RULES[type(entry.move)].correction or isinstance(entry.move, e.Discard | e.Take)
    if is_anyones or entry.player != row.state.current:
        return entry

    def misplaced(candidate: e.Entry) -> int:
        move = candidate.move
        other = getattr(move, "partner", getattr(move, "victim", None))
        faults = referee.check(state, candidate)
        against = [fault for fault in faults if fault.code == "site" or fault.note.key in _OF_ONE_PLAYER]
        return len(against) + (1 if other == candidate.player else 0)

    return min(entry._replace(player=(entry.player + shift) % len(state.seats)), entry, key=misplaced)


def replacement(game: Game, index: int, entry: e.Entry) -> Edit:
    """The row keeps its time and its comment."""
    return Edit(index, index + 1, [game.rows[index].line._replace(entry=entry)])


def removal(game: Game, index: int) -> Edit:
    """An entry's comment stays."""
    line = game.rows[index].line
    return Edit(index, index + 1, [Line(None, None, line.comment)] if line.entry and line.comment else [])


def _under(game: Game, header: Header, change: Callable[[e.Entry], e.Entry | None]) -> Revision:
    rewrite = _Rewrite(game, 0, header)
    for index, row in enumerate(game.rows):
        rewrite.replay(index, row.line.entry and change(row.line.entry))
    return rewrite.finish()


def with_board(game: Game, board: Board) -> Revision:
    """Every piece stays where it lies. `board` has the coordinates of the game's own, and may reach beyond them."""
    by = board.offset_to_row_a

    def change(entry: e.Entry) -> e.Entry | None:
        return mapping.moved(entry, by) if all(map(board.has, mapping.places_of(entry.move))) else None

    revised = _under(game, replace(game.header, board=board.moved(by=by)), change)
    return revised._replace(about=board_changes(game.header.board, board))


def with_settings(game: Game, values: Mapping[str, str]) -> Revision:
    """They hold from the start, so the entries that changed them on the way go."""
    header = replace(game.header, settings=game.header.settings.with_values(values))
    rewrite = _Rewrite(game, 0, header)
    for index, row in enumerate(game.rows):
        entry = row.line.entry
        if entry and isinstance(entry.move, e.Set) and entry.move.name in values:
            for line in removal(game, index).lines:
                rewrite.put_in(Row(line, rewrite.state), None)
        else:
            rewrite.replay(index, entry)
    return rewrite.finish()._replace(about=from_the_start(values))


def changes_the_past(game: Game, revised: Revision) -> bool:
    """Whether any entry, or the position after it, differs by more than the settings."""

    def course(rows: Sequence[Row]) -> list[tuple[e.Entry, State]]:
        played = ((line.entry, state) for line, state, _ in rows if line.entry)
        return [
            (entry, replace(state, settings=Settings())) for entry, state in played if type(entry.move) is not e.Set
        ]

    return course(game.rows) != course(revised.version.rows)


def with_seats(game: Game, seats: tuple[Seat, ...], new_seat: Mapping[int, int]) -> Revision:
    """`new_seat` says where each player who stays sits now."""
    revised = _under(game, replace(game.header, seats=seats), lambda entry: mapping.reseated(entry, new_seat))
    return revised._replace(about=seating(seats))
