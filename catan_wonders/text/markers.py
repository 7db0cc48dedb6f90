"""What a scenario's features show, as plain values. Whoever draws them need know no feature."""

from dataclasses import dataclass

from catan_wonders.board.fixtures import Mark
from catan_wonders.board.layout import Board
from catan_wonders.board.places import Place
from catan_wonders.kit.names import COLOURS, Seat
from catan_wonders.kit.words import listed
from catan_wonders.model.state import State
from catan_wonders.rules.features import in_play
from catan_wonders.scenarios import features_of
from catan_wonders.text.rulebook import FEATURES
from catan_wonders.text.rulebook.features.words import Shape
from catan_wonders.text.sentences import sentence


@dataclass(frozen=True)
class Marker:
    """In the language in use."""

    place: Place
    shape: Shape
    sign: str  # at most two narrow characters, or empty
    count: int | None
    owner: int | None  # a seat
    colour: str | None  # the owner's, also before there is one
    name: str  # of its kind, for a legend
    words: str  # a sentence about this one
    picture: str = ""  # a hint for a board that can draw it in place of the sign, or beside the count


def plan_markers(board: Board) -> list[Marker]:
    """Before any game."""
    return [
        _marker(feature.id, mark, ())
        for feature in features_of(board)
        for fixture in board.all(feature.fixture)
        for mark in fixture.marks()
    ]


def markers(state: State) -> list[Marker]:
    return [_marker(feature.id, mark, state.seats) for feature in in_play(state) for mark in feature.marks(state)]


def _marker(feature: str, mark: Mark, seats: tuple[Seat, ...]) -> Marker:
    look = FEATURES[feature].looks[mark.look]
    blanks = {**mark.blanks, "count": mark.count}
    blanks["players"] = listed(seats[player].name for player in mark.blanks.get("players", ()))
    colour = mark.colour
    if mark.owner is not None:
        blanks["owner"], colour = seats[mark.owner]
    elif colour:
        blanks["owner"] = COLOURS[colour]()
    sign, words = look.sign(**blanks)[-2:], look.words(**blanks)
    return Marker(mark.place, look.shape, sign, mark.count, mark.owner, colour, look.name(), words, look.picture)


def holdings(state: State, player: int) -> list[str]:
    """Such as `3 cloth`. What a player has none of is left out."""
    return [
        FEATURES[feature.id].holdings[key](count)
        for feature in in_play(state)
        for key, count in feature.holdings(state, player).items()
        if count
    ]


def remarks(state: State) -> list[str]:
    """What the table should keep in mind, in sentences."""
    return [sentence(state, remark) for feature in in_play(state) for remark in feature.remarks(state)]
