"""What the rules are waiting for in one state."""

from typing import NamedTuple

from catan_wonders import referee
from catan_wonders.board.places import Hex
from catan_wonders.board.tiles import SEA
from catan_wonders.model import entries as e
from catan_wonders.model.state import State, replace
from catan_wonders.rules import development, links, pieces, steps
from catan_wonders.rules.features import in_play

_OPENINGS = (e.Settle, e.Lay, e.Sail, e.LayLine, e.Reveal, e.Take, e.FeatureMove)


class Pending(NamedTuple):
    action: str
    player: int
    is_owed: bool = False  # else it is an offer, or a piece that the rules let come later
    skips: str | None = None  # the step that a `skip` entry would give up
    is_once: bool = False  # a one-time offer, which a stray roll must not let lapse


def pending(state: State, last: e.Entry | None) -> list[Pending]:
    """`last` is the entry that led to the state. Several items mean that several players may answer at once."""
    if state.owed:
        return [Pending(step.name, step.player, True, step.name) for step in steps.due(state)]
    if state.finished or state.matching:
        return []
    if offers := steps.open_offers(state):
        step = min(offers, key=lambda offer: offer.name == "pirate")  # he is offered last, since he is not asked for
        is_once = step.each or step.name == "line"
        # Declining one offer leads to the next. A one-time offer stays open until it is declined in writing.
        skips = step.name if len(offers) > 1 or is_once else None
        return [Pending(step.name, step.player, skips=skips, is_once=is_once)]
    if last and _may_have_reached_fog(state, last) and fog_in_reach(state, last.player):
        return [Pending("reveal", last.player)]
    if state.to_place:
        return [Pending("settlement", state.current)]
    if last is None:
        return []
    free_link = [Pending("road", last.player)] if _has_free_link(state, last) else []
    return [*_wanted(state, last), *free_link]


def _wanted(state: State, last: e.Entry) -> list[Pending]:
    """A feature's move is asked for after the entries that may have made it possible, and so not again and again."""
    player = last.player
    kinds = [feature.wanted(state, player) for feature in in_play(state)] if isinstance(last.move, _OPENINGS) else []
    return [
        Pending(kind.id(), player)
        for kind in filter(None, kinds)
        if any(not referee.check(state, e.Entry(player, move)) for move in kind.options(state, player))
    ]


def is_legal_place(state: State, entry: e.Entry) -> bool:
    """A wrong turn or a missing card is no fault of the place."""
    if state.finished:  # the referee would no longer look at the place
        state = replace(state, winner=None, finished=False)
    return not any(fault.code == "site" for fault in referee.check(state, entry._replace(forced=False)))


def fog_in_reach(state: State, player: int) -> list[Hex]:
    return [hex for hex in sorted(state.board.fog) if is_legal_place(state, e.Entry(player, e.Reveal(hex, SEA)))]


def _may_have_reached_fog(state: State, last: e.Entry) -> bool:
    return state.settings.routes and isinstance(last.move, e.Lay | e.Sail | e.LayLine | e.Reveal | e.Take)


def _has_free_link(state: State, last: e.Entry) -> bool:
    is_laying = isinstance(last.move, e.RoadBuilding | e.Lay) or development.may_come_between(last.move)
    if not (is_laying and state.settings.routes and last.player in state.turn.free_links):
        return False
    kinds = [piece for piece in ("road", "ship") if pieces.left(state, last.player, piece) > 0]
    return any(not any(links.site_faults(state, last.player, p, edge)) for p in kinds for edge in state.board.edges)
