"""The `start` lines of a scenario's features: reading, checking and writing them, and changing them on a board."""

from collections.abc import Sequence
from dataclasses import replace

from catan_wonders.board.fixtures import Fixture
from catan_wonders.board.layout import Board
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.names import Seat
from catan_wonders.notation import worded
from catan_wonders.notation.words import Words
from catan_wonders.scenarios import FEATURES, features_of
from catan_wonders.text import syntax as say
from catan_wonders.text.rulebook import FEATURES as WORDS

_FEATURE_OF = {feature.fixture: feature for feature in FEATURES.values()}


def read_fixtures(words: Words, board: Board) -> list[Fixture]:
    """Those of the words after `start`. None if they name no feature."""
    kind = next((kind for kind in _FEATURE_OF if worded.starts_with(words, kind)), None)
    if kind is None:
        return []
    found = [worded.read(words, kind, board)]
    while kind.is_listed and words:
        found.append(kind(*(worded.read_value(words, part, board) for part in kind.slots().values())))
    return found


def anchor_of(fixture: Fixture, board: Board) -> str:
    """The start of its line, as far as that tells it from the board's other lines."""
    words = " ".join(worded.write(fixture, board)).split()
    return " ".join(["start", *words[: 1 if fixture.is_listed else 2]])


def write_fixtures(board: Board) -> dict[str, str]:
    """The lines by their anchors."""
    lines: dict[str, str] = {}
    for fixture in board.fixtures:
        name, *values = worded.write(fixture, board)
        anchor = anchor_of(fixture, board)
        lines[anchor] = " ".join([lines.get(anchor, f"start {name}"), *values])
    return lines


def with_fixture(board: Board, fixture: Fixture) -> Board:
    """It takes the place of one with the same key. Raises a `Problem` if it makes no sense there."""
    if cause := _flaw(board, fixture):
        raise Problem("syntax", cause)
    fixtures = list({**{old.key: old for old in board.fixtures}, fixture.key: fixture}.values())
    # The hexes of one line stay together, so that a board reads back as it was written.
    kinds = [type(one) for one in fixtures]
    order = [kinds.index(kind) if kind.is_listed else index for index, kind in enumerate(kinds)]
    in_order = tuple(one for _, one in sorted(zip(order, fixtures, strict=True), key=lambda pair: pair[0]))
    return _FEATURE_OF[type(fixture)].prepare(replace(board, fixtures=in_order))


def without_fixture(board: Board, fixture: Fixture) -> Board:
    return replace(board, fixtures=tuple(old for old in board.fixtures if old.key != fixture.key))


def flaws(board: Board) -> list[tuple[Fixture, str]]:
    """The fixtures that make no sense on this board, each with the cause. A file that holds one cannot be read."""
    return [(fixture, cause) for fixture in board.fixtures if (cause := _flaw(board, fixture))]


def _flaw(board: Board, fixture: Fixture) -> str:
    if not all(map(board.has, fixture.places)):
        return say.OFF_THE_BOARD()
    feature = _FEATURE_OF[type(fixture)]
    for key in feature.flaws(board, fixture):
        where = worded.write(fixture, board)[1].split()
        cause = WORDS[feature.id].flaws[key]()
        return f"{where[0]}: {cause}" if len(where) == 1 else cause
    return ""


def check_seats(board: Board, seats: Sequence[Seat]) -> None:
    """Raises a `Problem` if those players cannot play on this board."""
    for feature in features_of(board):
        for key in feature.seating_flaws(board, seats):
            cause = WORDS[feature.id].flaws[key](players=len(seats), fixtures=len(board.all(feature.fixture)))
            raise Problem("syntax", cause)
