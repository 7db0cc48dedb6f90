"""The habits of people who keep a game in a notes app: a title, bullets, numbered lines, colons and full stops.

They are taken off only where a line would otherwise be refused, so no file that opens without them changes its meaning.
"""

import difflib
import re
from collections.abc import Iterator, Sequence

from catan_wonders.kit.lines import Quoted, fold, is_number
from catan_wonders.kit.names import Seat, names_a_seat
from catan_wonders.notation import vocabulary

_BULLET = re.compile(r"[-*+•◦‣▪·–—]|[0-9]{1,5}[.)]")
_FORMAT_NAME = re.compile(r"[a-z]+-[a-z]+|(?i:great-wall)")


def without_bullet(words: list[str]) -> list[str]:
    """
    >>> without_bullet(["12.", "roll", "8"]), without_bullet(["-Anna", "buy"])
    (['roll', '8'], ['Anna', 'buy'])
    """
    bullet = None if isinstance(words[0], Quoted) else _BULLET.match(words[0])
    return [*filter(None, [words[0][bullet.end() :]]), *words[1:]] if bullet else words


def is_empty_item(words: list[str]) -> bool:
    """Whether a line says nothing. A list often ends with a bullet alone."""
    return not words or (len(words) == 1 and not without_bullet(words))


def _without_stop(words: list[str]) -> list[str]:
    last = words[-1]
    if isinstance(last, Quoted) or not last.endswith("."):
        return words
    return [*words[:-1], *filter(None, [last[:-1]])] or words


def _without_first_colon(words: list[str]) -> list[str]:
    """`Ben: roll`, `Ben : roll` and `Ben:roll` alike."""
    first, *rest = words
    if ":" in first and not isinstance(first, Quoted):
        return [*filter(None, first.split(":", 1)), *rest] or words
    if rest and rest[0].startswith(":") and not isinstance(rest[0], Quoted):
        return [first, *filter(None, [rest[0][1:]]), *rest[1:]]
    return words


def _without_colons(words: list[str]) -> list[str]:
    bare = (word if isinstance(word, Quoted) else word.removesuffix(":") for word in _without_first_colon(words))
    return [word for word in bare if word or isinstance(word, Quoted)] or words


def starts_with_player(words: list[str], seats: Sequence[Seat]) -> bool:
    return names_a_seat(words[0].removesuffix(":"), seats)


def entry_readings(words: list[str], seats: Sequence[Seat]) -> Iterator[list[str]]:
    """An entry's words as typed, and then with more and more habits taken off."""
    bare = without_bullet(words) or words
    if bare is not words and starts_with_player(words, seats):
        yield words
    yield bare
    if (plain := _without_stop(_without_colons(bare))) != bare:
        yield plain


def plain_header_line(words: list[str]) -> list[str]:
    """Other colons than the first belong to colours and harbours, and a lone full stop may pad a row."""
    bare = _without_first_colon(without_bullet(words) or words)
    is_padded_row = bare[-1] == "." and vocabulary.HEADINGS.get(fold(bare[0])) == "row"
    return bare if is_padded_row else _without_stop(bare)


def is_format_line(words: list[str]) -> bool:
    """Of any kind of file, or ours mistyped. Taken for a title, it would silently give the game the wrong format."""
    *name, version = words
    if not name or not is_number(version.partition(".")[0]):
        return False
    is_nearly_ours = difflib.get_close_matches(fold("-".join(name)[:60]), [vocabulary.FORMAT], cutoff=0.85)
    return bool(is_nearly_ours or _FORMAT_NAME.fullmatch(" ".join(name)))


def is_title(words: list[str]) -> bool:
    """Whether a file's first line is no part of the header, not even a mistyped one."""
    plain = plain_header_line(words)
    first = fold(plain[0][:60])
    return not any(_within_one_slip(first, word) for word in vocabulary.HEADER_WORDS) and not is_format_line(plain)


def _within_one_slip(typed: str, word: str) -> bool:
    """A slip is a letter too many, too few or wrong, or two letters swapped.

    >>> [_within_one_slip(typed, "players") for typed in ("playrs", "palyers", "playerss", "plaiers", "play")]
    [True, True, True, True, False]
    """
    while typed and word and typed[0] == word[0]:
        typed, word = typed[1:], word[1:]
    swapped = typed[1::-1] + typed[2:]
    return word in (typed[1:], swapped) or word[1:] in (typed, typed[1:])
