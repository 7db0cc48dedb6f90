"""Changing one past entry: its place, its player, or taking it out."""

from functools import partial
from itertools import takewhile

from catan_wonders.board.layout import Board
from catan_wonders.board.places import Corner, Hex, Place
from catan_wonders.model import entries as e
from catan_wonders.model.state import State
from catan_wonders.play import occasions
from catan_wonders.play.drafts import Cursor
from catan_wonders.play.flows.pieces import land_corners, legal_places, picked_piece
from catan_wonders.play.interview import Correction, Interview, Pointless
from catan_wonders.text import entries, terms
from catan_wonders.text import questions as say
from catan_wonders.text.rulebook import MOVES, WONDERS
from catan_wonders.timeline import mapping, revision
from catan_wonders.timeline.game import Game
from catan_wonders.timeline.revision import Edit

_PLACINGS = (e.Settle, e.Upgrade, e.Lay, e.Erect, e.Steal)
_STEPS = (e.MoveRobber, e.MovePirate, e.Rob)
_OF_A_TURN = (*_PLACINGS, e.Knight, e.Destroy, e.RoadBuilding, e.Plenty, e.Monopoly, e.Buy, e.FeatureMove)


def _old_entry(ask: Interview) -> e.Entry:
    if ask.replaced is None:
        raise Pointless(say.NO_LONGER_DUE())
    return ask.replaced


def misplaced(ask: Interview) -> None:
    """Picks a piece on the map, and corrects the entry that put it there."""
    state = ask.state
    pieces: dict[Place, dict[str, int]] = {}  # for each place, the row of each thing on it
    for index, entry in ask.game.entries_backwards():
        for place, name in _placed_by(state, entry):
            pieces.setdefault(place, {}).setdefault(name, index)
    oldest_first = {place: sorted(rows.items(), key=lambda pair: pair[1]) for place, rows in pieces.items()}
    ask.go_to(Cursor(picked_piece(ask, say.WHICH_IS_MISPLACED(), oldest_first), replaces=True))
    other_place(ask)


def _placed_by(state: State, entry: e.Entry) -> list[tuple[Place, str]]:
    """What still stands where the entry put it, with its name."""
    match entry.move:
        case e.Settle(corner) | e.Upgrade(corner) if corner in state.buildings:
            return [(corner, terms.PIECES[state.buildings[corner].piece]())]
        case e.Lay(piece, edge) if edge and edge in state.links:
            return [(edge, terms.PIECES[piece]())]
        case e.Erect(wonder, site) | e.Steal(wonder, site):
            if state.wonders.get(wonder.id) == (wonder, entry.player, site):
                return [(site, WONDERS[wonder.id].short())]
        case e.FeatureMove(places=[place], needs_matching=False):
            return [(place, MOVES[type(entry.move)].short())]
    return []


def other_place(ask: Interview) -> None:
    """A city goes onto another of its owner's settlements, or moves with the settlement that it was built on.

    What was built on a building since moves with it.
    """
    old = _old_entry(ask)
    if len(mapping.places_of(old.move)) != 1:
        raise Pointless(say.NO_LONGER_DUE())
    (was,) = mapping.places_of(old.move)
    board, ask.player = ask.state.board, old.player
    every: list[Place] = list(board.hexes if isinstance(was, Hex) else board.edges)
    if isinstance(was, Corner):
        every = list(land_corners(ask.state))
    founding = _founding(ask, old)

    def legal_for(row: int, entry: e.Entry) -> list[Place]:
        found = legal_places(ask.game.state_before(row), entry.player, every, partial(_moved, board, entry.move))
        return [place for place in found if place != was and type(_moved(board, entry.move, place)) is type(entry.move)]

    own = legal_for(ask.row, old)

    def legal() -> list[Place]:
        free = [place for place in legal_for(*founding) if place not in ask.game.state.buildings] if founding else []
        return [*own, *free]

    note = say.STANDS_AT(what=entries.with_player(ask.state, old))
    place = ask.place("place", say.WHERE_INSTEAD(), every, legal, always=True, shows=(was,), note=note)
    if founding and place not in own:
        row, old = founding
        ask.go_to(Cursor(row, replaces=True))
    ask.enter(_moved(board, old.move, place), forced=old.forced)
    if isinstance(old.move, e.Settle | e.Upgrade):
        ask.more_edits = _built_on(ask, old, was, place)


def _moved(board: Board, move: e.Move, place: Place) -> e.Move:
    if isinstance(move, e.MoveRobber | e.MovePirate) and isinstance(place, Hex):
        return e.MovePirate(place) if place in board.seas else e.MoveRobber(place)
    return mapping.with_places(move, lambda _: place)


def _founding(ask: Interview, city: e.Entry) -> tuple[int, e.Entry] | None:
    """The row and the entry of the settlement under a city."""
    if not isinstance(city.move, e.Upgrade):
        return None
    settled = e.Settle(city.move.corner)
    return next(((row, entry) for row, entry in ask.game.entries_backwards(ask.row) if entry.move == settled), None)


def _built_on(ask: Interview, old: e.Entry, was: Place, place: Place) -> list[Edit]:
    edits = []
    for index, row in enumerate(ask.game.rows[ask.row + 1 :], ask.row + 1):
        entry = row.line.entry
        if entry and entry.player == old.player and mapping.places_of(entry.move) == [was]:
            moved = entry._replace(move=mapping.with_places(entry.move, lambda _: place))
            edits.append(revision.replacement(ask.game, index, moved))
    return edits


def whose_entry(ask: Interview) -> str:
    return say.WHOSE_ENTRY(what=entries.with_player(ask.state, _old_entry(ask)))


def other_player(ask: Interview) -> None:
    """A roll takes its turn and the later ones with it."""
    old = _old_entry(ask)
    if ask.player == old.player:
        raise Pointless(say.NOTHING_CHANGES())
    if isinstance(old.move, e.Roll):
        ask.enter(old.move, forced=not ask.allows(old.move))
        edit = revision.replacement(ask.game, ask.row, ask.entries[0])
        ask.correction = Correction([edit], shift=ask.player - old.player, shift_is_optional=False)
    else:
        steps = _steps_after(ask, old)
        _move_into_their_turn(ask, old)
        ask.enter(old.move)
        for row, move in takewhile(lambda step: ask.allows(step[1]), steps):
            ask.enter(move)
            ask.more_edits.append(revision.removal(ask.game, row))


def _steps_after(ask: Interview, cause: e.Entry) -> list[tuple[int, e.Move]]:
    """A knight's robber goes where he went, whoever played the knight."""
    rows = (
        (row, line.entry) for row, (line, _, _) in enumerate(ask.game.rows[ask.row + 1 :], ask.row + 1) if line.entry
    )
    own = takewhile(lambda pair: pair[1].player == cause.player and _follows_a_summons(pair[1].move), rows)
    return [(row, entry.move) for row, entry in own]


def _follows_a_summons(move: e.Move) -> bool:
    return isinstance(move, _STEPS) or (isinstance(move, e.FeatureMove) and "rob" in move.meets)


def _move_into_their_turn(ask: Interview, old: e.Entry) -> None:
    """A card or a building that was another player's happened in that player's last turn."""
    if isinstance(old.move, _OF_A_TURN):
        found = occasions.in_own_turn(Game(ask.game.header, tuple(ask.game.rows[: ask.row])), ask.player)
        cursor = found.latest_first[found.position(0)].cursor
        if cursor and any(fault.code == "turn" for fault in ask.faults(old.move)):
            ask.more_edits = [revision.removal(ask.game, ask.row)]
            ask.go_to(cursor)


def delete(ask: Interview) -> None:
    if not (ask.cursor and ask.cursor.replaces):
        raise Pointless(say.NO_LONGER_DUE())
    is_roll = ask.replaced is not None and isinstance(ask.replaced.move, e.Roll)
    ask.correction = Correction([revision.removal(ask.game, ask.row)], shift=-1 if is_roll else 0)
