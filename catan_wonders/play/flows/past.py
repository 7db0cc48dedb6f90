"""Changing one past entry: its place, its player, or taking it out."""

from catan_wonders.board.places import Corner, Hex, Place
from catan_wonders.model import entries as e
from catan_wonders.play import occasions
from catan_wonders.play.drafts import Cursor
from catan_wonders.play.flows.pieces import land_corners, legal_places
from catan_wonders.play.interview import Correction, Interview, Pointless
from catan_wonders.text import entries
from catan_wonders.text import questions as say
from catan_wonders.timeline import mapping, revision
from catan_wonders.timeline.game import Game
from catan_wonders.timeline.revision import Edit

_PLACINGS = (e.Settle, e.Upgrade, e.Lay, e.Erect, e.Steal)


def _old_entry(ask: Interview) -> e.Entry:
    if ask.replaced is None:
        raise Pointless(say.NO_LONGER_DUE())
    return ask.replaced


def misplaced(ask: Interview) -> None:
    """Picks a piece on the map, and corrects the entry that put it there."""
    state = ask.state
    standing = {*state.buildings, *state.links, *(wonder.site for wonder in state.wonders.values())}
    rows: dict[Place, int] = {}
    for index, entry in ask.game.entries_backwards():
        is_in_a_city = isinstance(entry.move, e.Erect | e.Steal) and entry.move.wonder.in_city
        if isinstance(entry.move, _PLACINGS) and not is_in_a_city:
            for place in standing.intersection(mapping.places_of(entry.move)):
                rows.setdefault(place, index)
    places = list(rows)
    row = rows[ask.place("piece", say.WHICH_IS_MISPLACED(), places, lambda: places, player=None)]
    ask.go_to(Cursor(row, replaces=True))
    other_place(ask)


def other_place(ask: Interview) -> None:
    """What was built on a misplaced settlement since moves with it."""
    old = _old_entry(ask)
    if len(mapping.places_of(old.move)) != 1:
        raise Pointless(say.NO_LONGER_DUE())
    (was,) = mapping.places_of(old.move)
    state, ask.player = ask.state, old.player

    def at(place: Place) -> e.Move:
        if isinstance(old.move, e.MoveRobber | e.MovePirate) and isinstance(place, Hex):
            return e.MovePirate(place) if place in state.board.seas else e.MoveRobber(place)
        return mapping.with_places(old.move, lambda _: place)

    def legal() -> list[Place]:
        found = legal_places(state, old.player, every, at)
        return [place for place in found if place != was and type(at(place)) is type(old.move)]

    every: list[Place] = list(state.board.hexes if isinstance(was, Hex) else state.board.edges)
    if isinstance(was, Corner):
        every = list(land_corners(state))
    place = ask.place("place", say.WHERE_INSTEAD(), every, legal, always=True, shows=(was,))
    ask.enter(at(place), forced=old.forced)
    if isinstance(old.move, e.Settle | e.Upgrade):
        ask.more_edits = _built_on(ask, old, was, place)


def _built_on(ask: Interview, old: e.Entry, was: Place, place: Place) -> list[Edit]:
    edits = []
    for index, row in enumerate(ask.game.rows[ask.row + 1 :], ask.row + 1):
        entry = row.line.entry
        if entry and entry.player == old.player and mapping.places_of(entry.move) == [was]:
            moved = entry._replace(move=mapping.with_places(entry.move, lambda _: place))
            edits.append(Edit(index, index + 1, [row.line._replace(entry=moved)]))
    return edits


def whose_entry(ask: Interview) -> str:
    return say.WHOSE_ENTRY(what=entries.brief(ask.state, _old_entry(ask).move))


def other_player(ask: Interview) -> None:
    """A roll takes its turn and the later ones with it."""
    old = _old_entry(ask)
    if ask.player == old.player:
        raise Pointless(say.NOTHING_CHANGES())
    if isinstance(old.move, e.Roll):
        ask.enter(old.move, forced=not ask.allows(old.move))
        line = ask.game.rows[ask.row].line._replace(entry=ask.entries[0])
        edit = Edit(ask.row, ask.row + 1, [line])
        ask.correction = Correction([edit], shift=ask.player - old.player, shift_is_optional=False)
    else:
        _move_into_their_turn(ask, old)
        ask.enter(old.move)


def _move_into_their_turn(ask: Interview, old: e.Entry) -> None:
    """A card or a building that was another player's happened in that player's last turn."""
    if isinstance(old.move, (*_PLACINGS, e.Knight, e.Destroy, e.RoadBuilding, e.Plenty, e.Monopoly, e.Buy)):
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
