"""Why an entry is refused, the nearest thing that is legal, and the ways on."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from catan_wonders import referee
from catan_wonders.board.places import Corner, Hex, Place, squared_distance
from catan_wonders.kit.errors import Code
from catan_wonders.model import entries as e
from catan_wonders.model.messages import Note
from catan_wonders.model.state import State
from catan_wonders.play.asking import occasion_of
from catan_wonders.play.drafts import Cursor, Draft
from catan_wonders.play.flows.settings import FROM_NOW
from catan_wonders.play.flows.unseen import FORGET
from catan_wonders.play.interview import Rejected
from catan_wonders.play.pending import is_legal_place
from catan_wonders.play.questions import DONE
from catan_wonders.play.reader import Reader
from catan_wonders.text import entries, standing, terms
from catan_wonders.text import questions as say
from catan_wonders.timeline import mapping
from catan_wonders.timeline.game import Game

_SHORT_OF_CARDS = ("hand.lacks", "hand.cannot")
_NEEDS_MATCHING = ("match.needed", "set.hands_late", "set.routes_late")


class Way(NamedTuple):
    id: str  # "trade", "force", "hand", "hands off" or "match"
    label: str
    draft: Draft


@dataclass(frozen=True)
class Refused:
    """Nothing was written. Without a `title` it is no matter of the rules: there was nothing to enter."""

    code: Code
    reasons: str
    draft: Draft | None = None
    title: str = ""
    entry: e.Entry | None = None
    advice: str = ""
    ways: tuple[Way, ...] = ()
    rules: tuple[Note, ...] = ()  # for `why`, without their blanks where the reader may not know those

    @property
    def player(self) -> int | None:
        return self.entry.player if self.entry else None

    @property
    def must_wait(self) -> bool:
        """For a step, so it would be refused for any other player too."""
        return self.code == "owed"

    @property
    def places(self) -> tuple[Place, ...]:
        return tuple(mapping.places_of(self.entry.move)) if self.entry else ()


def refusal(game: Game, draft: Draft, rejected: Rejected, reader: Reader) -> Refused:
    state, entry, faults = rejected.state, rejected.entry, rejected.faults
    ways = tuple(Way(id, say.WAYS[id](), way) for id, way in _ways_on(game, draft, rejected).items())
    can_force = any(way.id == "force" for way in ways)
    is_misplaced = any(fault.code == "site" for fault in faults)
    advice = _nearest(state, entry) if is_misplaced else ""
    occasion = occasion_of(game, draft)[0]
    as_of = say.AS_OF(when=occasion.when()) if occasion.cursor and not (draft.cursor or is_misplaced) else ""
    return Refused(
        faults[0].code,
        f"{reader.reasons(state, faults)} {as_of}".strip(),
        draft,
        say.REFUSED(what=entries.with_player(state, entry)),
        entry,
        advice or ("" if can_force else say.CANNOT_FORCE()),
        ways,
        tuple(fault.note if reader.may_know(fault) else Note(fault.note.key, {}) for fault in faults),
    )


def _nearest(state: State, entry: e.Entry) -> str:
    player, move, _ = entry
    places = mapping.places_of(move)
    if len(places) != 1:
        return ""
    if isinstance(move, e.Erect | e.Steal):
        return standing.nearest_sites(state, player, move.wonder, move.site)

    def is_legal(place: Place) -> bool:
        return is_legal_place(state, e.Entry(player, mapping.with_places(move, lambda _: place)))

    board = state.board
    alike: dict[type, tuple[Place, ...]] = {Hex: board.hexes, Corner: board.corners}
    by_distance = sorted(alike.get(type(places[0]), board.edges), key=lambda place: squared_distance(place, places[0]))
    nearest = next(filter(is_legal, by_distance), None)
    return say.NEAREST(place=terms.place(board, nearest)) if nearest else say.NOWHERE()


def _ways_on(game: Game, draft: Draft, rejected: Rejected) -> dict[str, Draft]:
    state, entry, faults = rejected.state, rejected.entry, rejected.faults
    cursor = occasion_of(game, draft)[0].cursor
    before = cursor and Cursor(cursor.row)
    short = next((fault.note.blanks["player"] for fault in faults if fault.note.key in _SHORT_OF_CARDS), None)
    ways = {}
    if short is not None and state.rolled and not state.owed:
        ways["trade"] = Draft("trade", short, cursor=before or Cursor(len(game.rows)), retry=draft)
    if isinstance(entry.move, e.Discard) and all(fault.note.key in _SHORT_OF_CARDS for fault in faults):
        # To the hand this does what forcing does, but the others' discards and the robber stay owed.
        unknown = Draft("hand", entry.player, cursor=before or Cursor(len(game.rows)), retry=draft)
        ways["force"] = unknown.answered("hand", FORGET).answered("hand", DONE)
    elif not referee.check(state, entry._replace(forced=True)):
        ways["force"] = replace(draft, forced=True)
    if short is not None:
        # A hand that is corrected before a 7 changes what is to be discarded, so that is asked afresh.
        ways["hand"] = Draft("hand", short, cursor=before, retry=None if isinstance(entry.move, e.Discard) else draft)
    if cursor is None:
        if state.settings.hands and any(fault.code == "cards" for fault in faults):
            retry = None if draft.due or draft.action == "trade" else draft
            ways["hands off"] = Draft("settings", entry.player, (("hands", "off"), FROM_NOW), retry=retry)
        if any(fault.note.key in _NEEDS_MATCHING for fault in faults):
            ways["match"] = Draft("match", entry.player, retry=draft)
    return ways
