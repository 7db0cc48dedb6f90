"""Reading and writing the lines of scenarios' features, each by its own `syntax`."""

from collections.abc import Sequence
from typing import Any, TypeVar

from catan_wonders.board.fixtures import Part, Slot, Worded
from catan_wonders.board.layout import Board
from catan_wonders.board.places import Hex
from catan_wonders.kit.names import Seat
from catan_wonders.notation import places, vocabulary
from catan_wonders.notation.words import Words, filled, meaning
from catan_wonders.text import syntax as say

W = TypeVar("W", bound=Worded)


def starts_with(words: Words, kind: type[Worded]) -> bool:
    """Whether the words that are left have that kind's fixed words, in their places."""
    typed = words.words[words.position :]
    return all(
        index < len(typed) and meaning(typed[index], vocabulary.spellings_of([part]))
        for index, part in enumerate(kind.syntax)
        if isinstance(part, str)
    )


def read(words: Words, kind: type[W], board: Board, seats: Sequence[Seat] = ()) -> W:
    """The words must start with that kind."""
    values = []
    for part in kind.syntax:
        if isinstance(part, str):
            words.position += 1
        else:
            values.append(read_value(words, part, board, seats))
    return kind(*values)


def read_value(words: Words, part: Part, board: Board, seats: Sequence[Seat] = ()) -> Any:
    if part is Slot.PLAYER:
        return words.player(seats)
    if part is Slot.HEXES:
        hexes = [read_value(words, Hex, board)]
        while words:
            hexes.append(read_value(words, Hex, board))
        return tuple(hexes)
    if isinstance(part, type):
        return places.resolve(board, words.next(places.EXPECTED[part]), part)
    if isinstance(part, range):
        return words.number(part[-1], filled(say.A_NUMBER_BETWEEN, least=part[0], most=part[-1]), part[0])
    choices = {str(choice): choice for choice in part}
    return choices[words.one_of(vocabulary.spellings_of(choices), filled(say.ONE_OF, choices=", ".join(choices)))]


def write(value: Worded, board: Board, names: Sequence[str] = ()) -> list[str]:
    values = iter(value.values)
    return [part if isinstance(part, str) else _written(next(values), part, board, names) for part in value.syntax]


def _written(value: Any, part: Part, board: Board, names: Sequence[str]) -> str:
    if part is Slot.PLAYER:
        return names[int(value)]
    if part is Slot.HEXES:
        return " ".join(map(board.name, value))
    return board.name(value) if isinstance(part, type) else str(value)
