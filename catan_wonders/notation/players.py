"""The `players` line, as people write a list of names."""

import re
from itertools import groupby

from catan_wonders.kit.lines import Quoted, fold
from catan_wonders.kit.names import COLOUR_WORDS, Seat, parse_seats
from catan_wonders.model.state import MAX_PLAYERS
from catan_wonders.notation import vocabulary

_SEPARATORS = (",", ";", "/", "&", "+", "and", "und")
_BRACKETED = re.compile(r"([^(\[]*)[(\[](\w+)[)\]]\.?")


def read_seats(words: list[str]) -> tuple[Seat, ...]:
    """From the words after `players`, with commas and semicolons as words of their own.

    >>> read_seats(["Anna", "(blau)", "und", "Ben", "red", ",", "Rosa"])
    (Seat(name='Anna', colour='blue'), Seat(name='Ben', colour='red'), Seat(name='Rosa', colour='white'))
    """
    marked = [(_separates(words, index), word) for index, word in enumerate(words)]
    groups = [[word for _, word in run] for separates, run in groupby(marked, lambda pair: pair[0]) if not separates]
    plain: list[str] = []
    for group in groups:
        if len(groups) > 1 and _is_name_and_colour(group):
            group = [group[0], f":{group[1].removesuffix('.')}"]
        for word in group:
            plain.append(_with_bracketed_colour(word, follows_a_name=bool(plain)))
    return parse_seats(plain, vocabulary.RESERVED, MAX_PLAYERS)


def _separates(words: list[str], index: int) -> bool:
    word = words[index]
    if isinstance(word, Quoted) or fold(word) not in _SEPARATORS:
        return False
    following = words[index + 1] if index + 1 < len(words) else ""
    has_colour = following.startswith(":") and not isinstance(following, Quoted)
    return word in ",;" or not has_colour


def _is_name_and_colour(group: list[str]) -> bool:
    if len(group) != 2:
        return False
    name, colour = group
    has_colour = ":" in name and not isinstance(name, Quoted)
    return not has_colour and not isinstance(colour, Quoted) and fold(colour.removesuffix(".")) in COLOUR_WORDS


def _with_bracketed_colour(word: str, follows_a_name: bool) -> str:
    """`Anna(rot)` and `(rot)` become `Anna:rot` and `:rot`."""
    parts = None if isinstance(word, Quoted) else _BRACKETED.fullmatch(word)
    if parts and fold(parts[2]) in COLOUR_WORDS and (parts[1] or follows_a_name):
        return f"{parts[1].removesuffix(':')}:{parts[2]}"
    return word
