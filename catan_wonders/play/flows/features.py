"""The moves of a scenario's features. Each is asked field by field, as its `syntax` lists them."""

from collections.abc import Sequence
from typing import Any

from catan_wonders.board.fixtures import Part, Slot
from catan_wonders.board.places import Corner, Hex, Place
from catan_wonders.board.tiles import RESOURCES
from catan_wonders.model import entries as e
from catan_wonders.model.state import State
from catan_wonders.play.interview import Interview, Pointless
from catan_wonders.play.pending import is_legal_place
from catan_wonders.play.questions import Answer
from catan_wonders.text import questions as say
from catan_wonders.text import terms
from catan_wonders.text.rulebook import MOVES
from catan_wonders.text.sentences import sentences


def is_in_use(feature: str, kind: type[e.FeatureMove], state: State) -> bool:
    return feature in state.features and kind.is_in_use(state)


def flow(feature: str, kind: type[e.FeatureMove], ask: Interview) -> None:
    if feature not in ask.state.features:
        raise Pointless(say.NO_LONGER_DUE())
    options = list(kind.options(ask.state, ask.player))
    values: dict[str, Any] = {}
    for field, part in kind.slots().items():
        text = MOVES[kind].questions[field]()
        shows = tuple(value for value in values.values() if isinstance(value, Place))
        if isinstance(part, type):
            values[field] = _place(ask, field, text, part, options)
        else:
            values[field] = _choice(ask, field, text, part, options, shows)
        options = [move for move in options if getattr(move, field) == values[field]]
    ask.enter(kind(**values))


def _place(ask: Interview, field: str, text: str, kind: type[Place], options: Sequence[e.FeatureMove]) -> Place:
    board = ask.state.board
    alike: dict[type, Sequence[Place]] = {Hex: board.hexes, Corner: board.corners}
    legal: dict[Place, e.FeatureMove] = {}
    for move in options:
        if getattr(move, field) not in legal and is_legal_place(ask.state, e.Entry(ask.player, move)):
            legal[getattr(move, field)] = move
    places, why_none = alike.get(kind, board.edges), "" if legal else _reason_against_all(ask, options)
    return ask.place(field, text, places, lambda: sorted(legal), legal.__getitem__, warning=why_none)


def _reason_against_all(ask: Interview, options: Sequence[e.FeatureMove]) -> str:
    """Such as that the player has no harbour to place."""
    first, *others = [[fault.note for fault in move.check(ask.state, ask.player)] for move in options] or [[]]
    return sentences(ask.state, [note for note in first if all(note in notes for notes in others)])


def _choice(
    ask: Interview, field: str, text: str, part: Part, options: Sequence[e.FeatureMove], shows: tuple[Place, ...]
) -> Any:
    """Where the answers so far are against the rules, it asks on all the same, so that the entry can be forced."""
    every = ask.state.players if isinstance(part, Slot | type) else part
    values = {str(value): value for value in [getattr(move, field) for move in options] or every}
    warning = ask.warning_for(options[0]) if options else ""
    if part is Slot.PLAYER:
        return int(ask.choose("player", field, text, [*map(ask.player_answer, map(int, values))], warning=warning))
    answers = [Answer(id, terms.word(value), good=id if id in RESOURCES else None) for id, value in values.items()]
    are_numbers = all(isinstance(value, int) for value in values.values())
    return values[ask.choose("number" if are_numbers else "choice", field, text, answers, shows=shows, warning=warning)]
