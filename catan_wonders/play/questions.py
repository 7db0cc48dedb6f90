"""What a draft needs next. A front end has one widget for each `Kind`, and knows nothing about the actions."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from catan_wonders.board.layout import Board
from catan_wonders.board.places import Corner, Edge, Hex, Place
from catan_wonders.model.cards import Cards
from catan_wonders.model.entries import Entry
from catan_wonders.model.state import State
from catan_wonders.notation.places import named
from catan_wonders.play.drafts import Draft

Kind = Literal["place", "player", "cards", "number", "choice", "wonder", "text", "inquiry"]
"""An inquiry is a place question that enters nothing: `why.may_it_stand` gives the verdict on each place."""

# Answers that mean the same in every question that has them.
DONE, NONE, SWITCH, UNSEEN, BANK, MORE, FEWER = "done", "none", "switch", "?", "bank", "more", "fewer"

_PLACE_KINDS: dict[str, type[Place]] = {"hex": Hex, "corner": Corner, "edge": Edge}


class Answer(NamedTuple):
    """At most one of `player`, `place`, `good` and `wonder` says what it stands for."""

    id: str
    label: str = ""
    remark: str = ""
    player: int | None = None
    place: Place | None = None
    good: str | None = None  # a resource, a terrain, or "?" for an unseen card
    wonder: str | None = None
    leads_to: Draft | None = None  # where it does more than add itself to the draft


@dataclass(frozen=True)
class Question:
    """What a draft needs next, with the answers that it can get."""

    kind: Kind
    key: str
    text: str
    draft: Draft
    state: State  # in which the entry will be made, as the reader may know it
    player: int | None  # whom it concerns
    answers: tuple[Answer, ...] = ()  # the legal ones
    others: tuple[Answer, ...] = ()  # those that the table may give all the same, to be told why not
    places: Sequence[Place] = ()  # every place that it takes, legal or not
    default: Answer | None = None  # one of the answers, for a front end's Enter
    skip: Answer | None = None  # gives up the step that the rules ask for
    chosen: Cards = field(default_factory=Cards)
    shows: tuple[Place, ...] = ()  # to be marked on the map
    typed: str = ""  # what a text field starts with
    note: str = ""
    filing: str = ""  # where a late entry will go
    warning: str = ""  # what is against the entry, whatever the answer
    earlier: Draft | None = None  # the same entry on the occasion before
    later: Draft | None = None
    yields_to_a_roll: bool = False  # the table may go on without answering
    row: int = 0  # the entry will follow this many rows of the log

    def answer(self, id: str) -> Answer | None:
        """Legal or not."""
        return next((known for known in (*self.answers, *self.others, self.skip) if known and known.id == id), None)

    def answered(self, answer: Answer | str) -> Draft:
        """Takes an `Answer`, its id, or the text of a text field."""
        if isinstance(answer, str):
            answer = self.answer(answer) or Answer(answer)
        return answer.leads_to or self.draft.answered(self.key, answer.id)

    def answered_with(self, place: Place) -> Draft:
        return self.draft.answered(self.key, place_id(self.state.board, place))


class Ready(NamedTuple):
    """A draft that needs no more answers. It can be submitted, and may still be refused."""

    draft: Draft
    entries: tuple[Entry, ...]
    summary: str


def place_id(board: Board, place: Place) -> str:
    """A corner and an edge may share a name, so the id says which it is."""
    return f"{type(place).__name__.lower()} {board.name(place)}"


def place_with_id(board: Board, id: str) -> Place | None:
    kind, _, name = id.partition(" ")
    place = named(board, name, _PLACE_KINDS[kind]) if kind in _PLACE_KINDS else None
    return place if place and type(place) is _PLACE_KINDS[kind] else None
